//! Backtracking, in many of the ways that it is written.

use super::{Bug, Cell, Line, MOVES, Problem, is_move, move_table, plus};
use fastrand::Rng;
use std::collections::HashSet;

#[derive(Clone, Debug)]
pub struct Program {
    pub bug: Option<Bug>,
    moves: Vec<Cell>,
    shuffles: bool,
    ranks: bool,
    /// Tries only its first choice; may or may not undo its moves when that fails.
    pub is_greedy: bool,
    unwinds: bool,
    /// 0 prunes nothing; 1 dead ends; 2 stranded squares; 3 a board in pieces, and colours, too.
    pub pruning: u8,
    prunes_after_placing: bool,
    pub is_closed: bool,
    counts_all: bool,
    skips_mirrored_first_moves: bool,
}

impl Program {
    pub fn right(rng: &mut Rng) -> Self {
        Self {
            is_greedy: rng.u8(..6) == 0,
            pruning: rng.u8(..4),
            is_closed: rng.u8(..4) == 0,
            skips_mirrored_first_moves: rng.bool(),
            ..Self::plain(rng, None)
        }
    }

    /// A program that prunes nothing.
    pub fn plain(rng: &mut Rng, bug: Option<Bug>) -> Self {
        Self {
            bug,
            moves: move_table(rng, bug),
            shuffles: rng.u8(..4) == 0,
            ranks: rng.u8(..3) == 0,
            is_greedy: false,
            unwinds: rng.bool(),
            pruning: 0,
            prunes_after_placing: rng.bool(),
            is_closed: false,
            counts_all: rng.u8(..3) == 0,
            skips_mirrored_first_moves: false,
        }
    }

    /// The textbook's order, less one move.
    pub fn textbook(lacking: Cell) -> Self {
        let moves = MOVES.into_iter().filter(|&step| step != lacking).collect();
        Self {
            moves,
            shuffles: false,
            ranks: false,
            counts_all: false,
            ..Self::plain(&mut Rng::with_seed(0), None)
        }
    }

    /// At most `cap` lines, and whether the program ended without a tour before that.
    pub fn run(&self, problem: &Problem, rng: &mut Rng, cap: usize) -> (Vec<Line>, bool) {
        let mut run =
            Run { program: self, problem, rng, cap, marks: HashSet::new(), lines: Vec::new(), tours: 0 };
        run.visit(problem.start, 0, false);
        let has_failed = run.tours == 0 && run.lines.len() < cap;
        run.lines.truncate(cap);
        (run.lines, has_failed)
    }
}

struct Run<'a> {
    program: &'a Program,
    problem: &'a Problem,
    rng: &'a mut Rng,
    cap: usize,
    marks: HashSet<Cell>,
    lines: Vec<Line>,
    tours: usize,
}

impl Run<'_> {
    fn onward(&self, cell: Cell) -> Vec<Cell> {
        let is_open = |next: &Cell| {
            let slot = self.problem.slot(*next, self.program.bug);
            slot.is_some_and(|slot| {
                self.program.bug == Some(Bug::NoVisitedTest) || !self.marks.contains(&slot)
            })
        };
        self.program.moves.iter().map(|&step| plus(cell, step)).filter(is_open).collect()
    }

    /// Whether the tour surely cannot be finished from `cell`, which is marked.
    fn is_hopeless(&self, cell: Cell) -> bool {
        let Problem { rows, columns, start, .. } = *self.problem;
        let pruning = self.program.pruning;
        if pruning == 0 || self.marks.len() == self.problem.free_count() {
            return false;
        } else if self.onward(cell).is_empty() || self.program.is_closed && self.onward(start).is_empty() {
            return true;
        } else if pruning == 1 {
            return false;
        }
        let all = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        let left: Vec<Cell> =
            all.filter(|&at| self.problem.is_free(at) && !self.marks.contains(&at)).collect();
        let ways = |at: Cell| self.onward(at).len() + usize::from(is_move(cell, at));
        let ends: Vec<Cell> = left.iter().copied().filter(|&at| ways(at) < 2).collect();
        if ends.len() > 1
            || ends.iter().any(|&at| ways(at) == 0 || self.program.is_closed && !is_move(at, start))
        {
            return true;
        } else if pruning == 2 {
            return false;
        }
        let (mut reached, mut pending) = (HashSet::new(), vec![cell]);
        while let Some(at) = pending.pop() {
            pending.extend(self.onward(at).into_iter().filter(|&next| reached.insert(next)));
        }
        let same_colour = left.iter().filter(|at| (at.0 + at.1 + cell.0 + cell.1) % 2 == 0).count();
        reached.len() < left.len() || same_colour != left.len() / 2
    }

    /// Returns whether the program has ended.
    fn visit(&mut self, cell: Cell, depth: usize, is_jump: bool) -> bool {
        let (program, problem) = (self.program, self.problem);
        let slot = problem.slot(cell, program.bug).unwrap();
        let is_again = !self.marks.insert(slot);
        let is_faulty = is_jump || is_again || !problem.is_free(cell);
        self.lines.push(Line { is_in: true, cell, depth, is_faulty });
        let is_tour =
            depth + 1 == problem.free_count() && (!program.is_closed || is_move(cell, problem.start));
        self.tours += usize::from(is_tour);
        if self.lines.len() >= self.cap || is_tour && !program.counts_all {
            return true;
        }
        let is_pruned = is_tour || program.prunes_after_placing && self.is_hopeless(cell);
        let mut choices = if is_pruned { Vec::new() } else { self.onward(cell) };
        if program.shuffles {
            self.rng.shuffle(&mut choices);
        }
        if program.ranks {
            choices.sort_by_key(|&next| self.onward(next).len());
        }
        let is_mirrored = problem.holes.is_empty() && problem.rows == problem.columns && cell.0 == cell.1;
        if depth == 0 && program.skips_mirrored_first_moves && is_mirrored {
            choices.retain(|next| next.0 < next.1);
        }
        choices.truncate(if program.is_greedy { 1 } else { MOVES.len() });
        for next in choices {
            if !self.onward(cell).contains(&next) || self.prunes_ahead(next) {
                continue;
            }
            if self.visit(next, depth + 1, !is_move(cell, next)) {
                return true;
            }
        }
        if program.is_greedy && !program.unwinds {
            return true;
        }
        if program.bug != Some(Bug::NoUnmarking) {
            self.marks.remove(&slot);
        }
        self.lines.push(Line { is_in: false, cell, depth, is_faulty: false });
        false
    }

    fn prunes_ahead(&mut self, next: Cell) -> bool {
        if self.program.pruning == 0 || self.program.prunes_after_placing {
            return false;
        }
        self.marks.insert(next);
        let is_hopeless = self.is_hopeless(next);
        self.marks.remove(&next);
        is_hopeless
    }
}
