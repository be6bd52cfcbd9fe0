//! Recognises our own exports: JSON, or an answer under a title such as
//! `Knightwalk path: size 5x4 start a1 target e4 blocked a4 c2`.

use super::answer::Rows;
use super::{Block, BlockKind, Content, Document};
use crate::check::lexer::{Kind, Token, Value, lines, tokens};
use crate::check::text::passages::Passages;
use crate::check::text::question::{AnswerKind, Question};
use crate::check::text::refusal::{board_at, error_at};
use crate::check::text::shape::{self, Shape};
use crate::check::text::{context::Stated, json};
use crate::error::Result;
use crate::{Moves, Square, memory};

/// Whether the text is an export. If it is, the document gets its problem and its one block.
pub(super) fn recognise(document: &mut Document) -> Result<bool> {
    let text = document.text;
    let (stated, line) = if let Some((stated, path)) = json::read(text)? {
        let line = lines(text).find(|(_, line)| line.contains('{')).map_or(1, |(number, _)| number);
        let value = |&Square { x, y }: &Square| Value::Square(x.min(0xffff) as u16, y.min(0xffff) as u16);
        document.passages.sheet.add_row(line, path.iter().map(value))?;
        (stated, line)
    } else if let Some(title) = lines(text).find_map(|(number, line)| title(line, number).transpose()) {
        let (stated, line) = title?;
        document.passages = Passages::read(lines(text).skip(line as usize))?;
        (stated, line)
    } else {
        return Ok(false);
    };
    let passages = &document.passages;
    // Whatever stands below the export, after a line of words, is no part of it.
    let table = passages.all.first().map_or(passages.sheet.whole(), |first| passages.table(first));
    let is_board = stated.question.board.as_ref().is_some_and(|board| {
        table.values().len() == board.area() && table.rows.len() == board.height() as usize
    });
    let shape = match shape::shape_of(table, &stated.moves)? {
        shape if table.rows.is_empty() || shape == Shape::Names => Shape::Names,
        _ if is_board => Shape::Grid,
        shape => shape,
    };
    let rows = Rows { shape, range: table.range(), has_count: false };
    document.blocks.push(Block {
        kind: if shape == Shape::Grid { BlockKind::Grid } else { BlockKind::List },
        lines: line..=table.lines().1.max(line),
        is_sure: true,
        content: passages
            .all
            .iter()
            .find_map(|passage| passage.flaw.clone())
            .map_or(Ok(Content::Answer(rows)), Err),
    });
    document.export = Some(stated);
    Ok(true)
}

/// `None` for any other line, and for a title with no size.
fn title(text: &str, line: u32) -> Result<Option<(Stated, u32)>> {
    if !tokens(text).next().is_some_and(|first| first.is_any(&["knightwalk"])) {
        return Ok(None);
    }
    let has = |word: &str| tokens(text).take(3).any(|token| token.is_any(&[word]));
    let after = |key: &'static str| tokens(text).skip_while(move |token| !token.is_any(&[key])).skip(1);
    let damaged = |key| error_at(line, format_args!("the export's {key} is missing or damaged"));
    let squares = |key: &'static str, most: usize| {
        let numbers =
            after(key).take_while(|token| token.kind != Kind::Word).flat_map(|token| match token.kind {
                Kind::Size(x, y) | Kind::Value(Value::Square(x, y)) => [Some(x.into()), Some(y.into())],
                _ => [token.number().map(|number| number as u32), None],
            });
        let (mut numbers, mut squares) = (numbers.flatten(), Vec::new());
        while let Some(x) = numbers.next() {
            let y = numbers.next().filter(|_| squares.len() < most).ok_or_else(|| damaged(key))?;
            memory::push(&mut squares, Square::new(x, y))?;
        }
        Ok(squares)
    };
    let Ok(&[size]) = squares("size", 1).as_deref() else { return Ok(None) };
    let (board, blocked) = (board_at(line, size.x, size.y)?, squares("blocked", usize::MAX)?);
    if !blocked.iter().all(|&square| board.contains(square)) {
        return Err(error_at(line, "a blocked square is off the board"));
    }
    let piece = after("moves").take_while(|token| !token.is_any(&["blocked"])).take(20);
    let piece: Vec<_> = piece.map(|token: Token| token.text).collect();
    let moves = if piece.is_empty() {
        Moves::KNIGHT
    } else {
        piece.join(" ").parse().map_err(|_| damaged("moves"))?
    };
    let (start, target) = (squares("start", 1)?.pop(), squares("target", 1)?.pop());
    let question =
        Question { board: Some(board.with_blocked(blocked)?), start, target, closed: has("closed") };
    let stated = Stated::new(question, moves);
    Ok(Some((if has("distances") { Stated { kind: AnswerKind::Distances, ..stated } } else { stated }, line)))
}
