//! Cases as they were written, and their answers under a way of counting.

use crate::check::text::refusal::{board_at, error_at};
use crate::check::text::shape::Point;
use crate::{Board, Notation, Square, distance, error::Result, memory};

pub(super) const MOST_CASES: usize = 100_000;
/// Squares round an unbounded problem's ends, which is more than any shortest path strays.
const MARGIN: i32 = 4;

/// A case as it was written.
#[derive(Clone, Default)]
pub(in crate::check::text) struct Written {
    /// The side of the board and its line; `None` if the board is unbounded.
    pub size: Option<(i32, u32)>,
    /// The start, the target, then any blocked squares, each with its line.
    pub points: Vec<(Point, u32)>,
    pub is_named: bool,
}

/// A case on its board, with its answer: `None` if the target cannot be reached.
pub(in crate::check::text) struct Solved {
    #[cfg(feature = "wasm")]
    pub problem: (Board, Square, Square),
    pub moves: Option<u32>,
}

#[derive(Default)]
pub(in crate::check::text) struct Cases {
    pub all: Vec<Written>,
    /// The numbers that were printed for them.
    pub outputs: Vec<i32>,
}

pub(super) fn push(cases: &mut Vec<Written>, case: Written) -> Result<()> {
    if cases.len() == MOST_CASES {
        return Err(error_at(case.points[0].1, format_args!("the limit is {MOST_CASES} cases")));
    }
    memory::push(cases, case)
}

impl Cases {
    /// How the squares count: as `asked`, or from 1 unless there is a 0 among them.
    pub fn counting(&self, asked: Option<Notation>) -> Notation {
        let mut points = self.all.iter().filter(|case| case.size.is_some()).flat_map(|case| &case.points);
        let usual = if points.any(|&((x, y), _)| x == 0 || y == 0) { Notation::Xy0 } else { Notation::Xy };
        asked.filter(|&asked| asked != Notation::Chess).unwrap_or(usual)
    }

    pub fn solve(&self, notation: Notation) -> Result<Vec<Solved>> {
        let mut all = memory::reserved(self.all.len())?;
        for case in &self.all {
            let (board, start, target) = case.place(notation)?;
            let is_free = board.is_free(start) && board.is_free(target);
            let moves = if is_free { distance(&board, start, target)? } else { None };
            all.push(Solved {
                #[cfg(feature = "wasm")]
                problem: (board, start, target),
                moves,
            });
        }
        Ok(all)
    }
}

impl Written {
    pub fn place(&self, notation: Notation) -> Result<(Board, Square, Square)> {
        let Some((side, line)) = self.size else {
            let ((x, y), line) = self.points[1];
            let reach = x.unsigned_abs().max(y.unsigned_abs()).saturating_add(2 * MARGIN as u32 + 1);
            let board = board_at(line, reach, reach)?;
            let start = Square::new((MARGIN + 1 - x.min(0)) as u32, (MARGIN + 1 - y.min(0)) as u32);
            return Ok((
                board,
                start,
                Square::new(start.x.wrapping_add_signed(x), start.y.wrapping_add_signed(y)),
            ));
        };
        let board = board_at(line, side.max(0) as u32, side.max(0) as u32)?;
        let notation = if self.is_named { Notation::Xy } else { notation };
        let mut squares = memory::reserved(self.points.len())?;
        for &((x, y), line) in &self.points {
            let least = i32::from(matches!(notation, Notation::Xy | Notation::RowCol1));
            let (point, cause) = match notation {
                Notation::Index => (Notation::index_point(x.into(), &board), format!("{x} is off the board")),
                _ => (
                    notation.point((x.into(), y.into()), &board),
                    format!(
                        "({x}, {y}) is off the board, where x and y run from {least} to {}",
                        side - 1 + least
                    ),
                ),
            };
            squares.push(
                Square::at(point)
                    .filter(|&square| board.contains(square))
                    .ok_or_else(|| error_at(line, cause))?,
            );
        }
        Ok((board.with_blocked(squares[2..].iter().copied())?, squares[0], squares[1]))
    }
}
