//! Cases that are bare values, whose places in a layout say what they are.

use super::case::{Case, Cases, Place, Size, push};
use crate::check::layout::{Field, Layout};
use crate::check::lexer::{Kind, Value, lines, tokens};
use crate::check::text::sheet::{Sheet, Table};
use crate::check::text::{ReadOptions, refusal::error_at, shape};
use crate::error::{Error, Quoted, Result};
use crate::{Notation, memory};
use {Field::*, Part::*};

const ADVICE: &str = "Write each case as N, then x y, then x y (or N last), or as two squares such as e2 e4. \
                      For any other form, give a layout, such as count / rows cols / start / target \
                      or n / blocked / start target, and for square numbers the notation index";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Part {
    One(Field),
    /// A count of blocked squares, and those squares.
    Blocked,
}

/// The lab's layout, with one more word: `blocked`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CaseLayout {
    is_counted: bool,
    is_spread: bool,
    /// Each part comes at most once, and `n` never with `rows` and `cols`.
    parts: [Option<Part>; 5],
}

/// The layouts that need not be given, each with or without a count.
const SIZE_FIRST: &[Part] = &[One(N), One(Start), One(Target)];
const SIZE_LAST: &[Part] = &[One(Start), One(Target), One(N)];
const TWO_NAMES: &[Part] = &[One(Start), One(Target)];
const WITH_BLOCKED: &[Part] = &[One(N), One(Start), One(Target), Blocked];

impl std::str::FromStr for CaseLayout {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lower = text.to_ascii_lowercase();
        let layout: Layout = lower.replacen("blocked", " ", 1).parse()?;
        let mut parts: Vec<_> = layout.fields().map(One).collect();
        if !parts.contains(&One(Start)) || !parts.contains(&One(Target)) {
            return Err(Error::invalid("layout", &Quoted(text), "a case needs its start and its target"));
        }
        if let Some((before, _)) = lower.split_once("blocked") {
            let earlier = tokens(before).filter_map(|word| Field::named(word.text)).count();
            parts.insert(earlier.min(parts.len()), Blocked);
        }
        Ok(Self {
            is_counted: layout.is_counted,
            is_spread: layout.is_spread,
            parts: std::array::from_fn(|index| parts.get(index).copied()),
        })
    }
}

pub(super) fn read(table: Table, ReadOptions { layout, notation, .. }: ReadOptions) -> Result<Cases> {
    if table.rows.is_empty() {
        return Err(error_at(1, format_args!("there are no cases. {ADVICE}")));
    } else if let Some(CaseLayout { is_counted, is_spread, parts }) = layout {
        let parts: Vec<_> = parts.into_iter().flatten().collect();
        let reader =
            Reader::new(table, notation, "Check the layout, and for square numbers give the notation index");
        return Reader { is_stream: reader.is_stream || is_spread, ..reader }.cases(is_counted, &parts);
    }
    let has_names = shape::names(table.values()).count() * 2 > table.values().len();
    let layouts: &[_] = if has_names { &[TWO_NAMES] } else { &[SIZE_FIRST, SIZE_LAST, WITH_BLOCKED] };
    let (mut fitting, mut farthest) = (Vec::new(), None::<(usize, Error)>);
    for (parts, is_counted) in layouts.iter().flat_map(|&parts| [(parts, false), (parts, true)]) {
        let mut reader = Reader::new(table, notation, ADVICE);
        match reader.cases(is_counted, parts) {
            Ok(cases) if parts == WITH_BLOCKED => {
                fitting.extend(
                    (fitting.is_empty() && cases.all.len() == 1 && !reader.is_stream).then_some(cases),
                );
            }
            Ok(cases) => fitting.push(cases),
            Err(_) if parts == WITH_BLOCKED => {}
            Err(error) if farthest.as_ref().is_none_or(|&(at, _)| at < reader.at) => {
                farthest = Some((reader.at, error))
            }
            Err(_) => {}
        }
    }
    // Counting from 0, or finding an output, is considered only if no layout makes sense without.
    let doubt = |cases: &Cases| (!cases.outputs.is_empty(), cases.counting(notation) != Notation::Xy);
    fitting.sort_by_key(doubt);
    let mut fitting = fitting.into_iter();
    let Some(cases) = fitting.next() else {
        return Err(farthest.map_or_else(|| error_at(1, ADVICE), |(_, error)| error));
    };
    if let Some(other) = fitting.find(|other| doubt(other) == doubt(&cases)) {
        let answers =
            cases.solve(cases.counting(notation))?.into_iter().zip(other.solve(other.counting(notation))?);
        if let Some((_, case)) = answers.zip(&cases.all).find(|((one, other), _)| one != other) {
            let cause = "it is ambiguous whether N is first or last: give the layout, such as n start target";
            return Err(error_at(case.line(), cause));
        }
    }
    Ok(cases)
}

/// Reads all the numbers of a text by a given layout, whatever words they stand among.
pub(super) fn read_numbers(text: &str, options: ReadOptions) -> Result<Cases> {
    let mut sheet = Sheet::default();
    for (number, line) in lines(text) {
        // The 1 of `Case 1:` is part of its label.
        let next_kinds = tokens(line).skip(1).map(|next| Some(next.kind)).chain([None]);
        let numbers = tokens(line).zip(next_kinds).filter(|(_, next)| *next != Some(Kind::Colon));
        sheet.add_row(number, numbers.filter_map(|(token, _)| token.number().map(Value::Number)))?;
    }
    read(sheet.whole(), options)
}

/// Takes the values of a table in turn.
struct Reader<'a> {
    table: Table<'a>,
    notation: Option<Notation>,
    advice: &'a str,
    /// The index of the next value. After an error, it says how far the layout fitted.
    at: usize,
    /// Line breaks say nothing when there are none, or one after every value.
    is_stream: bool,
}

impl<'a> Reader<'a> {
    fn new(table: Table<'a>, notation: Option<Notation>, advice: &'a str) -> Self {
        let rows = table.rows.len();
        let is_stream =
            rows <= 1 + usize::from(table.lone_number(0).is_some()) || rows == table.values().len();
        Self { table, notation, advice, at: 0, is_stream }
    }

    fn cases(&mut self, is_counted: bool, parts: &[Part]) -> Result<Cases> {
        let count = is_counted.then(|| self.number()).transpose()?;
        let mut cases = Cases::default();
        while self.at < self.table.values().len() {
            // The output may follow with no heading, a line for each case that was counted.
            let rest = self.table.below(self.table.row_of(self.at));
            let left = self.table.values().len() - self.at;
            if count == Some(cases.all.len() as i32)
                && left == cases.all.len()
                && rest.rows.len() == left
                && !self.is_in_same_row()
            {
                cases.outputs = rest.values().iter().filter_map(|value| value.number()).collect();
                break;
            } else if self.at > 0 && !self.is_stream && self.is_in_same_row() {
                return Err(self.wanted("a new line"));
            }
            push(&mut cases.all, self.case(parts)?).inspect_err(|_| self.at = usize::MAX)?;
        }
        if let Some(count) = count.filter(|&count| count != cases.all.len() as i32) {
            let (found, advice) = (cases.all.len(), self.advice);
            self.at += usize::from(found > 0);
            let cause = format_args!("the count is {count}, but the number of cases is {found}. {advice}");
            return Err(error_at(self.table.line_of(0), cause));
        }
        let notation = cases.counting(self.notation);
        cases.all.iter().try_for_each(|case| self.check_fits(case, notation))?;
        Ok(cases)
    }

    fn case(&mut self, parts: &[Part]) -> Result<Case> {
        let line = self.table.line_of(self.at);
        let (mut size, origin) = (Size::chessboard(line), Place::pair((0, 0), line));
        let mut case = Case { size: None, start: origin, target: origin, blocked: Vec::new() };
        for part in parts {
            let line = self.table.line_of(self.at);
            match part {
                One(Maze) => {}
                One(N) => size = self.number().map(|side| Size::square(side, line))?,
                One(Rows) => size = Size { height: self.number()?, line, ..size },
                One(Cols) => size = Size { width: self.number()?, line, ..size },
                One(Start) => case.start = self.place()?,
                One(Target) => case.target = self.place()?,
                Blocked => {
                    (0..self.number()?).try_for_each(|_| memory::push(&mut case.blocked, self.place()?))?
                }
            }
        }
        let first_side = parts.iter().find(|part| matches!(part, One(Rows | Cols)));
        case.size = Some(Size { is_row_first: first_side == Some(&One(Rows)), ..size });
        self.check_fits(&case, case.counting(self.notation))?;
        Ok(case)
    }

    /// A square that is off its board may show that the layout is another one.
    fn check_fits(&self, case: &Case, notation: Notation) -> Result<()> {
        let advised = |error: Error| Error::new(error.kind(), "text", format!("{error} {}.", self.advice));
        case.place(notation).map(drop).map_err(advised)
    }

    fn number(&mut self) -> Result<i32> {
        let number = self.table.values().get(self.at).and_then(|value| value.number());
        number.inspect(|_| self.at += 1).ok_or_else(|| self.wanted("a number"))
    }

    fn place(&mut self) -> Result<Place> {
        let line = self.table.line_of(self.at);
        if let Some(&Value::Square(x, y)) = self.table.values().get(self.at) {
            self.at += 1;
            return Ok(Place::name(x, y, line));
        }
        let first = self.number()?;
        if self.notation == Some(Notation::Index) {
            Ok(Place::pair((first, 0), line))
        } else if self.is_stream || self.is_in_same_row() {
            Ok(Place::pair((first, self.number()?), line))
        } else {
            self.at -= 1;
            Err(error_at(line, format_args!("this case is incomplete. {}", self.advice)))
        }
    }

    /// Whether the next value is in the row of the one before.
    fn is_in_same_row(&self) -> bool {
        self.table.row_of(self.at - 1) == self.table.row_of(self.at)
    }

    fn wanted(&self, what: &str) -> Error {
        let cause = match self.table.values().get(self.at) {
            Some(value) => format!("this case has \"{value}\" where it needs {what}"),
            None => "this case is incomplete".into(),
        };
        error_at(self.table.line_of(self.at), format_args!("{cause}. {}", self.advice))
    }
}
