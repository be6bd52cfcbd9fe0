//! One pass down a text: its data goes into a sheet, in passages that prose parts, and the rest is noted.

use super::line::{self, Clause, Line};
use super::refusal::stray;
use super::shape::{Point, names, pairs};
use super::sheet::Sheet;
use super::title::{self, Stated};
use super::token::{Kind, Token, Value, lines, tokenize};
use crate::error::{Error, Result};
use crate::memory;
use std::ops::{Range, RangeInclusive};

/// Neighbouring lines of data under one label.
pub(super) struct Passage {
    pub rows: Range<usize>,
    pub line: u32,
    /// The first word in it that cannot be read.
    pub flaw: Option<Error>,
}

#[derive(Default)]
pub(super) struct Scan {
    pub sheet: Sheet,
    pub passages: Vec<Passage>,
    /// The problem in an export's title.
    pub title: Option<Stated>,
    /// The side of a square board that any other title names.
    pub titled_side: Option<u32>,
    /// The squares of an echoed call such as `knightMoves([0, 0], [1, 2])`, each with its line.
    pub calls: Vec<(u32, [Point; 2])>,
    /// The square of a line such as `Start: (0, 0)`.
    pub noted_start: Option<Point>,
    /// The lines of the first headings that say "input", "output" and "explanation".
    pub input: Option<u32>,
    pub output: Option<u32>,
    pub explanation: Option<u32>,
    /// The lines on which a test's report begins what it expected, and what it got.
    expected: Option<u32>,
    actual: Option<u32>,
}

impl Scan {
    /// Whether a line is what a test wanted, beside what the program gave.
    pub fn is_expected(&self, line: u32) -> bool {
        let both = self.expected.zip(self.actual);
        both.is_some_and(|(expected, actual)| line >= expected && (actual <= expected || line < actual))
    }
}

#[derive(Default)]
struct Scanner<'a> {
    scan: Scan,
    is_dotted_column: bool,
    /// How many brackets are open.
    depth: usize,
    /// Whether the last passage may go on, and the label of its last line.
    is_open: bool,
    label: Option<(&'a str, &'a str)>,
    /// The line above, if it was a note.
    note: Option<(u32, Clause<'a>, Vec<Token<'a>>)>,
    /// The line above, if it may be a row with a bad cell: its number, its cells and the bad one.
    bad_row: Option<(u32, usize, &'a str)>,
    /// The line above, if it was a number and a word below data: half a pair, if more data follows.
    bad_pair: Option<(u32, &'a str)>,
}

/// Scans all but the `skipped` lines, which belong to blocks of other kinds.
pub(super) fn scan(text: &str, skipped: &[RangeInclusive<u32>]) -> Result<Scan> {
    let is_skipped = |number| skipped.iter().any(|lines| lines.contains(&number));
    let kept = lines(text).filter(|&(number, _)| !is_skipped(number)).map(|(_, line)| line);
    let mut scanner = Scanner { is_dotted_column: line::is_dotted_column(kept), ..Scanner::default() };
    let mut tokens = Vec::new();
    for (number, line) in lines(text) {
        // A command at a shell's prompt is an echo too.
        let command = line.strip_prefix("$ ").and_then(|command| command.split(' ').next());
        let is_command =
            command.is_some_and(|name| name.ends_with(char::is_alphabetic) || name.contains('/'));
        if is_command || is_skipped(number) {
            scanner.is_open = false;
        } else if let Some(cell) = line::odd_negative(line) {
            scanner.spoil(number, cell)?;
        } else {
            tokenize(line, &mut tokens)?;
            scanner.take(number, &mut tokens)?;
        }
    }
    Ok(scanner.scan)
}

/// Which of a call's values is the one number that is not in a square's brackets: `path(8, [0, 0], [1, 2])`.
fn side_argument(tokens: &[Token]) -> Option<usize> {
    let (mut depth, mut bare) = (0, Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        depth += i32::from(matches!(token.kind, Kind::Open { .. })) - i32::from(token.kind == Kind::Close);
        bare.extend(token.number().filter(|_| depth == 1).map(|_| index));
    }
    let [index] = bare[..] else { return None };
    Some(tokens[..index].iter().filter_map(Token::value).count())
}

/// Single letters count as one label, as they name the rows of a grid.
fn is_same_label(one: Option<(&str, &str)>, other: Option<(&str, &str)>) -> bool {
    one.zip(other).is_some_and(|(one, other)| {
        one.0.eq_ignore_ascii_case(other.0) && one.1.eq_ignore_ascii_case(other.1)
            || [one.0, one.1, other.0, other.1].iter().all(|word| word.len() == 1)
    })
}

impl<'a> Scanner<'a> {
    fn take(&mut self, number: u32, tokens: &mut Vec<Token<'a>>) -> Result<()> {
        if self.scan.title.is_none()
            && let Some(title) = title::read(tokens, number)?
        {
            self.scan = Scan { title: Some(title), ..Scan::default() };
            (self.is_open, self.note, self.bad_pair) = (false, None, None);
            return Ok(());
        }
        line::tidy(tokens, self.depth);
        line::split_dotted_pairs(tokens, self.is_dotted_column)?;
        let clauses = line::clauses(tokens)?;
        self.note_headings(number, tokens, &clauses)?;
        // Inside nested lists the brackets make the rows, as long ones wrap.
        let wraps = self.depth >= 2;
        for token in tokens.iter() {
            match token.kind {
                Kind::Open { .. } => self.depth += 1,
                Kind::Close => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
        }
        let line = line::classify(tokens, &clauses);
        if matches!(line, Line::Blank) {
            if !tokens.is_empty() {
                self.scan.sheet.end_row();
            }
            return Ok(());
        }
        let (note, above) = (self.note.take(), self.bad_row.take());
        if let Some((above, word)) =
            self.bad_pair.take().filter(|_| matches!(&line, Line::Data(data) if data.label.is_none()))
        {
            self.is_open = true;
            self.spoil(above, word)?;
        }
        if let [first, word] = tokens[..]
            && first.number().is_some()
            && word.kind == Kind::Word
            && self.is_open
        {
            self.bad_pair = Some((number, word.text));
        }
        if let Some(word) =
            line::slip(tokens, self.last_row()).filter(|_| self.is_open && self.label.is_none())
        {
            return self.spoil(number, word);
        }
        let bad_row = line::as_bad_row(tokens).filter(|_| self.label.is_none() || !self.is_open);
        if let Some((_, word)) = bad_row.filter(|&(cells, _)| self.is_open && cells == self.last_row().len())
        {
            return self.spoil(number, word);
        }
        self.bad_row = bad_row.map(|(cells, word)| (number, cells, word));
        match line {
            Line::Mistyped(word) => self.spoil(number, word)?,
            Line::Data(data) | Line::Note(data) if self.is_open && is_same_label(self.label, data.label) => {
                self.add(number, &data, tokens, wraps)?;
            }
            Line::Data(data) | Line::Note(data)
                if note.as_ref().is_some_and(|note| {
                    is_same_label(note.1.label, data.label) || note.1.opens_list() && data.label.is_none()
                }) =>
            {
                if let Some((line, first, tokens)) = note {
                    self.add(line, &first, &tokens, wraps)?;
                }
                self.add(number, &data, tokens, wraps)?;
            }
            Line::Data(data) => {
                self.is_open &= data.label.is_none() || wraps;
                self.add(number, &data, tokens, wraps)?;
                if let Some((line, cells, word)) = above.filter(|_| data.label.is_none())
                    && cells == self.last_row().len()
                {
                    self.spoil(line, word)?;
                }
            }
            Line::Note(note) if wraps && note.label.is_some_and(|label| label.0.len() == 1) => {
                self.add(number, &note, tokens, wraps)?;
            }
            // `board = [[1, 4, 7],` has little on it, but goes on below.
            Line::Note(note) if self.depth > 0 && !wraps && note.values > 1 => {
                self.is_open = false;
                self.add(number, &note, tokens, wraps)?;
            }
            Line::Note(note) => {
                self.note = Some((number, note, memory::collected(tokens.iter().copied())?));
                self.is_open = false;
            }
            Line::Prose | Line::Blank => self.is_open = false,
        }
        Ok(())
    }

    fn last_row(&self) -> &[Value] {
        let rows = self.scan.sheet.rows.len();
        self.scan.sheet.table(0..rows).row(rows.wrapping_sub(1))
    }

    fn passage(&mut self, line: u32) -> Result<&mut Passage> {
        let (rows, passages) = (self.scan.sheet.rows.len(), &mut self.scan.passages);
        if !std::mem::replace(&mut self.is_open, true) {
            self.scan.sheet.end_row();
            memory::push(passages, Passage { rows: rows..rows, line, flaw: None })?;
        }
        let last = passages.len() - 1;
        Ok(&mut passages[last])
    }

    fn add(&mut self, number: u32, data: &Clause<'a>, tokens: &[Token], wraps: bool) -> Result<()> {
        self.passage(number)?;
        self.scan.sheet.add(number, &tokens[data.tokens.clone()], wraps)?;
        self.passage(number)?.rows.end = self.scan.sheet.rows.len();
        self.label = data.label;
        Ok(())
    }

    fn spoil(&mut self, number: u32, word: &str) -> Result<()> {
        self.passage(number)?.flaw.get_or_insert_with(|| stray(number, word));
        Ok(())
    }

    fn note_headings(&mut self, number: u32, tokens: &[Token], clauses: &[Clause]) -> Result<()> {
        let scan = &mut self.scan;
        let has = |words: &[&str]| tokens.iter().any(|token| token.kind == Kind::Word && token.is_any(words));
        if has(&["input", "stdin"]) {
            scan.input = scan.input.or(Some(number));
        } else if has(&["output", "stdout", "expected"]) {
            scan.output = scan.output.or(Some(number));
        } else if has(&["explanation"]) {
            scan.explanation = scan.explanation.or(Some(number));
        }
        // `Expected moves: 2` heads nothing.
        let is_count = clauses.iter().map(|clause| clause.weight).sum::<usize>() == 1;
        if !is_count && tokens.first().is_some_and(|first| first.is_any(&["expected"])) {
            scan.expected = scan.expected.or(Some(number));
            scan.actual = scan.actual.or(has(&["got", "actual", "received"]).then_some(number));
        } else if has(&["got", "actual", "received", "output"]) {
            scan.actual = scan.actual.or(Some(number));
        }
        for token in tokens.iter().filter(|_| scan.passages.is_empty()) {
            if let Kind::Size(width, height) = token.kind {
                scan.titled_side = (width == height).then_some(width);
            }
        }
        for clause in clauses.iter().filter(|clause| clause.label.is_some() && clause.weight <= 5) {
            let own = &tokens[clause.tokens.clone()];
            let mut values: Vec<Value> = own.iter().filter_map(Token::value).take(5).collect();
            let side = side_argument(own).filter(|_| clause.is_echo() && clause.weight == 5);
            if let Some(index) = side.filter(|&index| index < values.len()) {
                scan.titled_side = values.remove(index).number().map(i32::unsigned_abs);
            }
            let points: Vec<Point> = names(&values).chain(pairs(&values, 2)).collect();
            match points[..] {
                [start, target] if clause.is_echo() && (clause.weight == 4 || side.is_some()) => {
                    memory::push(&mut scan.calls, (number, [start, target]))?;
                }
                [start]
                    if clause.weight == 2 && own.iter().any(|word| word.is_any(&["start", "starting"])) =>
                {
                    scan.noted_start = Some(start);
                }
                _ => {}
            }
        }
        Ok(())
    }
}
