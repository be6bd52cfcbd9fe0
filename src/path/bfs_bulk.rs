//! Breadth-first search a whole expansion at a time, for `advance`. Tests hold it equal to `bfs.rs`.
//!
//! Its time goes on the eight tests a square. Branch-free loops, prefetching and `unsafe` indexing are no faster.

use super::{bfs::Bfs, queue::Queue};
use crate::search::tree::{CLOSED, UNSEEN, mark};
use crate::{board::Cell, search::Accelerator};

impl Accelerator for Bfs {
    fn advance_bulk(&mut self, limit: u64) -> u64 {
        self.advance_within(limit, self.tree.board.area() as u32)
    }
}

impl Bfs {
    /// Takes up to `limit` steps, expanding no square that is `too_far` moves away.
    pub fn advance_within(&mut self, limit: u64, too_far: u32) -> u64 {
        // A piece with few moves need not try the padding.
        if self.tree.moves.as_slice().len() <= 4 {
            self.expand_squares::<4>(limit, too_far)
        } else {
            self.expand_squares::<8>(limit, too_far)
        }
    }

    fn expand_squares<const MOVES: usize>(&mut self, limit: u64, too_far: u32) -> u64 {
        let is_finished = |current| Some(current) != self.target && self.tree.first_unseen(current).is_none();
        if !self.queue.last_removed().is_some_and(is_finished) {
            return 0;
        }
        let last_mark = mark(too_far + 1, 0);
        let (marks, offsets) = (self.tree.marks.as_mut_slice(), self.tree.offsets);
        let Queue { cells, head: saved_head } = &mut self.queue;
        let (mut head, mut tail) = (*saved_head, cells.len());
        let (before, limit) = (head + tail, limit.min(1 << 16) as usize);
        cells.resize(cells.capacity().min(tail + limit), 0);
        // Within a layer the children's mark is fixed, and the queue is one slice to read and one to write.
        loop {
            let (joined, room) = cells.split_at_mut(tail);
            // A square takes one step to expand, and at most one for each move.
            let squares = (tail - head).min((before + limit - head - tail) / (1 + MOVES));
            let waiting = &joined[head..head + squares];
            let Some(&front) = waiting.first() else { break };
            let child_mark = (marks[front as Cell] & !15) + 16;
            let mut layer = &waiting[..waiting.partition_point(|&cell| marks[cell as Cell] < child_mark)];
            if let Some(target) = self.target.filter(|&target| marks[target] != UNSEEN) {
                layer = &layer[..layer.iter().take_while(|&&cell| cell as Cell != target).count()];
            }
            if layer.is_empty() || child_mark >= last_mark {
                break;
            }
            let mut children = 0;
            for cell in layer.iter().map(|&cell| cell as Cell) {
                marks[cell] |= CLOSED;
                for (move_index, offset) in offsets.into_iter().enumerate().take(MOVES) {
                    let next = cell.wrapping_add(offset);
                    if marks[next] == UNSEEN {
                        marks[next] = child_mark | move_index as u32;
                        room[children] = next as u32;
                        children += 1;
                    }
                }
            }
            head += layer.len();
            tail += children;
        }
        cells.truncate(tail);
        *saved_head = head;
        (head + tail - before) as u64
    }
}
