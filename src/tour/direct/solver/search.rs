//! The search itself: make a cover, then shake it and backtrack over it in turns, each turn longer.

use super::cover::{BEYOND, Cover, Directions, Edge, MOVES};
use super::{NoTour, Progress, Puzzle, Stop};
use crate::{board::Cell, error::Result, memory};

/// Beyond this many squares, deductions cost more time and memory than they save.
const MOST_SQUARES_TO_DEDUCE: usize = 1 << 18;
/// Beyond this many, guessing one move at a time gets nowhere.
const MOST_SQUARES_TO_GUESS: usize = 1 << 11;
/// The rounds of shaking, and the guesses, in the first turn.
const FIRST_TURN: u32 = 8;
/// A prime above any number of cells, so that steps of this size land on each cell once.
const SCATTER: usize = 2_147_483_647;

pub(super) struct Solver {
    pub cover: Cover,
    /// The moves settled so far, oldest first.
    settled: Vec<Edge>,
    /// A number for each cell, naming the loop or component that holds it.
    pub groups: Vec<u32>,
    /// A number for each cell, for any one pass to use and leave at 0.
    pub notes: Vec<u32>,
    /// Room for every cell.
    pub queue: Vec<u32>,
    pub budget: u32,
    seed: u32,
}

impl Solver {
    pub fn new(cover: Cover, budget: u32) -> Result<Self> {
        let zeros = || memory::filled(0, cover.nodes.len());
        let (groups, notes, queue) = (zeros()?, zeros()?, zeros()?);
        Ok(Self { cover, settled: Vec::new(), groups, notes, queue, budget, seed: 1 })
    }

    pub fn spend(&mut self, squares: usize) -> Progress {
        self.budget = self.budget.checked_sub(squares as u32).ok_or(Stop::OutOfBudget)?;
        Ok(())
    }

    pub fn random_below(&mut self, limit: u32) -> u32 {
        self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        ((u64::from(self.seed) * u64::from(limit)) >> 32) as u32
    }

    /// Makes the cover a single loop.
    pub fn search(&mut self, puzzle: &Puzzle) -> Progress {
        let may_deduce = self.cover.squares <= MOST_SQUARES_TO_DEDUCE;
        if may_deduce {
            self.check_connections()?;
        } else if self.group(|node| node.used | node.loose & MOVES)? > 1 {
            return Err(NoTour::Unreachable.into());
        }
        self.fill()?;
        for &[from, to] in puzzle.required {
            let (from, to) = (puzzle.board.cell(from), puzzle.board.cell(to));
            for direction in 0..8 {
                if self.cover.neighbour(from, direction) == to {
                    self.settle(Edge::new(from, direction), true)?;
                }
            }
        }
        let mut turn = FIRST_TURN;
        while !self.shake(turn)? {
            if self.cover.squares <= MOST_SQUARES_TO_GUESS {
                if self.backtrack(turn)? {
                    break;
                }
            } else if may_deduce {
                self.deduce()?;
            }
            turn = turn.saturating_add(turn / 2);
        }
        Ok(())
    }

    /// Gives every square two moves: greedily, and then by alternating paths to those still short.
    fn fill(&mut self) -> Progress {
        let cells = self.cover.nodes.len();
        self.spend(cells)?;
        for cell in 0..cells {
            // The nearest rows first, so that no square is left behind.
            for direction in [6, 1, 7, 0] {
                let nodes = &self.cover.nodes;
                if nodes[cell].is_short()
                    && (nodes[cell].spare() & MOVES) >> direction & 1 == 1
                    && nodes[self.cover.neighbour(cell, direction)].is_short()
                {
                    self.cover.switch(Edge::new(cell, direction));
                }
            }
        }
        // In reading order, each path would use up the way that the next one needs.
        let mut cell = 0;
        for _ in 0..cells {
            cell = (cell + SCATTER) % cells;
            while self.cover.nodes[cell].gives && self.cover.nodes[cell].is_short() {
                if !self.switch_path(cell, None)? {
                    return Err(NoTour::Crowded.into());
                }
            }
        }
        Ok(())
    }

    /// Switches the moves of a shortest alternating path to `goal`, or else to any square that is short of
    /// a move. Returns whether there was one.
    fn switch_path(&mut self, from: Cell, goal: Option<Cell>) -> Progress<bool> {
        let Self { cover, notes: reached_by, queue, .. } = self;
        (queue[0], reached_by[from]) = (from as u32, u32::MAX);
        let (mut head, mut tail, mut found) = (0, 1, None);
        while head < tail && found.is_none() {
            let cell = queue[head] as Cell;
            head += 1;
            for direction in Directions(cover.arrows(cell)) {
                let next = cover.neighbour(cell, direction);
                if reached_by[next] == 0 {
                    (queue[tail], reached_by[next]) = (next as u32, cover.edge(cell, direction).0);
                    tail += 1;
                    let arrived = match goal {
                        Some(goal) => next == goal,
                        None if next == BEYOND => cover.last == BEYOND,
                        None => !cover.nodes[next].gives && cover.nodes[next].is_short(),
                    };
                    found = found.or(arrived.then_some(next));
                }
            }
        }
        let mut cell = found.unwrap_or(from);
        while cell != from {
            let edge = Edge(reached_by[cell]);
            cover.switch(edge);
            cell = if edge.cell() == cell { cover.far_end(edge) } else { edge.cell() };
        }
        queue[..tail].iter().for_each(|&cell| reached_by[cell as Cell] = 0);
        self.spend(tail)?;
        Ok(found.is_some())
    }

    /// Changes the cover so that it has a loose move, or lacks it. Returns whether any cover does.
    pub fn arrange(&mut self, edge: Edge, used: bool) -> Progress<bool> {
        if self.cover.is_used(edge) == used {
            return Ok(true);
        }
        // An alternating path from the head of the move's arrow to its tail makes a cycle with it.
        let (near, far) = (edge.cell(), self.cover.far_end(edge));
        let (tail, head) = if self.cover.nodes[near].gives == used { (near, far) } else { (far, near) };
        let possible = self.switch_path(head, Some(tail))?;
        if possible {
            self.cover.switch(edge);
        }
        Ok(possible)
    }

    /// Decides that the tour has a loose move, or lacks it.
    pub fn settle(&mut self, edge: Edge, used: bool) -> Progress {
        if !self.arrange(edge, used)? {
            return Err(NoTour::Crowded.into());
        }
        self.cover.toggle_loose(edge);
        Ok(memory::push(&mut self.settled, edge)?)
    }

    pub fn settled_count(&self) -> usize {
        self.settled.len()
    }

    /// The cover stays as it is: it suits the fewer decisions too.
    fn loosen_since(&mut self, count: usize) {
        self.settled[count..].iter().for_each(|&edge| self.cover.toggle_loose(edge));
        self.settled.truncate(count);
    }

    /// Pushes a random move out of each loop that will not merge, and merges again. This finds most
    /// tours, on boards of any size. Returns whether it has.
    fn shake(&mut self, rounds: u32) -> Progress<bool> {
        for _ in 0..rounds {
            let exits = self.merge_loops()?;
            if exits.is_empty() {
                return Ok(true);
            }
            for exit in exits {
                let is_loose = self.cover.nodes[exit.edge.cell()].loose >> exit.edge.direction() & 1 == 1;
                if is_loose && !self.arrange(exit.edge, true)? {
                    self.settle(exit.edge, false)?;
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
                    self.loosen_since(stack.first().map_or(self.settled.len(), |guess| guess.0));
                    return Ok(false);
                }
                Ok(Some(edge)) => {
                    guesses -= 1;
                    memory::push(&mut stack, (self.settled.len(), edge))?;
                    (edge, true)
                }
                Err(Stop::Impossible(_)) => {
                    let (count, edge) = stack.pop().ok_or(NoTour::Exhausted)?;
                    self.loosen_since(count);
                    (edge, false)
                }
                Err(stop) => return Err(stop),
            };
            outcome = self.settle(edge, used).and_then(|()| self.choose_guess());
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

    /// Shaking finds most tours first, which would hide a deduction that loses them.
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
                let mut solver = Solver::new(Cover::new(&puzzle, tour.len()).unwrap(), u32::MAX).unwrap();
                assert!(matches!(solver.fill().and_then(|()| solver.backtrack(u32::MAX)), Ok(true)));
                tours += 1;
            }
        }
    }
}
