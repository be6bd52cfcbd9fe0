//! What a page asks about a search while it runs. A *branch* is the squares placed now, the start first.

use super::sliced_count::SlicedCount;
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
/// What is left is sized in this many bands of depth, so that the slow-changing top ones stay cached.
const BANDS: usize = 8;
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

/// The sizes that have been asked for, since each frame asks for most of them again.
#[derive(Default)]
struct Sizes(HashMap<(Vec<Node>, Vec<Root>), Placements>);

impl Sizes {
    fn of(&mut self, graph: &Graph, walk: &[Node], roots: &[Root]) -> Placements {
        if self.0.len() * graph.len() > MOST_CACHED_SQUARES {
            self.0.clear();
        }
        let known = self.0.entry((walk.to_vec(), roots.to_vec()));
        *known.or_insert_with(|| size(graph, walk, roots, Effort::quick(graph)))
    }
}

/// One problem's forecast, and answers about the branches of its search.
pub(crate) struct Forecaster {
    problem: Problem,
    route: Route,
    /// It is for the first tour, whatever `all` is.
    pub forecast: Forecast,
    /// The count that will replace the forecast's estimate, while it is being made.
    counting: Option<SlicedCount>,
    /// Whether the search goes on past each tour, and so walks the whole tree.
    all: bool,
    /// The latest tour, and the latest shortest hopeless walk, that a branch has led to.
    alive: Vec<Square>,
    dead: Option<(Vec<Node>, NoTour)>,
    sizes: Sizes,
}

impl Forecaster {
    pub fn new(board: &Board, start: Square, options: &ForecastOptions, all: bool) -> Result<Self> {
        let problem = Problem::new(board, start, options)?;
        let (forecast, route) = foretell(&problem, BUDGET, Effort::page(&problem.graph))?;
        let can_count = matches!(forecast,
            Forecast::Found { placed, exact: false, .. } | Forecast::None { placed, exact: false, .. }
            if placed <= Effort::full(&problem.graph).most_counted);
        let counting = can_count.then(|| SlicedCount::new(&route));
        let alive = problem.graph.squares_of(&route.tour);
        Ok(Self { problem, route, forecast, counting, all, alive, dead: None, sizes: Sizes::default() })
    }

    /// Does a millisecond or two of the count that makes the forecast exact, and returns whether more is left.
    pub fn refine(&mut self) -> bool {
        let Some(counting) = &mut self.counting else { return false };
        counting.work(&self.problem.graph);
        // The limit ends a count that a wrong estimate began.
        let is_too_long = counting.placed as f64 > 2.0 * Effort::full(&self.problem.graph).most_counted;
        if !counting.is_done() && !is_too_long {
            return true;
        }
        if let Forecast::Found { placed, exact, .. } | Forecast::None { placed, exact, .. } =
            &mut self.forecast
        {
            (*placed, *exact) = (counting.placed as f64, counting.is_done());
        }
        self.counting = None;
        false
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

    /// About how many placements are still to come, for a search that has just placed the last square of
    /// `branch`, or else has just taken it back. It sizes what lies ahead, so overtaking an estimate does no harm.
    pub fn remaining(&mut self, branch: &[Square], is_taken_back: bool) -> Result<f64> {
        let (walk, graph) = (self.walk(branch)?, &self.problem.graph);
        // A count of every tour stops at none of them.
        let route = if self.all { &Route::default() } else { &self.route };
        let on_tour = shared_length(&walk, &route.tour);
        let passed = match wrong_move_in(&walk, route) {
            Some(index) => index + 1,
            None => route.wrong_moves.partition_point(|root| root.depth < walk.len()),
        };
        let mut ahead = (route.tour.len() - on_tour) as f64;
        ahead += self.sizes.of(graph, &route.tour, &route.wrong_moves[passed..]).placed;
        let band = graph.len().div_ceil(BANDS);
        for first in (on_tour + 1..walk.len()).step_by(band) {
            let upper = &walk[..walk.len().min(first + band)];
            ahead += self.sizes.of(graph, upper, &untried(graph, upper, first)).placed;
        }
        if on_tour < walk.len() && !is_taken_back {
            ahead += self.sizes.of(graph, &walk, &[Root::ending(&walk)]).placed - 1.0;
        }
        Ok(ahead.min(crate::MOST_PLACED))
    }

    /// The placements in the whole subtree under the last move of `branch`, that move included. Nothing on a
    /// board too large to forecast.
    pub fn subtree(&mut self, branch: &[Square]) -> Result<Option<Placements>> {
        if branch.is_empty() || !self.problem.graph.is_whole {
            return Ok(None);
        }
        let walk = self.walk(branch)?;
        Ok(Some(self.sizes.of(&self.problem.graph, &walk, &[Root::ending(&walk)])))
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

/// The moves that the search will try in place of those of `walk`, from depth `first` on.
fn untried(graph: &Graph, walk: &[Node], first: usize) -> Vec<Root> {
    let (mut free, mut roots) = (graph.unvisited(&walk[..first]), Vec::new());
    for depth in first..walk.len() {
        let later = graph.onward(walk[depth - 1], &free).skip_while(|&node| node != walk[depth]).skip(1);
        roots.extend(later.map(|node| Root { depth, node }));
        toggle(&mut free, walk[depth]);
    }
    roots
}

fn shared_length<T: PartialEq>(one: &[T], other: &[T]) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}

#[cfg(test)]
mod tests;
