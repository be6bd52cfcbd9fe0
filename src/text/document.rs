//! The page's one paste box: any text, sorted into its kind.

use super::{Case, Question, Verdict, answer, cases, check_length, lines, map};
use crate::Notation;
use crate::error::Result;
use crate::{Board, Square};

#[derive(Debug, PartialEq)]
pub(crate) enum Document {
    Cases(Vec<Case>),
    Map { board: Board, start: Option<Square>, target: Option<Square> },
    Answer(Verdict),
}

/// Reads judge input, a map or an answer. `current` is the problem on screen, and only a hint: a text
/// that brings its own board loads whatever is there.
pub(crate) fn read(text: &str, current: &Question, notation: Notation) -> Result<Document> {
    check_length(text)?;
    if let Some(map) = map::read(text)? {
        return Ok(map);
    }
    let input = cases::before_output(text);
    let mut sheet = lines::read(input)?;
    if cases::is_judge_input(&sheet)? {
        return cases::read(&sheet).map(Document::Cases);
    }
    if input.len() < text.len() {
        sheet = lines::read(text)?;
    }
    answer::check(&sheet, &Question::default(), Some(current), notation).map(Document::Answer)
}
