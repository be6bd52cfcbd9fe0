//! Searches for a tour: a walk that stands on every free square once.

pub(crate) mod backtrack;
mod backtrack_bulk;
pub(crate) mod batches;
mod bitboard;
mod guide;
mod pruned;
mod rule;
mod stack;
mod warnsdorff;

pub use rule::Rule;

use crate::{Board, Moves, Notation, Search, Square, error::Result, search::registry};
use backtrack::Backtracking;

registry! {
    /// The searches for a tour.
    pub enum TourAlgorithm for TourProblem {
        /// Textbook backtracking, in move order.
        Backtrack("backtrack", Backtracking::new::<guide::InOrder>, [Holes, Count, Forecast]),
        /// Backtracking with the moves ranked by a rule.
        Warnsdorff("warnsdorff", Backtracking::new::<warnsdorff::Warnsdorff>, [Holes, Count, Rank]),
        /// The same, and it cuts hopeless branches.
        Pruned("pruned", Backtracking::new::<pruned::Pruned>, [Holes, Count, Rank, Prune]),
        /// Small tours joined into one.
        Blocks("blocks", crate::solver::Blocks::new, [Build]),
    }
}

/// How [`tour_search`] searches. The default is `backtrack`, for the first open tour.
#[derive(Clone, Debug, Default)]
pub struct TourOptions {
    algorithm: TourAlgorithm,
    order: Moves,
    rule: Rule,
    closed: bool,
    all: bool,
}

impl TourOptions {
    /// This algorithm, for the first open tour, with the default move order and rule.
    pub fn new(algorithm: TourAlgorithm) -> Self {
        Self { algorithm, ..Self::default() }
    }

    /// The order in which to try the knight's eight moves, or to break a rule's last ties.
    pub fn move_order(self, order: Moves) -> Self {
        Self { order, ..self }
    }

    /// How `warnsdorff` and `pruned` rank the moves.
    pub fn rule(self, rule: Rule) -> Self {
        Self { rule, ..self }
    }

    /// Whether the last square must be a knight's move from the first.
    pub fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// Whether to go on after the first tour, and count them all.
    pub fn all(self, all: bool) -> Self {
        Self { all, ..self }
    }
}

/// Starts a step-wise search for a tour.
///
/// ```
/// use knightwalk::{Board, Square, TourAlgorithm, TourOptions, tour_search};
/// let options = TourOptions::new(TourAlgorithm::Pruned).all(true);
/// let mut search = tour_search(&Board::new(5, 5)?, Square::new(1, 1), &options)?;
/// search.advance(u64::MAX);
/// assert_eq!(search.stats().tours, 304);
/// # Ok::<(), knightwalk::Error>(())
/// ```
pub fn tour_search(board: &Board, start: Square, options: &TourOptions) -> Result<Search> {
    let TourOptions { algorithm, order, rule, closed, all } = options.clone();
    let moves = Moves::KNIGHT.reordered(order.as_slice(), Notation::Xy)?;
    board.locate_free("start", start)?;
    let problem = TourProblem { board: board.clone(), start, moves, rule, closed, all };
    Ok(Search::new(algorithm.construct(&problem)?, board))
}

/// A problem whose start is known to be a free square of its board.
pub(crate) struct TourProblem {
    pub board: Board,
    pub start: Square,
    /// The knight's, in move order.
    pub moves: Moves,
    rule: Rule,
    pub closed: bool,
    pub all: bool,
}
