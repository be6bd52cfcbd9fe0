//! Questions that are answered at once, without a search to watch.

use super::hints::{self, Obstacle, complete_path, complete_tour};
use super::squares::{Coordinates, squares_in};
use super::{Input, options::Options, typed};
use crate::board::walk::{IllegalStep, WalkRules};
use crate::{error::Result, solver::reasons::for_giving_up};
use js_sys::{Int32Array, Uint16Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn distance(options: &Input) -> Result<Option<u32>> {
    let options = Options::new(options)?;
    crate::distance(&options.board()?, options.square("start")?, options.square("target")?, options.piece()?)
}

/// "none" is proved. "gave-up" happens only with blocked squares.
#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "kebab-case")]
pub enum TourAnswer {
    Found {
        #[serde(with = "serde_wasm_bindgen::preserve")]
        grid: Int32Array,
    },
    None {
        reason: String,
    },
    GaveUp {
        reason: String,
    },
}

#[wasm_bindgen]
pub fn find_tour(options: &Input) -> Result<Ts<TourAnswer>> {
    let options = Options::new(options)?;
    let (board, start, closed) = (options.tour_board()?, options.square("start")?, options.flag("closed")?);
    typed(&match crate::find_tour(&board, start, closed)? {
        crate::TourAnswer::Found(grid) => TourAnswer::Found { grid: grid.as_slice().into() },
        crate::TourAnswer::None(reason) => TourAnswer::None { reason: reason.sentence(closed) },
        crate::TourAnswer::GaveUp { budget } => TourAnswer::GaveUp { reason: for_giving_up(budget) },
    })
}

/// A proof that is quick to find, if there is one.
#[wasm_bindgen]
pub fn tour_obstacle(options: &Input) -> Result<Option<Ts<Obstacle>>> {
    let options = Options::new(options)?;
    let found = hints::obstacle(&options.tour_board()?, options.square("start")?, options.flag("closed")?)?;
    found.as_ref().map(typed).transpose()
}

/// A whole path or tour, or why there is none.
#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "kebab-case")]
pub enum Completion {
    Found { squares: Coordinates },
    None { reason: String },
    GaveUp { reason: String },
}

/// Finishes a walk: to the target if there is one, and otherwise round the board.
#[wasm_bindgen]
pub fn complete_walk(options: &Input, walked: &Uint16Array) -> Result<Ts<Completion>> {
    let options = Options::new(options)?;
    let walked = squares_in(walked)?;
    let completion = match options.optional_square("target")? {
        Some(target) => complete_path(&options.board()?, options.moves()?, &walked, target)?,
        None => complete_tour(&options.tour_board()?, &walked, options.flag("closed")?)?,
    };
    typed(&match completion {
        hints::Completion::Found(squares) => Completion::Found { squares: Coordinates::of(&squares)? },
        hints::Completion::None(reason) => Completion::None { reason },
        hints::Completion::GaveUp(reason) => Completion::GaveUp { reason },
    })
}

#[wasm_bindgen]
pub fn first_illegal_step(options: &Input, walk: &Uint16Array) -> Result<Option<Ts<IllegalStep>>> {
    let options = Options::new(options)?;
    let (start, target) = (options.optional_square("start")?, options.optional_square("target")?);
    let rules = WalkRules { board: &options.board()?, moves: options.piece()?, start, target };
    rules.first_illegal_step(squares_in(walk)?)?.as_ref().map(typed).transpose()
}
