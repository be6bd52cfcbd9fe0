//! The errors and limits that all the readers share.

use crate::Board;
use crate::error::{Error, ErrorKind, Quoted, Result};
use std::fmt::Display;

/// The longest text that is read: 256 MiB, which is more than any export of a 4096×4096 board.
pub const MAX_TEXT_BYTES: usize = 256 << 20;

/// More than a move number and two coordinates for each square of the largest board.
pub(super) const MOST_VALUES: usize = 3 * 4096 * 4096 + (1 << 20);

/// Refuses a text that is past a limit before any memory is spent on it.
pub(super) fn check_size(text: &str) -> Result<()> {
    let ends_number = |pair: &&[u8]| pair[0].is_ascii_digit() && !pair[1].is_ascii_digit();
    if text.len() > MAX_TEXT_BYTES {
        Err(Error::new(ErrorKind::TooLarge, "text", "The text is too long: the limit is 256 MiB.".into()))
    } else if text.len() > 2 * MOST_VALUES
        && text.as_bytes().windows(2).filter(ends_number).nth(MOST_VALUES).is_some()
    {
        Err(too_many_values())
    } else {
        Ok(())
    }
}

pub(super) fn too_many_values() -> Error {
    let message = format!("The text has more numbers than any board holds: the limit is {MOST_VALUES}.");
    Error::new(ErrorKind::TooLarge, "text", message)
}

pub(super) fn error_at(line: u32, cause: impl Display) -> Error {
    Error::new(ErrorKind::Unreadable { line }, "text", format!("Line {line}: {cause}."))
}

pub(super) fn stray(line: u32, word: &str) -> Error {
    error_at(line, format_args!("{} is not a number or a square", Quoted(word)))
}

pub(super) fn uneven(line: u32, length: usize, width: usize) -> Error {
    error_at(line, format_args!("this row's length is {length}, where the others' is {width}"))
}

/// An empty board of a size that the text gave on `line`.
pub(super) fn board_at(line: u32, width: u32, height: u32) -> Result<Board> {
    Board::new(width, height).map_err(|_| {
        error_at(line, format_args!("a board cannot be {width}×{height}: sides run from 1 to 4096"))
    })
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
