//! A source of steps as the page sees it: one of our searches, a given walk or a log. This file makes and moves one.

mod picture;
mod questions;
mod walk;

use super::options::{self, Options};
use super::squares::{Coordinates, squares_in};
use super::view::{Show, Viewer, view_of, viewer};
use super::{Input, clock, typed};
use crate::error::Result;
use crate::path::{distance::LowerBound, finished_bfs};
use crate::search::{Machine, ShortestPaths};
use crate::{Board, Moves, PathOptions, Search, Square, Step, TourOptions, path_search, tour_search};
use js_sys::Uint16Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// On a board up to this size, a search tells how long the answer is. On a larger one, that is too slow.
const MOST_SQUARES_SEARCHED: usize = 128 * 128;
/// The steps between looks at the clock start at no more than this, and double while they take less
/// than `BATCH_MS`. They stay odd, so that the heat map samples both colours.
const FIRST_BATCH: u64 = 1023;
const LONGEST_BATCH: u64 = 262_143;
const BATCH_MS: f64 = 0.2;

#[wasm_bindgen]
pub struct Source {
    pub(super) search: Search,
    moves: Moves,
    /// For a source that is not one of the registered algorithms.
    viewer: Option<Viewer>,
    /// About how long the answer is, so that the colours need not shift as the search runs.
    expected_length: u32,
    /// Every shortest path, while the picture shows them.
    shortest: Option<ShortestPaths>,
}

#[derive(Serialize, Tsify)]
pub struct SeekProgress {
    arrived: bool,
    /// The latest squares that it was seen passing through, for the heat map.
    passed: Coordinates,
}

impl Source {
    fn new(search: Search, moves: Moves) -> Self {
        let expected_length = search.board.free_squares() as u32;
        Self { search, moves, viewer: None, expected_length, shortest: None }
    }

    /// A source whose steps come from a `T`, which is also its view.
    pub(crate) fn of<T: Machine + Show>(steps: T, board: &Board, moves: Moves) -> Self {
        Self { viewer: Some(viewer::<T>), ..Self::new(Search::new(Box::new(steps), board), moves) }
    }

    fn view(&self) -> &dyn Show {
        self.viewer.and_then(|viewer| viewer(&*self.search.machine)).unwrap_or_else(|| view_of(&self.search))
    }
}

#[wasm_bindgen]
impl Source {
    pub fn for_path(options: &Options) -> Result<Source> {
        let (board, algorithm) = (options.board()?, options.parsed("algorithm")?.unwrap_or_default());
        let (moves, start, target) =
            (options.moves()?, options.square("start")?, options.optional_square("target")?);
        let search = path_search(&board, start, target, &PathOptions::new(algorithm).moves(moves))?;
        let expected_length = expected_depth(&search.board, moves, start, target)?;
        Ok(Self { expected_length, ..Self::new(search, moves) })
    }

    pub fn for_tour(options: &Options) -> Result<Source> {
        let (board, algorithm) = (options.board()?, options.parsed("algorithm")?.unwrap_or_default());
        let moves = options.knight_order("tours are")?;
        let chosen = TourOptions::new(algorithm).move_order(moves).rule(options.rule()?);
        let chosen = chosen.closed(options.flag("closed")?).all(options.flag("all")?);
        Ok(Self::new(tour_search(&board, options.square("start")?, &chosen)?, moves))
    }

    pub fn for_walk(options: &Options, squares: &Uint16Array, is_tour: bool, solves: bool) -> Result<Source> {
        let board = if is_tour { options.tour_board()? } else { options.board()? };
        Self::of_walk(&board, options.moves()?, squares_in(squares)?, is_tour, solves)
    }

    pub fn step(&mut self) -> Result<Option<Ts<Step>>> {
        self.search.next().as_ref().map(typed).transpose()
    }

    pub fn advance(&mut self, steps: &Input) -> Result<f64> {
        Ok(self.search.advance(options::steps("steps", steps)?) as f64)
    }

    pub fn seek(&mut self, position: &Input) -> Result<()> {
        self.search.seek(options::steps("position", position)?);
        Ok(())
    }

    /// Moves toward `goal` until it arrives or the time is up, keeping up to `samples` squares on the way.
    pub fn travel(&mut self, goal: f64, milliseconds: f64, samples: usize) -> Result<Ts<SeekProgress>> {
        let (search, goal, mut now) = (&mut self.search, goal as u64, clock::now());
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

    /// Runs until the next step belongs to another layer.
    pub fn finish_layer(&mut self) {
        let layer = self.view().layer();
        while self.search.next().is_some() && layer.is_some() && self.view().layer() == layer {}
    }
}

/// About the greatest distance that a breadth-first search will write.
fn expected_depth(board: &Board, moves: Moves, start: Square, target: Option<Square>) -> Result<u32> {
    if board.area() <= MOST_SQUARES_SEARCHED {
        let search = finished_bfs(board, start, target, moves)?;
        return Ok(match search.latest.and_then(|step| step.value) {
            Some(distance) => distance + 1,
            None => search.grid()?.into_iter().max().unwrap_or(0) as u32,
        });
    }
    let (width, height) = (board.width(), board.height());
    let to = |x, y| LowerBound::new(&moves).between(start, Square::new(x, y));
    Ok(match target {
        Some(target) => to(target.x, target.y) + 1,
        None => to(1, 1).max(to(width, 1)).max(to(1, height)).max(to(width, height)),
    })
}
