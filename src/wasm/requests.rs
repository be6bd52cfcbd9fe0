//! What the page asks a run to draw. It is read by hand, because serde's messages would bring in the printing of
//! floats, which is a twentieth of the engine.

use super::options::Options;
use super::step_source::{Colours, Region};
use super::view::TreeRequest;
use crate::error::Result;
use tsify::Ts;

pub(super) fn read_region(region: &Ts<Region>) -> Result<Region> {
    let value = region.js_value();
    let fields = Options::new(&value)?;
    Ok(Region {
        corner: fields.square("corner")?.into(),
        columns: fields.number("columns"),
        rows: fields.number("rows"),
        gap: fields.number("gap"),
    })
}

pub(super) fn read_colours(colours: &Ts<Colours>) -> Result<Colours> {
    let value = colours.js_value();
    let fields = Options::new(&value)?;
    Ok(Colours {
        light: fields.number("light"),
        dark: fields.number("dark"),
        blocked: fields.number("blocked"),
        culprit: fields.number("culprit"),
        frontier: fields.number("frontier"),
        shortest: fields.number("shortest"),
        near: fields.numbers("near"),
        far: fields.numbers("far"),
    })
}

pub(super) fn read_tree_request(request: &Ts<TreeRequest>) -> Result<TreeRequest> {
    let value = request.js_value();
    let fields = Options::new(&value)?;
    Ok(TreeRequest {
        columns: fields.number("columns") as usize,
        around: fields.optional_square("around")?.map(Into::into),
        counts_layers: fields.flag("countsLayers")?,
        most_counted: fields.number("mostCounted"),
    })
}
