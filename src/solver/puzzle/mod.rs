//! A tour of any set of squares, or a proof that there is none.
//!
//! It is easy to give every square two moves (a [`cover`], made by [`paths`]), but those moves usually make
//! several loops and not one tour. So the solver merges loops where it can ([`loops`]), rules out moves that
//! no tour can use ([`deduce`]), and guesses and backtracks over what is left ([`search`]).
//!
//! It also solves the construction's blocks, so a change to any of its choices changes what links show.

mod cover;
mod deduce;
mod loops;
mod paths;
mod search;

use super::NoTour;
use super::existence::{colour_counts, colour_obstacle};
use crate::{Board, Error, Square, error::Result};
use cover::Cover;
use search::Solver;

/// Laying out this many squares takes about as long as examining one.
const SETUP_SHARE: u32 = 12;

/// Where the tour may end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Anywhere,
    /// A move from its start.
    Closed,
    /// A move from this square, which is not part of the puzzle.
    Beside(Square),
    On(Square),
}

impl Ending {
    fn allows(self, last: Square, start: Square) -> bool {
        match self {
            Self::Anywhere => true,
            Self::Closed => last.is_knight_move_from(start),
            Self::Beside(square) => last.is_knight_move_from(square),
            Self::On(square) => last == square,
        }
    }
}

pub(crate) struct Puzzle<'a> {
    pub board: &'a Board,
    /// Free squares to leave out, each named once.
    pub without: &'a [Square],
    pub start: Square,
    pub ending: Ending,
    /// Moves that the tour must make, one way or the other.
    pub required: &'a [[Square; 2]],
}

pub(crate) enum Verdict {
    Tour(Vec<Square>),
    Impossible(NoTour),
    Undecided,
}

/// Why some part of the search cannot go on.
enum Stop {
    Impossible(NoTour),
    OutOfBudget,
    OutOfMemory,
}

type Progress<T = ()> = std::result::Result<T, Stop>;

impl From<NoTour> for Stop {
    fn from(obstacle: NoTour) -> Self {
        Self::Impossible(obstacle)
    }
}

/// Allocation is the only thing here that returns an [`Error`].
impl From<Error> for Stop {
    fn from(_: Error) -> Self {
        Self::OutOfMemory
    }
}

impl<'a> Puzzle<'a> {
    /// A tour of every free square.
    pub fn whole(board: &'a Board, start: Square, closed: bool) -> Self {
        let ending = if closed { Ending::Closed } else { Ending::Anywhere };
        Self { board, without: &[], start, ending, required: &[] }
    }

    /// Searches until it has examined about `budget` squares, and leaves there what it did not spend.
    pub fn solve(&self, budget: &mut u32) -> Result<Verdict> {
        match self.tour(budget) {
            Ok(tour) => Ok(Verdict::Tour(tour)),
            Err(Stop::Impossible(obstacle)) => Ok(Verdict::Impossible(obstacle)),
            Err(Stop::OutOfBudget) => Ok(Verdict::Undecided),
            Err(Stop::OutOfMemory) => Err(crate::memory::out_of_memory()),
        }
    }

    /// The cheapest proofs come first, and each later stage runs only if the budget can pay for it.
    fn tour(&self, budget: &mut u32) -> Progress<Vec<Square>> {
        let counts = self.colour_counts();
        let squares = (counts[0] + counts[1]) as usize;
        if squares == 1 {
            let may_end = self.ending.allows(self.start, self.start);
            return if may_end { Ok(vec![self.start]) } else { Err(NoTour::NoWayHome.into()) };
        }
        if let Some(obstacle) = colour_obstacle(counts, self.start, self.ending == Ending::Closed) {
            return Err(obstacle.into());
        }
        if self.board.area() as u32 / SETUP_SHARE > *budget {
            return Err(Stop::OutOfBudget);
        }
        let cover = Cover::new(self, squares)?;
        cover.check_dead_ends()?;
        if squares as u32 > *budget {
            return Err(Stop::OutOfBudget);
        }
        let mut solver = Solver::new(cover, budget)?;
        solver.search(self)?;
        // The rest of the solver is freed first, to make room for the walk.
        let cover = { solver }.cover;
        Ok(cover.walk(self.board)?)
    }

    fn colour_counts(&self) -> [u32; 2] {
        let mut counts = colour_counts(self.board);
        let mut remove = |square: Square| {
            let count = &mut counts[usize::from(!square.is_dark())];
            *count = count.saturating_sub(1);
        };
        self.board.blocked_cells().for_each(|cell| remove(self.board.square(cell)));
        self.without.iter().for_each(|&square| remove(square));
        counts
    }
}
