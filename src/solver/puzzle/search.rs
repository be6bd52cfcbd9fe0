//! The search itself: make a cover, then perturb it and backtrack over it in turns, each turn longer.

use super::cover::{Cover, Edge, MOVES};
use super::{NoTour, Progress, Puzzle, Stop};
use crate::{error::Result, memory};

/// Beyond this many squares, deductions cost more time and memory than they save.
const MOST_SQUARES_TO_DEDUCE: usize = 1 << 18;
/// Beyond this many, guessing one move at a time gets nowhere.
const MOST_SQUARES_TO_GUESS: usize = 1 << 11;
/// The rounds of perturbing, and the guesses, in the first turn.
const FIRST_EFFORT: u32 = 8;

pub(super) struct Solver<'a> {
    pub cover: Cover,
    /// The moves decided so far, oldest first.
    pub decided: Vec<Edge>,
    /// A number for each cell, naming the loop or component that holds it.
    pub groups: Vec<u32>,
    /// A number for each cell, for any one pass to use and leave at 0.
    pub scratch: Vec<u32>,
    /// Room for every cell.
    pub queue: Vec<u32>,
    budget: &'a mut u32,
    seed: u32,
}

impl<'a> Solver<'a> {
    pub fn new(cover: Cover, budget: &'a mut u32) -> Result<Self> {
        let zeros = || memory::filled(0, cover.nodes.len());
        let (groups, scratch, queue) = (zeros()?, zeros()?, zeros()?);
        Ok(Self { cover, decided: Vec::new(), groups, scratch, queue, budget, seed: 1 })
    }

    /// Pays for some work.
    pub fn spend(&mut self, squares: usize) -> Progress {
        *self.budget = self.budget.checked_sub(squares as u32).ok_or(Stop::OutOfBudget)?;
        Ok(())
    }

    pub fn random_below(&mut self, limit: u32) -> u32 {
        self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        ((u64::from(self.seed) * u64::from(limit)) >> 32) as u32
    }

    /// Makes the cover a single loop.
    pub fn search(&mut self, puzzle: &Puzzle<'_>) -> Progress {
        let may_deduce = self.cover.squares <= MOST_SQUARES_TO_DEDUCE;
        if may_deduce {
            self.check_connections()?;
        } else if self.group(|node| node.used | node.undecided & MOVES)? > 1 {
            return Err(NoTour::Unreachable.into());
        }
        self.fill()?;
        for &[from, to] in puzzle.required {
            let (from, to) = (puzzle.board.cell(from), puzzle.board.cell(to));
            for direction in 0..8 {
                if self.cover.neighbour(from, direction) == to {
                    self.decide(Edge::new(from, direction), true)?;
                }
            }
        }
        let mut effort = FIRST_EFFORT;
        while !self.perturb(effort)? {
            if self.cover.squares <= MOST_SQUARES_TO_GUESS {
                if self.backtrack(effort)? {
                    break;
                }
            } else if may_deduce {
                self.deduce()?;
            }
            effort = effort.saturating_add(effort / 2);
        }
        Ok(())
    }

    /// Decides that the tour has an undecided move, or lacks it.
    pub fn decide(&mut self, edge: Edge, used: bool) -> Progress {
        if !self.force_move(edge, used)? {
            return Err(NoTour::Crowded.into());
        }
        self.cover.toggle_undecided(edge);
        Ok(memory::push(&mut self.decided, edge)?)
    }

    /// Keeps only the first `count` decisions. The cover needs no change, since it obeys those too.
    fn undo_decisions_since(&mut self, count: usize) {
        self.decided[count..].iter().for_each(|&edge| self.cover.toggle_undecided(edge));
        self.decided.truncate(count);
    }

    /// Pushes a random move out of each loop that will not merge, and merges again. This finds most
    /// tours, on boards of any size. Returns whether it has.
    fn perturb(&mut self, rounds: u32) -> Progress<bool> {
        for _ in 0..rounds {
            let exits = self.merge_loops()?;
            if exits.is_empty() {
                return Ok(true);
            }
            for exit in exits {
                let is_undecided =
                    self.cover.nodes[exit.edge.cell()].undecided >> exit.edge.direction() & 1 == 1;
                if is_undecided && !self.force_move(exit.edge, true)? {
                    self.decide(exit.edge, false)?;
                }
            }
        }
        Ok(false)
    }

    /// A complete search, cut off after `guesses`: guess that the tour has some move out of a loop, and
    /// if that fails, it does not. Returns whether it found a tour.
    fn backtrack(&mut self, mut guesses: u32) -> Progress<bool> {
        let mut stack: Vec<(usize, Edge)> = Vec::new();
        let mut outcome = self.choose_guess();
        loop {
            let (edge, used) = match outcome {
                Ok(None) => return Ok(true),
                Ok(Some(_)) if guesses == 0 => {
                    self.undo_decisions_since(stack.first().map_or(self.decided.len(), |guess| guess.0));
                    return Ok(false);
                }
                Ok(Some(edge)) => {
                    guesses -= 1;
                    memory::push(&mut stack, (self.decided.len(), edge))?;
                    (edge, true)
                }
                Err(Stop::Impossible(_)) => {
                    let (count, edge) = stack.pop().ok_or(NoTour::Exhausted)?;
                    self.undo_decisions_since(count);
                    (edge, false)
                }
                Err(stop) => return Err(stop),
            };
            outcome = match self.decide(edge, used) {
                Ok(()) => self.choose_guess(),
                Err(stop) => Err(stop),
            };
        }
    }

    /// A move out of the loop that has fewest, which fails soonest if it must; none if there is one loop.
    fn choose_guess(&mut self) -> Progress<Option<Edge>> {
        self.deduce()?;
        let exits = self.merge_loops()?;
        Ok(exits.iter().min_by_key(|exit| exit.choices).map(|exit| exit.edge))
    }
}

#[cfg(test)]
mod tests {
    use super::{super::Verdict, *};
    use crate::{Board, Square};

    /// Perturbing finds most tours first, which would hide a deduction that loses them.
    #[test]
    fn backtracking_alone_finds_every_tour_that_the_whole_search_does() {
        let (mut random, mut tours) = (fastrand::Rng::with_seed(8), 0);
        while tours < 3000 {
            let (width, height) = (random.u32(3..=7), random.u32(4..=12));
            let mut square = || Square::new(random.u32(1..=width), random.u32(1..=height));
            let (start, holes) = (square(), [(); 7].map(|()| square()));
            let holes = holes.into_iter().filter(|&hole| hole != start).take(random.usize(..8));
            let board = Board::new(width, height).unwrap().with_blocked(holes).unwrap();
            let puzzle = Puzzle::whole(&board, start, random.bool());
            if let Verdict::Tour(tour) = puzzle.solve(&mut { u32::MAX }).unwrap() {
                let (cover, mut budget) = (Cover::new(&puzzle, tour.len()).unwrap(), u32::MAX);
                let mut solver = Solver::new(cover, &mut budget).unwrap();
                assert!(solver.fill().is_ok());
                assert!(matches!(solver.backtrack(u32::MAX), Ok(true)));
                tours += 1;
            }
        }
    }
}
