//! What textbook backtracking will do.

mod live;

use super::{options::Options, squares::squares_in, typed};
use crate::forecast::size::Placements;
use crate::{Forecast, ForecastOptions, error::Result};
use js_sys::Uint16Array;
use live::DeadBranch;
use tsify::Ts;
use wasm_bindgen::prelude::*;

fn search_of(options: &Options) -> Result<ForecastOptions> {
    let search = ForecastOptions::default()
        .move_order(options.knight_order("the forecast is")?)
        .closed(options.flag("closed")?);
    Ok(search.notation(options.parsed("notation")?.unwrap_or_default()))
}

#[wasm_bindgen]
pub fn forecast(options: &Options) -> Result<Ts<Forecast>> {
    typed(&crate::forecast(&options.board()?, options.square("start")?, &search_of(options)?)?)
}

#[wasm_bindgen]
pub fn start_cost(options: &Options) -> Result<Ts<Forecast>> {
    typed(&live::start_cost(&options.board()?, options.square("start")?, &search_of(options)?)?)
}

/// One problem's forecast, which answers questions about the branches of its search. A branch is the squares
/// placed, the start first.
#[wasm_bindgen]
pub struct Forecaster(live::Forecaster);

#[wasm_bindgen]
impl Forecaster {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Options) -> Result<Forecaster> {
        let (board, start) = (options.board()?, options.square("start")?);
        live::Forecaster::new(&board, start, &search_of(options)?).map(Self)
    }

    pub fn forecast(&self) -> Result<Ts<Forecast>> {
        typed(&self.0.forecast)
    }

    /// The earliest move of a branch that can no longer lead to a tour.
    pub fn dead_branch(&mut self, branch: &Uint16Array, notation: &str) -> Result<Option<Ts<DeadBranch>>> {
        self.0.dead_branch(&squares_in(branch)?, notation.parse()?)?.as_ref().map(typed).transpose()
    }

    /// The placements in the whole subtree under the last move of `branch`, that move included.
    pub fn subtree(&mut self, branch: &Uint16Array) -> Result<Option<Ts<Placements>>> {
        self.0.subtree(&squares_in(branch)?)?.as_ref().map(typed).transpose()
    }
}
