//! A tour of an empty board in linear time: solve one block of each kind, and follow those few patterns
//! from block to block, taking a detour through each child where it is joined.

use super::layout::{Area, Join, Layout, Point, SIDES};
use super::puzzle::{Ending, Puzzle, Verdict};
use crate::{Board, Error, Square, error::Result, memory};

/// Far more than any block needs: the tests solve every block that can occur.
const BLOCK_BUDGET: u32 = 1_000_000;

/// A walk over one lane of a block, in one direction.
#[derive(Default)]
struct Pattern {
    /// From the block's top left corner.
    points: Vec<Point>,
    detours: Vec<Detour>,
}

/// After `after` points of a pattern, the tour goes through the child on `side`.
struct Detour {
    after: usize,
    side: Point,
    pattern: usize,
}

/// How far the tour has got through a block that it has entered and not yet finished.
struct Stay<'a> {
    block: Point,
    corner: Point,
    points: &'a [Point],
    /// How many of the points are behind it.
    walked: usize,
    /// The detours still to take.
    detours: &'a [Detour],
}

/// Blocks that lie the same way from the root are alike: nine kinds, by two lanes, by two directions.
const PATTERNS: usize = 9 * 2 * 2;

fn pattern_index((column, row): Point, lane: usize, backwards: bool) -> usize {
    let kind = (column.signum() + 1) * 3 + row.signum() + 1;
    (kind as usize * 2 + lane) * 2 + usize::from(backwards)
}

pub(crate) struct Construction {
    pub(super) layout: Layout,
    /// Whether the tour ends a move from its start. It does wherever a closed tour exists.
    pub closed: bool,
    patterns: Vec<Pattern>,
}

impl Construction {
    /// The board must be empty, and have a tour from `start`.
    pub fn new(board: &Board, start: Square) -> Result<Self> {
        let layout = Layout::new(board, start);
        let closed = super::existence::obstacle(board, start, true).is_none();
        let start = layout.board.point(start);
        let mut construction = Self { layout, closed, patterns: Vec::new() };
        construction.patterns.resize_with(PATTERNS, Pattern::default);
        for block in (-1..=1).flat_map(|column| (-1..=1).map(move |row| (column, row))) {
            if construction.layout.contains(block) {
                for lane in 0..construction.lanes(block) {
                    construction.add_patterns(block, lane, start)?;
                }
            }
        }
        Ok(construction)
    }

    pub fn lanes(&self, block: Point) -> usize {
        if block == Layout::ROOT { 1 } else { self.layout.lanes() }
    }

    /// The walk over one lane of a block, from the block's top left corner.
    pub fn points(&self, block: Point, lane: usize) -> &[Point] {
        &self.patterns[pattern_index(block, lane, false)].points
    }

    fn add_patterns(&mut self, block: Point, lane: usize, start: Point) -> Result<()> {
        let area = self.layout.area(block);
        // This block is the nearest of its kind to the root, so it has every child that the others have.
        let (mut children, mut gaps) = (Vec::new(), Vec::new());
        for side in SIDES {
            let Some(child) = self.layout.child(block, side) else { continue };
            for child_lane in 0..self.layout.lanes() {
                let Join { gap: [from, to], .. } = self.layout.join(child, child_lane);
                children.push((child, child_lane));
                gaps.push([area.square(from), area.square(to)]);
            }
        }
        let mut walk = self.solve(block, lane, start, &gaps)?;
        for backwards in [false, true] {
            let pattern = &mut self.patterns[pattern_index(block, lane, backwards)];
            for (index, &square) in walk.iter().enumerate() {
                pattern.points.push(Area { corner: (0, 0), ..area }.point(square));
                let next = walk[(index + 1) % walk.len()];
                for (&(child, lane), &gap) in children.iter().zip(&gaps) {
                    if gap == [square, next] || gap == [next, square] {
                        let (after, side) = (index + 1, Layout::side(child));
                        let child_pattern = pattern_index(child, lane, gap[0] == next);
                        pattern.detours.push(Detour { after, side, pattern: child_pattern });
                    }
                }
            }
            walk.reverse();
        }
        Ok(())
    }

    /// Searches for a walk over one lane of a block that makes the moves in `gaps`.
    fn solve(&self, block: Point, lane: usize, start: Point, gaps: &[[Square; 2]]) -> Result<Vec<Square>> {
        let area = self.layout.area(block);
        let board = Board::new(area.width as u32, area.height as u32)?;
        let other_lane: Vec<Square>;
        let puzzle = if block == Layout::ROOT {
            Puzzle { required: gaps, ..Puzzle::whole(&board, area.square(start), self.closed) }
        } else {
            let [first, last] = self.layout.join(block, lane).ends;
            let (left, top) = area.corner;
            let points =
                (top..top + area.height).flat_map(|y| (left..left + area.width).map(move |x| (x, y)));
            let elsewhere = points.filter(|&point| self.layout.half(point) != self.layout.half(first));
            other_lane = elsewhere.map(|point| area.square(point)).collect();
            // The corners with gaps are not ends of this walk, so their moves need not be required.
            let (start, ending) = (area.square(first), Ending::On(area.square(last)));
            Puzzle { board: &board, without: &other_lane, start, ending, required: &[] }
        };
        match puzzle.solve(&mut { BLOCK_BUDGET })? {
            Verdict::Tour(walk) => Ok(walk),
            _ => Err(Error::new(
                crate::ErrorKind::Unsupported,
                "size",
                "A block has no tour, which is a bug in Knightwalk.".into(),
            )),
        }
    }

    /// Follows the tour through the blocks that are `joined`. Each stretch within one block goes to
    /// `visit`, after that block's top left corner.
    fn follow(&self, joined: &dyn Fn(Point) -> bool, mut visit: impl FnMut(Point, &[Point])) -> Result<()> {
        let enter = |block: Point, pattern: usize| {
            let Pattern { points, detours } = &self.patterns[pattern];
            Stay { block, corner: self.layout.area(block).corner, points, detours, walked: 0 }
        };
        let mut stack = memory::reserved(self.layout.depth())?;
        stack.push(enter(Layout::ROOT, pattern_index(Layout::ROOT, 0, false)));
        while let Some(stay) = stack.last_mut() {
            let Some((detour, later)) = stay.detours.split_first() else {
                visit(stay.corner, &stay.points[stay.walked..]);
                stack.pop();
                continue;
            };
            visit(stay.corner, &stay.points[stay.walked..detour.after]);
            (stay.walked, stay.detours) = (detour.after, later);
            if let Some(child) = self.layout.child(stay.block, detour.side).filter(|&child| joined(child)) {
                stack.push(enter(child, detour.pattern));
            }
        }
        Ok(())
    }

    /// An array of move numbers, in which the top row begins at `first` and rows are `stride` apart.
    pub fn numbers(&self, length: usize, first: usize, stride: usize) -> Result<Vec<i32>> {
        let mut numbers = memory::filled(0, length)?;
        let mut placed = 0;
        self.follow(&|_| true, |(left, top), points| {
            let block = &mut numbers[first + top as usize * stride + left as usize..];
            for (&(x, y), number) in points.iter().zip(placed + 1..) {
                block[y as usize * stride + x as usize] = number;
            }
            placed += points.len() as i32;
        })?;
        Ok(numbers)
    }

    /// The walk through the blocks that are `joined`, which have at most `squares` squares.
    pub fn path(&self, squares: usize, joined: &dyn Fn(Point) -> bool) -> Result<Vec<Square>> {
        let mut path = memory::reserved(squares)?;
        self.follow(joined, |(left, top), points| {
            for &(x, y) in points {
                path.push(self.layout.board.square((left + x, top + y)));
            }
        })?;
        Ok(path)
    }
}
