//! The memoised recurrence on offsets: f(a, b) = 1 + min(f(|a−2|, |b−1|), f(|a−1|, |b−2|)).
//!
//! It knows nothing of edges or blocked squares, so it takes only empty boards with both sides at
//! least 5, where a corner is the one thing that the edges change.

use super::PathProblem;
use super::distance::{formula_holds, is_corner_case, knight_distance, offset};
use crate::error::{Error, ErrorKind, Result};
use crate::search::{Accelerator, Algorithm};
use crate::{Square, Stats, Step, StepKind, board::Cell, memory};

/// `(a, b)` with `a >= b`, since f is symmetric.
type Offset = (u32, u32);

pub(crate) const UNKNOWN: u16 = u16::MAX;
pub(crate) const IN_PROGRESS: u16 = u16::MAX - 1;
const BASE_CASES: [(Offset, u16); 5] = [((0, 0), 0), ((1, 0), 3), ((1, 1), 2), ((2, 0), 2), ((2, 1), 1)];

fn smaller_problems((a, b): Offset) -> [Offset; 2] {
    [(a.abs_diff(2), b.abs_diff(1)), (a.abs_diff(1), b.abs_diff(2))].map(|(a, b)| (a.max(b), a.min(b)))
}

pub(crate) struct Dp {
    pub problem: PathProblem,
    pub target: Square,
    /// f(a, b) at `a * columns + b`.
    pub memo: Vec<u16>,
    pub columns: u32,
    /// For each entry, a bit for each of its smaller problems that it was the first to ask for. That is
    /// all it takes to go backwards. Every run sets the same bits, so they are never cleared.
    first_to_ask: Vec<u8>,
    /// The calls in progress, each with how many of its two smaller problems it has asked for.
    calls: Vec<(Offset, usize)>,
    /// The offset of the latest step, which the table panel follows.
    pub focus: Option<Offset>,
    path: Vec<Square>,
    stats: Stats,
}

impl Algorithm for Dp {
    // Inlined into `advance_bulk`, the reports that nobody reads are never made.
    #[inline(always)]
    fn step(&mut self) -> Step {
        if self.focus.is_none() {
            if is_corner_case(&self.problem.board, self.problem.start, self.target) {
                return Step { value: Some(4), ..self.report(StepKind::Corner, (1, 1)) };
            }
            return self.call(offset(self.problem.start, self.target));
        }
        let Some((at, asked)) = self.calls.pop() else { return self.trace() };
        let smaller = smaller_problems(at);
        if let Some(&next) = smaller.get(asked) {
            self.calls.push((at, asked + 1));
            let index = self.index(at);
            self.first_to_ask[index] |= u8::from(self.f(next) == UNKNOWN) << asked;
            return self.call(next);
        }
        self.store(at, 1 + self.f(smaller[0]).min(self.f(smaller[1])));
        self.stats.discovered += 1;
        self.report(StepKind::Discover, at)
    }

    fn undo(&mut self) {
        if self.path.pop().is_some() {
            return;
        }
        match self.calls.last().copied() {
            Some((at, 0)) => {
                self.calls.pop();
                self.store(at, UNKNOWN);
                self.stats.expanded -= 1;
                self.undo_call();
            }
            Some((at, asked)) if self.first_to_ask[self.index(at)] >> (asked - 1) & 1 == 1 => {
                self.undo_return(smaller_problems(at)[asked - 1]);
            }
            Some(_) => {
                self.stats.hits -= 1;
                self.undo_call();
            }
            None if self.stats.discovered > 0 => self.undo_return(offset(self.problem.start, self.target)),
            // The only step was a corner or a base case.
            None => (self.focus, self.stats) = (None, Stats::default()),
        }
    }

    fn restart(&mut self) {
        self.memo.fill(UNKNOWN);
        for (at, value) in BASE_CASES {
            self.store(at, value);
        }
        self.calls.clear();
        self.path.clear();
        (self.focus, self.stats) = (None, Stats::default());
    }

    fn stats(&self) -> Stats {
        self.stats
    }

    fn path(&self, _found: bool) -> Result<Vec<Square>> {
        memory::collected(self.path.iter().copied())
    }

    fn number(&self, cell: Cell) -> Option<u32> {
        Some(self.f_at(self.problem.board.square(cell))).filter(|&value| value < IN_PROGRESS).map(u32::from)
    }
}

impl Dp {
    pub fn new(problem: &PathProblem) -> Result<Self> {
        if !problem.moves.is_knight() {
            let message = "These moves do not suit dp: the recurrence is the knight's alone, so use bfs.";
            return Err(Error::new(ErrorKind::Unsupported, "algorithm", message.into()));
        }
        if !formula_holds(&problem.board) {
            let advice = if problem.board.has_blocked() {
                "the recurrence knows nothing of blocked squares, so use bfs"
            } else {
                "the recurrence is wrong on a board with a side under 5, so use bfs"
            };
            return Err(Error::unsuited("dp", advice));
        }
        let target = problem.required_target()?;
        let (a, b) = offset(problem.start, target);
        // A call with b = 0 asks for b = 2, so the table is never smaller than 3 by 3.
        let (rows, columns) = (a.max(2) + 1, b.max(2) + 1);
        let mut dp = Self {
            problem: problem.clone(),
            target,
            memo: memory::filled(UNKNOWN, (rows * columns) as usize)?,
            columns,
            first_to_ask: memory::filled(0, (rows * columns) as usize)?,
            calls: memory::reserved(rows as usize)?,
            focus: None,
            path: memory::reserved(rows as usize + 4)?,
            stats: Stats::default(),
        };
        dp.restart();
        Ok(dp)
    }

    pub fn f(&self, at: Offset) -> u16 {
        *self.memo.get(self.index(at)).filter(|_| at.1 < self.columns).unwrap_or(&UNKNOWN)
    }

    fn index(&self, (a, b): Offset) -> usize {
        (a * self.columns + b) as usize
    }

    fn store(&mut self, at: Offset, value: u16) {
        let index = self.index(at);
        self.memo[index] = value;
    }

    /// Takes back the step that stored f(`at`).
    fn undo_return(&mut self, at: Offset) {
        self.store(at, IN_PROGRESS);
        self.calls.push((at, 2));
        self.stats.discovered -= 1;
    }

    /// Takes back the latest call that the innermost call made.
    fn undo_call(&mut self) {
        match self.calls.last_mut() {
            Some((_, asked)) => *asked -= 1,
            None => self.focus = None,
        }
    }

    /// f at the square's offset from the start. One entry of the table stands for up to eight squares.
    pub fn f_at(&self, square: Square) -> u16 {
        let PathProblem { board, start, .. } = &self.problem;
        match self.f(offset(*start, square)) {
            _ if self.focus.is_none() => UNKNOWN,
            2 if is_corner_case(board, *start, square) => 4,
            value => value,
        }
    }

    #[inline(always)]
    fn call(&mut self, at: Offset) -> Step {
        if self.f(at) != UNKNOWN {
            self.stats.hits += 1;
            return self.report(StepKind::Hit, at);
        }
        self.store(at, IN_PROGRESS);
        self.calls.push((at, 0));
        self.stats.expanded += 1;
        self.report(StepKind::Expand, at)
    }

    /// Adds the first square, in move order, that is one move nearer the target. The table holds only
    /// the offsets that the recurrence asked for, whose routes may leave the board; f in closed form
    /// covers the rest.
    fn trace(&mut self) -> Step {
        let PathProblem { board, start, moves, .. } = &self.problem;
        let remaining = |square| knight_distance(board, square, self.target);
        let from = self.path.last().copied();
        let next = from.map_or(Some(*start), |from| {
            let mut landings = moves.as_slice().iter().filter_map(|&step| board.shifted(from, step));
            landings.find(|&square| remaining(square) < remaining(from))
        });
        let Some(next) = next else {
            return Step::at(StepKind::Found, self.target, None, self.path.len() as u32 - 1);
        };
        self.path.push(next);
        Step::at(StepKind::Trace, next, from, self.path.len() as u32 - 1)
    }

    /// A step at the square that lies at this offset from the start, on the target's side.
    #[inline(always)]
    fn report(&mut self, kind: StepKind, (a, b): Offset) -> Step {
        self.focus = Some((a, b));
        let (start, target) = (self.problem.start, self.target);
        let (dx, dy) = if start.x.abs_diff(target.x) >= start.y.abs_diff(target.y) { (a, b) } else { (b, a) };
        let toward =
            |length: u32, from: u32, to: u32| if to < from { -(length as i32) } else { length as i32 };
        let shift = (toward(dx, start.x, target.x), toward(dy, start.y, target.y));
        let value = Some(self.f((a, b))).filter(|&value| value < IN_PROGRESS).map(u32::from);
        Step {
            square: self.problem.board.shifted(start, shift),
            value,
            offset: Some((a, b)),
            ..Step::new(kind)
        }
    }
}

impl Accelerator for Dp {}
