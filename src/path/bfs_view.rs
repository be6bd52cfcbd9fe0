//! What breadth-first search shows.

use super::{bfs::Bfs, distance::expected_depth};
use crate::board::Cell;
use crate::view::{Look, Shelf, Show, Structure};

impl Show for Bfs {
    fn look(&self, cell: Cell) -> Look {
        self.tree.look(cell)
    }

    fn scale(&self) -> u32 {
        let board = &self.tree.board;
        let expected =
            expected_depth(board, board.square(self.start), self.target.map(|cell| board.square(cell)));
        self.queue.last_joined().map_or(0, |newest| self.tree.distance(newest)).max(expected)
    }

    fn layer(&self) -> Option<u32> {
        self.next_layer()
    }

    fn structure(&self, limit: usize) -> Structure {
        self.shelf(limit).into()
    }
}

impl Bfs {
    pub fn shelf(&self, limit: usize) -> Shelf {
        let entries = self.queue.waiting().take(limit).map(|cell| self.tree.entry(cell)).collect();
        Shelf { total: self.queue.waiting().len() as u32, entries }
    }
}
