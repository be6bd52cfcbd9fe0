//! Long lists of squares, which cross the boundary as one typed array.

use crate::{Board, Square, board::square::file_name, error::Result, memory};
use js_sys::Uint16Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// x and then y, for each square.
#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Coordinates(#[serde(with = "serde_wasm_bindgen::preserve")] pub Uint16Array);

fn pack(square: Square) -> [u16; 2] {
    [square.x as u16, square.y as u16]
}

fn unpack([x, y]: [u16; 2]) -> Square {
    Square::new(x.into(), y.into())
}

impl Coordinates {
    pub(super) fn of(squares: &[Square]) -> Result<Self> {
        Ok(Self(memory::collected(squares.iter().copied().map(pack))?.as_flattened().into()))
    }

    pub(super) fn of_blocked(board: &Board) -> Result<Self> {
        let mut pairs = memory::reserved(board.area() - board.free_squares())?;
        board.blocked_cells().for_each(|cell| pairs.push(pack(board.square(cell))));
        Ok(Self(pairs.as_flattened().into()))
    }
}

/// Copies in by hand, because the generated glue would trap where memory runs out.
fn pairs_in(coordinates: &Uint16Array) -> Result<Vec<[u16; 2]>> {
    let mut pairs = memory::filled([0; 2], coordinates.length() as usize / 2)?;
    coordinates.subarray(0, 2 * pairs.len() as u32).copy_to(pairs.as_flattened_mut());
    Ok(pairs)
}

pub(super) fn each_square_in(coordinates: &Uint16Array) -> Result<impl ExactSizeIterator<Item = Square>> {
    Ok(pairs_in(coordinates)?.into_iter().map(unpack))
}

pub(super) fn squares_in(coordinates: &Uint16Array) -> Result<Vec<Square>> {
    memory::collected(each_square_in(coordinates)?)
}

/// Chess names with spaces between them, as an attribute holds them.
#[wasm_bindgen]
pub fn write_squares(squares: &Uint16Array) -> Result<String> {
    let pairs = pairs_in(squares)?;
    // Formatting is slow, so each file and rank is spelt once.
    let (mut files, mut ranks) = (Vec::new(), Vec::new());
    let mut text = String::new();
    text.try_reserve(pairs.len() * "abc1234 ".len()).map_err(|_| memory::out_of_memory())?;
    for [x, y] in pairs.into_iter().map(|pair| pair.map(usize::from)) {
        text.push_str(spelt(&mut files, x, || file_name(x as u32)));
        text.push_str(spelt(&mut ranks, y, || format!("{y} ")));
    }
    text.pop();
    Ok(text)
}

fn spelt(known: &mut Vec<Option<String>>, index: usize, spell: impl FnOnce() -> String) -> &str {
    if known.len() <= index {
        known.resize(index + 1, None);
    }
    known[index].get_or_insert_with(spell)
}
