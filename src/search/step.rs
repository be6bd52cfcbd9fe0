//! What a search reports as it runs.

use crate::Square;
use serde::Serialize;

/// What one step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum StepKind {
    /// A square was reached for the first time. In `dp`, a value was written to the table.
    Discover,
    /// A square was taken up, to have its moves tried. In `dp`, a call began.
    Expand,
    /// `astar` found a shorter way to a square that was already waiting.
    Improve,
    /// `dp` found a value in its table.
    Hit,
    /// `dp` met the diagonal step at a corner, where the recurrence does not hold.
    Corner,
    /// `dp` added a square to the path.
    Trace,
    /// The knight moved to a square.
    Place,
    /// The knight left a square, the way it came.
    Backtrack,
    /// `pruned` proved the current branch hopeless.
    Prune,
    /// A search for every tour counted one.
    Tour,
    /// `blocks` laid a block.
    Lay,
    /// `blocks` joined a block to the tour.
    Join,
    /// The last step of a search that has an answer.
    Found,
    /// The last step of a search that has none.
    Exhausted,
}

/// Why the knight turns back, or why a branch is cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Cause {
    /// No move leads to an unvisited square.
    Stuck,
    /// Every move from here has been tried.
    Tried,
    /// The tour was counted, and the search goes on.
    Counted,
    /// A closed tour can no longer get back to its start.
    NoWayHome,
    /// An unvisited square can no longer be passed through or ended on.
    Stranded,
    /// More squares would have to be last than can be.
    DeadEnds,
    /// The knight alternates colours, and the squares that are left do not.
    Colours,
}

/// One step of a search. Later releases may add kinds and fields for new algorithms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Step {
    /// What happened.
    pub kind: StepKind,
    /// Where it happened. For a block, its bottom left square.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub square: Option<Square>,
    /// The square from which `square` was reached; after a backtrack, the knight is back on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Square>,
    /// The square's distance, or its move number in a tour.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<u32>,
    /// `astar`: h, the least number of moves that can remain.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub estimate: Option<u32>,
    /// `dp`: the arguments of `f`, larger first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "[a: number, b: number]"))]
    pub offset: Option<(u32, u32)>,
    /// `blocks`: the block's width and height.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "[width: number, height: number]"))]
    pub block: Option<(u32, u32)>,
    /// Why the knight turned back, or the branch was cut.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    /// When a log is played, the line of it that tells of this step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// `bidirectional`: whether the frontier from the target took this step.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "wasm", tsify(optional, type = "true"))]
    pub from_target: bool,
}

impl Step {
    pub(crate) const fn new(kind: StepKind) -> Self {
        Self {
            kind,
            square: None,
            from: None,
            value: None,
            estimate: None,
            offset: None,
            block: None,
            cause: None,
            line: None,
            from_target: false,
        }
    }

    pub(crate) const fn at(kind: StepKind, square: Square, from: Option<Square>, value: u32) -> Self {
        Self { square: Some(square), from, value: Some(value), ..Self::new(kind) }
    }
}

impl StepKind {
    /// The status of a search whose latest step is of this kind.
    pub(crate) fn status(self) -> Status {
        match self {
            Self::Found => Status::Found,
            Self::Exhausted => Status::None,
            _ => Status::Running,
        }
    }
}

/// Whether a search has ended, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// There are more steps.
    Running,
    /// It ended with an answer.
    Found,
    /// It ended, and there is no answer.
    None,
}

/// The work done so far. A counter that an algorithm has no use for stays 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Stats {
    /// Paths: squares reached.
    pub discovered: u64,
    /// Paths: squares whose moves were tried.
    pub expanded: u64,
    /// Tours: squares placed, the start included.
    pub placed: u64,
    /// Tours: squares taken back.
    pub backtracks: u64,
    /// Tours: tours found.
    pub tours: u64,
    /// `dp`: values found in the table.
    pub hits: u64,
    /// `pruned`: branches cut.
    pub cuts: u64,
}
