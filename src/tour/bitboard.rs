//! Textbook backtracking on boards up to 8×8, for `advance`. Tests hold it equal to `backtrack.rs`.
//!
//! The plain loop spends most of its time on mispredicted branches, and this one has a single hard one,
//! at a dead end. The unvisited squares are one `u64` and the moves come from a table. Each pass of the
//! loop places a square, having first dropped straight back to the deepest one that has a move left.
//!
//! A long advance avoids even that branch: the loop keeps to the top of the tree, and hands the small subtrees
//! below to [`batches`] to be counted together.

use super::batches::{self, Position};
use super::stack::CallStack;
use crate::{Board, Moves, Square, memory};

/// With the board rotated so that the knight is on bit 0, its moves land on these bits.
const LANDINGS: u64 = 1 << 6 | 1 << 10 | 1 << 15 | 1 << 17 | 1 << 47 | 1 << 49 | 1 << 54 | 1 << 58;
/// Multiplying by this gathers those eight bits in the top byte, with no carry between them.
const GATHER: u64 = 1 << 4 | 1 << 14 | 1 << 42 | 1 << 50;

/// Fewer placements than this are not worth counting in batches.
const LEAST_ROUND: usize = 256;
const MOST_SUBTREES: usize = 1024;
/// The placements in a subtree, on average. Smaller ones leave too much to the loop, and larger ones are too
/// likely to overshoot the limit.
const GOOD_SUBTREE: std::ops::Range<usize> = 12..40;

fn gather(rotated: u64) -> u8 {
    ((rotated & LANDINGS).wrapping_mul(GATHER) >> 56) as u8
}

fn bit(square: Square) -> u32 {
    (square.y - 1) * 8 + square.x - 1
}

/// Where the loop got to: the first `depth` choices lead to its branch.
pub(crate) struct BulkProgress {
    pub choices: [u8; 64],
    pub depth: usize,
    pub placed: u64,
    pub backtracks: u64,
}

pub(super) struct Bitboard {
    /// For each gathered set of moves, their rotations in move order: a byte each, lowest first.
    lists: [u64; 256],
    /// For each square, the gathered moves that stay on the board.
    on_board: [u8; 64],
    /// For each square, those a move away: the quickest test for a dead end.
    reach: [u64; 64],
    free: u64,
}

/// A square on the current branch, and the moves left to try from it.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Frame {
    untried: u64,
    free: u64,
    square: u32,
}

/// Where the loop stands.
#[derive(Clone)]
struct Branch {
    frames: [Frame; 64],
    /// The index of the last frame.
    depth: u32,
    /// A bit for each depth before that at which a move is still untried.
    pending: u64,
}

impl Bitboard {
    pub fn new(board: &Board, moves: &Moves) -> Option<Box<Self>> {
        if board.width() > 8 || board.height() > 8 {
            return None;
        }
        let mut tables = Box::new(Self { lists: [0; 256], on_board: [0; 64], reach: [0; 64], free: 0 });
        for &(dx, dy) in moves.as_slice().iter().rev() {
            let rotation = (dy * 8 + dx) as u64 % 64;
            let gathered = gather(1 << rotation);
            for set in (0..=255).filter(|set| set & gathered != 0) {
                tables.lists[usize::from(set)] = tables.lists[usize::from(set)] << 8 | rotation;
            }
            for square in (0..64)
                .map(|bit| Square::new(bit % 8 + 1, bit / 8 + 1))
                .filter(|&square| board.is_free(square))
            {
                tables.free |= 1 << bit(square);
                if let Some(landing) = board.shifted(square, (dx, dy)) {
                    tables.on_board[bit(square) as usize] |= gathered;
                    tables.reach[bit(square) as usize] |= 1 << bit(landing);
                }
            }
        }
        Some(tables)
    }

    fn moves(&self, square: u32, free: u64) -> u64 {
        self.lists[(gather(free.rotate_right(square)) & self.on_board[square as usize % 64]) as usize]
    }

    /// Goes on from `stack` for at most `limit` steps, stopping early at a full board or the last branch.
    pub fn advance(&self, stack: &CallStack, limit: u64) -> BulkProgress {
        let mut branch = self.branch_of(stack);
        // Each placement brings at most one backtrack, beyond those of the squares already there.
        let most = (limit.saturating_sub(stack.depth() as u64) / 2).min(1 << 28) as usize;
        let mut placed = self.count_on(&mut branch, most);
        placed += self.walk(&mut branch, most - placed, u32::MAX, |_| true);

        let (depth, placed) = (branch.depth as usize + 1, placed as u64);
        let length = |list: u64| 8 - (list.leading_zeros() / 8) as u8;
        let mut choices = [0; 64];
        for (tried, frame) in choices.iter_mut().zip(&branch.frames[..depth]) {
            *tried = length(self.moves(frame.square, frame.free)) - length(frame.untried);
        }
        BulkProgress { choices, depth, placed, backtracks: placed + stack.depth() as u64 - depth as u64 }
    }

    fn branch_of(&self, stack: &CallStack) -> Branch {
        let mut branch =
            Branch { frames: [Frame::default(); 64], depth: stack.depth() as u32 - 1, pending: 0 };
        let mut top = Frame { free: self.free, ..Frame::default() };
        for (depth, cell) in stack.cells().enumerate() {
            branch.pending |= u64::from(top.untried != 0) << (depth.wrapping_sub(1) % 64);
            top.square = bit(stack.board.square(cell));
            top.free ^= 1 << top.square;
            top.untried =
                self.moves(top.square, top.free).unbounded_shr(8 * u32::from(stack.tried_at(depth)));
            branch.frames[depth] = top;
        }
        branch
    }

    /// Makes most of `most` placements in rounds, and returns how many. A round walks down to `floor`, and counts
    /// what is below. It is thrown away if it overshoots or passes a full board.
    fn count_on(&self, branch: &mut Branch, most: usize) -> usize {
        let Ok(mut subtrees) = memory::reserved(MOST_SUBTREES) else { return 0 };
        let (mut placed, mut floor, mut usual_size) = (0, branch.depth.saturating_sub(4), GOOD_SUBTREE.end);
        while most - placed >= 2 * LEAST_ROUND {
            // Rounds begin small, so that little is wasted where tours are close together.
            let aim = ((most - placed) / 2).min(2 * placed + 4 * LEAST_ROUND);
            let (mut ahead, wanted) = (branch.clone(), (aim / usual_size).min(MOST_SUBTREES));
            subtrees.clear();
            let walked = self.walk(&mut ahead, aim, floor, |position| {
                subtrees.push(position);
                subtrees.len() < wanted
            });
            let (deferred, room) = (subtrees.len(), (most - placed - walked).min(4 * aim));
            let Some(total) = batches::count(&self.reach, &mut subtrees, room) else {
                (floor, usual_size) = (floor + 2, GOOD_SUBTREE.end);
                continue;
            };
            if total.fills_board || walked == 0 {
                break;
            }
            (*branch, placed) = (ahead, placed + walked + total.placed);
            usual_size = (walked + total.placed).div_ceil(deferred.max(1));
            match total.placed / deferred.max(1) {
                size if size < GOOD_SUBTREE.start => floor = floor.saturating_sub(1),
                size if size > GOOD_SUBTREE.end => floor += 1,
                _ => {}
            }
        }
        placed
    }

    /// The loop: makes up to `most` placements, and returns how many. It does not go on from a square at depth
    /// `floor` or more, but gives its moves to `defer`, which says whether to carry on.
    fn walk(
        &self,
        branch: &mut Branch,
        most: usize,
        floor: u32,
        mut defer: impl FnMut(Position) -> bool,
    ) -> usize {
        let (frames, mut depth, mut pending) = (&mut branch.frames, branch.depth, branch.pending);
        let mut top = frames[depth as usize % 64];
        let (mut placed, mut stuck) = (0, top.untried == 0);
        while placed < most {
            if stuck {
                if pending == 0 || top.free == 0 {
                    break;
                }
                depth = (pending.leading_zeros() ^ 63) % 64;
                top = frames[depth as usize];
                pending ^= 1 << depth;
            }
            let Frame { untried, free, square: from } = top;
            frames[depth as usize % 64] = Frame { untried: untried >> 8, free, square: from };
            pending |= ((untried >> 8 != 0) as u64) << depth;

            // A square is not its own neighbour, so its moves need not wait for it to be marked.
            let square = from.wrapping_add(untried as u32) % 64;
            let onward = free & self.reach[square as usize];
            top = Frame { untried: self.moves(square, free), free: free ^ 1 << square, square };
            (depth, placed, stuck) = (depth + 1, placed + 1, onward == 0);
            if depth >= floor && !stuck {
                (top.untried, stuck) = (0, true);
                if !defer(Position { untried: onward, free: top.free }) {
                    break;
                }
            }
        }
        frames[depth as usize] = top;
        (branch.depth, branch.pending) = (depth, pending);
        placed
    }
}
