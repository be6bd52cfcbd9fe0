//! Judges a log under its notation, working that out where the caller gives none.

use super::infer::events;
use super::parse::{Action, Entry, Log};
use super::point_map::{PointMap, slot, square_of};
use super::rules::branch::Backtracks;
use super::rules::{branch, layers, queue, stale_marks};
use super::trace::{Context, Trace};
use super::{DiagnoseOptions, LogKind, LogRule};
use crate::error::{Error, ErrorKind, Result};
use crate::{Board, Notation};

/// The notations that can have written a log, likeliest first.
pub(super) fn notations(log: &Log, stated: Option<Notation>) -> Vec<Notation> {
    let possible = log.shape.notations();
    stated.filter(|stated| possible.contains(stated)).map_or(possible.to_vec(), |stated| vec![stated])
}

pub(super) fn judge<'a>(
    log: &'a Log,
    board: &'a Board,
    options: &DiagnoseOptions,
) -> Result<(Context<'a>, Trace)> {
    board.check_ends(options.start, options.target)?;
    let notations = notations(log, options.notation);
    let mut contexts: Vec<Context> =
        notations.into_iter().map(|notation| Context::new(log, board, notation, options)).collect();
    let first = |context: &Context| context.point(&log.entries[0]);
    let is_at_start = |context: &Context| context.start == Some(first(context));
    let is_beside_start = |context: &Context| context.unlogged_start().is_some();
    prefer(&mut contexts, |context| is_at_start(context) || is_beside_start(context));
    // The log may leave out its start, so these are kept as a check on any blame.
    let mut rivals = prefer(&mut contexts, is_at_start);
    prefer(&mut contexts, |context| is_beside_start(context) || context.is_free(first(context)));
    prefer(&mut contexts, |context| context.from(0).all(|(_, point)| square_of(point, board).is_some()));
    if board.has_blocked() {
        prefer(&mut contexts, |context| outlines_the_holes(*context).unwrap_or(false));
    }
    let (mut context, mut trace) = (contexts[0], follow(contexts[0])?);
    for &other in &contexts[1..] {
        let other_trace = follow(other)?;
        let breaks_all =
            |one: &Trace, other: &Trace| one.breaches.iter().all(|b| other.breaks(b.fault.rule()));
        if !breaks_all(&trace, &other_trace) || !breaks_all(&other_trace, &trace) {
            return Err(undecided(context, other));
        }
        // Report the notation whose first fault comes later: by that line, the log is wrong in both.
        let first_line = |trace: &Trace| trace.breaches.first().map(|breach| trace.line(breach));
        if first_line(&other_trace) > first_line(&trace) {
            (context, trace) = (other, other_trace);
        }
    }
    rivals.retain(|_| !trace.breaches.is_empty());
    for rival in rivals {
        if follow(rival)?.breaches.is_empty() {
            return Err(undecided(context, rival));
        }
    }
    Ok((context, trace))
}

/// Keeps the readings that pass a test, unless none does, and returns those that it drops.
fn prefer<'a>(contexts: &mut Vec<Context<'a>>, test: impl Fn(&Context<'a>) -> bool) -> Vec<Context<'a>> {
    if contexts.len() < 2 {
        return Vec::new();
    }
    let (kept, dropped): (Vec<_>, Vec<_>) = contexts.iter().partition(|context| test(context));
    if kept.is_empty() {
        return Vec::new();
    }
    *contexts = kept;
    dropped
}

/// Whether the log covers nearly all the free squares and no other, which a wrong reading seldom does.
fn outlines_the_holes(context: Context) -> Result<bool> {
    let mut seen = PointMap::<()>::default();
    for (_, point) in context.from(0) {
        if !context.is_free(point) {
            return Ok(false);
        }
        slot(&mut seen, point)?;
    }
    Ok(seen.len() * 10 >= context.board.free_squares() * 9)
}

fn follow(context: Context) -> Result<Trace> {
    let has = |wanted| context.from(0).any(|(action, _)| action == wanted);
    let inferred = match context.log.kind {
        LogKind::Path => events::with_parents_first(context)?,
        LogKind::Tour => events::with_backtracks(context)?,
    };
    let inferred = inferred.map(|entries| Log { entries, ..*context.log });
    let whole = Context { log: inferred.as_ref().unwrap_or(context.log), ..context };
    let mut trace = match context.log.kind {
        LogKind::Path if has(Action::In) && has(Action::Out) => queue::follow(whole)?,
        LogKind::Path => layers::follow(context)?,
        LogKind::Tour if has(Action::Out) => branch::follow(context, Backtracks::Printed)?,
        LogKind::Tour if inferred.is_some() => branch::follow(whole, Backtracks::Implied)?,
        LogKind::Tour => branch::follow(context, Backtracks::Unknown)?,
    };
    if context.log.kind == LogKind::Tour && !trace.breaks(LogRule::NotUnmarked) {
        trace.breaches = stale_marks::find(context, &trace)?.map_or(trace.breaches, |breach| vec![breach]);
    }
    let mut breaches = std::mem::take(&mut trace.breaches);
    breaches.retain(|breach| Some(trace.line(breach)) != cut_line(context));
    breaches
        .sort_by_key(|breach| (trace.line(breach), breach.event, breach.fault.rule() != LogRule::NotAMove));
    Ok(Trace { breaches, ..trace })
}

/// The last line, if one more digit would still name a square of the board.
fn cut_line(context: Context) -> Option<u32> {
    let last = context.log.entries.last()?;
    let (first, second) = last.numbers;
    let numbers = match context.notation {
        Notation::Index => (first.checked_mul(10)?, 0),
        _ => (first, second.checked_mul(10)?),
    };
    let can_go_on = numbers != last.numbers
        && square_of(context.point(&Entry { numbers, ..*last }), context.board).is_some();
    context.log.open_line.filter(|&line| line == last.line && can_go_on)
}

fn undecided(one: Context, other: Context) -> Error {
    let describe = |context: Context| match context.notation {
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
