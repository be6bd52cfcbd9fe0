//! The board as a graph: the moves between its free squares, whatever the search has done.

use super::{Region, Source};
use crate::Square;

impl Source {
    /// For each square of a region, top row first, a bit for each move that lands on a free square.
    pub fn legal_moves(&self, Region { corner: (left, top), columns, rows, gap }: Region) -> Vec<u8> {
        let (board, moves) = (&self.search.board, self.moves.as_slice());
        let moves_from = |square: Square| {
            let is_move = |&index: &usize| {
                let landing = board.shifted(square, moves[index]);
                board.is_free(square) && landing.is_some_and(|landing| board.is_free(landing))
            };
            (0..moves.len()).filter(is_move).fold(0, |bits, index| bits | 1 << index)
        };
        let row = |row: u32| {
            (0..columns).map(move |column| Square::new(left + column * gap, top.wrapping_sub(row * gap)))
        };
        (0..rows).flat_map(row).map(moves_from).collect()
    }
}
