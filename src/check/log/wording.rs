//! Says what each fault is, and its likely cause, in the log's own coordinates.

use super::point_map::{Point, each, square_of};
use super::trace::{Breach, Context, Fault, Trace};
use super::{Finding, LogKind, LogRule, Severity};
use crate::Notation;
use crate::board::moves::KNIGHT_MOVES;

pub(super) fn findings(context: Context, trace: &Trace) -> Vec<Finding> {
    let finding = |breach: &Breach| Finding {
        rule: breach.fault.rule(),
        severity: if breach.fault.rule() == LogRule::QueuedTwice { Severity::Slow } else { Severity::Wrong },
        line: trace.line(breach),
        square: square_of(breach.point, context.board),
        message: message(context, trace, breach) + doubt(trace, breach),
    };
    trace.breaches.iter().map(finding).collect()
}

/// A search that goes back in silence can seem to jump, or to enter a square twice.
fn doubt(trace: &Trace, breach: &Breach) -> &'static str {
    match breach.fault {
        Fault::NotAMove { .. } | Fault::VisitedTwice { is_start: false } if trace.may_hide_backtracks => {
            " But if your search goes back or begins again here, this may be no fault: print a line for backing \
             out too."
        }
        _ => "",
    }
}

pub(super) fn name(context: Context, (x, y): Point) -> String {
    context.notation.name_point((x.into(), y.into()), context.board)
}

fn pair(context: Context, (x, y): Point) -> (i64, i64) {
    context.notation.pair((x.into(), y.into()), context.board)
}

/// A jump as the program's table of moves would have it.
fn jump(context: Context, step: Point) -> String {
    let (from, to) = (pair(context, (0, 0)), pair(context, step));
    format!("({}, {})", to.0 - from.0, to.1 - from.1).replace('-', "−")
}

fn moves(context: Context, directions: u8) -> String {
    let names: Vec<String> =
        each(directions).map(|direction| jump(context, KNIGHT_MOVES[direction])).collect();
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("the moves {} and {last} are", rest.join(", ")),
        _ => format!("the move {} is", names.concat()),
    }
}

fn message(context: Context, trace: &Trace, breach: &Breach) -> String {
    let (point, board) = (breach.point, context.board);
    let (square, name) = (name(context, point), |point| name(context, point));
    let arrives = if context.log.kind == LogKind::Tour { "is entered" } else { "joins the queue" };
    match breach.fault {
        Fault::OffBoard => {
            let (first, second) = pair(context, point);
            let cause = if first.min(second) < 0 {
                "the bounds check is missing, or lets numbers below 0 through (in Python a negative index \
                 raises no error: it counts from the far end)"
            } else {
                "the bounds check is missing, or is out by one"
            };
            format!(
                "{square} {arrives}, but it is off the {}×{} board: {cause}.",
                board.width(),
                board.height()
            )
        }
        Fault::Blocked => {
            format!(
                "{square} {arrives}, but it is blocked: blocked squares are not tested for before a move."
            )
        }
        Fault::NotAMove { from: None } => format!(
            "{square} is not a knight's move from any square before it: a move is probably mistyped in your list."
        ),
        Fault::NotAMove { from: Some(from) } => {
            let step = (point.0 - from.0, point.1 - from.1);
            let cause = if context.notation == Notation::Index && step.0.abs() > 2 {
                "it probably wraps round the side of the board, so check the column before you move".into()
            } else if trace.taken == u8::MAX {
                "all eight right moves are made too, so either your list has a ninth or the log has lost a line"
                    .into()
            } else if trace.taken.count_zeros() == 1 {
                format!(
                    "it is probably mistyped in your list, as {} never made",
                    moves(context, !trace.taken)
                )
            } else {
                "it is probably mistyped in your list of moves".into()
            };
            let (from, step) = (name(from), jump(context, step));
            format!("From {from} to {square} is a jump of {step}, which is not a knight's move: {cause}.")
        }
        Fault::VisitedTwice { is_start: true } => format!(
            "The knight comes back to its start, {square}, in mid-tour: the start is probably not marked as \
             visited, or its mark is the value that means empty. If a new try begins here, give one try at a \
             time."
        ),
        Fault::VisitedTwice { is_start: false } => format!(
            "{square} is entered while it is still part of the tour: squares are probably not marked as \
             visited, or the mark is not tested before a move."
        ),
        Fault::MissingMove { from, directions } => format!(
            "{square} was open from {}, but {} never tried: check that your list has all eight moves, each \
             once, and that the loop goes through them all.",
            name(from),
            moves(context, directions)
        ),
        Fault::NotUnmarked { from } => format!(
            "{square} was free again, but is not tried from {}, and no square is ever entered a second time: \
             it seems that squares are not unmarked when you back out.",
            name(from)
        ),
        Fault::NeverUnmarked { from } => format!(
            "The search goes back to {} to reach {square}, but no square is ever taken back or entered again. \
             If the program ended here, squares are not unmarked when you back out. If the log is cut short, it \
             cannot tell: give more of it, or print a line for backing out too.",
            name(from)
        ),
        Fault::StaleMarks { from } => format!(
            "{square} was free again, but is not tried from {}, and no square that has been backed out of is ever \
             listed as a move again: squares are not unmarked when you back out.",
            name(from)
        ),
        Fault::LastNotUnmarked => format!(
            "{square} fills the board, but is never backed out of or entered again, so later tours are lost: unmark \
             the last square too, before you return."
        ),
        Fault::GivesUp { from, avoids_edge } => {
            let (ending, greedy) = match context.log.kind {
                LogKind::Tour => (
                    "backs out of its start, though there is a tour from it",
                    " A greedy search, which never tries a second move, can fail so with no bug.",
                ),
                LogKind::Path => ("ends with an empty queue, though the target can be reached", ""),
            };
            let cause = if avoids_edge {
                "An edge of the board is never stepped on: look for > 0 where the bounds check needs >= 0, or the like.".into()
            } else {
                format!(
                    "Look for an else if between moves, or a return or break inside the loop over them.{greedy}"
                )
            };
            format!("The search {ending}. {square} was open from {}, but is not tried. {cause}", name(from))
        }
        Fault::NotQueueOrder { waiting, is_newest } => {
            let cause = if is_newest {
                "you take the newest square, as from a stack, so the first path found need not be the shortest"
            } else {
                "breadth-first search must take the square that has waited longest"
            };
            format!("{square} leaves the queue before {}, which joined it earlier: {cause}.", name(waiting))
        }
        Fault::LikeAStack { waiting } => format!(
            "{square} leaves the queue before {}, which joined it earlier: you seem to take the newest square, \
             as from a stack. If you take a whole layer at a time, its order is free, and a longer log will \
             show that.",
            name(waiting)
        ),
        Fault::NotByLayers { farther } => format!(
            "{square} comes after {}, which is farther from the start: squares do not seem to leave the queue \
             in the order in which they join it. Print a line for joining and one for leaving to see where.",
            name(farther)
        ),
        Fault::QueuedTwice { is_start, has_left } => {
            let cause = match (is_start, has_left) {
                (true, _) => "mark the start before the loop, and test each square's mark before it joins",
                (false, true) => "it has already left, so its mark is not set, or not tested before it joins",
                (false, false) => {
                    "squares are marked when they leave the queue, not when they join it, so the queue grows \
                     much longer than it need"
                }
            };
            format!("{square} joins the queue a second time: {cause}.")
        }
    }
}
