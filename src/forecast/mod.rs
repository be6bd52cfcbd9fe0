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
use graph::MOST_SQUARES;
use problem::{Problem, Route};
use serde::Serialize;
use size::{Effort, Placements, size};

/// How many squares the solver may examine, over all of one forecast's questions.
pub(crate) const BUDGET: u32 = 20_000_000;
/// Where no tour can be followed, this pays for the quick proofs that there is none.
const LARGE_BOARD_BUDGET: u32 = 1_000_000;
const MOST_AREA: usize = 1 << 20;

/// Which search [`forecast`] foretells. The default is for an open tour, in the textbook's move order.
#[derive(Clone, Debug, Default)]
pub struct ForecastOptions {
    pub(crate) order: Moves,
    pub(crate) closed: bool,
    notation: Notation,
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
    let problem = Problem::new(board, start, options)?;
    Ok(foretell(&problem, BUDGET, Effort::full(&problem.graph))?.0)
}

/// The forecast, and the route that it tells of. That is empty if the forecast gave up.
pub(crate) fn foretell(problem: &Problem, budget: u32, effort: Effort) -> Result<(Forecast, Route)> {
    let is_large = !problem.graph.is_whole || problem.board.area() > MOST_AREA;
    let budget = if is_large { budget.min(LARGE_BOARD_BUDGET) } else { budget };
    let reason = match problem.route(budget)? {
        Some(route) => return Ok((report(problem, &route, effort), route)),
        None if problem.graph.is_whole => {
            format!(
                "The forecast gave up at its budget of {budget} squares examined. A tour may still exist."
            )
        }
        None => {
            format!(
                "The board is too large to forecast: the knight can reach more than {MOST_SQUARES} squares."
            )
        }
    };
    Ok((Forecast::GaveUp { reason }, Route::default()))
}

fn report(problem: &Problem, route: &Route, effort: Effort) -> Forecast {
    let (graph, Route { tour, wrong_moves, proofs }) = (&problem.graph, route);
    let Placements { placed, exact } =
        size(graph, tour, wrong_moves, effort).plus(Placements::exactly(tour.len()));
    if !tour.is_empty() {
        let explain =
            |&root| WrongMove::new(problem, &route.walk_to(root), proofs[0], problem.options.notation);
        return Forecast::Found {
            path: graph.squares_of(tour),
            placed,
            exact,
            first_wrong: wrong_moves.first().map(explain),
        };
    }
    let reason = proofs[0].sentence(problem.options.closed);
    // Part of a board gives only a lower bound, which is no use below the cap.
    if graph.is_whole || placed == MOST_PLACED {
        return Forecast::None { cause: proofs[0], reason, placed, exact };
    }
    Forecast::GaveUp {
        reason: format!("{reason} The board is too large to say how long the search will take."),
    }
}

#[cfg(test)]
pub(crate) mod tests;
