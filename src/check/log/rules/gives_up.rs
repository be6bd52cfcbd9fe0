//! Finds a search that has plainly ended, with moves untried and the answer still in reach.
//!
//! A log may stop anywhere, so only its events can show that the search ended: a tour has backed out of its start,
//! or the queue is empty.

use super::skipped_moves::LARGEST_BOARD_TO_SOLVE;
use crate::check::log::point_map::{Point, square_of};
use crate::check::log::trace::{Breach, Context, Fault, Trace};
use crate::{TourAnswer, distance, error::Result, find_tour};

/// A move to a free square that the search did not try.
#[derive(Clone, Copy)]
pub(super) struct Untried {
    pub from: Point,
    pub to: Point,
}

/// Tests whether a point is on an edge of the board that the search never steps on, as after `row > 0`.
pub(super) fn on_unused_edge(context: Context, trace: &Trace) -> impl Fn(Point) -> bool {
    let (width, height) = (context.board.width() as i32, context.board.height() as i32);
    let edges = move |(x, y): Point| {
        u8::from(x == 1) | u8::from(x == width) << 1 | u8::from(y == 1) << 2 | u8::from(y == height) << 3
    };
    let used =
        trace.events.iter().filter(|event| event.depth > 0).fold(0, |used, event| used | edges(event.point));
    move |point| edges(point) & !used != 0
}

/// For a tour search that has ended without filling the board. `has_resumed` says whether it ever tried a second
/// move from a square.
pub(super) fn of_tour(
    context: Context,
    trace: &Trace,
    untried: &[Untried],
    has_resumed: bool,
) -> Result<Option<Breach>> {
    let (board, start) = (context.board, trace.events.iter().rfind(|event| event.depth == 0));
    let start = start
        .and_then(|start| square_of(start.point, board))
        .filter(|_| board.area() <= LARGEST_BOARD_TO_SOLVE);
    let (Some(start), false) = (start, untried.is_empty()) else { return Ok(None) };
    let is_on_edge = on_unused_edge(context, trace);
    // One that prunes its way through the board may want a closed tour, and be right that there is none.
    let may_want_closed = has_resumed && !untried.iter().all(|untried| is_on_edge(untried.to));
    let is_in_reach = matches!(find_tour(board, start, may_want_closed)?, TourAnswer::Found(_));
    Ok(breach(context, trace, untried).filter(|_| is_in_reach))
}

/// For a search from `start` whose queue is empty, and which has not reached its target.
pub(super) fn of_path(
    context: Context,
    trace: &Trace,
    untried: &[Untried],
    start: Point,
) -> Result<Option<Breach>> {
    let square = |point| square_of(point, context.board).filter(|_| context.is_free(point));
    let (Some(start), Some(target)) = (square(start), context.target.and_then(square)) else {
        return Ok(None);
    };
    let is_in_reach =
        !untried.is_empty() && distance(context.board, start, target, crate::Moves::KNIGHT)?.is_some();
    Ok(breach(context, trace, untried).filter(|_| is_in_reach))
}

fn breach(context: Context, trace: &Trace, untried: &[Untried]) -> Option<Breach> {
    let is_on_edge = on_unused_edge(context, trace);
    let avoids_edge = untried.iter().all(|untried| is_on_edge(untried.to));
    untried.first().map(|first| trace.here(Fault::GivesUp { from: first.from, avoids_edge }, first.to))
}
