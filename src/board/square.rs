//! Squares and their names.

use crate::error::{Error, Quoted, Result};
use std::fmt;
use std::str::FromStr;

/// A square, counted from 1, with `(1, 1)` at the bottom left. It prints in chess notation.
///
/// ```
/// use knightwalk::Square;
/// assert_eq!("E4".parse(), Ok(Square::new(5, 4)));
/// assert_eq!("(5, 4)".parse(), Ok(Square::new(5, 4)));
/// assert_eq!(Square::new(27, 1).to_string(), "aa1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type = "[x: number, y: number]"))]
#[serde(into = "(u32, u32)")]
pub struct Square {
    /// The column, from the left.
    pub x: u32,
    /// The row, from the bottom.
    pub y: u32,
}

impl Square {
    /// The square in column `x` and row `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// Whether the square has a1's colour. Every knight's move changes colour.
    pub(crate) fn is_dark(self) -> bool {
        self.x % 2 == self.y % 2
    }

    pub(crate) fn is_knight_move_from(self, other: Square) -> bool {
        crate::Moves::KNIGHT.allows(other, self)
    }

    /// The `(dx, dy)` that leads here from `other`.
    pub(crate) fn minus(self, other: Square) -> (i32, i32) {
        (self.x.wrapping_sub(other.x) as i32, self.y.wrapping_sub(other.y) as i32)
    }

    /// The square at a point, unless that is left of or below column and row 0.
    #[doc(hidden)]
    pub fn at((x, y): (i64, i64)) -> Option<Self> {
        Some(Self::new(x.try_into().ok()?, y.try_into().ok()?))
    }

    /// Reads a chess name such as `e4` or `AB12`.
    pub(crate) fn from_chess(name: &str) -> Option<Self> {
        let letters = name.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (file, rank) = name.split_at_checked(letters).filter(|_| (1..=3).contains(&letters))?;
        let x = file.bytes().fold(0, |x, letter| x * 26 + u32::from(letter.to_ascii_lowercase() - b'a') + 1);
        Some(Self::new(x, rank.parse().ok()?))
    }

    /// Reads squares written as `e4` or `5,4`, with any brackets and separators between them.
    pub(crate) fn parse_list(field: &'static str, text: &str) -> Result<Vec<Self>> {
        let mut words = words(text);
        let mut squares = Vec::new();
        while let Some(word) = words.next() {
            let square = match word.parse() {
                Ok(x) => words.next().and_then(|y| y.parse().ok()).map(|y| Self::new(x, y)),
                Err(_) => Self::from_chess(word),
            };
            crate::memory::push(&mut squares, square.ok_or_else(|| unreadable(field, word))?)?;
        }
        Ok(squares)
    }

    pub(crate) fn parse(field: &'static str, text: &str) -> Result<Self> {
        match Self::parse_list(field, text).as_deref() {
            Ok(&[square]) => Ok(square),
            _ => Err(unreadable(field, text)),
        }
    }
}

/// The words of an attribute, between spaces, commas, semicolons and brackets.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '(' | ')' | '[' | ']' | '{' | '}');
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// A word without its minus sign, and whether it had one.
pub(crate) fn unsigned(word: &str) -> (&str, bool) {
    word.strip_prefix("-").or(word.strip_prefix("−")).map_or((word, false), |rest| (rest, true))
}

/// A whole number, with either kind of minus sign.
pub(crate) fn signed(word: &str) -> Option<i32> {
    let (digits, is_negative) = unsigned(word);
    let size = i32::try_from(digits.parse::<u32>().ok()?).ok()?;
    if is_negative { (!digits.starts_with('+')).then_some(-size) } else { Some(size) }
}

fn unreadable(field: &'static str, text: &str) -> Error {
    Error::invalid(field, &Quoted(text), "write a square as e4 or 5,4")
}

impl From<Square> for (u32, u32) {
    fn from(square: Square) -> Self {
        (square.x, square.y)
    }
}

impl FromStr for Square {
    type Err = Error;
    fn from_str(text: &str) -> Result<Self> {
        Self::parse("square", text)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", file_name(self.x), self.y)
    }
}

/// Columns run a to z, then aa, ab and so on, as in a spreadsheet.
pub(crate) fn file_name(x: u32) -> String {
    let Some(before) = x.checked_sub(1) else { return String::new() };
    let mut name = file_name(before / 26);
    name.push(char::from(b'a' + (before % 26) as u8));
    name
}
