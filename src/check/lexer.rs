//! Cuts a text into lines, and a line into tokens, for every reader.
//!
//! Separators, quotes, arrows, table borders and terminal colours are not tokens, so no reader sees them.

use crate::{MAX_SIDE, Square};

/// One cell of a grid or item of a list. Eight bytes, as the largest boards have millions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Value {
    Number(i32),
    /// A chess name, as its column and row.
    Name(u16, u16),
    /// Two numbers in brackets. The lexer leaves it to `answer::sheet` to join them.
    Pair(i16, i16),
    /// `.`, `-`, `_`, `None` or `inf`.
    Blank,
    /// `#`.
    Wall,
    /// `x` or `*`, which programs print for a wall or for a blank.
    Cross,
    /// Something like a value that is not one: `2.5`, `6O`, `n/a`, `...`.
    Garbled,
}

impl Value {
    pub fn number(self) -> Option<i32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn is_name(self) -> bool {
        matches!(self, Self::Name(..))
    }

    pub fn is_square(self) -> bool {
        matches!(self, Self::Name(..) | Self::Pair(..))
    }

    /// A number that is too large for a pair stays too large for a board.
    pub fn pair(first: i32, second: i32) -> Self {
        let narrow = |number: i32| number.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        Self::Pair(narrow(first), narrow(second))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Token<'a> {
    Value(Value),
    Word(&'a str),
    /// A bracket, as its character.
    Open(u8),
    Close(u8),
    Colon,
    Equals,
    /// A full stop straight after a number, with more to follow: `3. a1`.
    FullStop,
    /// `<-`.
    BackArrow,
}

impl Token<'_> {
    /// Whether it is one of `words`, in any letter case.
    pub fn is_any(self, words: &[&str]) -> bool {
        matches!(self, Self::Word(own) if words.iter().any(|word| word.eq_ignore_ascii_case(own)))
    }
}

/// The lines of a text with their numbers, whatever ends them.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// The tokens of a line, up to any `//`.
pub(crate) fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let (mut rest, mut before) = (line, b' ');
    std::iter::from_fn(move || {
        while !rest.is_empty() && !rest.starts_with("//") {
            if let Some(code) = rest.strip_prefix("\x1b[") {
                let letter = code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';' || c == '?');
                rest = letter.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(letter);
                continue;
            }
            let (token, length) = cut(rest, before);
            before = rest[..length].chars().next_back().map_or(b' ', plain);
            rest = &rest[length..];
            if token.is_some() {
                return token;
            }
        }
        None
    })
}

/// The ASCII character that does the same job, and `a` for a letter of any other alphabet.
#[inline]
pub(crate) fn plain(character: char) -> u8 {
    match character {
        '\0'..='\x7f' => character as u8,
        '×' => b'x',
        '−' | '–' => b'-',
        '·' | '•' | '□' | '∞' => b'.',
        '█' | '■' | '▓' | '▒' | '⬛' => b'#',
        '：' => b':',
        '（' => b'(',
        '）' => b')',
        // Spaces, quotes, arrows, box drawing, chess pieces, emoji, and the byte-order mark.
        '\u{80}'..='\u{bf}' | '\u{2000}'..='\u{2bff}' | '\u{3000}'..='\u{303f}' => b' ',
        '，' | '\u{fe0f}' | '\u{feff}' | '\u{1f000}'.. => b' ',
        _ => b'a',
    }
}

fn first(text: &str) -> u8 {
    text.chars().next().map_or(b' ', plain)
}

/// The length of the run of characters that `text` opens with.
fn span(text: &str, is_part: impl Fn(&u8) -> bool) -> usize {
    text.find(|character| !is_part(&plain(character))).unwrap_or(text.len())
}

fn ends_a_value(mark: u8) -> bool {
    mark.is_ascii_alphanumeric() || matches!(mark, b')' | b']')
}

/// The token that `text` opens with, if it is one, and its length. `before` is the character before it.
fn cut(text: &str, before: u8) -> (Option<Token<'_>>, usize) {
    let single = text.chars().next().map_or(0, char::len_utf8);
    let (mark, after) = (first(text), &text[single..]);
    let token = match mark {
        b'0'..=b'9' => return number(text, 1),
        b'-' if !ends_a_value(before) && before != b'-' && first(after).is_ascii_digit() => {
            let (token, length) = number(after, -1);
            return (token, single + length);
        }
        // A digit of another script must not pass for a word.
        b'a' if text.starts_with(char::is_numeric) => Some(Token::Value(Value::Garbled)),
        _ if mark.is_ascii_alphabetic() => return word(text),
        _ if text.starts_with("<-") => return (Some(Token::BackArrow), 2),
        _ if text.starts_with('←') => Some(Token::BackArrow),
        _ if text.starts_with('…') && !ends_a_value(before) => Some(Token::Value(Value::Garbled)),
        b'.' if before.is_ascii_digit() && !after.trim_ascii().is_empty() => Some(Token::FullStop),
        b'.' | b'-' | b'_' | b'#' | b'*' => return marks(text, before),
        // `[7][1]` is one bracket with two numbers.
        b']' if after.starts_with('[') => return (None, 2),
        b'(' | b'[' | b'{' => Some(Token::Open(mark)),
        b')' | b']' | b'}' => Some(Token::Close(mark)),
        b':' => Some(Token::Colon),
        b'=' => Some(Token::Equals),
        _ => None,
    };
    (token, single)
}

/// A run of one punctuation mark is a cell if it is short and stands alone. Otherwise it is a border or an arrow.
fn marks(text: &str, before: u8) -> (Option<Token<'_>>, usize) {
    let mark = first(text);
    let length = span(text, |&other| other == mark);
    let after = first(&text[length..]);
    let touches = |others: &[u8]| others.contains(&before) || others.contains(&after);
    let value = match (mark, text[..length].chars().count()) {
        _ if ends_a_value(before) || after.is_ascii_alphanumeric() || touches(b"/>") => None,
        // An ellipsis means that something was left out, so it must not pass unseen.
        (b'.', 3) => Some(Value::Garbled),
        (b'#', ..=4) => Some(Value::Wall),
        (b'*', ..=4) => Some(Value::Cross),
        (b'-', _) if touches(b"|+:") => None,
        (_, ..=2) => Some(Value::Blank),
        _ => None,
    };
    (value.map(Token::Value), length)
}

/// A token that opens with a digit. A decimal or a time stays in one piece.
fn number(text: &str, sign: i32) -> (Option<Token<'_>>, usize) {
    let (digits, mut length) = (span(text, u8::is_ascii_digit), span(text, u8::is_ascii_alphanumeric));
    while matches!(text.as_bytes()[length..], [b'.' | b':', b'0'..=b'9', ..]) {
        length += 1 + span(&text[length + 1..], u8::is_ascii_alphanumeric);
    }
    let tail = &text[digits..length];
    // numpy and spreadsheets print whole numbers as 7.0.
    let is_whole = matches!(tail.trim_end_matches('0'), "" | ".")
        // Some spreadsheets write -1 as `1-`.
        && !matches!(text.as_bytes()[length..], [b'-'] | [b'-', b',' | b';' | b'\t', ..]);
    let is_size = tail.strip_prefix(['x', 'X', '×']).is_some_and(|height| height.parse::<u32>().is_ok());
    let token = if is_whole {
        Token::Value(Value::Number(sign * text[..digits].parse().unwrap_or(i32::MAX)))
    } else if is_size {
        Token::Word(&text[..length])
    } else {
        Token::Value(Value::Garbled)
    };
    (Some(token), length)
}

/// A token that opens with a letter.
fn word(text: &str) -> (Option<Token<'_>>, usize) {
    let letters = span(text, u8::is_ascii_alphabetic);
    let word = &text[..letters + span(&text[letters..], u8::is_ascii_digit)];
    let is_any = |words: &[&str]| Token::Word(word).is_any(words);
    let value = match text.as_bytes()[word.len()..] {
        // Names may be run together, as in `a1b3c5`. Any other letter after a digit is a slip.
        [next, b'0'..=b'9', ..] if next.is_ascii_alphabetic() && letters == 1 => name(word),
        [next, ..] if next.is_ascii_alphabetic() => {
            return (Some(Token::Value(Value::Garbled)), span(text, u8::is_ascii_alphanumeric));
        }
        [b'/', b'a' | b'A', ..] if is_any(&["n"]) => Some(Value::Garbled),
        _ if is_any(&["x", "xx", "xxx", "×"]) => Some(Value::Cross),
        _ if is_any(&["none", "null", "nil", "nan", "inf", "infinity"]) => Some(Value::Blank),
        _ => name(word),
    };
    (Some(value.map_or(Token::Word(word), Token::Value)), word.len())
}

/// `b3`, or `Nb3` with the piece's letter. A column past the widest board, as in `int64`, makes a word.
fn name(word: &str) -> Option<Value> {
    let has_piece = matches!(word.as_bytes(), [b'N' | b'K', b'a'..=b'z', b'0'..=b'9', ..]);
    let Square { x, y } = Square::from_chess(&word[usize::from(has_piece)..])?;
    (x <= MAX_SIDE).then_some(Value::Name(x as u16, y.try_into().ok()?))
}
