//! Cases as they were written, and their answers under a way of counting.

use crate::check::point::Point;
use crate::check::text::refusal::{board_at, error_at};
use crate::{Board, Notation, Square, distance, error::Result, memory};

const MOST_CASES: usize = 100_000;
/// Squares round an unbounded problem's ends, which is more than any shortest path strays.
const MARGIN: i32 = 4;

#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub width: i32,
    pub height: i32,
    pub line: u32,
    /// A text that gives its rows before its columns writes a square's row first too.
    pub is_row_first: bool,
}

impl Size {
    pub fn square(side: i32, line: u32) -> Self {
        Self { width: side, height: side, line, is_row_first: false }
    }

    pub fn chessboard(line: u32) -> Self {
        Self::square(8, line)
    }
}

/// A square as it was written. A square's number comes with a 0.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub point: Point,
    /// A chess name means the same under any notation.
    pub is_name: bool,
    pub line: u32,
}

impl Place {
    pub fn pair(point: Point, line: u32) -> Self {
        Self { point, is_name: false, line }
    }

    pub fn name(x: u16, y: u16, line: u32) -> Self {
        Self { point: (x.into(), y.into()), is_name: true, line }
    }

    fn square(self, notation: Notation, board: &Board) -> Result<Square> {
        let (notation, (x, y)) = (if self.is_name { Notation::Xy } else { notation }, self.point);
        let point = match notation {
            Notation::Index => Notation::index_point(x.into(), board),
            _ => notation.point((x.into(), y.into()), board),
        };
        Square::at(point).filter(|&square| board.contains(square)).ok_or_else(|| {
            let name = if notation == Notation::Index { x.to_string() } else { format!("({x}, {y})") };
            let (width, height, how) = (board.width(), board.height(), notation.description());
            error_at(
                self.line,
                format_args!("{name} is off the board, which is {width}×{height}, read as {how}"),
            )
        })
    }
}

pub(crate) struct Case {
    /// `None` if the board is unbounded.
    pub size: Option<Size>,
    pub start: Place,
    pub target: Place,
    pub blocked: Vec<Place>,
}

#[derive(Default)]
pub(crate) struct Cases {
    pub all: Vec<Case>,
    /// The numbers that were printed for them.
    pub outputs: Vec<i32>,
}

pub(super) fn push(cases: &mut Vec<Case>, case: Case) -> Result<()> {
    if cases.len() == MOST_CASES {
        return Err(error_at(case.line(), format_args!("the limit is {MOST_CASES} cases")));
    }
    memory::push(cases, case)
}

impl Cases {
    pub fn counting(&self, asked: Option<Notation>) -> Notation {
        let telling = self.all.iter().find(|case| case.has_zero()).or(self.all.first());
        telling.map_or(Notation::Xy, |case| case.counting(asked))
    }

    /// The fewest moves for each; `None` if its target cannot be reached.
    pub fn solve(&self, notation: Notation) -> Result<Vec<Option<u32>>> {
        let mut answers = memory::reserved(self.all.len())?;
        for case in &self.all {
            let (board, start, target) = case.place(notation)?;
            let is_free = board.is_free(start) && board.is_free(target);
            answers.push(if is_free { distance(&board, start, target, crate::Moves::KNIGHT)? } else { None });
        }
        Ok(answers)
    }
}

impl Case {
    pub fn line(&self) -> u32 {
        self.start.line
    }

    pub fn is_bounded(&self) -> bool {
        self.size.is_some()
    }

    fn has_zero(&self) -> bool {
        let mut places = [&self.start, &self.target].into_iter().chain(&self.blocked);
        self.is_bounded() && places.any(|place| place.point.0 == 0 || place.point.1 == 0)
    }

    /// How its squares count: as `asked`, or from 1 unless there is a 0 among them.
    pub fn counting(&self, asked: Option<Notation>) -> Notation {
        let usual = match (self.size.is_some_and(|size| size.is_row_first), self.has_zero()) {
            (true, true) => Notation::RowCol,
            (true, false) => Notation::RowCol1,
            (false, true) => Notation::Xy0,
            (false, false) => Notation::Xy,
        };
        asked.filter(|&asked| asked != Notation::Chess).unwrap_or(usual)
    }

    /// Its board, its start and its target.
    pub fn place(&self, notation: Notation) -> Result<(Board, Square, Square)> {
        let Some(Size { width, height, line, .. }) = self.size else {
            let (x, y) = self.target.point;
            let reach = x.unsigned_abs().max(y.unsigned_abs()).saturating_add(2 * MARGIN as u32 + 1);
            let board = board_at(self.line(), reach, reach)?;
            let start = Square::new((MARGIN + 1 - x.min(0)) as u32, (MARGIN + 1 - y.min(0)) as u32);
            let target = Square::new(start.x.wrapping_add_signed(x), start.y.wrapping_add_signed(y));
            return Ok((board, start, target));
        };
        let board = board_at(line, width.max(0) as u32, height.max(0) as u32)?;
        let (start, target) = (self.start.square(notation, &board)?, self.target.square(notation, &board)?);
        let mut blocked = memory::reserved(self.blocked.len())?;
        for place in &self.blocked {
            blocked.push(place.square(notation, &board)?);
        }
        Ok((board.with_blocked(blocked)?, start, target))
    }
}
