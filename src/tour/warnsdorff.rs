//! Backtracking with the moves ranked by a [`Rule`]. Warnsdorff's own rule is its first key: go where
//! there are fewest onward moves, before that square is cut off.

use super::TourProblem;
use super::guide::Guide;
use super::rule::{Key, Measure, Rule};
use super::trail::{Choices, Trail};
use crate::{Cause, board::Cell, error::Result};

pub(super) struct Warnsdorff {
    rule: Rule,
    /// For each cell, its moves to unvisited squares. For a closed tour, the move home counts too.
    pub onward: Vec<u8>,
}

impl Warnsdorff {
    /// Whether visiting `cell` takes a move away from its neighbours.
    pub fn uses_up(trail: &Trail, cell: Cell) -> bool {
        !(trail.closed && cell == trail.start)
    }

    fn score(&self, trail: &Trail, cell: Cell, key: Key) -> u32 {
        match key.measure {
            Measure::Onward => self.onward[cell].into(),
            Measure::Pohl => {
                let beyond =
                    (0..8).map(|turn| trail.neighbour(cell, turn)).filter(|&next| trail.is_free(next));
                // Once the knight is on `cell`, the move back to it is gone.
                beyond.map(|next| u32::from(self.onward[next]) - 1).sum()
            }
            Measure::Centre => {
                // The squared distance in half squares, which is a whole number.
                let square = trail.board.square(cell);
                (2 * square.x).abs_diff(trail.board.width() + 1).pow(2)
                    + (2 * square.y).abs_diff(trail.board.height() + 1).pow(2)
            }
            Measure::Random => {
                // A hash, not a generator: the score must be the same whichever way time runs.
                let square = trail.board.square(cell);
                [square.x, square.y, trail.depth() as u32].into_iter().fold(key.seed, scramble) % 1000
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
            for offset in board.offsets(problem.order) {
                let landings = &free[row.start.wrapping_add(offset)..];
                onward[row.clone()].iter_mut().zip(landings).for_each(|(count, free)| *count += free);
            }
        }
        Ok(Self { rule: problem.rule.clone(), onward })
    }

    fn choose(&self, trail: &Trail) -> std::result::Result<Choices, Cause> {
        let top = trail.top().unwrap_or(trail.start);
        // Each move's scores and then its turn, packed so that one comparison ranks it.
        let (mut ranked, mut count) = ([0u128; 8], 0);
        for turn in (0..8).filter(|&turn| trail.is_free(trail.neighbour(top, turn))) {
            let scores = self.rule.0.iter().fold(0u128, |packed, &key| {
                let score = self.score(trail, trail.neighbour(top, turn), key);
                packed << 28 | u128::from(if key.largest_first { (1 << 28) - 1 - score } else { score })
            });
            let (entry, mut place) = (scores << 3 | turn as u128, count);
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

    fn moved(&mut self, trail: &Trail, cell: Cell, entered: bool) {
        if Self::uses_up(trail, cell) {
            for turn in 0..8 {
                let onward = &mut self.onward[trail.neighbour(cell, turn)];
                *onward = onward.wrapping_add_signed(if entered { -1 } else { 1 });
            }
        }
    }

    #[cfg(feature = "wasm")]
    fn scores(&self, trail: &Trail, cell: Cell) -> Vec<u32> {
        self.rule.0.iter().map(|&key| self.score(trail, cell, key)).collect()
    }
}
