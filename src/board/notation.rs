//! The ways in which people and programs name squares.

use crate::board::square::file_name;
use crate::error::{Error, Result, choose};
use crate::{Board, Square};
use std::str::FromStr;

/// How a person's text is read, and how messages to them are worded.
///
/// ```
/// use knightwalk::{Board, Notation, Square};
/// let (board, b1) = (Board::new(8, 8)?, Square::new(2, 1));
/// assert_eq!(Notation::RowCol.name(b1, &board), "[7][1]");
/// assert_eq!("index".parse::<Notation>()?.name(b1, &board), "57");
/// # Ok::<(), knightwalk::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Notation {
    /// `e4`.
    #[default]
    Chess,
    /// (x, y) from 1, at the bottom left.
    Xy,
    /// (x, y) from 0, at the bottom left.
    Xy0,
    /// Row and column from 0, at the top left.
    RowCol,
    /// Row and column from 1, at the top left.
    RowCol1,
    /// Row × width + column, from 0 at the top left.
    Index,
}

impl Notation {
    const NAMES: [(&str, Self); 6] = [
        ("chess", Self::Chess),
        ("xy", Self::Xy),
        ("xy0", Self::Xy0),
        ("rowcol", Self::RowCol),
        ("rowcol1", Self::RowCol1),
        ("index", Self::Index),
    ];

    /// The name of a square on `board`.
    pub fn name(self, square: Square, board: &Board) -> String {
        self.name_point((square.x.into(), square.y.into()), board)
    }

    /// The name of a point `(x, y)`, counted as squares are, which may be off the board.
    #[doc(hidden)]
    pub fn name_point(self, (x, y): (i64, i64), board: &Board) -> String {
        let (first, second) = self.pair((x, y), board);
        match self {
            Self::Chess if x > 0 && y >= 0 => format!("{}{y}", file_name(x as u32)),
            Self::Chess | Self::Xy | Self::Xy0 => format!("({first}, {second})"),
            Self::RowCol | Self::RowCol1 => format!("[{first}][{second}]"),
            Self::Index => format!("{}", first * i64::from(board.width()) + second),
        }
    }

    /// The two numbers that stand for a point: for `Chess`, x and y; for `Index`, row and column.
    #[doc(hidden)]
    pub fn pair(self, (x, y): (i64, i64), board: &Board) -> (i64, i64) {
        let row = i64::from(board.height()) - y;
        match self {
            Self::Chess | Self::Xy => (x, y),
            Self::Xy0 => (x - 1, y - 1),
            Self::RowCol | Self::Index => (row, x - 1),
            Self::RowCol1 => (row + 1, x),
        }
    }

    /// The point that two numbers stand for: the reverse of [`Notation::pair`].
    #[doc(hidden)]
    pub fn point(self, (first, second): (i64, i64), board: &Board) -> (i64, i64) {
        let height = i64::from(board.height());
        match self {
            Self::Chess | Self::Xy => (first, second),
            Self::Xy0 => (first + 1, second + 1),
            Self::RowCol | Self::Index => (second + 1, height - first),
            Self::RowCol1 => (second, height + 1 - first),
        }
    }

    /// The point that a square's number stands for.
    #[doc(hidden)]
    pub fn index_point(number: i64, board: &Board) -> (i64, i64) {
        let width = i64::from(board.width());
        Self::Index.point((number.div_euclid(width), number.rem_euclid(width)), board)
    }

    /// How it takes numbers, to follow "read as".
    pub(crate) fn description(self) -> &'static str {
        match self {
            Self::Chess | Self::Xy => "(x, y) from 1 at the bottom left",
            Self::Xy0 => "(x, y) from 0 at the bottom left",
            Self::RowCol => "(row, column) from 0 at the top left",
            Self::RowCol1 => "(row, column) from 1 at the top left",
            Self::Index => "square numbers from 0 at the top left",
        }
    }

    /// Whether the first of two numbers is a row, counted downwards.
    #[doc(hidden)]
    pub fn is_row_first(self) -> bool {
        matches!(self, Self::RowCol | Self::RowCol1 | Self::Index)
    }

    /// The two numbers that stand for the move `(dx, dy)`.
    #[doc(hidden)]
    pub fn step_pair(self, (dx, dy): (i32, i32)) -> (i32, i32) {
        if self.is_row_first() { (-dy, dx) } else { (dx, dy) }
    }

    /// The move that two numbers stand for: the reverse of [`Notation::step_pair`].
    #[doc(hidden)]
    pub fn step_of(self, (first, second): (i32, i32)) -> (i32, i32) {
        if self.is_row_first() { (second, -first) } else { (first, second) }
    }

    /// The name of the move `(dx, dy)`, such as `(2, -1)`.
    pub(crate) fn name_move(self, step: (i32, i32)) -> String {
        let (first, second) = self.step_pair(step);
        format!("({first}, {second})")
    }
}

impl FromStr for Notation {
    type Err = Error;
    fn from_str(name: &str) -> Result<Self> {
        choose("notation", name, &Self::NAMES)
    }
}
