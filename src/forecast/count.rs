//! The exact size of some subtrees. Move order makes no difference to it, so any order of visiting will do.

use super::graph::{Graph, Node, toggle};
use super::size::Root;
use crate::tour::batches::{self, Position};

/// The placements under `roots`, unless they come to more than `limit`.
pub(crate) fn count(graph: &Graph, walk: &[Node], roots: &[Root], limit: usize) -> Option<usize> {
    if graph.len() <= 64 {
        return count_in_batches(graph, walk, roots, limit);
    }
    let mut placed = 0;
    for root in roots {
        let mut free = graph.unvisited(&walk[..root.depth]);
        let mut branch = Vec::new();
        let mut next = Some(root.node);
        loop {
            if let Some(node) = next {
                toggle(&mut free, node);
                branch.push((node, graph.onward(node, &free)));
                placed += 1;
            } else if let Some((node, _)) = branch.pop() {
                toggle(&mut free, node);
            }
            if placed > limit {
                return None;
            }
            let Some((_, untried)) = branch.last_mut() else { break };
            next = untried.next();
        }
    }
    Some(placed)
}

fn count_in_batches(graph: &Graph, walk: &[Node], roots: &[Root], limit: usize) -> Option<usize> {
    let mut reach = [0u64; 64];
    for (node, reach) in reach.iter_mut().enumerate().take(graph.len()) {
        graph.onward(node, &[u64::MAX]).for_each(|landing| *reach |= 1 << landing);
    }
    let position =
        |root: &Root| Position { untried: 1 << root.node, free: graph.unvisited(&walk[..root.depth])[0] };
    batches::count(&reach, &mut roots.iter().map(position).collect(), limit).map(|total| total.placed)
}
