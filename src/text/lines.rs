//! Tells data from prose, line by line. A line of data may have a label before it (`Path:`, `Step 3:`,
//! `array(`) and a remark after it (`(6 moves)`, `// row 1`). A word in among the values is an error.

use super::prose::{Line, is_like_number};
use super::sheet::{Row, Sheet};
use super::token::{Token, Tokens, Value, is_word};
use super::{check_length, error_at, fields, json};
use crate::error::{Error, Quoted, Result};

pub(super) fn read(text: &str) -> Result<Sheet> {
    check_length(text)?;
    if let Some((question, path)) = json::read(text)? {
        return fields::exported(question, &path);
    }
    let mut reader = Reader { line: Line { number: 1, ..Line::default() }, ..Reader::default() };
    let mut tokens = Tokens::new(text);
    while let Some(token) = tokens.next() {
        let is_title = matches!(token, Token::Word(word) if is_word(word, fields::NAME))
            && reader.read_title(&mut tokens)?;
        reader.take(if is_title { Token::LineEnd } else { token })?;
    }
    Ok(reader.sheet)
}

#[derive(Default)]
struct Reader<'a> {
    sheet: Sheet,
    line: Line<'a>,
    previous: Option<Token<'a>>,
    /// How many `[` and `{` are open.
    depth: u32,
    /// Whether the next value goes on the last row.
    in_row: bool,
    /// How many values have come since the last bracket.
    in_brackets: usize,
    /// The first line of prose below some data.
    prose: Option<u32>,
    /// The first line that is only a label, below a few rows.
    heading: Option<u32>,
    /// The last line, if it was prose with a number in it and may be a damaged first row.
    doubtful: Option<Line<'a>>,
}

impl<'a> Reader<'a> {
    /// Takes the rest of the line if it is the title of an export, and says whether it was.
    fn read_title(&mut self, tokens: &mut Tokens<'a>) -> Result<bool> {
        // Only a line's first word can open a title, so no line is read more than twice.
        if self.line.words > 0 || self.line.start > 0 || self.sheet.stated.is_some() {
            return Ok(false);
        }
        let mut ahead = tokens.clone();
        let Some(question) = fields::read_title(&mut ahead, self.line.number)? else { return Ok(false) };
        (*tokens, self.sheet.stated) = (ahead, Some(question));
        self.cut(0);
        Ok(true)
    }

    fn take(&mut self, token: Token<'a>) -> Result<()> {
        let length = self.sheet.values.len();
        match token {
            Token::LineEnd => self.end_line()?,
            Token::Value(value) => self.value(value)?,
            Token::Word(word) => self.word(word),
            Token::Size(width, height) => {
                if width == height && length == 0 {
                    self.sheet.titled_side = Some(width);
                }
                self.word("x");
            }
            Token::OpenList => {
                self.line.promises_data |= matches!(self.previous, Some(Token::OpenList));
                (self.depth, self.in_brackets) = (self.depth + 1, 0);
            }
            Token::CloseList => {
                // Brackets round each cell, as in `[ 1][60]`, do not make rows.
                self.in_row &= self.in_brackets < 2 && self.depth < 2;
                (self.depth, self.line.remark_start) = (self.depth.saturating_sub(1), Some(length));
            }
            Token::Separator => self.line.separators += 1,
            _ if self.line.in_remark => {}
            Token::OpenRound => self.open_round(),
            Token::CloseRound => {
                self.in_row &= self.in_brackets < 2;
                self.in_brackets = 0;
            }
            Token::Colon => self.colon(),
        }
        self.line.is_punctuated |= matches!(token, Token::Colon | Token::CloseRound | Token::CloseList);
        self.previous = Some(token);
        Ok(())
    }

    fn cut(&mut self, length: usize) {
        let rows = self.sheet.rows.len();
        self.sheet.truncate(length);
        self.in_row &= self.sheet.rows.len() == rows;
    }

    fn value(&mut self, value: Value) -> Result<()> {
        let (line, length) = (&mut self.line, self.sheet.values.len());
        let weight = usize::from(value.number().is_some()) + 2 * usize::from(value.square().is_some());
        let has_hole = line.enter_cell();
        line.values += weight.min(1);
        line.has_number |= weight == 1;
        if line.in_remark {
            return Ok(());
        }
        line.weight += weight;
        if value == Value::Blocked {
            line.remark_start = Some(length);
        }
        let new_row = Row { start: length as u32, line: line.number, has_hole: false };
        self.sheet.push(value, (!self.in_row).then_some(new_row))?;
        if let Some(row) = self.sheet.rows.last_mut() {
            row.has_hole |= has_hole;
        }
        (self.in_row, self.in_brackets) = (true, self.in_brackets + 1);
        Ok(())
    }

    fn word(&mut self, word: &'a str) {
        let (line, length) = (&mut self.line, self.sheet.values.len());
        let opens_cell = line.separators > 0;
        line.enter_cell();
        (line.words, line.last_word) = (line.words + 1, word);
        if line.in_remark {
            return;
        }
        let remark_start = if word == "//" { Some(length) } else { line.remark_start };
        // One value may open a remark, as in `(6 moves)`, but not as in `(6, five)`.
        let opens_remark = |&start: &usize| start == length || (start + 1 == length && !opens_cell);
        match remark_start.filter(opens_remark) {
            Some(start) if start > line.start && line.stray.is_none() && line.has_enough_data() => {
                (line.in_remark, line.stray, line.words, line.values) = (true, Some(word), 1, 0);
                self.cut(start);
            }
            _ if line.values == 0 && !is_like_number(word) => {
                line.has_label = true;
                let start = line.start;
                self.cut(start);
            }
            _ => line.stray = line.stray.or(Some(word)),
        }
    }

    fn open_round(&mut self) {
        // One value before a pair is its move number or a bullet: `2. (1, 2)`, `- (1, 2)`.
        let row_start = self.sheet.row_start(self.sheet.rows.len().saturating_sub(1));
        if self.in_row
            && matches!(self.sheet.values.get(row_start..), Some([value]) if value.square().is_none())
        {
            self.cut(row_start.max(self.line.start));
        }
        self.sheet.has_tuples |= !self.line.has_label && self.line.stray.is_none();
        (self.line.remark_start, self.in_brackets) = (Some(self.sheet.values.len()), 0);
    }

    /// What came before a colon was a label, or a move number.
    fn colon(&mut self) {
        let is_numbered = matches!(self.previous, Some(Token::Value(Value::Number(_))));
        let Line { number, start, promises_data, .. } = self.line;
        if is_numbered && promises_data {
            self.cut(self.sheet.values.len().saturating_sub(1).max(start));
            self.line.stray = None;
        } else if is_numbered || self.line.words > 0 {
            self.cut(start);
            self.line =
                Line { number, start, has_label: true, promises_data: is_numbered, ..Line::default() };
        }
    }

    fn end_line(&mut self) -> Result<()> {
        let line = std::mem::take(&mut self.line);
        if line.is_mistyped(self.sheet.values.get(line.start).is_some_and(|value| value.square().is_some())) {
            return Err(unreadable(&line));
        }
        let number = line.number;
        if line.is_prose() {
            self.cut(line.start);
            self.prose = self.prose.or((line.start > 0).then_some(number));
            self.doubtful = Some(line).filter(|line| line.may_be_row());
        } else if self.sheet.values.len() > line.start {
            (self.sheet.interruption, self.sheet.second_heading) = (self.prose, self.heading);
        } else if line.has_label && self.sheet.rows.len() > 2 {
            self.heading = self.heading.or(Some(number));
        }
        // Prose with as many cells as the row next to it, such as `n/a,4`, is a row itself.
        if let Some(last_row) = self.sheet.rows.len().checked_sub(1)
            && let Some(line) = self.doubtful.take()
            && line.cells == self.sheet.row(last_row).len()
        {
            return Err(unreadable(&line));
        }
        // Inside nested lists the brackets make the rows, as long ones wrap.
        self.in_row &= self.depth >= 2;
        (self.line.number, self.line.start) = (number + 1, self.sheet.values.len());
        Ok(())
    }
}

fn unreadable(line: &Line) -> Error {
    let word = Quoted(line.stray.unwrap_or(line.last_word));
    error_at(line.number, format_args!("{word} is not a number or a square"))
}
