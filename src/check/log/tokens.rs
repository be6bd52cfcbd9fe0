//! Cuts a line into words, numbers and the punctuation that matters.

use super::words::{Word, meaning};
use crate::Square;

/// An event is named early in its line, so the rest of a long line is not read.
const MOST_TOKENS: usize = 48;
/// Far off any board, and small enough to do sums with.
const LARGEST: i32 = 99_999_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Word(Word),
    Number(i32),
    Chess(i32, i32),
    Open,
    Close,
    /// A colon or an equals sign.
    Colon,
}

/// Replaces the contents of `tokens` with those of `line`.
pub(super) fn cut(line: &str, tokens: &mut Vec<Token>) {
    tokens.clear();
    let mut rest = line;
    while let Some(first) = rest.chars().next().filter(|_| tokens.len() < MOST_TOKENS) {
        let after = &rest[first.len_utf8()..];
        let follows_digit = line[..line.len() - rest.len()].ends_with(|c: char| c.is_ascii_digit());
        let (token, next) = match first {
            '(' | '[' | '{' => (Some(Token::Open), after),
            ')' | ']' | '}' => (Some(Token::Close), after),
            '-' | '=' if after.starts_with('>') => (Some(Token::Word(Word::To)), after),
            '→' => (Some(Token::Word(Word::To)), after),
            ':' | '=' => (Some(Token::Colon), after),
            '#' => (Some(Token::Word(Word::Counter)), after),
            // A terminal's colour code.
            '\u{1b}' => (None, after.split_once('m').map_or("", |(_, text)| text)),
            '-' | '−' | '–' if !follows_digit => match number(after) {
                Some((size, next)) => (Some(Token::Number(-size)), next),
                None => (None, after),
            },
            // The size in a title: "5x5".
            'x' | 'X' | '×' if follows_digit => (Some(Token::Word(Word::Report)), after),
            _ if first.is_ascii_alphabetic() && follows_digit => {
                (Some(Token::Word(meaning(&rest[..1]))), rest.trim_start_matches(char::is_alphabetic))
            }
            _ if first.is_ascii_alphabetic() => word(rest),
            _ => number(rest).map_or((None, after), |(size, next)| (Some(Token::Number(size)), next)),
        };
        tokens.extend(token);
        rest = next;
    }
}

fn number(text: &str) -> Option<(i32, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(LARGEST).min(LARGEST), rest))
}

/// A word, or a square's chess name. `placeKnight` is two words, and `Nf3` is f3.
fn word(text: &str) -> (Option<Token>, &str) {
    let bytes = text.as_bytes();
    let letters = bytes.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    let hump = (3..letters).find(|&at| bytes[at - 1].is_ascii_lowercase() && bytes[at].is_ascii_uppercase());
    let (name, rest) = text.split_at(hump.unwrap_or(letters));
    let file = name.strip_prefix('N').filter(|file| file.starts_with(char::is_lowercase)).unwrap_or(name);
    let (sign, digits) = rest.strip_prefix('-').map_or((1, rest), |digits| (-1, digits));
    // In "r2c3" and "row2" the letters name no file.
    let is_whole = |after: &str| !after.starts_with(|c: char| c.is_ascii_alphabetic());
    if let Some((rank, after)) = number(digits)
        && is_whole(after)
        && (file.len() < 3 || meaning(name) == Word::Other)
        && let Some(Square { x, .. }) = Square::from_chess(&format!("{file}1"))
    {
        return (Some(Token::Chess(x as i32, sign * rank)), after);
    }
    // "Moves" is a verb in "knight moves to", and a noun in "moves: 6".
    let goes_on = |word: &str| rest.get(..word.len()).is_some_and(|next| next.eq_ignore_ascii_case(word));
    let is_noun = name.eq_ignore_ascii_case("moves") && !goes_on(" to") && !goes_on(" from");
    (Some(Token::Word(if is_noun { Word::Plural } else { meaning(name) })), rest)
}
