//! The rules of a search for a shortest path. They hold for A* and for a search from both ends, as well as for BFS.

use super::trace::{Skip, Trace, second_search};
use super::{DiagnoseOptions, Event, EventKind, LogRule};
use crate::check::{Point, flood, point_of, square_of};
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
    /// The true distances, while the search has a single start. Otherwise empty.
    fewest: Vec<i32>,
    waiting: usize,
    /// The square that last left the queue.
    current: Option<Point>,
    /// For each of the piece's moves, whether it is ever made, and where it is first skipped.
    is_made: [bool; 8],
    skips: [Option<Skip>; 8],
}

pub(super) fn replay(
    events: &[Event],
    unlogged_start: Option<Point>,
    options: &DiagnoseOptions,
    trace: &mut Trace,
) -> Result<()> {
    let has = |kind| events.iter().any(|event| event.kind == kind);
    let mut queue = Queue {
        target: options.target.map(point_of),
        has_discover: has(EventKind::Discover),
        has_expand: has(EventKind::Expand),
        states: memory::filled(State::New, trace.board.area())?,
        depths: memory::filled(0, trace.board.area())?,
        fewest: Vec::new(),
        waiting: 0,
        current: None,
        is_made: [false; 8],
        skips: [None; 8],
        trace,
    };
    let implied = unlogged_start.map(|point| Event { kind: EventKind::Expand, point, line: events[0].line });
    let mut events = implied.iter().chain(events).peekable();
    while let Some(&event) = events.next().filter(|_| !queue.trace.is_wrong()) {
        let leaves_next =
            events.peek().is_some_and(|next| next.kind == EventKind::Expand && next.point == event.point);
        queue.follow(event, leaves_next)?;
    }
    queue.weigh_skips();
    Ok(())
}

impl Queue<'_> {
    fn follow(&mut self, event: Event, leaves_next: bool) -> Result<()> {
        let (point, joins) = (event.point, event.kind == EventKind::Discover);
        if !joins {
            self.note_skips();
        }
        let parent = self.parent_of(point, joins);
        let Some(index) = self.trace.index(point) else {
            self.trace.play(event, parent.map(|(from, _)| from), 0)?;
            self.trace.report_obstacle(point, if joins { "joins the queue" } else { "leaves the queue" });
            return Ok(());
        };
        let (state, known) = (self.states[index], self.depths[index]);
        // A search from both ends begins with two squares in its queue.
        let is_root = self.trace.played.is_empty()
            || parent.is_none() && Some(point) == self.target && !(self.has_discover && self.has_expand)
            || joins && self.has_expand && self.current.is_none();
        let depth = match parent {
            _ if is_root => 0,
            _ if !joins && state != State::New => parent.map_or(known, |(_, depth)| depth.min(known)),
            Some((_, depth)) => depth,
            None if point == self.trace.played[0].event.point || joins && leaves_next && self.waiting > 0 => {
                return Err(second_search(event.line));
            }
            None => {
                self.trace.play(event, None, 0)?;
                self.trace.report_jump(self.current.filter(|_| joins && self.has_expand), point);
                return Ok(());
            }
        };
        if is_root {
            let is_first = self.trace.played.is_empty();
            self.fewest = if is_first {
                flood(&self.trace.board, square_of(point), self.trace.moves)?
            } else {
                Vec::new()
            };
        }
        let from = parent.map(|(from, _)| from).filter(|_| depth > 0);
        self.trace.play(event, from, depth)?;
        if let Some(direction) = from.filter(|_| joins).and_then(|from| self.trace.direction(from, point)) {
            self.is_made[direction] = true;
        }
        // A* rightly adds a square again when it finds a shorter way there.
        let is_again = state != State::New && if joins { depth >= known } else { !self.has_discover };
        if is_again && self.trace.findings.is_empty() {
            let message = format!(
                "{} {} the queue a second time.",
                self.trace.name(point),
                if joins { "joins" } else { "leaves" }
            );
            self.trace.report(LogRule::QueuedTwice, point, message);
        }
        let next = if joins && state != State::Expanded { State::Waiting } else { State::Expanded };
        self.waiting =
            self.waiting + usize::from(next == State::Waiting) - usize::from(state == State::Waiting);
        self.depths[index] = if state == State::New { depth } else { depth.min(known) };
        self.current = if joins { self.current } else { Some(point) };
        if !joins || self.has_expand && state == State::New && Some(point) == self.target {
            self.check_distance(point, index);
        }
        self.states[index] = next;
        Ok(())
    }

    /// The square that `point` is reached from, and the depth that this gives it: for a square that joins, the one
    /// being expanded if that will do; otherwise the nearest to the start.
    fn parent_of(&self, point: Point, joins: bool) -> Option<(Point, u32)> {
        let is_source = |index: usize| {
            self.states[index] == State::Expanded || !self.has_expand && self.states[index] != State::New
        };
        let sources = self.trace.around(point, -1).filter(|&(_, index)| is_source(index));
        let is_current = |from| joins && self.has_expand && Some(from) == self.current;
        let (from, index) = sources.min_by_key(|&(from, index)| (!is_current(from), self.depths[index]))?;
        Some((from, self.depths[index] + 1))
    }

    /// Notes the new squares that the last expansion did not add. Only the next one shows that it has ended.
    fn note_skips(&mut self) {
        let Some(from) = self.current.filter(|&from| self.has_discover && Some(from) != self.target) else {
            return;
        };
        for (to, _) in self.trace.around(from, 1).filter(|&(_, index)| self.states[index] == State::New) {
            if let Some(direction) = self.trace.direction(from, to) {
                self.skips[direction].get_or_insert(Skip { from, to, played: self.trace.played.len() });
            }
        }
    }

    /// No right search expands a square, or reaches its target, the long way round. If this one has, the first square
    /// of a shortest way there that has not been expanded either still waits, or was never added.
    fn check_distance(&mut self, point: Point, index: usize) {
        if self.fewest.get(index).is_none_or(|&fewest| self.depths[index] as i32 <= fewest) {
            return;
        }
        let (mut nearer, mut at) = (point, index);
        let from = loop {
            let before =
                self.trace.around(nearer, -1).filter(|&(_, index)| self.fewest[index] == self.fewest[at] - 1);
            match before.max_by_key(|&(_, index)| self.states[index] == State::Expanded) {
                Some((from, index)) if self.states[index] == State::Expanded => break from,
                Some(step) => (nearer, at) = step,
                None => return,
            }
        };
        let is_expansion_of = |point, event: &Event| event.kind == EventKind::Expand && event.point == point;
        let events = || self.trace.played.iter().map(|played| &played.event).enumerate();
        let mut later = events().skip_while(|(_, event)| !is_expansion_of(from, event)).skip(1);
        let played = later
            .find(|(_, event)| event.kind == EventKind::Expand)
            .map_or(self.trace.played.len(), |(played, _)| played);
        if self.has_discover && events().take(played).all(|(_, event)| event.point != nearer) {
            self.report_skip(Skip { from, to: nearer, played });
        } else if let Some((played, event)) = events().rfind(|(_, event)| event.kind == EventKind::Expand) {
            let (square, [name, nearer]) =
                (event.point, [event.point, nearer].map(|point| self.trace.name(point)));
            self.trace.rewind(played + 1);
            self.trace.report(
                LogRule::NotQueueOrder,
                square,
                format!("{name} leaves the queue before {nearer}, which is nearer the start."),
            );
        }
    }

    /// A search may leave out squares that cannot help it. So a skip is a fault only if that move is never made, or
    /// the queue runs empty with the target in reach.
    fn weigh_skips(&mut self) {
        let earliest = |is_wanted: &dyn Fn(usize) -> bool| {
            (0..8)
                .filter(|&direction| is_wanted(direction))
                .filter_map(|direction| self.skips[direction])
                .min_by_key(|skip| skip.played)
        };
        let is_beside =
            |target| self.current.is_some_and(|last| self.trace.direction(last, target).is_some());
        let target =
            self.target.filter(|&target| !is_beside(target)).and_then(|target| self.trace.index(target));
        let misses_target =
            target.is_some_and(|index| self.states[index] == State::New && self.fewest.get(index) > Some(&0));
        if self.trace.is_wrong() {
            return;
        }
        if let Some(skip) = earliest(&|direction| !self.is_made[direction]) {
            self.report_skip(skip);
        } else if let Some(skip) = earliest(&|_| true).filter(|_| self.waiting == 0 && misses_target) {
            let message =
                format!("The queue runs empty, though the target can be reached. {}", self.not_added(skip));
            self.trace.report(LogRule::GivesUp, skip.to, message);
        }
    }

    fn report_skip(&mut self, skip: Skip) {
        self.trace.rewind(skip.played);
        self.trace.report(LogRule::MissingMove, skip.to, self.not_added(skip));
    }

    fn not_added(&self, Skip { from, to, .. }: Skip) -> String {
        format!(
            "From {}, {} is on the board and new, but is not added.",
            self.trace.name(from),
            self.trace.name(to)
        )
    }
}
