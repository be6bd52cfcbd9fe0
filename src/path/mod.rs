//! Searches for a path from one square to another.

pub(crate) mod astar;
pub(crate) mod bfs;
mod bfs_bulk;
pub(crate) mod bidirectional;
pub(crate) mod dfs;
pub(crate) mod distance;
pub(crate) mod dp;
pub(crate) mod open_list;
mod queue;

pub use distance::distance;

use crate::error::{Error, Result};
use crate::{Board, Moves, Search, Square, search::registry};

registry! {
    /// The searches for a path.
    pub enum PathAlgorithm for PathProblem {
        /// Breadth-first search.
        Bfs("bfs", bfs::Bfs::new, [Holes, Flood, Layers, AnyMoves]),
        /// The memoised recurrence, for a knight on empty boards with both sides at least 5.
        Dp("dp", dp::Dp::new, []),
        /// Breadth-first search from both ends.
        Bidirectional("bidirectional", bidirectional::Bidirectional::new, [Holes, Layers, AnyMoves]),
        /// A*.
        AStar("astar", astar::AStar::new, [Holes, Estimate, AnyMoves]),
        /// Depth-first search, whose path need not be a shortest one.
        Dfs("dfs", dfs::Dfs::new, [Holes, AnyMoves]),
    }
}

/// How [`path_search`] searches. The default is `bfs`, for a knight, in the textbook's move order.
#[derive(Clone, Debug, Default)]
pub struct PathOptions {
    algorithm: PathAlgorithm,
    moves: Moves,
}

impl PathOptions {
    /// This algorithm, for a knight, in the textbook's move order.
    pub fn new(algorithm: PathAlgorithm) -> Self {
        Self { algorithm, moves: Moves::KNIGHT }
    }

    /// The piece's moves, in the order to try them. `dp` takes only the knight's.
    ///
    /// ```
    /// use knightwalk::{Board, Moves, PathOptions, path_search};
    /// let options = PathOptions::default().moves(Moves::KING);
    /// let mut search = path_search(&Board::new(8, 8)?, "a1".parse()?, Some("h8".parse()?), &options)?;
    /// search.advance(u64::MAX);
    /// assert_eq!(search.path()?.len() - 1, 7);
    /// # Ok::<(), knightwalk::Error>(())
    /// ```
    pub fn moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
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
    let PathOptions { algorithm, moves } = *options;
    board.check_ends(Some(start), target)?;
    let problem = PathProblem { board: board.with_border_for(&moves)?, start, target, moves };
    Ok(Search::new(algorithm.construct(&problem)?, &problem.board))
}

/// A breadth-first search that has run to its end.
pub(crate) fn finished_bfs(
    board: &Board,
    start: Square,
    target: Option<Square>,
    moves: Moves,
) -> Result<Search> {
    let mut search = path_search(board, start, target, &PathOptions::default().moves(moves))?;
    search.advance(u64::MAX);
    Ok(search)
}

/// A problem whose squares are known to be free squares of its board.
#[derive(Clone)]
pub(crate) struct PathProblem {
    pub board: Board,
    pub start: Square,
    target: Option<Square>,
    moves: Moves,
}

impl PathProblem {
    fn required_target(&self) -> Result<Square> {
        self.target.ok_or_else(|| {
            Error::invalid("target", &"missing", "name a square, or use bfs to flood the board")
        })
    }
}
