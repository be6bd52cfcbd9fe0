//! The events of a log as they are played, and the findings about them.

use super::{Event, Finding, LogRule, Severity};
use crate::check::{Point, name_of, refusal::unreadable, square_of, step_between};
use crate::{Board, Error, Moves, Notation, error::Result, memory};

/// An event with what the replay has learnt of it. A start or a backtrack that the log only implies is one too.
#[derive(Clone, Copy)]
pub(crate) struct Played {
    pub event: Event,
    /// The square that this one was reached from.
    pub from: Option<Point>,
    /// Moves from the start.
    pub depth: u32,
}

/// Something that is worth a look, but that a right program's log can show too.
#[derive(serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Remark {
    pub line: u32,
    pub message: String,
}

/// A move that was open from a square, and had not been made when the search left that square on `line`.
#[derive(Clone, Copy)]
pub(super) struct Skip {
    pub from: Point,
    pub to: Point,
    pub direction: usize,
    pub line: u32,
}

/// A free square that is one move from another.
#[derive(Clone, Copy)]
pub(super) struct Neighbour {
    pub point: Point,
    pub index: usize,
    /// Which of the piece's moves joins the two.
    pub direction: usize,
}

pub(crate) struct Trace {
    pub board: Board,
    pub moves: Moves,
    pub notation: Notation,
    /// Every event, or those up to the first that is wrong.
    pub played: Vec<Played>,
    pub findings: Vec<Finding>,
    /// For a tour: an order of moves in which textbook backtracking does the same.
    pub move_order: Option<Vec<(i32, i32)>>,
    /// For a tour: an ending that looks out by one.
    pub last_move: Option<Remark>,
}

impl Trace {
    pub fn is_wrong(&self) -> bool {
        self.findings.last().is_some_and(|finding| finding.severity == Severity::Wrong)
    }

    pub(super) fn play(&mut self, event: Event, from: Option<Point>, depth: u32) -> Result<()> {
        memory::push(&mut self.played, Played { event, from, depth })
    }

    pub(super) fn name(&self, point: Point) -> String {
        name_of(point, self.notation, &self.board)
    }

    /// The index of a square in an array that has the top row first.
    pub(super) fn index(&self, point: Point) -> usize {
        self.board.reading_index(square_of(point))
    }

    /// The squares one move on from a square (`sign` 1), or one move back (-1).
    pub(super) fn around(&self, (x, y): Point, sign: i32) -> impl Iterator<Item = Neighbour> {
        self.moves.as_slice().iter().enumerate().filter_map(move |(direction, (dx, dy))| {
            let point = (x + sign * dx, y + sign * dy);
            let is_free = self.board.is_free(square_of(point));
            is_free.then(|| Neighbour { point, index: self.index(point), direction })
        })
    }

    /// Adds a finding. One that is wrong ends the log at its line.
    pub(super) fn report(&mut self, rule: LogRule, line: u32, point: Point, message: String) {
        let severity = if rule == LogRule::QueuedTwice { Severity::Slow } else { Severity::Wrong };
        let square = Some(square_of(point)).filter(|&square| self.board.contains(square));
        self.played.retain(|played| played.event.line <= line);
        self.findings.retain(|earlier| earlier.line <= line);
        self.findings.push(Finding { rule, severity, line, square, message });
    }

    /// Reports that an event's square cannot have been reached.
    pub(super) fn report_jump(&mut self, from: Option<Point>, Event { point, line, .. }: Event) {
        let (to, piece) = (self.name(point), if self.moves.is_knight() { "knight's" } else { "legal" });
        let message = match from {
            Some(from) => {
                let (from, jump) = (self.name(from), self.notation.name_move(step_between(from, point)));
                format!("From {from} to {to} is a jump of {jump}, which is not a {piece} move.")
            }
            None => format!("{to} is not a {piece} move from any square before it."),
        };
        self.report(LogRule::NotAMove, line, point, message);
    }
}

pub(super) fn second_search(line: u32) -> Error {
    unreadable("log", line, "another search seems to begin here. Give the log of one search")
}
