//! The construction as a search to watch: lay the start's block, then lay each other block and join it
//! to the tour, spreading outwards.

use super::construction::Construction;
use super::existence;
use super::layout::{Area, Join, Layout, Point, SIDES};
use crate::search::{Accelerator, Algorithm};
use crate::{Board, Error, ErrorKind, Square, Stats, Step, StepKind, board::Cell, error::Result, memory};
use crate::{Moves, tour::TourProblem};

/// A square's block has been laid.
pub(crate) const LAID: u8 = 1;
/// It has not yet been joined to the tour.
pub(crate) const WAITING: u8 = 2;

pub(crate) struct Blocks {
    /// Absent where no tour exists.
    construction: Option<Construction>,
    pub drawing: Drawing,
    /// The blocks in the order in which they are laid, each after its parent.
    order: Vec<Point>,
    /// Each cell's move number in the finished tour.
    numbers: Vec<i32>,
    start: Square,
    /// The last square of the finished tour.
    last: Square,
    /// Whether to draw the move from the last square back to the first.
    closed: bool,
    /// Step 0 lays the root; then step `2k - 1` lays block `k`, and step `2k` joins it.
    taken: usize,
    stats: Stats,
}

/// The flags and links of each cell. Every change is a toggle, so making it again undoes it.
pub(crate) struct Drawing {
    pub board: Board,
    moves: Moves,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Mark {
    /// [`LAID`] and [`WAITING`].
    pub flags: u8,
    /// A bit for each of `moves` that joins a neighbour to this square.
    pub links: u8,
}

impl Drawing {
    fn cell(&self, point: Point) -> Cell {
        self.board.cell(Area::of(&self.board).square(point))
    }

    fn toggle_flags(&mut self, Area { corner: (left, top), width, height }: Area, flags: u8) {
        for y in top..top + height {
            let first = self.cell((left, y));
            self.marks[first..first + width as usize].iter_mut().for_each(|mark| mark.flags ^= flags);
        }
    }

    /// Does nothing unless the points are a knight's move apart.
    fn toggle_move(&mut self, from: Point, to: Point) {
        for (from, to) in [(from, to), (to, from)] {
            if let Some(index) = self.moves.index_of((to.0 - from.0, from.1 - to.1)) {
                let cell = self.cell(to);
                self.marks[cell].links ^= 1 << index;
            }
        }
    }
}

impl Blocks {
    pub fn new(problem: &TourProblem) -> Result<Self> {
        let TourProblem { ref board, start, closed, .. } = *problem;
        if problem.all {
            return Err(Error::invalid("all", &"true", "blocks builds one tour, so count them with pruned")
                .of_kind(ErrorKind::Unsupported));
        }
        if board.has_blocked() {
            let advice = "it needs a board with no blocked squares, so use pruned";
            return Err(Error::unsuited("blocks", advice));
        }
        let drawing = Drawing {
            board: board.clone(),
            moves: problem.moves,
            marks: memory::filled(Mark::default(), board.cell_count())?,
        };
        let (mut construction, mut order, mut numbers, mut last) = (None, Vec::new(), Vec::new(), start);
        if existence::obstacle(board, start, closed).is_none() {
            let plan = construction.insert(Construction::new(board, start)?);
            order = outwards(&plan.layout)?;
            numbers = plan.numbers(board.cell_count(), drawing.cell((0, 0)), board.stride())?;
            let cell = numbers.iter().position(|&number| number == board.area() as i32);
            last = cell.map_or(start, |cell| board.square(cell));
        }
        Ok(Self {
            construction,
            drawing,
            order,
            numbers,
            start,
            last,
            closed,
            taken: 0,
            stats: Stats::default(),
        })
    }

    fn steps_left(&self) -> usize {
        (2 * self.order.len()).saturating_sub(1) - self.taken
    }

    /// Takes step number `self.taken`, or takes it back.
    fn toggle(&mut self, forwards: bool) -> Step {
        let Some(construction) = &self.construction else { return Step::new(StepKind::Exhausted) };
        let (layout, block) = (&construction.layout, self.order[self.taken.div_ceil(2)]);
        let area @ Area { corner: (left, top), width, height } = layout.area(block);
        let is_join = self.taken > 0 && self.taken.is_multiple_of(2);
        let mut joined_at = None;
        for lane in 0..construction.lanes(block) {
            if is_join {
                let Join { gap, ends } = layout.join(block, lane);
                for [from, to] in [gap, ends, [gap[0], ends[0]], [gap[1], ends[1]]] {
                    self.drawing.toggle_move(from, to);
                }
                joined_at = Some(layout.board.square(gap[0]));
            } else {
                let points = construction.points(block, lane);
                let is_loop = block != Layout::ROOT || construction.closed;
                for index in 0..points.len() - usize::from(!is_loop) {
                    let (from, to) = (points[index], points[(index + 1) % points.len()]);
                    self.drawing.toggle_move((left + from.0, top + from.1), (left + to.0, top + to.1));
                }
            }
        }
        let waiting = if block == Layout::ROOT { 0 } else { WAITING };
        self.drawing.toggle_flags(area, if is_join { waiting } else { waiting | LAID });
        let laid = if is_join { 0 } else { (width * height) as u64 };
        self.stats.placed = if forwards { self.stats.placed + laid } else { self.stats.placed - laid };
        let kind = if is_join { StepKind::Join } else { StepKind::Lay };
        let bottom_left = layout.board.square((left, top + height - 1));
        let step = Step::at(kind, bottom_left, joined_at, self.stats.placed as u32);
        Step { block: Some((width as u32, height as u32)), ..step }
    }

    /// Finishes the tour, or takes that back. An open tour that was built as a loop is cut at its start.
    fn toggle_found(&mut self) {
        self.stats.tours ^= 1;
        if !self.closed && self.construction.as_ref().is_some_and(|construction| construction.closed) {
            let board = Area::of(&self.drawing.board);
            self.drawing.toggle_move(board.point(self.last), board.point(self.start));
        }
    }
}

/// The tree of blocks, breadth first.
fn outwards(layout: &Layout) -> Result<Vec<Point>> {
    let mut order = memory::reserved(layout.block_count())?;
    order.push(Layout::ROOT);
    for parent in 0..layout.block_count() {
        for side in SIDES {
            if let Some(child) = layout.child(order[parent], side) {
                order.push(child);
            }
        }
    }
    Ok(order)
}

impl Algorithm for Blocks {
    fn step(&mut self) -> Step {
        if self.construction.is_none() {
            return Step::new(StepKind::Exhausted);
        }
        if self.steps_left() == 0 {
            self.toggle_found();
            return Step::at(StepKind::Found, self.last, None, self.drawing.board.area() as u32);
        }
        let step = self.toggle(true);
        self.taken += 1;
        step
    }

    fn undo(&mut self) {
        self.taken -= 1;
        self.toggle(false);
    }

    fn reopen(&mut self) {
        if self.stats.tours > 0 {
            self.toggle_found();
        }
    }

    fn restart(&mut self) {
        self.drawing.marks.fill(Mark::default());
        (self.taken, self.stats) = (0, Stats::default());
    }

    fn stats(&self) -> Stats {
        self.stats
    }

    fn path(&self, _found: bool) -> Result<Vec<Square>> {
        let Some(construction) = self.construction.as_ref().filter(|_| self.taken > 0) else {
            return Ok(Vec::new());
        };
        construction.path(self.stats.placed as usize, &|block| {
            self.drawing.marks[self.drawing.cell(construction.layout.area(block).corner)].flags == LAID
        })
    }

    fn number(&self, cell: Cell) -> Option<u32> {
        (self.stats.tours > 0).then(|| self.numbers[cell] as u32)
    }
}

impl Accelerator for Blocks {}
