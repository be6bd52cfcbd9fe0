//! Squares in the reader's notation: the labels round the board, and what is typed in the page's boxes.

use super::typed;
use crate::board::square::{file_name, signed, words};
use crate::error::{Error, ErrorKind, Quoted, Result};
use crate::{Board, Notation, Square};
use tsify::Ts;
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

/// `field` is `blocked` for any number of squares, or `start` or `target` for one.
#[wasm_bindgen]
pub fn read_typed_squares(
    field: &str,
    text: &str,
    width: u32,
    height: u32,
    notation: &str,
) -> Result<Vec<Ts<Square>>> {
    let (notation, board): (Notation, _) = (notation.parse()?, Board::new(width, height)?);
    match field {
        "blocked" => notation.read_squares("blocked", text, &board)?.iter().map(typed).collect(),
        "target" => Ok(vec![typed(&notation.read_square("target", text, &board)?)?]),
        _ => Ok(vec![typed(&notation.read_square("start", text, &board)?)?]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_squares_follow_the_notation() {
        let board = Board::new(8, 8).unwrap();
        for (notation, text) in [
            (Notation::RowCol, "7,1"),
            (Notation::RowCol, "[7][1]"),
            (Notation::RowCol1, "(8, 2)"),
            (Notation::Xy0, "1 0"),
            (Notation::Chess, "2,1"),
            (Notation::Index, "57"),
            (Notation::Index, "B1"),
        ] {
            assert_eq!(notation.read_square("start", text, &board), Ok(Square::new(2, 1)), "{text}");
        }
        let error = Notation::RowCol.read_squares("blocked", "0,0 8,0", &board).unwrap_err().to_string();
        assert_eq!(error, "blocked cannot be [8][0]: the 8×8 board runs from [0][0] to [7][7].");
    }
}
