//! Cuts a text into lines, and a line into tokens, for every reader in the checker.
//!
//! Quotes, borders, odd spaces and terminal colours vanish here. Separators and arrows are not tokens either:
//! each token records what joins it to the one before.

use crate::{MAX_SIDE, Square};
use std::fmt;

/// One cell of a grid or item of a list. Eight bytes, as the largest boards have millions.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Value {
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

    /// How many coordinates it holds: one in a number, two in a square's name, none in a mark.
    pub fn coordinates(self) -> usize {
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
pub(crate) enum Kind {
    Value(Value),
    /// A number with a full stop after it, as items are numbered: `3.`.
    Ordinal(i32),
    /// `5x6`.
    Size(u16, u16),
    /// Any other run of letters and digits. `np.int64`, `push_back`, `2.5` and `12:30` are one word each.
    Word,
    /// `to`, which is an arrow spelt out.
    To,
    Open,
    Close,
    /// `:`, `=` or `==`.
    Colon,
}

#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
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

    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Size(..))
    }

    pub fn is_any(&self, words: &[&str]) -> bool {
        words.iter().any(|word| word.eq_ignore_ascii_case(self.text))
    }
}

/// The lines of a text with their numbers, whatever ends them.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// What opens a terminal's code for a colour, or for a move of the cursor.
const COLOUR: &str = "\x1b[";

fn after_colour(code: &str) -> &str {
    let letter = code.trim_start_matches(|c: char| c.is_ascii_digit() || ";?".contains(c));
    letter.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(letter)
}

/// The tokens of a line, up to any `//`.
pub(crate) fn tokens(line: &str) -> Tokens<'_> {
    Tokens { rest: line, before: b' ', joint: b' ', joined_names: 0 }
}

#[derive(Clone)]
pub(crate) struct Tokens<'a> {
    rest: &'a str,
    /// The character before `rest`, as [`plain`] has it.
    before: u8,
    joint: u8,
    /// How many bytes are left of squares that are run together, as in `a1b3c5`.
    joined_names: usize,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut separators = 0_u8;
        while !self.rest.is_empty() && !self.rest.starts_with("//") {
            if let Some(code) = self.rest.strip_prefix(COLOUR) {
                self.rest = after_colour(code);
                continue;
            }
            let (mark, (kind, length)) = (first(self.rest), self.cut());
            let (text, after) = self.rest.split_at(length);
            (self.rest, self.before) = (after, text.chars().next_back().map_or(b' ', plain));
            match (kind, mark) {
                (Some(kind), _) => {
                    return Some(Token { kind, text, joint: std::mem::take(&mut self.joint), separators });
                }
                (None, b',' | b';' | b'|') => (self.joint, separators) = (mark, separators.saturating_add(1)),
                (None, b'/' | b'-' | b'>' | b'.' | b'#') => self.joint = mark,
                (None, _) => self.joint = self.joint.max(b' '),
            }
        }
        None
    }
}

impl Tokens<'_> {
    /// What `rest` opens with, and its length.
    fn cut(&mut self) -> (Option<Kind>, usize) {
        let (rest, before) = (self.rest, self.before);
        let single = rest.chars().next().map_or(0, char::len_utf8);
        let is_sign = || !is_attached(before) && before != b'-' && first(&rest[single..]).is_ascii_digit();
        match first(rest) {
            b'-' if is_sign() => match number(&rest[single..]) {
                (Kind::Value(Value::Number(size)) | Kind::Ordinal(size), length) => {
                    (Some(Kind::Value(Value::Number(-size))), single + length)
                }
                (_, length) => (Some(Kind::Word), single + length),
            },
            b'(' | b'[' | b'{' => (Some(Kind::Open), single),
            b')' | b']' | b'}' => (Some(Kind::Close), single),
            b':' => (Some(Kind::Colon), single),
            b'.' | b'-' | b'_' | b'#' | b'*' | b'=' => marks(rest, before),
            b'0'..=b'9' => {
                let (kind, length) = number(rest);
                (Some(kind), length)
            }
            mark if mark.is_ascii_alphabetic() => {
                if self.joined_names == 0 {
                    self.joined_names = joined_names(rest);
                }
                let length = if self.joined_names > 0 { name_length(rest) } else { word_length(rest) };
                self.joined_names = self.joined_names.saturating_sub(length);
                (Some(word(&rest[..length])), length)
            }
            _ => (None, single),
        }
    }
}

/// The ASCII character that does the same job, and `a` for a letter of any other alphabet.
#[inline]
pub(crate) fn plain(character: char) -> u8 {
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

fn span(text: &str, is_part: impl Fn(&u8) -> bool) -> usize {
    text.find(|character| !is_part(&plain(character))).unwrap_or(text.len())
}

fn is_attached(side: u8) -> bool {
    side.is_ascii_alphanumeric() || matches!(side, b')' | b']')
}

/// A run of one punctuation mark: a cell if it stands alone, else a border, an arrow or a full stop.
fn marks(text: &str, before: u8) -> (Option<Kind>, usize) {
    let mark = first(text);
    let length = span(text, |&other| other == mark);
    let (count, after) = (text[..length].chars().count(), first(&text[length..]));
    let touches = |others: &[u8]| others.contains(&before) || others.contains(&after);
    let kind = match (mark, count) {
        (b'=', 1 | 2) if after != b'>' => Some(Kind::Colon),
        _ if is_attached(before) || after.is_ascii_alphanumeric() => None,
        // An ellipsis means that something was left out, so it must not pass unseen.
        (b'.', 3) => Some(Kind::Word),
        (b'#', ..=4) => Some(Kind::Value(Value::Wall)),
        (b'*', ..=4) if !touches(b"/") => Some(Kind::Value(Value::Cross(mark))),
        (b'-', _) if touches(b"|+:>") => None,
        (b'.' | b'-' | b'_', ..=2) => Some(Kind::Value(Value::Gap(mark))),
        _ => None,
    };
    (kind, length)
}

/// A token that opens with a digit. A decimal, a date or a time stays in one piece.
fn number(text: &str) -> (Kind, usize) {
    let (digits, mut length) = (span(text, u8::is_ascii_digit), span(text, u8::is_ascii_alphanumeric));
    let is_date = digits == 4 && matches!(text.as_bytes()[digits..], [b'-', _, _, b'-', ..]);
    let joints: &[u8] = if is_date { b"-" } else { b".:" };
    while matches!(text.as_bytes()[length..], [joint, b'0'..=b'9', ..] if joints.contains(&joint)) {
        length += 1 + span(&text[length + 1..], u8::is_ascii_alphanumeric);
    }
    // A number that is too large stays too large.
    let (number, tail) = (text[..digits].parse().unwrap_or(i32::MAX), &text[digits..length]);
    let side = |side: i32| side.try_into().unwrap_or(u16::MAX);
    let kind = match tail.strip_prefix('.') {
        None if tail.is_empty() && text[length..].starts_with('.') => Kind::Ordinal(number),
        None if tail.is_empty() => Kind::Value(Value::Number(number)),
        // numpy and spreadsheets print whole numbers as 7.0.
        Some(fraction) if fraction.bytes().all(|digit| digit == b'0') => Kind::Value(Value::Number(number)),
        _ => match tail.strip_prefix(['x', 'X', '×']).and_then(|height| height.parse().ok()) {
            Some(height) => Kind::Size(side(number), side(height)),
            None => Kind::Word,
        },
    };
    (kind, length)
}

/// The length of the letters, and then the digits, that `text` opens with.
fn name_length(text: &str) -> usize {
    let letters = span(text, u8::is_ascii_alphabetic);
    letters + span(&text[letters..], u8::is_ascii_digit)
}

/// The length of the letters and digits that `text` opens with, if they are all names of squares; else 0.
fn joined_names(text: &str) -> usize {
    let mut end = 0;
    while first(&text[end..]).is_ascii_alphabetic() {
        let name = &text[end..end + name_length(&text[end..])];
        if name.len() > 4 && end > 0 || square(name).is_none() {
            return 0;
        }
        end += name.len();
    }
    end
}

/// The parts of a name in a program are joined by full stops and underscores.
fn word_length(text: &str) -> usize {
    let mut length = span(text, u8::is_ascii_alphanumeric);
    while matches!(text.as_bytes()[length..], [b'.' | b'_', next, ..] if next.is_ascii_alphabetic()) {
        length += 1 + span(&text[length + 1..], u8::is_ascii_alphanumeric);
    }
    length
}

fn word(word: &str) -> Kind {
    let is_any = |words: &[&str]| words.iter().any(|known| word.eq_ignore_ascii_case(known));
    match square(word) {
        Some(square) => Kind::Value(square),
        None if is_any(&["x", "xx", "xxx", "×"]) => Kind::Value(Value::Cross(first(word))),
        None if is_any(&["none", "null", "nil", "nan"]) => Kind::Value(Value::Gap(b'n')),
        None if is_any(&["inf", "infinity", "∞"]) => Kind::Value(Value::Infinite),
        None if is_any(&["to"]) => Kind::To,
        None => Kind::Word,
    }
}

/// Columns past the widest board, such as the `int` of `int64`, are not squares.
fn square(name: &str) -> Option<Value> {
    let Square { x, y } = Square::from_chess(name).filter(|square| square.x <= MAX_SIDE)?;
    Some(Value::Square(x as u16, y.try_into().ok()?))
}
