//! The title line of an export: `Knightwalk path: size 5x4 start a1 target e4 blocked a4 c2`.

use super::question::{AnswerKind, Question};
use super::refusal::{board_at, error_at};
use super::token::{Kind, Token};
use crate::error::Result;
use crate::{Square, memory};

/// The problem that a text brings with it.
#[derive(Clone)]
pub(super) struct Stated {
    pub question: Question,
    pub kind: AnswerKind,
}

impl From<Question> for Stated {
    fn from(question: Question) -> Self {
        let kind = if question.target.is_some() { AnswerKind::Path } else { AnswerKind::Tour };
        Self { question, kind }
    }
}

/// `None` for any other line, and for a title with no size.
pub(super) fn read(tokens: &[Token], line: u32) -> Result<Option<Stated>> {
    if !tokens.first().is_some_and(|first| first.is_any(&["knightwalk"])) {
        return Ok(None);
    }
    let has = |word: &str| tokens.iter().any(|token| token.is_any(&[word]));
    let field = |key: &'static str| {
        let after = tokens.iter().skip_while(move |token| !token.is_any(&[key])).skip(1);
        after.take_while(|token| token.kind != Kind::Word).flat_map(|token| match token.kind {
            Kind::Size(width, height) => [Some(width), Some(height)],
            _ => match token.value().and_then(|value| value.square()) {
                Some(Square { x, y }) => [Some(x), Some(y)],
                None => [token.number().map(|number| number as u32), None],
            },
        })
    };
    let squares = |key: &'static str, most: usize| {
        let (mut numbers, mut squares) = (field(key).flatten(), Vec::new());
        while let Some(x) = numbers.next() {
            let y = numbers.next().filter(|_| squares.len() < most);
            let y =
                y.ok_or_else(|| error_at(line, format_args!("the export's {key} is missing or damaged")))?;
            memory::push(&mut squares, Square::new(x, y))?;
        }
        Ok(squares)
    };
    let Ok(&[size]) = squares("size", 1).as_deref() else { return Ok(None) };
    let (board, blocked) = (board_at(line, size.x, size.y)?, squares("blocked", usize::MAX)?);
    if !blocked.iter().all(|&square| board.contains(square)) {
        return Err(error_at(line, "a blocked square is off the board"));
    }
    let mut stated = Stated::from(Question {
        board: Some(board.with_blocked(blocked)?),
        start: squares("start", 1)?.pop(),
        target: squares("target", 1)?.pop(),
        closed: has("closed"),
    });
    if has("distances") {
        stated.kind = AnswerKind::Distances;
    }
    Ok(Some(stated))
}
