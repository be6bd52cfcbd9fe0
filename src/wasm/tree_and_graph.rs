//! The search tree and the move graph.

use super::requests::{read_region, read_tree_request};
use super::{run::Run, typed};
use crate::wasm::view::{TreeRequest, TreeWindow};
use crate::{error::Result, wasm::step_source::Region};
use js_sys::Uint8Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Run {
    pub fn trees(&self, request: Ts<TreeRequest>) -> Result<Vec<Ts<TreeWindow>>> {
        let search = &self.0.search;
        let current = search.latest.and_then(|step| step.square);
        self.0.view().trees(&read_tree_request(&request)?, current).iter().map(typed).collect()
    }

    /// For each square of a region, a bit for each of the piece's moves that lands on a free square.
    pub fn legal_moves(&self, region: Ts<Region>) -> Result<Uint8Array> {
        Ok(self.0.legal_moves(read_region(&region)?).as_slice().into())
    }
}
