//! The parts of a problem, read from text and written back, and what there is to choose from.

use super::options::{self, Options};
use super::squares::Coordinates;
use super::{Input, typed};
use crate::error::Result;
use crate::{Ability, Board, Moves, Notation, PathAlgorithm, Square, TourAlgorithm};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What the engine offers. In each list of algorithms, the first is the default.
#[derive(Serialize, Tsify)]
pub struct Registry {
    path: Vec<Registration<PathAlgorithm>>,
    tour: Vec<Registration<TourAlgorithm>>,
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
pub struct Setup {
    width: u32,
    height: u32,
    /// Each once, top row first.
    blocked: Coordinates,
    start: Option<Square>,
    target: Option<Square>,
}

impl Setup {
    pub(super) fn of(board: &Board, start: Option<Square>, target: Option<Square>) -> Result<Self> {
        let blocked = Coordinates::of_blocked(board)?;
        Ok(Self { width: board.width(), height: board.height(), blocked, start, target })
    }
}

/// Checks a problem that may not be complete yet. Its squares may be numbers or text.
#[wasm_bindgen]
pub fn read_setup(options: &Options) -> Result<Ts<Setup>> {
    let board = options.board()?;
    options.rule()?;
    let (start, target) = (options.optional_square("start")?, options.optional_square("target")?);
    board.check_ends(start, target)?;
    typed(&Setup::of(&board, start, target)?)
}

#[wasm_bindgen]
pub fn read_square(value: &Input, width: u32, height: u32) -> Result<Ts<Square>> {
    let square = options::square("square", value)?;
    Board::new(width, height)?.locate("square", square)?;
    typed(&square)
}

/// A list of moves, and what it is called.
#[derive(Serialize, Tsify)]
pub struct Piece {
    kind: PieceKind,
    /// Its `moves` attribute, written in the shortest way.
    text: String,
    /// Each `[dx, dy]`, in move order.
    moves: Vec<(i32, i32)>,
    /// Whether every move has its opposite.
    #[serde(rename = "isReversible")]
    is_reversible: bool,
    /// The farthest that a move goes along one axis.
    reach: u32,
}

/// It goes by the set of moves, however they were written.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum PieceKind {
    Knight,
    Grid,
    King,
    Leaper,
    Other,
}

/// Reads `moves` and `moveOrder`.
#[wasm_bindgen]
pub fn read_piece(options: &Options) -> Result<Ts<Piece>> {
    let (piece, moves) = (options.piece()?, options.moves()?);
    let kind = match piece {
        _ if piece.is_knight() => PieceKind::Knight,
        _ if piece.is_same_piece(&Moves::GRID) => PieceKind::Grid,
        _ if piece.is_same_piece(&Moves::KING) => PieceKind::King,
        _ if piece.as_leaper().is_some() => PieceKind::Leaper,
        _ => PieceKind::Other,
    };
    typed(&Piece {
        kind,
        text: piece.to_string(),
        moves: moves.as_slice().into(),
        is_reversible: moves.reversed() == moves,
        reach: moves.reach(),
    })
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
