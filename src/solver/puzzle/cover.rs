//! The graph of moves, and a *cover* of it: a choice of two moves at every square.
//!
//! An open tour is made into a loop by one virtual square, [`VIRTUAL`], which leads to the start and can
//! be reached from every square on which the tour may end.

use super::{Ending, NoTour, Progress, Puzzle};
use crate::{Board, Moves, Square, board::Cell, error::Result, memory};

/// A cell of the border stands for the virtual square.
pub(super) const VIRTUAL: Cell = 0;
/// The ninth direction: from the last square to [`VIRTUAL`].
pub(super) const FINISH: usize = 8;
/// The tenth: between the start and [`VIRTUAL`].
const BEGIN: usize = 9;
/// The directions that are real moves.
pub(super) const MOVES: u16 = 0xff;

/// The directions whose bits are set.
pub(super) struct Directions(pub u16);

impl Iterator for Directions {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let direction = (self.0 != 0).then_some(self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        direction
    }
}

/// A move, as a real square and a direction from it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Edge(pub u32);

impl Edge {
    pub fn new(cell: Cell, direction: usize) -> Self {
        Self((cell << 4 | direction) as u32)
    }

    pub fn cell(self) -> Cell {
        (self.0 >> 4) as Cell
    }

    pub fn direction(self) -> usize {
        (self.0 & 15) as usize
    }
}

/// A square's moves, a bit for each direction. Once a move is decided, every tour has it if it
/// is used, and none has it otherwise.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub used: u16,
    pub undecided: u16,
    pub is_square: bool,
    /// Whether it has the last square's colour. Every move joins one that does to one that does not.
    pub has_last_colour: bool,
}

impl Node {
    /// The moves that the cover could take up.
    pub fn spare(self) -> u16 {
        self.undecided & !self.used
    }

    /// The moves that the cover could give up.
    pub fn movable(self) -> u16 {
        self.undecided & self.used
    }

    pub fn is_short(self) -> bool {
        self.is_square && self.used & self.used.wrapping_sub(1) == 0
    }
}

pub(super) struct Cover {
    pub nodes: Vec<Node>,
    pub offsets: [usize; 8],
    pub squares: usize,
    pub start: Cell,
    /// Whether the tour goes through [`VIRTUAL`].
    pub is_open: bool,
    /// The square whose finish is used; [`VIRTUAL`] until there is one.
    pub last: Cell,
}

impl Cover {
    /// Every move undecided, and none used.
    pub fn new(puzzle: &Puzzle<'_>, squares: usize) -> Result<Self> {
        let Puzzle { board, start, ending, .. } = *puzzle;
        // A closed tour of two squares makes one move twice, which a cover cannot.
        let is_open = ending != Ending::Closed || squares == 2;
        let last_is_dark = start.is_dark() == (squares % 2 == 1);
        let mut nodes = memory::filled(Node::default(), board.cell_count())?;
        for row in board.rows() {
            let mut square = board.square(row.start);
            for node in &mut nodes[row] {
                let has_last_colour = square.is_dark() == last_is_dark;
                let may_end = is_open && has_last_colour && square != start && ending.allows(square, start);
                *node = Node {
                    used: 0,
                    undecided: MOVES | u16::from(may_end) << FINISH,
                    is_square: true,
                    has_last_colour,
                };
                square.x += 1;
            }
        }
        board.blocked_cells().for_each(|cell| nodes[cell] = Node::default());
        puzzle.without.iter().for_each(|&square| nodes[board.cell(square)] = Node::default());
        let offsets = board.offsets(&Moves::KNIGHT);
        for wall in 0..nodes.len() {
            if nodes[wall].is_square {
                continue;
            }
            for (direction, &offset) in offsets.iter().enumerate() {
                if let Some(node) = nodes.get_mut(wall.wrapping_sub(offset)) {
                    node.undecided &= !(1 << direction);
                }
            }
        }
        let start = board.cell(start);
        nodes[start].used = u16::from(is_open) << BEGIN;
        Ok(Self { nodes, offsets, squares, start, is_open, last: VIRTUAL })
    }

    /// Looks for squares with too few moves to be passed through.
    pub fn check_dead_ends(&self) -> Progress {
        let (mut obstacle, mut can_end, mut must_end, mut is_stranded) = (None, false, false, false);
        for cell in 0..self.nodes.len() {
            let node = self.nodes[cell];
            let (moves, may_end) = (node.undecided & MOVES, node.undecided > MOVES);
            can_end |= may_end;
            if moves & moves.wrapping_sub(1) == 0 && node.is_square {
                is_stranded |= moves == 0;
                if node.used == 0 {
                    obstacle = obstacle
                        .or((must_end || !may_end).then_some(NoTour::DeadEnd { closed: !self.is_open }));
                    must_end = true;
                }
            }
        }
        if is_stranded {
            return Err(NoTour::Unreachable.into());
        }
        if self.is_open && !can_end {
            obstacle = Some(NoTour::NoWayHome);
        }
        obstacle.map_or(Ok(()), |obstacle| Err(obstacle.into()))
    }

    pub fn neighbour(&self, cell: Cell, direction: usize) -> Cell {
        match self.offsets.get(direction) {
            Some(&offset) => cell.wrapping_add(offset),
            None if cell == VIRTUAL => self.last,
            None => VIRTUAL,
        }
    }

    pub fn edge(&self, cell: Cell, direction: usize) -> Edge {
        Edge::new(if cell == VIRTUAL { self.last } else { cell }, direction)
    }

    pub fn far_end(&self, edge: Edge) -> Cell {
        self.neighbour(edge.cell(), edge.direction())
    }

    pub fn is_used(&self, edge: Edge) -> bool {
        self.nodes[edge.cell()].used >> edge.direction() & 1 == 1
    }

    /// Where an alternating path may go next. It takes up a move from each square of the last colour and
    /// drops one from each other, so switching all its moves leaves the squares along it with two each.
    pub fn arrows(&self, cell: Cell) -> u16 {
        match self.nodes[cell] {
            _ if cell == VIRTUAL => self.nodes[self.last].undecided & 1 << FINISH,
            node if node.has_last_colour => node.spare(),
            node => node.movable(),
        }
    }

    /// Takes up a move, or drops it.
    pub fn switch(&mut self, edge: Edge) {
        let (cell, direction, far) = (edge.cell(), edge.direction(), self.far_end(edge));
        self.nodes[cell].used ^= 1 << direction;
        if direction != FINISH {
            self.nodes[far].used ^= 1 << (direction ^ 4);
        } else if self.is_used(edge) {
            self.last = cell;
        }
    }

    /// Marks an undecided move as decided, or the reverse.
    pub fn toggle_undecided(&mut self, edge: Edge) {
        let (cell, direction, far) = (edge.cell(), edge.direction(), self.far_end(edge));
        self.nodes[cell].undecided ^= 1 << direction;
        if direction != FINISH {
            self.nodes[far].undecided ^= 1 << (direction ^ 4);
        }
    }

    /// The squares in order, once the cover is a single loop.
    pub fn walk(&self, board: &Board) -> Result<Vec<Square>> {
        let mut tour = memory::reserved(self.squares)?;
        let (mut cell, mut way_back) = (self.start, 0);
        for _ in 0..self.squares {
            tour.push(board.square(cell));
            if let Some(direction) = Directions(self.nodes[cell].used & MOVES & !way_back).next() {
                (cell, way_back) = (self.neighbour(cell, direction), 1 << (direction ^ 4));
            }
        }
        Ok(tour)
    }
}
