//! Rules that decide moves, or show that no tour is left. None of them ever loses a tour.

use super::cover::{Directions, Edge, FINISH, MOVES};
use super::{NoTour, Progress, search::Solver};
use crate::{board::Cell, memory};

/// A square on the stack of a depth-first search. Squares are numbered from 1 as they are reached.
struct Visit {
    cell: Cell,
    untried: Directions,
    number: u32,
    /// The lowest number that one move from this square, or from any reached through it, leads to.
    lowest: u32,
}

/// Added to a group once its component is complete, which puts it above every number.
const COMPLETE: u32 = 1 << 31;

impl Solver<'_> {
    /// Applies every rule until none has more to say.
    pub fn deduce(&mut self) -> Progress {
        loop {
            self.decide_unchangeable()?;
            let before = self.decided.len();
            self.forbid_short_loops()?;
            if self.decided.len() == before {
                self.check_connections()?;
            }
            if self.decided.len() == before {
                return Ok(());
            }
        }
    }

    /// A move between the two ends of a decided chain would close it before it has every square.
    fn forbid_short_loops(&mut self) -> Progress {
        if self.group(|node| node.used & !node.undecided)? == 1 {
            return Ok(());
        }
        for cell in 0..self.groups.len() {
            let node = self.cover.nodes[cell];
            for direction in Directions(if node.has_last_colour { node.undecided } else { 0 }) {
                if self.leader(cell) == self.leader(self.cover.neighbour(cell, direction)) {
                    self.decide(Edge::new(cell, direction), false)?;
                }
            }
        }
        Ok(())
    }

    /// Any two covers differ by alternating cycles, so a move on no such cycle is in all covers or in none.
    /// Those are the moves between strongly connected components.
    fn decide_unchangeable(&mut self) -> Progress {
        self.spend(2 * self.groups.len())?;
        self.find_components()?;
        for cell in 0..self.groups.len() {
            let node = self.cover.nodes[cell];
            for direction in Directions(if node.has_last_colour { node.undecided } else { 0 }) {
                if self.groups[cell] != self.groups[self.cover.neighbour(cell, direction)] {
                    self.decide(Edge::new(cell, direction), node.used >> direction & 1 == 1)?;
                }
            }
        }
        Ok(())
    }

    /// Gives each square the group of its strongly connected component, by Tarjan's algorithm.
    fn find_components(&mut self) -> Progress {
        self.groups.fill(0);
        let mut stack = memory::reserved::<Visit>(self.cover.squares + 1)?;
        let (mut reached, mut waiting) = (0, 0);
        for root in 0..self.groups.len() {
            let mut next = (self.cover.nodes[root].is_square && self.groups[root] == 0).then_some(root);
            loop {
                if let Some(cell) = next.take() {
                    self.reach(&mut stack, &mut reached, cell, self.cover.arrows(cell));
                    self.queue[waiting] = cell as u32;
                    waiting += 1;
                }
                next = self.next_unreached(&mut stack);
                if next.is_some() {
                    continue;
                }
                let Some(done) = retreat(&mut stack) else { break };
                while done.lowest == done.number && self.groups[done.cell] < COMPLETE {
                    waiting -= 1;
                    self.groups[self.queue[waiting] as Cell] = COMPLETE + done.number;
                }
            }
        }
        Ok(())
    }

    /// Every square must be reachable. And if one square is the only way into some part of the board, the
    /// knight cannot come out again, so the tour must end in there.
    pub fn check_connections(&mut self) -> Progress {
        self.spend(self.groups.len())?;
        self.groups.fill(0);
        let mut stack = memory::reserved::<Visit>(self.cover.squares + 1)?;
        let (mut reached, mut next) = (0, Some(self.cover.start));
        // The numbers of the squares on which the tour may still end.
        let (mut first_end, mut last_end, mut is_cut) = (0, u32::MAX, false);
        loop {
            if let Some(cell) = next {
                let node = self.cover.nodes[cell];
                self.reach(&mut stack, &mut reached, cell, (node.used | node.undecided) & MOVES);
            }
            next = self.next_unreached(&mut stack);
            if next.is_some() {
                continue;
            }
            let (Some(done), Some(parent)) = (retreat(&mut stack), stack.last()) else { break };
            if done.lowest >= parent.number {
                (first_end, last_end) = (first_end.max(done.number), last_end.min(reached));
                is_cut |= done.number > 2;
            }
        }
        if (reached as usize) < self.cover.squares {
            return Err(NoTour::Unreachable.into());
        }
        if first_end > last_end || (is_cut && !self.cover.is_open) {
            return Err(NoTour::CutSquare.into());
        }
        if !is_cut {
            return Ok(());
        }
        for cell in 0..self.groups.len() {
            if self.cover.nodes[cell].undecided > MOVES
                && !(first_end..=last_end).contains(&self.groups[cell])
            {
                self.decide(Edge::new(cell, FINISH), false)?;
            }
        }
        Ok(())
    }

    fn reach(&mut self, stack: &mut Vec<Visit>, reached: &mut u32, cell: Cell, directions: u16) {
        *reached += 1;
        self.groups[cell] = *reached;
        stack.push(Visit { cell, untried: Directions(directions), number: *reached, lowest: *reached });
    }

    /// Tries the top square's moves until one leads somewhere new.
    fn next_unreached(&self, stack: &mut [Visit]) -> Option<Cell> {
        let top = stack.last_mut()?;
        for direction in &mut top.untried {
            let next = self.cover.neighbour(top.cell, direction);
            match self.groups[next] {
                0 => return Some(next),
                number => top.lowest = top.lowest.min(number),
            }
        }
        None
    }
}

fn retreat(stack: &mut Vec<Visit>) -> Option<Visit> {
    let done = stack.pop()?;
    if let Some(parent) = stack.last_mut() {
        parent.lowest = parent.lowest.min(done.lowest);
    }
    Some(done)
}
