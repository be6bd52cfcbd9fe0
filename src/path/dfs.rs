//! Depth-first search: follow the first unvisited move as far as it goes, then turn back. It finds a
//! path if there is one, but not, as a rule, a shortest one.

use super::PathProblem;
use crate::search::{Accelerator, Algorithm};
use crate::{Square, Stats, Step, StepKind, board::Cell, error::Result, search::Tree};

/// The stack is the chain of parents from `top` to the start. A square is closed once it is popped.
pub(crate) struct Dfs {
    pub tree: Tree,
    pub top: Option<Cell>,
    pub start: Cell,
    target: Cell,
    stats: Stats,
}

impl Algorithm for Dfs {
    // Inlined into `advance_bulk`, the reports that nobody reads are never made.
    #[inline(always)]
    fn step(&mut self) -> Step {
        let next = match self.top {
            None if self.tree.has(self.start) => return Step::new(StepKind::Exhausted),
            None => self.tree.add_root(self.start),
            Some(top) if top == self.target => return self.tree.report(StepKind::Found, top),
            Some(top) if self.stats.expanded < self.stats.discovered => {
                self.stats.expanded += 1;
                return self.tree.report(StepKind::Expand, top);
            }
            Some(top) => {
                let Some(move_index) = self.tree.first_unseen(top) else {
                    self.tree.set_closed(top, true);
                    self.top = self.tree.parent(top);
                    return self.tree.report(StepKind::Backtrack, top);
                };
                self.tree.add_child(top, move_index)
            }
        };
        self.top = Some(next);
        self.stats.discovered += 1;
        self.tree.report(StepKind::Discover, next)
    }

    fn undo(&mut self) {
        let popped = self.top.map_or(Some(self.start), |top| self.tree.last_child(top));
        if let Some(popped) = popped {
            self.tree.set_closed(popped, false);
            self.top = Some(popped);
        } else if self.stats.expanded == self.stats.discovered {
            self.stats.expanded -= 1;
        } else if let Some(top) = self.top {
            self.top = self.tree.parent(top);
            self.tree.remove(top);
            self.stats.discovered -= 1;
        }
    }

    fn restart(&mut self) {
        self.tree.clear();
        (self.top, self.stats) = (None, Stats::default());
    }

    fn stats(&self) -> Stats {
        self.stats
    }

    fn path(&self, _found: bool) -> Result<Vec<Square>> {
        self.top.map_or(Ok(Vec::new()), |top| self.tree.path_to(top))
    }

    fn number(&self, cell: Cell) -> Option<u32> {
        self.tree.number(cell)
    }

    fn depth(&self) -> u32 {
        self.top.map_or(0, |top| self.tree.distance(top) + 1)
    }
}

impl Dfs {
    pub fn new(problem: &PathProblem) -> Result<Self> {
        let board = &problem.board;
        let (start, target) = (board.cell(problem.start), board.cell(problem.required_target()?));
        Ok(Self { tree: Tree::new(board, problem.moves)?, top: None, start, target, stats: Stats::default() })
    }
}

impl Accelerator for Dfs {}
