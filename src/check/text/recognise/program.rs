//! Recognises source code, which is full of numbers and is no answer.

use super::{Block, BlockKind, Content, Document};
use crate::check::text::move_order;
use std::ops::RangeInclusive;

const KEYWORDS: [&str; 24] = [
    "def", "class", "import", "from", "return", "for", "while", "if", "elif", "else", "function", "const",
    "let", "var", "int", "bool", "void", "static", "public", "private", "using", "#include", "#define", "fn",
];

pub(super) fn recognise(document: &mut Document) -> Option<Block> {
    let lines = statements(document).or_else(|| move_order::lines_of(document.text))?;
    document.taken.push(lines.clone());
    Some(Block { kind: BlockKind::Program, lines, is_sure: false, content: Ok(Content::Text) })
}

/// From the first statement to the last, and on through whatever is indented below that.
fn statements(document: &Document) -> Option<RangeInclusive<u32>> {
    let mut code = document.lines().filter(|(_, line)| is_statement(line)).map(|(number, _)| number);
    let (first, last) = (code.next()?, code.last()?);
    let is_inside = |line: &str| {
        line.starts_with([' ', '\t']) && line.contains(char::is_alphabetic) || line.trim().starts_with('}')
    };
    let below = document.lines().skip(last as usize).take_while(|(_, line)| is_inside(line)).count();
    Some(first..=last + below as u32)
}

fn is_statement(line: &str) -> bool {
    let line = line.trim();
    let word = line.split([' ', '(', ':', '[', '<']).next().unwrap_or_default();
    KEYWORDS.contains(&word)
        && (line.ends_with([':', ';', '{', '>']) || line.contains('=') || matches!(word, "return" | "import"))
}
