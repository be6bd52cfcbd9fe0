//! A source of steps as the page sees it: one of our searches, a given walk or a log, with what there is to draw.

mod graph;
mod picture;
mod walk;

pub(crate) use picture::{Colours, Region};

use crate::path::distance::LowerBound;
use crate::search::{Machine, ShortestPaths};
use crate::wasm::view::{Fan, Flag, Frame, Outcome, Ray, Show, Viewer, view_of, viewer};
use crate::{
    Board, Moves, PathOptions, Search, Square, Stats, Status, Step, StepKind, error::Result, path_search,
};
use serde::Serialize;
use tsify::Tsify;

/// On a board up to this size, a search tells how long the answer is. On a larger one, that is too slow.
const MOST_SQUARES_SEARCHED: usize = 128 * 128;

pub(crate) struct Source {
    pub search: Search,
    pub moves: Moves,
    /// For a source that is not one of the registered algorithms.
    viewer: Option<Viewer>,
    /// About how long the answer is, so that the colours need not shift as the search runs.
    expected_length: u32,
    /// Every shortest path, while the picture shows them.
    shortest: Option<ShortestPaths>,
}

/// Where a source stands. It is cheap enough to take after every move.
#[derive(Serialize, Tsify)]
pub struct Snapshot {
    pub position: u64,
    pub status: Status,
    pub stats: Stats,
    /// The step that led here.
    pub latest: Option<Step>,
    /// The value that takes the last colour of the ramp.
    pub scale: u32,
    /// The number of squares on the stack.
    pub depth: u32,
    /// The layer to which the next step belongs.
    pub layer: Option<u32>,
}

impl Source {
    pub fn new(search: Search, moves: Moves) -> Self {
        let expected_length = search.board.free_squares() as u32;
        Self { search, moves, viewer: None, expected_length, shortest: None }
    }

    /// A source whose steps come from a `T`, which is also its view.
    pub fn of<T: Machine + Show>(steps: T, board: &Board, moves: Moves) -> Self {
        Self { viewer: Some(viewer::<T>), ..Self::new(Search::new(Box::new(steps), board), moves) }
    }

    pub fn of_path_search(
        search: Search,
        moves: Moves,
        start: Square,
        target: Option<Square>,
    ) -> Result<Self> {
        let expected_length = expected_depth(&search.board, moves, start, target)?;
        Ok(Self { expected_length, ..Self::new(search, moves) })
    }

    pub fn view(&self) -> &dyn Show {
        self.viewer.and_then(|viewer| viewer(&*self.search.machine)).unwrap_or_else(|| view_of(&self.search))
    }

    pub fn snapshot(&self) -> Snapshot {
        let (search, view) = (&self.search, self.view());
        Snapshot {
            position: search.position(),
            status: search.status(),
            stats: search.stats(),
            latest: search.latest,
            scale: self.scale(),
            depth: search.machine.depth(),
            layer: view.layer(),
        }
    }

    fn scale(&self) -> u32 {
        self.view().scale(self.expected_length)
    }

    /// Runs until the next step belongs to another layer.
    pub fn finish_layer(&mut self) {
        let layer = self.view().layer();
        while self.search.next().is_some() && layer.is_some() && self.view().layer() == layer {}
    }

    /// Marks every shortest path to a square in the picture, or none.
    pub fn mark_shortest(&mut self, square: Option<Square>) -> Result<()> {
        self.shortest = None;
        if let Some(square) = square {
            self.shortest = self.search.shortest_paths(square)?;
        }
        Ok(())
    }

    /// The moves that the latest step chose among.
    pub fn latest_fan(&mut self) -> Option<Fan> {
        let step = self.search.latest.filter(|step| step.offset.is_none() && step.line.is_none())?;
        let (centre, taken) = match step.kind {
            StepKind::Discover | StepKind::Improve | StepKind::Place => (step.from?, step.square),
            StepKind::Expand | StepKind::Backtrack => (step.square?, None),
            _ => return None,
        };
        let moves = if step.from_target { self.moves.reversed() } else { self.moves };
        let mut fan = self.fan_of(moves, centre, taken);
        // A move's scores are those that it was chosen by, so the view is asked as things stood before the step.
        self.search.machine.undo();
        self.view().annotate(&step, &mut fan.rays);
        self.search.machine.step();
        Some(fan)
    }

    /// The newest calls in progress during the latest step. A call that goes back is still one of them.
    pub fn frames(&mut self, limit: usize) -> Vec<Frame> {
        let Some(step) = self.search.latest.filter(|step| step.square.is_some()) else { return Vec::new() };
        if step.kind != StepKind::Backtrack {
            return self.view().frames(limit);
        }
        self.search.machine.undo();
        let frames = self.view().frames(limit);
        self.search.machine.step();
        frames
    }

    /// The moves from any square.
    pub fn fan(&self, centre: Square) -> Fan {
        self.fan_of(self.moves, centre, None)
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
}

/// About the greatest distance that a breadth-first search will write.
fn expected_depth(board: &Board, moves: Moves, start: Square, target: Option<Square>) -> Result<u32> {
    if board.area() <= MOST_SQUARES_SEARCHED {
        let mut search = path_search(board, start, target, &PathOptions::default().moves(moves))?;
        search.advance(u64::MAX);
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
