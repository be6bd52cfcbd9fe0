//! Follows the log of a breadth-first search: squares that join a queue and leave it.

use super::expansions::Expansions;
use super::gives_up::{self, Untried};
use crate::check::log::LogRule;
use crate::check::log::infer::search_starts::{self, block};
use crate::check::log::parse::Action;
use crate::check::log::point_map::{
    Point, PointMap, direction, directions_where, each, is_move, shifted, slot,
};
use crate::check::log::trace::{Breach, Context, Event, Fault, Trace};
use crate::{error::Result, memory};
use std::collections::VecDeque;

/// A square that has joined the queue in this run.
#[derive(Clone, Copy, Default)]
struct Node {
    /// Its first joining.
    event: u32,
    /// 1 for the target's half of a search from both ends.
    side: usize,
    /// The times that it has joined and not yet left.
    copies: u32,
    has_left: bool,
}

/// One search, from its start.
#[derive(Default)]
struct Run {
    nodes: PointMap<Node>,
    /// Free squares in the order of their first joining. Those that have left go when they reach an end.
    waiting: [VecDeque<Point>; 2],
    /// The square being expanded, and whether for the first time.
    current: Option<(Point, bool)>,
    /// The first square to leave out of turn. Inside one layer that is harmless.
    out_of_turn: Option<Breach>,
}

struct Queue<'a> {
    context: Context<'a>,
    trace: Trace,
    run: Run,
    expansions: Expansions,
    /// Whether a square has left while a newer one waited.
    is_unlike_stack: bool,
}

pub(crate) fn follow(context: Context) -> Result<Trace> {
    let (trace, run, expansions) = Default::default();
    let mut queue = Queue { context, trace, run, expansions, is_unlike_stack: false };
    let first = &context.log.entries[0];
    if let Some(start) = context.unlogged_start().filter(|_| first.action == Action::In) {
        queue.leave(start, first.line)?;
    }
    let opens = search_starts::find(context)?;
    for (index, entry) in context.log.entries.iter().enumerate() {
        let point = context.point(entry);
        if opens.get(index) == Some(&true) || queue.begins_run(entry.action, point, index) {
            queue.run = Run::default();
        } else if let Some(parent) = queue.lost_leaving(index) {
            queue.leave(parent, entry.line)?;
        }
        match entry.action {
            Action::Out => queue.leave(point, entry.line)?,
            Action::In | Action::Try => queue.join(point, entry.line)?,
        }
    }
    queue.expansions.judge(&mut queue.trace);
    queue.trace.breaches.extend(queue.like_a_stack());
    let ending = queue.gives_up()?;
    queue.trace.breaches.extend(ending);
    Ok(queue.trace)
}

impl Queue<'_> {
    fn depth(&self, point: Point) -> u32 {
        self.run.nodes.get(&point).map_or(0, |node| self.trace.events[node.event as usize].depth)
    }

    fn has_left(&self, point: Point) -> bool {
        self.run.nodes.get(&point).is_some_and(|node| node.has_left)
    }

    /// The directions in which a square has free neighbours that have yet to join.
    fn unseen(&self, point: Point) -> u8 {
        directions_where(point, |next| self.context.is_free(next) && !self.run.nodes.contains_key(&next))
    }

    /// The square whose turn it is, if its children join here though no line says that it left. The square
    /// after it must be the next to leave, or a mistyped move would pass for this.
    fn lost_leaving(&self, index: usize) -> Option<Point> {
        let (current, _) = self.run.current?;
        self.context
            .from(index)
            .next()
            .filter(|&(action, point)| action == Action::In && !is_move(current, point))?;
        let ((joins, next), waiting) = (block(self.context, index), &self.run.waiting[0]);
        let oldest = *waiting.front()?;
        let is_in_turn = match next {
            Some(next) => {
                waiting.get(1).or(joins.first().filter(|_| self.is_unlike_stack)) == Some(&next)
                    && joins.len() == self.unseen(oldest).count_ones() as usize
            }
            None => self.trace.taken == u8::MAX,
        };
        (is_in_turn && joins.iter().all(|&child| is_move(oldest, child))).then_some(oldest)
    }

    /// Order inside a layer is free, but a log that ends with every square taken as from a stack, and the
    /// target not in reach, has shown nothing of layers.
    fn like_a_stack(&self) -> Option<Breach> {
        let breach = self.run.out_of_turn.filter(|_| !self.is_unlike_stack)?;
        let (Fault::NotQueueOrder { waiting, .. }, (current, _)) = (breach.fault, self.run.current?) else {
            return None;
        };
        let is_reached = |target| self.run.nodes.contains_key(&target) || is_move(current, target);
        let is_over = self.context.target.is_some_and(is_reached)
            || self.run.nodes.keys().all(|&point| self.unseen(point) == 0);
        (!is_over && self.trace.breaches.is_empty())
            .then_some(Breach { fault: Fault::LikeAStack { waiting }, ..breach })
    }

    /// Whether the last search has emptied its queue short of a target that it could reach.
    fn gives_up(&self) -> Result<Option<Breach>> {
        let (Some((last, _)), Some(target)) = (self.run.current, self.context.target) else {
            return Ok(None);
        };
        let is_unfinished = self.run.waiting.iter().any(|waiting| !waiting.is_empty());
        let is_sound = self.trace.breaches.iter().all(|breach| breach.fault.rule() == LogRule::QueuedTwice);
        if is_unfinished || !is_sound || self.run.nodes.contains_key(&target) {
            return Ok(None);
        }
        let events = &self.trace.events;
        let first = events.iter().rposition(|event| event.is_in && event.depth == 0).unwrap_or(0);
        let mut untried = Vec::new();
        for &Event { point: from, .. } in
            events[first..].iter().filter(|event| !event.is_in && self.context.is_free(event.point))
        {
            each(self.unseen(from)).try_for_each(|direction| {
                memory::push(&mut untried, Untried { from, to: shifted(from, direction) })
            })?;
        }
        // The log may stop before the last square's children, or the program on seeing the target among them.
        let is_on_edge = gives_up::on_unused_edge(self.context, &self.trace);
        let is_left_out =
            |to| is_on_edge(to) && untried.iter().any(|other| other.from != last && is_on_edge(other.to));
        let is_last_whole = untried.iter().all(|one| one.from != last || is_left_out(one.to));
        let has_seen_target =
            is_move(last, target) && !untried.iter().any(|one| one.from != last && one.to == target);
        if !is_last_whole
            || has_seen_target
            || self.context.start.is_some_and(|start| start != events[first].point)
        {
            return Ok(None);
        }
        gives_up::of_path(self.context, &self.trace, &untried, events[first].point)
    }

    /// Whether an entry is better explained as the start of another search than as part of this one.
    fn begins_run(&self, action: Action, point: Point, index: usize) -> bool {
        let Some((current, _)) = self.run.current.filter(|_| self.context.is_free(point)) else {
            return false;
        };
        let node = self.run.nodes.get(&point);
        let (is_start, target) = (Some(point) == self.context.start, self.context.target);
        let is_over = target.is_some_and(|target| self.run.nodes.contains_key(&target));
        let start_joins = search_starts::start_joins(self.context);
        // A new search queues squares that this one has done with, which a sound one never does.
        let starts_afresh = |after: usize| {
            let (mut joins, next) = block(self.context, after);
            // A square that leaves at once, or ends the log, may itself begin the next search.
            joins.pop_if(|last| start_joins && next.is_none_or(|next| next == *last));
            let is_sound = !self.trace.breaks(LogRule::QueuedTwice) && (is_over || self.depth(current) > 0);
            is_sound && joins.iter().any(|&next| self.has_left(next))
        };
        if action != Action::Out && !start_joins {
            return false;
        }
        if action == Action::Out {
            return match node {
                None => Some(point) != target,
                Some(node) if node.copies == 0 => {
                    point != current || self.depth(point) == 0 || starts_afresh(index + 1)
                }
                Some(node) if node.has_left => is_start && Some(current) == target && self.depth(current) > 0,
                Some(_) => starts_afresh(index + 1),
            };
        }
        let is_root = node.is_some() && self.depth(point) == 0;
        let is_jump = !is_move(current, point);
        match self.context.from(index + 1).next() {
            None => is_root && (is_jump || is_over || self.depth(current) > 1) || is_over && is_jump,
            Some((Action::Out, next)) if next == point => {
                let may_be_over = is_over || target.is_none() || node.is_some();
                let is_again = self.has_left(point) && (is_over || !self.trace.breaks(LogRule::QueuedTwice));
                // A new search takes a child of its start next, not a square that waits in this one.
                let (joins, next) = block(self.context, index + 2);
                let goes_on = next.is_some_and(|next| !joins.contains(&next));
                !goes_on && (is_jump && may_be_over || is_again || starts_afresh(index + 2))
            }
            Some(_) => is_root && is_jump && !self.trace.breaks(LogRule::QueuedTwice),
        }
    }

    fn join(&mut self, point: Point, line: u32) -> Result<()> {
        let current = self.run.current.map(|(current, _)| current);
        let parent = current.and_then(|current| self.run.nodes.get(&current)).copied();
        let event = self.trace.record_in(point, line, parent.map(|parent| parent.event))?;
        if let Some(from) = current {
            match direction(from, point) {
                Some(direction) => self.trace.taken |= 1 << direction,
                None => self.trace.blame(self.trace.here(Fault::NotAMove { from: Some(from) }, point)),
            }
            self.expansions.note_join(self.context.obstacle(from), self.has_left(point));
        }
        if let Some(fault) = self.context.obstacle(point) {
            self.expansions.note_barred(self.trace.here(fault, point));
        }
        let side = parent.map_or(usize::from(!self.run.nodes.is_empty()), |parent| parent.side);
        let Some(node) = self.run.nodes.get_mut(&point) else { return self.add(point, event, side) };
        node.copies += 1;
        if node.side == side && parent.is_some() {
            let has_left = node.has_left;
            let fault = Fault::QueuedTwice { is_start: self.depth(point) == 0, has_left };
            self.trace.blame(self.trace.here(fault, point));
        }
        Ok(())
    }

    fn add(&mut self, point: Point, event: u32, side: usize) -> Result<()> {
        *slot(&mut self.run.nodes, point)? = Node { event, side, copies: 1, has_left: false };
        if self.context.is_free(point) {
            self.run.waiting[side].try_reserve(1).map_err(|_| memory::out_of_memory())?;
            self.run.waiting[side].push_back(point);
        }
        Ok(())
    }

    fn leave(&mut self, point: Point, line: u32) -> Result<()> {
        self.end_expansion();
        if !self.run.nodes.contains_key(&point) {
            self.run.current = None;
            self.join(point, line)?;
        }
        let node = slot(&mut self.run.nodes, point)?;
        let Node { event, side, has_left, .. } = *node;
        (node.copies, node.has_left) = (node.copies.saturating_sub(1), true);
        self.trace.record_out(event, line)?;
        self.run.current = Some((point, !has_left));
        self.expansions.begin(self.context.obstacle(point), self.depth(point), &self.trace);
        if !has_left && self.context.is_free(point) {
            self.check_turn(point, side);
        }
        Ok(())
    }

    /// A search that takes a layer at a time may take it in any order, so only a jump ahead of a nearer
    /// square is a fault. It is reported where the order first went astray.
    fn check_turn(&mut self, point: Point, side: usize) {
        let Some(&oldest) = self.run.waiting[side].front() else { return };
        let is_newest = self.run.waiting[side].back() == Some(&point);
        self.is_unlike_stack |= !is_newest;
        let is_second = self.is_unlike_stack && self.run.waiting[side].get(1) == Some(&point);
        if is_second && self.run.out_of_turn.is_none() && self.unseen(oldest) == 0 {
            // It has nothing to add, so its line may have been lost.
            self.run.waiting[side].pop_front();
        } else if oldest != point {
            let breach = self.trace.here(Fault::NotQueueOrder { waiting: oldest, is_newest }, point);
            let first = *self.run.out_of_turn.get_or_insert(breach);
            if self.depth(oldest) < self.depth(point) {
                self.trace.blame(first);
            }
        }
        while self.run.waiting[side].front().is_some_and(|&front| self.has_left(front)) {
            self.run.waiting[side].pop_front();
        }
        while self.run.waiting[side].back().is_some_and(|&back| self.has_left(back)) {
            self.run.waiting[side].pop_back();
        }
    }

    /// Notes the neighbours that the square just expanded left out. A run's last square may have been cut
    /// short, so it never comes here.
    fn end_expansion(&mut self) {
        let Some((from, true)) = self.run.current else { return };
        if !self.context.is_free(from) || Some(from) == self.context.target {
            return;
        }
        let unseen = directions_where(from, |next| !self.run.nodes.contains_key(&next));
        let is_root = self.depth(from) == 0;
        self.expansions.end(self.context, from, unseen, is_root, self.trace.events.len() - 1);
    }
}
