//! The board, and the flat layout that the searches index.

pub(crate) mod move_order;
pub(crate) mod moves;
pub(crate) mod notation;
pub(crate) mod square;
#[allow(missing_docs, reason = "only the exam uses it from outside")]
pub(crate) mod walk;

use crate::error::{Error, ErrorKind, Result};
use crate::{Moves, Square, memory};
use std::{ops::Range, sync::Arc};

/// The longest side that a board may have.
pub const MAX_SIDE: u32 = 4096;

/// An index into a flat array from [`Board::cells`]: top row first, inside a border of walls. The border
/// is as deep as a move can reach, so any move lands on the array, so inner loops never test for the edge.
pub(crate) type Cell = usize;

/// A rectangle of squares, some of which may be blocked. Cheap to clone.
///
/// ```
/// use knightwalk::{Board, Square};
/// let board = Board::new(5, 6)?.with_blocked([Square::new(3, 3)])?;
/// assert_eq!(board.free_squares(), 29);
/// assert!(Board::new(0, 6).is_err());
/// # Ok::<(), knightwalk::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board(Arc<Shape>);

/// Shared, since every search keeps its board.
#[derive(Debug, PartialEq, Eq)]
struct Shape {
    width: u32,
    height: u32,
    /// The depth of the border, in cells.
    border: u32,
    /// A bit a cell; empty while nothing is blocked, so that an empty board is quick to make.
    blocked: Vec<u32>,
    blocked_count: usize,
}

impl Board {
    /// An empty board, with sides from 1 to [`MAX_SIDE`].
    pub fn new(width: u32, height: u32) -> Result<Self> {
        for (field, side) in [("width", width), ("height", height)] {
            if !(1..=MAX_SIDE).contains(&side) {
                return Err(Self::bad_side(field, &side));
            }
        }
        Ok(Self(Arc::new(Shape { width, height, border: 2, blocked: Vec::new(), blocked_count: 0 })))
    }

    pub(crate) fn bad_side(field: &'static str, value: &dyn std::fmt::Display) -> Error {
        Error::invalid(field, value, &format!("use a whole number from 1 to {MAX_SIDE}"))
    }

    /// Reads `8`, or `5x6` as width by height.
    #[doc(hidden)]
    pub fn parse_size(text: &str) -> Result<Self> {
        let mut sides = text.split(['x', 'X', '×', '*', ',']).map(|side| side.trim_ascii().parse().ok());
        let width = sides.next().flatten();
        let size = width.zip(sides.next().unwrap_or(width)).filter(|_| sides.next().is_none());
        size.and_then(|(width, height)| Self::new(width, height).ok()).ok_or_else(|| {
            Error::invalid(
                "size",
                &crate::error::Quoted(text),
                &format!("write 8 or 5x6, with sides from 1 to {MAX_SIDE}"),
            )
        })
    }

    /// The same board with `squares` blocked as well. A square may be named twice.
    pub fn with_blocked(self, squares: impl IntoIterator<Item = Square>) -> Result<Self> {
        let mut squares = squares.into_iter().peekable();
        if squares.peek().is_none() {
            return Ok(self);
        }
        let mut blocked = memory::filled(0u32, self.cell_count().div_ceil(32))?;
        blocked[..self.0.blocked.len()].copy_from_slice(&self.0.blocked);
        for square in squares {
            if !self.contains(square) {
                return Err(self.off_board("blocked", square));
            }
            let cell = self.cell(square);
            blocked[cell / 32] |= 1 << (cell % 32);
        }
        let blocked_count = blocked.iter().map(|word| word.count_ones() as usize).sum();
        Ok(Self(Arc::new(Shape { blocked, blocked_count, ..*self.0 })))
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.0.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.0.height
    }

    /// The number of squares that are not blocked.
    pub fn free_squares(&self) -> usize {
        self.area() - self.0.blocked_count
    }

    /// Whether `square` is on the board and not blocked.
    pub fn is_free(&self, square: Square) -> bool {
        self.contains(square) && !self.is_blocked(self.cell(square))
    }

    #[doc(hidden)]
    pub fn area(&self) -> usize {
        (self.0.width * self.0.height) as usize
    }

    pub(crate) fn has_blocked(&self) -> bool {
        self.0.blocked_count > 0
    }

    pub(crate) fn contains(&self, square: Square) -> bool {
        (1..=self.0.width).contains(&square.x) && (1..=self.0.height).contains(&square.y)
    }

    pub(crate) fn is_blocked(&self, cell: Cell) -> bool {
        self.0.blocked.get(cell / 32).is_some_and(|bits| bits >> (cell % 32) & 1 == 1)
    }

    /// The blocked cells, top row first.
    pub(crate) fn blocked_cells(&self) -> impl Iterator<Item = Cell> {
        self.0.blocked.iter().enumerate().flat_map(|(index, &word)| {
            let mut bits = word;
            std::iter::from_fn(move || {
                let lowest = (bits != 0).then(|| 32 * index + bits.trailing_zeros() as usize);
                bits &= bits.wrapping_sub(1);
                lowest
            })
        })
    }

    /// The square one `(dx, dy)` away, if that is on the board.
    pub(crate) fn shifted(&self, square: Square, (dx, dy): (i32, i32)) -> Option<Square> {
        let moved = Square::new(square.x.wrapping_add_signed(dx), square.y.wrapping_add_signed(dy));
        self.contains(moved).then_some(moved)
    }

    /// The cell of a square that a user gave for `field`, which must be on the board.
    pub(crate) fn locate(&self, field: &'static str, square: Square) -> Result<Cell> {
        if self.contains(square) { Ok(self.cell(square)) } else { Err(self.off_board(field, square)) }
    }

    #[cold]
    fn off_board(&self, field: &'static str, square: Square) -> Error {
        let Shape { width, height, .. } = *self.0;
        let last = Square::new(width, height);
        let advice = format!("the {width}×{height} board runs from a1 (1,1) to {last} ({width},{height})");
        bad_square(field, square, &advice).of_kind(ErrorKind::OffBoard(square))
    }

    /// The cell of a square that a user gave for `field`, which must be free to stand on.
    pub(crate) fn locate_free(&self, field: &'static str, square: Square) -> Result<Cell> {
        let cell = self.locate(field, square)?;
        if self.is_blocked(cell) {
            return Err(bad_square(field, square, "it is blocked, so choose a free square")
                .of_kind(ErrorKind::Blocked(square)));
        }
        Ok(cell)
    }

    /// Checks whichever of a start and a target a user gave.
    pub(crate) fn check_ends(&self, start: Option<Square>, target: Option<Square>) -> Result<()> {
        if let Some(start) = start {
            self.locate_free("start", start)?;
        }
        if let Some(target) = target {
            self.locate_free("target", target)?;
        }
        Ok(())
    }

    /// The same board, with a border that none of `moves` can jump. Its cells may be numbered differently.
    pub(crate) fn with_border_for(&self, moves: &Moves) -> Result<Self> {
        let border = moves.reach();
        if border <= self.0.border {
            return Ok(self.clone());
        }
        let empty = Self(Arc::new(Shape { border, blocked: Vec::new(), blocked_count: 0, ..*self.0 }));
        empty.with_blocked(self.blocked_cells().map(|cell| self.square(cell)))
    }

    /// The distance between rows. One gap is both a row's right border and the next row's left border.
    pub(crate) fn stride(&self) -> usize {
        (self.0.width + self.0.border) as usize
    }

    pub(crate) fn cell_count(&self) -> usize {
        let Shape { height, border, .. } = *self.0;
        self.stride() * (height + 2 * border) as usize + border as usize
    }

    pub(crate) fn cell(&self, square: Square) -> Cell {
        let Shape { height, border, .. } = *self.0;
        (height - square.y + border) as usize * self.stride() + (square.x + border - 1) as usize
    }

    #[inline]
    pub(crate) fn square(&self, cell: Cell) -> Square {
        let Shape { height, border, .. } = *self.0;
        Square::new(
            (cell % self.stride()) as u32 + 1 - border,
            height + border - (cell / self.stride()) as u32,
        )
    }

    /// A square's index in an array without a border, top row first.
    pub(crate) fn reading_index(&self, square: Square) -> usize {
        ((self.0.height - square.y) * self.0.width + square.x - 1) as usize
    }

    /// The cells of each row, top row first.
    pub(crate) fn rows(&self) -> impl Iterator<Item = Range<Cell>> + use<> {
        let (width, border, stride) = (self.0.width as usize, self.0.border as usize, self.stride());
        let firsts = (border..border + self.0.height as usize).map(move |row| row * stride + border);
        firsts.map(move |first| first..first + width)
    }

    /// What each move adds to a cell. Backward moves wrap round: use `wrapping_add`.
    ///
    /// A shorter list is padded with 0, a move to the cell itself. No search takes that, since the cell has been
    /// reached, and loops of a fixed length are faster.
    pub(crate) fn offsets(&self, moves: &Moves) -> [usize; moves::MOST_MOVES] {
        let mut offsets = [0; moves::MOST_MOVES];
        for (offset, &(dx, dy)) in offsets.iter_mut().zip(moves.as_slice()) {
            *offset = (dx as isize - dy as isize * self.stride() as isize) as usize;
        }
        offsets
    }

    /// A flat array with `free` on the free squares, and `wall` on blocked ones and the border.
    pub(crate) fn cells<T: Copy>(&self, free: T, wall: T) -> Result<Vec<T>> {
        let mut cells = memory::reserved(self.cell_count())?;
        self.reset(&mut cells, free, wall);
        Ok(cells)
    }

    /// Puts an array from [`Board::cells`] back as it was made.
    pub(crate) fn reset<T: Copy>(&self, cells: &mut Vec<T>, free: T, wall: T) {
        cells.clear();
        for row in self.rows() {
            cells.resize(row.start, wall);
            cells.resize(row.end, free);
        }
        cells.resize(self.cell_count(), wall);
        self.blocked_cells().for_each(|cell| cells[cell] = wall);
    }
}

fn bad_square(field: &'static str, square: Square, advice: &str) -> Error {
    let Square { x, y } = square;
    let value = if x == 0 { format!("({x},{y})") } else { format!("{square} ({x},{y})") };
    Error::invalid(field, &value, advice)
}
