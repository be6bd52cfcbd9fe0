//! Exports: writing them, and finding the problem that one states.

mod json;
mod write;

pub use write::{Format, write_answer, write_distances};

use super::lexer::lines;
use super::question::{AnswerKind, Question};
use super::refusal::error_at;
use crate::{Board, Moves, Square, error::Result};

pub(crate) struct Export {
    pub question: Question,
    /// Set for a table of distances. The question says whether a walk is a path or a tour.
    pub kind: Option<AnswerKind>,
    pub moves: Moves,
    /// The squares of a JSON export. Any other has its list or grid below its title.
    pub path: Vec<(u16, u16)>,
    pub title_line: Option<u32>,
}

/// `None` unless the text is our JSON, or has a title such as `Knightwalk path: size 5x4 start a1 target e4`.
pub(crate) fn read(text: &str) -> Result<Option<Export>> {
    let titled = || lines(text).find_map(|(number, line)| title(line, number).transpose());
    json::read(text).transpose().or_else(titled).transpose()
}

/// Whether a text has only the characters of an exported grid or CSV file with no title, and a wall or a blank.
pub(crate) fn is_bare(text: &str) -> bool {
    let has_only = |marks: &str| {
        text.chars().all(|c| c.is_ascii_digit() || "\r\n\u{feff}#".contains(c) || marks.contains(c))
    };
    text.contains(['.', '-', '#']) && (has_only(" .") || has_only(",-"))
}

const KEYS: [&str; 5] = [" size ", " start ", " target ", " moves ", " blocked "];

fn title(text: &str, line: u32) -> Result<Option<Export>> {
    // A spreadsheet may have put the title in quotes, with empty cells after it.
    let text = text.trim_matches(|c: char| !c.is_ascii_alphanumeric());
    if !text.get(..10).is_some_and(|word| word.eq_ignore_ascii_case("knightwalk")) {
        return Ok(None);
    }
    let plain = |c: char| if c.is_whitespace() || ",;".contains(c) { ' ' } else { c.to_ascii_lowercase() };
    let mut title = write::reserved(text.len())?;
    title.extend(text.chars().map(plain));
    let value = |key: &str| {
        let (_, rest) = title.split_once(&format!(" {key} "))?;
        Some(&rest[..KEYS.iter().filter_map(|next| rest.find(next)).min().unwrap_or(rest.len())])
    };
    let Some(size) = value("size") else { return Ok(None) };
    let damaged = |key: &str| error_at(line, format_args!("the export's {key} is missing or damaged"));
    let square = |key| value(key).map(|name| name.parse().map_err(|_| damaged(key))).transpose();
    let blocked = Square::parse_list("blocked", value("blocked").unwrap_or_default());
    let board = Board::parse_size(size).map_err(|_| damaged("size"))?;
    let board = blocked.and_then(|blocked| board.with_blocked(blocked)).map_err(|_| damaged("blocked"))?;
    let moves = value("moves").map_or(Ok(Moves::KNIGHT), str::parse).map_err(|_| damaged("moves"))?;
    let (start, target, closed) = (square("start")?, square("target")?, title.contains("closed"));
    let question = Question { board: Some(board), start, target, closed };
    let kind = title.contains("distances").then_some(AnswerKind::Distances);
    Ok(Some(Export { question, kind, moves, path: Vec::new(), title_line: Some(line) }))
}
