//! The named fields in the title of an export: a name followed by numbers or squares, in any order.

use super::sheet::{Row, Sheet};
use super::token::{Token, Tokens, Value, is_word};
use super::{Question, board_at, error_at};
use crate::error::Result;
use crate::{Square, memory};

/// The word that marks a text as one of our exports.
pub(super) const NAME: &str = "knightwalk";

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Size,
    Start,
    Target,
    Blocked,
    Closed,
    Unknown,
}

const KEYS: [(&str, Key); 5] = [
    ("size", Key::Size),
    ("start", Key::Start),
    ("target", Key::Target),
    ("blocked", Key::Blocked),
    ("closed", Key::Closed),
];

#[derive(Default)]
struct Field {
    /// Where it was named; 0 if it was not.
    line: u32,
    numbers: Vec<u32>,
}

#[derive(Default)]
struct Fields {
    fields: [Field; KEYS.len() + 1],
    closed: bool,
}

impl Fields {
    /// Reads to the end of the line.
    fn read(tokens: &mut Tokens, line: u32) -> Result<Self> {
        let (mut all, mut key) = (Self::default(), Key::Unknown);
        for token in tokens {
            let field = &mut all.fields[key as usize];
            let (first, second) = match token {
                Token::Value(Value::Number(number)) => (number, None),
                Token::Value(Value::Square(x, y)) => (x.into(), Some(y.into())),
                Token::Size(width, height) => (width, Some(height)),
                Token::LineEnd => break,
                Token::Word(word) => {
                    let known = KEYS.iter().find(|(name, _)| is_word(word, name));
                    key = known.map_or(Key::Unknown, |&(_, key)| key);
                    all.fields[key as usize].line = line;
                    all.closed |= key == Key::Closed;
                    continue;
                }
                _ => continue,
            };
            memory::push(&mut field.numbers, first)?;
            second.map(|second| memory::push(&mut field.numbers, second)).transpose()?;
        }
        Ok(all)
    }

    /// The numbers of a field, whose count must be one that `fits`.
    fn numbers(&self, key: Key, fits: fn(usize) -> bool) -> Result<&[u32]> {
        let field = &self.fields[key as usize];
        if !fits(field.numbers.len()) {
            let name = KEYS[key as usize].0;
            return Err(error_at(
                field.line.max(1),
                format_args!("the export's {name} is missing or damaged"),
            ));
        }
        Ok(&field.numbers)
    }

    /// The numbers of a field in pairs, as squares.
    fn squares(&self, key: Key, fits: fn(usize) -> bool) -> Result<Vec<Square>> {
        memory::collected(self.numbers(key, fits)?.as_chunks().0.iter().map(|&[x, y]| Square::new(x, y)))
    }

    fn square(&self, key: Key) -> Result<Option<Square>> {
        Ok(self.squares(key, |count| count == 0 || count == 2)?.pop())
    }

    fn question(&self, line: u32, width: u32, height: u32) -> Result<Question> {
        let (start, target) = (self.square(Key::Start)?, self.square(Key::Target)?);
        let blocked = self.squares(Key::Blocked, |count| count % 2 == 0)?;
        let board = board_at(line, width, height)?.with_blocked(blocked);
        let line = self.fields[Key::Blocked as usize].line;
        let board = board.map_err(|_| error_at(line, format_args!("a blocked square is off the board")))?;
        Ok(Question { board: Some(board), start, target, closed: self.closed })
    }
}

/// Reads the rest of a line that opens with [`NAME`]. It is an ordinary title if it has no size field.
pub(super) fn read_title(tokens: &mut Tokens, line: u32) -> Result<Option<Question>> {
    let title = Fields::read(tokens, line)?;
    match title.fields[Key::Size as usize].numbers[..] {
        [width, height] => title.question(line, width, height).map(Some),
        _ => Ok(None),
    }
}

pub(super) fn exported(question: Question, path: &[Square]) -> Result<Sheet> {
    let mut sheet = Sheet { stated: Some(question), ..Sheet::default() };
    let mut row = Some(Row { start: 0, line: 1, has_hole: false });
    for &Square { x, y } in path {
        sheet.push(Value::Square(x.min(0xffff) as u16, y.min(0xffff) as u16), row.take())?;
    }
    Ok(sheet)
}
