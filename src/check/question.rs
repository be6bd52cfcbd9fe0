//! What is asked of a text, and what comes back.

use super::cases::CaseLayout;
use crate::error::{Error, Result, choose};
use crate::{Board, Moves, Notation, Square};
use std::str::FromStr;

/// The problem that an answer is for. With no board, what is missing is taken from the answer itself.
///
/// ```
/// use knightwalk::{Board, Question, check_answer};
/// let closed_tour = Question { board: Some(Board::new(6, 6)?), closed: true, ..Question::default() };
/// assert!(!check_answer("a1 b3 c5", &closed_tour)?.valid);
/// # Ok::<(), knightwalk::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Question {
    /// The board, with its blocked squares.
    pub board: Option<Board>,
    /// Where the knight must start; `None` for anywhere.
    pub start: Option<Square>,
    /// Where a path must end. A board with no target asks for a tour.
    pub target: Option<Square>,
    /// Whether a tour must end a knight's move from its start.
    pub closed: bool,
}

/// What an answer sets out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum AnswerKind {
    /// A way from one square to another.
    Path,
    /// A visit to every free square.
    Tour,
    /// A table of the fewest moves from the start to each square.
    Distances,
}

impl FromStr for AnswerKind {
    type Err = Error;
    fn from_str(name: &str) -> Result<Self> {
        choose("kind", name, &[("path", Self::Path), ("tour", Self::Tour), ("distances", Self::Distances)])
    }
}

/// How to read a text. Whatever is not set is worked out from the text and the question.
///
/// ```
/// use knightwalk::{AnswerKind, Notation, Question, ReadOptions};
/// let options = ReadOptions::default().notation(Notation::RowCol).kind(AnswerKind::Path);
/// assert!(options.check_answer("(1, 1) (2, 3)", &Question::default())?.valid);
/// assert_eq!(options.solve_cases("8\n1 1\n2 2")?, "2\n");
/// # Ok::<(), knightwalk::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    pub(crate) notation: Option<Notation>,
    pub(crate) kind: Option<AnswerKind>,
    pub(crate) layout: Option<CaseLayout>,
    pub(crate) moves: Moves,
}

impl ReadOptions {
    /// How numbers name squares, and how messages do. A chess name is read under any notation.
    pub fn notation(self, notation: Notation) -> Self {
        Self { notation: Some(notation), ..self }
    }

    /// What to judge an answer as.
    pub fn kind(self, kind: AnswerKind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// How a judge's input is laid out, in the words `count`, `n`, `rows`, `cols`, `start`, `target` and `blocked`.
    ///
    /// ```
    /// let options = knightwalk::ReadOptions::default().layout("rows cols / start / target")?;
    /// assert_eq!(options.solve_cases("3 4\n1 1\n1 4")?, "5\n");
    /// # Ok::<(), knightwalk::Error>(())
    /// ```
    pub fn layout(self, layout: &str) -> Result<Self> {
        Ok(Self { layout: Some(layout.parse()?), ..self })
    }

    /// The piece that a path or a table of distances is for. Tours and a judge's cases are the knight's alone.
    pub fn moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// How numbers name squares, if that was stated. `Chess` says nothing of numbers.
    pub(super) fn numeric_notation(self) -> Option<Notation> {
        self.notation.filter(|&notation| notation != Notation::Chess)
    }
}

/// How an answer was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Reading {
    /// What it was judged as.
    pub kind: AnswerKind,
    /// How it names squares; `None` for a grid, which names none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notation: Option<Notation>,
    /// The number of columns of the board.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

/// A cell of a table of distances that does not hold the fewest moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct WrongCell {
    /// Where it is.
    pub square: Square,
    /// What the table says; `None` if it has no number there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub got: Option<u32>,
    /// The fewest moves; `None` if the square cannot be reached.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<u32>,
}

/// What [`check_answer`](crate::check_answer) found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether it is a tour or a table as asked, or a legal path: a shortest one, if the question gave the
    /// target. An ambiguous answer is not valid.
    pub valid: bool,
    /// "Right" or "Wrong"; what the answer is, or its first fault; then anything that was assumed.
    pub message: String,
    /// The squares read, start first, each once. For a faulty answer, the legal part up to the fault. For a
    /// table of distances, or an answer with no squares, its start alone.
    pub path: Vec<Square>,
    /// The square at fault, if there is one. It may be off the board.
    pub fault: Option<Square>,
    /// The board that it was judged on.
    pub board: Board,
    /// The piece that it was judged for.
    pub moves: Moves,
    /// `Some` when it was judged as a path.
    pub target: Option<Square>,
    /// Whether it was asked to be a closed tour.
    pub closed: bool,
    /// How it was read. If it is ambiguous, the likelier reading, which the other fields follow.
    pub reading: Reading,
    /// Whether nothing chose between readings that give different verdicts. The message then gives both.
    pub ambiguous: bool,
    /// Every wrong cell of a table of distances, top row first.
    pub wrong_cells: Vec<WrongCell>,
}

pub(super) fn size_of(board: &Board) -> (u32, u32) {
    (board.width(), board.height())
}

/// Whether `squares` squares are plainly an attempt to visit all of `free`: a tour, not a path.
pub(super) fn covers_most(squares: usize, free: usize) -> bool {
    squares > free / 2
}
