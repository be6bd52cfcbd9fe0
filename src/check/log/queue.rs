//! The rules of a search for a shortest path. They hold for A* and for a search from both ends, as well as for BFS.

use super::trace::{Neighbour, Skip, Trace, second_search};
use super::{Event, EventKind, LogRule};
use crate::check::{Point, flood, square_of};
use crate::{error::Result, memory};

#[derive(Clone, Copy, PartialEq)]
enum State {
    New,
    Waiting,
    Expanded,
}

struct Queue<'a> {
    trace: &'a mut Trace,
    target: Option<Point>,
    /// Which of its two words the log has.
    has_discover: bool,
    has_expand: bool,
    /// For each square, its state, and its moves from the start by the best way that the log shows.
    states: Vec<State>,
    depths: Vec<u32>,
    /// The true distances from the start. A search from both ends has none.
    fewest: Vec<i32>,
    /// The event at which a square last left the queue.
    current: Option<Event>,
    /// For each of the piece's moves, whether it is ever made, and where it is first skipped.
    is_made: [bool; 8],
    skips: [Option<Skip>; 8],
}

/// `events` are on free squares, and the first is the start's. `logged` is the whole log, as it was printed.
pub(super) fn replay(
    events: &[Event],
    logged: &[Event],
    target: Option<Point>,
    trace: &mut Trace,
) -> Result<()> {
    let mut queue = Queue {
        target,
        has_discover: logged.iter().any(|event| event.kind == EventKind::Discover),
        has_expand: logged.iter().any(|event| event.kind == EventKind::Expand),
        states: memory::filled(State::New, trace.board.area())?,
        depths: memory::filled(0, trace.board.area())?,
        fewest: flood(&trace.board, square_of(events[0].point), trace.moves)?,
        current: None,
        is_made: [false; 8],
        skips: [None; 8],
        trace,
    };
    for (at, &event) in events.iter().enumerate() {
        let (index, parent) = (queue.trace.index(event.point), queue.parent_of(event));
        if at == 0 || parent.is_some() || queue.may_be_root(event) {
            queue.follow(event, index, parent)?;
        } else if event.point == events[0].point || queue.leaves_at_once(event, events.get(at + 1)) {
            return Err(second_search(event.line));
        } else {
            let from = queue.expanding(event);
            queue.trace.play(event, from, 0)?;
            queue.trace.report_jump(from, event);
        }
        if queue.trace.is_wrong() {
            return Ok(());
        }
    }
    queue.weigh_skips();
    Ok(())
}

impl Queue<'_> {
    /// The square that was being expanded when this event added one to the queue.
    fn expanding(&self, event: Event) -> Option<Point> {
        self.current.filter(|_| event.kind == EventKind::Discover).map(|current| current.point)
    }

    /// The square that an event's is reached from: the one being expanded if it can be, or else the nearest the start.
    fn parent_of(&self, event: Event) -> Option<Neighbour> {
        let is_source = |state| state == State::Expanded || state == State::Waiting && !self.has_expand;
        let sources = self.trace.around(event.point, -1).filter(|from| is_source(self.states[from.index]));
        sources.min_by_key(|from| (Some(from.point) != self.expanding(event), self.depths[from.index]))
    }

    /// Whether a square with no parent is one that the search began with. A search from both ends has two.
    fn may_be_root(&self, Event { kind, point, .. }: Event) -> bool {
        match kind {
            _ if !(self.has_discover && self.has_expand) => Some(point) == self.target,
            EventKind::Discover => self.current.is_none(),
            _ => self.states[self.trace.index(point)] != State::New,
        }
    }

    /// Whether a square leaves the queue as soon as it joins while others wait, as the start of a new search does.
    fn leaves_at_once(&self, event: Event, next: Option<&Event>) -> bool {
        let leaves = next.is_some_and(|next| next.kind == EventKind::Expand && next.point == event.point);
        leaves && self.states.contains(&State::Waiting)
    }

    fn follow(&mut self, event: Event, index: usize, parent: Option<Neighbour>) -> Result<()> {
        let (state, joins) = (self.states[index], event.kind == EventKind::Discover);
        let known = if state == State::New { u32::MAX } else { self.depths[index] };
        let depth = parent.map_or(0, |parent| self.depths[parent.index] + 1);
        self.depths[index] = depth.min(known);
        if parent.is_none() && self.fewest.get(index) != Some(&0) {
            self.fewest.clear();
        }
        if !joins {
            self.note_skips();
            (self.current, self.states[index]) = (Some(event), State::Expanded);
        } else if state == State::New {
            self.states[index] = State::Waiting;
        }
        if let Some(parent) = parent.filter(|_| joins) {
            self.is_made[parent.direction] = true;
        }
        let from = parent.filter(|_| self.depths[index] > 0).map(|parent| parent.point);
        self.trace.play(event, from, if joins { depth } else { self.depths[index] })?;
        // A* rightly adds a square again when it finds a shorter way there.
        if depth >= known && (joins || !self.has_discover) && self.trace.findings.is_empty() {
            let message = format!("{} is in the queue a second time.", self.trace.name(event.point));
            self.trace.report(LogRule::QueuedTwice, event.line, event.point, message);
        }
        let is_settled = !joins || self.has_expand && state == State::New && Some(event.point) == self.target;
        if is_settled && self.fewest.get(index).is_some_and(|&fewest| self.depths[index] as i32 > fewest) {
            self.report_long_way();
        }
        Ok(())
    }

    /// Notes the new squares that the last expansion did not add. Only the next one shows that it has ended.
    fn note_skips(&mut self) {
        let current = self.current.filter(|current| self.has_discover && Some(current.point) != self.target);
        let Some((Event { point: from, .. }, last)) = current.zip(self.trace.played.last()) else { return };
        for Neighbour { point: to, index, direction } in self.trace.around(from, 1) {
            if self.states[index] == State::New {
                self.skips[direction].get_or_insert(Skip { from, to, direction, line: last.event.line });
            }
        }
    }

    fn first_skip(&self, is_wanted: impl Fn(&Skip) -> bool) -> Option<Skip> {
        self.skips.into_iter().flatten().filter(is_wanted).min_by_key(|skip| skip.line)
    }

    /// No right search expands a square, or reaches its target, the long way round. One that does has left a move out,
    /// or has left a nearer square waiting.
    fn report_long_way(&mut self) {
        let is_left = |&index: &usize| self.states[index] != State::Expanded && self.fewest[index] >= 0;
        let nearest = (0..self.states.len()).filter(is_left).min_by_key(|&index| self.fewest[index]);
        if let Some(skip) = self.first_skip(|_| true) {
            self.trace.report(LogRule::MissingMove, skip.line, skip.to, self.not_added(skip));
        } else if let Some((Event { point, line, .. }, index)) = self.current.zip(nearest) {
            let (x, y) = crate::Notation::index_point(index as i64, &self.trace.board);
            let (name, nearer) = (self.trace.name(point), self.trace.name((x as i32, y as i32)));
            let message = format!("{name} leaves the queue before {nearer}, which is nearer the start.");
            self.trace.report(LogRule::NotQueueOrder, line, point, message);
        }
    }

    /// A search may leave out squares that cannot help it. So a skip is a fault only if that move is never made, or
    /// the queue runs empty with the target in reach.
    fn weigh_skips(&mut self) {
        let is_missed = |target: Point| {
            // A search may return on seeing its target, and print nothing.
            let (index, last) = (self.trace.index(target), self.current.map(|last| last.point));
            let is_seen = self.trace.around(target, -1).any(|from| Some(from.point) == last);
            !is_seen && self.states[index] == State::New && self.fewest.get(index) > Some(&0)
        };
        let gives_up = self.target.is_some_and(is_missed) && !self.states.contains(&State::Waiting);
        if let Some(skip) = self.first_skip(|skip| !self.is_made[skip.direction]) {
            self.trace.report(LogRule::MissingMove, skip.line, skip.to, self.not_added(skip));
        } else if let Some((skip, last)) = self.first_skip(|_| gives_up).zip(self.current) {
            let message = format!("The queue runs empty with the target in reach. {}", self.not_added(skip));
            self.trace.report(LogRule::GivesUp, last.line, skip.to, message);
        }
    }

    fn not_added(&self, skip: Skip) -> String {
        let (from, to) = (self.trace.name(skip.from), self.trace.name(skip.to));
        format!("From {from}, {to} is on the board and new, but is not added.")
    }
}
