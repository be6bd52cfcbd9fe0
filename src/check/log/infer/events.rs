//! Puts a log's lines into the form that `branch` and `queue` follow.

use super::move_table::MoveTable;
use crate::check::log::parse::{Action, Entry};
use crate::check::log::point_map::{Point, PointMap, is_move, slot};
use crate::check::log::trace::Context;
use crate::{error::Result, memory};
use std::collections::HashSet;

/// A shorter log fits a faulty table too easily.
const FEWEST_LINES: usize = 12;
/// Pruning may look like a mistyped move once or twice.
const FEWEST_TYPOS: usize = 3;

/// A log of placements with its backtracks written in, if a search that prunes nothing prints that log.
pub(crate) fn with_backtracks(context: Context) -> Result<Option<Vec<Entry>>> {
    if context.from(0).any(|(action, _)| action != Action::In) {
        return Ok(None);
    }
    let faulty = MoveTable::faulty().filter(|_| context.log.entries.len() >= FEWEST_LINES);
    let mut tables = std::iter::once(MoveTable::RIGHT).chain(faulty);
    tables.find_map(|table| backtracks_under(table, context).transpose()).transpose()
}

/// Such a search backs out of a square when it has tried every open move, and no sooner.
fn backtracks_under(table: MoveTable, context: Context) -> Result<Option<Vec<Entry>>> {
    let (mut entries, mut is_on_branch, mut typos) = (Vec::new(), PointMap::<bool>::default(), 0);
    // Each square, its entry, and its untried directions.
    let mut branch: Vec<(Point, Option<Entry>, u8)> = Vec::new();
    let logged = context.log.entries.iter().map(|entry| (context.point(entry), Some(*entry)));
    for (point, entry) in context.unlogged_start().map(|start| (start, None)).into_iter().chain(logged) {
        while let Some((tip, placed, untried)) = branch.last_mut() {
            let is_next =
                |&(direction, next): &(usize, Point)| next == point && *untried >> direction & 1 == 1;
            if let Some((direction, _)) = table.onward(*tip).find(is_next) {
                *untried &= !(1 << direction);
                typos += usize::from(table.missing == Some(direction));
                break;
            }
            let (Some(placed), Some(entry), 0) = (*placed, entry, *untried) else { return Ok(None) };
            is_on_branch.remove(tip);
            memory::push(&mut entries, Entry { action: Action::Out, line: entry.line, ..placed })?;
            branch.pop();
            if branch.is_empty() {
                return Ok(None);
            }
        }
        slot(&mut is_on_branch, point)?;
        let open = table
            .onward(point)
            .filter(|(_, next)| context.is_free(*next) && !is_on_branch.contains_key(next));
        memory::push(&mut branch, (point, entry, open.fold(0, |set, (direction, _)| set | 1 << direction)))?;
        entry.map(|entry| memory::push(&mut entries, entry)).transpose()?;
    }
    Ok((table.typo.is_none() || typos >= FEWEST_TYPOS).then_some(entries))
}

/// A queue's log with each square's leaving before its children's joining, if the program prints it after.
pub(crate) fn with_parents_first(context: Context) -> Result<Option<Vec<Entry>>> {
    let blocks = || context.log.entries.split_inclusive(|entry| entry.action == Action::Out);
    let children = |block: &[Entry], parent: &Entry| {
        let joins = block.iter().filter(|entry| entry.action != Action::Out);
        let fitting = joins.filter(|entry| is_move(context.point(parent), context.point(entry))).count();
        if parent.action == Action::Out { fitting } else { 0 }
    };
    let last = |block: &[Entry]| block[block.len() - 1];
    let before: usize = blocks().map(|block| children(block, &last(block))).sum();
    let after: usize = blocks().zip(blocks().skip(1)).map(|(one, next)| children(next, &last(one))).sum();
    // Only a program that prints late has a child before anything has left.
    if before <= after || blocks().next().is_some_and(|block| children(block, &last(block)) == 0) {
        return Ok(None);
    }
    let (mut entries, mut run_at) = (memory::reserved(2 * context.log.entries.len())?, 0);
    for block in blocks() {
        // Before a new search's start, and at the end, come the children of a square that was cut short.
        let parent = Some(last(block)).filter(|entry| entry.action == Action::Out);
        let joins = &block[..block.len() - usize::from(parent.is_some())];
        let start = parent.map(|parent| joins.iter().rposition(|entry| entry.numbers == parent.numbers));
        let (orphans, rest) = joins.split_at(start.map_or(joins.len(), |start| start.unwrap_or(0)));
        entries.extend(parent_of(orphans, &entries[run_at..], context));
        entries.extend(orphans);
        let (own, children) = rest.split_at(usize::from(start.flatten().is_some()));
        if !own.is_empty() {
            run_at = entries.len();
        }
        entries.extend(own.iter().chain(&parent).chain(children));
    }
    Ok(Some(entries))
}

/// The leaving of the first square that is a move from all these, and if possible still waits.
fn parent_of(children: &[Entry], run: &[Entry], context: Context) -> Option<Entry> {
    let line = children.first()?.line;
    let fits =
        |parent: &&Entry| children.iter().all(|child| is_move(context.point(parent), context.point(child)));
    let (left, joined): (Vec<Entry>, Vec<Entry>) =
        run.iter().filter(fits).partition(|entry| entry.action == Action::Out);
    let left: HashSet<_> = left.iter().map(|entry| entry.numbers).collect();
    let parent = joined.iter().min_by_key(|entry| left.contains(&entry.numbers))?;
    Some(Entry { action: Action::Out, line, ..*parent })
}
