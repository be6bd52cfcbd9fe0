//! Finds where searches begin in a queue's log that plainly holds several, as a program with many cases prints.

use crate::check::log::parse::Action;
use crate::check::log::point_map::{Point, directions_where, is_move};
use crate::check::log::trace::Context;
use crate::{error::Result, memory};

/// Whether the log's first search prints its start joining the queue. The others begin as that one did.
pub(crate) fn start_joins(context: Context) -> bool {
    context.log.entries[0].action != Action::Out
}

/// The squares that join from `index` on, up to one more than a square has moves, and the square after them.
pub(crate) fn block(context: Context, index: usize) -> (Vec<Point>, Option<Point>) {
    let joins = context.from(index).take(9).take_while(|&(action, _)| action != Action::Out);
    let joins: Vec<Point> = joins.map(|(_, point)| point).collect();
    let next = context.from(index + joins.len()).next().map(|(_, point)| point);
    (joins, next)
}

/// For each entry, whether a search begins there. It is empty unless a later search surely does: one whose
/// start queues every neighbour and then takes one of them, where any other square leaves out its parent.
pub(crate) fn find(context: Context) -> Result<Vec<bool>> {
    let (count, lead) = (context.log.entries.len(), usize::from(start_joins(context)));
    let (mut opens, mut is_sure) = (memory::filled(false, count)?, false);
    opens[count - 1] = lead == 1 && context.log.entries[count - 1].action == Action::In;
    for index in (1..count - lead).rev() {
        let (entry, leaving) = (context.log.entries[index], context.log.entries[index + lead]);
        if leaving.action != Action::Out
            || entry.numbers != leaving.numbers
            || lead == 1 && entry.action == Action::Out
        {
            continue;
        }
        let (start, after) = (context.point(&entry), index + lead + 1);
        let (joins, next) = block(context, after);
        let neighbours = directions_where(start, |point| context.is_free(point));
        let is_full = neighbours != 0
            && directions_where(start, |point| joins.contains(&point)) == neighbours
            && next.is_none_or(|next| joins.contains(&next));
        // A search that ends within its first square is known by the one that follows it.
        let children = joins.iter().take_while(|&&point| is_move(start, point)).count();
        let is_brief = lead == 1 && (after..=after + children).any(|end| opens.get(end) != Some(&false));
        (opens[index], is_sure) = (is_full || is_brief, is_sure || is_full);
    }
    Ok(if is_sure { opens } else { Vec::new() })
}
