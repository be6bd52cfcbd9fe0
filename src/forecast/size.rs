//! How many placements some subtrees of the search hold: counted where that is cheap, or else estimated.

use super::graph::{Graph, Node};
use super::{count::count, estimate::estimate};
use serde::Serialize;

/// The largest number of placements that a forecast gives. It stands for "this many or more".
pub const MOST_PLACED: f64 = 1e300;

/// A number of placements.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Placements {
    /// A whole number, at most 1e300.
    pub placed: f64,
    /// Whether it is a count, and not an estimate.
    pub exact: bool,
}

impl Placements {
    pub fn exactly(placed: usize) -> Self {
        Self { placed: placed as f64, exact: true }
    }

    pub fn plus(self, other: Self) -> Self {
        Self { placed: MOST_PLACED.min(self.placed + other.placed), exact: self.exact && other.exact }
    }
}

/// The subtree under a move to `node` from the first `depth` squares of some walk, that move included.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Root {
    pub depth: usize,
    pub node: Node,
}

impl Root {
    /// The last move of `walk`.
    pub fn ending(walk: &[Node]) -> Self {
        Self { depth: walk.len() - 1, node: walk[walk.len() - 1] }
    }
}

/// How much work a size is worth.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// How many walks an estimate follows at once.
    pub walks: usize,
    /// It counts what it estimates at no more than this.
    pub most_counted: f64,
}

impl Effort {
    /// For a forecast, which is asked for once.
    pub fn full(graph: &Graph) -> Self {
        match graph.len() {
            ..=64 => Self { walks: 768, most_counted: 1e7 },
            squares => Self { walks: (3_000_000 / squares).min(8192), most_counted: 2e6 },
        }
    }
}

/// The total size of the subtrees at `roots`, which hang from `walk` and come shallowest first.
pub(crate) fn size(graph: &Graph, walk: &[Node], roots: &[Root], effort: Effort) -> Placements {
    let estimated = estimate(graph, walk, roots, effort.walks);
    if estimated.exact || estimated.placed > effort.most_counted {
        return estimated;
    }
    // The limit keeps a wrong estimate from starting a count that never ends.
    let limit = 2.0 * effort.most_counted;
    match count(graph, walk, roots, limit as usize) {
        Some(placed) => Placements::exactly(placed),
        None => Placements { placed: limit, exact: false },
    }
}
