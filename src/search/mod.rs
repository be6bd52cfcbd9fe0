//! A running search: any algorithm, stepped forwards or backwards.

mod algorithm;
mod count;
mod registry;
mod samples;
pub(crate) mod step;
pub(crate) mod tree;

pub(crate) use algorithm::{Accelerator, Algorithm, Checkpoint, Machine};
pub use count::PathCount;
pub(crate) use count::ShortestPaths;
pub use registry::Ability;
pub(crate) use registry::registry;
pub(crate) use tree::Tree;

use crate::{Board, Square, Stats, Status, Step, error::Result, memory};
use samples::Samples;

const MOST_CHECKPOINTS: usize = 2048;
const MOST_CHECKPOINT_BYTES: usize = 32 << 20;
/// Roughly how many forward steps one undo costs.
const UNDO_COST: u64 = 8;

/// A search in progress: an iterator of [`Step`]s that can also jump to any position, either way.
///
/// It records no trace. To go back it undoes steps, or replays them from the start or from one of a
/// bounded number of checkpoints, whichever is nearest.
///
/// ```
/// use knightwalk::{Board, Square, Status, TourOptions, tour_search};
/// let mut search = tour_search(&Board::new(5, 5)?, Square::new(1, 5), &TourOptions::default())?;
/// search.advance(u64::MAX);
/// assert_eq!((search.status(), search.stats().placed), (Status::Found, 8840));
/// search.seek(3);
/// assert_eq!(search.path()?.len(), 3);
/// # Ok::<(), knightwalk::Error>(())
/// ```
pub struct Search {
    pub(crate) machine: Box<dyn Machine>,
    pub(crate) board: Board,
    position: u64,
    /// The step that led to `position`.
    pub(crate) latest: Option<Step>,
    checkpoints: Samples<Checkpoint>,
}

impl Search {
    pub(crate) fn new(machine: Box<dyn Machine>, board: &Board) -> Self {
        // Making a checkpoint reads the whole stack, so larger boards take them less often.
        let checkpoints = Samples::new((board.area() as u64).max(1 << 17), MOST_CHECKPOINTS);
        Self { machine, board: board.clone(), position: 0, latest: None, checkpoints }
    }

    /// The number of steps taken so far.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// Whether the search has ended, and how.
    pub fn status(&self) -> Status {
        self.latest.map_or(Status::Running, |step| step.kind.status())
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.machine.stats()
    }

    /// The answer, or the partial tour; start first. It fails only when memory runs out.
    pub fn path(&self) -> Result<Vec<Square>> {
        self.machine.path(self.status() == Status::Found)
    }

    /// A number a square, top row first: the distance from the start, or the move number from 1; -1
    /// for none. It fails only when memory runs out.
    pub fn grid(&self) -> Result<Vec<i32>> {
        let width = self.board.width() as usize;
        let mut grid = memory::filled(-1, self.board.area())?;
        for (cells, numbers) in self.board.rows().zip(grid.chunks_mut(width)) {
            self.machine.number_row(cells.start, numbers);
        }
        // Some algorithms know more of their answer than they draw, so the answer numbers its own squares.
        let first = i32::from(self.stats().placed > 0);
        for (index, &square) in self.path()?.iter().enumerate() {
            grid[self.board.reading_index(square)] = first + index as i32;
        }
        Ok(grid)
    }

    /// Takes up to `steps` steps, far faster than one by one, and returns how many it took.
    pub fn advance(&mut self, steps: u64) -> u64 {
        let start = self.position;
        let goal = start.saturating_add(steps);
        while self.position < goal && self.status() == Status::Running {
            // Each batch ends with a single step, so that `latest` is known wherever it stops.
            let stop = goal.min(self.checkpoints.due());
            self.position += self.machine.advance_bulk(stop - self.position - 1);
            self.next();
        }
        self.position - start
    }

    /// Moves backwards or forwards to `position`, or to the end if that comes first.
    pub fn seek(&mut self, position: u64) {
        while !self.approach(position, u64::MAX) {}
    }

    /// Moves toward `goal` for about `effort` steps' work, so that a caller can watch the clock.
    /// Returns whether it has arrived.
    pub(crate) fn approach(&mut self, goal: u64, effort: u64) -> bool {
        let arrived = |search: &Self| {
            search.position == goal || (search.position < goal && search.status() != Status::Running)
        };
        if arrived(self) {
            return true;
        }
        let checkpoint = goal.checked_sub(1).and_then(|before| self.checkpoints.before(before));
        let landing = checkpoint.map_or(0, |(position, _)| position);
        let to_landing = if checkpoint.is_some() { 0 } else { self.machine.restart_cost() * UNDO_COST };
        let replay_cost = (goal - landing).saturating_add(to_landing + self.board.area() as u64 / 16);
        let backwards = goal < self.position;
        // Undoing can be done a little at a time, though only as far as the first step.
        let undoable = self.position.saturating_sub(goal.max(1));
        if undoable > 0 && undoable < replay_cost / UNDO_COST {
            self.rewind(undoable.min((effort / UNDO_COST).max(1)));
            return arrived(self);
        }
        if backwards || landing > self.position {
            match checkpoint {
                Some((_, checkpoint)) => self.machine.restore(checkpoint),
                None => self.machine.restart(),
            }
            (self.position, self.latest) = (landing, None);
        }
        self.advance((goal - self.position).min(effort.max(1)));
        arrived(self)
    }

    /// Undoes one step more than asked and takes it again, to learn what it was.
    fn rewind(&mut self, steps: u64) {
        let ended = self.status() != Status::Running;
        if ended {
            self.machine.reopen();
        }
        for _ in u64::from(ended)..=steps {
            self.machine.undo();
        }
        (self.position, self.latest) = (self.position - steps - 1, None);
        self.next();
    }

    fn take_checkpoint(&mut self) {
        // A checkpoint stands for a search that can go on, so the ending step gets none.
        if self.position == self.checkpoints.due() && self.status() == Status::Running {
            self.checkpoints.record(self.machine.checkpoint());
            if self.checkpoints.items.iter().map(|mark| 4 * mark.retried.len()).sum::<usize>()
                > MOST_CHECKPOINT_BYTES
            {
                self.checkpoints.thin();
            }
        }
    }
}

impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.status() != Status::Running {
            return None;
        }
        self.latest = Some(self.machine.step());
        self.position += 1;
        self.take_checkpoint();
        self.latest
    }
}

impl std::fmt::Debug for Search {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Search").field("position", &self.position).field("status", &self.status()).finish()
    }
}
