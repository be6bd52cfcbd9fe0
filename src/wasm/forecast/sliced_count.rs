//! An exact count of some subtrees, made a little at a time so that a page stays responsive.

use crate::forecast::graph::{Graph, Node};
use crate::forecast::size::Root;
use crate::forecast::{count::count, estimate::estimate};

/// A subtree that seems larger than this is split into its children. Counting this many takes a millisecond or two.
const SLICE: usize = 100_000;
/// A rough estimate is enough to decide whether to split.
const SAMPLE_WALKS: usize = 16;

pub(super) struct SlicedCount {
    /// The subtrees still to count, each as the walk that leads to its root.
    pending: Vec<Vec<Node>>,
    /// The placements counted so far.
    pub placed: usize,
}

impl SlicedCount {
    /// The count begins from `placed`.
    pub fn new(pending: Vec<Vec<Node>>, placed: usize) -> Self {
        Self { pending, placed }
    }

    pub fn is_done(&self) -> bool {
        self.pending.is_empty()
    }

    /// Counts one subtree, or splits it.
    pub fn work(&mut self, graph: &Graph) {
        let Some(walk) = self.pending.pop() else { return };
        let depth = walk.len() - 1;
        let root = [Root { depth, node: walk[depth] }];
        let seems_small = estimate(graph, &walk, &root, SAMPLE_WALKS).placed <= SLICE as f64;
        if let Some(placed) = seems_small.then(|| count(graph, &walk, &root, 4 * SLICE)).flatten() {
            self.placed += placed;
        } else {
            self.placed += 1;
            let children = graph.onward(walk[depth], &graph.unvisited(&walk));
            self.pending.extend(children.map(|child| [&walk[..], &[child]].concat()));
        }
    }
}
