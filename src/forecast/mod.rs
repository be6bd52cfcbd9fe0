//! What textbook backtracking will do, worked out without doing it.

mod cause;
pub(crate) mod count;
pub(crate) mod estimate;
pub(crate) mod graph;
pub(crate) mod problem;
pub(crate) mod size;

pub use cause::Hopeless;
pub use size::MOST_PLACED;

use crate::{Board, Moves, NoTour, Notation, Square, error::Result};
use problem::{BUDGET, Outcome, Problem};
use serde::Serialize;
use size::{Effort, Placements};

/// Which search [`forecast`] foretells. The default is for an open tour, in the textbook's move order.
#[derive(Clone, Debug, Default)]
pub struct ForecastOptions {
    pub(crate) order: Moves,
    pub(crate) closed: bool,
    pub(crate) notation: Notation,
}

impl ForecastOptions {
    /// The order in which the search tries the knight's eight moves.
    pub fn move_order(self, order: Moves) -> Self {
        Self { order, ..self }
    }

    /// Whether the last square must be a knight's move from the first.
    pub fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// How sentences name squares.
    pub fn notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }
}

/// How `backtrack` will end.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "status", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Forecast {
    /// It will find a tour.
    #[non_exhaustive]
    #[serde(rename_all = "camelCase")]
    Found {
        /// That very tour, the start first.
        path: Vec<Square>,
        /// How many squares it will place, the start included: a whole number, at most [`MOST_PLACED`].
        placed: f64,
        /// Whether `placed` is a count, and not an estimate.
        exact: bool,
        /// The lowest-numbered move that it will have to take back, unless it takes none back.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "wasm", tsify(optional))]
        first_wrong: Option<WrongMove>,
    },
    /// It will try every walk, and find no tour.
    #[non_exhaustive]
    None {
        /// Why there is none.
        #[serde(skip)]
        cause: NoTour,
        /// The same in words.
        reason: String,
        /// How many squares it will place, the start included: a whole number, at most [`MOST_PLACED`].
        placed: f64,
        /// Whether `placed` is a count, and not an estimate.
        exact: bool,
    },
    /// The forecast cannot tell. It never happens on an empty board up to 8×8.
    #[non_exhaustive]
    GaveUp {
        /// The limit that it met.
        reason: String,
    },
}

/// A move after which no tour can be finished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct WrongMove {
    /// Which move it is. The start is move 1.
    #[serde(rename = "move")]
    pub number: u32,
    /// Where it lands.
    pub square: Square,
    /// Why it is hopeless.
    #[serde(skip)]
    pub cause: Hopeless,
    /// The same in words.
    pub reason: String,
}

/// Foretells `backtrack` from `start`: the tour that it ends with, its first wrong move, and its cost.
///
/// Limits are counted in work and estimates are seeded, so every machine gives the same forecast.
///
/// ```
/// use knightwalk::{Board, Forecast, ForecastOptions, forecast};
/// let foretold = forecast(&Board::new(8, 8)?, "d4".parse()?, &ForecastOptions::default())?;
/// let Forecast::Found { placed, exact, first_wrong: Some(wrong), .. } = foretold else { panic!() };
/// assert!(placed > 1e17 && !exact);
/// assert_eq!((wrong.number, wrong.cause.culprit()), (9, Some("h8".parse()?)));
/// # Ok::<(), knightwalk::Error>(())
/// ```
pub fn forecast(board: &Board, start: Square, options: &ForecastOptions) -> Result<Forecast> {
    let problem = Problem::new(board, start, options.order, options.closed)?;
    Ok(report(&problem, &problem.outcome(BUDGET)?, Effort::full(&problem.graph), options.notation))
}

pub(crate) fn report(problem: &Problem, outcome: &Outcome, effort: Effort, notation: Notation) -> Forecast {
    match *outcome {
        Outcome::Found { ref tour, ref skipped_moves } => {
            let Placements { placed, exact } = problem.cost_after(tour, skipped_moves, 0, effort);
            let first_wrong = skipped_moves.first().map(|&(root, proof)| {
                WrongMove::new(problem, &[&tour[..root.depth], &[root.node]].concat(), proof, notation)
            });
            Forecast::Found { path: problem.graph.squares_of(tour), placed, exact, first_wrong }
        }
        Outcome::None(cause) => {
            let reason = cause.sentence(problem.closed);
            match problem.whole_tree(effort) {
                Some(Placements { placed, exact }) => Forecast::None { cause, reason, placed, exact },
                None => Forecast::GaveUp {
                    reason: format!("{reason} The board is too large to say how long the search will take."),
                },
            }
        }
        Outcome::GaveUp(ref reason) => Forecast::GaveUp { reason: reason.clone() },
    }
}

impl WrongMove {
    /// The last move of `walk`.
    pub(crate) fn new(problem: &Problem, walk: &[graph::Node], proof: NoTour, notation: Notation) -> Self {
        let (cause, reason) = cause::explain(problem, walk, proof, notation);
        Self { number: walk.len() as u32, square: problem.graph.squares[walk[walk.len() - 1]], cause, reason }
    }
}

#[cfg(test)]
pub(crate) mod tests;
