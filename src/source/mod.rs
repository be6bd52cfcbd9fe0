//! A source of steps as the page sees it: one of our searches, a given walk or a log, with what there is to draw.

mod graph;
pub(crate) mod outlook;
mod picture;
mod walk;

pub(crate) use picture::{Colours, Region};

use crate::search::ShortestPaths;
use crate::view::{Fan, Flag, Outcome, Ray};
use crate::{Board, MoveOrder, Search, Square, Stats, Status, Step, StepKind, error::Result};
use serde::Serialize;
use tsify::Tsify;

pub(crate) struct Source {
    pub search: Search,
    order: MoveOrder,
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
    pub fn new(search: Search, order: MoveOrder) -> Self {
        Self { search, order, shortest: None }
    }

    /// Plays `squares`, which must be on the board. It ends `Found` if they `solve` their problem.
    pub async fn of_walk(board: &Board, squares: Vec<Square>, is_tour: bool, solves: bool) -> Result<Self> {
        Ok(Self::new(walk::play(board, squares, is_tour, solves).await?, MoveOrder::default()))
    }

    pub fn snapshot(&self) -> Snapshot {
        let (search, machine) = (&self.search, &self.search.machine);
        Snapshot {
            position: search.position(),
            status: search.status(),
            stats: search.stats(),
            latest: search.latest,
            scale: machine.scale(),
            depth: machine.depth(),
            layer: machine.layer(),
        }
    }

    /// Runs until the next step belongs to another layer.
    pub fn finish_layer(&mut self) {
        let layer = self.search.machine.layer();
        while self.search.next().is_some() && layer.is_some() && self.search.machine.layer() == layer {}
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
        let mut fan = self.fan(centre, taken);
        self.search.machine.annotate(&step, &mut fan.rays);
        Some(fan)
    }

    pub fn fan(&self, centre: Square, taken: Option<Square>) -> Fan {
        let Search { board, machine, .. } = &self.search;
        let ray = |&(dx, dy): &(i32, i32)| {
            let outcome = match board.shifted(centre, (dx, dy)) {
                None => Outcome::Off,
                Some(square) if !board.is_free(square) => Outcome::Blocked,
                square if square == taken => Outcome::Taken,
                Some(square) if machine.look(board.cell(square)).is(Flag::Seen) => Outcome::Visited,
                Some(_) => Outcome::Open,
            };
            Ray { to: (centre.x as i32 + dx, centre.y as i32 + dy), outcome, scores: Vec::new() }
        };
        Fan { centre, rays: self.order.moves().iter().map(ray).collect() }
    }
}
