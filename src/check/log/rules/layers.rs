//! Follows a queue's log that has only one of its two events. Either way, the squares of a right search come
//! once each, a whole layer at a time.

use super::expansions::is_symmetric;
use crate::check::log::infer::move_table::MoveTable;
use crate::check::log::parse::Action;
use crate::check::log::point_map::{Point, PointMap, directions_where, is_move, shifted, slot};
use crate::check::log::trace::{Breach, Context, Fault, Trace};
use crate::{error::Result, memory};

/// A square's first coming, and its event.
type Arrival = (Point, usize);

pub(crate) fn follow(context: Context) -> Result<Trace> {
    let (mut trace, mut seen) = (Trace::default(), PointMap::<u32>::default());
    let (entries, mut arrivals, mut repeat) = (&context.log.entries, Vec::new(), None);
    if let Some(start) = context.unlogged_start() {
        *slot(&mut seen, start)? = trace.record_in(start, entries[0].line, None)?;
        arrivals.push((start, 0));
    }
    // Where one search ends and the next begins cannot be told exactly, so several are not weighed.
    let (mut is_one_search, mut is_weighed) = (true, true);
    for (index, entry) in entries.iter().enumerate() {
        let point = context.point(entry);
        let parent = (0..8).filter_map(|direction| seen.get(&shifted(point, direction))).min().copied();
        let event = trace.record_in(point, entry.line, parent)?;
        let here = |fault| Breach { fault, event: event as usize, point };
        if let Some(fault) = context.obstacle(point).filter(|_| entry.action != Action::Try) {
            trace.blame(here(fault));
        }
        if entry.action == Action::Out {
            trace.record_out(event, entry.line)?;
        }
        if index > 0 {
            let (opened, neighbours) = opening(context, index);
            let is_seen = |(_, point): (Action, Point)| seen.contains_key(&point);
            let is_odd = parent.is_none() || context.from(index).take(opened + 1).any(is_seen);
            let is_other_end = parent.is_none() && Some(point) == context.target;
            let is_again = entry.numbers == entries[0].numbers;
            is_one_search &= !(is_again || is_other_end || is_odd && opened == neighbours.max(2));
            is_weighed &= context.start.is_some() || index + opened + 1 < entries.len();
        }
        if !seen.contains_key(&point) {
            *slot(&mut seen, point)? = event;
            if is_weighed {
                memory::push(&mut arrivals, (point, event as usize))?;
            }
        } else if is_weighed {
            repeat.get_or_insert(here(Fault::QueuedTwice { is_start: false, has_left: false }));
        }
    }
    let is_rooted = matches!(arrivals[..], [(first, _), (second, _), ..]
        if context.start == Some(first) || is_move(first, second));
    if is_one_search && entries[0].action != Action::Try && trace.breaches.is_empty() {
        trace.breaches.extend(repeat);
        if is_rooted {
            trace.breaches.extend(verdict(context, &arrivals)?);
        }
    }
    Ok(trace)
}

/// How many of a square's free neighbours directly follow its entry, as they do a start's, and how many it has.
fn opening(context: Context, index: usize) -> (usize, usize) {
    let point = context.point(&context.log.entries[index]);
    let neighbours = directions_where(point, |next| context.is_free(next)).count_ones() as usize;
    let following = context.from(index + 1).take(neighbours).take_while(|&(_, next)| is_move(point, next));
    (following.count(), neighbours)
}

/// The distances of the squares under a table, as far as they come in order.
struct Layers {
    depths: PointMap<u32>,
    deepest: u32,
    breach: Option<Breach>,
    first_typo: Option<Breach>,
}

impl Layers {
    fn under(table: MoveTable, context: Context, arrivals: &[Arrival]) -> Result<Self> {
        let mut layers = Self { depths: PointMap::default(), deepest: 0, breach: None, first_typo: None };
        let (root, mut last) = (arrivals[0].0, arrivals[0].0);
        slot(&mut layers.depths, root)?;
        for &(point, event) in &arrivals[1..] {
            let parents = table.steps().filter_map(|(_, (x, y))| {
                let parent = (point.0 - x, point.1 - y);
                let depth = *layers.depths.get(&parent)?;
                // A first move that mirrors another may be left out, and its square reached later.
                let is_skipped = depth == 0 && layers.deepest > 1 && is_symmetric(context, root);
                Some((is_skipped, depth + 1, !is_move(parent, point), parent))
            });
            let here = |fault| Some(Breach { fault, event, point });
            match parents.min() {
                None => layers.breach = here(Fault::NotAMove { from: None }),
                Some((_, depth, ..)) if depth < layers.deepest => {
                    layers.breach = here(Fault::NotByLayers { farther: last });
                }
                Some((_, depth, is_typo, from)) => {
                    let typo = here(Fault::NotAMove { from: Some(from) }).filter(|_| is_typo);
                    layers.first_typo = layers.first_typo.or(typo);
                    (*slot(&mut layers.depths, point)?, layers.deepest, last) = (depth, depth, point);
                    continue;
                }
            }
            break;
        }
        Ok(layers)
    }

    /// The moves of a table that finished layers did not make: from where, and to where.
    fn omissions(&self, table: MoveTable, context: Context, arrivals: &[Arrival]) -> Vec<(Point, Point)> {
        let moves = arrivals.iter().flat_map(|&(from, _)| table.onward(from).map(move |(_, to)| (from, to)));
        let is_omitted = |&(from, to): &(Point, Point)| {
            let depth = self.depths[&from];
            let is_late = self.depths.get(&to).is_none_or(|&reached| reached > depth + 1);
            depth + 2 <= self.deepest && Some(from) != context.target && context.is_free(to) && is_late
        };
        moves.filter(is_omitted).take(2).collect()
    }
}

/// A faulty table is blamed only if it accounts for the whole log, which pruning and a stack do not.
fn verdict(context: Context, arrivals: &[Arrival]) -> Result<Option<Breach>> {
    let right = Layers::under(MoveTable::RIGHT, context, arrivals)?;
    if right.breach.is_none() && right.omissions(MoveTable::RIGHT, context, arrivals).is_empty() {
        return Ok(None);
    }
    for table in MoveTable::faulty().filter(|table| table.typo.is_none() || right.breach.is_some()) {
        let layers = Layers::under(table, context, arrivals)?;
        if layers.breach.is_some() || !layers.omissions(table, context, arrivals).is_empty() {
            continue;
        } else if table.typo.is_some() {
            return Ok(layers.first_typo);
        }
        let omissions = layers.omissions(MoveTable::RIGHT, context, arrivals);
        let Some(&(from, point)) = omissions.first().filter(|_| omissions.len() > 1) else { return Ok(None) };
        let fault =
            Fault::MissingMove { from, directions: table.missing.map_or(0, |direction| 1 << direction) };
        let shown = arrivals.iter().find(|(square, _)| layers.depths[square] > layers.depths[&from] + 1);
        return Ok(shown.map(|&(_, event)| Breach { fault, event, point }));
    }
    Ok(right.breach)
}
