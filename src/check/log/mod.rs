//! Finds the bug in a student's program from a log of what it did.
//!
//! Three steps, a folder each: `parse` reads the text into events, `infer` fills in the events that it only implies,
//! and `rules` checks them. `choice` runs the three under each notation that is open, and `wording` explains what
//! they found.
//!
//! A log that leaves events out can look like a fault that is far more common, and gets that finding:
//! - the first lines of a search that takes each layer newest first get `not-queue-order`;
//! - a tour with no backtrack lines gets `not-unmarked` if it is cut just where no new square is in reach, and may
//!   get `not-a-move` or `visited-twice` if it prunes;
//! - a greedy run that restarts within eight squares gets `visited-twice`.

mod choice;
mod finding;
mod infer;
mod parse;
mod point_map;
#[cfg(feature = "wasm")]
mod replay;
mod rules;
mod trace;
mod wording;

pub use finding::{Diagnosis, Finding, LogRule, Severity};
pub use parse::line::is_event_line;
pub(crate) use parse::line::is_move_line;
pub(crate) use parse::outline::outline;
#[cfg(feature = "wasm")]
pub(crate) use replay::{LogEvent, LogEventKind, LogReplay, replay_log};

use crate::error::{Error, Result, choose};
use crate::{Board, Notation, Square};

/// The search that a log records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum LogKind {
    /// Breadth-first search: squares join a queue and leave it.
    Path,
    /// Backtracking: squares are placed and backed out of.
    Tour,
}

impl std::str::FromStr for LogKind {
    type Err = Error;
    fn from_str(name: &str) -> Result<Self> {
        choose("kind", name, &[("path", Self::Path), ("tour", Self::Tour)])
    }
}

/// What is known of the program behind a log. Whatever is left out is worked out from the log.
#[derive(Clone, Debug, Default)]
pub struct DiagnoseOptions {
    kind: Option<LogKind>,
    start: Option<Square>,
    target: Option<Square>,
    notation: Option<Notation>,
}

impl DiagnoseOptions {
    /// The search that the program makes.
    pub fn kind(self, kind: LogKind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// Where it starts. The log need not have a line for this square.
    pub fn start(self, start: Square) -> Self {
        Self { start: Some(start), ..self }
    }

    /// The square that a search for a path looks for.
    pub fn target(self, target: Square) -> Self {
        Self { target: Some(target), ..self }
    }

    /// How the program writes its squares.
    pub fn notation(self, notation: Notation) -> Self {
        Self { notation: Some(notation), ..self }
    }
}

/// Checks a program's log, an event a line, against the rules that every right search keeps.
///
/// It refuses a text with no events, one of over 2,000,000 lines or 200 MB, and one whose findings depend
/// on a notation that nothing settles.
///
/// ```
/// use knightwalk::{Board, DiagnoseOptions, LogRule, diagnose};
/// let log = "place (0, 0)\nplace (2, 1)\nplace (4, 3)";
/// let found = diagnose(log, &Board::new(5, 5)?, &DiagnoseOptions::default())?.findings;
/// assert_eq!((found[0].rule, found[0].line), (LogRule::NotAMove, 3));
/// # Ok::<(), knightwalk::Error>(())
/// ```
pub fn diagnose(log: &str, board: &Board, options: &DiagnoseOptions) -> Result<Diagnosis> {
    let log = parse::Log::read(log, options.kind)?;
    let (context, trace) = choice::judge(&log, board, options)?;
    Ok(Diagnosis { findings: wording::findings(context, &trace) })
}
