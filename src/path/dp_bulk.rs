//! The recurrence without reports, for `advance`. Tests hold it equal to `dp.rs`.

use super::dp::{Dp, IN_PROGRESS, UNKNOWN, smaller_problems};
use crate::search::Accelerator;

impl Accelerator for Dp {
    /// The first call, and tracing the path, are left to `step`.
    fn advance_bulk(&mut self, limit: u64) -> u64 {
        let mut taken = 0;
        while taken < limit
            && let Some((at, asked)) = self.calls.pop()
        {
            let smaller = smaller_problems(at);
            if let Some(&next) = smaller.get(asked) {
                self.calls.push((at, asked + 1));
                if self.f(next) == UNKNOWN {
                    let index = self.index(at);
                    self.first_to_ask[index] |= 1 << asked;
                    self.store(next, IN_PROGRESS);
                    self.calls.push((next, 0));
                    self.stats.expanded += 1;
                } else {
                    self.stats.hits += 1;
                }
            } else {
                self.store(at, 1 + self.f(smaller[0]).min(self.f(smaller[1])));
                self.stats.discovered += 1;
            }
            taken += 1;
        }
        taken
    }
}
