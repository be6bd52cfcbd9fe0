//! Finds a program's answer in what it returned or printed.

use super::cases::{Case, Exercise};
use super::printed::{Printed, Written};
use super::program::Reply;
use crate::Notation;
use crate::check::point::{Point, narrowed, point_of};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    Number(i64),
    Walk(Vec<Point>),
    /// Move numbers, a row at a time.
    Grid(Vec<Vec<i64>>),
    /// `None`, `false`, an empty list, or a text with no answer in it.
    Nothing,
    /// A value that is none of these.
    Other,
}

/// Where a program puts its answer. One reader serves for all of a program's cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reader {
    /// The returned value is the answer.
    Value,
    /// It is a part of the returned value, taken as text.
    InValue(Part),
    InOutput(Part),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    /// The number beside the word "moves".
    Moves,
    /// The number with this many after it.
    FromEnd(usize),
    /// The number with this many before it.
    FromStart(usize),
    Squares,
    Grid,
}

/// A reply whose texts have been scanned, once for all readers.
pub(super) struct Scanned {
    pub reply: Reply,
    value: Printed,
    pub output: Printed,
}

impl Scanned {
    pub fn new(reply: Reply) -> Self {
        let value = match &reply.value {
            Value::String(text) => Printed::new(text),
            Value::Array(_) | Value::Object(_) => Printed::new(&without_list_commas(&reply.value)),
            _ => Printed::default(),
        };
        Self { value, output: Printed::new(&reply.output), reply }
    }

    pub fn has_value(&self) -> bool {
        !matches!(self.reply.value, Value::Null | Value::Bool(_))
    }
}

/// The parts of a tuple such as `(moves, path)`, a line each, so that two numbers in it are not taken for a square.
fn without_list_commas(value: &Value) -> String {
    let line = |part: &Value| part.as_str().map_or_else(|| part.to_string(), String::from) + "\n";
    match value {
        Value::Array(parts) => parts.iter().map(line).collect(),
        Value::Object(fields) => fields.values().map(line).collect(),
        _ => String::new(),
    }
}

impl Reader {
    /// The readers for a program that returns its answer, or else prints it. The plainest come first.
    pub fn all(exercise: Exercise) -> Vec<Self> {
        let mut parts = vec![Part::Grid, Part::Squares];
        if exercise == Exercise::Path {
            parts = vec![Part::Moves];
            parts.extend((0..3).map(Part::FromEnd).chain((0..6).map(Part::FromStart)));
            parts.push(Part::Squares);
        }
        let (in_value, in_output) =
            (parts.iter().copied().map(Self::InValue), parts.iter().copied().map(Self::InOutput));
        [Self::Value].into_iter().chain(in_value).chain(in_output).collect()
    }

    pub fn read(self, scanned: &Scanned, case: &Case, notation: Notation) -> Answer {
        match self {
            Self::Value => read_value(&scanned.reply.value, case, notation),
            Self::InValue(_) if scanned.reply.value.is_number() => {
                read_value(&scanned.reply.value, case, notation)
            }
            Self::InValue(part) => read_part(part, &scanned.value, case, notation),
            Self::InOutput(part) => read_part(part, &scanned.output, case, notation),
        }
    }
}

fn point(written: Written, case: &Case, notation: Notation) -> Point {
    match written {
        Written::Pair((first, second)) => {
            narrowed(notation.point((first.into(), second.into()), &case.board))
        }
        Written::Name(square) => point_of(square),
    }
}

fn read_part(part: Part, printed: &Printed, case: &Case, notation: Notation) -> Answer {
    // "No way from 1 1 to 2 2" has numbers in it, but none is an answer.
    if printed.says_no && !case.is_solvable() {
        return Answer::Nothing;
    }
    let number = match part {
        Part::Moves => printed.moves,
        Part::FromEnd(after) => printed.numbers.iter().rev().nth(after).copied(),
        Part::FromStart(before) => printed.numbers.get(before).copied(),
        Part::Grid => {
            // A program that prints several grids has its last word in the last of them.
            let extra =
                printed.grid.len().saturating_sub(case.board.height().max(case.board.width()) as usize);
            let is_repeated = printed.grid.len().is_multiple_of(case.board.height() as usize);
            let skipped =
                if extra > 1 && is_repeated { printed.grid.len() - case.board.height() as usize } else { 0 };
            return if printed.grid.is_empty() {
                Answer::Nothing
            } else {
                Answer::Grid(printed.grid[skipped..].to_vec())
            };
        }
        Part::Squares => {
            let points: Vec<_> =
                printed.squares.iter().map(|&square| point(square, case, notation)).collect();
            // A heading may name the start too, so the walk begins where its first square is last named.
            let ends = [Some(case.start), case.target].map(|end| end.map(point_of));
            let first = if points.last().copied() == ends[0] { ends[1] } else { ends[0] };
            let skipped =
                points.iter().rposition(|&point| Some(point) == first).filter(|_| case.target.is_some());
            let skipped = skipped.unwrap_or(points.len().saturating_sub(case.board.area()));
            return if points.is_empty() {
                Answer::Nothing
            } else {
                Answer::Walk(points[skipped..].to_vec())
            };
        }
    };
    number.map_or(Answer::Nothing, Answer::Number)
}

fn whole(value: &Value) -> Option<i64> {
    value.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64)
}

fn read_value(value: &Value, case: &Case, notation: Notation) -> Answer {
    let items = match value {
        Value::Null | Value::Bool(false) => return Answer::Nothing,
        Value::Array(items) if items.is_empty() => return Answer::Nothing,
        Value::Array(items) => items,
        _ => return whole(value).map_or(Answer::Other, Answer::Number),
    };
    let cells =
        |row: &[Value]| row.iter().map(|cell| if cell.is_null() { Some(-1) } else { whole(cell) }).collect();
    let (width, is_tour) = (case.board.width() as usize, case.target.is_none());
    if let Some::<Vec<i64>>(numbers) = cells(items) {
        return if is_tour && notation != Notation::Index && numbers.len() == case.board.area() {
            Answer::Grid(numbers.chunks(width).map(Vec::from).collect())
        } else {
            Answer::Walk(
                numbers.iter().map(|&index| narrowed(Notation::index_point(index, &case.board))).collect(),
            )
        };
    }
    let squares: Option<Vec<_>> = items.iter().map(square_in).collect();
    // On the smallest boards, a grid with a spare row and column looks like a list of two squares.
    let may_be_grid = is_tour && items.len() == 2;
    if let Some(squares) = squares.filter(|_| !may_be_grid) {
        return Answer::Walk(squares.into_iter().map(|square| point(square, case, notation)).collect());
    }
    let rows: Option<Vec<Vec<i64>>> = items.iter().map(|row| cells(row.as_array()?)).collect();
    rows.filter(|_| is_tour).map_or(Answer::Other, Answer::Grid)
}

fn square_in(item: &Value) -> Option<Written> {
    const FIELDS: [(&str, &str); 5] = [("row", "col"), ("row", "column"), ("r", "c"), ("x", "y"), ("i", "j")];
    let pair = |first: &Value, second: &Value| Some(Written::Pair(narrowed((whole(first)?, whole(second)?))));
    match item {
        Value::Array(parts) if parts.len() == 2 => pair(&parts[0], &parts[1]),
        Value::Object(fields) => {
            FIELDS.iter().find_map(|&(first, second)| pair(fields.get(first)?, fields.get(second)?))
        }
        Value::String(text) => {
            let printed = Printed::new(text);
            match (&printed.squares[..], &printed.numbers[..]) {
                (&[square], []) => Some(square),
                ([], &[first, second]) => Some(Written::Pair(narrowed((first, second)))),
                _ => None,
            }
        }
        _ => None,
    }
}
