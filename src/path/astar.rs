//! A*: always expand the waiting square with the least f = g + h, where g is the moves made so far
//! and h a number of moves that must at least remain. Ties go to the smaller h, then to reading order.

use super::open_list::{Key, OpenList};
use super::{PathProblem, distance::LowerBound};
use crate::search::{Accelerator, Algorithm};
use crate::{Square, Stats, Step, StepKind, board::Cell, error::Result, memory, search::Tree};

/// Going back leaves `open` and `popped` as they were at the furthest point reached. Until the search is
/// there again it reads its next square from `popped`.
pub(crate) struct AStar {
    pub tree: Tree,
    pub open: OpenList,
    /// The squares that have left `open`, in order. The first `expanded` are closed.
    pub popped: Vec<u32>,
    pub expanded: usize,
    /// For each square, a bit for each move that reached it and was then improved on. Undoing needs these.
    replaced_moves: Vec<u8>,
    pub discovered: u32,
    improved: u32,
    /// How many discoveries and improvements have been entered in `open`.
    pushed: u32,
    pub start: Cell,
    pub target: Square,
    pub bound: LowerBound,
}

impl Algorithm for AStar {
    fn step(&mut self) -> Step {
        if self.discovered == 0 {
            self.discovered = 1;
            self.tree.add_root(self.start);
            return self.report(StepKind::Discover, self.start);
        }
        if let Some(current) = self.current() {
            if current == self.tree.board.cell(self.target) {
                return self.report(StepKind::Found, current);
            }
            let shortcuts = self.tree.shortcuts(current);
            if shortcuts != 0 {
                let move_index = shortcuts.trailing_zeros() as usize;
                let kind = self.relax(current, self.tree.board.square(current), move_index);
                return self.report(kind, self.tree.neighbour(current, move_index));
            }
        }
        let Some(best) = self.best_waiting() else { return Step::new(StepKind::Exhausted) };
        self.close(best);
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
        let mut open = OpenList::with_room(board.free_squares())?;
        open.push_later(board.cell(problem.start));
        Ok(Self {
            target: problem.required_target()?,
            bound: LowerBound::new(&problem.moves),
            tree: Tree::new(board, problem.moves)?,
            open,
            popped: memory::reserved(board.free_squares())?,
            expanded: 0,
            replaced_moves: memory::filled(0, board.cell_count())?,
            discovered: 0,
            improved: 0,
            pushed: 1,
            start: board.cell(problem.start),
        })
    }

    pub fn h(&self, cell: Cell) -> u32 {
        self.bound.between(self.tree.board.square(cell), self.target)
    }

    /// The square whose moves are being tried.
    pub fn current(&self) -> Option<Cell> {
        self.expanded.checked_sub(1).map(|index| self.popped[index] as Cell)
    }

    /// The next square to expand.
    #[inline(always)]
    fn best_waiting(&mut self) -> Option<Cell> {
        if self.expanded == self.popped.len() {
            let best = self.open.pop().or_else(|| {
                self.open.refill(|cell| key_if_open(&self.tree, self.bound, self.target, cell));
                self.open.pop()
            })?;
            self.popped.push(best as u32);
        }
        Some(self.popped[self.expanded] as Cell)
    }

    #[inline]
    fn close(&mut self, cell: Cell) {
        self.expanded += 1;
        self.tree.set_closed(cell, true);
    }

    /// Takes a move that is the shortest way so far to where it lands. `from` is the square of `current`.
    #[inline(always)]
    fn relax(&mut self, current: Cell, from: Square, move_index: usize) -> StepKind {
        let next = self.tree.neighbour(current, move_index);
        let is_new = self.tree.is_unseen(next);
        if is_new {
            self.discovered += 1;
        } else {
            self.replaced_moves[next] |= 1 << self.tree.arrived_by(next);
            self.improved += 1;
        }
        self.tree.add_child(current, move_index);
        // A step that has been taken before is in `open` already.
        if self.pushed < self.discovered + self.improved {
            self.pushed += 1;
            let (dx, dy) = self.tree.moves.as_slice()[move_index];
            let to = Square::new(from.x.wrapping_add_signed(dx), from.y.wrapping_add_signed(dy));
            if self.bound.is_at_most(to, self.target, self.open.least_f - self.tree.distance(next)) {
                self.open.push_least(next);
            } else if is_new {
                self.open.push_later(next);
            }
        }
        if is_new { StepKind::Discover } else { StepKind::Improve }
    }

    fn report(&self, kind: StepKind, cell: Cell) -> Step {
        Step { estimate: Some(self.h(cell)), ..self.tree.report(kind, cell) }
    }
}

#[inline(always)]
pub(crate) fn key_if_open(tree: &Tree, bound: LowerBound, target: Square, cell: Cell) -> Option<Key> {
    let h = tree.is_open(cell).then(|| bound.between(tree.board.square(cell), target))?;
    Some(Key::new(tree.distance(cell) + h, h, cell))
}

impl Accelerator for AStar {
    /// Takes whole expansions, and makes no reports.
    fn advance_bulk(&mut self, limit: u64) -> u64 {
        let target = self.tree.board.cell(self.target);
        if self.current().is_none_or(|current| current == target || self.tree.shortcuts(current) != 0) {
            return 0;
        }
        let (mut taken, moves) = (0, self.tree.moves.as_slice().len());
        while taken + (moves as u64) < limit
            && let Some(current) = self.best_waiting().filter(|&best| best != target)
        {
            self.close(current);
            let (from, mut shortcuts) = (self.tree.board.square(current), self.tree.shortcuts(current));
            taken += 1 + u64::from(shortcuts.count_ones());
            while shortcuts != 0 {
                self.relax(current, from, shortcuts.trailing_zeros() as usize);
                shortcuts &= shortcuts - 1;
            }
        }
        taken
    }
}
