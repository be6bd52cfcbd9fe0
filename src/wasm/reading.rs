//! The parts of a problem, read from text and written back, and what there is to choose from.

use super::options::{self, Options};
use super::squares::Coordinates;
use super::{Input, typed};
use crate::{Ability, Board, MoveOrder, Notation, PathAlgorithm, Square, TourAlgorithm};
use crate::{board::moves::KNIGHT_MOVES, error::Result};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What the engine offers. In each list of algorithms, the first is the default.
#[derive(Serialize, Tsify)]
pub struct Registry {
    path: Vec<Registration<PathAlgorithm>>,
    tour: Vec<Registration<TourAlgorithm>>,
    /// The knight's moves, in the order of the bits of a square's links.
    directions: Vec<(i32, i32)>,
}

#[derive(Serialize, Tsify)]
pub struct Registration<Name> {
    name: Name,
    abilities: Vec<Ability>,
}

#[wasm_bindgen]
pub fn registry() -> Result<Ts<Registry>> {
    let path = |&name: &PathAlgorithm| Registration { name, abilities: name.abilities().into() };
    let tour = |&name: &TourAlgorithm| Registration { name, abilities: name.abilities().into() };
    typed(&Registry {
        path: PathAlgorithm::ALL.iter().map(path).collect(),
        tour: TourAlgorithm::ALL.iter().map(tour).collect(),
        directions: KNIGHT_MOVES.into(),
    })
}

#[derive(Serialize, Tsify)]
pub struct Size {
    width: u32,
    height: u32,
}

#[wasm_bindgen]
pub fn read_size(text: &str) -> Result<Ts<Size>> {
    let board = Board::parse_size(text)?;
    typed(&Size { width: board.width(), height: board.height() })
}

/// A checked board, with whichever of the start and target have been chosen.
#[derive(Serialize, Tsify)]
pub struct Layout {
    width: u32,
    height: u32,
    /// Each once, top row first.
    blocked: Coordinates,
    start: Option<Square>,
    target: Option<Square>,
}

impl Layout {
    pub(super) fn of(board: &Board, start: Option<Square>, target: Option<Square>) -> Result<Self> {
        let blocked = Coordinates::of_blocked(board)?;
        Ok(Self { width: board.width(), height: board.height(), blocked, start, target })
    }
}

/// Checks a problem that may not be complete yet. Its squares may be numbers or text.
#[wasm_bindgen]
pub fn read_layout(options: &Input) -> Result<Ts<Layout>> {
    let options = Options::new(options)?;
    let board = options.board()?;
    options.rule()?;
    let (start, target) = (options.optional_square("start")?, options.optional_square("target")?);
    board.check_ends(start, target)?;
    typed(&Layout::of(&board, start, target)?)
}

#[wasm_bindgen]
pub fn read_square(value: &Input, width: u32, height: u32) -> Result<Ts<Square>> {
    let square = options::square("square", value)?;
    Board::new(width, height)?.locate("square", square)?;
    typed(&square)
}

/// The eight `[dx, dy]`.
#[derive(Serialize, Tsify)]
pub struct Moves(Vec<(i32, i32)>);

#[wasm_bindgen]
pub fn read_move_order(text: &str) -> Result<Ts<Moves>> {
    typed(&Moves(MoveOrder::parse(text)?.moves().into()))
}

#[wasm_bindgen]
pub fn read_notation(text: &str) -> Result<Ts<Notation>> {
    typed(&text.parse()?)
}

#[derive(Serialize, Tsify)]
pub struct Labels {
    square: String,
    column: String,
    row: String,
}

#[wasm_bindgen]
pub fn labels(x: u32, y: u32, width: u32, height: u32, notation: &str) -> Result<Ts<Labels>> {
    let (notation, board): (Notation, _) = (notation.parse()?, Board::new(width, height)?);
    let (column, row) = notation.axis_labels(Square::new(x, y), &board);
    typed(&Labels { square: notation.name(Square::new(x, y), &board), column, row })
}
