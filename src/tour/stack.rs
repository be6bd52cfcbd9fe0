//! The stack of a backtracking search: the squares walked, and the moves left to try from each.

use super::TourProblem;
use crate::{Board, Square, Step, StepKind, board::Cell, error::Result, memory};

const EMPTY: u32 = 0;
const WALL: u32 = u32::MAX;

/// The moves to try from one square, as indices into the move order, and how many have been tried.
///
/// It is packed into one word, since a stack may be sixteen million deep: three bits for each move, then four
/// for how many there are, then four for how many have been tried.
#[derive(Clone, Copy, Default)]
pub(crate) struct Choices(u32);

impl Choices {
    #[inline]
    pub fn push(&mut self, move_index: usize) {
        self.0 += ((move_index as u32) << (3 * self.len())) + (1 << 24);
    }

    fn len(self) -> usize {
        (self.0 >> 24 & 15) as usize
    }

    fn tried(self) -> usize {
        (self.0 >> 28) as usize
    }

    fn with_tried(self, tried: u8) -> Self {
        Self(self.0 & !(15 << 28) | u32::from(tried) << 28)
    }

    /// The move that is tried after `rank` others.
    fn get(self, rank: usize) -> usize {
        (self.0 >> (3 * rank) & 7) as usize
    }
}

/// One call of `visit`.
#[derive(Clone, Copy)]
struct Frame {
    cell: u32,
    choices: Choices,
}

pub(crate) struct CallStack {
    pub board: Board,
    pub start: Cell,
    pub closed: bool,
    pub offsets: [usize; 8],
    free_squares: usize,
    /// The pseudocode's `board`: each cell's move number, or `EMPTY` or `WALL`.
    numbers: Vec<u32>,
    /// For a numbered cell, the index of the move that reached it.
    pub arrived_by: Vec<u8>,
    frames: Vec<Frame>,
}

impl CallStack {
    pub fn new(problem: &TourProblem) -> Result<Self> {
        let board = &problem.board;
        Ok(Self {
            board: board.clone(),
            start: board.cell(problem.start),
            closed: problem.closed,
            offsets: board.offsets(&problem.moves),
            free_squares: board.free_squares(),
            numbers: board.cells(EMPTY, WALL)?,
            arrived_by: memory::filled(0, board.cell_count())?,
            frames: memory::reserved(board.free_squares())?,
        })
    }

    pub fn depth(&self) -> usize {
        self.frames.len()
    }

    /// The number of free squares not yet visited.
    pub fn remaining(&self) -> usize {
        self.free_squares - self.depth()
    }

    pub fn top(&self) -> Option<Cell> {
        self.frames.last().map(|frame| frame.cell as Cell)
    }

    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.numbers[cell] == EMPTY
    }

    #[inline]
    pub fn neighbour(&self, cell: Cell, move_index: usize) -> Cell {
        cell.wrapping_add(self.offsets[move_index])
    }

    pub fn are_neighbours(&self, one: Cell, other: Cell) -> bool {
        self.offsets.contains(&other.wrapping_sub(one))
    }

    #[inline]
    pub fn is_tour(&self) -> bool {
        self.remaining() == 0
            && (!self.closed || self.top().is_some_and(|top| self.are_neighbours(top, self.start)))
    }

    /// The moves from the top square to unvisited squares, in move order.
    #[inline]
    pub fn free_moves(&self) -> Choices {
        let mut choices = Choices::default();
        let top = self.top().unwrap_or(self.start);
        for move_index in 0..8 {
            if self.is_free(self.neighbour(top, move_index)) {
                choices.push(move_index);
            }
        }
        choices
    }

    /// Enters the start, or the top square's latest choice.
    #[inline]
    pub fn push(&mut self, cell: Cell) {
        let choices = self.choices();
        self.arrived_by[cell] = choices.get(choices.tried().saturating_sub(1)) as u8;
        self.frames.push(Frame { cell: cell as u32, choices: Choices::default() });
        self.numbers[cell] = self.depth() as u32;
    }

    #[inline]
    pub fn pop(&mut self) -> Cell {
        let cell = self.frames.pop().map_or(self.start, |frame| frame.cell as Cell);
        self.numbers[cell] = EMPTY;
        cell
    }

    fn choices(&self) -> Choices {
        self.frames.last().map_or(Choices::default(), |frame| frame.choices)
    }

    #[inline]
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
        self.set_choices(self.choices().with_tried(tried));
    }

    pub fn mark_all_tried(&mut self) {
        self.set_tried(self.choices().len() as u8);
    }

    pub fn undo_choice(&mut self) {
        self.set_tried(self.tried().saturating_sub(1) as u8);
    }

    /// Takes the top square's next untried choice.
    #[inline]
    pub fn next_choice(&mut self) -> Option<Cell> {
        if self.tried() == self.choices().len() {
            return None;
        }
        self.set_tried(self.tried() as u8 + 1);
        self.latest_choice()
    }

    pub fn latest_choice(&self) -> Option<Cell> {
        Some(self.neighbour(self.top()?, self.choices().get(self.tried().checked_sub(1)?)))
    }

    /// How many choices have been entered at a depth, which is all it takes to find this branch again.
    pub fn tried_at(&self, depth: usize) -> u8 {
        self.frames[depth].choices.tried() as u8
    }

    /// The first depth, from `depth` on, that is not on its first choice.
    pub fn next_retried(&self, mut depth: usize) -> usize {
        while depth < self.frames.len() && self.tried_at(depth) == 1 {
            depth += 1;
        }
        depth
    }

    #[cfg(feature = "wasm")]
    pub fn cell_at(&self, depth: usize) -> Cell {
        self.frames[depth].cell as Cell
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.frames.iter().map(|frame| frame.cell as Cell)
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
        Some(self.numbers[cell]).filter(|&number| number != EMPTY && number != WALL)
    }

    /// The choices at a depth, in the order to try them: the move index and cell of each.
    pub fn options(&self, depth: usize) -> impl Iterator<Item = (usize, Cell)> {
        let Frame { cell, choices } = self.frames[depth];
        (0..choices.len())
            .map(move |rank| choices.get(rank))
            .map(move |move_index| (move_index, self.neighbour(cell as Cell, move_index)))
    }
}
