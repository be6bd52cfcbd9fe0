//! How a piece moves: a short list of `(dx, dy)`, in the order in which a search tries them.

use super::square::{signed, words};
use crate::Square;
use crate::error::{Error, Quoted, Result};
use std::{fmt, str::FromStr};

/// The most moves that a piece may have.
pub(crate) const MOST_MOVES: usize = 8;
/// The farthest that a move may reach along either axis.
const MOST_REACH: u32 = 16;

/// The knight's moves, in the textbook's order.
pub(crate) const KNIGHT_MOVES: [(i32, i32); 8] = leaper_moves(1, 2);

/// Every way to go `a` squares along one axis and `b` along the other, anticlockwise.
const fn leaper_moves(a: i32, b: i32) -> [(i32, i32); 8] {
    [(a, -b), (b, -a), (b, a), (a, b), (-a, b), (-b, a), (-b, -a), (-a, -b)]
}

/// One to eight moves `(dx, dy)`, with y running up, in the order to try them. The default is the knight's.
///
/// A move lands or does not: it jumps whatever lies between. It need not have an opposite.
///
/// ```
/// use knightwalk::Moves;
/// assert_eq!("grid".parse(), Ok(Moves::GRID));
/// assert_eq!("leaper 1,2".parse(), Ok(Moves::KNIGHT));
/// assert_eq!("1,2 2,1".parse::<Moves>()?.as_slice(), [(1, 2), (2, 1)]);
/// assert!(Moves::new(&[(0, 0)]).is_err());
/// # Ok::<(), knightwalk::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Moves {
    /// Entries from `count` on are `(0, 0)`.
    list: [(i32, i32); MOST_MOVES],
    count: usize,
}

impl Moves {
    /// The knight's moves, in the textbook's order.
    pub const KNIGHT: Self = Self { list: KNIGHT_MOVES, count: 8 };
    /// The four neighbours, as in a maze: up, right, down, left.
    pub const GRID: Self =
        Self { list: [(0, 1), (1, 0), (0, -1), (-1, 0), (0, 0), (0, 0), (0, 0), (0, 0)], count: 4 };
    /// The eight neighbours: those of [`Moves::GRID`], then the diagonal ones.
    pub const KING: Self =
        Self { list: [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)], count: 8 };

    const NAMED: [(&str, Self); 3] = [("knight", Self::KNIGHT), ("grid", Self::GRID), ("king", Self::KING)];

    /// Takes one to eight different moves, each reaching at most 16 squares either way.
    pub fn new(moves: &[(i32, i32)]) -> Result<Self> {
        if !(1..=MOST_MOVES).contains(&moves.len()) {
            let advice = format!("list from 1 to {MOST_MOVES}");
            return Err(Error::invalid("moves", &format_args!("a list of {} moves", moves.len()), &advice));
        }
        let mut list = [(0, 0); MOST_MOVES];
        for (index, &(dx, dy)) in moves.iter().enumerate() {
            let refuse =
                |fault| Err(Error::invalid("moves", &format_args!("{dx},{dy} at move {}", index + 1), fault));
            match reach_of((dx, dy)) {
                0 => return refuse("it goes nowhere"),
                1..=MOST_REACH if list.contains(&(dx, dy)) => return refuse("it is listed twice"),
                1..=MOST_REACH => list[index] = (dx, dy),
                _ => return refuse(&format!("a move reaches at most {MOST_REACH} squares either way")),
            }
        }
        Ok(Self { list, count: moves.len() })
    }

    /// The piece that goes `a` squares along one axis and `b` along the other. The knight is `leaper(1, 2)`.
    pub fn leaper(a: u32, b: u32) -> Result<Self> {
        if !(1..=MOST_REACH).contains(&a.max(b)) {
            let advice = format!("use two numbers from 0 to {MOST_REACH}, not both 0");
            return Err(Error::invalid("moves", &format_args!("leaper {a},{b}"), &advice));
        }
        // When a = 0 or a = b, each move comes up twice.
        let mut different = Vec::new();
        for step in leaper_moves(a.min(b) as i32, a.max(b) as i32) {
            if !different.contains(&step) {
                different.push(step);
            }
        }
        Self::new(&different)
    }

    /// The `(dx, dy)`, first to last.
    pub fn as_slice(&self) -> &[(i32, i32)] {
        &self.list[..self.count]
    }

    /// Where `(dx, dy)` comes in the list, if it is one of the moves.
    pub(crate) fn index_of(&self, step: (i32, i32)) -> Option<usize> {
        self.as_slice().iter().position(|&known| known == step)
    }

    /// Whether one move leads from `from` to `to`. This is the only test of a legal move.
    pub(crate) fn allows(&self, from: Square, to: Square) -> bool {
        self.index_of(to.minus(from)).is_some()
    }

    /// Whether the two lists hold the same moves, in any order.
    pub(crate) fn is_same_piece(&self, other: &Self) -> bool {
        self.count == other.count && self.as_slice().iter().all(|&step| other.index_of(step).is_some())
    }

    pub(crate) fn is_knight(&self) -> bool {
        self.is_same_piece(&Self::KNIGHT)
    }

    /// Refuses any other piece for something that only a knight can do. `subject` reads "tours are", say.
    pub(crate) fn require_knight(&self, subject: &str) -> Result<()> {
        if self.is_knight() {
            return Ok(());
        }
        let message =
            format!("The piece cannot be {}: {subject} for the knight alone.", Quoted(&self.to_string()));
        Err(Error::new(crate::ErrorKind::Unsupported, "moves", message))
    }

    /// Each move taken backwards, for a search that starts from the target.
    pub(crate) fn reversed(self) -> Self {
        // Where every move has its opposite, both ends try the same moves in the same order.
        let opposites = Self { list: self.list.map(|(dx, dy)| (-dx, -dy)), ..self };
        if opposites.is_same_piece(&self) { self } else { opposites }
    }

    /// The farthest that any move goes along one axis.
    pub(crate) fn reach(&self) -> u32 {
        self.as_slice().iter().copied().map(reach_of).max().unwrap_or(0)
    }

    /// Each move as `dx,dy`, with spaces between them.
    pub(crate) fn pairs(&self) -> String {
        self.as_slice().iter().map(|(dx, dy)| format!("{dx},{dy}")).collect::<Vec<_>>().join(" ")
    }

    /// `(a, b)`, smaller first, if these are all the moves of that leaper.
    pub(crate) fn as_leaper(&self) -> Option<(u32, u32)> {
        let (dx, dy) = (self.list[0].0.unsigned_abs(), self.list[0].1.unsigned_abs());
        Self::leaper(dx, dy).ok()?.is_same_piece(self).then_some((dx.min(dy), dx.max(dy)))
    }
}

fn reach_of((dx, dy): (i32, i32)) -> u32 {
    dx.unsigned_abs().max(dy.unsigned_abs())
}

/// Reads `dx,dy` pairs, with any brackets and separators between the numbers.
pub(crate) fn parse_pairs(text: &str) -> Option<Vec<(i32, i32)>> {
    let numbers: Vec<i32> = words(text).map(signed).collect::<Option<_>>()?;
    let (pairs, []) = numbers.as_chunks() else { return None };
    Some(pairs.iter().map(|&[dx, dy]| (dx, dy)).collect())
}

impl Default for Moves {
    fn default() -> Self {
        Self::KNIGHT
    }
}

/// Reads `knight`, `grid`, `king`, `leaper 1,3`, or pairs such as `1,2 2,1`.
impl FromStr for Moves {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        let (name, numbers) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
        let named = Self::NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        match (named, parse_pairs(numbers).as_deref()) {
            (Some(&(_, moves)), Some([])) => Ok(moves),
            (_, Some(&[(a @ 0.., b @ 0..)])) if name.eq_ignore_ascii_case("leaper") => {
                Self::leaper(a as u32, b as u32)
            }
            (_, Some(pairs @ [_, ..])) if name.is_empty() => Self::new(pairs),
            _ => {
                let advice = "use knight, grid, king, leaper 1,3, or one to eight dx,dy such as 1,2 2,1";
                Err(Error::invalid("moves", &Quoted(text), advice))
            }
        }
    }
}

/// The shortest text that reads back as the same moves in the same order.
impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = Self::NAMED.iter().find(|(_, moves)| moves == self) {
            return f.write_str(name);
        }
        if let Some((a, b)) = self.as_leaper().filter(|&(a, b)| Self::leaper(a, b) == Ok(*self)) {
            return write!(f, "leaper {a},{b}");
        }
        f.write_str(&self.pairs())
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Moves({self})")
    }
}
