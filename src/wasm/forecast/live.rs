//! What a page asks about a search while it runs. A *branch* is the squares placed now, the start first.

use crate::forecast::graph::{Graph, Node, toggle};
use crate::forecast::problem::{Problem, Route};
use crate::forecast::size::{Effort, Placements, Root, size};
use crate::forecast::{BUDGET, Forecast, ForecastOptions, WrongMove, foretell};
use crate::{Board, Error, NoTour, Notation, Square, error::Result, solver::Verdict};
use serde::Serialize;
use std::collections::HashMap;
use tsify::Tsify;

/// The solver's budgets, in squares examined: for one start on a map, and for one look at a branch.
const START_BUDGET: u32 = 2_000_000;
const BRANCH_BUDGET: u32 = 300_000;
/// The cache is emptied when its keys could hold this many squares.
const MOST_CACHED_SQUARES: usize = 1 << 18;

impl Effort {
    /// For the total of one start on a page, which has to fit in a frame. Up to 64 squares, its estimates are
    /// those of [`Self::full`].
    pub fn page(graph: &Graph) -> Self {
        Self { walks: (64 * 768 / graph.len()).clamp(32, 768), ..Self::quick(graph) }
    }

    /// For what a page asks many times a second.
    pub fn quick(graph: &Graph) -> Self {
        match graph.len() {
            ..=64 => Self { walks: 256, most_counted: 1e5 },
            squares => Self { walks: (50_000 / squares).clamp(32, 256), most_counted: 1e4 },
        }
    }
}

/// The earliest move of a branch that can no longer lead to a tour.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct DeadBranch {
    /// The start is move 1.
    #[serde(rename = "move")]
    pub number: u32,
    pub square: Square,
    pub culprit: Option<Square>,
    pub reason: String,
}

/// The cost of one start, for a map of them all. A [`Forecaster`] begins from the same figure.
pub(crate) fn start_cost(board: &Board, start: Square, options: &ForecastOptions) -> Result<Forecast> {
    let problem = Problem::new(board, start, options)?;
    Ok(foretell(&problem, START_BUDGET, Effort::page(&problem.graph))?.0)
}

/// One problem's forecast, and answers about the branches of its search.
pub(crate) struct Forecaster {
    problem: Problem,
    route: Route,
    /// It is for the first tour, even if the search goes on to count them all.
    pub forecast: Forecast,
    /// The latest tour, and the latest shortest hopeless walk, that a branch has led to.
    alive: Vec<Square>,
    dead: Option<(Vec<Node>, NoTour)>,
    /// The size of the subtree under each walk that has been asked about, since each frame asks for most of them again.
    sizes: HashMap<Vec<Node>, Placements>,
}

impl Forecaster {
    pub fn new(board: &Board, start: Square, options: &ForecastOptions) -> Result<Self> {
        let problem = Problem::new(board, start, options)?;
        let (forecast, route) = foretell(&problem, BUDGET, Effort::page(&problem.graph))?;
        let alive = problem.graph.squares_of(&route.tour);
        Ok(Self { problem, route, forecast, alive, dead: None, sizes: HashMap::new() })
    }

    /// Nothing if the branch can still become a tour, or if that cannot be decided quickly.
    pub fn dead_branch(&mut self, branch: &[Square], notation: Notation) -> Result<Option<DeadBranch>> {
        if !self.problem.graph.is_whole {
            return Ok(None);
        }
        let walk = self.walk(branch)?;
        if !self.dead.as_ref().is_some_and(|(dead, _)| walk.starts_with(dead)) {
            let Some(dead) = self.shortest_hopeless(&walk, branch)? else { return Ok(None) };
            self.dead = Some(dead);
        }
        Ok(self.dead.as_ref().map(|(dead, proof)| {
            let WrongMove { number, square, cause, reason } =
                WrongMove::new(&self.problem, dead, *proof, notation);
            DeadBranch { number, square, culprit: cause.culprit(), reason }
        }))
    }

    fn shortest_hopeless(&mut self, walk: &[Node], branch: &[Square]) -> Result<Option<(Vec<Node>, NoTour)>> {
        if let Some(index) = wrong_move_in(walk, &self.route) {
            return Ok(Some((self.route.walk_to(self.route.wrong_moves[index]), self.route.proofs[index])));
        }
        let mut budget = BRANCH_BUDGET;
        while let Some(doubtful) = walk.get(..=shared_length(branch, &self.alive)) {
            match self.problem.finish(doubtful, &mut budget)? {
                Verdict::Tour(tour) => self.alive = tour,
                Verdict::Impossible(proof) => return Ok(Some((doubtful.to_vec(), proof))),
                Verdict::Undecided => break,
            }
        }
        Ok(None)
    }

    /// The placements in the whole subtree under the last move of `branch`, that move included. Nothing on a
    /// board too large to forecast.
    pub fn subtree(&mut self, branch: &[Square]) -> Result<Option<Placements>> {
        if branch.is_empty() || !self.problem.graph.is_whole {
            return Ok(None);
        }
        let (walk, graph) = (self.walk(branch)?, &self.problem.graph);
        if self.sizes.len() * graph.len() > MOST_CACHED_SQUARES {
            self.sizes.clear();
        }
        let measure = |walk: &Vec<Node>| size(graph, walk, &[Root::ending(walk)], Effort::quick(graph));
        Ok(Some(*self.sizes.entry(walk).or_insert_with_key(measure)))
    }

    fn walk(&self, branch: &[Square]) -> Result<Vec<Node>> {
        let graph = &self.problem.graph;
        let (mut free, mut walk) = (graph.unvisited(&[]), Vec::new());
        for &square in branch {
            let node = match walk.last() {
                Some(&last) => graph.onward(last, &free).find(|&node| graph.squares[node] == square),
                None => (square == self.problem.start()).then_some(0),
            };
            let advice = "begin at the start, and make each move to a free, unvisited square";
            let node = node.ok_or_else(|| Error::invalid("branch", &square, advice))?;
            toggle(&mut free, node);
            walk.push(node);
        }
        Ok(walk)
    }
}

/// Which of the route's wrong moves `walk` makes, if any.
fn wrong_move_in(walk: &[Node], route: &Route) -> Option<usize> {
    let off_tour = Root::ending(walk.get(..=shared_length(walk, &route.tour))?);
    route.wrong_moves.iter().position(|&root| root == off_tour)
}

fn shared_length<T: PartialEq>(one: &[T], other: &[T]) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}

#[cfg(test)]
mod tests;
