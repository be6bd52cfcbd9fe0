//! The stack of a backtracking search: the squares walked, and the moves left to try from each.

use super::TourProblem;
use crate::{Board, Cause, MoveOrder, Square, Step, StepKind, board::Cell, error::Result, memory};

const FREE: u32 = 0;
const WALL: u32 = u32::MAX;

/// Up to eight *turns* (indices into the move order) in the order to try them: three bits each,
/// then how many there are, then how many have been tried.
#[derive(Clone, Copy, Default)]
pub(super) struct Choices(u32);

impl Choices {
    pub fn push(&mut self, turn: usize) {
        self.0 += ((turn as u32) << (3 * self.len())) + (1 << 24);
    }

    fn len(self) -> usize {
        (self.0 >> 24 & 15) as usize
    }

    fn tried(self) -> usize {
        (self.0 >> 28) as usize
    }

    fn turn(self, rank: usize) -> usize {
        (self.0 >> (3 * rank) & 7) as usize
    }
}

#[derive(Clone, Copy)]
struct Frame {
    cell: u32,
    choices: Choices,
}

pub(super) struct Trail {
    pub board: Board,
    pub start: Cell,
    pub closed: bool,
    pub order: MoveOrder,
    pub offsets: [usize; 8],
    /// For a visited cell, its move number and then three bits for the direction back.
    marks: Vec<u32>,
    frames: Vec<Frame>,
}

impl Trail {
    pub fn new(problem: &TourProblem) -> Result<Self> {
        let board = &problem.board;
        Ok(Self {
            board: board.clone(),
            start: board.cell(problem.start),
            closed: problem.closed,
            order: problem.order,
            offsets: board.offsets(problem.order),
            marks: board.cells(FREE, WALL)?,
            frames: memory::reserved(board.free_squares())?,
        })
    }

    pub fn depth(&self) -> usize {
        self.frames.len()
    }

    /// The number of free squares not yet visited.
    pub fn remaining(&self) -> usize {
        self.board.free_squares() - self.depth()
    }

    pub fn top(&self) -> Option<Cell> {
        self.frames.last().map(|frame| frame.cell as Cell)
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.marks[cell] == FREE
    }

    pub fn neighbour(&self, cell: Cell, turn: usize) -> Cell {
        cell.wrapping_add(self.offsets[turn])
    }

    pub fn are_neighbours(&self, one: Cell, other: Cell) -> bool {
        self.offsets.contains(&other.wrapping_sub(one))
    }

    pub fn is_tour(&self) -> bool {
        self.remaining() == 0
            && (!self.closed || self.top().is_some_and(|top| self.are_neighbours(top, self.start)))
    }

    /// The moves from the top square to unvisited squares, in move order.
    pub fn free_moves(&self) -> Choices {
        let mut choices = Choices::default();
        let top = self.top().unwrap_or(self.start);
        for turn in 0..8 {
            if self.is_free(self.neighbour(top, turn)) {
                choices.push(turn);
            }
        }
        choices
    }

    /// Enters the start, or the top square's latest choice.
    pub fn push(&mut self, cell: Cell) {
        let choices = self.choices();
        let arrived_by = self.order.direction(choices.turn(choices.tried().saturating_sub(1)));
        self.frames.push(Frame { cell: cell as u32, choices: Choices::default() });
        self.marks[cell] = (self.depth() as u32) << 3 | u32::from(arrived_by ^ 4);
    }

    pub fn pop(&mut self) -> Cell {
        let cell = self.frames.pop().map_or(self.start, |frame| frame.cell as Cell);
        self.marks[cell] = FREE;
        cell
    }

    fn choices(&self) -> Choices {
        self.frames.last().map_or(Choices::default(), |frame| frame.choices)
    }

    pub fn set_choices(&mut self, choices: Choices) {
        if let Some(frame) = self.frames.last_mut() {
            frame.choices = choices;
        }
    }

    /// How many of the top square's choices have been entered.
    pub fn tried(&self) -> usize {
        self.choices().tried()
    }

    pub fn set_tried(&mut self, tried: u8) {
        self.set_choices(Choices(self.choices().0 & !(15 << 28) | u32::from(tried) << 28));
    }

    pub fn try_all(&mut self) {
        self.set_tried(self.choices().len() as u8);
    }

    pub fn untry(&mut self) {
        self.set_tried(self.tried().saturating_sub(1) as u8);
    }

    /// Takes the top square's next untried choice.
    pub fn next_choice(&mut self) -> Option<Cell> {
        if self.tried() == self.choices().len() {
            return None;
        }
        self.set_tried(self.tried() as u8 + 1);
        self.latest_choice()
    }

    pub fn latest_choice(&self) -> Option<Cell> {
        Some(self.neighbour(self.top()?, self.choices().turn(self.tried().checked_sub(1)?)))
    }

    /// How many choices have been entered at a depth, which is all it takes to find this branch again.
    pub fn tried_at(&self, depth: usize) -> u8 {
        self.frames[depth].choices.tried() as u8
    }

    /// The first depth, from `depth` on, that is not on its first choice.
    pub fn next_unusual(&self, mut depth: usize) -> usize {
        while depth < self.frames.len() && self.tried_at(depth) == 1 {
            depth += 1;
        }
        depth
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.frames.iter().map(|frame| frame.cell as Cell)
    }

    pub fn why_back(&self) -> Cause {
        match (self.remaining(), self.tried()) {
            (0, _) => Cause::NoWayHome,
            (_, 0) => Cause::Stuck,
            _ => Cause::Tried,
        }
    }

    /// A step at the top square.
    pub fn report(&self, kind: StepKind) -> Step {
        let square =
            |back| Some(self.board.square(self.frames.get(self.depth().checked_sub(back)?)?.cell as Cell));
        Step { square: square(1), from: square(2), value: Some(self.depth() as u32), ..Step::new(kind) }
    }

    pub fn squares(&self) -> Result<Vec<Square>> {
        memory::collected(self.cells().map(|cell| self.board.square(cell)))
    }

    /// The move number of a visited cell.
    pub fn number(&self, cell: Cell) -> Option<u32> {
        Some(self.marks[cell]).filter(|&mark| mark != FREE && mark != WALL).map(|mark| mark >> 3)
    }
}

#[cfg(feature = "wasm")]
impl Trail {
    /// The direction from a visited cell to the one before it.
    pub fn direction_back(&self, cell: Cell) -> u32 {
        self.marks[cell] & 7
    }

    /// The choices at a depth, in the order to try them: the turn and cell of each.
    pub fn options(&self, depth: usize) -> impl Iterator<Item = (usize, Cell)> {
        let Frame { cell, choices } = self.frames[depth];
        (0..choices.len())
            .map(move |rank| choices.turn(rank))
            .map(move |turn| (turn, self.neighbour(cell as Cell, turn)))
    }
}
