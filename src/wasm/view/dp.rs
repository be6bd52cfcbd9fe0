//! What the recurrence shows: its values on the board, and a window on its table.

use super::{Flag, Look, Memo, Show, Structure, Table};
use crate::path::distance::offset;
use crate::path::dp::{Dp, IN_PROGRESS, UNKNOWN};
use crate::{Square, board::Cell};

#[inline(always)]
fn look_at(dp: &Dp, square: Square) -> Look {
    match dp.f_at(square) {
        UNKNOWN => Look::EMPTY,
        IN_PROGRESS => Look::EMPTY.with(Flag::Frontier),
        value => Look::seen(value.into(), 0),
    }
}

impl Show for Dp {
    fn look(&self, cell: Cell) -> Look {
        look_at(self, self.problem.board.square(cell))
    }

    /// Saves a division a square.
    fn look_along(&self, first: Cell, gap: usize, looks: &mut [Look]) {
        let Square { x, y } = self.problem.board.square(first);
        for (index, look) in looks.iter_mut().enumerate() {
            *look = look_at(self, Square::new(x + (index * gap) as u32, y));
        }
    }

    fn scale(&self, expected: u32) -> u32 {
        expected.max(3)
    }

    fn structure(&self, limit: usize) -> Structure {
        let ((a, b), side) = (self.focus.unwrap_or(offset(self.problem.start, self.target)), limit as u32);
        let window = |centre: u32, length: u32| {
            let first = centre.saturating_sub(side / 2).min(length.saturating_sub(side));
            first..length.min(first + side)
        };
        let (across, up) = (window(a, self.memo.len() as u32 / self.columns), window(b, self.columns));
        let shown = |at| match self.f(at) {
            UNKNOWN => Memo::Unknown,
            IN_PROGRESS => Memo::Busy,
            value => Memo::Known { value: value.into() },
        };
        let values = up.clone().map(|b| across.clone().map(|a| shown((a, b))).collect()).collect();
        Structure { table: Some(Table { a: across.start, b: up.start, values }), ..Structure::default() }
    }
}
