//! A*: always expand the waiting square with the least f = g + h, where g is the moves made so far
//! and h a number of moves that must at least remain. Ties go to the smaller h, then to reading order.

use super::{PathProblem, distance::LowerBound};
use crate::search::{Accelerator, Algorithm};
use crate::{Square, Stats, Step, StepKind, board::Cell, error::Result, memory, search::Tree};
use std::{cmp::Reverse, collections::BinaryHeap};

const CELL_BITS: u32 = 25;
const ESTIMATE_BITS: u32 = 14;

/// Going back leaves `heap` and `popped` as they were at the furthest point reached. Until the search is
/// there again it reads its next square from `popped`, which is many times as fast as the heap.
pub(crate) struct AStar {
    pub tree: Tree,
    /// Keys of waiting squares. A key that has gone out of date is skipped when it comes to the top.
    pub heap: BinaryHeap<Reverse<u64>>,
    /// The squares that have left the heap, in order. The first `expanded` are closed.
    pub popped: Vec<u32>,
    pub expanded: usize,
    /// For each square, a bit for each move that reached it and was then improved on. Undoing needs these.
    replaced_moves: Vec<u8>,
    pub discovered: u32,
    improved: u32,
    /// How many discoveries and improvements have put their key in the heap.
    pushed: u32,
    pub start: Cell,
    pub target: Square,
    pub bound: LowerBound,
}

impl Algorithm for AStar {
    // Inlined into `advance_bulk`, the reports that nobody reads are never made.
    #[inline(always)]
    fn step(&mut self) -> Step {
        if self.discovered == 0 {
            self.discovered = 1;
            self.tree.add_root(self.start);
            self.enqueue(self.start);
            return self.report(StepKind::Discover, self.start);
        }
        if let Some(current) = self.current() {
            if current == self.tree.board.cell(self.target) {
                return self.report(StepKind::Found, current);
            }
            if let Some(move_index) = self.tree.first_shortcut(current) {
                let next = self.tree.neighbour(current, move_index);
                let kind = if self.tree.is_unseen(next) {
                    self.discovered += 1;
                    StepKind::Discover
                } else {
                    self.replaced_moves[next] |= 1 << self.tree.arrived_by(next);
                    self.improved += 1;
                    StepKind::Improve
                };
                self.tree.add_child(current, move_index);
                self.enqueue(next);
                return self.report(kind, next);
            }
        }
        while self.expanded == self.popped.len() {
            let Some(Reverse(key)) = self.heap.pop() else { return Step::new(StepKind::Exhausted) };
            if self.tree.is_open(cell_of(key)) {
                self.popped.push(cell_of(key) as u32);
            }
        }
        let best = self.popped[self.expanded] as Cell;
        self.expanded += 1;
        self.tree.set_closed(best, true);
        self.report(StepKind::Expand, best)
    }

    fn undo(&mut self) {
        let Some(current) = self.current() else { return self.restart() };
        let Some(child) = self.tree.last_child(current) else {
            self.expanded -= 1;
            return self.tree.set_closed(current, false);
        };
        // Each way to the square was shorter than the last, so the shortest of those replaced is the latest.
        let replaced = (0..8).filter(|move_index| self.replaced_moves[child] >> move_index & 1 == 1);
        if let Some(move_index) =
            replaced.min_by_key(|&move_index| self.tree.distance(self.tree.origin(child, move_index)))
        {
            self.replaced_moves[child] ^= 1 << move_index;
            self.tree.add_child(self.tree.origin(child, move_index), move_index);
            self.improved -= 1;
        } else {
            self.tree.remove(child);
            self.discovered -= 1;
        }
    }

    fn restart(&mut self) {
        self.tree.clear();
        self.replaced_moves.fill(0);
        (self.expanded, self.discovered, self.improved) = (0, 0, 0);
    }

    fn stats(&self) -> Stats {
        Stats { discovered: self.discovered.into(), expanded: self.expanded as u64, ..Stats::default() }
    }

    fn path(&self, found: bool) -> Result<Vec<Square>> {
        if found { self.tree.path_to(self.tree.board.cell(self.target)) } else { Ok(Vec::new()) }
    }

    fn number(&self, cell: Cell) -> Option<u32> {
        self.tree.number(cell)
    }
}

impl AStar {
    pub fn new(problem: &PathProblem) -> Result<Self> {
        let board = &problem.board;
        Ok(Self {
            target: problem.required_target()?,
            bound: LowerBound::new(&problem.moves),
            tree: Tree::new(board, problem.moves)?,
            heap: memory::reserved(board.free_squares())?.into(),
            popped: memory::reserved(board.free_squares())?,
            expanded: 0,
            replaced_moves: memory::filled(0, board.cell_count())?,
            discovered: 0,
            improved: 0,
            pushed: 0,
            start: board.cell(problem.start),
        })
    }

    #[inline]
    pub fn h(&self, cell: Cell) -> u32 {
        self.bound.between(self.tree.board.square(cell), self.target)
    }

    /// `(f, h, cell)` in one number.
    #[inline]
    pub fn key(&self, cell: Cell) -> u64 {
        let h = u64::from(self.h(cell));
        ((u64::from(self.tree.distance(cell)) + h) << ESTIMATE_BITS | h) << CELL_BITS | cell as u64
    }

    /// The square whose moves are being tried.
    pub fn current(&self) -> Option<Cell> {
        self.expanded.checked_sub(1).map(|index| self.popped[index] as Cell)
    }

    /// Puts the square in the heap, unless this step has been taken before.
    #[inline]
    fn enqueue(&mut self, cell: Cell) {
        if self.pushed >= self.discovered + self.improved {
            return;
        }
        if self.heap.len() == self.heap.capacity() {
            self.drop_outdated_keys();
        }
        self.pushed += 1;
        self.heap.push(Reverse(self.key(cell)));
    }

    /// Leaves one key for each waiting square, so that the heap never has to grow.
    #[cold]
    fn drop_outdated_keys(&mut self) {
        let mut heap = std::mem::take(&mut self.heap);
        heap.retain(|&Reverse(key)| self.tree.is_open(cell_of(key)) && key == self.key(cell_of(key)));
        self.heap = heap;
    }

    #[inline]
    fn report(&self, kind: StepKind, cell: Cell) -> Step {
        Step { estimate: Some(self.h(cell)), ..self.tree.report(kind, cell) }
    }
}

pub(crate) fn cell_of(key: u64) -> Cell {
    (key % (1 << CELL_BITS)) as Cell
}

impl Accelerator for AStar {}
