//! What textbook backtracking will do.

mod live;
mod sliced_count;

use super::{Input, options::Options, squares::squares_in, typed};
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
pub fn forecast(options: &Input) -> Result<Ts<Forecast>> {
    let options = Options::new(options)?;
    typed(&crate::forecast(&options.board()?, options.square("start")?, &search_of(&options)?)?)
}

#[wasm_bindgen]
pub fn start_cost(options: &Input) -> Result<Ts<Forecast>> {
    let options = Options::new(options)?;
    typed(&live::start_cost(&options.board()?, options.square("start")?, &search_of(&options)?)?)
}

/// One problem's forecast, which answers questions about the branches of its search.
#[wasm_bindgen]
pub struct Forecaster(live::Forecaster);

#[wasm_bindgen]
impl Forecaster {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Input) -> Result<Forecaster> {
        let options = Options::new(options)?;
        let (board, start) = (options.board()?, options.square("start")?);
        live::Forecaster::new(&board, start, &search_of(&options)?, options.flag("all")?).map(Self)
    }

    pub fn forecast(&self) -> Result<Ts<Forecast>> {
        typed(self.0.forecast())
    }

    pub fn refine(&mut self) -> bool {
        self.0.refine()
    }

    pub fn dead_branch(&mut self, branch: &Uint16Array, notation: &str) -> Result<Option<Ts<DeadBranch>>> {
        self.0.dead_branch(&squares_in(branch)?, notation.parse()?)?.as_ref().map(typed).transpose()
    }

    pub fn remaining(&mut self, branch: &Uint16Array, placed: f64) -> Result<Option<Ts<Placements>>> {
        self.0.remaining(&squares_in(branch)?, placed as u64)?.as_ref().map(typed).transpose()
    }

    pub fn subtree(&mut self, branch: &Uint16Array) -> Result<Option<Ts<Placements>>> {
        self.0.subtree(&squares_in(branch)?)?.as_ref().map(typed).transpose()
    }
}
