//! A given list of squares played as a search: a checked answer, or a learner's own moves.

use super::Source;
use crate::search::{Accelerator, Algorithm};
use crate::wasm::view::{Container, Entry, Look, Show, Structure};
use crate::{Board, Moves, Square, Stats, Step, StepKind, board::Cell, error::Result, memory};

struct Walk {
    board: Board,
    moves: Moves,
    squares: Vec<Square>,
    /// For each cell, one more than the index at which `squares` first names it.
    first_visits: Vec<u32>,
    shown: usize,
    /// The number on the first square: 1 for a tour, 0 for a path.
    first_number: u32,
    solves: bool,
}

impl Source {
    /// Plays `squares`, which must be on the board. It ends `Found` if they `solve` their problem.
    pub(crate) fn of_walk(
        board: &Board,
        moves: Moves,
        squares: Vec<Square>,
        is_tour: bool,
        solves: bool,
    ) -> Result<Self> {
        let mut first_visits = memory::filled(0, board.cell_count())?;
        for (index, &square) in squares.iter().enumerate().rev() {
            first_visits[board.locate("walk", square)?] = index as u32 + 1;
        }
        let walk = Walk {
            board: board.clone(),
            moves,
            squares,
            first_visits,
            shown: 0,
            first_number: is_tour.into(),
            solves,
        };
        Ok(Self::of(walk, board, moves))
    }
}

impl Walk {
    /// When the piece first stood on the cell, if it has by now.
    fn index_of(&self, cell: Cell) -> Option<usize> {
        (self.first_visits[cell] as usize).checked_sub(1).filter(|&index| index < self.shown)
    }

    fn before(&self, index: usize) -> Option<Square> {
        self.squares.get(index.checked_sub(1)?).copied()
    }

    fn report(&self, kind: StepKind, index: usize) -> Step {
        Step::at(kind, self.squares[index], self.before(index), index as u32 + self.first_number)
    }
}

impl Algorithm for Walk {
    fn step(&mut self) -> Step {
        if self.shown < self.squares.len() {
            self.shown += 1;
            self.report(StepKind::Place, self.shown - 1)
        } else if self.solves && self.shown > 0 {
            self.report(StepKind::Found, self.shown - 1)
        } else {
            Step::new(StepKind::Exhausted)
        }
    }

    fn undo(&mut self) {
        self.shown -= 1;
    }

    fn restart(&mut self) {
        self.shown = 0;
    }

    fn stats(&self) -> Stats {
        let shown = self.shown as u64;
        if self.first_number == 1 {
            Stats { placed: shown, ..Stats::default() }
        } else {
            Stats { discovered: shown, ..Stats::default() }
        }
    }

    fn path(&self, _found: bool) -> Result<Vec<Square>> {
        memory::collected(self.squares[..self.shown].iter().copied())
    }

    fn number(&self, cell: Cell) -> Option<u32> {
        self.index_of(cell).map(|index| index as u32 + self.first_number)
    }

    fn depth(&self) -> u32 {
        self.shown as u32
    }
}

impl Accelerator for Walk {
    fn advance_bulk(&mut self, limit: u64) -> u64 {
        let taken = limit.min((self.squares.len() - self.shown) as u64);
        self.shown += taken as usize;
        taken
    }
}

impl Show for Walk {
    fn look(&self, cell: Cell) -> Look {
        let Some(index) = self.index_of(cell) else { return Look::EMPTY };
        let square = self.squares[index];
        let arrived_by = self.before(index).and_then(|from| self.moves.index_of(square.minus(from)));
        let links = arrived_by.map_or(0, |index| 1 << index);
        Look::seen(index as u32 + self.first_number, links)
    }

    fn scale(&self, _expected: u32) -> u32 {
        if self.first_number == 1 {
            self.board.free_squares() as u32
        } else {
            self.squares.len().max(6) as u32
        }
    }

    fn structure(&self, limit: usize) -> Structure {
        let entry = |index: usize| Entry {
            square: self.squares[index],
            value: index as u32 + self.first_number,
            estimate: None,
        };
        Container::top(self.depth(), (0..self.shown).rev().take(limit).map(entry).collect()).into()
    }
}
