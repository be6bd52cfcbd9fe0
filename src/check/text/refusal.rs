//! The errors and limits that all the readers share.

use crate::Board;
use crate::error::{Error, ErrorKind, Quoted, Result};
use std::fmt::Display;

/// The longest text that is read: 256 MiB, which is more than any export of a 4096×4096 board.
pub const MAX_TEXT_BYTES: usize = 256 << 20;

pub(super) fn check_length(text: &str) -> Result<()> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Error::invalid("text", &"so long", "the limit is 256 MiB").of_kind(ErrorKind::TooLarge));
    }
    Ok(())
}

pub(super) fn error_at(line: u32, cause: impl Display) -> Error {
    Error::new(ErrorKind::Unreadable { line }, "text", format!("Line {line}: {cause}."))
}

pub(super) fn stray(line: u32, word: &str) -> Error {
    error_at(line, format_args!("{} is not a number or a square", Quoted(word)))
}

pub(super) fn uneven(line: u32, length: usize, width: usize) -> Error {
    error_at(line, format_args!("this row's length is {length}, but the first row's is {width}"))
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
