//! Long lists of squares, which cross the boundary as one typed array.

use crate::{Board, Square, error::Result, memory};
use js_sys::Uint16Array;
use serde::Serialize;
use tsify::Tsify;

/// x and then y, for each square.
#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Coordinates(#[serde(with = "serde_wasm_bindgen::preserve")] pub Uint16Array);

impl Coordinates {
    pub(super) fn of(squares: &[Square]) -> Result<Self> {
        let mut numbers = memory::reserved(2 * squares.len())?;
        numbers.extend(squares.iter().flat_map(|square| [square.x as u16, square.y as u16]));
        Ok(Self(numbers.as_slice().into()))
    }

    pub(super) fn of_blocked(board: &Board) -> Result<Self> {
        let mut squares = memory::reserved(board.area() - board.free_squares())?;
        squares.extend(board.blocked_cells().map(|cell| board.square(cell)));
        Self::of(&squares)
    }
}

/// Copies in by hand, because the generated glue would trap where memory runs out.
pub(super) fn squares_in(coordinates: &Uint16Array) -> Result<Vec<Square>> {
    let mut numbers = memory::filled(0, coordinates.length() as usize)?;
    coordinates.copy_to(&mut numbers);
    memory::collected(numbers.as_chunks().0.iter().map(|&[x, y]| Square::new(x.into(), y.into())))
}
