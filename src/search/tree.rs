//! What every path search remembers of a square: how far it is, and by which move it was reached.

use crate::{Board, Moves, Square, Step, StepKind, board::Cell, error::Result, memory};

pub(crate) const UNSEEN: u32 = 0;
const WALL: u32 = u32::MAX;
pub(crate) const CLOSED: u32 = 8;

/// A square's mark: its distance plus one, then the `CLOSED` bit, then three bits for the index of
/// the move that reached it.
pub(crate) const fn mark(distance: u32, move_index: usize) -> u32 {
    (distance + 1) << 4 | move_index as u32
}

/// The squares reached so far, as a tree that grows from the start.
pub(crate) struct Tree {
    pub board: Board,
    pub moves: Moves,
    pub offsets: [usize; 8],
    pub marks: Vec<u32>,
}

impl Tree {
    /// The board's border must be deep enough for `moves`.
    pub fn new(board: &Board, moves: Moves) -> Result<Self> {
        let marks = board.cells(UNSEEN, WALL)?;
        Ok(Self { board: board.clone(), moves, offsets: board.offsets(&moves), marks })
    }

    pub fn clear(&mut self) {
        self.board.reset(&mut self.marks, UNSEEN, WALL);
    }

    pub fn neighbour(&self, cell: Cell, move_index: usize) -> Cell {
        cell.wrapping_add(self.offsets[move_index])
    }

    /// The cell from which move `move_index` leads to `cell`.
    pub fn origin(&self, cell: Cell, move_index: usize) -> Cell {
        cell.wrapping_sub(self.offsets[move_index])
    }

    pub fn is_unseen(&self, cell: Cell) -> bool {
        self.marks[cell] == UNSEEN
    }

    pub fn has(&self, cell: Cell) -> bool {
        !matches!(self.marks[cell], UNSEEN | WALL)
    }

    /// Whether the square has been reached and is still waiting.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.marks[cell] != UNSEEN && self.marks[cell] & CLOSED == 0
    }

    pub fn distance(&self, cell: Cell) -> u32 {
        (self.marks[cell] >> 4).wrapping_sub(1)
    }

    /// The distance of a square that has been reached.
    pub fn number(&self, cell: Cell) -> Option<u32> {
        self.has(cell).then(|| self.distance(cell))
    }

    /// The move by which the square was reached.
    pub fn arrived_by(&self, cell: Cell) -> usize {
        self.marks[cell] as usize & 7
    }

    pub fn parent(&self, cell: Cell) -> Option<Cell> {
        (self.distance(cell) > 0).then(|| self.origin(cell, self.arrived_by(cell)))
    }

    pub fn add_root(&mut self, root: Cell) -> Cell {
        self.marks[root] = mark(0, 0);
        root
    }

    /// Makes the square that move `move_index` reaches from `parent` its child, and returns it.
    #[inline]
    pub fn add_child(&mut self, parent: Cell, move_index: usize) -> Cell {
        let child = self.neighbour(parent, move_index);
        self.marks[child] = mark(self.distance(parent) + 1, move_index);
        child
    }

    pub fn remove(&mut self, cell: Cell) {
        self.marks[cell] = UNSEEN;
    }

    pub fn set_closed(&mut self, cell: Cell, closed: bool) {
        self.marks[cell] = self.marks[cell] & !CLOSED | if closed { CLOSED } else { 0 };
    }

    /// The first move from `cell` to a free square that has not been reached.
    #[inline]
    pub fn first_unseen(&self, cell: Cell) -> Option<usize> {
        (0..8).find(|&move_index| self.is_unseen(self.neighbour(cell, move_index)))
    }

    /// A bit for each move from `cell` to a square that is unseen, or was reached by a longer way.
    #[inline(always)]
    pub fn shortcuts(&self, cell: Cell) -> u32 {
        let longer = mark(self.distance(cell) + 2, 0);
        let is_shortcut = |mark: u32| (mark == UNSEEN) | (mark >= longer) & (mark != WALL);
        let bit =
            |move_index| u32::from(is_shortcut(self.marks[self.neighbour(cell, move_index)])) << move_index;
        (0..8).map(bit).sum()
    }

    /// The square from which move `move_index` leads to `cell`, if it is one move nearer the root.
    pub fn predecessor(&self, cell: Cell, move_index: usize) -> Option<Cell> {
        let before = self.origin(cell, move_index);
        self.number(before).is_some_and(|distance| distance + 1 == self.distance(cell)).then_some(before)
    }

    /// The child of `cell` by the latest move in move order. It is the newest only if moves are tried in that order.
    pub fn last_child(&self, cell: Cell) -> Option<Cell> {
        let distance = self.distance(cell) + 1;
        let is_child = |&move_index: &usize| {
            self.marks[self.neighbour(cell, move_index)] & !CLOSED == mark(distance, move_index)
        };
        (0..8).rev().find(is_child).map(|move_index| self.neighbour(cell, move_index))
    }

    /// The squares from the root to `cell`; none if it has not been reached.
    pub fn path_to(&self, cell: Cell) -> Result<Vec<Square>> {
        if !self.has(cell) {
            return Ok(Vec::new());
        }
        let mut path = memory::reserved(self.distance(cell) as usize + 1)?;
        path.extend(self.ancestry(cell).map(|cell| self.board.square(cell)));
        path.reverse();
        Ok(path)
    }

    /// `cell`, its parent, and so on up to the root.
    pub fn ancestry(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), |&cell| self.parent(cell))
    }

    #[inline]
    pub fn report(&self, kind: StepKind, cell: Cell) -> Step {
        let from = self.parent(cell).map(|parent| self.board.square(parent));
        Step::at(kind, self.board.square(cell), from, self.distance(cell))
    }
}
