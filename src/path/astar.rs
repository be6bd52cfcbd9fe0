//! A*: always expand the waiting square with the least f = g + h, where g is the moves made so far
//! and h a number of moves that must at least remain. Ties go to the smaller h, then to reading order.

use super::{PathProblem, distance::lower_bound};
use crate::search::{Accelerator, Algorithm};
use crate::{Square, Stats, Step, StepKind, board::Cell, error::Result, memory, tree::Tree};
use std::{cmp::Reverse, collections::BinaryHeap};

const CELL_BITS: u32 = 25;
const ESTIMATE_BITS: u32 = 12;

/// Going back leaves `heap` and `taken` as they were at the furthest point reached. Until the search is
/// there again it reads its next square from `taken`, which is many times as fast as the heap.
pub(super) struct AStar {
    tree: Tree,
    /// Keys of waiting squares. A key that has gone out of date is skipped when it comes to the top.
    heap: BinaryHeap<Reverse<u64>>,
    /// The squares that have left the heap, in order. The first `expanded` are closed.
    taken: Vec<u32>,
    expanded: usize,
    /// For a square that was improved, one more than the move by which it was first reached.
    first_turns: Vec<u8>,
    discovered: u32,
    improved: u32,
    /// How many discoveries and improvements have put their key in the heap.
    pushed: u32,
    start: Cell,
    target: Square,
}

impl Algorithm for AStar {
    // Inlined into `run`, the reports that nobody reads are never made.
    #[inline(always)]
    fn step(&mut self) -> Step {
        if self.discovered == 0 {
            self.discovered = 1;
            self.tree.plant(self.start);
            self.offer(self.start);
            return self.report(StepKind::Discover, self.start);
        }
        if let Some(current) = self.current() {
            if current == self.tree.board.cell(self.target) {
                return self.report(StepKind::Found, current);
            }
            if let Some(turn) = self.tree.first_shortcut(current) {
                let next = self.tree.neighbour(current, turn);
                let kind = if self.tree.is_unseen(next) {
                    self.discovered += 1;
                    StepKind::Discover
                } else {
                    // A move changes f by 0 or 2, so this happens to a square once at most.
                    self.first_turns[next] = self.tree.turn(next) as u8 + 1;
                    self.improved += 1;
                    StepKind::Improve
                };
                self.tree.attach(current, turn);
                self.offer(next);
                return self.report(kind, next);
            }
        }
        while self.expanded == self.taken.len() {
            let Some(Reverse(key)) = self.heap.pop() else { return Step::new(StepKind::Exhausted) };
            if self.tree.is_open(cell_of(key)) {
                self.taken.push(cell_of(key) as u32);
            }
        }
        let best = self.taken[self.expanded] as Cell;
        self.expanded += 1;
        self.tree.set_closed(best, true);
        self.report(StepKind::Expand, best)
    }

    fn undo(&mut self) {
        let Some(current) = self.current() else { return self.restart() };
        let Some(child) = self.tree.last_child(current) else {
            self.expanded -= 1;
            return self.tree.set_closed(current, false);
        };
        if let Some(turn) = usize::from(std::mem::take(&mut self.first_turns[child])).checked_sub(1) {
            self.tree.attach(child.wrapping_sub(self.tree.offsets[turn]), turn);
            self.improved -= 1;
        } else {
            self.tree.forget(child);
            self.discovered -= 1;
        }
    }

    fn restart(&mut self) {
        self.tree.clear();
        self.first_turns.fill(0);
        (self.expanded, self.discovered, self.improved) = (0, 0, 0);
    }

    fn stats(&self) -> Stats {
        Stats { discovered: self.discovered.into(), expanded: self.expanded as u64, ..Stats::default() }
    }

    fn path(&self, found: bool) -> Result<Vec<Square>> {
        if found { self.tree.path_to(self.tree.board.cell(self.target)) } else { Ok(Vec::new()) }
    }

    fn number(&self, cell: Cell) -> Option<u32> {
        self.tree.number(cell)
    }
}

impl AStar {
    pub fn new(problem: &PathProblem) -> Result<Self> {
        let board = &problem.board;
        // Only an improved square that still waits has two keys. Those with the same h share a parent.
        let second_keys = 8 * (board.width() + board.height()) as usize;
        Ok(Self {
            target: problem.required_target()?,
            tree: Tree::new(board, problem.order)?,
            heap: memory::reserved(board.free_squares() + second_keys)?.into(),
            taken: memory::reserved(board.free_squares())?,
            expanded: 0,
            first_turns: memory::filled(0, board.cell_count())?,
            discovered: 0,
            improved: 0,
            pushed: 0,
            start: board.cell(problem.start),
        })
    }

    fn h(&self, cell: Cell) -> u32 {
        lower_bound(self.tree.board.square(cell), self.target)
    }

    /// `(f, h, cell)` in one number.
    fn key(&self, cell: Cell) -> u64 {
        let h = u64::from(self.h(cell));
        ((u64::from(self.tree.distance(cell)) + h) << ESTIMATE_BITS | h) << CELL_BITS | cell as u64
    }

    /// The square whose moves are being tried.
    fn current(&self) -> Option<Cell> {
        self.expanded.checked_sub(1).map(|index| self.taken[index] as Cell)
    }

    fn offer(&mut self, cell: Cell) {
        if self.pushed < self.discovered + self.improved {
            self.pushed += 1;
            self.heap.push(Reverse(self.key(cell)));
        }
    }

    #[inline]
    fn report(&self, kind: StepKind, cell: Cell) -> Step {
        Step { estimate: Some(self.h(cell)), ..self.tree.report(kind, cell) }
    }
}

fn cell_of(key: u64) -> Cell {
    (key % (1 << CELL_BITS)) as Cell
}

impl Accelerator for AStar {}

#[cfg(feature = "wasm")]
mod view {
    use super::{AStar, Cell, Square, cell_of, lower_bound};
    use crate::path::distance::expected_depth;
    use crate::view::{Entry, Look, ROWS_ALONE, Shelf, Show, Structure, TreeRequest, TreeWindow};

    impl Show for AStar {
        fn look(&self, cell: Cell) -> Look {
            self.tree.look(cell)
        }

        fn scale(&self) -> u32 {
            let board = &self.tree.board;
            let expected = expected_depth(board, board.square(self.start), Some(self.target));
            self.current().map_or(0, |cell| self.tree.distance(cell) + self.h(cell)).max(expected)
        }

        fn estimate(&self, square: Square) -> Option<u32> {
            Some(lower_bound(square, self.target))
        }

        fn trees(&self, request: &TreeRequest, current: Option<Square>) -> Vec<TreeWindow> {
            vec![self.tree.window(request, current, self.start, ROWS_ALONE)]
        }

        fn structure(&self, limit: usize) -> Structure {
            let mut best: Vec<u64> = Vec::new();
            // A bare cell passes for a key below any real one, so it is never ruled out unseen.
            let taken_later = self.taken[self.expanded..].iter().map(|&cell| u64::from(cell));
            for least in self.heap.iter().map(|key| key.0).chain(taken_later) {
                if best.get(limit.wrapping_sub(1)).is_none_or(|&worst| least < worst)
                    && self.tree.is_open(cell_of(least))
                    && let key = self.key(cell_of(least))
                    && let Err(place) = best.binary_search(&key)
                {
                    best.insert(place, key);
                    best.truncate(limit);
                }
            }
            let entry = |cell| Entry { estimate: Some(self.h(cell)), ..self.tree.entry(cell) };
            let entries = best.into_iter().map(cell_of).map(entry).collect();
            Shelf::top(self.discovered - self.expanded as u32, entries).into()
        }
    }
}

#[cfg(all(test, feature = "wasm"))]
mod tests {
    use crate::view::Flag;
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
            let options = PathOptions::default().algorithm("astar");
            let mut search = path_search(&board, start, Some(target), &options).unwrap();
            let length = search.advance(u64::MAX);
            for _ in 0..40 {
                search.seek(random.u64(..=length));
                let look = |square| search.machine.look(board.cell(square));
                let mut waiting: Vec<Square> =
                    squares().filter(|&square| look(square).is(Flag::Frontier)).collect();
                waiting.sort_by_key(|&square| {
                    let h = search.machine.estimate(square).unwrap();
                    (look(square).value as u32 + h, h)
                });
                let shelf = &search.machine.structure(6).shelves[0];
                assert_eq!(shelf.total as usize, waiting.len());
                assert!(shelf.entries.iter().map(|entry| entry.square).eq(waiting.into_iter().take(6)));
            }
        }
    }
}
