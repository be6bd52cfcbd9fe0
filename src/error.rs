//! The one error type.

use std::fmt;

/// Why a request was refused: the kind of fault, the field that has it, and a message for a person.
///
/// ```
/// use knightwalk::{Board, ErrorKind, Moves, Square, distance};
/// let error = distance(&Board::new(8, 8)?, Square::new(1, 1), Square::new(9, 9), Moves::KNIGHT).unwrap_err();
/// assert_eq!((error.kind(), error.field()), (ErrorKind::OffBoard(Square::new(9, 9)), "target"));
/// # Ok::<(), knightwalk::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    field: &'static str,
    message: String,
}

/// What is wrong with a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The value is not one that the field can take.
    Invalid,
    /// The square is not on the board.
    OffBoard(crate::Square),
    /// The square is blocked, and a piece would have to stand on it.
    Blocked(crate::Square),
    /// The algorithm cannot take this problem, though another can.
    Unsupported,
    /// A text cannot be read.
    Unreadable {
        /// Where reading stopped, counted from 1.
        line: u32,
    },
    /// The input is past a stated limit.
    TooLarge,
    /// There is not enough memory. Everything else still works.
    OutOfMemory,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn new(kind: ErrorKind, field: &'static str, message: String) -> Self {
        Self { kind, field, message }
    }

    /// "`field` cannot be `value`: `advice`."
    #[doc(hidden)]
    pub fn invalid(field: &'static str, value: &dyn fmt::Display, advice: &str) -> Self {
        Self::new(ErrorKind::Invalid, field, format!("{field} cannot be {value}: {advice}."))
    }

    /// The refusal of a board by an algorithm.
    pub(crate) fn unsuited(algorithm: &str, advice: &str) -> Self {
        Self::new(
            ErrorKind::Unsupported,
            "algorithm",
            format!("This board does not suit {algorithm}: {advice}."),
        )
    }

    /// The same error, as one of a more particular kind.
    pub(crate) fn of_kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }

    /// What is wrong, for a program to match on.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The name of the option at fault, as the JavaScript interface spells it.
    pub fn field(&self) -> &str {
        self.field
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// A user's text in quotes, cut short so that a message stays readable.
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.char_indices().nth(40) {
            Some((end, _)) => write!(f, "\"{}…\"", &self.0[..end]),
            None => write!(f, "\"{}\"", self.0),
        }
    }
}

/// Finds `name` in a table of choices, in any letter case; the error lists the choices.
pub fn choose<T: Copy>(field: &'static str, name: &str, choices: &[(&str, T)]) -> Result<T> {
    let found = choices.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim_ascii()));
    found.map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|&(known, _)| known).collect();
        Error::invalid(field, &Quoted(name), &format!("use one of {}", names.join(", ")))
    })
}
