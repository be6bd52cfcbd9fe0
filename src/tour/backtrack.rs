//! Backtracking.
//!
//! ```text
//! visit(s, n):
//!     board[s] ← n
//!     if every square is numbered: a tour
//!     for each empty t from s, in move order:
//!         visit(t, n + 1)
//!     board[s] ← empty
//! if visit(start, 1) finds none: no solution
//! ```
//!
//! So that it can be watched, the calls in progress are kept on a [`CallStack`] of our own, and each call of
//! `step` goes as far as the next square to be numbered or emptied. A [`Guide`] may try the moves in a better
//! order, or cut a branch short.

use super::{TourProblem, guide::Guide, stack::CallStack};
use crate::{Cause, Square, Stats, Step, StepKind, board::Cell, error::Result, memory, search::Algorithm};

pub(crate) struct Backtracking {
    /// The numbered board, and for each call in progress the moves that are left to try.
    pub stack: CallStack,
    pub guide: Box<dyn Guide>,
    /// Why the guide has cut the branch at the newest square, if it has.
    pub cut: Option<Cause>,
    /// Whether a step has reported the tour or the cut at the newest square.
    pub reported: bool,
    pub stats: Stats,
    /// Whether to go on after a tour, and count them all.
    all: bool,
    /// The choices that lead to the first tour, which a count shows when it ends.
    first_tour: Vec<u8>,
}

impl Algorithm for Backtracking {
    fn step(&mut self) -> Step {
        // visit(start, 1)
        if self.stats.placed == 0 {
            self.place(self.stack.start);
            return self.stack.report(StepKind::Place);
        }
        // if every square is numbered: a tour
        if self.stack.is_tour() && !self.reported {
            return self.report_tour();
        }
        // Only a guide that prunes gives up early.
        if self.cut.is_some() && !self.reported {
            return self.report_cut();
        }
        // for each empty t from s: visit(t, n + 1)
        if let Some(next) = self.stack.next_choice() {
            self.place(next);
            return self.stack.report(StepKind::Place);
        }
        // board[s] ← empty
        if self.stack.depth() > 0 {
            let step = Step { cause: Some(self.backtrack_cause()), ..self.stack.report(StepKind::Backtrack) };
            self.take_back();
            return step;
        }
        // if visit(start, 1) finds none: no solution
        self.conclude()
    }

    fn undo(&mut self) {
        let last_left =
            if self.stack.depth() == 0 { Some(self.stack.start) } else { self.stack.latest_choice() };
        if self.reported && self.stack.is_tour() {
            self.stats.tours -= 1;
            self.reported = false;
        } else if self.reported && self.cut.is_some() {
            self.stats.cuts -= 1;
            self.reported = false;
        } else if let Some(cell) = last_left {
            // The latest step left this square, so go back in with all its moves tried.
            self.enter(cell);
            self.stack.mark_all_tried();
            self.reported = true;
            self.stats.backtracks -= 1;
        } else {
            // Nothing has been tried from the newest square, so the latest step placed it.
            self.leave();
            self.stack.undo_choice();
            self.stats.placed -= 1;
        }
    }

    fn reopen(&mut self) {
        if self.all {
            self.go_to_branch(&[]);
        } else if self.stats.tours > 0 {
            self.undo();
        }
    }

    fn restart(&mut self) {
        self.go_to_branch(&[]);
        self.stats = Stats::default();
    }

    fn stats(&self) -> Stats {
        self.stats
    }

    fn path(&self, _found: bool) -> Result<Vec<Square>> {
        self.stack.squares()
    }

    fn number(&self, cell: Cell) -> Option<u32> {
        self.stack.number(cell)
    }

    fn depth(&self) -> u32 {
        self.stack.depth() as u32
    }
}

impl Backtracking {
    pub fn new<G: Guide>(problem: &TourProblem) -> Result<Self> {
        Ok(Self {
            stack: CallStack::new(problem)?,
            guide: Box::new(G::new(problem)?),
            cut: None,
            reported: false,
            stats: Stats::default(),
            all: problem.all,
            first_tour: memory::reserved(if problem.all { problem.board.free_squares() } else { 0 })?,
        })
    }

    #[inline]
    pub fn place(&mut self, cell: Cell) {
        self.enter(cell);
        self.stats.placed += 1;
    }

    #[inline]
    pub fn take_back(&mut self) {
        self.leave();
        self.stats.backtracks += 1;
    }

    /// board[s] ← n, and lists the moves to try from s.
    #[inline]
    pub fn enter(&mut self, cell: Cell) {
        self.stack.push(cell);
        self.guide.moved(&self.stack, cell, true);
        (self.cut, self.reported) = (None, false);
        match self.guide.choose(&self.stack) {
            Ok(choices) => self.stack.set_choices(choices),
            Err(cause) => self.cut = Some(cause),
        }
    }

    /// board[s] ← empty
    #[inline]
    pub fn leave(&mut self) {
        let cell = self.stack.pop();
        self.guide.moved(&self.stack, cell, false);
        self.cut = None;
    }

    fn report_tour(&mut self) -> Step {
        self.reported = true;
        self.stats.tours += 1;
        if self.all && self.first_tour.is_empty() {
            self.first_tour.extend((0..self.stack.depth()).map(|depth| self.stack.tried_at(depth)));
        }
        self.stack.report(if self.all { StepKind::Tour } else { StepKind::Found })
    }

    fn report_cut(&mut self) -> Step {
        self.reported = true;
        self.stats.cuts += 1;
        Step { cause: self.cut, ..self.stack.report(StepKind::Prune) }
    }

    fn backtrack_cause(&self) -> Cause {
        match self.cut {
            Some(cause) => cause,
            None if self.stack.is_tour() => Cause::Counted,
            None if self.stack.remaining() == 0 => Cause::NoWayHome,
            None if self.stack.tried() == 0 => Cause::Stuck,
            None => Cause::Tried,
        }
    }

    /// The whole tree has been walked. A count ends by showing its first tour.
    fn conclude(&mut self) -> Step {
        if self.stats.tours == 0 {
            return Step::new(StepKind::Exhausted);
        }
        let first_tour = std::mem::take(&mut self.first_tour);
        self.go_to_branch(&first_tour);
        self.first_tour = first_tour;
        Step::new(StepKind::Found)
    }
}
