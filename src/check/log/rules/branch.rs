//! Follows the log of a tour search: a branch that grows and shrinks at its tip.

use super::gives_up::{self, Untried};
use super::skipped_moves::{Skip, SkippedMoves};
use crate::check::log::parse::Action;
use crate::check::log::point_map::{
    Point, PointMap, direction, directions_where, each, is_move, shifted, slot,
};
use crate::check::log::trace::{Breach, Context, Fault, Trace};
use crate::{error::Result, memory};

const FEW_LINES: usize = 8;

/// A square on the branch.
#[derive(Clone, Copy)]
struct Frame {
    point: Point,
    event: u32,
    /// The directions to free squares that are not on the branch, and those of them taken so far.
    open: u8,
    taken: u8,
    /// Where else the branch has this square, in a program that visits squares twice.
    earlier: Option<u32>,
}

/// How a log tells that the knight went back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Backtracks {
    Printed,
    /// They were not printed, but are certain enough to have been written in.
    Implied,
    Unknown,
}

struct Branch<'a> {
    context: Context<'a>,
    trace: Trace,
    skipped: SkippedMoves,
    frames: Vec<Frame>,
    /// The squares entered in this run, and where each is on the branch.
    entered: PointMap<Option<u32>>,
    backtracks: Backtracks,
    /// With no backtrack lines: whether squares come again, as they do when they are unmarked.
    has_repeats: bool,
    /// Whether any does, if only as the start of another run.
    has_any_repeat: bool,
    /// Whether every line is a move from the one before. Going back in silence soon shows as a jump.
    is_walk: bool,
    /// The line before which the knight surely never went back without saying so.
    walks_until: u32,
    /// The first move after going back, which is all that a log with no backtrack lines shows of it.
    unprinted: Option<Breach>,
    /// The last backtrack named the tip, and may have meant that it is left or that it is returned to.
    is_tip_in_doubt: bool,
    has_backed_out: bool,
    /// Whether a backtrack line has named the square that is left, and not the one that is returned to.
    names_square_left: bool,
    has_filled_board: bool,
    /// The square that filled the board and had no backtrack line, until it is entered again.
    last_square: Option<Breach>,
    /// The moves that this run has backed out without trying.
    untried: Vec<Untried>,
}

pub(crate) fn follow(context: Context, backtracks: Backtracks) -> Result<Trace> {
    let repeat = if backtracks == Backtracks::Unknown { first_repeat(context)? } else { None };
    let is_walk = context.from(0).zip(context.from(1)).all(|((_, from), (_, to))| is_move(from, to));
    let near_end = context.log.entries.iter().nth_back(FEW_LINES);
    let mut branch = Branch {
        context,
        trace: Trace { may_hide_backtracks: backtracks == Backtracks::Unknown, ..Trace::default() },
        skipped: SkippedMoves::default(),
        frames: Vec::new(),
        entered: PointMap::default(),
        backtracks,
        has_repeats: repeat.is_some_and(|point| point != context.point(&context.log.entries[0])),
        has_any_repeat: repeat.is_some(),
        is_walk,
        walks_until: near_end.filter(|_| is_walk).map_or(0, |entry| entry.line),
        unprinted: None,
        is_tip_in_doubt: false,
        has_backed_out: false,
        names_square_left: false,
        has_filled_board: false,
        last_square: None,
        untried: Vec::new(),
    };
    if let Some(start) = context.unlogged_start() {
        branch.push(start, context.log.entries[0].line)?;
    }
    for (index, entry) in context.log.entries.iter().enumerate() {
        let point = context.point(entry);
        match entry.action {
            Action::Out => branch.leave(point, entry.line)?,
            Action::Try if branch.is_turned_down(point, index) => {}
            Action::In | Action::Try => branch.enter(point, entry.line)?,
        }
    }
    branch.finish()
}

/// The first square to come again.
fn first_repeat(context: Context) -> Result<Option<Point>> {
    let (mut seen, mut last) = (PointMap::<bool>::default(), None);
    for (_, point) in context.from(0) {
        if last.replace(point) != Some(point) && std::mem::replace(slot(&mut seen, point)?, true) {
            return Ok(Some(point));
        }
    }
    Ok(None)
}

impl Branch<'_> {
    fn place_of(&self, point: Point) -> Option<usize> {
        self.entered.get(&point).copied().flatten().map(|place| place as usize)
    }

    fn is_open(&self, point: Point) -> bool {
        self.context.is_free(point) && self.place_of(point).is_none()
    }

    /// Whether a frame has no move to a square that this run has yet to enter.
    fn is_spent(&self, frame: &Frame) -> bool {
        each(frame.open).all(|direction| self.entered.contains_key(&shifted(frame.point, direction)))
    }

    /// "Try" may be printed before the test, so a bad square counts only if the knight is seen to stand there.
    fn is_turned_down(&self, point: Point, index: usize) -> bool {
        let is_stood_on = self.context.from(index + 1).next().is_some_and(|(action, next)| match action {
            Action::Out => next == point && self.place_of(point).is_none(),
            _ => is_move(point, next),
        });
        let is_from_tip = self.frames.last().is_some_and(|tip| is_move(tip.point, point));
        is_from_tip && !self.is_open(point) && !is_stood_on
    }

    /// Whether the walk may be a greedy run that saw it was lost: it is long, and has left a square with fewer
    /// than two ways in.
    fn is_given_up(&self) -> bool {
        let is_stranded = |point| directions_where(point, |next| self.is_open(next)).count_ones() < 2;
        let strands = |frame: &Frame| {
            directions_where(frame.point, |next| self.is_open(next) && is_stranded(next)) != 0
        };
        self.frames.len() > FEW_LINES && self.trace.breaches.is_empty() && self.frames.iter().any(strands)
    }

    fn enter(&mut self, point: Point, line: u32) -> Result<()> {
        if std::mem::take(&mut self.is_tip_in_doubt)
            && let [.., parent, tip] = self.frames[..]
            && !is_move(tip.point, point)
            && is_move(parent.point, point)
        {
            self.pop(line)?;
        }
        let Some(&tip) = self.frames.last() else { return self.begin_run(point, line) };
        let (is_jump, place) = (!is_move(tip.point, point), self.place_of(point));
        if point == tip.point {
            return Ok(());
        } else if !is_jump && place.is_none() {
            return self.push(point, line);
        }
        if self.backtracks == Backtracks::Unknown && (line >= self.walks_until || place == Some(0)) {
            let is_stuck = tip.open == 0 || self.unprinted.is_some();
            if let Some(parent) = self.unprinted_parent(point, !self.is_walk || is_stuck) {
                while self.frames.len() > parent + 1 {
                    self.pop(line)?;
                }
                return self.push(point, line);
            } else if is_stuck && (self.has_any_repeat || place.is_some())
                || place == Some(0) && self.is_given_up()
            {
                return self.begin_run(point, line);
            }
        }
        // With no start given, the log may leave it out, and a whole tour is then a square short.
        let unlogged = usize::from(self.context.start != Some(self.frames[0].point) && place.is_some());
        let is_whole = self.frames.len() + unlogged >= self.context.board.free_squares();
        if is_whole && self.context.is_free(point) {
            return self.begin_run(point, line);
        }
        // A jump onto the branch would take two bugs at once.
        let has_run_out = self.frames.len() == 1 && self.has_backed_out && self.is_spent(&tip);
        if is_jump && (place.is_some() || has_run_out) {
            return self.begin_run(point, line);
        }
        self.push(point, line)?;
        let fault = if is_jump {
            Fault::NotAMove { from: Some(tip.point) }
        } else {
            Fault::VisitedTwice { is_start: place == Some(0) }
        };
        self.trace.blame(self.trace.here(fault, point));
        Ok(())
    }

    /// The square on the branch that the knight went back to, to reach `point`, in a log with no backtracks.
    fn unprinted_parent(&self, point: Point, is_plausible: bool) -> Option<usize> {
        let limit = self.place_of(point).unwrap_or(self.frames.len());
        let places = (0..8).filter_map(|direction| self.place_of(shifted(point, direction)));
        let parent = places.filter(|&place| place < limit && is_plausible).max()?;
        // Once a jump is blamed, the rest are not worth a walk along the branch each.
        let is_exhausted = || {
            self.trace.breaches.is_empty()
                && !self.entered.contains_key(&point)
                && self.frames[parent + 1..].iter().all(|frame| self.is_spent(frame))
        };
        (self.has_repeats || is_exhausted()).then_some(parent)
    }

    fn begin_run(&mut self, point: Point, line: u32) -> Result<()> {
        while let Some(frame) = self.frames.pop() {
            self.trace.record_out(frame.event, line)?;
        }
        (self.entered, self.has_backed_out) = (PointMap::default(), false);
        self.untried.clear();
        self.push(point, line)
    }

    fn push(&mut self, point: Point, line: u32) -> Result<()> {
        if let Some(tip) = self.frames.last_mut()
            && let Some(direction) = direction(tip.point, point)
        {
            tip.taken |= 1 << direction;
            self.trace.taken |= 1 << direction;
            self.trace.ahead_of[direction] |= tip.open & !tip.taken;
        }
        self.skipped.has_resumed |= self.has_backed_out;
        self.skipped.has_reentered |= self.entered.contains_key(&point);
        let event = self.trace.record_in(point, line, self.frames.last().map(|tip| tip.event))?;
        if let Some(fault) = self.context.obstacle(point) {
            self.trace.blame(self.trace.here(fault, point));
        }
        if let Some(tip) = self.frames.last().filter(|_| self.has_backed_out) {
            self.unprinted.get_or_insert(self.trace.here(Fault::NeverUnmarked { from: tip.point }, point));
        }
        let earlier = slot(&mut self.entered, point)?.replace(self.frames.len() as u32);
        let open = directions_where(point, |next| self.is_open(next));
        self.has_filled_board |= self.frames.len() + 1 == self.context.board.free_squares();
        self.last_square.take_if(|last| last.point == point);
        memory::push(&mut self.frames, Frame { point, event, open, taken: 0, earlier })
    }

    fn leave(&mut self, point: Point, line: u32) -> Result<()> {
        let Some(place) = self.place_of(point) else { return Ok(()) };
        self.is_tip_in_doubt = place + 1 < self.frames.len();
        self.names_square_left |= !self.is_tip_in_doubt;
        if let Some(tip) = self
            .frames
            .get(self.context.board.free_squares().saturating_sub(1))
            .filter(|_| self.is_tip_in_doubt)
        {
            let breach =
                Breach { fault: Fault::LastNotUnmarked, event: tip.event as usize, point: tip.point };
            self.last_square.get_or_insert(breach);
            self.untried.clear();
        }
        while self.frames.len() > place + usize::from(self.is_tip_in_doubt) {
            self.pop(line)?;
        }
        Ok(())
    }

    fn pop(&mut self, line: u32) -> Result<()> {
        let Some(Frame { point, event, open, taken, earlier }) = self.frames.pop() else { return Ok(()) };
        self.trace.record_out(event, line)?;
        self.entered.insert(point, earlier);
        self.has_backed_out = true;
        for direction in each(open & !taken) {
            memory::push(&mut self.untried, Untried { from: point, to: shifted(point, direction) })?;
        }
        // First moves are left out: a program may skip those that mirror another.
        let Some(root) = self.frames.first() else { return Ok(()) };
        self.skipped.note_taken(point, taken, open == 0)?;
        for direction in each(open & !taken) {
            let to = shifted(point, direction);
            self.skipped.note(Skip {
                from: point,
                direction,
                event: self.trace.events.len() - 1,
                was_entered: self.entered.contains_key(&to),
                is_beside_start: is_move(root.point, to),
            })?;
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Trace> {
        // After another fault, what the program took to be open is not known.
        if !self.trace.breaches.is_empty() {
            return Ok(self.trace);
        }
        // A program that never unmarks ends with nothing new in reach, where a right one has more to try.
        let is_flooded = self.frames.iter().all(|frame| self.is_spent(frame));
        let has_more = self.frames.iter().any(|frame| frame.open & !frame.taken != 0);
        let unprinted = self.unprinted.filter(|_| !self.has_repeats && !self.skipped.has_reentered);
        let breach = match self.backtracks {
            Backtracks::Implied if unprinted.is_some() && is_flooded && has_more => unprinted,
            Backtracks::Printed | Backtracks::Implied => {
                self.skipped.verdict(&self.trace, self.context.board)?
            }
            Backtracks::Unknown => unprinted.filter(|_| is_flooded || self.skipped.avoids_entered_squares()),
        };
        let is_lost = |last: &Breach| {
            !self.untried.is_empty() && self.untried.iter().all(|untried| untried.to == last.point)
        };
        let breach = self.last_square.filter(|last| self.names_square_left && is_lost(last)).or(breach);
        // The start itself may have no backtrack line.
        let has_ended = self.backtracks == Backtracks::Printed && self.frames.len() <= 1 && !has_more;
        let breach = match breach {
            None if has_ended && !self.has_filled_board => {
                gives_up::of_tour(self.context, &self.trace, &self.untried, self.skipped.has_resumed)?
            }
            breach => breach,
        };
        self.trace.breaches.extend(breach);
        Ok(self.trace)
    }
}
