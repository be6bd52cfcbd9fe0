//! Judge input: for each case a board, the knight and the target, and perhaps a program's output below.

#[cfg(feature = "wasm")]
pub(crate) mod list;
mod named;
mod positional;
mod written;

use super::refusal::{error_at, stray};
use super::scan::Scan;
use super::shape::{self, has_move_numbers};
use super::sheet::Table;
use super::token::lines;
use crate::error::{Error, Result};
use crate::{MAX_SIDE, Notation};
use named::{named, printed};
use positional::{ADVICE, INCOMPLETE, positional, with_blocked};
use written::{Cases, MOST_CASES};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Likeness {
    None,
    /// Two squares a line, which may as well be moves.
    Possible,
    /// It is meant as cases, though it may have a fault.
    Plain,
}

/// All the data above the output.
pub(super) fn input(scan: &Scan) -> Table<'_> {
    let rows = &scan.sheet.rows;
    let output = scan
        .output
        .filter(|&output| rows.first().is_some_and(|row| row.line < output) || scan.input.is_some());
    scan.sheet.table(0..rows.partition_point(|row| output.is_none_or(|output| row.line < output)))
}

pub(super) fn likeness(text: &str, scan: &Scan) -> Result<Likeness> {
    if !named(text, scan)?.all.is_empty() {
        return Ok(Likeness::Plain);
    }
    let table = input(scan);
    let count = table.lone_number(0);
    let body = table.below(usize::from(count.is_some()));
    let (values, rows) = (body.values(), body.rows.len());
    let is_counted = count == Some(rows as i32);
    let is_readable = || read(text, scan, None).and_then(|cases| cases.solve(cases.counting(None))).is_ok();
    let is_plain = if values.is_empty() || values.len() > 8 * MOST_CASES {
        false
    } else if values.iter().all(|value| value.square().is_some()) {
        let is_chain = rows > 1 && values[1..].chunks_exact(2).all(|link| link[0] == link[1]);
        let moves = body.each_row().filter(|row| shape::is_mostly_moves(shape::names(row))).count();
        return Ok(match body.all_rows(|length| length == 2) && !is_chain {
            true if is_counted || rows > 1 && moves * 2 <= rows => Likeness::Plain,
            true => Likeness::Possible,
            false => Likeness::None,
        });
    } else if body.all_rows(|length| length == 5) {
        // A 5 above five rows of five may as well be the size of a grid.
        !(rows > 2 && has_move_numbers(values)?)
            && (is_counted && rows != 5 || rows > MAX_SIDE as usize || is_readable())
    } else {
        // Lines of one number among pairs. One at the top or the bottom may be the length of a list.
        let is_inside = (1..table.rows.len() - 1).any(|row| table.lone_number(row).is_some())
            || count.is_some_and(|count| rows as i64 == 3 * i64::from(count))
                && table.lone_number(rows).is_some();
        let has_pairs = table.each_row().any(|row| matches!(row.len(), 2 | 4));
        let is_one_passage =
            scan.passages.iter().filter(|passage| passage.rows.start < table.rows.len()).count() == 1;
        is_inside && has_pairs && is_one_passage && table.all_rows(|length| matches!(length, 1 | 2 | 4))
            || !(table.all_rows(|length| length == 2)
                || count.is_none() && rows > 1 && body.all_rows(|length| length > 2))
                && is_readable()
    };
    Ok(if is_plain { Likeness::Plain } else { Likeness::None })
}

pub(super) fn read(text: &str, scan: &Scan, notation: Option<Notation>) -> Result<Cases> {
    let cases = named(text, scan)?;
    if !cases.all.is_empty() {
        return Ok(cases);
    }
    let table = input(scan);
    let is_input = |line: u32| scan.output.is_none_or(|output| line < output) || table.lines().1 >= line;
    if let Some(flaw) =
        scan.passages.iter().filter(|passage| is_input(passage.line)).find_map(|p| p.flaw.clone())
    {
        return Err(flaw);
    }
    if table.rows.is_empty() {
        return Err(error_at(1, format_args!("there are no cases. {ADVICE}")));
    }
    let outputs = match scan.output.filter(|&output| output > table.lines().1) {
        Some(output) => printed(text, output)?,
        None => Vec::new(),
    };
    let error = match positional(table, notation) {
        Ok(all) => {
            let cases = Cases { all, outputs: outputs.clone() };
            match cases.all.iter().find_map(|case| case.place(cases.counting(notation)).err()) {
                Some(error) => error,
                None => return Ok(cases),
            }
        }
        Err(error) if error.to_string().contains(INCOMPLETE) => slip(text, table.lines()).unwrap_or(error),
        Err(error) => error,
    };
    // The output may follow with no heading, a line for each case that was counted.
    let count = table.lone_number(0).map_or(0, |count| count.max(0) as usize);
    let (above, below) = (table.rows.len().saturating_sub(count), table.rows.len());
    let below: Option<Vec<i32>> = (above..below).map(|row| table.lone_number(row)).collect();
    match (below, positional(table.part(0..above), notation), with_blocked(table)) {
        (Some(outputs), Ok(all), _) if all.len() == count && count > 0 => Ok(Cases { all, outputs }),
        (.., Some(case)) => Ok(Cases { all: vec![case], outputs }),
        _ => Err(error),
    }
}

/// The first word that stands where a value would, on a short line among the cases or just below them.
fn slip(text: &str, (first, last): (u32, u32)) -> Option<Error> {
    let is_heading = |word: &str| ["case", "test", "output"].iter().any(|own| own.eq_ignore_ascii_case(word));
    lines(text).take(last as usize + 1).skip(first as usize).find_map(|(number, line)| {
        let mut words = line.split_whitespace();
        let is_short = words.clone().nth(2).is_none() && !line.contains([':', '#', '`', '/']);
        let is_value = is_short && !words.clone().any(is_heading);
        let word = words.find(|word| word.chars().all(|letter| letter.is_alphabetic() || letter == '?'));
        word.filter(|_| is_value).map(|word| stray(number, word))
    })
}
