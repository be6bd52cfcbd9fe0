//! A source of steps, as JavaScript holds it.

use super::options::{self, Options};
use super::requests::{read_colours, read_region};
use super::squares::{Coordinates, squares_in};
use super::{Input, clock, typed};
use crate::wasm::step_source::{Colours, Region, Snapshot, Source};
use crate::wasm::view::{Fan, Frame, Structure};
use crate::{PathCount, Search, Square, Step, error::Result, solver::slices::at_once};
use js_sys::{Int32Array, Uint8Array, Uint16Array, Uint32Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The steps between looks at the clock start at no more than this, and double while they take less
/// than `BATCH_MS`. They stay odd, so that the heat map samples both colours.
const FIRST_BATCH: u64 = 1023;
const LONGEST_BATCH: u64 = 262_143;
const BATCH_MS: f64 = 0.2;

#[wasm_bindgen]
pub struct Run(pub(super) Source);

#[derive(Serialize, Tsify)]
pub struct SeekProgress {
    arrived: bool,
    /// The latest squares that it was seen passing through, for the heat map.
    passed: Coordinates,
}

/// An entry in each for every square of a region, top row first.
#[derive(Serialize, Tsify)]
pub struct Looks {
    /// The distance or move number, or -1.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    values: Int32Array,
    /// The square's `Flag`s, added up.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    flags: Uint8Array,
    /// A bit for each of the `Directions` in which a line leaves the square.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    links: Uint8Array,
}

/// The depth after every `gap` steps, as far as the search has ever been.
#[derive(Serialize, Tsify)]
pub struct Depths {
    gap: u64,
    samples: Vec<u32>,
}

/// The `[dx, dy]` that the bits of a square's links, and of its legal moves, stand for.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Directions {
    /// The piece's moves. A link is one of these, arriving at its square.
    moves: Vec<(i32, i32)>,
    /// The same for a square that was reached from the target.
    from_target: Vec<(i32, i32)>,
}

/// Stepping and seeking.
#[wasm_bindgen]
impl Run {
    pub fn for_path(options: &Input) -> Result<Run> {
        let options = Options::new(options)?;
        Ok(Self(Source::of_path_search(
            options.path_search()?,
            options.moves()?,
            options.square("start")?,
            options.optional_square("target")?,
        )?))
    }

    pub fn for_tour(options: &Input) -> Result<Run> {
        let options = Options::new(options)?;
        Ok(Self(Source::new(options.tour_search()?, options.moves()?)))
    }

    pub fn for_walk(options: &Input, squares: &Uint16Array, is_tour: bool, solves: bool) -> Result<Run> {
        let options = Options::new(options)?;
        let board = if is_tour { options.tour_board()? } else { options.board()? };
        at_once(Source::of_walk(&board, options.moves()?, squares_in(squares)?, is_tour, solves)).map(Self)
    }

    /// Call it before the first step, or `depths` has no samples.
    pub fn sample_depths(&mut self) {
        self.0.search.sample_depths();
    }

    pub fn step(&mut self) -> Result<Option<Ts<Step>>> {
        self.0.search.next().as_ref().map(typed).transpose()
    }

    pub fn advance(&mut self, steps: &Input) -> Result<f64> {
        Ok(self.0.search.advance(options::steps("steps", steps)?) as f64)
    }

    pub fn seek(&mut self, position: &Input) -> Result<()> {
        self.0.search.seek(options::steps("position", position)?);
        Ok(())
    }

    /// Moves toward `goal` until it arrives or the time is up, keeping up to `samples` squares on the way.
    pub fn travel(&mut self, goal: f64, milliseconds: f64, samples: usize) -> Result<Ts<SeekProgress>> {
        let (search, goal, mut now) = (&mut self.0.search, goal as u64, clock::now());
        let deadline = now + milliseconds;
        let longest = (goal.abs_diff(Search::position(search)) / 32).min(LONGEST_BATCH) | 1;
        let (mut batch, mut passed) = (longest.min(FIRST_BATCH), Vec::new());
        let arrived = loop {
            if search.approach(goal, batch) {
                break true;
            }
            passed.extend(search.latest.and_then(|step| step.square));
            let before = std::mem::replace(&mut now, clock::now());
            if now >= deadline {
                break false;
            }
            if now - before < BATCH_MS {
                batch = longest.min(2 * batch + 1);
            }
        };
        typed(&SeekProgress {
            arrived,
            passed: Coordinates::of(&passed[passed.len().saturating_sub(samples)..])?,
        })
    }

    pub fn finish_layer(&mut self) {
        self.0.finish_layer();
    }
}

/// What there is to see at the present position.
#[wasm_bindgen]
impl Run {
    pub fn snapshot(&self) -> Result<Ts<Snapshot>> {
        typed(&self.0.snapshot())
    }

    pub fn directions(&self) -> Result<Ts<Directions>> {
        let moves = self.0.moves;
        typed(&Directions { moves: moves.as_slice().into(), from_target: moves.reversed().as_slice().into() })
    }

    pub fn path(&self) -> Result<Ts<Coordinates>> {
        typed(&Coordinates::of(&self.0.search.path()?)?)
    }

    pub fn grid(&self) -> Result<Int32Array> {
        Ok(self.0.search.grid()?.as_slice().into())
    }

    pub fn path_to(&self, square: &Input) -> Result<Ts<Coordinates>> {
        typed(&Coordinates::of(&self.0.search.path_to(options::square("square", square)?)?)?)
    }

    pub fn count_paths(&self, square: &Input) -> Result<Option<Ts<PathCount>>> {
        self.0.search.count_paths(options::square("square", square)?)?.as_ref().map(typed).transpose()
    }

    /// Marks every shortest path to a square in the picture, or none.
    pub fn mark_shortest(&mut self, square: Option<Input>) -> Result<()> {
        self.0.mark_shortest(square.map(|square| options::square("square", &square)).transpose()?)
    }

    pub fn latest_fan(&mut self) -> Result<Option<Ts<Fan>>> {
        self.0.latest_fan().as_ref().map(typed).transpose()
    }

    pub fn fan(&self, x: u32, y: u32) -> Result<Ts<Fan>> {
        typed(&self.0.fan(Square::new(x, y)))
    }

    pub fn estimate(&self, x: u32, y: u32) -> Option<u32> {
        self.0.view().estimate(Square::new(x, y))
    }

    pub fn structure(&self, limit: usize) -> Result<Ts<Structure>> {
        typed(&self.0.view().structure(limit))
    }

    pub fn frames(&mut self, limit: usize) -> Result<Vec<Ts<Frame>>> {
        self.0.frames(limit).iter().map(typed).collect()
    }

    pub fn depths(&self) -> Result<Ts<Depths>> {
        let depths = &self.0.search.depths;
        typed(&Depths { gap: depths.gap, samples: depths.items.clone() })
    }

    /// With `starts_closed`, it flags the squares from which an open or a closed tour exists.
    pub fn looks(&self, region: Ts<Region>, starts_closed: Option<bool>) -> Result<Ts<Looks>> {
        let looks = self.0.looks(read_region(&region)?, starts_closed);
        let values: Vec<i32> = looks.iter().map(|look| look.value).collect();
        let (flags, links): (Vec<u8>, Vec<u8>) = looks.iter().map(|look| (look.flags, look.links)).unzip();
        typed(&Looks { values: values[..].into(), flags: flags[..].into(), links: links[..].into() })
    }

    /// A pixel for each square of a region, top row first.
    pub fn pixels(&self, region: Ts<Region>, colours: Ts<Colours>) -> Result<Uint32Array> {
        let region = read_region(&region)?;
        let (image, mut filled) = (Uint32Array::new_with_length(region.columns * region.rows), 0);
        self.0.paint(region, &read_colours(&colours)?, |line| {
            image.subarray(filled, filled + region.columns).copy_from(line);
            filled += region.columns;
        });
        Ok(image)
    }
}
