//! The knight's eight moves, and the order in which a search tries them.

use crate::Notation;
use crate::error::{Error, Result};

/// `(dx, dy)` in the textbook's order. An index into this table is a *direction*; `direction ^ 4` is
/// the opposite one.
pub(crate) const KNIGHT_MOVES: [(i32, i32); 8] =
    [(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)];

/// The direction of `(dx, dy)`, if that is a knight's move.
pub(crate) fn direction_of(step: (i32, i32)) -> Option<usize> {
    KNIGHT_MOVES.iter().position(|&known| known == step)
}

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
        directions.try_into().map(Self).map_err(|_| Error::invalid("moveOrder", &"incomplete", &advice))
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

    fn from_pairs(text: &str, numbers: &[i32], notation: Notation) -> Result<Self> {
        let (pairs, []) = numbers.as_chunks() else { return Err(unreadable(text)) };
        let step = |&[first, second]: &[i32; 2]| {
            if notation.is_row_first() { (second, -first) } else { (first, second) }
        };
        Self::checked(&pairs.iter().map(step).collect::<Vec<_>>(), notation)
    }

    /// Reads an order as code has it: pairs, or two arrays, with their numbers in the order of `notation`.
    /// Arrays that are named for rows and columns, such as `dr` and `dc`, mean that under any notation.
    pub(crate) fn read(text: &str, notation: Notation) -> Result<Self> {
        let lists = lists(text);
        let [one, other] = match &lists[..] {
            [(_, all)] if all.len() > 2 => return Self::from_pairs(text, all, notation),
            [one, other] if one.1.len() > 2 => [one, other],
            _ => {
                return Self::from_pairs(
                    text,
                    &lists.iter().flat_map(|list| list.1.clone()).collect::<Vec<_>>(),
                    notation,
                );
            }
        };
        if one.1.len() != other.1.len() {
            let lengths = format!("arrays of {} and {} numbers", one.1.len(), other.1.len());
            return Err(Error::invalid("moveOrder", &lengths, "each needs eight"));
        }
        // The letters in which the names differ say which is which: `xMove` and `yMove`, `dr` and `dc`.
        let letters = one.0.bytes().zip(other.0.bytes()).find(|(one, other)| one != other);
        let (first, second) = if matches!(letters, Some((b'y', b'x') | (b'c', b'r') | (b'j', b'i'))) {
            (other, one)
        } else {
            (one, other)
        };
        let notation =
            if matches!(letters, Some((b'r', b'c') | (b'c', b'r'))) { Notation::RowCol } else { notation };
        let numbers: Vec<_> =
            first.1.iter().zip(&second.1).flat_map(|(&first, &second)| [first, second]).collect();
        Self::from_pairs(text, &numbers, notation)
    }

    /// The order in a whole program, if some run of its lines is one.
    pub(crate) fn find(program: &str, notation: Notation) -> Option<Self> {
        let lines: Vec<_> = program.lines().take(2000).filter(|line| line.len() < 500).collect();
        let starts = (0..lines.len()).filter(|&first| lines[first].contains(['1', '2']));
        let mut runs =
            starts.flat_map(|first| (first..lines.len().min(first + 10)).map(move |last| first..=last));
        runs.find_map(|run| Self::read(&lines[run].join("\n"), notation).ok())
    }

    /// The eight moves as `notation` has them, in a form that [`MoveOrder::read`] takes back.
    pub(crate) fn name(self, notation: Notation) -> String {
        self.moves().map(|step| notation.name_move(step)).join(" ")
    }
}

/// The numbers in each pair of brackets, with the name that they are given. Comments are left out, and so is
/// an array's length, as in `dx[8]`.
#[cfg(feature = "wasm")]
fn lists(text: &str) -> Vec<(String, Vec<i32>)> {
    let code: Vec<_> = text.lines().filter_map(|line| line.split('#').next()?.split("//").next()).collect();
    let (mut lists, mut name) = (Vec::new(), String::new());
    for piece in code.join(" ").split_inclusive(['(', ')', '[', ']', '{', '}', '=']) {
        let words = || crate::board::square::words(piece.trim_end_matches('='));
        let is_named = |word: &&str| word.starts_with(char::is_alphabetic);
        let is_type = |word: &&str| ["int", "new", "array", "np.array", "vec!", "i32"].contains(word);
        if let Some(word) = words().filter(is_named).filter(|word| !is_type(word)).last() {
            name = word.to_lowercase();
        }
        let numbers: Vec<_> = words().filter_map(crate::board::square::signed).collect();
        if numbers.len() > 1 {
            lists.push((name.clone(), numbers));
        }
    }
    lists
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
