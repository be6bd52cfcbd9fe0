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
#[derive(Clone, Copy)]
pub(super) struct Root {
    pub depth: usize,
    pub node: Node,
}

/// How much work a size is worth.
#[derive(Clone, Copy)]
pub(super) struct Effort {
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

    /// For the total of one start on a page, which has to fit in a frame. Up to 64 squares, its estimates are
    /// those of [`Self::full`].
    #[cfg(feature = "wasm")]
    pub fn page(graph: &Graph) -> Self {
        Self { walks: (64 * 768 / graph.len()).clamp(32, 768), ..Self::quick(graph) }
    }

    /// For what a page asks many times a second.
    #[cfg(feature = "wasm")]
    pub fn quick(graph: &Graph) -> Self {
        match graph.len() {
            ..=64 => Self { walks: 256, most_counted: 1e5 },
            squares => Self { walks: (50_000 / squares).clamp(32, 256), most_counted: 1e4 },
        }
    }
}

/// The total size of the subtrees at `roots`, which hang from `walk` and come shallowest first.
pub(super) fn size(graph: &Graph, walk: &[Node], roots: &[Root], effort: Effort) -> Placements {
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
