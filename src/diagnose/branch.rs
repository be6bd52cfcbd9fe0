//! Follows the log of a tour search: a branch that grows and shrinks at its tip.

use super::log::Action;
use super::passes::{Pass, Passes};
use super::point::{Point, PointMap, direction, directions_where, each, is_move, shifted, slot};
use super::trace::{Breach, Fault, Reading, Trace};
use crate::{error::Result, memory};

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

struct Branch<'a> {
    reading: Reading<'a>,
    trace: Trace,
    passes: Passes,
    frames: Vec<Frame>,
    /// The squares entered in this run, and where each is on the branch.
    entered: PointMap<Option<u32>>,
    has_backtracks: bool,
    /// With no backtrack lines: whether squares come again, as they do when they are unmarked.
    has_repeats: bool,
    /// The line before which the knight surely never went back without saying so.
    walks_until: u32,
    /// The first time that the knight went back with no line to say so.
    unsaid: Option<Breach>,
    /// The last backtrack named the tip, and may have meant that it is left or that it is returned to.
    is_tip_in_doubt: bool,
    has_backed_out: bool,
}

pub(super) fn follow(reading: Reading) -> Result<Trace> {
    let has_backtracks = reading.from(0).any(|(action, _)| action == Action::Out);
    let mut branch = Branch {
        reading,
        trace: Trace::default(),
        passes: Passes::default(),
        frames: Vec::new(),
        entered: PointMap::default(),
        has_backtracks,
        has_repeats: !has_backtracks && has_repeats(reading)?,
        walks_until: walks_until(reading),
        unsaid: None,
        is_tip_in_doubt: false,
        has_backed_out: false,
    };
    let first = &reading.log.entries[0];
    if let Some(start) = reading.start.filter(|&start| is_move(start, reading.point(first))) {
        branch.push(start, first.line)?;
    }
    for (index, entry) in reading.log.entries.iter().enumerate() {
        let point = reading.point(entry);
        match entry.action {
            Action::Out => branch.leave(point, entry.line)?,
            Action::Try if branch.is_turned_down(point, index) => {}
            Action::In | Action::Try => branch.enter(point, entry.line)?,
        }
    }
    branch.finish()
}

/// Whether a square comes again before the first one does, which would begin another run.
fn has_repeats(reading: Reading) -> Result<bool> {
    let (mut seen, mut last) = (PointMap::<bool>::default(), None);
    for (_, point) in reading.from(0) {
        if last.replace(point) != Some(point) && std::mem::replace(slot(&mut seen, point)?, true) {
            return Ok(point != reading.point(&reading.log.entries[0]));
        }
    }
    Ok(false)
}

/// Going back soon shows as a jump, so a log with none is one walk, but perhaps for its last few lines.
fn walks_until(reading: Reading) -> u32 {
    const FEW_LINES: usize = 8;
    let is_walk = reading.from(0).zip(reading.from(1)).all(|((_, from), (_, to))| is_move(from, to));
    reading.log.entries.iter().nth_back(FEW_LINES).filter(|_| is_walk).map_or(0, |entry| entry.line)
}

impl Branch<'_> {
    fn place_of(&self, point: Point) -> Option<usize> {
        self.entered.get(&point).copied().flatten().map(|place| place as usize)
    }

    fn is_open(&self, point: Point) -> bool {
        self.reading.is_free(point) && self.place_of(point).is_none()
    }

    /// Whether a frame has no move to a square that this run has yet to enter.
    fn is_spent(&self, frame: &Frame) -> bool {
        each(frame.open).all(|direction| self.entered.contains_key(&shifted(frame.point, direction)))
    }

    /// "Try" may be printed before the test, so a bad square counts only if the knight is seen to stand there.
    fn is_turned_down(&self, point: Point, index: usize) -> bool {
        let is_stood_on = self.reading.from(index + 1).next().is_some_and(|(action, next)| match action {
            Action::Out => next == point && self.place_of(point).is_none(),
            _ => is_move(point, next),
        });
        let is_from_tip = self.frames.last().is_some_and(|tip| is_move(tip.point, point));
        is_from_tip && !self.is_open(point) && !is_stood_on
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
        if !self.has_backtracks && (line >= self.walks_until || place == Some(0)) {
            let is_stuck = tip.open == 0 || self.unsaid.is_some();
            if let Some(parent) = self.unsaid_parent(point, is_jump || is_stuck) {
                return self.go_back_unsaid(parent, point, line);
            } else if is_stuck && (self.has_repeats || place.is_some()) {
                return self.begin_run(point, line);
            }
        }
        // With no start given, the log may leave it out, and a whole tour is then a square short.
        let unlogged = usize::from(self.reading.start != Some(self.frames[0].point) && place.is_some());
        let is_whole = self.frames.len() + unlogged >= self.reading.board.free_squares();
        if is_whole && self.reading.is_free(point) {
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
    fn unsaid_parent(&self, point: Point, is_plausible: bool) -> Option<usize> {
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

    fn go_back_unsaid(&mut self, parent: usize, point: Point, line: u32) -> Result<()> {
        while self.frames.len() > parent + 1 {
            self.pop(line)?;
        }
        self.push(point, line)?;
        let fault = Fault::NeverUnmarked { from: self.frames[parent].point };
        self.unsaid.get_or_insert(self.trace.here(fault, point));
        Ok(())
    }

    fn begin_run(&mut self, point: Point, line: u32) -> Result<()> {
        while let Some(frame) = self.frames.pop() {
            self.trace.take_out(frame.event, line)?;
        }
        (self.entered, self.has_backed_out) = (PointMap::default(), false);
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
        self.passes.has_resumed |= self.has_backed_out;
        self.passes.has_reentered |= self.entered.contains_key(&point);
        let event = self.trace.bring_in(point, line, self.frames.last().map(|tip| tip.event))?;
        if let Some(fault) = self.reading.bar(point) {
            self.trace.blame(self.trace.here(fault, point));
        }
        let earlier = slot(&mut self.entered, point)?.replace(self.frames.len() as u32);
        let open = directions_where(point, |next| self.is_open(next));
        memory::push(&mut self.frames, Frame { point, event, open, taken: 0, earlier })
    }

    fn leave(&mut self, point: Point, line: u32) -> Result<()> {
        let Some(place) = self.place_of(point) else { return Ok(()) };
        self.is_tip_in_doubt = place + 1 < self.frames.len();
        while self.frames.len() > place + usize::from(self.is_tip_in_doubt) {
            self.pop(line)?;
        }
        Ok(())
    }

    fn pop(&mut self, line: u32) -> Result<()> {
        let Some(Frame { point, event, open, taken, earlier }) = self.frames.pop() else { return Ok(()) };
        self.trace.take_out(event, line)?;
        self.entered.insert(point, earlier);
        self.has_backed_out = true;
        // First moves are left out: a program may skip those that mirror another.
        let Some(root) = self.frames.first() else { return Ok(()) };
        self.passes.note_taken(point, taken, open == 0)?;
        for direction in each(open & !taken) {
            let to = shifted(point, direction);
            self.passes.note(Pass {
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
        let breach = if self.has_backtracks {
            self.passes.verdict(&self.trace, self.reading.board)?
        } else {
            let is_flooded = self.frames.iter().all(|frame| self.is_spent(frame));
            let is_shown = is_flooded || self.passes.avoids_entered_squares();
            self.unsaid.filter(|_| is_shown && !self.has_repeats && !self.passes.has_reentered)
        };
        self.trace.breaches.extend(breach);
        Ok(self.trace)
    }
}
