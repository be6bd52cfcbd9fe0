//! The events of a log as they are played, and the findings about them.

use super::{DiagnoseOptions, Event, Finding, LogRule, Severity};
use crate::check::refusal::size_name;
use crate::check::{Point, name_of, square_of, step_between};
use crate::error::{Error, ErrorKind, Result};
use crate::{Board, Moves, Notation, memory};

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

/// A move that was open from a square, and was not made before the search left that square.
#[derive(Clone, Copy)]
pub(super) struct Skip {
    pub from: Point,
    pub to: Point,
    /// How many events had been played by then.
    pub played: usize,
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
    pub(super) fn new(board: &Board, options: &DiagnoseOptions) -> Self {
        let (board, moves, notation) = (board.clone(), options.moves, options.notation.unwrap_or_default());
        Self {
            board,
            moves,
            notation,
            played: Vec::new(),
            findings: Vec::new(),
            move_order: None,
            last_move: None,
        }
    }

    pub fn is_wrong(&self) -> bool {
        self.findings.last().is_some_and(|finding| finding.severity == Severity::Wrong)
    }

    pub(super) fn play(&mut self, event: Event, from: Option<Point>, depth: u32) -> Result<()> {
        memory::push(&mut self.played, Played { event, from, depth })
    }

    pub(super) fn name(&self, point: Point) -> String {
        name_of(point, self.notation, &self.board)
    }

    /// The index of a free square in an array that has the top row first.
    pub(super) fn index(&self, point: Point) -> Option<usize> {
        Some(square_of(point))
            .filter(|&square| self.board.is_free(square))
            .map(|square| self.board.reading_index(square))
    }

    /// Which of the piece's moves leads from one point to another.
    pub(super) fn direction(&self, from: Point, to: Point) -> Option<usize> {
        self.moves.index_of(step_between(from, to))
    }

    /// Each free square that is one move on from `point` (`sign` 1) or one move back (-1), with its index.
    pub(super) fn around(&self, (x, y): Point, sign: i32) -> impl Iterator<Item = (Point, usize)> {
        let points = self
            .moves
            .as_slice()
            .iter()
            .map(move |(dx, dy)| (x.saturating_add(sign * dx), y.saturating_add(sign * dy)));
        points.filter_map(|point| Some((point, self.index(point)?)))
    }

    /// Reports the latest event. Slowness is reported once.
    pub(super) fn report(&mut self, rule: LogRule, point: Point, message: String) {
        let severity = if rule == LogRule::QueuedTwice { Severity::Slow } else { Severity::Wrong };
        let square = Some(square_of(point)).filter(|&square| self.board.contains(square));
        let line = self.played.last().map_or(0, |last| last.event.line);
        if severity == Severity::Wrong || self.findings.is_empty() {
            self.findings.push(Finding { rule, severity, line, square, message });
        }
    }

    /// Goes back to when `played` events had been played, and forgets what was found after that.
    pub(super) fn rewind(&mut self, played: usize) {
        let later = self.played.split_off(played);
        self.findings.retain(|finding| {
            finding.severity == Severity::Slow && later.iter().all(|late| late.event.line != finding.line)
        });
    }

    /// Reports the latest event if its square is not one to stand on. `verb` says what happens to it.
    pub(super) fn report_obstacle(&mut self, point: Point, verb: &str) {
        let (rule, fault) = if self.board.contains(square_of(point)) {
            (LogRule::Blocked, "blocked".into())
        } else {
            (LogRule::OffBoard, format!("off the {} board", size_name(&self.board)))
        };
        self.report(rule, point, format!("{} {verb}, but it is {fault}.", self.name(point)));
    }

    /// Reports that the latest event's square cannot have been reached.
    pub(super) fn report_jump(&mut self, from: Option<Point>, to: Point) {
        let piece = if self.moves.is_knight() { "a knight's" } else { "a legal" };
        let message = match from {
            Some(from) => {
                let jump = self.notation.name_move(step_between(from, to));
                format!(
                    "From {} to {} is a jump of {jump}, which is not {piece} move.",
                    self.name(from),
                    self.name(to)
                )
            }
            None => format!("{} is not {piece} move from any square before it.", self.name(to)),
        };
        self.report(LogRule::NotAMove, to, message);
    }

    /// A sentence to say that the log never makes the move of `skip`.
    pub(super) fn never_made(&self, skip: Skip) -> String {
        format!("The log never makes the move {}.", self.notation.name_move(step_between(skip.from, skip.to)))
    }
}

pub(super) fn second_search(line: u32) -> Error {
    let message = format!(
        "Line {line}: another search seems to begin here. Give the log of one search, with its start."
    );
    Error::new(ErrorKind::Unreadable { line }, "log", message)
}
