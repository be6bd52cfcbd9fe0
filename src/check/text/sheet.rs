//! The values of a text in rows, with its titles, labels and remarks left out.

use super::line::Line;
use super::refusal::{MOST_VALUES, too_many_values};
use crate::check::lexer::{Kind, Token, Value};
use crate::{error::Result, memory};
use std::ops::Range;

/// A line of values, or the values inside one pair of brackets.
#[derive(Clone, Copy)]
pub(super) struct Row {
    start: u32,
    end: u32,
    pub line: u32,
    /// Whether a cell was left empty, so that the later ones are out of their columns.
    pub has_hole: bool,
    /// Whether it is punctuated as coordinates are: `(1, 2)`, or one of `1,2 3,4`.
    pub is_tuple: bool,
    /// Whether it is one value after a comma, and so not a count.
    is_half: bool,
}

#[derive(Default)]
pub(super) struct Sheet {
    values: Vec<Value>,
    pub rows: Vec<Row>,
    /// The numbers that items were given, each with its line.
    ordinals: Vec<(u32, i32)>,
    /// Whether the next value goes on the last row.
    in_row: bool,
}

impl Sheet {
    /// Adds the data of a line. It carries on the last row if that is in brackets which `wrap`.
    pub fn add(&mut self, line: &Line, wraps: bool) -> Result<()> {
        let (tokens, ordinal, line) = (line.data(), line.ordinal(), line.number);
        ordinal.map(|number| memory::push(&mut self.ordinals, (line, number))).transpose()?;
        self.in_row &= wraps;
        let is_paired = is_paired(tokens);
        let mut is_round = false;
        for token in tokens {
            match token.kind {
                Kind::Ordinal(number) => memory::push(&mut self.ordinals, (line, number))?,
                Kind::Open => {
                    self.drop_bullet(line)?;
                    (self.in_row, is_round) = (false, matches!(token.text, "(" | "（"));
                }
                Kind::Close => (self.in_row, is_round) = (false, false),
                Kind::Value(value) => {
                    let has_hole = token.separators > 1 && (self.in_row || token.joint == b'|');
                    self.push(value, line, has_hole, is_round || is_paired)?;
                    if let Some(row) = self.rows.last_mut() {
                        row.is_half = tokens.len() == 1 && token.joint == b',';
                    }
                    self.in_row = !is_paired || self.rows.last().is_some_and(|row| row.end - row.start < 2);
                }
                _ => {}
            }
        }
        Ok(())
    }

    pub fn add_row(&mut self, line: u32, values: impl Iterator<Item = Value>) -> Result<()> {
        self.in_row = false;
        for value in values {
            self.push(value, line, false, false)?;
            self.in_row = true;
        }
        Ok(())
    }

    pub fn end_row(&mut self) {
        self.in_row = false;
    }

    fn push(&mut self, value: Value, line: u32, has_hole: bool, is_tuple: bool) -> Result<()> {
        if self.values.len() == MOST_VALUES {
            return Err(too_many_values());
        }
        let start = self.values.len() as u32;
        memory::push(&mut self.values, value)?;
        match self.rows.last_mut().filter(|_| self.in_row) {
            Some(row) => (row.end, row.has_hole) = (start + 1, row.has_hole || has_hole),
            None => memory::push(
                &mut self.rows,
                Row { start, end: start + 1, line, has_hole, is_tuple, is_half: false },
            )?,
        }
        Ok(())
    }

    /// One value before a bracket is a move number or a bullet: `2 (1, 2)`, `- [1, 2]`.
    fn drop_bullet(&mut self, line: u32) -> Result<()> {
        let is_bullet = self.in_row && self.values.last().is_some_and(|value| value.square().is_none());
        if self.rows.pop_if(|row| is_bullet && row.end - row.start == 1).is_some()
            && let Some(Value::Number(number)) = self.values.pop()
        {
            memory::push(&mut self.ordinals, (line, number))?;
        }
        Ok(())
    }

    pub fn table(&self, rows: Range<usize>) -> Table<'_> {
        Table { sheet: self, first: rows.start, rows: &self.rows[rows] }
    }

    pub fn whole(&self) -> Table<'_> {
        self.table(0..self.rows.len())
    }
}

/// Whether one mark joins numbers two by two, and another parts the pairs: `4/3 2/2`, or `0 0, 1 2`.
fn is_paired(tokens: &[Token]) -> bool {
    let values = || tokens.iter().filter(|token| token.value().is_some());
    let Some(inner) = values().nth(1).map(|token| token.joint) else { return false };
    let count = values().count();
    values().enumerate().skip(1).all(|(index, token)| (token.joint == inner) == (index % 2 == 1))
        && values().all(|token| token.number().is_some())
        && count % 2 == 0
        && (count >= 4 || inner == b'/')
}

/// Some neighbouring rows of a sheet.
#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    sheet: &'a Sheet,
    /// The index of its first row in the sheet.
    first: usize,
    pub rows: &'a [Row],
}

impl<'a> Table<'a> {
    pub fn values(self) -> &'a [Value] {
        let ends = self.rows.first().zip(self.rows.last());
        ends.map_or(&[], |(first, last)| &self.sheet.values[first.start as usize..last.end as usize])
    }

    /// The values of a row; none past the last row.
    pub fn row(self, index: usize) -> &'a [Value] {
        self.rows.get(index).map_or(&[], |row| &self.sheet.values[row.start as usize..row.end as usize])
    }

    pub fn each_row(self) -> impl DoubleEndedIterator<Item = &'a [Value]> + ExactSizeIterator + Clone {
        (0..self.rows.len()).map(move |index| self.row(index))
    }

    pub fn all_rows(self, fits: impl Fn(usize) -> bool) -> bool {
        self.each_row().all(|row| fits(row.len()))
    }

    pub fn part(self, rows: Range<usize>) -> Self {
        Self { first: self.first + rows.start, rows: &self.rows[rows], ..self }
    }

    /// Where its rows are in the sheet.
    pub fn range(self) -> Range<usize> {
        self.first..self.first + self.rows.len()
    }

    /// The runs of rows whose lines are at most `spacing` apart.
    pub fn paragraphs(self, spacing: u32) -> impl Iterator<Item = Self> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || {
            let length = rest.rows.chunk_by(|one, next| next.line <= one.line + spacing).next()?.len();
            let paragraph = rest.part(0..length);
            rest = rest.below(length);
            Some(paragraph)
        })
    }

    pub fn below(self, first: usize) -> Self {
        self.part(first.min(self.rows.len())..self.rows.len())
    }

    /// The number that is all there is on a row, such as a count.
    pub fn lone_number(self, index: usize) -> Option<i32> {
        match self.row(index) {
            [Value::Number(number)] if !self.rows[index].is_half => Some(*number),
            _ => None,
        }
    }

    /// The row that holds the value at `index`; the last row for an index past the end.
    pub fn row_of(self, index: usize) -> usize {
        let offset = self.rows.first().map_or(0, |row| row.start as usize) + index;
        self.rows.partition_point(|row| row.start as usize <= offset).saturating_sub(1)
    }

    pub fn line_of(self, index: usize) -> u32 {
        self.rows.get(self.row_of(index)).map_or(1, |row| row.line)
    }

    pub fn lines(self) -> (u32, u32) {
        (self.line_of(0), self.rows.last().map_or(1, |row| row.line))
    }

    /// The numbers that its items were given.
    pub fn ordinals(self) -> impl ExactSizeIterator<Item = i32> + Clone {
        let ((first, last), all) = (self.lines(), &self.sheet.ordinals);
        let own = all.partition_point(|item| item.0 < first)..all.partition_point(|item| item.0 <= last);
        all[own].iter().map(|&(_, number)| number)
    }
}
