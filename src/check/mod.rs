//! The readers of a student's own work: answers, logs, maps and a judge's input, and the exports that they load.
//!
//! A right answer proves itself, so a reader may try a few readings to find one. It calls an answer wrong only under
//! a reading that was stated or is plain. Anything else is refused, with its line and cause.

pub(crate) mod answer;
pub(crate) mod cases;
pub(crate) mod export;
#[allow(missing_docs, reason = "only the exam uses it from outside")]
pub(crate) mod layout;
mod lexer;
pub(crate) mod log;
mod map;
#[cfg(feature = "wasm")]
pub(crate) mod paste;
pub(crate) mod question;
pub(crate) mod refusal;

use crate::{Board, Moves, Notation, Square};

/// `(x, y)`, counted as squares are, but perhaps off the board.
pub(crate) type Point = (i32, i32);

fn point_of(square: Square) -> Point {
    (square.x as i32, square.y as i32)
}

/// A point left of or below the board stays off it, on column or row 0.
pub(crate) fn square_of((x, y): Point) -> Square {
    Square::new(x.max(0) as u32, y.max(0) as u32)
}

/// The `(dx, dy)` that leads from one point to another.
pub(crate) fn step_between(from: Point, to: Point) -> (i32, i32) {
    (to.0.saturating_sub(from.0), to.1.saturating_sub(from.1))
}

fn is_move(moves: Moves, from: Point, to: Point) -> bool {
    moves.index_of(step_between(from, to)).is_some()
}

fn name_of((x, y): Point, notation: Notation, board: &Board) -> String {
    notation.name_point((x.into(), y.into()), board)
}

/// The point that a name, a pair or a square's number stands for. A name means the same in every notation.
fn locate(value: lexer::Value, notation: Notation, board: &Board) -> Point {
    let (x, y) = match value {
        lexer::Value::Name(x, y) => (x.into(), y.into()),
        lexer::Value::Pair(first, second) => notation.point((first.into(), second.into()), board),
        // The limit keeps a huge number off the board, and its row within an `i32`.
        _ => Notation::index_point(value.number().unwrap_or(-1).clamp(-1 << 30, 1 << 30).into(), board),
    };
    (x as i32, y as i32)
}

/// The width and height of the smallest board that holds some names or pairs.
fn extent(squares: impl Iterator<Item = lexer::Value>, notation: Notation) -> (u32, u32) {
    let from_zero = i32::from(matches!(notation, Notation::Xy0 | Notation::RowCol | Notation::Index));
    let sides = squares.map(|square| match square {
        lexer::Value::Name(x, y) => (x.into(), y.into()),
        lexer::Value::Pair(first, second) => {
            let (first, second) = (i32::from(first) + from_zero, i32::from(second) + from_zero);
            if notation.is_row_first() { (second, first) } else { (first, second) }
        }
        _ => (1, 1),
    });
    let (width, height) = sides.fold((1, 1), |(width, height), (x, y)| (x.max(width), y.max(height)));
    ((width as u32).min(crate::MAX_SIDE), (height as u32).min(crate::MAX_SIDE))
}

/// The fewest moves to each square, top row first; -1 where there is no way.
fn flood(board: &Board, start: Square, moves: Moves) -> crate::error::Result<Vec<i32>> {
    crate::path::finished_bfs(board, start, None, moves)?.grid()
}
