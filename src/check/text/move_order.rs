//! A move order as a program's source has it.

use crate::error::{Error, Result};
use crate::{MoveOrder, Notation};

impl MoveOrder {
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
