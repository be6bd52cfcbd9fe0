//! What each algorithm shows of itself, for the canvas and the panels.
//!
//! The algorithms know nothing of this folder. One that has no view here is drawn from its numbers alone.

mod backtrack;
mod blocks;
mod dp;
mod path;
mod path_tree;
mod tree_window;

pub(crate) use tree_window::{Level, NodeState, TreeNode, TreeRequest, TreeWindow, span_around};

use crate::path::{astar::AStar, bfs::Bfs, bidirectional::Bidirectional, dfs::Dfs, dp::Dp};
use crate::{Search, Square, Step, board::Cell, solver::Blocks, tour::backtrack::Backtracking};
use serde::Serialize;
use std::any::Any;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

/// Gives an algorithm's view, if the algorithm is of the type that this function was made for.
pub(crate) type Viewer = fn(&dyn Any) -> Option<&dyn Show>;

pub(crate) fn viewer<T: Show + Any>(algorithm: &dyn Any) -> Option<&dyn Show> {
    Some(algorithm.downcast_ref::<T>()?)
}

const VIEWERS: [Viewer; 7] = [
    viewer::<Bfs>,
    viewer::<Bidirectional>,
    viewer::<AStar>,
    viewer::<Dfs>,
    viewer::<Dp>,
    viewer::<Backtracking>,
    viewer::<Blocks>,
];

/// The view of a registered algorithm.
pub(crate) fn view_of(search: &Search) -> &dyn Show {
    VIEWERS.iter().find_map(|viewer| viewer(&*search.machine)).unwrap_or(search)
}

/// The view of an algorithm that has none of its own.
impl Show for Search {
    fn look(&self, cell: Cell) -> Look {
        self.machine.number(cell).map_or(Look::EMPTY, |number| Look::seen(number, 0))
    }

    fn scale(&self, expected: u32) -> u32 {
        expected
    }
}

/// An algorithm's view. Only the two methods without a body are needed.
pub(crate) trait Show {
    /// How to draw a square. It is called for a million squares a frame; a blocked one may look like anything.
    fn look(&self, cell: Cell) -> Look;

    /// The value of [`Look::value`] that takes the last colour of the ramp. `expected` is about the length of the
    /// problem's answer.
    fn scale(&self, expected: u32) -> u32;

    /// [`Show::look`] for every `gap`th cell from `first`, behind one dynamic call.
    fn look_along(&self, first: Cell, gap: usize, looks: &mut [Look]) {
        for (index, look) in looks.iter_mut().enumerate() {
            *look = self.look(first + index * gap);
        }
    }

    /// The layer to which the next step belongs, with [`Ability::Layers`](crate::Ability).
    fn layer(&self) -> Option<u32> {
        None
    }

    /// The least number of moves from `square` to the target, with [`Ability::Estimate`](crate::Ability).
    fn estimate(&self, _square: Square) -> Option<u32> {
        None
    }

    /// Adds what only the algorithm knows to the moves shown with `step`, which it is about to take.
    fn annotate(&self, _step: &Step, _rays: &mut [Ray]) {}

    /// What it keeps beside the board, cut to `limit` entries a list, or a side of a table.
    fn structure(&self, _limit: usize) -> Structure {
        Structure::default()
    }

    /// The newest `limit` calls in progress, newest first, if it is recursive.
    fn frames(&self, _limit: usize) -> Vec<Frame> {
        Vec::new()
    }

    /// A window on each tree that it grows. `current` is the square of the latest step.
    fn trees(&self, _request: &TreeRequest, _current: Option<Square>) -> Vec<TreeWindow> {
        Vec::new()
    }
}

/// One bit of how a square looks.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Flag {
    /// The search has been here.
    Seen = 1,
    /// Waiting in the queue, stack or heap; for a block, laid but not yet joined.
    Frontier = 2,
    /// Reached from the target's side, so that its value counts from the target.
    Far = 4,
    /// The reason for a cut, or a fault in an answer.
    Culprit = 8,
    /// The piece may not stand here.
    Blocked = 16,
    /// On some shortest path.
    Shortest = 32,
    /// A tour can start here.
    GoodStart = 64,
}

/// How to draw one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    /// The distance or move number, or -1.
    pub value: i32,
    pub flags: u8,
    /// A bit for each of the piece's moves that is drawn arriving here: from the parent, or along the tour. With
    /// [`Flag::Far`], the moves are the reversed ones.
    pub links: u8,
}

impl Look {
    pub const EMPTY: Self = Self { value: -1, flags: 0, links: 0 };

    pub fn seen(value: u32, links: u8) -> Self {
        Self { value: value as i32, flags: Flag::Seen as u8, links }
    }

    pub fn with(self, flag: Flag) -> Self {
        self.with_if(flag, true)
    }

    pub fn with_if(self, flag: Flag, wanted: bool) -> Self {
        Self { flags: self.flags | if wanted { flag as u8 } else { 0 }, ..self }
    }

    pub fn is(self, flag: Flag) -> bool {
        self.flags & flag as u8 != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Taken,
    Open,
    /// Free, but already tried from here without success.
    Tried,
    Visited,
    Blocked,
    Off,
}

/// One of the moves from a square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Ray {
    /// Where the move lands, which may be off the board.
    pub to: (i32, i32),
    pub outcome: Outcome,
    /// The move's score under each key of a ranking rule.
    pub scores: Vec<u32>,
}

/// The moves from a square, in move order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Fan {
    pub centre: Square,
    pub rays: Vec<Ray>,
}

/// What an algorithm keeps beside the board. Each has some of these, and most have one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub struct Structure {
    pub containers: Vec<Container>,
    pub table: Option<Table>,
    /// How many opening moves have never yet been reconsidered.
    pub settled: u32,
}

impl From<Container> for Structure {
    fn from(container: Container) -> Self {
        Self { containers: vec![container], ..Self::default() }
    }
}

/// Both ends of a queue, or the top of a stack or heap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Container {
    pub total: u32,
    pub entries: Vec<Entry>,
    /// The last to join a queue that is too long to show whole.
    pub back: Vec<Entry>,
}

impl Container {
    pub(crate) fn top(total: u32, entries: Vec<Entry>) -> Self {
        Self { total, entries, back: Vec::new() }
    }

    /// A long queue leaves one of its `limit` places for the gap. `entry` counts from the front.
    pub(crate) fn queue(total: usize, limit: usize, entry: impl Fn(usize) -> Entry) -> Self {
        let (front, back) =
            if total > limit { ((limit - limit / 4).saturating_sub(1), limit / 4) } else { (total, 0) };
        Self {
            total: total as u32,
            entries: (0..front).map(&entry).collect(),
            back: (total - back..total).map(&entry).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Entry {
    pub square: Square,
    pub value: u32,
    pub estimate: Option<u32>,
}

/// One call of a recursive search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Frame {
    pub square: Square,
    /// The depth or move number.
    pub value: u32,
    /// The squares that it has called itself on. Unless it is the newest call, the last is still in progress.
    pub tried: Vec<Square>,
    /// The squares that it has yet to try, in order.
    pub left: Vec<Square>,
}

/// A window on a memo table: `values[row][column]` is `f(a + column, b + row)`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Table {
    pub a: u32,
    pub b: u32,
    pub values: Vec<Vec<Memo>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "state", rename_all = "kebab-case")]
pub enum Memo {
    Unknown,
    /// Its call is in progress.
    Busy,
    Known {
        value: u32,
    },
}
