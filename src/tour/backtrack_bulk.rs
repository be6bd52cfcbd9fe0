//! Moving through a backtracking search quickly: many steps at once, and straight to a given branch.

use super::backtrack::Backtracking;
use crate::memory;
use crate::search::{Accelerator, Bookmark};

impl Accelerator for Backtracking {
    /// Tours, cuts and the two ends of the run are left to `step`.
    fn run(&mut self, limit: u64) -> u64 {
        let is_plain = |walk: &Self| walk.ending.is_none() && walk.trail.depth() > 0;
        if is_plain(self)
            && let Some(leap) = self.guide.leap(&self.trail, limit)
        {
            self.follow(&leap.choices[..leap.depth]);
            self.stats.placed += leap.placed;
            self.stats.backtracks += leap.backtracks;
            return leap.placed + leap.backtracks;
        }
        let mut taken = 0;
        while taken < limit && is_plain(self) {
            if let Some(next) = self.trail.next_choice() {
                self.place(next);
            } else {
                self.take_back();
            }
            taken += 1;
        }
        taken
    }

    fn bookmark(&self) -> Option<Bookmark> {
        let (length, mut unusual) = (self.trail.depth(), Vec::new());
        // Retracing a walk that has hardly turned back is as slow as replaying it.
        if 2 * self.stats.backtracks <= length as u64 {
            return None;
        }
        let mut depth = self.trail.next_unusual(0);
        while depth < length {
            memory::push(&mut unusual, (depth as u32) << 4 | u32::from(self.trail.tried_at(depth))).ok()?;
            depth = self.trail.next_unusual(depth + 1);
        }
        Some(Bookmark { length, unusual, announced: self.announced, stats: self.stats })
    }

    fn restore(&mut self, bookmark: &Bookmark) {
        let mut unusual = bookmark.unusual.as_slice();
        self.retrace(bookmark.length, |depth| {
            loop {
                match unusual {
                    [entry, rest @ ..] if (entry >> 4) < depth as u32 => unusual = rest,
                    [entry, ..] if entry >> 4 == depth as u32 => break *entry as u8 & 15,
                    _ => break 1,
                }
            }
        });
        (self.announced, self.stats) = (bookmark.announced, bookmark.stats);
    }

    fn restart_cost(&self) -> u64 {
        2 * self.trail.depth() as u64
    }
}

impl Backtracking {
    /// Moves to the branch on which `choices[depth]` moves have been tried at each depth.
    pub fn follow(&mut self, choices: &[u8]) {
        self.retrace(choices.len(), |depth| choices[depth]);
    }

    /// The same for a branch of `length` squares. `wanted` is asked about depths in rising order.
    fn retrace(&mut self, length: usize, mut wanted: impl FnMut(usize) -> u8) {
        // The last square is always entered afresh, which is what works out its ending.
        let most = length.saturating_sub(1).min(self.trail.depth());
        let mut keep = most.min(1);
        while keep < most && self.trail.tried_at(keep - 1) == wanted(keep - 1) {
            keep += 1;
        }
        while self.trail.depth() > keep {
            self.leave();
        }
        for depth in keep..=length {
            if depth > 0 {
                self.trail.set_tried(wanted(depth - 1));
            }
            if depth < length {
                self.enter(self.trail.latest_choice().unwrap_or(self.trail.start));
            }
        }
    }
}
