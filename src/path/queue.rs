//! A first-in, first-out queue that can run backwards, because it forgets nothing.

use crate::{board::Cell, error::Result, memory};

pub(crate) struct Queue {
    /// Every cell that has joined, in order. Those from `head` on are still waiting.
    pub cells: Vec<u32>,
    pub head: usize,
}

impl Queue {
    pub fn with_room(cells: usize) -> Result<Self> {
        Ok(Self { cells: memory::reserved(cells)?, head: 0 })
    }

    pub fn push_back(&mut self, cell: Cell) {
        self.cells.push(cell as u32);
    }

    pub fn pop_front(&mut self) -> Option<Cell> {
        let front = self.waiting().next()?;
        self.head += 1;
        Some(front)
    }

    pub fn undo_push(&mut self) {
        self.cells.pop();
    }

    pub fn undo_pop(&mut self) {
        self.head -= 1;
    }

    pub fn clear(&mut self) {
        self.cells.clear();
        self.head = 0;
    }

    /// Front first.
    pub fn waiting(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.cells[self.head..].iter().map(|&cell| cell as Cell)
    }

    /// How many have ever joined.
    pub fn joined(&self) -> usize {
        self.cells.len()
    }

    /// How many have left.
    pub fn removed(&self) -> usize {
        self.head
    }

    pub fn last_joined(&self) -> Option<Cell> {
        self.cells.last().map(|&cell| cell as Cell)
    }

    pub fn last_removed(&self) -> Option<Cell> {
        self.cells[..self.head].last().map(|&cell| cell as Cell)
    }
}
