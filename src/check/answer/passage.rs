//! Takes the answer out of a text: its largest block, with any lines that run on from it.

use super::sheet::{Block, Form, Sheet};
use crate::check::lexer::Value;
use crate::check::refusal::error_at;
use crate::{Error, error::Result};
use std::ops::Range;

/// The values that were taken for the answer.
pub(super) struct Passage<'a> {
    pub sheet: &'a Sheet,
    pub range: Range<usize>,
    /// The largest of its blocks.
    pub block: &'a Block,
    /// Lines that were taken, but may be no part of the answer. With any, it cannot be called wrong.
    pub doubtful: Option<Range<usize>>,
    /// Values that were left, but may be part of the answer. With any, it must prove itself right.
    pub left_out: Option<Range<usize>>,
}

impl<'a> Passage<'a> {
    /// `None` if there are no values outside titles. It refuses a text with two answers.
    pub fn take(sheet: &'a Sheet) -> Result<Option<Self>> {
        let blocks = &sheet.blocks;
        // A square is worth two numbers.
        let largest = (0..blocks.len()).filter(|&index| !blocks[index].is_title).max_by_key(|&index| {
            blocks[index].values.len() << usize::from(blocks[index].form != Form::Numbers)
        });
        let Some(index) = largest else { return Ok(None) };
        let block = &blocks[index];
        let runs_on = |other: &&Block| continues(sheet, block, other);
        let above = blocks[..=index].windows(2).rev().take_while(|two| two[1].touches_previous);
        let first = index - above.map(|two| &two[0]).take_while(runs_on).count();
        let below = blocks[index + 1..].iter().take_while(|other| other.touches_previous);
        let last = index + below.take_while(runs_on).count();

        let range = blocks[first].values.start..blocks[last].values.end;
        // `From a1 to h8` is as likely the question as a path of one move.
        let may_be_question = block.words.is_prose() && range.len() == 2;
        let doubtful = (first < last || may_be_question).then(|| range.clone());
        let leftovers = blocks[first..=last].iter().find(|taken| taken.has_leftovers);
        let left_out = leftovers.map(|taken| taken.values.clone());
        let mut passage = Self { sheet, range, block, doubtful, left_out };
        for other in blocks[..first].iter().chain(&blocks[last + 1..]).filter(|other| !other.is_title) {
            if passage.is_second_answer(other) {
                return Err(passage.not_alone(&other.values));
            } else if passage.may_be_part(other) {
                passage.left_out.get_or_insert(other.values.clone());
            }
        }
        Ok(Some(passage))
    }

    pub fn values(&self) -> &'a [Value] {
        &self.sheet.values[self.range.clone()]
    }

    pub fn refuse(&self, cause: impl std::fmt::Display) -> Error {
        error_at(self.sheet.line_of(self.range.start), cause)
    }

    /// The refusal that says which lines were taken, and which `others` are in the way.
    pub fn not_alone(&self, others: &Range<usize>) -> Error {
        let taken = self.sheet.lines_of(&self.range);
        let cause = if self.range.contains(&others.start) {
            format!("{taken} may hold more than the answer")
        } else {
            format!("the answer was taken from {taken}, but there is more on {}", self.sheet.lines_of(others))
        };
        let rows =
            if self.block.form == Form::Numbers { ", with equally many values on each line" } else { "" };
        error_at(self.sheet.line_of(others.start), format_args!("{cause}. Give one answer alone{rows}"))
    }

    /// The two squares in a title or an echoed call above a list, which say what it is a path between.
    pub fn named_ends(&self) -> Option<&'a Block> {
        let above = self.sheet.blocks.iter().take_while(|other| other.values.end <= self.range.start);
        let names_ends =
            |other: &&Block| other.values.len() == 2 && (other.is_title || other.words.is_prose());
        above
            .filter(|other| other.form != Form::Numbers && other.form == self.block.form)
            .filter(names_ends)
            .last()
    }

    fn is_second_answer(&self, other: &Block) -> bool {
        let values = &self.sheet.values[other.values.clone()];
        // A board that is printed before the search begins has no number above 1.
        let is_filled = || values.iter().any(|value| value.number() > Some(1));
        let is_table = || !other.words.is_prose() && 2 * values.len() >= self.range.len() && is_filled();
        values.len() > 2 && (other.form != Form::Numbers || is_table())
    }

    /// Whether a block may be a damaged row of the answer, and not chatter.
    fn may_be_part(&self, other: &Block) -> bool {
        let is_above = other.values.start < self.range.start;
        let is_grid = self.block.form == Form::Numbers && self.range.len() > self.block.width;
        let is_too_short = is_grid && 2 * other.width < self.block.width;
        let is_count = other.values.len() == 1
            && self.sheet.values[other.values.start].number().is_some()
            && (is_above || other.words.count == 0);
        !(other.words.is_prose() || is_too_short || is_count)
    }
}

/// Whether `other` has rows like those of `block`, and does more than repeat its ends as `Start: a1` does.
fn continues(sheet: &Sheet, block: &Block, other: &Block) -> bool {
    let ends = [sheet.values[block.values.start], sheet.values[block.values.end - 1]];
    let is_echo =
        other.words.count > 0 && sheet.values[other.values.clone()].iter().all(|value| ends.contains(value));
    other.form == block.form
        && (block.form != Form::Numbers || other.width == block.width && other.words.count < 2)
        && !is_echo
}
