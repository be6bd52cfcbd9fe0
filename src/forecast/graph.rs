//! The squares that the knight can reach, numbered from the start, and sets of them.

use crate::{Board, Moves, Square};
use std::collections::HashMap;

/// The graph stops growing at this many squares, so that no board makes it slow to build.
pub(crate) const MOST_SQUARES: usize = 4096;

/// A square's number. The start is 0.
pub(crate) type Node = usize;

/// Some of a square's moves: a bit for each, in move order.
pub(crate) type MoveSet = u8;

pub(crate) struct Graph {
    pub squares: Vec<Square>,
    /// Where each move lands; 0 for a move that is not `legal`.
    landings: Vec<[u16; 8]>,
    legal: Vec<MoveSet>,
    /// Whether it has every square that the knight can reach, or only the nearest.
    pub is_whole: bool,
}

impl Graph {
    pub fn new(board: &Board, start: Square, order: Moves) -> Self {
        let mut nodes = HashMap::from([(start, 0)]);
        let mut graph =
            Self { squares: vec![start], landings: Vec::new(), legal: Vec::new(), is_whole: true };
        while let Some(&from) = graph.squares.get(graph.legal.len()) {
            let (mut landings, mut legal) = ([0; 8], 0);
            for (move_index, &step) in order.as_slice().iter().enumerate() {
                let Some(to) = board.shifted(from, step).filter(|&to| board.is_free(to)) else { continue };
                let node = *nodes.entry(to).or_insert(graph.len());
                if node == MOST_SQUARES {
                    graph.is_whole = false;
                    continue;
                }
                graph.squares.extend((node == graph.len()).then_some(to));
                landings[move_index] = node as u16;
                legal |= 1 << move_index;
            }
            graph.landings.push(landings);
            graph.legal.push(legal);
        }
        graph
    }

    pub fn len(&self) -> usize {
        self.squares.len()
    }

    pub fn squares_of(&self, walk: &[Node]) -> Vec<Square> {
        walk.iter().map(|&node| self.squares[node]).collect()
    }

    /// The set of squares that are not in `walk`.
    pub fn unvisited(&self, walk: &[Node]) -> Vec<u64> {
        let mut free = vec![u64::MAX; self.len().div_ceil(64)];
        walk.iter().for_each(|&node| toggle(&mut free, node));
        free
    }

    /// The moves from `node` that land in the set `free`.
    #[inline]
    pub fn moves(&self, node: Node, free: &[u64]) -> MoveSet {
        let landings = self.landings[node].iter().enumerate();
        let moves = match *free {
            // A chessboard is one word, which needs no looking up.
            [word] => landings
                .fold(0, |moves, (move_index, &to)| moves | (word >> (to % 64) & 1) << move_index)
                as MoveSet,
            _ => landings.fold(0, |moves, (move_index, &to)| {
                moves | MoveSet::from(contains(free, to.into())) << move_index
            }),
        };
        moves & self.legal[node]
    }

    /// Where those moves from `node` land, in move order.
    pub fn landings(&self, node: Node, mut moves: MoveSet) -> impl Iterator<Item = Node> + use<> {
        let landings = self.landings[node];
        std::iter::from_fn(move || {
            let landing = landings.get(moves.trailing_zeros() as usize)?;
            moves &= moves - 1;
            Some(Node::from(*landing))
        })
    }

    /// The squares of `free` that are a move from `node`, in move order.
    pub fn onward(&self, node: Node, free: &[u64]) -> impl Iterator<Item = Node> + use<> {
        self.landings(node, self.moves(node, free))
    }
}

pub(crate) fn contains(set: &[u64], node: Node) -> bool {
    set[node / 64] >> (node % 64) & 1 == 1
}

pub(crate) fn toggle(set: &mut [u64], node: Node) {
    set[node / 64] ^= 1 << (node % 64);
}
