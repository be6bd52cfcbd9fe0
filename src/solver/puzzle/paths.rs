//! Making a cover, and changing it, by alternating paths.

use super::cover::{Directions, Edge, MOVES, VIRTUAL};
use super::{NoTour, Progress, search::Solver};
use crate::board::Cell;

/// A prime above any number of cells, so that steps of this size land on each cell once.
const SCATTER: usize = 2_147_483_647;

impl Solver<'_> {
    /// Gives every square two moves: greedily, and then by alternating paths to those still short.
    pub fn fill(&mut self) -> Progress {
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
        let (mut cell, step) = (0, SCATTER % cells);
        for _ in 0..cells {
            cell = if cell + step < cells { cell + step } else { cell + step - cells };
            while self.cover.nodes[cell].is_short() && self.cover.nodes[cell].has_last_colour {
                if !self.switch_path(cell, None)? {
                    return Err(NoTour::Crowded.into());
                }
            }
        }
        Ok(())
    }

    /// Changes the cover so that it has an undecided move, or lacks it. Returns whether any cover does.
    pub fn force_move(&mut self, edge: Edge, used: bool) -> Progress<bool> {
        if self.cover.is_used(edge) == used {
            return Ok(true);
        }
        // An alternating path from the head of the move's arrow to its tail makes a cycle with it.
        let (near, far) = (edge.cell(), self.cover.far_end(edge));
        let (tail, head) =
            if self.cover.nodes[near].has_last_colour == used { (near, far) } else { (far, near) };
        let possible = self.switch_path(head, Some(tail))?;
        if possible {
            self.cover.switch(edge);
        }
        Ok(possible)
    }

    /// Switches the moves of a shortest alternating path to `goal`, or else to any square that is short of
    /// a move. Returns whether there was one. A cell's scratch number is the move by which it was reached.
    fn switch_path(&mut self, from: Cell, goal: Option<Cell>) -> Progress<bool> {
        let Self { cover, scratch: reached_by, queue, .. } = self;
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
                        None if next == VIRTUAL => cover.last == VIRTUAL,
                        None => !cover.nodes[next].has_last_colour && cover.nodes[next].is_short(),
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
}
