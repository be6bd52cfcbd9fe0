//! Breadth-first search.
//!
//! ```text
//! queue ← [start]; dist[start] ← 0
//! while queue is not empty:
//!     s ← front of queue, removed
//!     if s = target: return dist[s]
//!     for each move from s to an unseen t:
//!         dist[t] ← dist[s] + 1; add t to queue
//! return unreachable
//! ```
//!
//! Squares leave the queue in the order they joined it, so all the squares one move away come before
//! any that are two away, and the first way found to a square is a shortest one.
//!
//! So that it can be watched, the loop is turned inside out: each call of `step` carries on from where
//! the last one stopped, as far as the next square to join or leave the queue.

use super::{PathProblem, queue::Queue};
use crate::{Square, Stats, Step, StepKind, board::Cell, error::Result, search::Algorithm, search::Tree};

pub(crate) struct Bfs {
    pub queue: Queue,
    /// `dist`, and the move by which each square was reached.
    pub tree: Tree,
    pub start: Cell,
    pub target: Option<Cell>,
}

impl Algorithm for Bfs {
    fn step(&mut self) -> Step {
        // queue ← [start]; dist[start] ← 0
        if self.queue.joined() == 0 {
            self.tree.add_root(self.start);
            self.queue.push_back(self.start);
            return self.tree.report(StepKind::Discover, self.start);
        }
        if let Some(current) = self.queue.last_removed() {
            // if s = target: return dist[s]
            if Some(current) == self.target {
                return self.tree.report(StepKind::Found, current);
            }
            // for each move from s to an unseen t: dist[t] ← dist[s] + 1; add t to queue
            if let Some(move_index) = self.tree.first_unseen(current) {
                // Marking a square as it joins, not as it leaves, keeps it from joining twice.
                let next = self.tree.add_child(current, move_index);
                self.queue.push_back(next);
                return self.tree.report(StepKind::Discover, next);
            }
        }
        // while queue is not empty: s ← front of queue, removed
        if let Some(front) = self.queue.pop_front() {
            self.tree.set_closed(front, true);
            return self.tree.report(StepKind::Expand, front);
        }
        // return unreachable; with no target, covering the board was the aim
        Step::new(if self.target.is_some() { StepKind::Exhausted } else { StepKind::Found })
    }

    /// If the current square has found nothing yet, the latest step removed it. Otherwise a square joined.
    fn undo(&mut self) {
        let Some(newest) = self.queue.last_joined() else { return };
        match self.queue.last_removed() {
            Some(current) if self.tree.parent(newest) != Some(current) => {
                self.tree.set_closed(current, false);
                self.queue.undo_pop();
            }
            _ => {
                self.tree.remove(newest);
                self.queue.undo_push();
            }
        }
    }

    fn restart(&mut self) {
        self.tree.clear();
        self.queue.clear();
    }

    fn stats(&self) -> Stats {
        let (discovered, expanded) = (self.queue.joined() as u64, self.queue.removed() as u64);
        Stats { discovered, expanded, ..Stats::default() }
    }

    fn path(&self, found: bool) -> Result<Vec<Square>> {
        self.target.filter(|_| found).map_or(Ok(Vec::new()), |target| self.tree.path_to(target))
    }

    fn number(&self, cell: Cell) -> Option<u32> {
        self.tree.number(cell)
    }

    fn shortest_tree(&self) -> Option<&Tree> {
        Some(&self.tree)
    }
}

impl Bfs {
    pub fn new(problem: &PathProblem) -> Result<Self> {
        let board = &problem.board;
        Ok(Self {
            queue: Queue::with_room(board.free_squares())?,
            tree: Tree::new(board, problem.moves)?,
            start: board.cell(problem.start),
            target: problem.target.map(|target| board.cell(target)),
        })
    }

    /// The layer of the next step. Layer 0 discovers the start, and layer `d` the squares `d` moves away.
    pub fn next_layer(&self) -> Option<u32> {
        if self.queue.joined() == 0 {
            return Some(0);
        }
        let unfinished = self.queue.last_removed().filter(|&cell| self.tree.first_unseen(cell).is_some());
        unfinished.or_else(|| self.queue.waiting().next()).map(|cell| self.tree.distance(cell) + 1)
    }
}
