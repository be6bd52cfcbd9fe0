//! The search itself: make a cover, then perturb it and backtrack over it in turns, each turn longer.

use super::cover::{Cover, Edge, MOVES};
use super::{Budget, NoTour, Progress, Puzzle, Stop};
use crate::{
    error::Result,
    memory,
    solver::slices::{self, pause_between},
};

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
    budget: &'a Budget,
    seed: u32,
}

impl<'a> Solver<'a> {
    pub async fn new(cover: Cover, budget: &'a Budget) -> Result<Self> {
        let zeros = || slices::filled(0, cover.nodes.len());
        let (groups, scratch, queue) = (zeros().await?, zeros().await?, zeros().await?);
        Ok(Self { cover, decided: Vec::new(), groups, scratch, queue, budget, seed: 1 })
    }

    /// Frees all but the cover.
    pub fn into_cover(self) -> Cover {
        self.cover
    }

    /// Pays for some work. It also pauses now and then, since many short passes make a long one.
    pub async fn spend(&mut self, squares: usize) -> Progress {
        let left = self.budget.get().checked_sub(squares as u32).ok_or(Stop::OutOfBudget)?;
        pause_between(self.budget.replace(left) as usize, left as usize).await;
        Ok(())
    }

    pub fn random_below(&mut self, limit: u32) -> u32 {
        self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        ((u64::from(self.seed) * u64::from(limit)) >> 32) as u32
    }

    /// Makes the cover a single loop.
    pub async fn search(&mut self, puzzle: &Puzzle<'_>) -> Progress {
        let may_deduce = self.cover.squares <= MOST_SQUARES_TO_DEDUCE;
        if may_deduce {
            self.check_connections().await?;
        } else if self.group(|node| node.used | node.undecided & MOVES).await? > 1 {
            return Err(NoTour::Unreachable.into());
        }
        self.fill().await?;
        for &[from, to] in puzzle.required {
            let (from, to) = (puzzle.board.cell(from), puzzle.board.cell(to));
            for direction in 0..8 {
                if self.cover.neighbour(from, direction) == to {
                    self.decide(Edge::new(from, direction), true).await?;
                }
            }
        }
        let mut effort = FIRST_EFFORT;
        while !self.perturb(effort).await? {
            if self.cover.squares <= MOST_SQUARES_TO_GUESS {
                if self.backtrack(effort).await? {
                    break;
                }
            } else if may_deduce {
                self.deduce().await?;
            }
            effort = effort.saturating_add(effort / 2);
        }
        Ok(())
    }

    /// Decides that the tour has an undecided move, or lacks it.
    pub async fn decide(&mut self, edge: Edge, used: bool) -> Progress {
        if !self.force_move(edge, used).await? {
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
    async fn perturb(&mut self, rounds: u32) -> Progress<bool> {
        for _ in 0..rounds {
            let exits = self.merge_loops().await?;
            if exits.is_empty() {
                return Ok(true);
            }
            for exit in exits {
                let is_undecided =
                    self.cover.nodes[exit.edge.cell()].undecided >> exit.edge.direction() & 1 == 1;
                if is_undecided && !self.force_move(exit.edge, true).await? {
                    self.decide(exit.edge, false).await?;
                }
            }
        }
        Ok(false)
    }

    /// A complete search, cut off after `guesses`: guess that the tour has some move out of a loop, and
    /// if that fails, it does not. Returns whether it found a tour.
    async fn backtrack(&mut self, mut guesses: u32) -> Progress<bool> {
        let mut stack: Vec<(usize, Edge)> = Vec::new();
        let mut outcome = self.choose_guess().await;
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
            outcome = match self.decide(edge, used).await {
                Ok(()) => self.choose_guess().await,
                Err(stop) => Err(stop),
            };
        }
    }

    /// A move out of the loop that has fewest, which fails soonest if it must; none if there is one loop.
    async fn choose_guess(&mut self) -> Progress<Option<Edge>> {
        self.deduce().await?;
        let exits = self.merge_loops().await?;
        Ok(exits.iter().min_by_key(|exit| exit.choices).map(|exit| exit.edge))
    }
}

#[cfg(test)]
mod tests {
    use super::{super::Verdict, *};
    use crate::{Board, Square, solver::slices::at_once};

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
            if let Verdict::Tour(tour) = puzzle.solve(u32::MAX).unwrap() {
                let (cover, budget) =
                    (at_once(Cover::new(&puzzle, tour.len())).unwrap(), Budget::new(u32::MAX));
                let mut solver = at_once(Solver::new(cover, &budget)).unwrap();
                assert!(at_once(solver.fill()).is_ok());
                assert!(matches!(at_once(solver.backtrack(u32::MAX)), Ok(true)));
                tours += 1;
            }
        }
    }
}
