//! Text that people bring or take away: judge input, board maps, answers to check, and exports.
//!
//! Reading goes one way: text → `token` → `lines` → a `sheet` of values → `cases`, `grid` or `list`.
//! Then `answer` settles which problem the text answers, and `judge` says whether it does.

mod answer;
mod cases;
mod document;
mod fields;
mod grid;
mod json;
mod judge;
mod lines;
mod list;
mod map;
mod placing;
mod prose;
mod sheet;
#[cfg(test)]
mod tests;
mod token;
mod write;

pub use answer::check_answer;
pub(crate) use cases::Case;
pub use cases::solve_cases;
pub(crate) use document::{Document, read};
pub use judge::Verdict;
pub use write::{Format, write_answer};

use crate::error::{Error, ErrorKind, Result};
use crate::{Board, Square};
use std::fmt::Arguments;

/// The longest text that is read: 256 MiB, which is more than any export of a 4096×4096 board.
pub const MAX_TEXT_BYTES: usize = 256 << 20;

/// The problem that an answer is for. With no board, what is missing is taken from the answer itself.
///
/// ```
/// use knightwalk::{Board, Question, check_answer};
/// let closed_tour = Question { board: Some(Board::new(6, 6)?), closed: true, ..Question::default() };
/// assert!(!check_answer("a1 b3 c5", &closed_tour)?.valid);
/// # Ok::<(), knightwalk::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Question {
    /// The board, with its blocked squares.
    pub board: Option<Board>,
    /// Where the knight must start; `None` for anywhere.
    pub start: Option<Square>,
    /// Where a path must end. A board with no target asks for a tour.
    pub target: Option<Square>,
    /// Whether a tour must end a knight's move from its start.
    pub closed: bool,
}

fn error_at(line: u32, cause: Arguments) -> Error {
    Error::new(ErrorKind::Unreadable { line }, "text", format!("Line {line}: {cause}."))
}

fn check_length(text: &str) -> Result<()> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Error::invalid("text", &"so long", "the limit is 256 MiB").of_kind(ErrorKind::TooLarge));
    }
    Ok(())
}

/// An empty board of a size that the text gave on `line`.
fn board_at(line: u32, width: u32, height: u32) -> Result<Board> {
    Board::new(width, height).map_err(|_| {
        error_at(line, format_args!("a board cannot be {width}×{height}: sides run from 1 to 4096"))
    })
}

fn size_of(board: &Board) -> (u32, u32) {
    (board.width(), board.height())
}

/// Whether `squares` squares are plainly an attempt to visit all of `free`: a tour, not a path.
fn covers_most(squares: usize, free: usize) -> bool {
    squares > free / 2
}
