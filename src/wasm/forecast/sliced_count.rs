//! An exact count of all that a search places, made a little at a time so that a page stays responsive.

use crate::forecast::graph::{Graph, Node};
use crate::forecast::size::Root;
use crate::forecast::{count::count, estimate::estimate, problem::Route};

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
    pub fn new(route: &Route) -> Self {
        let pending = route.wrong_moves.iter().map(|&root| route.walk_to(root)).collect();
        Self { pending, placed: route.tour.len() }
    }

    pub fn is_done(&self) -> bool {
        self.pending.is_empty()
    }

    /// Counts one subtree, or splits it.
    pub fn work(&mut self, graph: &Graph) {
        let Some(walk) = self.pending.pop() else { return };
        let root = [Root::ending(&walk)];
        let seems_small = estimate(graph, &walk, &root, SAMPLE_WALKS).placed <= SLICE as f64;
        if let Some(placed) = seems_small.then(|| count(graph, &walk, &root, 4 * SLICE)).flatten() {
            self.placed += placed;
        } else {
            self.placed += 1;
            let children = graph.onward(root[0].node, &graph.unvisited(&walk));
            self.pending.extend(children.map(|child| [&walk[..], &[child]].concat()));
        }
    }
}
