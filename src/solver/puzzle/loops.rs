//! Merging the loops of a cover. Where two loops have parallel moves a–b and c–d, swapping those for a–c
//! and b–d makes them one.

use super::cover::{Directions, Edge, MOVES, Node};
use super::{NoTour, Progress, search::Solver};
use crate::{board::Cell, memory};

/// A spare move from one loop to another, chosen at random from the `choices` that the first has.
pub(super) struct Exit {
    pub edge: Edge,
    pub choices: u32,
}

impl Solver<'_> {
    /// The cell that stands for the group that holds `cell`.
    pub fn leader(&mut self, mut cell: Cell) -> Cell {
        while self.groups[cell] as Cell != cell {
            self.groups[cell] = self.groups[self.groups[cell] as Cell];
            cell = self.groups[cell] as Cell;
        }
        cell
    }

    /// Returns whether the groups were different.
    fn unite(&mut self, one: Cell, other: Cell) -> bool {
        let (one, other) = (self.leader(one), self.leader(other));
        self.groups[one.max(other)] = one.min(other) as u32;
        one != other
    }

    /// Groups the squares that `links` joins, and counts the groups.
    pub fn group(&mut self, links: fn(Node) -> u16) -> Progress<usize> {
        self.spend(self.groups.len())?;
        for cell in 0..self.groups.len() {
            self.groups[cell] = cell as u32;
        }
        let mut count = self.cover.squares + usize::from(self.cover.is_open);
        for cell in 0..self.groups.len() {
            for direction in Directions(links(self.cover.nodes[cell])) {
                let other = self.cover.neighbour(cell, direction);
                count -= usize::from(other < cell && self.unite(cell, other));
            }
        }
        Ok(count)
    }

    /// Merges what it can, and returns an exit from each loop that is left; none if that is one loop.
    pub fn merge_loops(&mut self) -> Progress<Vec<Exit>> {
        let mut loops = self.group(|node| node.used)?;
        let mut before = usize::MAX;
        while 1 < loops && loops < before {
            before = loops;
            self.spend(self.groups.len())?;
            for cell in 0..self.groups.len() {
                if self.cover.nodes[cell].has_last_colour {
                    loops -= self.merge_at(cell);
                }
            }
        }
        if loops == 1 { Ok(Vec::new()) } else { self.exits(loops) }
    }

    /// Returns how many loops it merged into the one through `a`.
    fn merge_at(&mut self, a: Cell) -> usize {
        let mut merged = 0;
        for across in Directions(self.cover.nodes[a].spare() & MOVES) {
            let c = self.cover.neighbour(a, across);
            for along in Directions(self.cover.nodes[a].movable() & self.cover.nodes[c].movable() & MOVES) {
                let b = self.cover.neighbour(a, along);
                if self.cover.nodes[b].spare() >> across & 1 == 1 && self.unite(a, c) {
                    for (cell, direction) in [(a, along), (c, along), (a, across), (b, across)] {
                        self.cover.switch(Edge::new(cell, direction));
                    }
                    merged += 1;
                }
            }
        }
        merged
    }

    fn exits(&mut self, loops: usize) -> Progress<Vec<Exit>> {
        self.spend(self.groups.len())?;
        let mut exits = memory::reserved::<Exit>(loops)?;
        // A cell's group is never a later cell, so one pass points each at its leader.
        for cell in 0..self.groups.len() {
            self.groups[cell] = self.groups[self.groups[cell] as Cell];
        }
        for cell in 0..self.groups.len() {
            let node = self.cover.nodes[cell];
            for direction in Directions(if node.has_last_colour { node.spare() } else { 0 }) {
                let leaders = [self.groups[cell], self.groups[self.cover.neighbour(cell, direction)]];
                if leaders[0] != leaders[1] {
                    for leader in leaders {
                        self.offer(&mut exits, leader as Cell, Edge::new(cell, direction));
                    }
                }
            }
        }
        self.scratch.fill(0);
        // A loop without an exit can never join the others.
        if exits.len() < loops { Err(NoTour::Exhausted.into()) } else { Ok(exits) }
    }

    /// Keeps the nth exit of a loop with chance 1/n, which makes them all equally likely. The leader's scratch number
    /// is the loop's place in `exits`, from 1.
    fn offer(&mut self, exits: &mut Vec<Exit>, leader: Cell, edge: Edge) {
        if self.scratch[leader] == 0 {
            exits.push(Exit { edge, choices: 0 });
            self.scratch[leader] = exits.len() as u32;
        }
        let exit = &mut exits[self.scratch[leader] as usize - 1];
        exit.choices += 1;
        if self.random_below(exit.choices) == 0 {
            exit.edge = edge;
        }
    }
}
