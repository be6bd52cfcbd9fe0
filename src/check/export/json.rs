//! The JSON export, read and written.

use super::Stated;
use crate::check::question::Question;
use crate::check::refusal::{board_at, error_at};
use crate::error::{Error, Result};
use crate::{Board, Moves, Square, memory};
use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde::{Deserialize, Serialize, Serializer};
use std::{fmt, io};

/// A knight's export is version 1. Any other piece's is version 2 and has `moves`, so that an older release
/// refuses it and does not judge it as a knight's.
const KNIGHT_VERSION: u32 = 1;
const MOVES_VERSION: u32 = 2;
const KEYS: [&str; 8] = ["version", "width", "height", "closed", "start", "target", "blocked", "path"];

/// Read on its own first, since a later version may give the other keys other shapes.
#[derive(Deserialize)]
struct Header {
    version: Option<Whole>,
}

#[derive(Deserialize)]
struct Piece {
    moves: String,
}

#[derive(Deserialize)]
struct Saved {
    width: Option<Whole>,
    height: Option<Whole>,
    closed: Option<bool>,
    start: Option<SavedSquare>,
    target: Option<SavedSquare>,
    blocked: Option<Squares>,
    path: Option<Squares>,
}

/// The problem and the path of a JSON export, or `None` if the text is not one.
pub(super) fn read(text: &str) -> Result<Option<(Stated, Vec<Square>)>> {
    let Some(brace) = text.find('{').filter(|&brace| names_our_format(&text[brace..])) else {
        return Ok(None);
    };
    let json =
        Json { text: normalised(&text[brace..])?, lines_above: text[..brace].matches('\n').count() as u32 };
    let Whole(version) = json.parse::<Header>()?.version.ok_or_else(|| json.damaged("version"))?;
    let refuse = |advice| {
        error_at(json.line_of("version"), format_args!("this export is version {version}: {advice}"))
    };
    let moves = match version {
        KNIGHT_VERSION => Moves::KNIGHT,
        MOVES_VERSION => {
            let moves = json.parse::<Piece>().and_then(|piece| piece.moves.parse());
            moves.map_err(|_| refuse("it needs its moves, which are missing or damaged"))?
        }
        _ => return Err(refuse("open it with a later Knightwalk")),
    };
    let saved: Saved = json.parse()?;
    let Whole(width) = saved.width.ok_or_else(|| json.damaged("width"))?;
    let Whole(height) = saved.height.ok_or_else(|| json.damaged("height"))?;
    let board = board_at(json.line_of("width"), width, height)?;
    let blocked = saved.blocked.unwrap_or_default().0;
    if !blocked.iter().all(|&square| board.contains(square)) {
        return Err(error_at(json.line_of("blocked"), format_args!("a blocked square is off the board")));
    }
    let question = Question {
        board: Some(board.with_blocked(blocked)?),
        start: saved.start.map(|start| start.0),
        target: saved.target.map(|target| target.0),
        closed: saved.closed.unwrap_or_default(),
    };
    Ok(Some((Stated { question, kind: None, moves }, saved.path.unwrap_or_default().0)))
}

/// Whether the text has `"format": "knightwalk"`. A damaged export still does.
fn names_our_format(text: &str) -> bool {
    let words = || text.split(['"', '\'']).filter(|word| word.trim() != ":");
    words()
        .zip(words().skip(1))
        .any(|(key, value)| key.eq_ignore_ascii_case("format") && value.eq_ignore_ascii_case("knightwalk"))
}

/// Letter case does not matter, and Python prints a loaded export with single quotes.
fn normalised(text: &str) -> Result<Vec<u8>> {
    let quote = if text.contains('"') { b'"' } else { b'\'' };
    memory::collected(text.bytes().map(|byte| if byte == quote { b'"' } else { byte.to_ascii_lowercase() }))
}

struct Json {
    text: Vec<u8>,
    lines_above: u32,
}

impl Json {
    /// Reads one value, and leaves whatever follows it, such as a code fence.
    fn parse<'a, T: Deserialize<'a>>(&'a self) -> Result<T> {
        T::deserialize(&mut serde_json::Deserializer::from_slice(&self.text)).map_err(|error| {
            let line = self.lines_above + error.line() as u32;
            let above = self.text.split(|&byte| byte == b'\n').take(error.line().saturating_sub(1));
            let offset = above.map(|line| line.len() + 1).sum::<usize>() + error.column();
            let key = KEYS.into_iter().max_by_key(|key| self.find(key).filter(|&at| at < offset));
            match key {
                _ if error.is_eof() => {
                    error_at(line, format_args!("the JSON stops before its closing brace"))
                }
                _ if error.to_string().starts_with(&memory::out_of_memory().to_string()) => {
                    memory::out_of_memory()
                }
                Some(key) if error.is_data() => self.damaged(key),
                _ => error_at(line, format_args!("the JSON is damaged at column {}", error.column())),
            }
        })
    }

    fn find(&self, key: &str) -> Option<usize> {
        let quoted = format!("\"{key}\"");
        self.text.windows(quoted.len()).position(|window| window == quoted.as_bytes())
    }

    fn line_of(&self, key: &str) -> u32 {
        let before = &self.text[..self.find(key).unwrap_or(0)];
        self.lines_above + 1 + before.iter().filter(|&&byte| byte == b'\n').count() as u32
    }

    fn damaged(&self, key: &str) -> Error {
        error_at(self.line_of(key), format_args!("the export's {key} is missing or damaged"))
    }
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

/// `[5, 4]` or `"e4"`.
struct SavedSquare(Square);

impl<'de> Deserialize<'de> for SavedSquare {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        struct PairOrName;
        impl<'de> Visitor<'de> for PairOrName {
            type Value = Square;
            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a square")
            }
            fn visit_str<E: de::Error>(self, name: &str) -> std::result::Result<Square, E> {
                name.parse().map_err(E::custom)
            }
            fn visit_seq<A: SeqAccess<'de>>(self, pair: A) -> std::result::Result<Square, A::Error> {
                let (Whole(x), Whole(y)) =
                    Deserialize::deserialize(de::value::SeqAccessDeserializer::new(pair))?;
                Ok(Square::new(x, y))
            }
        }
        deserializer.deserialize_any(PairOrName).map(Self)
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
    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of squares")
    }
    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> std::result::Result<Self, A::Error> {
        while let Some(SavedSquare(square)) = items.next_element()? {
            memory::push(&mut self.0, square).map_err(de::Error::custom)?;
        }
        Ok(self)
    }
}

#[derive(Serialize)]
struct Export<'a> {
    format: &'static str,
    version: u32,
    width: u32,
    height: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    closed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Square>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<Square>,
    #[serde(serialize_with = "blocked_squares")]
    blocked: &'a Board,
    path: &'a [Square],
}

fn blocked_squares<S: Serializer>(board: &&Board, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_seq(board.blocked_cells().map(|cell| board.square(cell)))
}

/// A key a line, with each list on its key's line.
struct KeyALine;

impl serde_json::ser::Formatter for KeyALine {
    fn begin_object_key<W: ?Sized + io::Write>(&mut self, writer: &mut W, first: bool) -> io::Result<()> {
        writer.write_all(if first { b"\n  " } else { b",\n  " })
    }
    fn begin_object_value<W: ?Sized + io::Write>(&mut self, writer: &mut W) -> io::Result<()> {
        writer.write_all(b": ")
    }
    fn end_object<W: ?Sized + io::Write>(&mut self, writer: &mut W) -> io::Result<()> {
        writer.write_all(b"\n}\n")
    }
}

/// Writes an export into `room`, an empty string that has the capacity for it.
pub(super) fn write(
    room: String,
    board: &Board,
    question: &Question,
    moves: Moves,
    path: &[Square],
) -> String {
    let export = Export {
        format: "knightwalk",
        version: if moves.is_knight() { KNIGHT_VERSION } else { MOVES_VERSION },
        moves: (!moves.is_knight()).then(|| moves.to_string()),
        width: board.width(),
        height: board.height(),
        closed: question.closed && question.target.is_none(),
        start: question.start,
        target: question.target,
        blocked: board,
        path,
    };
    let mut serializer = serde_json::Serializer::with_formatter(room.into_bytes(), KeyALine);
    export.serialize(&mut serializer).expect("numbers can always be written to memory");
    String::from_utf8(serializer.into_inner()).expect("JSON is UTF-8")
}
