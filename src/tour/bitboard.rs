//! Textbook backtracking on boards up to 8×8, for `advance`. Tests hold it equal to `backtrack.rs`.
//!
//! The plain loop spends most of its time on mispredicted branches, and this one has a single hard one,
//! at a dead end. The unvisited squares are one `u64` and the moves come from a table. Each turn of the
//! loop places a square, having first dropped straight back to the deepest one that has a move left.

use super::trail::Trail;
use crate::{Board, MoveOrder, Square};

/// With the board rotated so that the knight is on bit 0, its moves land on these bits.
const LANDINGS: u64 = 1 << 6 | 1 << 10 | 1 << 15 | 1 << 17 | 1 << 47 | 1 << 49 | 1 << 54 | 1 << 58;
/// Multiplying by this gathers those eight bits in the top byte, with no carry between them.
const GATHER: u64 = 1 << 4 | 1 << 14 | 1 << 42 | 1 << 50;

fn gather(rotated: u64) -> u8 {
    ((rotated & LANDINGS).wrapping_mul(GATHER) >> 56) as u8
}

fn bit(square: Square) -> u32 {
    (square.y - 1) * 8 + square.x - 1
}

/// Where the loop got to: the first `depth` choices lead to its branch.
pub(super) struct Leap {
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

impl Bitboard {
    pub fn new(board: &Board, order: MoveOrder) -> Option<Box<Self>> {
        if board.width() > 8 || board.height() > 8 {
            return None;
        }
        let mut tables = Box::new(Self { lists: [0; 256], on_board: [0; 64], reach: [0; 64], free: 0 });
        for &(dx, dy) in order.moves().iter().rev() {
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

    /// Goes on from `trail` for at most `limit` steps, stopping early at a full board or the last branch.
    pub fn leap(&self, trail: &Trail, limit: u64) -> Leap {
        let mut frames = [Frame::default(); 64];
        // A bit for each depth at which a move is still untried.
        let mut pending = 0u64;
        let mut top = Frame { free: self.free, ..Frame::default() };
        for (depth, cell) in trail.cells().enumerate() {
            pending |= u64::from(top.untried != 0) << (depth.wrapping_sub(1) % 64);
            top.square = bit(trail.board.square(cell));
            top.free ^= 1 << top.square;
            top.untried =
                self.moves(top.square, top.free).unbounded_shr(8 * u32::from(trail.tried_at(depth)));
            frames[depth] = top;
        }

        // Each placement brings at most one backtrack, beyond those of the squares already there.
        let most = (limit.saturating_sub(trail.depth() as u64) / 2).min(1 << 30) as u32;
        let (mut depth, mut left, mut stuck) = (trail.depth() as u32 - 1, most, top.untried == 0);
        while left > 0 {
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
            stuck = free & self.reach[square as usize] == 0;
            top = Frame { untried: self.moves(square, free), free: free ^ 1 << square, square };
            (depth, left) = (depth + 1, left - 1);
        }

        frames[depth as usize] = top;
        let length = |list: u64| 8 - (list.leading_zeros() / 8) as u8;
        let mut choices = [0; 64];
        for (tried, frame) in choices.iter_mut().zip(&frames[..=depth as usize]) {
            *tried = length(self.moves(frame.square, frame.free)) - length(frame.untried);
        }
        let (depth, placed) = (depth as usize + 1, u64::from(most - left));
        Leap { choices, depth, placed, backtracks: placed + trail.depth() as u64 - depth as u64 }
    }
}
