//! Tours found directly, without watching a search: a table says when an empty board has one, a
//! construction builds it, and a solver takes on boards with blocked squares.

pub(crate) mod blocks;
pub(crate) mod construction;
pub(crate) mod existence;
mod layout;
mod puzzle;
pub(crate) mod reasons;

pub(crate) use blocks::Blocks;
pub(crate) use puzzle::{Puzzle, Verdict};
pub use reasons::NoTour;

use crate::{Board, Square, error::Result, memory};
use construction::Construction;
use puzzle::Ending;

// Budgets count squares examined, not time, so that every machine gives the same answer.
const FIND_BUDGET: u32 = 10_000_000;
const FIND_BUDGET_PER_SQUARE: u32 = 50;
const MOST_FIND_BUDGET: u32 = 150_000_000;

/// What [`find_tour`] found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TourAnswer {
    /// Each square's move number, from 1, top row first; -1 for a blocked square.
    Found(Vec<i32>),
    /// There is provably no tour.
    None(NoTour),
    /// A tour may or may not exist. It happens only with blocked squares.
    #[non_exhaustive]
    GaveUp {
        /// How many squares the search was allowed to examine.
        budget: u32,
    },
}

/// Finds a tour from `start`, or the reason that there is none.
///
/// An empty board takes linear time and always gets an answer. A board with blocked squares is searched
/// under a budget. The same question gets the same tour on every machine.
///
/// ```
/// use knightwalk::{Board, NoTour, Square, TourAnswer, find_tour};
/// let board = Board::new(99, 99)?;
/// let TourAnswer::Found(numbers) = find_tour(&board, Square::new(1, 99), false)? else { panic!() };
/// assert_eq!((numbers[0], numbers.iter().max()), (1, Some(&9801)));
/// assert!(matches!(find_tour(&board, Square::new(1, 99), true)?, TourAnswer::None(NoTour::Colours { .. })));
/// # Ok::<(), knightwalk::Error>(())
/// ```
pub fn find_tour(board: &Board, start: Square, closed: bool) -> Result<TourAnswer> {
    board.locate_free("start", start)?;
    let width = board.width() as usize;
    if !board.has_blocked() {
        if let Some(obstacle) = existence::obstacle(board, start, closed) {
            return Ok(TourAnswer::None(obstacle));
        }
        return Ok(TourAnswer::Found(Construction::new(board, start)?.numbers(board.area(), 0, width)?));
    }
    let budget = find_budget(board);
    Ok(match Puzzle::whole(board, start, closed).solve(&mut { budget })? {
        Verdict::Tour(tour) => {
            let mut numbers = memory::filled(-1, board.area())?;
            for (index, &square) in tour.iter().enumerate() {
                numbers[board.reading_index(square)] = index as i32 + 1;
            }
            TourAnswer::Found(numbers)
        }
        Verdict::Impossible(obstacle) => TourAnswer::None(obstacle),
        Verdict::Undecided => TourAnswer::GaveUp { budget },
    })
}

/// How many squares [`find_tour`] may examine on a board with blocked squares.
pub(crate) fn find_budget(board: &Board) -> u32 {
    MOST_FIND_BUDGET.min(FIND_BUDGET + FIND_BUDGET_PER_SQUARE * board.free_squares() as u32)
}

/// Finds a whole tour that begins with `walked`, a legal walk of one square or more. The work comes out of
/// `budget`.
pub(crate) fn finish_walk(
    board: &Board,
    walked: &[Square],
    closed: bool,
    budget: &mut u32,
) -> Result<Verdict> {
    if !board.has_blocked()
        && let Some(obstacle) = existence::obstacle(board, walked[0], closed)
    {
        return Ok(Verdict::Impossible(obstacle));
    }
    let (behind, knight) = (&walked[..walked.len() - 1], walked[walked.len() - 1]);
    let mut puzzle = Puzzle { without: behind, ..Puzzle::whole(board, knight, closed) };
    if closed && !behind.is_empty() {
        puzzle.ending = Ending::Beside(walked[0]);
    }
    let verdict = puzzle.solve(budget)?;
    // Setting the puzzle up is work too, for a caller that asks many questions.
    *budget = budget.saturating_sub(board.area() as u32);
    let Verdict::Tour(rest) = verdict else { return Ok(verdict) };
    let mut tour = memory::reserved(behind.len() + rest.len())?;
    tour.extend_from_slice(behind);
    tour.extend_from_slice(&rest);
    Ok(Verdict::Tour(tour))
}

#[cfg(test)]
pub(crate) mod tests;
