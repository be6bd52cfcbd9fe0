//! The order in which a search tries the knight's eight moves.

use super::moves::{KNIGHT_MOVES, direction_of};
use crate::Notation;
use crate::error::{Error, ErrorKind, Result};

/// The eight moves in the order to try them. The default is the textbook's.
///
/// ```
/// use knightwalk::MoveOrder;
/// let mut moves = MoveOrder::default().moves();
/// moves.reverse();
/// assert_eq!(MoveOrder::new(&moves)?.moves()[0], (-1, -2));
/// assert!(MoveOrder::new(&moves[1..]).is_err());
/// # Ok::<(), knightwalk::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveOrder([u8; 8]);

impl MoveOrder {
    /// Takes the eight `(dx, dy)`, each once.
    pub fn new(moves: &[(i32, i32)]) -> Result<Self> {
        Self::checked(moves, Notation::Xy)
    }

    /// An error names the moves as `notation` has them.
    fn checked(moves: &[(i32, i32)], notation: Notation) -> Result<Self> {
        let missing = KNIGHT_MOVES.iter().filter(|step| !moves.contains(step));
        let missing: Vec<_> = missing.map(|&step| notation.name_move(step)).collect();
        let advice = match &missing[..] {
            [] => "list each of the eight knight's moves once".into(),
            [one] => format!("the move {one} is missing from the eight"),
            several => format!("the moves {} are missing from the eight", several.join(", ")),
        };
        let mut directions = Vec::new();
        for (turn, &step) in (1..).zip(moves) {
            let fault = match direction_of(step).map(|direction| direction as u8) {
                Some(direction) if directions.contains(&direction) => "it is listed twice",
                None => "it is not a knight's move",
                Some(direction) => {
                    directions.push(direction);
                    continue;
                }
            };
            let (first, second) = notation.step_pair(step);
            let value = format_args!("{first},{second} at move {turn}");
            return Err(Error::invalid("moveOrder", &value, &format!("{fault}; {advice}")));
        }
        directions.try_into().map(Self).map_err(|_| {
            Error::new(ErrorKind::Invalid, "moveOrder", format!("moveOrder has too few moves: {advice}."))
        })
    }

    /// The eight `(dx, dy)`, first to last.
    pub fn moves(self) -> [(i32, i32); 8] {
        self.0.map(|direction| KNIGHT_MOVES[usize::from(direction)])
    }

    /// The direction of the move that is tried at `turn`.
    pub(crate) fn direction(self, turn: usize) -> u8 {
        self.0[turn & 7]
    }
}

/// Orders as text, for attributes and the page's boxes.
#[cfg(feature = "wasm")]
impl MoveOrder {
    /// Reads an attribute: sixteen numbers as `dx,dy`, with any brackets and separators between them.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let numbers: Option<Vec<i32>> =
            crate::board::square::words(text).map(crate::board::square::signed).collect();
        Self::from_pairs(text, &numbers.ok_or_else(|| unreadable(text))?, Notation::Xy)
    }

    pub(crate) fn from_pairs(text: &str, numbers: &[i32], notation: Notation) -> Result<Self> {
        let (pairs, []) = numbers.as_chunks() else { return Err(unreadable(text)) };
        let step = |&[first, second]: &[i32; 2]| {
            if notation.is_row_first() { (second, -first) } else { (first, second) }
        };
        Self::checked(&pairs.iter().map(step).collect::<Vec<_>>(), notation)
    }
}

#[cfg(feature = "wasm")]
fn unreadable(text: &str) -> Error {
    let advice =
        "list each of the eight knight's moves once, as pairs: 1,-2 2,-1 2,1 1,2 -1,2 -2,1 -2,-1 -1,-2";
    Error::invalid("moveOrder", &crate::error::Quoted(text), advice)
}

impl Default for MoveOrder {
    fn default() -> Self {
        Self([0, 1, 2, 3, 4, 5, 6, 7])
    }
}
