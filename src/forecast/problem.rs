//! Where the search ends. Its tour is the first in move order, so at each square it keeps the first move from
//! which a tour can be finished, having walked the whole subtree of each move before that one.

use super::graph::{Graph, MOST_SQUARES, Node, toggle};
use super::size::{Effort, MOST_PLACED, Placements, Root, size};
use crate::solver::{Verdict as Solution, finish_walk};
use crate::{Board, Moves, NoTour, Notation, Square, error::Result};

/// How many squares the solver may examine, over all of one forecast's questions.
pub(crate) const BUDGET: u32 = 20_000_000;
/// Where no tour can be followed, this pays for the quick proofs that there is none.
const LARGE_BOARD_BUDGET: u32 = 1_000_000;
const MOST_AREA: usize = 1 << 20;

pub(crate) struct Problem {
    pub board: Board,
    pub graph: Graph,
    pub closed: bool,
}

/// A move that comes before the tour's, and the proof that it leads to no tour.
pub(crate) type SkippedMove = (Root, NoTour);

pub(crate) enum Outcome {
    Found { tour: Vec<Node>, skipped_moves: Vec<SkippedMove> },
    None(NoTour),
    GaveUp(String),
}

impl Problem {
    pub fn new(board: &Board, start: Square, order: Moves, closed: bool) -> Result<Self> {
        board.locate_free("start", start)?;
        let order = Moves::KNIGHT.reordered(order.as_slice(), Notation::Xy)?;
        Ok(Self { board: board.clone(), graph: Graph::new(board, start, order), closed })
    }

    pub fn start(&self) -> Square {
        self.graph.squares[0]
    }

    /// Whether a tour begins with `walk`. The work comes out of `budget`.
    pub fn finish(&self, walk: &[Node], budget: &mut u32) -> Result<Solution> {
        finish_walk(&self.board, &self.graph.squares_of(walk), self.closed, budget)
    }

    pub fn outcome(&self, budget: u32) -> Result<Outcome> {
        let is_large = !self.graph.is_whole || self.board.area() > MOST_AREA;
        let budget = if is_large { budget.min(LARGE_BOARD_BUDGET) } else { budget };
        let mut left = budget;
        Ok(match self.finish(&[0], &mut left)? {
            Solution::Impossible(proof) => Outcome::None(proof),
            _ if !self.graph.is_whole => Outcome::GaveUp(format!(
                "The board is too large to forecast: the knight can reach more than {MOST_SQUARES} squares."
            )),
            _ if self.graph.len() < self.board.free_squares() => Outcome::None(NoTour::Unreachable),
            Solution::Tour(tour) => {
                self.first_tour(tour, &mut left)?.unwrap_or_else(|| out_of_budget(budget))
            }
            Solution::Undecided => out_of_budget(budget),
        })
    }

    /// `known` is always some tour that begins with the walk so far, so its next move needs no question.
    fn first_tour(&self, mut known: Vec<Square>, budget: &mut u32) -> Result<Option<Outcome>> {
        let (mut tour, mut skipped_moves) = (vec![0], Vec::new());
        let mut free = self.graph.unvisited(&tour);
        for depth in 1..known.len() {
            for node in self.graph.onward(tour[depth - 1], &free) {
                tour.push(node);
                if self.graph.squares[node] == known[depth] {
                    break;
                }
                match self.finish(&tour, budget)? {
                    Solution::Tour(earlier) => {
                        known = earlier;
                        break;
                    }
                    Solution::Impossible(proof) => skipped_moves.push((Root { depth, node }, proof)),
                    Solution::Undecided => return Ok(None),
                }
                tour.pop();
            }
            toggle(&mut free, tour[depth]);
        }
        Ok(Some(Outcome::Found { tour, skipped_moves }))
    }

    /// What the search places after the first `depth` squares of its `tour`, if it stands on those.
    pub fn cost_after(
        &self,
        tour: &[Node],
        skipped_moves: &[SkippedMove],
        depth: usize,
        effort: Effort,
    ) -> Placements {
        let roots: Vec<Root> =
            skipped_moves.iter().map(|&(root, _)| root).filter(|root| root.depth >= depth).collect();
        size(&self.graph, tour, &roots, effort).plus(Placements::exactly(tour.len() - depth))
    }

    /// The size of the whole tree. Part of a board gives only a lower bound, which is no use below the cap.
    pub fn whole_tree(&self, effort: Effort) -> Option<Placements> {
        let tree = size(&self.graph, &[], &[Root { depth: 0, node: 0 }], effort);
        (self.graph.is_whole || tree.placed == MOST_PLACED).then_some(tree)
    }
}

fn out_of_budget(budget: u32) -> Outcome {
    Outcome::GaveUp(format!(
        "The forecast gave up at its budget of {budget} squares examined. A tour may still exist."
    ))
}
