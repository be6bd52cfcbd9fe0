//! Gives the lexer's tokens the meanings that they have in a log.

use super::words::{Word, meaning};
use crate::check::lexer::{self, Kind, Value};

/// An event is named early in its line, so the rest of a long line is not read.
const MOST_TOKENS: usize = 48;
/// Far off any board, and small enough to do sums with.
const LARGEST: i32 = 99_999_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Word(Word),
    Number(i32),
    Chess(i32, i32),
    Open,
    Close,
    /// A colon or an equals sign.
    Colon,
}

/// Replaces the contents of `tokens` with those of `line`.
pub(crate) fn cut(line: &str, tokens: &mut Vec<Token>) {
    tokens.clear();
    let mut all = lexer::tokens(line).take(MOST_TOKENS).peekable();
    while let Some(token) = all.next() {
        match token.joint {
            b'>' => tokens.push(Token::Word(Word::To)),
            b'#' => tokens.push(Token::Word(Word::Counter)),
            _ => {}
        }
        let letters = token.text.trim_end_matches(|c: char| c.is_ascii_digit());
        // In `r2c3` and `col3` the letters name no file.
        let is_joined =
            |other: &lexer::Token| other.joint == 0 && matches!(other.kind, Kind::Value(Value::Square(..)));
        let is_label = || {
            is_joined(&token) && matches!(tokens.last(), Some(Token::Number(_)))
                || letters.len() > 2 && meaning(letters) != Word::Other
        };
        match token.kind {
            Kind::Value(Value::Number(number)) | Kind::Ordinal(number) => {
                tokens.push(Token::Number(number.clamp(-LARGEST, LARGEST)));
            }
            Kind::Value(Value::Square(x, y)) if !is_label() && !all.peek().is_some_and(is_joined) => {
                // `Nf3` is f3.
                let has_prefix = matches!(letters.as_bytes(), [b'N', b'a'..=b'z']);
                tokens.push(Token::Chess(
                    if has_prefix { (i32::from(x) - 1) % 26 + 1 } else { x.into() },
                    y.into(),
                ));
            }
            Kind::Open => tokens.push(Token::Open),
            Kind::Close => tokens.push(Token::Close),
            Kind::Colon => tokens.push(Token::Colon),
            Kind::Size(..) => tokens.push(Token::Word(Word::Report)),
            // "Moves" is a verb in "knight moves to", and a noun in "moves: 6".
            _ if token.is_any(&["moves"]) && !all.peek().is_some_and(|next| next.is_any(&["to", "from"])) => {
                tokens.push(Token::Word(Word::Plural));
            }
            // `b-1` is below the board.
            _ => match (
                token.text.as_bytes(),
                all.peek().filter(|next| next.joint == b'-').and_then(|next| next.number()),
            ) {
                (&[file @ b'a'..=b'z'], Some(rank @ 0..LARGEST)) => {
                    all.next();
                    tokens.push(Token::Chess(i32::from(file - b'a') + 1, -rank));
                }
                _ => tokens.extend(parts(token.text).take(MOST_TOKENS)),
            },
        }
    }
}

/// The words and numbers that a name is made of: `placeKnight`, `queue.push_back`, `row2`, `3:17`.
fn parts(name: &str) -> impl Iterator<Item = Token> {
    let is_one_part = |one: &u8, next: &u8| {
        one.is_ascii_digit() && next.is_ascii_digit()
            || one.is_ascii_alphabetic() && next.is_ascii_lowercase()
            || one.is_ascii_uppercase() && next.is_ascii_uppercase()
    };
    let parts = name.as_bytes().chunk_by(is_one_part).filter_map(|part| std::str::from_utf8(part).ok());
    parts.filter_map(|part| match part.as_bytes()[0] {
        b'0'..=b'9' => Some(Token::Number(part.parse().unwrap_or(LARGEST).min(LARGEST))),
        b'#' => Some(Token::Word(Word::Counter)),
        b':' => Some(Token::Colon),
        first => first.is_ascii_alphabetic().then(|| Token::Word(meaning(part))),
    })
}
