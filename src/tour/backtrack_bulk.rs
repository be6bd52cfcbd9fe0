//! Moving through a backtracking search quickly: many steps at once, and straight to a given branch.

use super::backtrack::Backtracking;
use crate::memory;
use crate::search::{Accelerator, Checkpoint};

impl Accelerator for Backtracking {
    /// Tours, cuts and the two ends of the run are left to `step`.
    fn advance_bulk(&mut self, limit: u64) -> u64 {
        let is_plain = |walk: &Self| walk.stack.depth() > 0 && walk.cut.is_none() && !walk.stack.is_tour();
        if is_plain(self)
            && let Some(progress) = self.guide.advance_bulk(&self.stack, limit)
        {
            self.go_to_branch(&progress.choices[..progress.depth]);
            self.stats.placed += progress.placed;
            self.stats.backtracks += progress.backtracks;
            return progress.placed + progress.backtracks;
        }
        let mut taken = 0;
        while taken < limit && is_plain(self) {
            if let Some(next) = self.stack.next_choice() {
                self.place(next);
            } else {
                self.take_back();
            }
            taken += 1;
        }
        taken
    }

    fn checkpoint(&self) -> Option<Checkpoint> {
        let (length, mut retried) = (self.stack.depth(), Vec::new());
        // Rebuilding a branch that has hardly turned back is as slow as replaying it.
        if 2 * self.stats.backtracks <= length as u64 {
            return None;
        }
        let mut depth = self.stack.next_retried(0);
        while depth < length {
            memory::push(&mut retried, (depth as u32) << 4 | u32::from(self.stack.tried_at(depth))).ok()?;
            depth = self.stack.next_retried(depth + 1);
        }
        Some(Checkpoint { length, retried, reported: self.reported, stats: self.stats })
    }

    fn restore(&mut self, checkpoint: &Checkpoint) {
        let mut retried = checkpoint.retried.as_slice();
        self.rebuild(checkpoint.length, |depth| {
            loop {
                match retried {
                    [entry, rest @ ..] if (entry >> 4) < depth as u32 => retried = rest,
                    [entry, ..] if entry >> 4 == depth as u32 => break *entry as u8 & 15,
                    _ => break 1,
                }
            }
        });
        (self.reported, self.stats) = (checkpoint.reported, checkpoint.stats);
    }

    fn restart_cost(&self) -> u64 {
        2 * self.stack.depth() as u64
    }
}

impl Backtracking {
    /// Moves to the branch on which `choices[depth]` moves have been tried at each depth.
    pub fn go_to_branch(&mut self, choices: &[u8]) {
        self.rebuild(choices.len(), |depth| choices[depth]);
    }

    /// The same for a branch of `length` squares. `wanted` is asked about depths in rising order.
    fn rebuild(&mut self, length: usize, mut wanted: impl FnMut(usize) -> u8) {
        // The last square is always entered afresh, which is what finds out whether it is cut.
        let most = length.saturating_sub(1).min(self.stack.depth());
        let mut keep = most.min(1);
        while keep < most && self.stack.tried_at(keep - 1) == wanted(keep - 1) {
            keep += 1;
        }
        while self.stack.depth() > keep {
            self.leave();
        }
        for depth in keep..=length {
            if depth > 0 {
                self.stack.set_tried(wanted(depth - 1));
            }
            if depth < length {
                self.enter(self.stack.latest_choice().unwrap_or(self.stack.start));
            }
        }
    }
}
