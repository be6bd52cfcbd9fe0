//! Breadth-first search a whole expansion at a time, for `advance`. Tests hold it equal to `bfs.rs`.

use super::{bfs::Bfs, queue::Queue};
use crate::tree::{CLOSED, UNSEEN, mark};
use crate::{board::Cell, search::Accelerator};

/// One expansion and up to eight discoveries.
const MOST_STEPS_A_SQUARE: usize = 9;

impl Accelerator for Bfs {
    fn run(&mut self, limit: u64) -> u64 {
        self.run_within(limit, self.tree.board.area() as u32)
    }
}

impl Bfs {
    /// Takes up to `limit` steps, expanding no square that is `too_far` moves away.
    pub fn run_within(&mut self, limit: u64, too_far: u32) -> u64 {
        let is_finished = |current| Some(current) != self.target && self.tree.first_unseen(current).is_none();
        if !self.queue.last_removed().is_some_and(is_finished) {
            return 0;
        }
        let target = self.target.unwrap_or(Cell::MAX);
        let last_mark = mark(too_far + 1, 0);
        let (marks, offsets) = (self.tree.marks.as_mut_slice(), self.tree.offsets);
        let Queue { cells, head: saved_head } = &mut self.queue;
        let (mut head, mut tail) = (*saved_head, cells.len());
        let (before, limit) = (head + tail, limit.min(1 << 16) as usize);
        let stop = before + limit.saturating_sub(MOST_STEPS_A_SQUARE - 1);
        // Written as a slice, the queue keeps its length in a register.
        cells.resize(cells.capacity().min(tail + limit), 0);
        let queue = cells.as_mut_slice();
        while head < tail && head + tail < stop {
            let cell = queue[head] as Cell;
            let child_mark = (marks[cell] & !15) + 16;
            if cell == target || child_mark >= last_mark {
                break;
            }
            head += 1;
            marks[cell] |= CLOSED;
            for (turn, offset) in offsets.into_iter().enumerate() {
                let next = cell.wrapping_add(offset);
                if marks[next] == UNSEEN {
                    marks[next] = child_mark | turn as u32;
                    queue[tail] = next as u32;
                    tail += 1;
                }
            }
        }
        cells.truncate(tail);
        *saved_head = head;
        (head + tail - before) as u64
    }
}
