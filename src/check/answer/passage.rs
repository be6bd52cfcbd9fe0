//! Takes the answer out of a text: its largest block. The other blocks are chatter, or stand in the way of a verdict.

use super::sheet::{Block, Form, Sheet};
use super::{Graded, Task};
use crate::check::lexer::Value;
use crate::check::refusal::error_at;
use crate::check::{locate, square_of};
use crate::{Error, Verdict, error::Result};

/// The block that was taken for the answer.
pub(super) struct Passage<'a> {
    pub sheet: &'a Sheet,
    pub block: &'a Block,
}

impl<'a> Passage<'a> {
    /// `None` if there are no values outside titles. It refuses a text with two answers.
    pub fn take(sheet: &'a Sheet) -> Result<Option<Self>> {
        // A square is worth two numbers.
        let size = |block: &&Block| block.values.len() << usize::from(block.form != Form::Numbers);
        let largest = sheet.blocks.iter().filter(|block| !block.is_title).max_by_key(size);
        let Some(passage) = largest.map(|block| Self { sheet, block }) else { return Ok(None) };
        let second = passage.others().find(|other| passage.is_second_answer(other));
        second.map(|other| passage.not_alone(other)).map_or(Ok(Some(passage)), Err)
    }

    pub fn values(&self) -> &'a [Value] {
        self.sheet.values_of(self.block)
    }

    pub fn refuse(&self, cause: impl std::fmt::Display) -> Error {
        error_at(self.sheet.line_of(self.block.values.start), cause)
    }

    /// The refusal of values that make no answer in any reading that is stated or plain.
    pub fn not_plain(&self) -> Error {
        let advice = match self.values().contains(&Value::Cross) {
            true => "Write # for a wall and . for an unvisited square, or give the problem",
            false => "Give the answer alone, or say its kind and notation",
        };
        let lines = self.sheet.lines_of(self.block);
        self.refuse(format_args!("the values on {lines} do not plainly make an answer. {advice}"))
    }

    /// The refusal that says which lines were taken, and which `other` block is in the way.
    pub fn not_alone(&self, other: &Block) -> Error {
        let (taken, more) = (self.sheet.lines_of(self.block), self.sheet.lines_of(other));
        let cause = match other.values == self.block.values {
            true => format!("{taken} may hold more than the answer"),
            false => format!("the answer was taken from {taken}, but there is more on {more}"),
        };
        let rows =
            if self.block.form == Form::Numbers { ", with equally many values on each line" } else { "" };
        error_at(self.sheet.line_of(other.values.start), format_args!("{cause}. Give one answer alone{rows}"))
    }

    /// Whether a title or an echoed call names two squares, and so asks for a path between them.
    pub fn has_named_ends(&self) -> bool {
        self.others().any(|other| other.form != Form::Numbers && other.values.len() == 2)
    }

    /// A block with values that were left, but may be part of the answer.
    pub fn left_out(&self, graded: &Graded, task: &Task) -> Option<&'a Block> {
        let is_proved = graded.proves_itself();
        let is_left_out = |other: &&Block| {
            // A path proves itself, but not that it lacks no line below it, nor one above if it leaves out its start.
            let may_run_on = other.form == self.block.form && (graded.omits_start || !self.is_above(other));
            (!is_proved || may_run_on && !graded.is_whole()) && self.may_be_part(other, &graded.verdict, task)
        };
        if self.block.has_leftovers && !is_proved {
            Some(self.block)
        } else {
            self.others().find(is_left_out)
        }
    }

    /// Beside a list, a line may repeat the list's ends. Above it, a line may also state the problem.
    fn may_be_part(&self, other: &Block, verdict: &Verdict, task: &Task) -> bool {
        let Verdict { path, board, reading, target, .. } = verdict;
        let Some(notation) = reading.notation.filter(|_| other.form != Form::Numbers) else {
            return !other.is_title && self.may_be_row(other);
        };
        let (values, square) =
            (self.sheet.values_of(other), |value| square_of(locate(value, notation, board)));
        let is_reversed = matches!(*values, [from, to] if from != to && path.first() == Some(&square(to)));
        let is_unknown = |square| {
            let is_wall = board.contains(square) && !board.is_free(square);
            let is_given = is_wall || [task.question.start, *target].contains(&Some(square));
            !([path.first(), path.last()].contains(&Some(&square)) || self.is_above(other) && is_given)
        };
        is_reversed || values.iter().any(|&value| is_unknown(square(value)))
    }

    fn is_above(&self, other: &Block) -> bool {
        other.values.start < self.block.values.start
    }

    fn others(&self) -> impl Iterator<Item = &'a Block> {
        self.sheet.blocks.iter().filter(|other| other.values != self.block.values)
    }

    fn is_second_answer(&self, other: &Block) -> bool {
        let values = self.sheet.values_of(other);
        // A board that is printed before the search begins has no number above 1.
        let is_filled = || values.iter().any(|value| value.number() > Some(1));
        let is_table = || !other.words.is_prose() && 2 * values.len() >= self.values().len() && is_filled();
        !other.is_title && values.len() > 2 && (other.form != Form::Numbers || is_table())
    }

    /// Whether a block may be a damaged or labelled row of the answer, and not chatter.
    fn may_be_row(&self, other: &Block) -> bool {
        let (&Block { form, width, .. }, is_above) = (self.block, self.is_above(other));
        let (own, others) = (self.values(), self.sheet.values_of(other));
        let is_alike = other.form == form && other.width == width;
        let is_chatter =
            other.words.is_prose() && (!is_alike || other.words.count > 1 && (is_above || width == 1));
        let is_too_short = form == Form::Numbers && own.len() > width && 2 * other.width < width;
        let is_count = matches!(others, [Value::Number(_)]) && (is_above || other.words.count == 0);
        let is_echo = other.words.count > 0 && (own.starts_with(others) || own.ends_with(others));
        !(is_chatter || is_too_short || is_count || is_echo)
    }
}
