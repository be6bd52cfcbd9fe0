//! The size of some subtrees, estimated from a sample of each level.
//!
//! Knuth's estimator follows one random walk at a time, and most die before the levels that matter. This one
//! takes many walks down together, each weighted by how many it stands for. Where a level has too many, it
//! keeps each with a chance that follows the likely size of its subtrees, and divides its weight by that
//! chance. So the total is unbiased, and the walks gather in the largest subtrees.

use super::graph::{Graph, MoveSet, Node, toggle};
use super::size::{MOST_PLACED, Placements, Root};

/// Each link lost between unvisited squares shrinks the subtree below to about this share. A poor value makes
/// estimates noisier, but not biased.
const SHARE_PER_LINK: f64 = 0.66;

#[derive(Clone, Copy)]
struct Walk {
    /// Which of the sets of the level above holds the squares that were unvisited before its last move.
    parent: usize,
    last: Node,
    moves: MoveSet,
    /// How many links between unvisited squares it has used up.
    links_lost: u32,
    weight: f64,
}

/// Follows about `width` walks. The answer is exact if no level had more, and the same on every machine.
pub(crate) fn estimate(graph: &Graph, branch: &[Node], roots: &[Root], width: usize) -> Placements {
    let mut roots = roots.iter().peekable();
    let mut branch_free = graph.unvisited(&[]);
    let (words, mut branch_links_lost) = (branch_free.len(), 0);
    let mut sampler = Sampler::new(width);
    let mut total = Placements::exactly(0);
    // The walks that end on the level above, and one after another their sets of unvisited squares.
    let (mut walks, mut sets) = (Vec::<Walk>::new(), Vec::new());
    let (mut longer, mut longer_sets) = (Vec::new(), Vec::new());
    for depth in 0..graph.len() {
        let mut place = |last, parent, free: &[u64], links_lost, weight| {
            total.placed += weight;
            let moves = graph.moves(last, free);
            if moves != 0 {
                longer.push(Walk {
                    parent,
                    last,
                    moves,
                    links_lost: links_lost + moves.count_ones(),
                    weight,
                });
            }
        };
        for (index, (walk, free)) in walks.iter().zip(sets.chunks_exact(words)).enumerate() {
            for next in graph.landings(walk.last, walk.moves) {
                place(next, index, free, walk.links_lost, walk.weight);
            }
        }
        while let Some(root) = roots.next_if(|root| root.depth == depth) {
            place(root.node, walks.len(), &branch_free, branch_links_lost, 1.0);
        }
        sets.extend_from_slice(&branch_free);
        if total.placed >= MOST_PLACED {
            return Placements { placed: MOST_PLACED, exact: false };
        }
        if longer.is_empty() && roots.peek().is_none() {
            break;
        }

        if longer.len() > width {
            sampler.thin(&mut longer);
            total.exact = false;
        }
        for (index, walk) in longer.iter().enumerate() {
            sets[walk.parent * words..][..words].iter().for_each(|&word| longer_sets.push(word));
            toggle(&mut longer_sets[index * words..], walk.last);
        }
        (walks, sets, longer, longer_sets) = (longer, longer_sets, walks, sets);
        longer.clear();
        longer_sets.clear();
        if let Some(&node) = branch.get(depth) {
            toggle(&mut branch_free, node);
            branch_links_lost += graph.moves(node, &branch_free).count_ones();
        }
    }
    Placements { placed: total.placed.round(), ..total }
}

struct Sampler {
    width: usize,
    /// The powers of [`SHARE_PER_LINK`], by multiplication, as `powi` may differ between machines.
    shares: [f64; 64],
    likely_sizes: Vec<f64>,
    seed: u32,
}

impl Sampler {
    fn new(width: usize) -> Self {
        let mut shares = [1.0; 64];
        for links in 1..shares.len() {
            shares[links] = shares[links - 1] * SHARE_PER_LINK;
        }
        Self { width, shares, likely_sizes: Vec::new(), seed: 1 }
    }

    /// Systematic sampling: lays the walks' chances end to end, and keeps those that cross a whole number.
    fn thin(&mut self, walks: &mut Vec<Walk>) {
        let fewest_lost = walks.iter().map(|walk| walk.links_lost).min().unwrap_or(0);
        self.likely_sizes.clear();
        self.likely_sizes.extend(walks.iter().map(|walk| {
            let share = self.shares[((walk.links_lost - fewest_lost) as usize).min(self.shares.len() - 1)];
            walk.weight * f64::from(walk.moves.count_ones()) * share
        }));
        let scale = self.width as f64 / self.likely_sizes.iter().sum::<f64>();
        self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let (mut laid, mut kept) = (f64::from(self.seed) / 4_294_967_296.0, 0);
        for (index, likely_size) in self.likely_sizes.iter().enumerate() {
            // `min`, and a cast to an integer, are both slow in wasm.
            let chance = if likely_size * scale < 1.0 { likely_size * scale } else { 1.0 };
            laid += chance;
            walks[kept] = Walk { weight: walks[index].weight / chance, ..walks[index] };
            kept += usize::from(laid >= (kept + 1) as f64);
        }
        walks.truncate(kept);
    }
}
