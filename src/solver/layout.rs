//! How an empty board is cut into blocks, and where neighbouring blocks are joined.
//!
//! The blocks form a tree shaped like a comb: the start's block is the root, its column of blocks is the
//! spine, and each row of blocks grows left and right from there.

use crate::{Board, Square};

/// `(x, y)` from 0 at the top left, of a square or of a block; or the difference between two of those.
pub(super) type Point = (i32, i32);

pub(super) const SIDES: [Point; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// One side of the board, cut into equal strips and one longer strip that holds the start.
#[derive(Clone, Copy)]
struct Strips {
    usual: i32,
    longer: i32,
    before: i32,
    after: i32,
}

impl Strips {
    fn new(length: i32, start: i32, usual: i32, least: i32) -> Self {
        let others = (length - least).max(0) / usual;
        let before = others.min(start / usual);
        Self { usual, longer: length - others * usual, before, after: others - before }
    }

    fn count(self) -> usize {
        (self.before + 1 + self.after) as usize
    }

    /// Where a strip begins, and its length. The start's strip is number 0.
    fn span(self, strip: i32) -> (i32, i32) {
        let extra = if strip > 0 { self.longer - self.usual } else { 0 };
        ((self.before + strip) * self.usual + extra, if strip == 0 { self.longer } else { self.usual })
    }
}

/// The squares of a block.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub corner: Point,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub fn of(board: &Board) -> Self {
        Self { corner: (0, 0), width: board.width() as i32, height: board.height() as i32 }
    }

    /// A point of the board as a square of this area alone.
    pub fn square(self, (x, y): Point) -> Square {
        Square::new((x - self.corner.0 + 1) as u32, (self.corner.1 + self.height - y) as u32)
    }

    pub fn point(self, square: Square) -> Point {
        (self.corner.0 + square.x as i32 - 1, self.corner.1 + self.height - square.y as i32)
    }
}

/// A join replaces a block's move `gap[0]`–`gap[1]` by a detour through its child: from `gap[0]` to
/// `ends[0]`, over the child's squares to `ends[1]`, and back to `gap[1]`.
#[derive(Clone, Copy)]
pub(super) struct Join {
    pub gap: [Point; 2],
    pub ends: [Point; 2],
}

/// A block is named by its column and row of blocks, counted from the start's block.
pub(super) struct Layout {
    pub board: Area,
    columns: Strips,
    rows: Strips,
    short_side: i32,
}

impl Layout {
    pub const ROOT: Point = (0, 0);

    pub fn new(board: &Board, start: Square) -> Self {
        let board = Area::of(board);
        let (start, short_side) = (board.point(start), board.width.min(board.height));
        // Each `least` is long enough for the start's block to have a tour wherever the board has one.
        let (usual, least) = match short_side {
            3 => (4, 9),
            4 => (3, 5),
            _ => (6, 6),
        };
        let columns = Strips::new(board.width, start.0, usual, least);
        Self { board, columns, rows: Strips::new(board.height, start.1, usual, least), short_side }
    }

    pub fn block_count(&self) -> usize {
        self.columns.count() * self.rows.count()
    }

    /// More blocks than any branch of the tree has.
    pub fn depth(&self) -> usize {
        self.columns.count() + self.rows.count()
    }

    pub fn contains(&self, (column, row): Point) -> bool {
        (-self.columns.before..=self.columns.after).contains(&column)
            && (-self.rows.before..=self.rows.after).contains(&row)
    }

    pub fn area(&self, (column, row): Point) -> Area {
        let ((x, width), (y, height)) = (self.columns.span(column), self.rows.span(row));
        Area { corner: (x, y), width, height }
    }

    /// The side of its parent on which a block lies.
    pub fn side((column, row): Point) -> Point {
        if column == 0 { (0, row.signum()) } else { (column.signum(), 0) }
    }

    pub fn child(&self, (column, row): Point, side: Point) -> Option<Point> {
        let block = (column + side.0, row + side.1);
        (self.contains(block) && Self::side(block) == side).then_some(block)
    }

    /// How many separate walks cover a block other than the root. A board four squares across is two
    /// interleaved halves between which a tour crosses only once, so there each half is a lane.
    pub fn lanes(&self) -> usize {
        if self.short_side == 4 { 2 } else { 1 }
    }

    /// Which of those halves holds a square; always the same one on a board without lanes.
    pub fn half(&self, (x, y): Point) -> bool {
        let across = if self.board.width == 4 { x } else { y };
        self.lanes() == 2 && ((x + y) % 2 == 0) == (across == 1 || across == 2)
    }

    /// How one lane of `block` hangs from its parent. The gap is a move from the parent's corner, because
    /// a corner has only two moves and so any walk through it has both. Each side has a corner to itself.
    pub fn join(&self, block: Point, lane: usize) -> Join {
        let out = Self::side(block);
        let along = if lane == 0 { (-out.1, out.0) } else { (out.1, -out.0) };
        let Area { corner: (left, top), width, height } = self.area((block.0 - out.0, block.1 - out.1));
        let x = if out.0 > along.0 { left + width - 1 } else { left };
        let y = if out.1 > along.1 { top + height - 1 } else { top };
        let at = |outward, sideways| {
            (x + outward * out.0 + sideways * along.0, y + outward * out.1 + sideways * along.1)
        };
        // Where there is room the ends are a move apart, so that the child alone is a closed tour.
        let ends = if self.short_side == 3 { [at(1, 2), at(1, 1)] } else { [at(2, 1), at(1, 3)] };
        Join { gap: [at(0, 0), at(-1, 2)], ends }
    }
}
