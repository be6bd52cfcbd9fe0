//! Two breadth-first searches, one from each end, that take turns a layer at a time. The first square
//! that both reach lies on a shortest path: had there been a shorter one, earlier layers would have met.

use super::{PathProblem, bfs::Bfs, distance::LowerBound};
use crate::search::{Accelerator, Algorithm};
use crate::{Square, Stats, Step, StepKind, board::Cell, error::Result, memory};

pub(crate) struct Bidirectional {
    pub near: Bfs,
    /// It follows the moves backwards.
    pub far: Bfs,
    /// The sides cannot meet before their layers add up to this.
    least_moves: u32,
}

impl Algorithm for Bidirectional {
    fn step(&mut self) -> Step {
        if let Some(cell) = self.meeting() {
            let moves = self.near.tree.distance(cell) + self.far.tree.distance(cell);
            return Step::at(StepKind::Found, self.near.tree.board.square(cell), None, moves);
        }
        match (self.near.next_layer(), self.far.next_layer()) {
            (Some(near), Some(far)) if near <= far => self.near.step(),
            (Some(_), Some(_)) => Step { from_target: true, ..self.far.step() },
            // One side has seen all that it can reach, and the other was not there.
            _ => Step::new(StepKind::Exhausted),
        }
    }

    fn undo(&mut self) {
        if latest_layer(&self.far) >= latest_layer(&self.near) { self.far.undo() } else { self.near.undo() }
    }

    fn restart(&mut self) {
        self.near.restart();
        self.far.restart();
    }

    fn stats(&self) -> Stats {
        let (near, far) = (self.near.stats(), self.far.stats());
        Stats { discovered: near.discovered + far.discovered, expanded: near.expanded + far.expanded, ..near }
    }

    fn path(&self, found: bool) -> Result<Vec<Square>> {
        let Some(meeting) = self.meeting().filter(|_| found) else { return Ok(Vec::new()) };
        let mut path = self.near.tree.path_to(meeting)?;
        for cell in self.far.tree.ancestry(meeting).skip(1) {
            memory::push(&mut path, self.far.tree.board.square(cell))?;
        }
        Ok(path)
    }

    fn number(&self, cell: Cell) -> Option<u32> {
        self.near.number(cell)
    }
}

impl Bidirectional {
    pub fn new(problem: &PathProblem) -> Result<Self> {
        let flood_from =
            |start, moves| Bfs::new(&PathProblem { start, moves, target: None, ..problem.clone() });
        let target = problem.required_target()?;
        let least_moves = LowerBound::new(&problem.moves).between(problem.start, target);
        Ok(Self {
            near: flood_from(problem.start, problem.moves)?,
            far: flood_from(target, problem.moves.reversed())?,
            least_moves,
        })
    }

    fn meeting(&self) -> Option<Cell> {
        let mut newest = [&self.near, &self.far].into_iter().filter_map(|side| side.queue.last_joined());
        newest.find(|&cell| self.near.tree.has(cell) && self.far.tree.has(cell))
    }
}

/// The layer to which a side's latest step belonged.
pub(crate) fn latest_layer(side: &Bfs) -> Option<u32> {
    let layer = side.queue.last_removed().map_or(0, |current| side.tree.distance(current) + 1);
    (side.queue.joined() > 0).then_some(layer)
}

impl Accelerator for Bidirectional {
    fn advance_bulk(&mut self, limit: u64) -> u64 {
        match (self.near.next_layer(), self.far.next_layer()) {
            (Some(near), Some(far)) if near + far < self.least_moves => {
                let (side, layer) = if near <= far { (&mut self.near, near) } else { (&mut self.far, far) };
                side.advance_within(limit, layer)
            }
            _ => 0,
        }
    }
}
