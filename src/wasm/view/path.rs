//! What the searches that grow a tree show: `bfs`, `bidirectional`, `astar` and `dfs`.

use super::path_tree::{ROWS_ALONE, ROWS_PAIRED};
use super::{Container, Entry, Flag, Frame, Look, Outcome, Ray, Show, Structure, TreeRequest, TreeWindow};
use crate::path::astar::{AStar, key_if_open};
use crate::path::bidirectional::{Bidirectional, latest_layer};
use crate::path::{bfs::Bfs, dfs::Dfs};
use crate::{Square, Step, board::Cell};

impl Show for Bfs {
    fn look(&self, cell: Cell) -> Look {
        self.tree.look(cell)
    }

    fn scale(&self, expected: u32) -> u32 {
        self.queue.last_joined().map_or(0, |newest| self.tree.distance(newest)).max(expected)
    }

    fn layer(&self) -> Option<u32> {
        self.next_layer()
    }

    fn trees(&self, request: &TreeRequest, current: Option<Square>) -> Vec<TreeWindow> {
        vec![self.window(request, current, ROWS_ALONE)]
    }

    fn structure(&self, limit: usize) -> Structure {
        self.waiting_list(limit).into()
    }
}

impl Bfs {
    fn waiting_list(&self, limit: usize) -> Container {
        let waiting = &self.queue.cells[self.queue.head..];
        Container::queue(waiting.len(), limit, |place| self.tree.entry(waiting[place] as Cell))
    }

    fn window(&self, request: &TreeRequest, current: Option<Square>, rows: usize) -> TreeWindow {
        self.tree.window(request, current, self.queue.last_joined().unwrap_or(self.start), rows)
    }
}

impl Show for Bidirectional {
    fn look(&self, cell: Cell) -> Look {
        match (self.near.look(cell), self.far.look(cell)) {
            (Look::EMPTY, far) if far != Look::EMPTY => far.with(Flag::Far),
            (near, _) => near,
        }
    }

    fn scale(&self, expected: u32) -> u32 {
        latest_layer(&self.near).unwrap_or(0).max(expected.div_ceil(2))
    }

    fn layer(&self) -> Option<u32> {
        let (near, far) = self.near.next_layer().zip(self.far.next_layer())?;
        Some((2 * near).min(2 * far + 1))
    }

    /// A square that only the other side has visited is still open to this one.
    fn annotate(&self, step: &Step, rays: &mut [Ray]) {
        let tree = if step.from_target { &self.far.tree } else { &self.near.tree };
        for ray in rays.iter_mut().filter(|ray| ray.outcome == Outcome::Visited) {
            if tree.is_unseen(tree.board.cell(Square::new(ray.to.0 as u32, ray.to.1 as u32))) {
                ray.outcome = Outcome::Open;
            }
        }
    }

    fn trees(&self, request: &TreeRequest, current: Option<Square>) -> Vec<TreeWindow> {
        [&self.near, &self.far].map(|side| side.window(request, current, ROWS_PAIRED)).into()
    }

    fn structure(&self, limit: usize) -> Structure {
        let containers = vec![self.near.waiting_list(limit), self.far.waiting_list(limit)];
        Structure { containers, ..Structure::default() }
    }
}

impl Show for Dfs {
    fn look(&self, cell: Cell) -> Look {
        self.tree.look(cell)
    }

    fn scale(&self, _expected: u32) -> u32 {
        self.tree.board.free_squares() as u32
    }

    fn trees(&self, request: &TreeRequest, current: Option<Square>) -> Vec<TreeWindow> {
        vec![self.tree.window(request, current, self.start, ROWS_ALONE)]
    }

    fn frames(&self, limit: usize) -> Vec<Frame> {
        let tree = &self.tree;
        let frame = |cell: Cell| {
            let (mut tried, mut left) = (Vec::new(), Vec::new());
            for next in (0..tree.moves.as_slice().len()).map(|move_index| tree.neighbour(cell, move_index)) {
                if tree.is_unseen(next) {
                    left.push(tree.board.square(next));
                } else if tree.has(next) && tree.parent(next) == Some(cell) {
                    tried.push(tree.board.square(next));
                }
            }
            Frame { square: tree.board.square(cell), value: tree.distance(cell), tried, left }
        };
        self.top.into_iter().flat_map(|top| tree.ancestry(top)).take(limit).map(frame).collect()
    }
}

impl Show for AStar {
    fn look(&self, cell: Cell) -> Look {
        self.tree.look(cell)
    }

    fn scale(&self, expected: u32) -> u32 {
        self.current().map_or(0, |cell| self.tree.distance(cell) + self.h(cell)).max(expected)
    }

    fn estimate(&self, square: Square) -> Option<u32> {
        Some(self.bound.between(square, self.target))
    }

    fn trees(&self, request: &TreeRequest, current: Option<Square>) -> Vec<TreeWindow> {
        vec![self.tree.window(request, current, self.start, ROWS_ALONE)]
    }

    fn structure(&self, limit: usize) -> Structure {
        let mut best = Vec::new();
        let popped_later = self.popped[self.expanded..].iter().map(|&cell| cell as Cell);
        for cell in popped_later.chain(self.open.cells()) {
            if let Some(key) = key_if_open(&self.tree, self.bound, self.target, cell)
                && best.get(limit.wrapping_sub(1)).is_none_or(|&worst| key < worst)
                && let Err(place) = best.binary_search(&key)
            {
                best.insert(place, key);
                best.truncate(limit);
            }
        }
        let entry = |cell| Entry { estimate: Some(self.h(cell)), ..self.tree.entry(cell) };
        let entries = best.into_iter().map(|key| key.cell()).map(entry).collect();
        Container::top(self.discovered - self.expanded as u32, entries).into()
    }
}

#[cfg(test)]
mod tests {
    use super::Flag;
    use crate::wasm::view::view_of;
    use crate::{Board, PathOptions, Square, path_search};

    #[test]
    fn the_heap_on_show_is_the_frontier_in_order_wherever_it_seeks() {
        let mut random = fastrand::Rng::with_seed(9);
        let (start, target) = (Square::new(1, 1), Square::new(14, 14));
        let squares = || (1..=14).rev().flat_map(|y| (1..=14).map(move |x| Square::new(x, y)));
        for _ in 0..40 {
            let holes =
                squares().filter(|&square| square != start && square != target && random.u8(..3) == 0);
            let board = Board::new(14, 14).unwrap().with_blocked(holes).unwrap();
            let options = PathOptions::new(crate::PathAlgorithm::AStar);
            let mut search = path_search(&board, start, Some(target), &options).unwrap();
            let length = search.advance(u64::MAX);
            for _ in 0..40 {
                search.seek(random.u64(..=length));
                let look = |square| view_of(&search).look(board.cell(square));
                let mut waiting: Vec<Square> =
                    squares().filter(|&square| look(square).is(Flag::Frontier)).collect();
                waiting.sort_by_key(|&square| {
                    let h = view_of(&search).estimate(square).unwrap();
                    (look(square).value as u32 + h, h)
                });
                let container = &view_of(&search).structure(6).containers[0];
                assert_eq!(container.total as usize, waiting.len());
                assert!(container.entries.iter().map(|entry| entry.square).eq(waiting.into_iter().take(6)));
            }
        }
    }
}
