//! Cuts a text into lines, and a line into tokens. This hides quotes, borders, arrows and odd spaces.

use crate::error::Result;
use crate::{Square, memory};
use std::fmt;

/// One cell of a grid or item of a list. Eight bytes, as the largest boards have millions.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Value {
    Number(i32),
    Square(u16, u16),
    /// `.`, `-`, `_` or `None`, by its first character.
    Gap(u8),
    /// `inf`, which only a table of distances may hold.
    Infinite,
    /// `#`.
    Wall,
    /// `x` or `*`, which programs print for a wall or for a gap.
    Cross(u8),
}

impl Value {
    pub fn number(self) -> Option<i32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn square(self) -> Option<Square> {
        if let Self::Square(x, y) = self { Some(Square::new(x.into(), y.into())) } else { None }
    }

    /// How many coordinates it is worth.
    pub fn weight(self) -> usize {
        usize::from(self.number().is_some()) + 2 * usize::from(self.square().is_some())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Square(x, y) => write!(f, "{}", Square::new(x.into(), y.into())),
            Self::Gap(b'n') => f.write_str("None"),
            Self::Gap(mark) | Self::Cross(mark) => write!(f, "{}", char::from(mark)),
            Self::Infinite => f.write_str("inf"),
            Self::Wall => f.write_str("#"),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Value(Value),
    /// The number of an item: `3.` or `3)`.
    Ordinal(i32),
    /// `5x6`.
    Size(u32, u32),
    Word,
    Open {
        is_round: bool,
    },
    Close,
    /// `:`, `=` or `==`.
    Colon,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The last punctuation mark since the token before; a space if there is only that, and 0 if nothing.
    pub joint: u8,
    /// How many commas, semicolons and bars there are since the token before.
    pub separators: u8,
}

impl Token<'_> {
    pub fn value(&self) -> Option<Value> {
        if let Kind::Value(value) = self.kind { Some(value) } else { None }
    }

    pub fn number(&self) -> Option<i32> {
        self.value()?.number()
    }

    pub fn is_any(&self, words: &[&str]) -> bool {
        words.iter().any(|word| word.eq_ignore_ascii_case(self.text))
    }
}

/// The lines of a text with their numbers, whatever ends them.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// The ASCII character that does the same job, and `a` for a letter of any other alphabet.
pub(super) fn plain(character: char) -> u8 {
    match character {
        '\0'..='\x7f' => character as u8,
        '×' => b'x',
        '−' | '–' => b'-',
        '·' | '•' | '□' => b'.',
        '█' | '■' | '▓' | '▒' | '⬛' => b'#',
        '│' | '┃' | '║' => b'|',
        '→' | '⇒' | '➔' | '➜' | '⟶' => b'>',
        '，' => b',',
        '：' => b':',
        '（' => b'(',
        '）' => b')',
        '∞' => b'i',
        // Spaces, quotes, box drawing, chess pieces, emoji, and the byte-order mark.
        '\u{80}'..='\u{bf}' | '\u{2000}'..='\u{2bff}' | '\u{3000}'..='\u{303f}' => b' ',
        '\u{fe0f}' | '\u{feff}' | '\u{1f000}'.. => b' ',
        _ => b'a',
    }
}

fn first(text: &str) -> u8 {
    text.chars().next().map_or(b' ', plain)
}

fn span(text: &str, is_part: impl Fn(u8) -> bool) -> usize {
    text.find(|character| !is_part(plain(character))).unwrap_or(text.len())
}

/// Replaces `tokens` with those of `line`, up to any `//`.
pub(super) fn tokenize<'a>(line: &'a str, tokens: &mut Vec<Token<'a>>) -> Result<()> {
    tokens.clear();
    let (mut rest, mut before, mut joint, mut separators) = (line, b' ', b' ', 0_u8);
    while let Some(character) = rest.chars().next().filter(|_| !rest.starts_with("//")) {
        let (mark, single) = (plain(character), character.len_utf8());
        let is_sign = mark == b'-' && !is_attached(before) && before != b'-';
        let (kind, length) = match mark {
            b'-' if is_sign && first(&rest[single..]).is_ascii_digit() => match word(&rest[single..]) {
                (Kind::Value(Value::Number(size)), length) => {
                    (Some(Kind::Value(Value::Number(-size))), single + length)
                }
                (_, length) => (Some(Kind::Word), single + length),
            },
            b'(' | b'[' | b'{' => (Some(Kind::Open { is_round: mark == b'(' }), single),
            b')' | b']' | b'}' => (Some(Kind::Close), single),
            b':' => (Some(Kind::Colon), single),
            b'.' | b'-' | b'_' | b'#' | b'*' | b'=' => marks(rest, before),
            // A terminal's colour code, which ends in a letter.
            0x1b => {
                let end = rest.find(|character: char| character.is_ascii_alphabetic());
                rest = &rest[end.map_or(1, |end| end + 1)..];
                continue;
            }
            _ if mark.is_ascii_alphanumeric() => {
                let (kind, length) = word(rest);
                (Some(kind), length)
            }
            _ => (None, single),
        };
        let (text, after) = rest.split_at(length);
        match kind {
            Some(kind) => {
                push(tokens, Token { kind, text, joint, separators })?;
                (joint, separators) = (0, 0);
            }
            None if b",;|/->.".contains(&mark) => {
                (joint, separators) = (mark, separators.saturating_add(u8::from(b",;|".contains(&mark))));
            }
            None => joint = joint.max(b' '),
        }
        (rest, before) = (after, text.chars().next_back().map_or(b' ', plain));
    }
    Ok(())
}

/// Adds a token, or each of several squares that are run together, as in `a1b3c5`.
fn push<'a>(tokens: &mut Vec<Token<'a>>, token: Token<'a>) -> Result<()> {
    let names = std::iter::successors(Some(("", token.text)), |(_, rest)| {
        let letters = span(rest, |mark| !mark.is_ascii_digit());
        (!rest.is_empty()).then(|| rest.split_at(letters + span(&rest[letters..], |m| m.is_ascii_digit())))
    });
    let squares = names.skip(1).map(|(text, _)| (text, square(text).filter(|_| text.len() <= 4)));
    if token.kind != Kind::Word || !squares.clone().all(|(_, square)| square.is_some()) {
        return memory::push(tokens, token);
    }
    squares
        .filter_map(|(text, square)| Some(Token { kind: Kind::Value(square?), text, separators: 0, ..token }))
        .try_for_each(|token| memory::push(tokens, token))
}

fn is_attached(side: u8) -> bool {
    side.is_ascii_alphanumeric() || matches!(side, b')' | b']')
}

/// A run of one punctuation mark: a cell if it stands alone, else a border, an arrow or a full stop.
fn marks(text: &str, before: u8) -> (Option<Kind>, usize) {
    let mark = first(text);
    let length = span(text, |other| other == mark);
    let (count, after) = (text[..length].chars().count(), first(&text[length..]));
    let is_border = mark == b'-' && [before, after].iter().any(|side| b"|+:>".contains(side));
    let kind = match (mark, count) {
        (b'=', 1 | 2) if after != b'>' => Some(Kind::Colon),
        _ if is_attached(before) || after.is_ascii_alphanumeric() || is_border => None,
        // An ellipsis means that something was left out, so it must not pass unseen.
        (b'.', 3) => Some(Kind::Word),
        (b'#', ..=4) => Some(Kind::Value(Value::Wall)),
        (b'*', ..=4) => Some(Kind::Value(Value::Cross(mark))),
        (b'.' | b'-' | b'_', ..=2) => Some(Kind::Value(Value::Gap(mark))),
        _ => None,
    };
    (kind, length)
}

/// The run of letters and digits that `text` opens with. A decimal, a date or a time stays in one piece.
fn word(text: &str) -> (Kind, usize) {
    let mut length = span(text, |mark| mark.is_ascii_alphanumeric());
    let digits = span(text, |mark| mark.is_ascii_digit());
    if digits == 0 {
        return (name(&text[..length]), length);
    }
    let is_date = matches!(text.as_bytes()[digits..], [b'-', _, _, b'-', ..]) && digits == 4;
    let joints: &[u8] = if is_date { b"-" } else { b".:" };
    while matches!(text.as_bytes()[length..], [joint, b'0'..=b'9', ..] if joints.contains(&joint)) {
        length += 1 + span(&text[length + 1..], |mark| mark.is_ascii_alphanumeric());
    }
    // A number that is too large stays too large.
    let (number, tail) = (text[..digits].parse().unwrap_or(i32::MAX), &text[digits..length]);
    // numpy and spreadsheets print whole numbers as 7.0.
    if tail.is_empty() || tail.strip_prefix('.').is_some_and(|zeros| zeros.bytes().all(|zero| zero == b'0')) {
        let is_ordinal = tail.is_empty() && text[length..].starts_with('.');
        let kind = if is_ordinal { Kind::Ordinal(number) } else { Kind::Value(Value::Number(number)) };
        return (kind, length);
    }
    let height = tail.strip_prefix(['x', 'X', '×']).and_then(|height| height.parse().ok());
    (height.map_or(Kind::Word, |height| Kind::Size(number as u32, height)), length)
}

fn name(word: &str) -> Kind {
    let is_any = |words: &[&str]| words.iter().any(|known| word.eq_ignore_ascii_case(known));
    match square(word) {
        Some(square) => Kind::Value(square),
        None if is_any(&["x", "xx", "xxx", "×"]) => Kind::Value(Value::Cross(first(word))),
        None if is_any(&["none", "null", "nil", "nan"]) => Kind::Value(Value::Gap(b'n')),
        None if is_any(&["inf", "infinity", "∞"]) => Kind::Value(Value::Infinite),
        None => Kind::Word,
    }
}

/// Columns past the widest board, such as the `int` of `int64`, are not squares.
fn square(name: &str) -> Option<Value> {
    let Square { x, y } = Square::from_chess(name).filter(|square| square.x <= crate::MAX_SIDE)?;
    Some(Value::Square(x as u16, y.try_into().ok()?))
}
