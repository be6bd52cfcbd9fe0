//! What a diagnosis is made of.

use crate::Square;

/// What [`diagnose`](super::diagnose) found.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Diagnosis {
    /// The first rule that is broken, after any sign of slowness on an earlier line. A right program has none.
    pub findings: Vec<Finding>,
}

/// A rule that a log breaks.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Finding {
    /// The rule that is broken.
    pub rule: LogRule,
    /// What breaking it costs.
    pub severity: Severity,
    /// The line of the log that first shows it, from 1.
    pub line: u32,
    /// The square concerned, if it is on the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(optional, type = "[number, number]"))]
    pub square: Option<Square>,
    /// What was seen, in the log's own coordinates.
    pub message: String,
}

/// What a right search never does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LogRule {
    /// A square is outside the board.
    OffBoard,
    /// A square is blocked.
    Blocked,
    /// A jump is not one of the piece's moves.
    NotAMove,
    /// A tour enters a square that is on its branch.
    VisitedTwice,
    /// A move was open, but is not made.
    MissingMove,
    /// Squares that were backed out of are never tried again.
    NotUnmarked,
    /// A square leaves the queue before a nearer one, and so is reached the long way round.
    NotQueueOrder,
    /// A square joins the queue again.
    QueuedTwice,
    /// The search ends with moves untried and the answer still in reach.
    GivesUp,
}

/// What a broken rule costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// The program can give wrong answers.
    Wrong,
    /// Its answers are right, but it does needless work.
    Slow,
}
