//! Reads the JSON export.

use super::Export;
use crate::check::question::Question;
use crate::check::refusal::{board_at, error_at};
use crate::{Moves, Square, error::Result, memory};
use serde::Deserialize;

/// A knight's export is version 1. Any other piece's is version 2 and has `moves`, so that an older release
/// refuses it and does not judge it as a knight's.
pub(super) const KNIGHT_VERSION: u32 = 1;
pub(super) const MOVES_VERSION: u32 = 2;

#[derive(Deserialize)]
struct Saved {
    version: u32,
    width: u32,
    height: u32,
    moves: Option<String>,
    closed: Option<bool>,
    start: Option<(u16, u16)>,
    target: Option<(u16, u16)>,
    blocked: Option<Vec<(u16, u16)>>,
    path: Option<Vec<(u16, u16)>>,
}

/// `None` unless the text has `"knightwalk"`, in quotes, after a brace. A damaged export still does.
pub(super) fn read(text: &str) -> Result<Option<Export>> {
    let (above, json) = text.split_at(text.find('{').unwrap_or(text.len()));
    if !json.split(['"', '\'']).any(|word| word.eq_ignore_ascii_case("knightwalk")) {
        return Ok(None);
    }
    // Letter case does not matter, and Python prints a loaded export with single quotes.
    let quote = if json.contains('"') { b'"' } else { b'\'' };
    let json = json.bytes().map(|byte| if byte == quote { b'"' } else { byte.to_ascii_lowercase() });
    let (json, line) = (memory::collected(json)?, 1 + above.matches('\n').count() as u32);
    // serde aborts if its lists find no memory, so first make sure of more room than they can grow to.
    drop(std::hint::black_box(memory::reserved::<u16>(json.len())?));
    let Saved { version, width, height, moves, closed, start, target, blocked, path } = parse(&json, line)?;
    if !(KNIGHT_VERSION..=MOVES_VERSION).contains(&version) {
        return Err(error_at(line, format_args!("this export is version {version}: use a later Knightwalk")));
    }
    let moves = if version == KNIGHT_VERSION { Ok(Moves::KNIGHT) } else { moves.unwrap_or_default().parse() };
    let moves = moves.map_err(|_| error_at(line, "the export's moves are missing or damaged"))?;
    let square = |(x, y): (u16, u16)| Square::new(x.into(), y.into());
    let board = board_at(line, width, height)?.with_blocked(blocked.into_iter().flatten().map(square))?;
    let (start, target, path) = (start.map(square), target.map(square), path.unwrap_or_default());
    let question = Question { board: Some(board), start, target, closed: closed.unwrap_or_default() };
    Ok(Some(Export { question, kind: None, moves, path, title_line: None }))
}

/// Reads the value that begins on `line`, and leaves whatever follows it, such as a code fence.
fn parse(json: &[u8], line: u32) -> Result<Saved> {
    Saved::deserialize(&mut serde_json::Deserializer::from_slice(json)).map_err(|error| {
        let place = format!(" at line {} column {}", error.line(), error.column());
        let cause = error.to_string().replace(&place, "");
        error_at(line + error.line().saturating_sub(1) as u32, format_args!("the export is damaged: {cause}"))
    })
}
