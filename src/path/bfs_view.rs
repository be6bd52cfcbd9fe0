//! What breadth-first search shows.

use super::{bfs::Bfs, distance::expected_depth};
use crate::view::{Look, ROWS_ALONE, Shelf, Show, Structure, TreeRequest, TreeWindow};
use crate::{Square, board::Cell};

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

    fn trees(&self, request: &TreeRequest, current: Option<Square>) -> Vec<TreeWindow> {
        vec![self.window(request, current, ROWS_ALONE)]
    }

    fn structure(&self, limit: usize) -> Structure {
        self.shelf(limit).into()
    }
}

impl Bfs {
    pub fn shelf(&self, limit: usize) -> Shelf {
        let waiting = &self.queue.cells[self.queue.head..];
        Shelf::queue(waiting.len(), limit, |place| self.tree.entry(waiting[place] as Cell))
    }

    pub fn window(&self, request: &TreeRequest, current: Option<Square>, rows: usize) -> TreeWindow {
        self.tree.window(request, current, self.queue.last_joined().unwrap_or(self.start), rows)
    }
}
