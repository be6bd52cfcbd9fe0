//! What the page asks of a source at its present position.

use super::Source;
use crate::wasm::options;
use crate::wasm::view::{Fan, Flag, Frame, Outcome, Ray, Structure, TreeRequest, TreeWindow};
use crate::wasm::{Input, squares::Coordinates, typed};
use crate::{Moves, PathCount, Square, Stats, Status, Step, StepKind, error::Result};
use js_sys::Int32Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Where a source stands. It is cheap enough to take after every move.
#[derive(Serialize, Tsify)]
pub struct Snapshot {
    position: u64,
    status: Status,
    stats: Stats,
    /// The step that led here.
    latest: Option<Step>,
    /// The value that takes the last colour of the ramp.
    scale: u32,
    /// The number of squares on the stack.
    depth: u32,
    /// The layer to which the next step belongs.
    layer: Option<u32>,
}

#[wasm_bindgen]
impl Source {
    pub fn snapshot(&self) -> Result<Ts<Snapshot>> {
        let (search, view) = (&self.search, self.view());
        typed(&Snapshot {
            position: search.position(),
            status: search.status(),
            stats: search.stats(),
            latest: search.latest,
            scale: view.scale(self.expected_length),
            depth: search.machine.depth(),
            layer: view.layer(),
        })
    }

    pub fn path(&self) -> Result<Ts<Coordinates>> {
        typed(&Coordinates::of(&self.search.path()?)?)
    }

    pub fn grid(&self) -> Result<Int32Array> {
        Ok(self.search.grid()?.as_slice().into())
    }

    pub fn path_to(&self, square: &Input) -> Result<Ts<Coordinates>> {
        typed(&Coordinates::of(&self.search.path_to(options::square("square", square)?)?)?)
    }

    pub fn count_paths(&self, square: &Input) -> Result<Option<Ts<PathCount>>> {
        self.search.count_paths(options::square("square", square)?)?.as_ref().map(typed).transpose()
    }

    /// The moves that the latest step chose among.
    pub fn latest_fan(&mut self) -> Result<Option<Ts<Fan>>> {
        let Some(step @ Step { offset: None, line: None, .. }) = self.search.latest else { return Ok(None) };
        let (centre, taken) = match (step.kind, step.from, step.square) {
            (StepKind::Discover | StepKind::Improve | StepKind::Place, Some(from), square) => (from, square),
            (StepKind::Expand | StepKind::Backtrack, _, Some(square)) => (square, None),
            _ => return Ok(None),
        };
        let moves = if step.from_target { self.moves.reversed() } else { self.moves };
        let mut fan = self.fan_of(moves, centre, taken);
        // A move's scores are those that it was chosen by, so the view is asked as things stood before the step.
        self.search.machine.undo();
        self.view().annotate(&step, &mut fan.rays);
        self.search.machine.step();
        typed(&fan).map(Some)
    }

    /// The moves from any square.
    pub fn fan(&self, x: u32, y: u32) -> Result<Ts<Fan>> {
        typed(&self.fan_of(self.moves, Square::new(x, y), None))
    }

    fn fan_of(&self, moves: Moves, centre: Square, taken: Option<Square>) -> Fan {
        let (board, view) = (&self.search.board, self.view());
        let ray = |&(dx, dy): &(i32, i32)| {
            let outcome = match board.shifted(centre, (dx, dy)) {
                None => Outcome::Off,
                Some(square) if !board.is_free(square) => Outcome::Blocked,
                square if square == taken => Outcome::Taken,
                Some(square) if view.look(board.cell(square)).is(Flag::Seen) => Outcome::Visited,
                Some(_) => Outcome::Open,
            };
            Ray { to: (centre.x as i32 + dx, centre.y as i32 + dy), outcome, scores: Vec::new() }
        };
        Fan { centre, rays: moves.as_slice().iter().map(ray).collect() }
    }

    pub fn estimate(&self, x: u32, y: u32) -> Option<u32> {
        self.view().estimate(Square::new(x, y))
    }

    pub fn structure(&self, limit: usize) -> Result<Ts<Structure>> {
        typed(&self.view().structure(limit))
    }

    /// The newest calls in progress during the latest step. A call that goes back is still one of them.
    pub fn frames(&mut self, limit: usize) -> Result<Vec<Ts<Frame>>> {
        let Some(Step { kind, square: Some(_), .. }) = self.search.latest else { return Ok(Vec::new()) };
        if kind != StepKind::Backtrack {
            return self.view().frames(limit).iter().map(typed).collect();
        }
        self.search.machine.undo();
        let frames = self.view().frames(limit);
        self.search.machine.step();
        frames.iter().map(typed).collect()
    }

    /// A window on each tree, at most `columns` nodes wide. Counting the layers takes a pass over the board.
    pub fn trees(&self, columns: usize, counts_layers: bool) -> Result<Vec<Ts<TreeWindow>>> {
        let current = self.search.latest.and_then(|step| step.square);
        self.view().trees(&TreeRequest { columns, counts_layers }, current).iter().map(typed).collect()
    }
}
