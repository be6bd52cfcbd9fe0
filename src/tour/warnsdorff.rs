//! Backtracking with the moves ranked by a [`Rule`]. Warnsdorff's own rule is its first key: go where
//! there are fewest onward moves, before that square is cut off.

use super::TourProblem;
use super::guide::Guide;
use super::rule::{Key, Measure, Rule};
use super::stack::{CallStack, Choices};
use crate::{Cause, board::Cell, error::Result};

pub(super) struct Warnsdorff {
    rule: Rule,
    /// For each cell, its moves to unvisited squares. For a closed tour, the move home counts too.
    pub onward: Vec<u8>,
}

impl Warnsdorff {
    /// Whether visiting `cell` takes a move away from its neighbours.
    pub fn uses_up(stack: &CallStack, cell: Cell) -> bool {
        !(stack.closed && cell == stack.start)
    }

    fn score(&self, stack: &CallStack, cell: Cell, key: Key) -> u32 {
        match key.measure {
            Measure::Onward => self.onward[cell].into(),
            Measure::Pohl => {
                let beyond = (0..8)
                    .map(|move_index| stack.neighbour(cell, move_index))
                    .filter(|&next| stack.is_free(next));
                // Once the knight is on `cell`, the move back to it is gone.
                beyond.map(|next| u32::from(self.onward[next]) - 1).sum()
            }
            Measure::Centre => {
                // The squared distance in half squares, which is a whole number.
                let square = stack.board.square(cell);
                (2 * square.x).abs_diff(stack.board.width() + 1).pow(2)
                    + (2 * square.y).abs_diff(stack.board.height() + 1).pow(2)
            }
            Measure::Random => {
                // A hash, not a generator: the score must be the same whichever way time runs.
                let square = stack.board.square(cell);
                [square.x, square.y, stack.depth() as u32].into_iter().fold(key.seed, scramble) % 1000
            }
        }
    }
}

fn scramble(state: u32, input: u32) -> u32 {
    let mixed = (state ^ input).wrapping_add(0x9e37_79b9).wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35);
    mixed ^ mixed >> 16
}

impl Guide for Warnsdorff {
    fn new(problem: &TourProblem) -> Result<Self> {
        let board = &problem.board;
        let free = board.cells(1u8, 0)?;
        let mut onward = crate::memory::filled(0, free.len())?;
        for row in board.rows() {
            for offset in board.offsets(&problem.moves) {
                let landings = &free[row.start.wrapping_add(offset)..];
                onward[row.clone()].iter_mut().zip(landings).for_each(|(count, free)| *count += free);
            }
        }
        Ok(Self { rule: problem.rule.clone(), onward })
    }

    fn choose(&self, stack: &CallStack) -> std::result::Result<Choices, Cause> {
        let top = stack.top().unwrap_or(stack.start);
        // Each move's scores and then its index, packed so that one comparison ranks it.
        let (mut ranked, mut count) = ([0u128; 8], 0);
        for move_index in (0..8).filter(|&move_index| stack.is_free(stack.neighbour(top, move_index))) {
            let scores = self.rule.0.iter().fold(0u128, |packed, &key| {
                let score = self.score(stack, stack.neighbour(top, move_index), key);
                packed << 28 | u128::from(if key.largest_first { (1 << 28) - 1 - score } else { score })
            });
            let (entry, mut place) = (scores << 3 | move_index as u128, count);
            while place > 0 && ranked[place - 1] > entry {
                ranked[place] = ranked[place - 1];
                place -= 1;
            }
            ranked[place] = entry;
            count += 1;
        }
        let mut choices = Choices::default();
        ranked[..count].iter().for_each(|entry| choices.push((entry & 7) as usize));
        Ok(choices)
    }

    fn moved(&mut self, stack: &CallStack, cell: Cell, entered: bool) {
        if Self::uses_up(stack, cell) {
            for move_index in 0..8 {
                let onward = &mut self.onward[stack.neighbour(cell, move_index)];
                *onward = onward.wrapping_add_signed(if entered { -1 } else { 1 });
            }
        }
    }

    fn scores(&self, stack: &CallStack, cell: Cell) -> Vec<u32> {
        self.rule.0.iter().map(|&key| self.score(stack, cell, key)).collect()
    }
}
