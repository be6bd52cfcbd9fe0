//! A window on a search's tree, small enough to draw whatever the size of the tree.

use crate::Square;
use serde::Serialize;
use std::ops::Range;
use tsify::Tsify;

/// How much of a tree is wanted, and how much work it is worth.
pub(crate) struct TreeRequest {
    /// The most nodes in a level.
    pub columns: usize,
    /// Whether to count each layer of a path search, which takes a pass over the board.
    pub counts_layers: bool,
}

/// Up to `width` of `count` nodes in a row, with the one at `middle` among them.
pub(crate) fn span_around(middle: usize, width: usize, count: usize) -> Range<usize> {
    let first = middle.saturating_sub(width / 2).min(count.saturating_sub(width));
    first..count.min(first + width)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct TreeWindow {
    /// How many levels it has room for. That is the same at every step.
    pub rows: usize,
    /// From the top down.
    pub levels: Vec<Level>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Level {
    /// The distance or move number of its nodes.
    pub number: u32,
    pub nodes: Vec<TreeNode>,
    /// How many more of the layer, or of the moves from one square, are not shown; none if not counted.
    pub more: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TreeNode {
    pub square: Square,
    /// An index into the level above, unless that is out of the window.
    pub parent: Option<usize>,
    pub state: NodeState,
    /// It lies between the root and the current square.
    pub on_branch: bool,
    pub is_current: bool,
}

impl TreeNode {
    pub(crate) fn new(square: Square, parent: Option<usize>, state: NodeState) -> Self {
        Self { square, parent, state, on_branch: false, is_current: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum NodeState {
    Untried,
    /// In the queue, stack or heap of a path search.
    Waiting,
    Expanded,
    /// On the stack of a tour.
    Taken,
    /// Entered, and backed out of.
    Failed,
}
