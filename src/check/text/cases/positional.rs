//! Cases that are bare values, whose places say what they are.

use super::written::{Cases, MOST_CASES, Written, push};
use crate::Notation;
use crate::check::text::{refusal::error_at, shape, sheet::Table, token::Value};
use crate::error::{Error, Result};

pub(super) const ADVICE: &str =
    "Write each as N, then x y, then x y (or N last), or as two squares such as e2 e4";
pub(super) const INCOMPLETE: &str = "this case is incomplete";

/// Where a case keeps the side of its board.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    SizeFirst,
    SizeLast,
    Chess,
}

/// One case of N, the start, the target, a count of blocked squares, and those squares.
pub(super) fn with_blocked(table: Table) -> Option<Written> {
    let table = table.below(usize::from(table.lone_number(0) == Some(1) && table.lone_number(1).is_some()));
    let (size, count) = (table.lone_number(0)?, table.lone_number(3)?);
    let point = |row: usize| match *table.row(row) {
        [Value::Number(x), Value::Number(y)] => Some(((x, y), table.rows[row].line)),
        _ => None,
    };
    let points: Vec<_> =
        [1, 2].into_iter().chain(4..table.rows.len().min(MOST_CASES)).map(point).collect::<Option<_>>()?;
    (size > 1 && count as usize == table.rows.len() - 4).then(|| Written {
        size: Some((size, table.lines().0)),
        points,
        is_named: false,
    })
}

/// The cases of the layout that makes sense of the most values.
pub(super) fn positional(table: Table, notation: Option<Notation>) -> Result<Vec<Written>> {
    let values = table.values();
    if shape::names(values).count() * 2 > values.len() {
        return laid_out(table, Layout::Chess, notation).map_err(|(_, error)| error);
    }
    match (laid_out(table, Layout::SizeFirst, notation), laid_out(table, Layout::SizeLast, notation)) {
        (Ok(first), Ok(last)) => {
            let (first, last) =
                (Cases { all: first, outputs: Vec::new() }, Cases { all: last, outputs: Vec::new() });
            // Counting from 0 is considered only if neither layout makes sense from 1.
            let (one, other) = (first.counting(notation), last.counting(notation));
            if one != other {
                return Ok(if one == Notation::Xy { first.all } else { last.all });
            }
            let answers = first.solve(one)?.into_iter().zip(last.solve(other)?);
            match answers.zip(&first.all).find(|((one, other), _)| one.moves != other.moves) {
                Some((_, case)) => Err(error_at(
                    case.points[0].1,
                    "it is ambiguous whether N is first or last: put N on a line of its own",
                )),
                None => Ok(first.all),
            }
        }
        (Ok(all), _) | (_, Ok(all)) => Ok(all),
        (Err(first), Err(last)) => Err(if last.0 > first.0 { last.1 } else { first.1 }),
    }
}

/// An error comes with how far reading got.
fn laid_out(
    table: Table,
    layout: Layout,
    notation: Option<Notation>,
) -> std::result::Result<Vec<Written>, (usize, Error)> {
    let (values, rows) = (table.values(), table.rows.len());
    let is_single = layout == Layout::Chess || notation == Some(Notation::Index);
    let step = if is_single { 1 } else { 2 };
    let length = 2 * step + usize::from(layout != Layout::Chess);
    let has_count = match (layout, values.len() % length) {
        _ if values.is_empty() => false,
        (Layout::Chess, _) | (_, 1) => values[0].number().is_some(),
        (_, 0) if rows == values.len() => false,
        (Layout::SizeFirst, _) if matches!(table.row(1).len(), 2 | 4) => false,
        _ => table.lone_number(0).is_some(),
    };
    // Line breaks say nothing when there are none, or one after every number.
    let is_stream = rows <= 1 + usize::from(table.lone_number(0).is_some()) || rows == values.len();
    let is_together = |index: usize| table.row_of(index) == table.row_of(index + 1);
    let wrong = |index: usize, wanted: &str| {
        let cause = match values.get(index) {
            Some(value) if !wanted.is_empty() => format!("this case has \"{value}\" where it needs {wanted}"),
            _ => INCOMPLETE.into(),
        };
        error_at(table.line_of(index), format_args!("{cause}. {ADVICE}"))
    };
    let number = |index: usize| {
        values.get(index).and_then(|value| value.number()).ok_or_else(|| wrong(index, "a number"))
    };
    let point = |index: usize| {
        let point = match layout {
            Layout::Chess => shape::names(values.get(index..=index).unwrap_or_default())
                .next()
                .ok_or_else(|| wrong(index, "a square"))?,
            _ if is_single => (number(index)?, 0),
            _ if is_stream || is_together(index) => (number(index)?, number(index + 1)?),
            _ => return Err(wrong(index, "")),
        };
        Ok((point, table.line_of(index)))
    };
    let mut cases = Cases::default();
    for first in (usize::from(has_count)..values.len()).step_by(length) {
        let (size_at, start_at) =
            if layout == Layout::SizeFirst { (first, first + 1) } else { (first + 2 * step, first) };
        if !is_stream && first > 0 && is_together(first - 1) {
            return Err((4 * first, wrong(first, "a new line")));
        }
        if layout == Layout::Chess && !is_stream && !is_together(first) {
            return Err((4 * first, wrong(first, "")));
        }
        let start = point(start_at).map_err(|error| (4 * first, error))?;
        let target = point(start_at + step).map_err(|error| (4 * first + 1, error))?;
        let size = if layout == Layout::Chess {
            8
        } else {
            number(size_at).map_err(|error| (4 * first + 2, error))?
        };
        let case = Written {
            size: Some((size, table.line_of(size_at))),
            points: vec![start, target],
            is_named: layout == Layout::Chess,
        };
        let case = Cases { all: vec![case], outputs: Vec::new() };
        case.all[0].place(case.counting(notation)).map_err(|error| (4 * first + 3, error))?;
        case.all
            .into_iter()
            .try_for_each(|case| push(&mut cases.all, case))
            .map_err(|error| (usize::MAX, error))?;
    }
    match values
        .first()
        .and_then(|count| count.number())
        .filter(|&count| has_count && count as usize != cases.all.len())
    {
        Some(count) => {
            let cause = format_args!("the count is {count}, but the number of cases is {}", cases.all.len());
            Err((usize::MAX, error_at(table.line_of(0), cause)))
        }
        None => Ok(cases.all),
    }
}
