//! Squares and moves in the reader's notation: the labels round the board, and what is typed in the page's boxes.

use super::{Input, options::Options, typed};
use crate::board::moves::parse_pairs;
use crate::board::square::{file_name, signed, words};
use crate::error::{Error, ErrorKind, Quoted, Result};
use crate::{Board, Moves, Notation, Square};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

impl Notation {
    /// The labels of a square's column and row, for the edges of the board.
    pub(crate) fn axis_labels(self, square: Square, board: &Board) -> (String, String) {
        let (first, second) = self.pair((square.x.into(), square.y.into()), board);
        match self {
            Self::Chess => (file_name(square.x), second.to_string()),
            _ if self.is_row_first() => (second.to_string(), first.to_string()),
            _ => (first.to_string(), second.to_string()),
        }
    }

    /// Reads the squares of `board` that a person typed for `field`. A chess name always works.
    pub(crate) fn read_squares(self, field: &'static str, text: &str, board: &Board) -> Result<Vec<Square>> {
        let (mut words, mut squares) = (words(text).peekable(), Vec::new());
        // Under `index`, `[2][3]` is still a row and a column.
        let is_single = self == Self::Index && !text.contains("][");
        while let Some(word) = words.next() {
            let point = match signed(word).map(i64::from) {
                Some(number) if is_single => Some(Self::index_point(number, board)),
                Some(first) => {
                    words.next().and_then(signed).map(|second| self.point((first, second.into()), board))
                }
                None => Square::from_chess(word).map(|square| (square.x.into(), square.y.into())),
            };
            let (width, height) = (board.width(), board.height());
            let corners =
                if self.is_row_first() { [(1, height), (width, 1)] } else { [(1, 1), (width, height)] };
            let corner = |index: usize| self.name(Square::new(corners[index].0, corners[index].1), board);
            let point = point.ok_or_else(|| {
                Error::invalid(field, &Quoted(word), &format!("write a square as {}", corner(1)))
            })?;
            let square = Square::at(point).filter(|&square| board.contains(square)).ok_or_else(|| {
                let name = if signed(word).is_some() { self.name_point(point, board) } else { word.into() };
                let advice = format!("the {width}×{height} board runs from {} to {}", corner(0), corner(1));
                Error::invalid(field, &name, &advice)
                    .of_kind(Square::at(point).map_or(ErrorKind::Invalid, ErrorKind::OffBoard))
            })?;
            crate::memory::push(&mut squares, square)?;
        }
        Ok(squares)
    }

    /// Reads exactly one square.
    pub(crate) fn read_square(self, field: &'static str, text: &str, board: &Board) -> Result<Square> {
        match self.read_squares(field, text, board)?[..] {
            [square] => Ok(square),
            _ => Err(Error::invalid(field, &Quoted(text), "name one square")),
        }
    }
}

/// What was typed in one of the page's boxes.
#[derive(Serialize, Tsify)]
pub struct TypedSquares(Vec<Square>);

/// `field` is `blocked` for any number of squares, or `start` or `target` for one.
#[wasm_bindgen]
pub fn read_typed_squares(
    field: &str,
    text: &str,
    width: u32,
    height: u32,
    notation: &str,
) -> Result<Ts<TypedSquares>> {
    let (notation, board): (Notation, _) = (notation.parse()?, Board::new(width, height)?);
    typed(&TypedSquares(match field {
        "blocked" => notation.read_squares("blocked", text, &board)?,
        "target" => vec![notation.read_square("target", text, &board)?],
        _ => vec![notation.read_square("start", text, &board)?],
    }))
}

/// A move order as `[dx, dy]`, as text in a notation, and as the name of each move.
#[derive(Serialize, Tsify)]
pub struct TypedOrder {
    moves: Vec<(i32, i32)>,
    text: String,
    names: Vec<String>,
}

impl TypedOrder {
    pub(super) fn of(moves: Moves, notation: Notation) -> Result<Ts<Self>> {
        let names: Vec<_> = moves.as_slice().iter().map(|&step| notation.name_move(step)).collect();
        typed(&Self { moves: moves.as_slice().into(), text: names.join(" "), names })
    }
}

/// Reads an order of the problem's `moves`, as pairs in a notation.
#[wasm_bindgen]
pub fn read_typed_order(options: &Input, text: &str, notation: &str) -> Result<Ts<TypedOrder>> {
    let (piece, notation): (_, Notation) = (Options::new(options)?.piece()?, notation.parse()?);
    let pairs = parse_pairs(text).ok_or_else(|| piece.unreadable_order(text))?;
    let order: Vec<_> = pairs.into_iter().map(|pair| notation.step_of(pair)).collect();
    TypedOrder::of(piece.reordered(&order, notation)?, notation)
}

#[wasm_bindgen]
pub fn name_order(options: &Input, notation: &str) -> Result<Ts<TypedOrder>> {
    TypedOrder::of(Options::new(options)?.moves()?, notation.parse()?)
}
