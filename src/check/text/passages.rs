//! Groups a text's lines of data into passages, which are separated by prose, and notes what the prose says.
//!
//! `line` classes each line by itself. Here its two neighbours may change that, and nothing else does.

use super::line::{Call, Class, Line, coordinates, is_dotted_column, is_like_number, values};
use super::refusal::stray;
use super::sections::Sections;
use super::shape::{names, pairs};
use super::sheet::{Sheet, Table};
use crate::check::lexer::{Kind, Token};
use crate::check::point::Point;
use crate::error::{Error, Result};
use crate::memory;
use std::ops::Range;

/// Neighbouring lines of data under one label.
pub(super) struct Passage {
    pub rows: Range<usize>,
    pub line: u32,
    /// The first word in it that cannot be read.
    pub flaw: Option<Error>,
}

#[derive(Default)]
pub(super) struct Passages {
    pub sheet: Sheet,
    pub all: Vec<Passage>,
    pub sections: Sections,
    /// The side of a square board that a title or a call names.
    pub side: Option<u32>,
    pub calls: Vec<Call>,
    /// The square of a line such as `Start: (0, 0)`.
    pub start: Option<Point>,
}

impl Passages {
    pub fn read<'a>(lines: impl Iterator<Item = (u32, &'a str)> + Clone) -> Result<Self> {
        let in_column = is_dotted_column(lines.clone().map(|(_, line)| line));
        let (mut passages, mut brackets) = (Self::default(), 0_usize);
        // Each line that is not blank, and whether it is inside a row's brackets: `[[1, 2,` goes on below.
        let mut wraps = false;
        let mut lines = lines
            .map(|(number, text)| Line::read(number, text, in_column))
            .filter_map(|line| {
                let Ok(line) = line else { return line.err().map(Err) };
                let (is_blank, is_inside) = (line.class == Class::Blank, wraps);
                brackets = line.tokens.iter().fold(brackets, |open, token| match token.kind {
                    Kind::Open => open + 1,
                    Kind::Close => open.saturating_sub(1),
                    _ => open,
                });
                wraps = brackets >= 2;
                (!is_blank || !line.tokens.is_empty()).then_some(Ok((line, is_inside)))
            })
            .peekable();
        // The line above, and whether it is the last of a passage.
        let (mut above, mut is_open) = (None::<Line>, false);
        while let Some((line, wraps)) = lines.next().transpose()? {
            if line.class == Class::Blank {
                passages.sheet.end_row();
                continue;
            }
            passages.note(&line)?;
            let below = lines.peek().and_then(|below| below.as_ref().ok()).map(|(below, _)| below);
            let is_like_above = above.as_ref().is_some_and(|above| line.is_like(above));
            let class = class_among(&line, above.as_ref(), below);
            let is_data = matches!(class, Class::Data | Class::Damaged(_));
            if is_data {
                let goes_on = !line.has_label() || is_like_above || wraps || class != Class::Data;
                passages.add(&line, class, is_open && goes_on, wraps)?;
            }
            (above, is_open) = (Some(line), is_data);
        }
        Ok(passages)
    }

    pub fn table(&self, passage: &Passage) -> Table<'_> {
        self.sheet.table(passage.rows.clone())
    }

    /// Adds a line as a passage of its own, whatever its class.
    pub fn add_data(&mut self, line: &Line) -> Result<()> {
        self.add(line, Class::Data, false, false)
    }

    fn add(&mut self, line: &Line, class: Class, goes_on: bool, wraps: bool) -> Result<()> {
        if !goes_on {
            let rows = self.sheet.rows.len();
            memory::push(&mut self.all, Passage { rows: rows..rows, line: line.number, flaw: None })?;
        }
        let Some(passage) = self.all.last_mut() else { return Ok(()) };
        match class {
            Class::Damaged(word) => drop(passage.flaw.get_or_insert_with(|| stray(line.number, word))),
            _ => self.sheet.add(line, goes_on && wraps)?,
        }
        passage.rows.end = self.sheet.rows.len();
        Ok(())
    }

    fn note(&mut self, line: &Line) -> Result<()> {
        self.sections.note(line)?;
        for token in line.tokens.iter().filter(|_| self.all.is_empty()) {
            if let Kind::Size(width, height) = token.kind {
                self.side = (width == height).then_some(width.into());
            }
        }
        if let Some(call) = line.call {
            self.side = call.side.or(self.side);
            memory::push(&mut self.calls, call)?;
        }
        if line.class == Class::Note && line.tokens.iter().any(|word| word.is_any(&["start", "starting"])) {
            let square: Vec<_> = values(line.data()).collect();
            let square = names(&square).chain(pairs(&square, 2)).next();
            self.start = square.filter(|_| coordinates(line.data()) == 2).or(self.start);
        }
        Ok(())
    }
}

/// The class of a line between its neighbours.
fn class_among<'a>(line: &Line<'a>, above: Option<&Line>, below: Option<&Line>) -> Class<'a> {
    let is_bare = |line: &&Line| line.class == Class::Data && !line.has_label();
    let neighbours = || [above, below].into_iter().flatten();
    // A command at a shell's prompt: `$ ./knight 8 1 1 3 5`.
    if line.text.starts_with("$ ") && line.has_label() {
        Class::Prose
    } else if let Some(cell) = accounting_negative(line.text) {
        Class::Damaged(cell)
    } else if neighbours().any(|other| line.is_like(other)) {
        Class::Data
    } else if line.key().is_some_and(|key| key.is_any(&["input", "path", "tour", "route"]))
        && line.class == Class::Note
        && below.filter(is_bare).is_some()
    {
        // The first item of a list that goes on below: `Path: a1`.
        Class::Data
    } else {
        let is_between = neighbours().filter(is_bare).count() == 2;
        let damage = neighbours().filter(is_bare).find_map(|row| damaged_cell(line, row, is_between));
        damage.map_or(line.class, Class::Damaged)
    }
}

/// The word in a line that would be like the `row` beside it, if that word were a value.
fn damaged_cell<'a>(line: &Line<'a>, row: &Line, is_between: bool) -> Option<&'a str> {
    let word = line.tokens.iter().rfind(|token| token.is_word())?;
    let cells = match &line.tokens[..] {
        [Token { kind: Kind::Open, .. }, inside @ .., Token { kind: Kind::Close, .. }] => inside,
        all => all,
    };
    let (commas, words) = (
        cells.iter().skip(1).filter(|cell| cell.separators > 0).count(),
        cells.iter().filter(|cell| cell.is_word()).count(),
    );
    let is_plain = cells.iter().all(|cell| cell.is_word() || cell.value().is_some());
    let width = values(row.data()).count();
    let is_cell = match cells {
        [only] => {
            width == 1 && (is_like_number(only) && only.text.len() == 2 && coordinates(row.data()) == 2)
        }
        _ if coordinates(cells) == 0 => false,
        _ if commas > 0 => commas + 1 == width,
        // `6 moves` and `Tour 1` are prose, unless a number and a word stand between rows.
        [first, _] => word.text.len() == 1 && width == 2 || is_between && first.number().is_some(),
        _ => cells.len() == width && words == 1,
    };
    (is_plain && is_cell).then_some(word.text)
}

/// In a row of a spreadsheet, the first cell such as `(1)` or `1-`, which may be negative or only decorated.
fn accounting_negative(line: &str) -> Option<&str> {
    let is_odd = |cell: &&str| {
        let digits = cell.strip_suffix('-').or_else(|| cell.strip_prefix('(')?.strip_suffix(')'));
        digits.is_some_and(|digits| digits.parse::<u32>().is_ok())
    };
    let mut cells = line.split([',', ';', '\t']).map(|cell| cell.trim_matches([' ', '"', '\u{feff}']));
    // Before a tab, it may be the number of an item.
    let odd = cells.clone().skip(usize::from(line.contains('\t'))).find(is_odd)?;
    cells.clone().nth(1)?;
    cells.all(|cell| is_odd(&cell) || matches!(cell, "" | "#") || cell.parse::<i32>().is_ok()).then_some(odd)
}
