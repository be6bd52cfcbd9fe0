//! Questions that are answered at once, without a search to watch.

use super::hints::{self, COMPLETION_BUDGET, Obstacle, complete_tour, start_works};
use super::squares::{Coordinates, squares_in};
use super::{options::Options, typed};
use crate::board::walk::{IllegalStep, WalkRules};
use crate::solver::{Verdict, find_budget, reasons::for_giving_up};
use crate::{Error, error::Result, path::finished_bfs};
use js_sys::{Int32Array, Uint16Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn distance(options: &Options) -> Result<Option<u32>> {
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
pub fn find_tour(options: &Options) -> Result<Ts<TourAnswer>> {
    let (board, start, closed) = (options.tour_board()?, options.square("start")?, options.flag("closed")?);
    typed(&match crate::find_tour(&board, start, closed)? {
        crate::TourAnswer::Found(grid) => TourAnswer::Found { grid: grid.as_slice().into() },
        crate::TourAnswer::None(reason) => TourAnswer::None { reason: reason.sentence(closed) },
        crate::TourAnswer::GaveUp { budget } => TourAnswer::GaveUp { reason: for_giving_up(budget) },
    })
}

/// A proof that is quick to find, if there is one.
#[wasm_bindgen]
pub fn tour_obstacle(options: &Options) -> Result<Option<Ts<Obstacle>>> {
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

/// Finishes a legal walk: by a shortest way to the target if there is one, and otherwise round the board.
/// `is_patient` gives a tour the budget of `findTour`, which is too much to spend after every move.
#[wasm_bindgen]
pub fn complete_walk(options: &Options, walked: &Uint16Array, is_patient: bool) -> Result<Ts<Completion>> {
    let (board, walked, closed) = (options.board()?, squares_in(walked)?, options.flag("closed")?);
    walked.iter().try_for_each(|&square| board.locate_free("walk", square).map(drop))?;
    let Some((&piece, behind)) = walked.split_last() else {
        return Err(Error::invalid("walk", &"empty", "begin with the start"));
    };
    if let target @ Some(_) = options.optional_square("target")? {
        let left = board.with_blocked(behind.iter().copied())?;
        return typed(&match &finished_bfs(&left, piece, target, options.moves()?)?.path()?[..] {
            [] => Completion::None { reason: "The target is out of reach.".into() },
            rest => Completion::Found { squares: Coordinates::of(&[behind, rest].concat())? },
        });
    }
    options.piece()?.require_knight("tours are")?;
    let budget = if is_patient { find_budget(&board) } else { COMPLETION_BUDGET };
    typed(&match complete_tour(&board, &walked, closed, budget)? {
        Verdict::Tour(tour) => Completion::Found { squares: Coordinates::of(&tour)? },
        Verdict::Impossible(proof)
            if behind.is_empty() || start_works(&board, walked[0], closed) == Some(false) =>
        {
            Completion::None { reason: proof.sentence(closed) }
        }
        Verdict::Impossible(proof) => Completion::None { reason: proof.sentence_for_walk().into() },
        Verdict::Undecided => Completion::GaveUp { reason: for_giving_up(budget) },
    })
}

#[wasm_bindgen]
pub fn first_illegal_step(options: &Options, walk: &Uint16Array) -> Result<Option<Ts<IllegalStep>>> {
    let (start, target) = (options.optional_square("start")?, options.optional_square("target")?);
    let rules = WalkRules { board: &options.board()?, moves: options.piece()?, start, target };
    rules.first_illegal_step(squares_in(walk)?)?.as_ref().map(typed).transpose()
}
