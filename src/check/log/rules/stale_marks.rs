//! Finds a backtracker that lists a square's free moves before it tries them, and never unmarks.
//!
//! Such a program enters some squares twice, as its lists go stale, so it passes for one that unmarks. But its
//! placements are fixed by one rule: from each square, just those moves that had never been entered on arrival.

use super::skipped_moves::MANY_AVOIDED;
use crate::check::log::parse::Action;
use crate::check::log::point_map::{Point, PointMap, direction, directions_where, each, shifted, slot};
use crate::check::log::trace::{Breach, Context, Fault, Trace};
use crate::{error::Result, memory};

/// The breach, if the whole log keeps to that rule, and often leaves out a move that was free again.
pub(crate) fn find(context: Context, trace: &Trace) -> Result<Option<Breach>> {
    // Whether each square that has been entered is on the branch, and the branch with its untried directions.
    let (mut entered, mut branch) = (PointMap::<bool>::default(), Vec::<(Point, u8)>::new());
    let (mut avoided, mut first) = (0, None);
    let placements = context.log.entries.iter().filter(|entry| entry.action != Action::Out);
    let placements = placements.map(|entry| (context.point(entry), entry.line));
    for (point, line) in context.unlogged_start().map(|start| (start, 0)).into_iter().chain(placements) {
        while let Some((spent, _)) = branch.pop_if(|&mut (_, untried)| untried == 0) {
            entered.insert(spent, false);
        }
        match branch.last_mut().map(|(tip, untried)| (direction(*tip, point), untried)) {
            Some((Some(direction), untried)) if *untried >> direction & 1 == 1 => {
                *untried &= !(1 << direction)
            }
            None if entered.is_empty() => {}
            _ => return Ok(None),
        }
        *slot(&mut entered, point)? = true;
        let free_again = directions_where(point, |next| entered.get(&next) == Some(&false));
        avoided += free_again.count_ones();
        first = first.or(each(free_again).next().map(|direction| (line, point, shifted(point, direction))));
        let untried = directions_where(point, |next| context.is_free(next) && !entered.contains_key(&next));
        memory::push(&mut branch, (point, untried))?;
    }
    Ok(first.filter(|_| avoided >= 2 * MANY_AVOIDED).and_then(|(line, from, point)| {
        let event = trace.events.iter().rposition(|event| event.line <= line)?;
        Some(Breach { fault: Fault::StaleMarks { from }, event, point })
    }))
}
