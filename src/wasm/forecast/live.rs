//! What a page asks about a search while it runs. A *branch* is the squares placed now, the start first.

use super::sliced_count::SlicedCount;
use crate::forecast::graph::{Graph, Node, toggle};
use crate::forecast::problem::{BUDGET, Outcome, Problem};
use crate::forecast::size::{Effort, Placements, Root, size};
use crate::forecast::{Forecast, ForecastOptions, Hopeless, WrongMove, report};
use crate::{Board, Error, NoTour, Notation, Square, error::Result, solver::Verdict as Solution};
use serde::Serialize;
use std::collections::HashMap;
use tsify::Tsify;

/// The solver's budgets, in squares examined: for one start on a map, and for one look at a branch.
const START_BUDGET: u32 = 2_000_000;
const BRANCH_BUDGET: u32 = 300_000;
/// What is left is sized in this many bands of depth, so that the slow-changing top ones stay cached.
const BANDS: usize = 8;
/// The cache is emptied when its keys hold this many squares.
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
    pub cause: Hopeless,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub culprit: Option<Square>,
    pub reason: String,
}

/// The cost of one start, for a map of them all. A [`Forecaster`] begins from the same figure.
pub(crate) fn start_cost(board: &Board, start: Square, options: &ForecastOptions) -> Result<Forecast> {
    let problem = Problem::new(board, start, options.order, options.closed)?;
    let effort = Effort::page(&problem.graph);
    Ok(report(&problem, &problem.outcome(START_BUDGET)?, effort, options.notation))
}

/// The subtrees that a cached size is of, given a walk.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    /// The one under its last move.
    Under,
    /// Those of the untried moves, from this depth down.
    Untried(usize),
    /// The rest of the tour that it begins, and what is passed over on the way.
    RestOfTour,
}

/// One problem's forecast, and answers about the branches of its search.
pub(crate) struct Forecaster {
    problem: Problem,
    outcome: Outcome,
    forecast: Forecast,
    /// The count that will replace the forecast's estimate, while it is being made.
    counting: Option<SlicedCount>,
    /// Whether the search goes on past each tour, and so walks the whole tree.
    all: bool,
    /// The latest tour, and the latest shortest hopeless walk, that a branch has led to.
    alive: Vec<Square>,
    dead: Option<(Vec<Node>, NoTour)>,
    sizes: HashMap<(Part, Vec<Node>), Placements>,
    cached_squares: usize,
}

impl Forecaster {
    pub fn new(board: &Board, start: Square, options: &ForecastOptions, all: bool) -> Result<Self> {
        let problem = Problem::new(board, start, options.order, options.closed)?;
        let outcome = problem.outcome(BUDGET)?;
        let forecast = report(&problem, &outcome, Effort::page(&problem.graph), options.notation);
        let counting = count_to_make(&problem, &outcome, &forecast);
        let (alive, dead) = match outcome {
            Outcome::Found { ref tour, .. } => (problem.graph.squares_of(tour), None),
            Outcome::None(proof) => (Vec::new(), Some((vec![0], proof))),
            Outcome::GaveUp(_) => (Vec::new(), None),
        };
        Ok(Self {
            problem,
            outcome,
            forecast,
            counting,
            all,
            alive,
            dead,
            sizes: HashMap::new(),
            cached_squares: 0,
        })
    }

    /// The forecast for the first tour, whatever `all` is.
    pub fn forecast(&self) -> &Forecast {
        &self.forecast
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
        // Beyond the graph only the start can be judged.
        let judged = if self.problem.graph.is_whole { branch } else { &branch[..branch.len().min(1)] };
        let walk = self.walk(judged)?;
        if !self.dead.as_ref().is_some_and(|(dead, _)| walk.starts_with(dead)) {
            let Some(dead) = self.shortest_hopeless(&walk, judged)? else { return Ok(None) };
            self.dead = Some(dead);
        }
        Ok(self.dead.as_ref().map(|(dead, proof)| {
            let WrongMove { number, square, cause, reason } =
                WrongMove::new(&self.problem, dead, *proof, notation);
            DeadBranch { number, square, cause, culprit: cause.culprit(), reason }
        }))
    }

    fn shortest_hopeless(&mut self, walk: &[Node], branch: &[Square]) -> Result<Option<(Vec<Node>, NoTour)>> {
        if let Outcome::Found { tour, skipped_moves } = &self.outcome {
            let depth = shared_length(walk, tour);
            let is_taken = |root: Root| root.depth == depth && walk.get(depth) == Some(&root.node);
            if let Some(&(_, proof)) = skipped_moves.iter().find(|&&(root, _)| is_taken(root)) {
                return Ok(Some((walk[..=depth].to_vec(), proof)));
            }
        }
        let mut budget = BRANCH_BUDGET;
        while let Some(doubtful) = walk.get(..=shared_length(branch, &self.alive)) {
            match self.problem.finish(doubtful, &mut budget)? {
                Solution::Tour(tour) => self.alive = tour,
                Solution::Impossible(proof) => return Ok(Some((doubtful.to_vec(), proof))),
                Solution::Undecided => break,
            }
        }
        Ok(None)
    }

    /// The placements still to come, for a search that has made `placed` and stands on `branch`. Nothing if
    /// the forecast cannot tell.
    ///
    /// Short of an exact total, it sizes what lies ahead of the branch, so overtaking an estimate does no harm.
    /// It takes the last square to be newly placed, which just after a backtrack gives too many.
    pub fn remaining(&mut self, branch: &[Square], placed: u64) -> Result<Option<Placements>> {
        let total = match self.forecast {
            Forecast::Found { placed, exact, .. } if !self.all => Some(Placements { placed, exact }),
            Forecast::None { placed, exact, .. } => Some(Placements { placed, exact }),
            Forecast::GaveUp { .. } if !self.all => return Ok(None),
            _ => None,
        };
        match total {
            Some(total) if total.exact => {
                return Ok(Some(Placements { placed: (total.placed - placed as f64).max(0.0), exact: true }));
            }
            _ if !self.problem.graph.is_whole => return Ok(total),
            _ if branch.is_empty() && placed > 0 => return Ok(Some(Placements::exactly(0))),
            Some(total) if branch.is_empty() => return Ok(Some(total)),
            _ if branch.is_empty() => return self.subtree(&[self.problem.start()]),
            _ => {}
        }
        let walk = self.walk(branch)?;
        let (mut ahead, mut first) = (Placements::exactly(0), 1);
        if let Some(tour) = self.last_tour() {
            let depth = shared_length(&walk, tour);
            if depth == tour.len() {
                return Ok(Some(ahead));
            }
            // Off the tour, the search comes back to it by the tour's own next move.
            let rejoined = tour[..if depth < walk.len() { depth + 1 } else { depth }].to_vec();
            ahead = self.size(Part::RestOfTour, &rejoined).plus(Placements::exactly(rejoined.len() - depth));
            first = depth;
        }
        let band = self.problem.graph.len().div_ceil(BANDS);
        for depth in (first..walk.len()).step_by(band) {
            ahead = ahead.plus(self.size(Part::Untried(depth), &walk[..walk.len().min(depth + band)]));
        }
        if self.last_tour().is_none_or(|tour| !tour.starts_with(&walk)) {
            ahead.placed += self.size(Part::Under, &walk).placed - 1.0;
        }
        Ok(Some(Placements { placed: ahead.placed.clamp(1.0, crate::MOST_PLACED), exact: false }))
    }

    /// The placements in the whole subtree under the last move of `branch`, that move included. Nothing on a
    /// board too large to forecast.
    pub fn subtree(&mut self, branch: &[Square]) -> Result<Option<Placements>> {
        if branch.is_empty() || !self.problem.graph.is_whole {
            return Ok(None);
        }
        let walk = self.walk(branch)?;
        Ok(Some(self.size(Part::Under, &walk)))
    }

    /// The tour at which the search stops, if it stops at one.
    fn last_tour(&self) -> Option<&[Node]> {
        match &self.outcome {
            Outcome::Found { tour, .. } if !self.all => Some(tour),
            _ => None,
        }
    }

    fn size(&mut self, part: Part, walk: &[Node]) -> Placements {
        let key = (part, walk.to_vec());
        if let Some(&known) = self.sizes.get(&key) {
            return known;
        }
        let (graph, depth) = (&self.problem.graph, walk.len() - 1);
        let effort = Effort::quick(graph);
        let found = match (part, &self.outcome) {
            (Part::Under, _) => size(graph, walk, &[Root { depth, node: walk[depth] }], effort),
            (Part::Untried(first), _) => size(graph, walk, &self.untried(walk, first), effort),
            (Part::RestOfTour, Outcome::Found { tour, skipped_moves }) => {
                self.problem.cost_after(tour, skipped_moves, walk.len(), effort)
            }
            (Part::RestOfTour, _) => Placements::exactly(0),
        };
        if self.cached_squares > MOST_CACHED_SQUARES {
            (self.sizes, self.cached_squares) = (HashMap::new(), 0);
        }
        self.cached_squares += walk.len();
        self.sizes.insert(key, found);
        found
    }

    /// The moves that the search will try in place of those of `walk`, from depth `first` on, and give up.
    fn untried(&self, walk: &[Node], first: usize) -> Vec<Root> {
        let graph = &self.problem.graph;
        let (mut free, mut roots) = (graph.unvisited(&walk[..first]), Vec::new());
        for depth in first..walk.len() {
            let last =
                self.last_tour().filter(|tour| tour.starts_with(&walk[..depth])).map(|tour| tour[depth]);
            let tried_in_all = graph.onward(walk[depth - 1], &free).take_while(|&node| Some(node) != last);
            let later = tried_in_all.skip_while(|&node| node != walk[depth]).skip(1);
            roots.extend(later.map(|node| Root { depth, node }));
            toggle(&mut free, walk[depth]);
        }
        roots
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

/// The count of everything that the search places, if that is only estimated and is small enough to count.
fn count_to_make(problem: &Problem, outcome: &Outcome, forecast: &Forecast) -> Option<SlicedCount> {
    let (Forecast::Found { placed, exact: false, .. } | Forecast::None { placed, exact: false, .. }) =
        *forecast
    else {
        return None;
    };
    (placed <= Effort::full(&problem.graph).most_counted).then(|| match outcome {
        Outcome::Found { tour, skipped_moves } => {
            let walks = skipped_moves.iter().map(|(root, _)| [&tour[..root.depth], &[root.node]].concat());
            SlicedCount::new(walks.collect(), tour.len())
        }
        _ => SlicedCount::new(vec![vec![0]], 0),
    })
}

fn shared_length<T: PartialEq>(one: &[T], other: &[T]) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}

#[cfg(test)]
mod tests;
