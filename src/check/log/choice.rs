//! Judges a log under its notation, working that out where the caller gives none.

use super::branch::Backtracks;
use super::line::Shape;
use super::log::{Action, Entry, Log};
use super::point::{PointMap, slot, square_of};
use super::trace::{Reading, Trace};
use super::{DiagnoseOptions, LogKind, LogRule, branch, layers, mend, queue};
use crate::error::{Error, ErrorKind, Result};
use crate::{Board, Notation};

/// The notations that can have written a log, likeliest first.
pub(super) fn notations(log: &Log, given: Option<Notation>) -> Vec<Notation> {
    use Notation::{Chess, Index, RowCol, RowCol1, Xy, Xy0};
    let possible: &[Notation] = match log.shape {
        Shape::Chess => &[Chess],
        Shape::Single => &[Index],
        Shape::RowAndColumn => &[RowCol, RowCol1],
        Shape::Pair => &[RowCol, Xy, RowCol1, Xy0],
    };
    given.filter(|given| possible.contains(given)).map_or(possible.to_vec(), |given| vec![given])
}

pub(super) fn judge<'a>(
    log: &'a Log,
    board: &'a Board,
    options: &DiagnoseOptions,
) -> Result<(Reading<'a>, Trace)> {
    board.check_ends(options.start, options.target)?;
    let notations = notations(log, options.notation);
    let mut readings: Vec<Reading> =
        notations.into_iter().map(|notation| Reading::new(log, board, notation, options)).collect();
    let first = |reading: &Reading| reading.point(&log.entries[0]);
    let is_at_start = |reading: &Reading| reading.start == Some(first(reading));
    let is_beside_start = |reading: &Reading| reading.unlogged_start().is_some();
    prefer(&mut readings, |reading| is_at_start(reading) || is_beside_start(reading));
    // The log may leave out its start, so these are kept as a check on any blame.
    let mut rivals = prefer(&mut readings, is_at_start);
    prefer(&mut readings, |reading| is_beside_start(reading) || reading.is_free(first(reading)));
    prefer(&mut readings, |reading| reading.from(0).all(|(_, point)| square_of(point, board).is_some()));
    if board.has_blocked() {
        prefer(&mut readings, |reading| outlines_the_holes(*reading).unwrap_or(false));
    }
    let (mut reading, mut trace) = (readings[0], follow(readings[0])?);
    for &other in &readings[1..] {
        let other_trace = follow(other)?;
        let breaks_all =
            |one: &Trace, other: &Trace| one.breaches.iter().all(|b| other.breaks(b.fault.rule()));
        if !breaks_all(&trace, &other_trace) || !breaks_all(&other_trace, &trace) {
            return Err(undecided(reading, other));
        }
        // By the later line, a rule is broken whichever is meant.
        let first_line = |trace: &Trace| trace.breaches.first().map(|breach| trace.line(breach));
        if first_line(&other_trace) > first_line(&trace) {
            (reading, trace) = (other, other_trace);
        }
    }
    rivals.retain(|_| !trace.breaches.is_empty());
    for rival in rivals {
        if follow(rival)?.breaches.is_empty() {
            return Err(undecided(reading, rival));
        }
    }
    Ok((reading, trace))
}

/// Keeps the readings that pass a test, unless none does, and returns those that it drops.
fn prefer<'a>(readings: &mut Vec<Reading<'a>>, test: impl Fn(&Reading<'a>) -> bool) -> Vec<Reading<'a>> {
    if readings.len() < 2 {
        return Vec::new();
    }
    let (kept, dropped): (Vec<_>, Vec<_>) = readings.iter().partition(|reading| test(reading));
    if kept.is_empty() {
        return Vec::new();
    }
    *readings = kept;
    dropped
}

/// Whether the log covers nearly all the free squares and no other, which a wrong reading seldom does.
fn outlines_the_holes(reading: Reading) -> Result<bool> {
    let mut seen = PointMap::<()>::default();
    for (_, point) in reading.from(0) {
        if !reading.is_free(point) {
            return Ok(false);
        }
        slot(&mut seen, point)?;
    }
    Ok(seen.len() * 10 >= reading.board.free_squares() * 9)
}

fn follow(reading: Reading) -> Result<Trace> {
    let has = |wanted| reading.from(0).any(|(action, _)| action == wanted);
    let mended = match reading.log.kind {
        LogKind::Path => mend::with_parents_first(reading)?,
        LogKind::Tour => mend::with_backtracks(reading)?,
    };
    let mended = mended.map(|entries| Log { entries, ..*reading.log });
    let whole = Reading { log: mended.as_ref().unwrap_or(reading.log), ..reading };
    let mut trace = match reading.log.kind {
        LogKind::Path if has(Action::In) && has(Action::Out) => queue::follow(whole)?,
        LogKind::Path => layers::follow(reading)?,
        LogKind::Tour if has(Action::Out) => branch::follow(reading, Backtracks::Printed)?,
        LogKind::Tour if mended.is_some() => branch::follow(whole, Backtracks::Implied)?,
        LogKind::Tour => branch::follow(reading, Backtracks::Unknown)?,
    };
    let mut breaches = std::mem::take(&mut trace.breaches);
    breaches.retain(|breach| Some(trace.line(breach)) != cut_line(reading));
    breaches
        .sort_by_key(|breach| (trace.line(breach), breach.event, breach.fault.rule() != LogRule::NotAMove));
    Ok(Trace { breaches, ..trace })
}

/// The last line, if one more digit would still name a square of the board.
fn cut_line(reading: Reading) -> Option<u32> {
    let last = reading.log.entries.last()?;
    let (first, second) = last.numbers;
    let numbers = match reading.notation {
        Notation::Index => (first.checked_mul(10)?, 0),
        _ => (first, second.checked_mul(10)?),
    };
    let can_go_on = numbers != last.numbers
        && square_of(reading.point(&Entry { numbers, ..*last }), reading.board).is_some();
    reading.log.open_line.filter(|&line| line == last.line && can_go_on)
}

fn undecided(one: Reading, other: Reading) -> Error {
    let describe = |reading: Reading| match reading.notation {
        Notation::Xy => "(x, y) from 1 (xy)",
        Notation::Xy0 => "(x, y) from 0 (xy0)",
        Notation::RowCol1 => "row and column from 1 (rowcol1)",
        _ => "row and column from 0 (rowcol)",
    };
    let message = format!(
        "The log's squares could be {} or {}, and the findings differ: say which notation it uses.",
        describe(one),
        describe(other)
    );
    Error::new(ErrorKind::Invalid, "notation", message)
}
