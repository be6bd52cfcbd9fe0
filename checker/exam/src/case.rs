//! One problem that we set, and its right answer.

use knightwalk::{Board, Square};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// `(x, y)` from 1 at the bottom left. Unlike a square, it may be off the board.
pub(crate) type Point = (i64, i64);
/// From 0 at the top left. Our cases are written this way.
pub(crate) type RowCol = (u32, u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub board: Board,
    pub start: Square,
    /// A tour has none.
    pub target: Option<Square>,
    /// The number of moves in a right answer, if there is one.
    pub moves: Option<u32>,
}

/// The problems that a call or a layout can carry.
pub(crate) struct Shape {
    /// The board of a program that is given none.
    pub only_board: Option<Board>,
    pub is_oblong: bool,
    pub takes_start: bool,
}

/// A case as it crosses to the page.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct Problem {
    pub width: u32,
    pub height: u32,
    pub start: (u32, u32),
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<(u32, u32)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub blocked: Vec<(u32, u32)>,
}

impl Case {
    pub fn size(&self) -> String {
        format!("{}×{}", self.board.width(), self.board.height())
    }

    /// Orders cases from the easiest to follow by hand. One square shows nothing of a search, so it comes last.
    pub fn rank(&self) -> (bool, usize, Option<u32>) {
        (self.board.area() == 1, self.board.area(), self.moves)
    }

    pub fn problem(&self) -> Problem {
        let all = squares(&self.board).map(|at| square(&self.board, at));
        Problem {
            width: self.board.width(),
            height: self.board.height(),
            start: self.start.into(),
            target: self.target.map(Square::into),
            blocked: all.filter(|&square| !self.board.is_free(square)).map(Square::into).collect(),
        }
    }
}

impl Shape {
    /// The nearest board to this one that it can carry.
    pub fn board(&self, rows: u32, columns: u32) -> Board {
        self.only_board.clone().unwrap_or_else(|| board(rows, if self.is_oblong { columns } else { rows }))
    }

    /// The boards of these sizes that it can carry.
    pub fn boards(&self, sizes: &[(u32, u32)]) -> Vec<Board> {
        let fits = |&&(rows, columns): &&(u32, u32)| self.is_oblong || rows == columns;
        sizes.iter().filter(fits).map(|&(rows, columns)| board(rows, columns)).collect()
    }
}

pub(crate) fn board(rows: u32, columns: u32) -> Board {
    Board::new(columns, rows).expect("our own boards have sides within the limit")
}

pub(crate) fn square(board: &Board, (row, column): RowCol) -> Square {
    Square::new(column + 1, board.height() - row)
}

pub(crate) fn point(square: Square) -> Point {
    (square.x.into(), square.y.into())
}

pub(crate) fn squares(board: &Board) -> impl Iterator<Item = RowCol> + use<> {
    let (rows, columns) = (board.height(), board.width());
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
}

/// Top left, bottom right, bottom left, top right.
pub(crate) fn corners(board: &Board) -> [RowCol; 4] {
    let (bottom, right) = (board.height() - 1, board.width() - 1);
    [(0, 0), (bottom, right), (bottom, 0), (0, right)]
}

pub(crate) fn centre(board: &Board) -> RowCol {
    (board.height() / 2, board.width() / 2)
}

pub(crate) fn random_square(board: &Board, random: &mut fastrand::Rng) -> RowCol {
    (random.u32(..board.height()), random.u32(..board.width()))
}
