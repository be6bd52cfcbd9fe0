//! Where the search ends. Its tour is the first in move order, so at each square it keeps the first move from
//! which a tour can be finished, having walked the whole subtree of each move before that one.

use super::graph::{Graph, Node, toggle};
use super::{ForecastOptions, size::Root};
use crate::solver::{Verdict, finish_walk};
use crate::{Board, Moves, NoTour, Notation, Square, error::Result};

pub(crate) struct Problem {
    pub board: Board,
    pub graph: Graph,
    pub options: ForecastOptions,
}

/// All that the search places: its tour, and the subtrees that it walks in vain on the way.
#[derive(Default)]
pub(crate) struct Route {
    /// Empty if there is none. Then the one wrong move is the start.
    pub tour: Vec<Node>,
    /// The moves off the tour, in the order in which the search makes them.
    pub wrong_moves: Vec<Root>,
    /// Why each of those leads to no tour.
    pub proofs: Vec<NoTour>,
}

impl Route {
    /// The walk that ends with a wrong move.
    pub fn walk_to(&self, root: Root) -> Vec<Node> {
        [&self.tour[..root.depth], &[root.node]].concat()
    }
}

impl Problem {
    pub fn new(board: &Board, start: Square, options: &ForecastOptions) -> Result<Self> {
        board.locate_free("start", start)?;
        let order = Moves::KNIGHT.reordered(options.order.as_slice(), Notation::Xy)?;
        Ok(Self { board: board.clone(), graph: Graph::new(board, start, order), options: options.clone() })
    }

    pub fn start(&self) -> Square {
        self.graph.squares[0]
    }

    /// Whether a tour begins with `walk`. The work comes out of `budget`.
    pub fn finish(&self, walk: &[Node], budget: &mut u32) -> Result<Verdict> {
        finish_walk(&self.board, &self.graph.squares_of(walk), self.options.closed, budget)
    }

    /// Nothing if the budget runs out, or the tour would leave the graph.
    pub fn route(&self, mut budget: u32) -> Result<Option<Route>> {
        let proof = match self.finish(&[0], &mut budget)? {
            Verdict::Impossible(proof) => proof,
            _ if !self.graph.is_whole => return Ok(None),
            _ if self.graph.len() < self.board.free_squares() => NoTour::Unreachable,
            Verdict::Tour(tour) => return self.first_tour(tour, &mut budget),
            Verdict::Undecided => return Ok(None),
        };
        Ok(Some(Route { tour: Vec::new(), wrong_moves: vec![Root::ending(&[0])], proofs: vec![proof] }))
    }

    /// `known` is always some tour that begins with the walk so far, so its next move needs no question.
    fn first_tour(&self, mut known: Vec<Square>, budget: &mut u32) -> Result<Option<Route>> {
        let mut route = Route { tour: vec![0], ..Route::default() };
        let mut free = self.graph.unvisited(&route.tour);
        for depth in 1..known.len() {
            for node in self.graph.onward(route.tour[depth - 1], &free) {
                route.tour.push(node);
                if self.graph.squares[node] == known[depth] {
                    break;
                }
                match self.finish(&route.tour, budget)? {
                    Verdict::Tour(earlier) => {
                        known = earlier;
                        break;
                    }
                    Verdict::Impossible(proof) => route.proofs.push(proof),
                    Verdict::Undecided => return Ok(None),
                }
                route.wrong_moves.push(Root { depth, node });
                route.tour.pop();
            }
            toggle(&mut free, route.tour[depth]);
        }
        Ok(Some(route))
    }
}
