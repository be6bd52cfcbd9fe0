//! Spots the lines of a program and of its log, which are full of numbers and are not answers.

use super::token::{Value, lines};
use std::ops::RangeInclusive;

const KEYWORDS: [&str; 24] = [
    "def", "class", "import", "from", "return", "for", "while", "if", "elif", "else", "function", "const",
    "let", "var", "int", "bool", "void", "static", "public", "private", "using", "#include", "#define", "fn",
];

pub(super) struct Log {
    pub lines: RangeInclusive<u32>,
    /// Whether a square is ever backed out of or taken from a queue. If not, it is also a list of squares.
    pub is_search: bool,
}

pub(super) fn find_log(text: &str) -> Option<Log> {
    // A line of a log is short, and has a word in it.
    let worded = lines(text).filter(|(_, line)| line.len() < 1000 && line.contains(char::is_alphabetic));
    let mut events =
        worded.filter_map(|(number, line)| Some((number, crate::check::log::leaving_event(line)?)));
    let (first, _) = events.next()?;
    let (last, is_search) =
        events.reduce(|(_, is_search), (number, leaves)| (number, is_search || leaves))?;
    Some(Log { lines: first..=last, is_search })
}

fn is_code(line: &str) -> bool {
    let line = line.trim();
    let opens = |word: &&str| {
        line.strip_prefix(word)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with([' ', '(', ':', '[', '<']))
    };
    KEYWORDS.into_iter().find(opens).is_some_and(|word| {
        line.ends_with([':', ';', '{', '>']) || line.contains('=') || matches!(word, "return" | "import")
    })
}

/// From the first line of code to the last, and on through whatever is indented below that.
pub(super) fn find_program(text: &str) -> Option<RangeInclusive<u32>> {
    let mut code = lines(text).filter(|(_, line)| is_code(line)).map(|(number, _)| number);
    let (first, last) = (code.next()?, code.last()?);
    let is_inside = |line: &str| {
        line.starts_with([' ', '\t']) && line.contains(char::is_alphabetic) || line.trim().starts_with('}')
    };
    let below = lines(text).skip(last as usize).take_while(|(_, line)| is_inside(line)).count();
    Some(first..=last + below as u32)
}

/// Whether the values are one or both of the arrays that list a knight's moves.
pub(super) fn is_move_order(values: &[Value]) -> bool {
    matches!(values.len(), 8 | 16)
        && values.iter().all(|value| matches!(value, Value::Number(-2 | -1 | 1 | 2)))
        && values.contains(&Value::Number(-2))
}
