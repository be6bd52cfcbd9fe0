//! Recognises grids and lists among the passages, and tells the answer from the scraps that go with it.

use super::{Block, BlockKind, Content, Document};
use crate::check::lexer::Value;
use crate::check::log::is_move_line;
use crate::check::point::Point;
use crate::check::text::line::Line;
use crate::check::text::sections::Section;
use crate::check::text::shape::{self, Shape, is_step};
use crate::check::text::sheet::Table;
use crate::error::{Error, Result};
use crate::{Moves, memory};
use std::ops::Range;

/// The most grids and lists that are told apart in one text.
const MOST_BLOCKS: usize = 1000;
/// Fewer bare numbers than the smallest tour has may be a count, a size or a time.
const FEWEST_NUMBERS: usize = 12;

/// The rows of a grid or a list, without any count or heading.
#[derive(Clone)]
pub(crate) struct Rows {
    pub shape: Shape,
    pub range: Range<usize>,
    /// Whether it is a count and that many lines of one square each, as a judge's input is too.
    pub has_count: bool,
}

/// A passage, or a part of one.
struct Candidate<'a> {
    table: Table<'a>,
    shape: Shape,
    has_count: bool,
    lines: (u32, u32),
    flaw: Option<&'a Error>,
}

pub(super) fn recognise(document: &mut Document, moves: &Moves) -> Result<Vec<Block>> {
    add_lone_move(document)?;
    let (passages, mut all) = (&document.passages, Vec::new());
    let is_csv = shape::is_bare_csv(document.text);
    for passage in passages.all.iter().take(MOST_BLOCKS) {
        let table = passages.table(passage);
        let parts = if passage.flaw.is_some() || is_csv { vec![table] } else { split(table, moves)? };
        for whole in parts.into_iter().take(MOST_BLOCKS.saturating_sub(all.len())) {
            let table = shape::body(whole);
            let lines = if whole.rows.is_empty() { (passage.line, passage.line) } else { whole.lines() };
            let (shape, flaw) = (shape::shape_of(table, moves)?, passage.flaw.as_ref());
            all.push(Candidate { table, shape, has_count: has_count(whole), lines, flaw });
        }
    }
    // What stands above a program's output is its input, and what a test expected is not its output.
    let sections = &passages.sections;
    let is_own = {
        let (section, heading) = sections.output().unwrap_or((Section::Output, u32::MAX));
        let has_input =
            heading < u32::MAX && sections.first(Section::Input).is_some_and(|input| input < heading);
        let has_output = all.iter().any(|one| one.lines.0 >= heading && one.is_whole());
        move |one: &Candidate| {
            (one.lines.0 >= heading || !has_input && !has_output)
                && (section == Section::Expected || sections.of(one.lines.0) != Some(Section::Expected))
        }
    };
    // Beside a program, a log or a map, a scrap is no answer.
    let is_alone = document.taken.is_empty();
    let may_be_answer =
        |one: &&Candidate| is_own(one) && (one.is_whole() || is_alone && one.shape != Shape::Empty);
    let answer = all.iter().rev().filter(may_be_answer).max_by_key(|one| (one.is_whole(), one.size()));
    let blocks = all.iter().filter_map(|one| {
        let is_sure =
            answer.is_some_and(|answer| std::ptr::eq(one, answer) || is_own(one) && one.rivals(answer));
        (is_sure || !is_own(one) && one.is_whole()).then(|| one.block(is_sure))
    });
    Ok(blocks.collect())
}

/// `Move from a1 to b3` is a sentence, and an answer only where the text has no other.
fn add_lone_move(document: &mut Document) -> Result<()> {
    if !document.passages.all.is_empty() {
        return Ok(());
    }
    let moves: Vec<_> = document.lines().filter(|(_, line)| is_move_line(line)).take(2).collect();
    let [(number, text)] = moves[..] else { return Ok(()) };
    document.passages.add_data(&Line::read(number, text, false)?)
}

impl Candidate<'_> {
    fn size(&self) -> usize {
        self.table.values().len()
    }

    fn block(&self, is_sure: bool) -> Block {
        let rows = Rows { shape: self.shape, range: self.table.range(), has_count: self.has_count };
        Block {
            kind: if self.shape == Shape::Grid { BlockKind::Grid } else { BlockKind::List },
            lines: self.lines.0..=self.lines.1,
            is_sure,
            content: self.flaw.cloned().map_or(Ok(Content::Answer(rows)), Err),
        }
    }

    /// Whether it has enough in it to be an answer by itself.
    fn is_whole(&self) -> bool {
        let numbers = || self.table.values().iter().filter_map(|value| value.number());
        match self.shape {
            _ if self.flaw.is_some() => true,
            Shape::Empty => false,
            Shape::Numbers => self.size() >= FEWEST_NUMBERS,
            // It needs a second move: 1 after a single 0, or a greater number.
            Shape::Grid => {
                let first = i32::from(numbers().filter(|&number| number == 0).count() != 1);
                numbers().any(|number| number > first) || numbers().filter(|&number| number == 1).count() > 1
            }
            shape => shape.points(self.table).nth(1).is_some(),
        }
    }

    /// Whether it may be another answer, or a piece of this one that a line of words has cut off.
    fn rivals(&self, answer: &Self) -> bool {
        match (ends(self.table, self.shape), ends(answer.table, answer.shape)) {
            _ if self.flaw.is_some() => true,
            // An echo of the answer's ends, or of a grid's start and target.
            (Some(echo), Some(list)) if echo.count <= 2 && list.count > 2 => {
                [echo.first, echo.last].iter().any(|end| ![list.first, list.last].contains(end))
            }
            (Some(echo), None) => echo.count > 2,
            (Some(_), Some(_)) => true,
            // The board as it stood before the first move.
            _ if !self.is_whole() && self.size() >= answer.size() && self.shape != Shape::Numbers => false,
            _ => {
                self.is_whole()
                    || self.shape == answer.shape && self.size() > 1
                    || self.size() > 2 && self.table.row(0).len() == answer.table.row(0).len()
            }
        }
    }
}

fn has_count(whole: Table) -> bool {
    let lines = whole.below(1);
    let is_square = |row: &[Value]| row.iter().map(|value| value.coordinates()).sum::<usize>() == 2;
    whole.lone_number(0) == Some(lines.rows.len() as i32)
        && lines.each_row().all(is_square)
        && lines.rows.windows(2).all(|pair| pair[0].line < pair[1].line)
        && !lines.rows.iter().any(|row| row.is_tuple)
}

#[derive(Clone, Copy)]
struct Ends {
    first: Point,
    last: Point,
    count: usize,
}

/// The ends of a list of squares; `None` for any other shape.
fn ends(table: Table, shape: Shape) -> Option<Ends> {
    let mut points = shape.points(table);
    let first = points.next()?;
    Some(points.fold(Ends { first, last: first, count: 1 }, |ends, last| Ends {
        last,
        count: ends.count + 1,
        ..ends
    }))
}

/// Cuts a passage where a second answer begins with no words to announce it.
fn split<'a>(table: Table<'a>, moves: &Moves) -> Result<Vec<Table<'a>>> {
    let body = shape::body(table);
    let shape = shape::shape_of(body, moves)?;
    // By paragraphs first, then by lines.
    for spacing in [1, 0] {
        let parts = table.paragraphs(spacing);
        let mut bodies = parts.clone().map(shape::body);
        let is_cut = match shape.points(body).next() {
            Some(_) => are_separate_lists(bodies.map(|body| ends(body, shape)), moves),
            None => bodies.all(|body| has_own_start(body) && body.rows.len() > 2 - spacing as usize),
        };
        if is_cut && parts.clone().nth(1).is_some() {
            return Ok(parts.take(MOST_BLOCKS).collect());
        }
    }
    // One board straight below another: the lower is full, and the upper is full too or has no moves.
    let half = body.rows.len() / 2;
    let (upper, lower) = (body.part(0..half).values(), body.below(half).values());
    let is_blank = || upper.iter().all(|value| matches!(value, Value::Number(..2) | Value::Gap(_)));
    if shape == Shape::Grid
        && half > 2
        && upper.len() == lower.len()
        && is_full(lower)?
        && (is_blank() || is_full(upper)?)
    {
        let cut = body.range().start + half - table.range().start;
        return memory::collected([table.part(0..cut), table.below(cut)].into_iter());
    }
    Ok(vec![table])
}

/// Whether the values number every cell of a grid.
fn is_full(values: &[Value]) -> Result<bool> {
    let moves = values.iter().filter(|value| value.number() > Some(0)).count();
    Ok(moves + 1 >= values.len() && shape::has_move_numbers(values)?)
}

/// Whether none of the lists carries on from the one before, and they are more than single moves.
fn are_separate_lists(mut lists: impl Iterator<Item = Option<Ends>>, moves: &Moves) -> bool {
    let Some(Some(Ends { first: start, last: mut end, count: mut longest })) = lists.next() else {
        return false;
    };
    lists.all(|list| {
        let Some(Ends { first, last, count: count @ 2.. }) = list else { return false };
        let carries_on = is_step(moves, end, first) && first != start;
        (end, longest) = (last, longest.max(count));
        !carries_on
    }) && longest > 2
}

/// Whether rows have their own first move, or no move at all.
fn has_own_start(table: Table) -> bool {
    let mut moves = table.values().iter().filter_map(|value| value.number()).filter(|&number| number > 0);
    moves.clone().next().is_none() || moves.any(|number| number == 1)
}
