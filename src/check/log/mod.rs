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
pub(crate) use parse::{Log, may_be_log, read};
pub(crate) use trace::{Played, Remark, Trace};

use super::refusal::{size_name, unreadable};
use super::{is_move, point_of, square_of};
use crate::error::{Error, Result, choose};
use crate::{Board, Moves, Notation, Square, memory};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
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
    const ALL: [Self; 4] = [Self::Discover, Self::Expand, Self::Place, Self::Backtrack];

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
    /// The number that a finding about this event gives as its line. It must rise from event to event.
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
    Ok(Diagnosis { findings: read(log, Some(board), options)?.trace.findings })
}

/// [`diagnose`], for events that were recorded and not printed. The options' notation words the findings.
pub fn diagnose_events(events: &[Event], board: &Board, options: &DiagnoseOptions) -> Result<Diagnosis> {
    Ok(Diagnosis { findings: replay(events, board, options)?.findings })
}

fn replay(logged: &[Event], board: &Board, options: &DiagnoseOptions) -> Result<Trace> {
    board.check_ends(options.start, options.target)?;
    let (board, moves, notation) = (board.clone(), options.moves, options.notation.unwrap_or_default());
    let (played, findings) = (Vec::new(), Vec::new());
    let mut trace = Trace { board, moves, notation, played, findings, move_order: None, last_move: None };
    let mut events = memory::reserved(logged.len() + 1)?;
    events.extend(unlogged_start(logged, options.start, &trace)?);
    let free = logged.iter().take_while(|event| trace.board.is_free(square_of(event.point))).count();
    events.extend(&logged[..free]);
    match events.first().map(|first| first.kind.search()) {
        Some(LogKind::Path) => queue::replay(&events, logged, options.target.map(point_of), &mut trace)?,
        Some(LogKind::Tour) => tour::replay(&events, logged, options.closed, &mut trace)?,
        None => {}
    }
    if let Some(&event) = logged.get(free).filter(|_| !trace.is_wrong()) {
        let (name, size) = (trace.name(event.point), size_name(&trace.board));
        let (rule, message) = match trace.board.contains(square_of(event.point)) {
            true => (LogRule::Blocked, format!("{name} is used, but it is blocked.")),
            false => (LogRule::OffBoard, format!("{name} is used, but it is off the {size} board.")),
        };
        // It comes from the square that was just placed or expanded, or else from where the last event did.
        let (from, depth) = trace.played.last().map_or((None, 0), |last| match last.event.kind {
            EventKind::Place | EventKind::Expand => (Some(last.event.point), last.depth + 1),
            EventKind::Backtrack | EventKind::Discover => (last.from, last.depth),
        });
        trace.play(event, from, depth)?;
        trace.report(rule, event.line, event.point, message);
    }
    Ok(trace)
}

/// The event for the start, if the log begins with a move from it. A log that begins elsewhere is refused.
fn unlogged_start(logged: &[Event], start: Option<Square>, trace: &Trace) -> Result<Option<Event>> {
    let Some((&Event { kind, point, line }, start)) = logged.first().zip(start.map(point_of)) else {
        return Ok(None);
    };
    if point == start || kind == EventKind::Backtrack {
        return Ok(None);
    } else if is_move(trace.moves, start, point) {
        let kind = if kind == EventKind::Place { kind } else { EventKind::Expand };
        return Ok(Some(Event { kind, point: start, line }));
    }
    let cause =
        format!("the log begins on {}, not {}. Give its notation", trace.name(point), trace.name(start));
    Err(unreadable("notation", line, cause))
}
