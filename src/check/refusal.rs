//! The errors and limits that the readers share.

use crate::Board;
use crate::error::{Error, ErrorKind, Result};
use std::fmt::Display;

/// The longest text that is read: 256 MiB, which is more than any export of a 4096×4096 board.
pub const MAX_TEXT_BYTES: usize = 256 << 20;

pub(crate) fn check_length(field: &'static str, bytes: usize) -> Result<()> {
    if bytes <= MAX_TEXT_BYTES {
        return Ok(());
    }
    Err(Error::new(ErrorKind::TooLarge, field, "The text is too long: the limit is 256 MiB.".into()))
}

pub(super) fn error_at(line: u32, cause: impl Display) -> Error {
    unreadable("text", line, cause)
}

pub(super) fn unreadable(field: &'static str, line: u32, cause: impl Display) -> Error {
    Error::new(ErrorKind::Unreadable { line }, field, format!("Line {line}: {cause}."))
}

/// An empty board of a size that the text gave on `line`.
pub(super) fn board_at(line: u32, width: u32, height: u32) -> Result<Board> {
    Board::new(width, height).map_err(|_| {
        error_at(line, format_args!("a board cannot be {width}×{height}: sides run from 1 to 4096"))
    })
}

/// Such as "1 move" or "2 moves".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(super) fn size_name(board: &Board) -> String {
    format!("{}×{}", board.width(), board.height())
}
