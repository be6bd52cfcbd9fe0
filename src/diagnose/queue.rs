//! Follows the log of a breadth-first search: squares that join a queue and leave it.

use super::LogRule;
use super::expansions::Expansions;
use super::log::Action;
use super::point::{Point, PointMap, direction, directions_where, is_move, shifted, slot};
use super::trace::{Breach, Fault, Reading, Trace};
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
    /// Free squares in the order of their first joining. Those that have left go when they reach the front.
    waiting: [VecDeque<Point>; 2],
    /// The square being expanded, and whether for the first time.
    current: Option<(Point, bool)>,
    /// The first square to leave out of turn. Inside one layer that is harmless.
    out_of_turn: Option<Breach>,
}

struct Queue<'a> {
    reading: Reading<'a>,
    trace: Trace,
    run: Run,
    expansions: Expansions,
}

pub(super) fn follow(reading: Reading) -> Result<Trace> {
    let has = |wanted| reading.from(0).any(|(action, _)| action == wanted);
    if !has(Action::In) || !has(Action::Out) {
        return follow_half(reading);
    }
    let mut queue =
        Queue { reading, trace: Trace::default(), run: Run::default(), expansions: Expansions::default() };
    let first = &reading.log.entries[0];
    if let Some(start) = reading.start.filter(|&start| is_move(start, reading.point(first)))
        && first.action == Action::In
    {
        queue.leave(start, first.line)?;
    }
    for (index, entry) in reading.log.entries.iter().enumerate() {
        let point = reading.point(entry);
        if queue.begins_run(entry.action, point, index) {
            queue.run = Run::default();
        }
        match entry.action {
            Action::Out => queue.leave(point, entry.line)?,
            Action::In | Action::Try => queue.join(point, entry.line)?,
        }
    }
    queue.expansions.judge(&mut queue.trace);
    Ok(queue.trace)
}

/// A log of only one of the two events shows just that each square is free, and a move from an earlier one.
fn follow_half(reading: Reading) -> Result<Trace> {
    let (mut trace, mut seen) = (Trace::default(), PointMap::<u32>::default());
    let first = &reading.log.entries[0];
    if let Some(start) = reading.start.filter(|&start| is_move(start, reading.point(first))) {
        *slot(&mut seen, start)? = trace.bring_in(start, first.line, None)?;
    }
    let is_rooted = reading.start.is_some_and(|start| !seen.is_empty() || start == reading.point(first));
    for entry in &reading.log.entries {
        let point = reading.point(entry);
        let parent = (0..8).filter_map(|direction| seen.get(&shifted(point, direction))).min().copied();
        let event = trace.bring_in(point, entry.line, parent)?;
        if let Some(fault) = reading.bar(point) {
            trace.blame(trace.here(fault, point));
        }
        if !seen.contains_key(&point) {
            if parent.is_none() && is_rooted && event > 0 && Some(point) != reading.target {
                trace.blame(trace.here(Fault::NotAMove { from: None }, point));
            }
            *slot(&mut seen, point)? = event;
        }
    }
    Ok(trace)
}

impl Queue<'_> {
    fn depth(&self, point: Point) -> u32 {
        self.run.nodes.get(&point).map_or(0, |node| self.trace.events[node.event as usize].depth)
    }

    fn has_left(&self, point: Point) -> bool {
        self.run.nodes.get(&point).is_some_and(|node| node.has_left)
    }

    /// Whether an entry is better explained as the start of another search than as part of this one.
    fn begins_run(&self, action: Action, point: Point, index: usize) -> bool {
        let Some((current, _)) = self.run.current.filter(|_| self.reading.is_free(point)) else {
            return false;
        };
        let node = self.run.nodes.get(&point);
        let (is_start, target) = (Some(point) == self.reading.start, self.reading.target);
        let is_over = target.is_some_and(|target| self.run.nodes.contains_key(&target));
        // A new search queues squares that this one has done with, which a sound one never does.
        let starts_afresh = |after: usize| {
            let mut joins = (after..self.reading.log.entries.len()).take(8).map_while(|index| {
                let mut rest = self.reading.from(index);
                let (_, next) = rest.next().filter(|&(action, _)| action == Action::In)?;
                // A square that leaves at once, or ends the log, may itself begin the next search.
                rest.next().is_some_and(|entry| entry != (Action::Out, next)).then_some(next)
            });
            let is_sound = !self.trace.breaks(LogRule::QueuedTwice) && (is_over || self.depth(current) > 0);
            is_sound && joins.any(|next| self.has_left(next))
        };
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
        match self.reading.from(index + 1).next() {
            None => is_root && (is_jump || is_over || self.depth(current) > 1) || is_over && is_jump,
            Some((Action::Out, next)) if next == point => {
                let may_be_over = is_over || target.is_none() || node.is_some();
                let is_again = self.has_left(point) && (is_over || !self.trace.breaks(LogRule::QueuedTwice));
                is_jump && may_be_over || is_again || starts_afresh(index + 2)
            }
            Some(_) => is_root && is_jump && !self.trace.breaks(LogRule::QueuedTwice),
        }
    }

    fn join(&mut self, point: Point, line: u32) -> Result<()> {
        let current = self.run.current.map(|(current, _)| current);
        let parent = current.and_then(|current| self.run.nodes.get(&current)).copied();
        let event = self.trace.bring_in(point, line, parent.map(|parent| parent.event))?;
        if let Some(from) = current {
            match direction(from, point) {
                Some(direction) => self.trace.taken |= 1 << direction,
                None => self.trace.blame(self.trace.here(Fault::NotAMove { from: Some(from) }, point)),
            }
            self.expansions.note_join(self.reading.bar(from), self.has_left(point));
        }
        if let Some(fault) = self.reading.bar(point) {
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
        if self.reading.is_free(point) {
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
        self.trace.take_out(event, line)?;
        self.run.current = Some((point, !has_left));
        self.expansions.begin(self.reading.bar(point), self.depth(point), &self.trace);
        if !has_left && self.reading.is_free(point) {
            self.check_turn(point, side);
        }
        Ok(())
    }

    /// A search that takes a layer at a time may take it in any order, so only a jump ahead of a nearer
    /// square is a fault. It is reported where the order first went astray.
    fn check_turn(&mut self, point: Point, side: usize) {
        let Some(&oldest) = self.run.waiting[side].front() else { return };
        if oldest != point {
            let is_newest = self.run.waiting[side].back() == Some(&point);
            let breach = self.trace.here(Fault::NotQueueOrder { waiting: oldest, is_newest }, point);
            let first = *self.run.out_of_turn.get_or_insert(breach);
            if self.depth(oldest) < self.depth(point) {
                self.trace.blame(first);
            }
        }
        while self.run.waiting[side].front().is_some_and(|&front| self.has_left(front)) {
            self.run.waiting[side].pop_front();
        }
    }

    /// Notes the neighbours that the square just expanded left out. A run's last square may have been cut
    /// short, so it never comes here.
    fn end_expansion(&mut self) {
        let Some((from, true)) = self.run.current else { return };
        if !self.reading.is_free(from) || Some(from) == self.reading.target {
            return;
        }
        let unseen = directions_where(from, |next| !self.run.nodes.contains_key(&next));
        let is_root = self.depth(from) == 0;
        self.expansions.end(self.reading, from, unseen, is_root, self.trace.events.len() - 1);
    }
}
