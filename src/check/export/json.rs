//! Reads the JSON export.

use super::{Body, Export};
use crate::check::question::Question;
use crate::check::refusal::{board_at, error_at};
use crate::{Moves, Square, error::Result, memory};
use serde::Deserialize;
use serde::de::{self, Deserializer, SeqAccess, Visitor};

/// A knight's export is version 1. Any other piece's is version 2 and has `moves`, so that an older release
/// refuses it and does not judge it as a knight's.
pub(super) const KNIGHT_VERSION: u32 = 1;
pub(super) const MOVES_VERSION: u32 = 2;

/// Read on its own first, since a later version may give the other keys other shapes.
#[derive(Deserialize)]
struct Header {
    version: Whole,
}

#[derive(Deserialize)]
struct Saved {
    width: Whole,
    height: Whole,
    moves: Option<String>,
    closed: Option<bool>,
    start: Option<SavedSquare>,
    target: Option<SavedSquare>,
    blocked: Option<Squares>,
    path: Option<Squares>,
}

/// `None` unless the text has `"format": "knightwalk"`. A damaged export still does.
pub(super) fn read(text: &str) -> Result<Option<Export>> {
    let (above, json) = text.split_at(text.find('{').unwrap_or(text.len()));
    let words = || json.split(['"', '\'']).filter(|word| word.trim() != ":");
    let is_ours = |(key, value): (&str, &str)| {
        key.eq_ignore_ascii_case("format") && value.eq_ignore_ascii_case("knightwalk")
    };
    if !words().zip(words().skip(1)).any(is_ours) {
        return Ok(None);
    }
    // Letter case does not matter, and Python prints a loaded export with single quotes.
    let quote = if json.contains('"') { b'"' } else { b'\'' };
    let json = json.bytes().map(|byte| if byte == quote { b'"' } else { byte.to_ascii_lowercase() });
    let (json, line) = (memory::collected(json)?, 1 + above.matches('\n').count() as u32);
    let Whole(version) = parse::<Header>(&json, line)?.version;
    if !(KNIGHT_VERSION..=MOVES_VERSION).contains(&version) {
        return Err(error_at(line, format_args!("this export is version {version}: use a later Knightwalk")));
    }
    let Saved { width, height, moves, closed, start, target, blocked, path } = parse(&json, line)?;
    let moves = if version == KNIGHT_VERSION { Ok(Moves::KNIGHT) } else { moves.unwrap_or_default().parse() };
    let moves = moves.map_err(|_| error_at(line, "the export's moves are missing or damaged"))?;
    let board = board_at(line, width.0, height.0)?.with_blocked(blocked.unwrap_or_default().0)?;
    let [start, target] = [start, target].map(|end| end.map(|end| end.0));
    let question = Question { board: Some(board), start, target, closed: closed.unwrap_or_default() };
    Ok(Some(Export { question, kind: None, moves, body: Body::Path(path.unwrap_or_default().0) }))
}

/// Reads the value that begins on `line`, and leaves whatever follows it, such as a code fence.
fn parse<T: de::DeserializeOwned>(json: &[u8], line: u32) -> Result<T> {
    T::deserialize(&mut serde_json::Deserializer::from_slice(json)).map_err(|error| {
        let (line, cause) = (line + error.line().saturating_sub(1) as u32, error.to_string());
        error_at(
            line,
            format_args!("the export is damaged: {}", cause.split(" at line").next().unwrap_or("")),
        )
    })
}

/// A whole number, which another program may have rewritten as `5.0`.
#[derive(Deserialize)]
#[serde(try_from = "f64")]
struct Whole(u32);

impl TryFrom<f64> for Whole {
    type Error = &'static str;
    fn try_from(number: f64) -> std::result::Result<Self, Self::Error> {
        if f64::from(number as u32) == number { Ok(Self(number as u32)) } else { Err("not a whole number") }
    }
}

/// `[5, 4]`.
#[derive(Deserialize)]
#[serde(from = "(Whole, Whole)")]
struct SavedSquare(Square);

impl From<(Whole, Whole)> for SavedSquare {
    fn from((x, y): (Whole, Whole)) -> Self {
        Self(Square::new(x.0, y.0))
    }
}

/// A `Vec` that gives an error, not an abort, when memory runs out.
#[derive(Default)]
struct Squares(Vec<Square>);

impl<'de> Deserialize<'de> for Squares {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for Squares {
    type Value = Self;
    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a list of squares")
    }
    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> std::result::Result<Self, A::Error> {
        while let Some(SavedSquare(square)) = items.next_element()? {
            memory::push(&mut self.0, square).map_err(de::Error::custom)?;
        }
        Ok(self)
    }
}
