//! What an answer is held to, and its verdict under one reading.

use super::walk::Walk;
use crate::check::question::{AnswerKind, Question, ReadOptions, Reading, Verdict};
use crate::check::refusal::size_name;
use crate::{Board, Moves, Notation, error::Result};
use std::mem::discriminant;

/// A path with this many moves to spare may as well be the beginning of a tour.
const WANDERING: usize = 6;

#[derive(Default)]
pub(crate) struct Task {
    pub question: Question,
    pub moves: Moves,
    /// How numbers name squares, if that was stated. Messages name squares so too.
    pub notation: Option<Notation>,
    /// What the answer is, if that was stated.
    pub kind: Option<AnswerKind>,
    /// Whether the page asks for a path or a tour. A table of distances answers either.
    pub mode: Option<AnswerKind>,
    /// A target that only the text gives says where a path goes, not that it is the best way there.
    pub must_be_shortest: bool,
    /// Whether the text is one of our exports, whose reading is never in doubt.
    pub is_export: bool,
    /// Whether the text has the look of an exported grid with no title.
    pub is_bare_export: bool,
}

impl Task {
    pub fn new(question: &Question, options: ReadOptions) -> Self {
        let (notation, must_be_shortest) = (options.numeric_notation(), question.target.is_some());
        let ReadOptions { moves, kind, .. } = options;
        Self { question: question.clone(), moves, notation, kind, must_be_shortest, ..Self::default() }
    }

    /// Fills in the question from the problem that a text brings with it.
    pub(super) fn adopt(&mut self, own: &Question, moves: Moves) {
        let asked = &mut self.question;
        (asked.board, asked.closed) = (own.board.clone(), asked.closed || own.closed);
        (asked.start, asked.target) = (asked.start.or(own.start), asked.target.or(own.target));
        self.moves = moves;
    }

    /// What a walk is to be. Unless that was stated, a target asks for a path, and a board with none for a knight's tour.
    pub(super) fn walk_kind(&self) -> Option<AnswerKind> {
        let Question { board, target, closed, .. } = &self.question;
        let path = (target.is_some() || !self.moves.is_knight()).then_some(AnswerKind::Path);
        self.kind.or(self.mode).or(path).or((board.is_some() || *closed).then_some(AnswerKind::Tour))
    }

    /// Judges a walk as what was asked. If nothing was, as what it looks like, and as the other kind if it may be that.
    pub(super) fn check_walk(&self, walk: &Walk, is_like_tour: bool) -> Result<Vec<Graded>> {
        if let Some(kind) = self.walk_kind() {
            return Ok(vec![walk.check(kind, self)?]);
        }
        let likely = walk.check(if is_like_tour { AnswerKind::Tour } else { AnswerKind::Path }, self)?;
        let other = match likely.grade {
            Grade::Long(WANDERING..) if !self.is_bare_export => Some(walk.check(AnswerKind::Tour, self)?),
            Grade::Wrong if is_like_tour && walk.points.len() > 1 => {
                Some(walk.check(AnswerKind::Path, self)?).filter(|path| path.grade == Grade::Right)
            }
            _ => None,
        };
        Ok([likely].into_iter().chain(other).collect())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grade {
    Right,
    /// A legal path with this many moves to spare.
    Long(usize),
    Wrong,
}

/// A verdict under one reading. Its message has no opening until it is settled.
pub(crate) struct Graded {
    pub verdict: Verdict,
    pub(super) grade: Grade,
    /// Whether the text was surely meant to be read so.
    pub is_plain: bool,
    /// Whether its first square is the problem's start, which the text leaves out.
    pub omits_start: bool,
    /// Whether the problem has both a start and a target.
    pub(super) has_ends: bool,
    /// The lines that the answer was taken from, as "lines 2–9", unless it is an export or a count.
    pub lines: Option<String>,
}

impl Graded {
    /// A verdict with no squares in it yet.
    pub(super) fn new(kind: AnswerKind, board: &Board, task: &Task, grade: Grade, message: String) -> Self {
        let verdict = Verdict {
            valid: grade == Grade::Right || grade != Grade::Wrong && !task.must_be_shortest,
            message,
            path: Vec::new(),
            fault: None,
            board: board.clone(),
            moves: task.moves,
            target: task.question.target.filter(|_| kind == AnswerKind::Path),
            closed: task.question.closed && kind == AnswerKind::Tour,
            reading: Reading { kind, notation: None, width: board.width(), height: board.height() },
            ambiguous: false,
            wrong_cells: Vec::new(),
        };
        let has_ends = task.question.start.is_some() && task.question.target.is_some();
        Self { verdict, grade, is_plain: true, omits_start: false, has_ends, lines: None }
    }

    /// Whether it is a right tour or table, of more squares than come right by chance.
    pub fn is_whole(&self) -> bool {
        let Verdict { valid, reading, board, .. } = &self.verdict;
        *valid && self.is_plain && reading.kind != AnswerKind::Path && board.free_squares() > 3
    }

    /// Whether no misreading could have made it right. Any part of a shortest path is one, so a path needs its ends.
    pub fn proves_itself(&self) -> bool {
        self.is_whole() || self.grade == Grade::Right && self.has_ends
    }

    /// Whether it is a longer path than need be, or only a count, so that a shortest path is worth showing.
    pub fn lacks_shortest(&self) -> bool {
        matches!(self.grade, Grade::Long(_))
            || self.verdict.fault.is_none() && self.verdict.path.len() == 1 && self.verdict.target.is_some()
    }

    /// The first of some readings, with its whole message. It is ambiguous if another has a different grade.
    pub fn settle(mut readings: Vec<Self>, is_assumed: bool) -> Self {
        let mut first = readings.remove(0);
        let other = readings.iter().find(|other| discriminant(&other.grade) != discriminant(&first.grade));
        first.verdict.message = match other {
            Some(other) => {
                format!("Ambiguous. {} {}", first.as_one_of_two(other), other.as_one_of_two(&first))
            }
            None => first.as_the_only(is_assumed),
        };
        first.verdict.ambiguous = other.is_some();
        first.verdict.valid &= other.is_none();
        first
    }

    fn as_the_only(&self, is_assumed: bool) -> String {
        let Verdict { board, message, .. } = &self.verdict;
        let walls = if board.has_blocked() { " with blocked squares" } else { "" };
        let (mut message, size) = (format!("{} {message}", self.opening()), size_name(board));
        message.extend(is_assumed.then(|| format!(" Assumed: {} on the {size} board{walls}.", self.kind())));
        message.extend(self.notation().map(|notation| format!(" Read as {notation}.")));
        message
    }

    fn as_one_of_two(&self, other: &Self) -> String {
        let how = self.notation().filter(|_| self.notation() != other.notation()).unwrap_or(self.kind());
        format!("Read as {how}: {} {}", self.opening().to_lowercase(), self.verdict.message)
    }

    fn opening(&self) -> &'static str {
        match (self.verdict.valid, self.grade) {
            (false, _) => "Wrong.",
            (true, Grade::Right) => "Right.",
            (true, _) => "Right as a path, but not the shortest.",
        }
    }

    fn kind(&self) -> &'static str {
        match self.verdict.reading.kind {
            AnswerKind::Path => "a path",
            AnswerKind::Tour => "a tour",
            AnswerKind::Distances => "a table of distances",
        }
    }

    /// How it took numbers for squares, if it did.
    fn notation(&self) -> Option<&'static str> {
        let notation = self.verdict.reading.notation?;
        (notation != Notation::Chess).then(|| notation.description())
    }
}
