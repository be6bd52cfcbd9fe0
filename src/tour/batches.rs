//! Counting the walks under many positions at once, on a board of at most 64 squares.
//!
//! It places every square that a search would, but in another order: one move from each of a batch of
//! positions. They do not depend on each other and the inner loop has no branch to mispredict, which makes
//! this several times as fast as walking the tree. Wasm SIMD adds nothing to that.

const BATCH: usize = 256;

/// A position with at least one move still to count. Both sets have a bit for each square.
#[derive(Clone, Copy, Default)]
pub(crate) struct Position {
    pub untried: u64,
    pub free: u64,
}

pub(crate) struct Total {
    pub placed: usize,
    /// Whether some walk leaves no square free.
    pub fills_board: bool,
}

/// Uses up `waiting`, unless it comes to more than `limit` placements or memory runs out. `reach` has the
/// squares that are a move from each.
pub(crate) fn count(reach: &[u64; 64], waiting: &mut Vec<Position>, limit: usize) -> Option<Total> {
    let mut made = [Position::default(); 2 * BATCH];
    let (mut placed, mut least_free) = (0, u64::MAX);
    while !waiting.is_empty() {
        let (first, mut kept) = (waiting.len().saturating_sub(BATCH), 0);
        for &Position { untried, free } in &waiting[first..] {
            let (square, rest) = (untried.trailing_zeros() as usize % 64, untried & untried.wrapping_sub(1));
            let child = Position { untried: reach[square] & free, free: free ^ untried ^ rest };
            least_free = least_free.min(child.free);
            for position in [Position { untried: rest, free }, child] {
                made[kept % made.len()] = position;
                kept += usize::from(position.untried != 0);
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
    Some(Total { placed, fills_board: least_free == 0 })
}
