//! What every path search remembers of a square: how far it is, and by which move it was reached.

use crate::{Board, MoveOrder, Square, Step, StepKind, board::Cell, error::Result, memory};

pub(crate) const UNSEEN: u32 = 0;
const WALL: u32 = u32::MAX;
pub(crate) const CLOSED: u32 = 8;

/// A square's mark: its distance plus one, then the `CLOSED` bit, then three bits for the move.
pub(crate) const fn mark(distance: u32, turn: usize) -> u32 {
    (distance + 1) << 4 | turn as u32
}

/// The squares reached so far, as a tree that grows from the start. A *turn* is an index into the
/// move order.
pub(crate) struct Tree {
    pub board: Board,
    #[cfg(feature = "wasm")]
    order: MoveOrder,
    pub offsets: [usize; 8],
    pub marks: Vec<u32>,
}

impl Tree {
    pub fn new(board: &Board, order: MoveOrder) -> Result<Self> {
        let marks = board.cells(UNSEEN, WALL)?;
        Ok(Self {
            board: board.clone(),
            #[cfg(feature = "wasm")]
            order,
            offsets: board.offsets(order),
            marks,
        })
    }

    pub fn clear(&mut self) {
        self.board.reset(&mut self.marks, UNSEEN, WALL);
    }

    pub fn neighbour(&self, cell: Cell, turn: usize) -> Cell {
        cell.wrapping_add(self.offsets[turn])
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
    pub fn turn(&self, cell: Cell) -> usize {
        self.marks[cell] as usize & 7
    }

    pub fn parent(&self, cell: Cell) -> Option<Cell> {
        (self.distance(cell) > 0).then(|| cell.wrapping_sub(self.offsets[self.turn(cell)]))
    }

    pub fn plant(&mut self, root: Cell) -> Cell {
        self.marks[root] = mark(0, 0);
        root
    }

    /// Makes the square that move `turn` reaches from `parent` its child, and returns it.
    pub fn attach(&mut self, parent: Cell, turn: usize) -> Cell {
        let child = self.neighbour(parent, turn);
        self.marks[child] = mark(self.distance(parent) + 1, turn);
        child
    }

    pub fn forget(&mut self, cell: Cell) {
        self.marks[cell] = UNSEEN;
    }

    pub fn set_closed(&mut self, cell: Cell, closed: bool) {
        self.marks[cell] = self.marks[cell] & !CLOSED | if closed { CLOSED } else { 0 };
    }

    /// The first move from `cell` to a free square that has not been reached.
    pub fn first_unseen(&self, cell: Cell) -> Option<usize> {
        (0..8).find(|&turn| self.is_unseen(self.neighbour(cell, turn)))
    }

    /// The first move from `cell` to a square that is unseen, or was reached by a longer way.
    pub fn first_shortcut(&self, cell: Cell) -> Option<usize> {
        let longer = mark(self.distance(cell) + 2, 0);
        (0..8).find(|&turn| {
            let mark = self.marks[self.neighbour(cell, turn)];
            mark == UNSEEN || mark >= longer && mark & CLOSED == 0
        })
    }

    /// The square that move `turn` reaches from `cell`, if it is one move nearer the root.
    pub fn earlier_neighbour(&self, cell: Cell, turn: usize) -> Option<Cell> {
        let next = self.neighbour(cell, turn);
        let mark = self.marks[next];
        (mark != UNSEEN && (mark >> 4) + 1 == self.marks[cell] >> 4).then_some(next)
    }

    /// The child that was attached to `cell` last.
    pub fn last_child(&self, cell: Cell) -> Option<Cell> {
        let distance = self.distance(cell) + 1;
        let is_child =
            |&turn: &usize| self.marks[self.neighbour(cell, turn)] & !CLOSED == mark(distance, turn);
        (0..8).rev().find(is_child).map(|turn| self.neighbour(cell, turn))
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

#[cfg(feature = "wasm")]
mod view {
    use super::{Cell, Tree};
    use crate::view::{Entry, Flag, Look};

    impl Tree {
        #[inline]
        pub fn look(&self, cell: Cell) -> Look {
            let Some(distance) = self.number(cell) else { return Look::EMPTY };
            let to_parent = u8::from(distance > 0) << (self.order.direction(self.turn(cell)) ^ 4);
            Look::seen(distance, to_parent).with_if(Flag::Frontier, self.is_open(cell))
        }

        pub fn entry(&self, cell: Cell) -> Entry {
            Entry { square: self.board.square(cell), value: self.distance(cell), estimate: None }
        }

        /// A bit for each direction that leads one move nearer the root.
        pub fn ways_back(&self, cell: Cell) -> u8 {
            let turns = (0..8).filter(|&turn| self.earlier_neighbour(cell, turn).is_some());
            turns.fold(0, |ways, turn| ways | 1 << self.order.direction(turn))
        }
    }
}
