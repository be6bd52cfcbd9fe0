//! Replays the log of one search, and reports the first event that breaks a rule.
//!
//! `parse` reads the events, and `queue` or `tour` follows them. A rule must hold for every right search, however it
//! orders or prunes its moves and wherever its log stops. A finding says what was seen, and offers no repair.

mod finding;
mod parse;
mod queue;
mod tour;
mod trace;

pub use finding::{Diagnosis, Finding, LogRule, Severity};
pub use parse::is_event_line;
pub(crate) use parse::{Log, may_be_log};
pub(crate) use trace::{Played, Remark, Trace};

use super::{Point, name_of, point_of, step_between};
use crate::error::{Error, ErrorKind, Result, choose};
use crate::{Board, Moves, Notation, Square};

/// The search that a log records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum LogKind {
    /// A search for a shortest path: squares join a queue and leave it.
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

/// What happens to a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    /// It joins the queue.
    Discover,
    /// It leaves the queue.
    Expand,
    /// It is marked as part of the tour.
    Place,
    /// It is unmarked.
    Backtrack,
}

impl EventKind {
    fn search(self) -> LogKind {
        if matches!(self, Self::Discover | Self::Expand) { LogKind::Path } else { LogKind::Tour }
    }
}

/// One line of a log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// What happens.
    pub kind: EventKind,
    /// `(x, y)` from 1 at the bottom left. It may be off the board.
    pub point: (i32, i32),
    /// The number that a finding about this event gives as its line.
    pub line: u32,
}

/// What is known of the program behind a log.
#[derive(Clone, Debug, Default)]
pub struct DiagnoseOptions {
    pub(crate) kind: Option<LogKind>,
    pub(crate) start: Option<Square>,
    pub(crate) target: Option<Square>,
    pub(crate) notation: Option<Notation>,
    pub(crate) moves: Moves,
    pub(crate) closed: bool,
}

impl DiagnoseOptions {
    /// The search that the program makes. Without it, the log's words say which.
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

    /// How the program writes its squares as numbers. The default is [`Notation::RowCol`].
    pub fn notation(self, notation: Notation) -> Self {
        Self { notation: Some(notation), ..self }
    }

    /// The piece, in a search for a path. The default is the knight.
    pub fn moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// Whether the program looks for a closed tour.
    pub fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }
}

/// Checks a program's log, an event a line, against the rules that every right search keeps.
///
/// It refuses a text with no events, one of over 2,000,000 lines, and the log of several searches.
///
/// ```
/// use knightwalk::{Board, DiagnoseOptions, LogRule, diagnose};
/// let log = "place (0, 0)\nplace (2, 1)\nplace (4, 3)";
/// let found = diagnose(log, &Board::new(5, 5)?, &DiagnoseOptions::default())?.findings;
/// assert_eq!((found[0].rule, found[0].line), (LogRule::NotAMove, 3));
/// # Ok::<(), knightwalk::Error>(())
/// ```
pub fn diagnose(log: &str, board: &Board, options: &DiagnoseOptions) -> Result<Diagnosis> {
    Ok(Diagnosis { findings: Log::read(log, options)?.replay(board, options)?.findings })
}

/// [`diagnose`], for events that were recorded and not printed. The options' notation words the findings.
pub fn diagnose_events(events: &[Event], board: &Board, options: &DiagnoseOptions) -> Result<Diagnosis> {
    Ok(Diagnosis { findings: replay(events, board, options)?.findings })
}

fn replay(events: &[Event], board: &Board, options: &DiagnoseOptions) -> Result<Trace> {
    board.check_ends(options.start, options.target)?;
    let mut trace = Trace::new(board, options);
    let Some(&Event { kind, point, line }) = events.first() else { return Ok(trace) };
    let unlogged_start = options.start.map(point_of).filter(|&start| start != point);
    if let Some(start) = unlogged_start.filter(|_| kind != EventKind::Backtrack)
        && options.moves.index_of(step_between(start, point)).is_none()
    {
        let [first, start]: [String; 2] =
            [point, start].map(|point: Point| name_of(point, trace.notation, board));
        let message = format!(
            "Line {line}: the log begins on {first}, but the start is {start}. Give its own start, or its notation."
        );
        return Err(Error::new(ErrorKind::Unreadable { line }, "notation", message));
    }
    match options.kind.unwrap_or(kind.search()) {
        LogKind::Path => queue::replay(events, unlogged_start, options, &mut trace)?,
        LogKind::Tour => tour::replay(events, unlogged_start, options, &mut trace)?,
    }
    Ok(trace)
}
