//! The exact size of some subtrees. Move order makes no difference to it, so any order of visiting will do.

use super::graph::{Graph, Node, toggle};
use super::size::Root;

/// The placements under `roots`, unless they come to more than `limit`.
pub(super) fn count(graph: &Graph, walk: &[Node], roots: &[Root], limit: usize) -> Option<usize> {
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

/// A position on a board of at most 64 squares, with at least one move still to count.
#[derive(Clone, Copy, Default)]
struct Fork {
    untried: u64,
    free: u64,
}

const BATCH: usize = 256;

/// Takes one move from each of a batch of positions. They do not depend on each other and the inner loop has
/// no branch to mispredict, which makes this several times as fast as walking the tree.
fn count_in_batches(graph: &Graph, walk: &[Node], roots: &[Root], limit: usize) -> Option<usize> {
    let mut reach = [0u64; 64];
    for (node, reach) in reach.iter_mut().enumerate().take(graph.len()) {
        graph.onward(node, &[u64::MAX]).for_each(|landing| *reach |= 1 << landing);
    }
    let fork = |root: &Root| Fork { untried: 1 << root.node, free: graph.unvisited(&walk[..root.depth])[0] };
    let mut waiting: Vec<Fork> = roots.iter().map(fork).collect();
    let (mut made, mut placed) = ([Fork::default(); 2 * BATCH], 0);
    while !waiting.is_empty() {
        let (first, mut kept) = (waiting.len().saturating_sub(BATCH), 0);
        for &Fork { untried, free } in &waiting[first..] {
            let (node, rest) = (untried.trailing_zeros() as usize % 64, untried & untried.wrapping_sub(1));
            let child = Fork { untried: reach[node] & free, free: free ^ untried ^ rest };
            for fork in [Fork { untried: rest, free }, child] {
                made[kept] = fork;
                kept += usize::from(fork.untried != 0);
            }
        }
        placed += waiting.len() - first;
        if placed > limit {
            return None;
        }
        waiting.truncate(first);
        waiting.extend_from_slice(&made[..kept]);
    }
    Some(placed)
}
