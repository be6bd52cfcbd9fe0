//! The board as a graph: the moves between its free squares, whatever the search has done.

use super::{Region, Source};
use crate::{Square, board::moves::KNIGHT_MOVES};

impl Source {
    /// For each square of a region, top row first, a bit for each direction in which it has a move.
    pub fn moves(&self, Region { corner: (left, top), columns, rows, gap }: Region) -> Vec<u8> {
        let board = &self.search.board;
        let moves_from = |square: Square| {
            let is_move = |&direction: &usize| {
                let landing = board.shifted(square, KNIGHT_MOVES[direction]);
                board.is_free(square) && landing.is_some_and(|landing| board.is_free(landing))
            };
            (0..8).filter(is_move).fold(0, |bits, direction| bits | 1 << direction)
        };
        let row = |row: u32| {
            (0..columns).map(move |column| Square::new(left + column * gap, top.wrapping_sub(row * gap)))
        };
        (0..rows).flat_map(row).map(moves_from).collect()
    }
}
