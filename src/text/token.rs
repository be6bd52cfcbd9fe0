//! The one tokenizer. It hides how text was typed: line endings, quotes, borders, arrows, odd spaces.

use crate::Square;

/// One cell of a grid or item of a list. Eight bytes, as the largest boards have millions.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Value {
    Number(u32),
    Square(u16, u16),
    /// `.`, `-`, `_`, `None` or a negative number.
    Unvisited,
    /// `#`.
    Blocked,
    /// `x` or `*`, which programs print for either.
    Crossed,
}

impl Value {
    pub fn number(self) -> Option<u32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn square(self) -> Option<Square> {
        if let Self::Square(x, y) = self { Some(Square::new(x.into(), y.into())) } else { None }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Value(Value),
    /// `5x6`.
    Size(u32, u32),
    Word(&'a str),
    /// `[` or `{`.
    OpenList,
    CloseList,
    OpenRound,
    CloseRound,
    /// What stands between two cells: a comma, a semicolon or a vertical bar.
    Separator,
    /// `:` or `=`.
    Colon,
    LineEnd,
}

/// The ASCII character that does the same job, and `a` for a letter of any other alphabet.
pub(super) fn plain(character: char) -> u8 {
    match character {
        '\0'..='\x7f' => character as u8,
        '×' => b'x',
        '−' | '–' => b'-',
        '·' | '•' | '□' => b'.',
        '█' | '■' => b'#',
        '│' | '┃' | '║' => b'|',
        '，' => b',',
        '：' => b':',
        // Spaces, quotes, arrows, box drawing, chess pieces, and the byte-order mark.
        '\u{80}'..='\u{bf}' | '\u{2000}'..='\u{2bff}' | '\u{3000}'..='\u{303f}' | '\u{feff}' => b' ',
        _ => b'a',
    }
}

pub(super) fn is_word(word: &str, expected: &str) -> bool {
    word.eq_ignore_ascii_case(expected)
}

/// The tokens of a text. The last one is always a `LineEnd`.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
    /// The character before `rest`, made plain.
    before: u8,
    ended: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, before: b' ', ended: false }
    }

    /// The next character, made plain. A line feed stands for the end of the text.
    fn peek(&self) -> u8 {
        self.rest.chars().next().map_or(b'\n', plain)
    }

    fn take_character(&mut self) -> u8 {
        let mut characters = self.rest.chars();
        self.before = characters.next().map_or(b'\n', plain);
        self.rest = characters.as_str();
        self.before
    }

    fn since(&self, start: &'a str) -> &'a str {
        start.get(..start.len() - self.rest.len()).unwrap_or_default()
    }

    /// The rest of a run of letters and digits. A decimal, a date or a time stays in one piece.
    fn word(&mut self, start: &'a str) -> Token<'a> {
        let joins_digits =
            |rest: &str| matches!(rest.as_bytes(), [b'.' | b'-' | b'/' | b':', b'0'..=b'9', ..]);
        while self.peek().is_ascii_alphanumeric()
            || (start.as_bytes()[0].is_ascii_digit() && joins_digits(self.rest))
        {
            self.take_character();
        }
        classify(self.since(start))
    }

    /// A run of one punctuation mark: a cell if it stands alone, else a border, an arrow or a full stop.
    fn marks(&mut self, start: &'a str, before: u8) -> Option<Token<'a>> {
        let mark = self.before;
        let mut length = 1;
        while self.peek() == mark {
            self.take_character();
            length += 1;
        }
        let after = self.peek();
        if (mark, length) == (b'-', 1) && after.is_ascii_digit() {
            let is_number = matches!(self.word(self.rest), Token::Value(_));
            return Some(if is_number {
                Token::Value(Value::Unvisited)
            } else {
                Token::Word(self.since(start))
            });
        }
        let touches = |side: u8| {
            side.is_ascii_alphanumeric() || (mark == b'-' && matches!(side, b'|' | b'+' | b':' | b'>'))
        };
        let is_attached = touches(before) || touches(after) || matches!(before, b')' | b']');
        match mark {
            b'=' if length == 1 && after != b'>' => Some(Token::Colon),
            // An ellipsis means that something was left out, so it must not pass unseen.
            b'.' if length == 3 && !is_attached => Some(Token::Word(self.since(start))),
            b'/' if length == 2 => Some(Token::Word("//")),
            _ if is_attached || length > 2 => None,
            b'#' => Some(Token::Value(Value::Blocked)),
            b'*' => Some(Token::Value(Value::Crossed)),
            b'.' | b'-' | b'_' => Some(Token::Value(Value::Unvisited)),
            _ => None,
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        while !self.ended {
            let (start, before) = (self.rest, self.before);
            self.ended = start.is_empty();
            return Some(match self.take_character() {
                b'\r' if self.rest.starts_with('\n') => continue,
                b'\n' | b'\r' => Token::LineEnd,
                b'[' | b'{' => Token::OpenList,
                b']' | b'}' => Token::CloseList,
                b'(' => Token::OpenRound,
                b')' => Token::CloseRound,
                b',' | b';' | b'|' => Token::Separator,
                b':' => Token::Colon,
                // A terminal's colour code, which ends in a letter.
                0x1b => {
                    while self.peek() > b' ' && !self.take_character().is_ascii_alphabetic() {}
                    self.before = before;
                    continue;
                }
                b'.' | b'-' | b'_' | b'#' | b'*' | b'=' | b'/' => match self.marks(start, before) {
                    Some(token) => token,
                    None => continue,
                },
                character if character.is_ascii_alphanumeric() => self.word(start),
                _ => continue,
            });
        }
        None
    }
}

/// The number that `text` starts with, and what follows it. One that is too large stays too large.
fn leading_number(text: &str) -> Option<(u32, &str)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit);
    let (number, length) = digits.fold((0_u32, 0), |(number, length), digit| {
        (number.saturating_mul(10).saturating_add(u32::from(digit - b'0')), length + 1)
    });
    Some((number, text.get(length..).filter(|_| length > 0)?))
}

fn classify(word: &str) -> Token<'_> {
    if let Some((number, rest)) = leading_number(word) {
        let mut rest = rest.chars();
        return match (rest.next().map(plain), leading_number(rest.as_str())) {
            // numpy and spreadsheets print whole numbers as 7.0.
            (None, _) | (Some(b'.'), Some((0, ""))) => Token::Value(Value::Number(number)),
            (Some(b'x' | b'X'), Some((height, ""))) => Token::Size(number, height),
            _ => Token::Word(word),
        };
    }
    let is_any = |words: &[&str]| words.iter().any(|known| is_word(word, known));
    match Square::from_chess(word) {
        Some(Square { x, y: y @ ..=0xffff }) => Token::Value(Value::Square(x as u16, y as u16)),
        _ if is_any(&["x", "xx", "×"]) => Token::Value(Value::Crossed),
        _ if is_any(&["none", "null", "nan"]) => Token::Value(Value::Unvisited),
        _ => Token::Word(word),
    }
}
