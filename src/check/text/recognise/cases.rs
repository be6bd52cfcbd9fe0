//! Recognises a judge's input. `text::cases` reads it, and says where it is broken.

use super::{Block, BlockKind, Content, Document};
use crate::check::text::cases::{self, named};
use crate::check::text::sections::Section;
use crate::check::text::shape::{self, has_move_numbers};
use crate::check::text::{context::ReadContext, sheet::Table};
use crate::{MAX_SIDE, Moves, error::Result};

/// `answers` are the grids and lists in the same lines.
pub(super) fn recognise(
    document: &Document,
    answers: &[Block],
    context: &ReadContext,
) -> Result<Option<Block>> {
    let passages = &document.passages;
    let section = |answer: &Block| passages.sections.of(*answer.lines.start());
    let is_whole = |answer: &&Block| match &answer.content {
        Ok(Content::Answer(rows)) => {
            answer.is_sure
                && rows.shape != shape::Shape::Numbers
                && passages.sheet.table(rows.range.clone()).values().len() > 2
        }
        _ => false,
    };
    let mut answers = answers.iter().filter(is_whole);
    let named = named::read(document.lines(), &passages.sections)?;
    let is_sure = if context.options.layout.is_some() {
        true
    } else if !named.is_empty() {
        // The parts may only restate the problem that an answer is for, and `x = 1, y = 2` may be its squares.
        let is_case = |answer: &Block| {
            named.iter().any(|case| case.is_bounded() && answer.lines.contains(&case.line()))
        };
        answers.all(|answer| {
            is_case(answer) || matches!(section(answer), Some(Section::Input | Section::Explanation))
        })
    } else {
        let table = cases::input(passages);
        let is_read = || cases::read(document.text, passages, Default::default()).is_ok();
        let Some(is_sure) = has_layout(table, passages.all.len() == 1, is_read)? else { return Ok(None) };
        is_sure
            && !answers.any(|answer| {
                *answer.lines.start() > table.lines().1 && section(answer) != Some(Section::Explanation)
            })
    };
    let last = document.lines().last().map_or(1, |(number, _)| number);
    Ok(Some(Block { kind: BlockKind::Cases, lines: 1..=last, is_sure, content: Ok(Content::Text) }))
}

/// Whether the rows surely have one of the usual layouts, if with a fault; `None` if they surely do not.
fn has_layout(table: Table, is_one_passage: bool, is_read: impl Fn() -> bool) -> Result<Option<bool>> {
    let count = table.lone_number(0).map(|count| count as usize);
    let body = table.below(usize::from(count.is_some()));
    let (values, rows) = (body.values(), body.rows.len());
    if values.is_empty() {
        return Ok(None);
    }
    // Two names a line are cases, unless they are moves: each from where the last ended, or most of them legal.
    if values.iter().all(|value| value.square().is_some()) {
        let is_chain = rows > 1 && values[1..].chunks_exact(2).all(|link| link[0] == link[1]);
        let moves = body.each_row().filter(|row| shape::is_mostly_steps(shape::names(row), &Moves::KNIGHT));
        let is_sure = count == Some(rows) || rows > 1 && moves.count() * 2 <= rows;
        return Ok((body.all_rows(|length| length == 2) && !is_chain).then_some(is_sure));
    }
    let grid = shape::body(table);
    if grid.rows.len() > 2 && grid.all_rows(|length| length > 2) && has_move_numbers(grid.values())? {
        return Ok(None);
    }
    // A 5 above five rows of five may as well be the size of a grid.
    let has_case_a_line =
        body.all_rows(|length| length == 5) && (count == Some(rows) && rows != 5 || rows > MAX_SIDE as usize);
    // Sizes among pairs. A number at the very top or bottom may be the length of a list.
    let has_sizes = (1..table.rows.len() - 1).any(|row| table.lone_number(row).is_some())
        || count == Some(rows / 3) && rows % 3 == 0 && table.lone_number(rows).is_some();
    let has_pairs =
        table.all_rows(|length| matches!(length, 1 | 2 | 4)) && !table.all_rows(|length| length == 1);
    Ok((has_case_a_line || has_sizes && has_pairs && is_one_passage || is_read()).then_some(true))
}
