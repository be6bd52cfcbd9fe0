//! Searches for a path from one square to another.

mod astar;
mod bfs;
mod bfs_bulk;
#[cfg(feature = "wasm")]
mod bfs_view;
mod bidirectional;
mod dfs;
mod distance;
mod dp;
mod queue;

pub use distance::distance;

use crate::error::{Error, Result};
use crate::{Board, MoveOrder, Search, Square, search::registry};

registry! {
    /// The searches for a path.
    pub enum PathAlgorithm for PathProblem {
        /// Breadth-first search.
        Bfs("bfs", bfs::Bfs::new, [Holes, Flood, Layers]),
        /// The memoised recurrence, for empty boards with both sides at least 5.
        Dp("dp", dp::Dp::new, []),
        /// Breadth-first search from both ends.
        Bidirectional("bidirectional", bidirectional::Bidirectional::new, [Holes, Layers]),
        /// A*.
        AStar("astar", astar::AStar::new, [Holes, Estimate]),
        /// Depth-first search, whose path need not be a shortest one.
        Dfs("dfs", dfs::Dfs::new, [Holes]),
    }
}

/// How [`path_search`] searches. The default is `bfs` in the textbook's move order.
#[derive(Clone, Debug)]
pub struct PathOptions {
    /// A bad name is reported when the search starts.
    algorithm: Result<PathAlgorithm>,
    order: MoveOrder,
}

impl Default for PathOptions {
    fn default() -> Self {
        Self::new(PathAlgorithm::default())
    }
}

impl PathOptions {
    /// This algorithm, in the textbook's move order.
    pub fn new(algorithm: PathAlgorithm) -> Self {
        Self { algorithm: Ok(algorithm), order: MoveOrder::default() }
    }

    /// The algorithm with this [name](PathAlgorithm::name), in any letter case.
    pub fn algorithm(self, name: &str) -> Self {
        Self { algorithm: name.parse(), ..self }
    }

    /// The order in which to try the moves.
    pub fn move_order(self, order: MoveOrder) -> Self {
        Self { order, ..self }
    }
}

/// Starts a step-wise search for a path. With no target, `bfs` floods the board.
///
/// ```
/// use knightwalk::{Board, PathOptions, Square, StepKind, path_search};
/// let (start, target) = (Square::new(3, 4), Square::new(2, 1));
/// let mut search = path_search(&Board::new(4, 4)?, start, Some(target), &PathOptions::default())?;
/// assert_eq!(search.by_ref().last().map(|step| step.kind), Some(StepKind::Found));
/// assert_eq!(search.path()?, [start, Square::new(4, 2), target]);
/// # Ok::<(), knightwalk::Error>(())
/// ```
pub fn path_search(
    board: &Board,
    start: Square,
    target: Option<Square>,
    options: &PathOptions,
) -> Result<Search> {
    let algorithm = options.algorithm.clone()?;
    board.check_ends(Some(start), target)?;
    let problem = PathProblem { board: board.clone(), start, target, order: options.order };
    Ok(Search::new(algorithm.construct(&problem)?, board))
}

/// A problem whose squares are known to be free squares of its board.
#[derive(Clone)]
struct PathProblem {
    board: Board,
    start: Square,
    target: Option<Square>,
    order: MoveOrder,
}

impl PathProblem {
    fn required_target(&self) -> Result<Square> {
        self.target.ok_or_else(|| {
            Error::invalid("target", &"missing", "name a square, or use bfs to flood the board")
        })
    }
}
