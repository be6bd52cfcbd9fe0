//! The squares that wait in A*, in a heap's order at much less cost.
//!
//! One move changes h by at most 1, so f never falls. A move that keeps f has a smaller h than any waiting square
//! of that f, so those squares form a stack. The others need no order until that stack is empty.

use crate::{board::Cell, error::Result, memory};

const CELL_BITS: u32 = 25;
const ESTIMATE_BITS: u32 = 14;

/// `(f, h, cell)` in one number. The least goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key(u64);

impl Key {
    pub fn new(f: u32, h: u32, cell: Cell) -> Self {
        Self((u64::from(f) << ESTIMATE_BITS | u64::from(h)) << CELL_BITS | cell as u64)
    }

    fn f(self) -> u32 {
        (self.0 >> (ESTIMATE_BITS + CELL_BITS)) as u32
    }

    pub fn cell(self) -> Cell {
        (self.0 % (1 << CELL_BITS)) as Cell
    }
}

pub(crate) struct OpenList {
    /// The f of the squares in `stack`.
    pub least_f: u32,
    /// The next square is last.
    stack: Vec<u32>,
    /// Where in `stack` the squares begin that were pushed since the latest pop. They have the same h.
    siblings: usize,
    /// Squares that were discovered with a greater f. Their keys are made by `refill`.
    later: Vec<Key>,
}

impl OpenList {
    /// A square joins each list at most once, so neither has to grow.
    pub fn with_room(squares: usize) -> Result<Self> {
        Ok(Self {
            least_f: 0,
            stack: memory::reserved(squares)?,
            siblings: 0,
            later: memory::reserved(squares)?,
        })
    }

    /// Adds a square of the least f that is one move from the square last popped.
    #[inline]
    pub fn push_least(&mut self, cell: Cell) {
        let mut place = self.stack.len();
        self.stack.push(cell as u32);
        while place > self.siblings && self.stack[place - 1] < self.stack[place] {
            self.stack.swap(place - 1, place);
            place -= 1;
        }
    }

    #[inline]
    pub fn push_later(&mut self, cell: Cell) {
        self.later.push(Key::new(0, 0, cell));
    }

    /// The best square of the least f. When there is none, it is time to `refill`.
    #[inline]
    pub fn pop(&mut self) -> Option<Cell> {
        let best = self.stack.pop()?;
        self.siblings = self.stack.len();
        Some(best as Cell)
    }

    /// Moves on to the next f. `key_of` gives no key for a square that has been expanded meanwhile.
    pub fn refill(&mut self, key_of: impl Fn(Cell) -> Option<Key>) {
        self.later.retain_mut(|key| key_of(key.cell()).map(|current| *key = current).is_some());
        self.later.sort_unstable();
        let Some(best) = self.later.first() else { return };
        self.least_f = best.f();
        let least = self.later.partition_point(|key| key.f() == self.least_f);
        self.stack.extend(self.later.drain(..least).rev().map(|key| key.cell() as u32));
    }

    /// Every square in the list, in no order. Some may come twice, or have been expanded.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.stack.iter().map(|&cell| cell as Cell).chain(self.later.iter().map(|key| key.cell()))
    }
}
