//! A given list of squares played as a search: a checked answer, or a learner's own moves.

use crate::search::{Accelerator, Algorithm};
use crate::view::{Entry, Look, Shelf, Show, Structure};
use crate::{
    Board, Search, Square, Stats, Step, StepKind, board::Cell, board::moves::direction_of, error::Result,
    memory,
};

struct Walk {
    board: Board,
    squares: Vec<Square>,
    /// For each cell, one more than the index at which `squares` first names it.
    first_visits: Vec<u32>,
    shown: usize,
    /// The number on the first square: 1 for a tour, 0 for a path.
    first_number: u32,
    solves: bool,
}

/// Plays `squares`, which must be on the board. It ends `Found` if they `solve` their problem.
pub(super) async fn play(board: &Board, squares: Vec<Square>, is_tour: bool, solves: bool) -> Result<Search> {
    let mut first_visits = memory::filled_in_slices(0, board.cell_count()).await?;
    for (index, &square) in squares.iter().enumerate().rev() {
        first_visits[board.locate("moves", square)?] = index as u32 + 1;
        crate::slices::pause_between(index, index + 1).await;
    }
    let walk =
        Walk { board: board.clone(), squares, first_visits, shown: 0, first_number: is_tour.into(), solves };
    Ok(Search::new(Box::new(walk), board))
}

impl Walk {
    /// When the knight first stood on the cell, if it has by now.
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
    fn run(&mut self, limit: u64) -> u64 {
        let taken = limit.min((self.squares.len() - self.shown) as u64);
        self.shown += taken as usize;
        taken
    }
}

impl Show for Walk {
    fn look(&self, cell: Cell) -> Look {
        let Some(index) = self.index_of(cell) else { return Look::EMPTY };
        let square = self.squares[index];
        let back =
            self.before(index).map(|from| (from.x as i32 - square.x as i32, from.y as i32 - square.y as i32));
        let links = back.and_then(direction_of).map_or(0, |direction| 1 << direction);
        Look::seen(index as u32 + self.first_number, links)
    }

    fn scale(&self) -> u32 {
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
        Shelf::top(self.depth(), (0..self.shown).rev().take(limit).map(entry).collect()).into()
    }
}
