//! Counting the walks under many positions at once, on a board of at most 64 squares.
//!
//! It places every square that a search would, but in another order: one move from each of a batch of
//! positions. They do not depend on each other and the inner loop has no branch to mispredict, which makes
//! this several times as fast as walking the tree.

const BATCH: usize = 256;

/// A position with at least one move still to count. Both sets have a bit for each square.
#[derive(Clone, Copy, Default)]
pub(crate) struct Fork {
    pub untried: u64,
    pub free: u64,
}

pub(crate) struct Tally {
    pub placed: usize,
    /// Whether some walk leaves no square free.
    pub fills_board: bool,
}

/// Uses up `waiting`, unless it comes to more than `limit` placements or memory runs out. `reach` has the
/// squares that are a move from each.
pub(crate) fn count(reach: &[u64; 64], waiting: &mut Vec<Fork>, limit: usize) -> Option<Tally> {
    let mut made = [Fork::default(); 2 * BATCH];
    let (mut placed, mut least_free) = (0, u64::MAX);
    while !waiting.is_empty() {
        let (first, mut kept) = (waiting.len().saturating_sub(BATCH), 0);
        for &Fork { untried, free } in &waiting[first..] {
            let (square, rest) = (untried.trailing_zeros() as usize % 64, untried & untried.wrapping_sub(1));
            let child = Fork { untried: reach[square] & free, free: free ^ untried ^ rest };
            least_free = least_free.min(child.free);
            for fork in [Fork { untried: rest, free }, child] {
                made[kept % made.len()] = fork;
                kept += usize::from(fork.untried != 0);
            }
        }
        placed += waiting.len() - first;
        if placed > limit {
            return None;
        }
        waiting.truncate(first);
        waiting.try_reserve(kept).ok()?;
        waiting.extend_from_slice(&made[..kept]);
    }
    Some(Tally { placed, fills_board: least_free == 0 })
}
