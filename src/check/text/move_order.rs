//! A move order as a program's source has it: eight pairs, or two arrays of eight.

use crate::check::lexer::{Kind, lines, tokens};
use std::ops::RangeInclusive;

/// A program's moves are near its top, and its text is short. A long text is data.
const MOST_TOKENS: usize = 50_000;

/// Two numbers or more inside one pair of brackets, or with none.
#[cfg_attr(not(feature = "wasm"), expect(dead_code, reason = "only the page reads the order"))]
pub(super) struct Array<'a> {
    pub name: &'a str,
    pub numbers: Vec<i32>,
    lines: RangeInclusive<u32>,
}

/// The arrays in some code. A length, as in `dx[8]`, is a single number and so is none.
pub(super) fn arrays(code: &str) -> Vec<Array<'_>> {
    let is_comment = |token: &crate::check::lexer::Token| token.text == "#" || token.joint == b'#';
    let all = lines(code).flat_map(|(number, line)| {
        tokens(line).take_while(move |token| !is_comment(token)).map(move |token| (number, token))
    });
    let (mut arrays, mut numbers, mut lines) = (Vec::new(), Vec::new(), 0..=0);
    // A name holds from its `=` to the end of its statement, through words such as `new int`.
    let (mut name, mut is_assigned, mut previous) = ("", false, "");
    for (line, token) in all.take(MOST_TOKENS) {
        if let Kind::Value(crate::check::lexer::Value::Number(number)) | Kind::Ordinal(number) = token.kind {
            lines = if numbers.is_empty() { line..=line } else { *lines.start()..=line };
            numbers.push(number);
        } else if matches!(token.kind, Kind::Open | Kind::Close) || token.text == "=" {
            let numbers = std::mem::take(&mut numbers);
            arrays.extend((numbers.len() > 1).then(|| Array { name, numbers, lines: lines.clone() }));
        } else if token.text.starts_with(char::is_alphabetic) && previous != "[" {
            is_assigned &= token.separators == 0 && line == *lines.end();
            if !is_assigned && numbers.len() > 2 {
                arrays.push(Array { name, numbers: std::mem::take(&mut numbers), lines: lines.clone() });
            }
            name = if is_assigned { name } else { token.text };
        }
        if token.kind == Kind::Colon && numbers.is_empty() {
            (is_assigned, lines) = (true, line..=line);
        }
        previous = token.text;
    }
    arrays.extend((numbers.len() > 1).then_some(Array { name, numbers, lines }));
    arrays
}

/// The first run of arrays that hold sixteen small numbers as the knight's moves do, or failing that eight.
pub(super) fn find<'a, 'b>(arrays: &'b [Array<'a>]) -> Option<&'b [Array<'a>]> {
    let holds = |run: &&[Array], count: usize| {
        let numbers = || run.iter().flat_map(|array| &array.numbers);
        run.iter().all(|array| array.numbers.len() * run.len() == count)
            && numbers().all(|number| matches!(number, -2 | -1 | 1 | 2))
            && numbers().any(|&number| number == -2)
    };
    let mut shapes = [(2, 16), (8, 16), (1, 16), (1, 8)].into_iter();
    shapes.find_map(|(length, count)| arrays.windows(length).find(|run| holds(run, count)))
}

/// The lines of a text that list the knight's moves, if any do.
pub(super) fn lines_of(text: &str) -> Option<RangeInclusive<u32>> {
    let arrays = arrays(text);
    let run = find(&arrays)?;
    Some(*run.first()?.lines.start()..=*run.last()?.lines.end())
}

/// An order, and the names of the arrays that were taken for the rows and the columns.
#[cfg(feature = "wasm")]
#[derive(Debug)]
pub(crate) struct ReadOrder {
    pub order: crate::Moves,
    pub rows_and_columns: Option<[String; 2]>,
}

#[cfg(feature = "wasm")]
impl ReadOrder {
    /// Reads pairs or two arrays, with their numbers in the order of `notation` unless their names say otherwise.
    pub fn read(code: &str, notation: crate::Notation, is_swapped: bool) -> crate::error::Result<Self> {
        Self::of(&arrays(code), notation, is_swapped)
    }

    /// The order in a whole program, if it has one.
    pub fn find(program: &str, notation: crate::Notation) -> Option<Self> {
        Self::of(find(&arrays(program))?, notation, false).ok()
    }

    fn of(arrays: &[Array], notation: crate::Notation, is_swapped: bool) -> crate::error::Result<Self> {
        use crate::{Error, ErrorKind, Moves, Notation};
        let refuse = |message: String| Err(Error::new(ErrorKind::Invalid, "moveOrder", message));
        let (one, other) = match arrays {
            [one, other] if one.numbers.len() > 2 => (one, other),
            _ => {
                let numbers: Vec<_> = arrays.iter().flat_map(|array| array.numbers.iter().copied()).collect();
                if numbers.is_empty() || numbers.len() % 2 == 1 {
                    return refuse(
                        "Write the move order as eight pairs, or as two arrays of eight numbers.".into(),
                    );
                }
                return Ok(Self { order: Moves::knight_order(&numbers, notation)?, rows_and_columns: None });
            }
        };
        if one.numbers.len() != other.numbers.len() {
            let (one, other) = (one.numbers.len(), other.numbers.len());
            return refuse(format!("The two arrays have {one} and {other} numbers, and each needs eight."));
        }
        // The first letters in which the names differ say which is which: `dr` and `dc`, `xMove` and `yMove`.
        let letters = one.name.bytes().zip(other.name.bytes()).map(|(one, other)| [one | 32, other | 32]);
        let letters = letters.clone().find(|[one, other]| one != other).unwrap_or_default();
        let notation = if matches!(&letters, b"rc" | b"cr") { Notation::RowCol } else { notation };
        let is_reversed = match &letters {
            b"hv" => notation.is_row_first(),
            b"vh" => !notation.is_row_first(),
            letters => matches!(letters, b"cr" | b"yx" | b"ji"),
        };
        let (first, second) = if is_reversed != is_swapped { (other, one) } else { (one, other) };
        let numbers: Vec<_> = first.numbers.iter().zip(&second.numbers).flat_map(|(&a, &b)| [a, b]).collect();
        let name = |array: &Array| match array.name {
            "" if std::ptr::eq(array, one) => "the first array".into(),
            "" => "the second array".into(),
            name => name.to_owned(),
        };
        let axes = if notation.is_row_first() { [first, second] } else { [second, first] };
        Ok(Self { order: Moves::knight_order(&numbers, notation)?, rows_and_columns: Some(axes.map(name)) })
    }
}
