//! A program's log played as a search. It shows what the program did, right or wrong.

use crate::diagnose::{LogEvent, LogEventKind};
use crate::search::{Accelerator, Algorithm};
use crate::view::{Entry, Flag, Look, Shelf, Show, Structure};
use crate::{
    Board, Search, Square, Stats, Step, StepKind, board::Cell, error::Result, memory, moves::direction_of,
};

struct Log {
    board: Board,
    events: Vec<LogEvent>,
    shown: usize,
    /// For each cell, how many events had been shown when the latest one at it was.
    latest: Vec<u32>,
    /// For each event on show, the entry of `latest` that it replaced.
    replaced: Vec<u32>,
    /// The events that began a new search of a queue, which clears the board.
    beginnings: Vec<u32>,
    stats: Stats,
    is_sound: bool,
    scale: u32,
}

/// It ends `Found` if the log `is_sound`.
pub(super) fn play(board: &Board, events: Vec<LogEvent>, is_sound: bool) -> Result<Search> {
    let is_tour = events.first().is_some_and(|event| event.kind == LogEventKind::Place);
    let farthest = events.iter().map(|event| event.depth).max().unwrap_or(0);
    let log = Log {
        board: board.clone(),
        shown: 0,
        latest: memory::filled(0, board.cell_count())?,
        replaced: memory::reserved(events.len())?,
        beginnings: memory::reserved(events.iter().filter(|event| begins_search(event)).count())?,
        stats: Stats::default(),
        is_sound,
        scale: if is_tour { board.free_squares() as u32 } else { farthest.max(4) },
        events,
    };
    Ok(Search::new(Box::new(log), board))
}

fn begins_search(event: &LogEvent) -> bool {
    event.kind == LogEventKind::Discover && event.from.is_none()
}

/// A move number counts from 1, and a distance from 0.
fn value(event: &LogEvent) -> u32 {
    event.depth + u32::from(matches!(event.kind, LogEventKind::Place | LogEventKind::Backtrack))
}

impl Log {
    fn square(&self, (x, y): (i32, i32)) -> Option<Square> {
        Some(Square::new(x as u32, y as u32)).filter(|&square| self.board.contains(square))
    }

    fn cell(&self, point: (i32, i32)) -> Option<Cell> {
        self.square(point).map(|square| self.board.cell(square))
    }

    fn counter(&mut self, kind: LogEventKind) -> &mut u64 {
        match kind {
            LogEventKind::Place => &mut self.stats.placed,
            LogEventKind::Backtrack => &mut self.stats.backtracks,
            LogEventKind::Discover => &mut self.stats.discovered,
            LogEventKind::Expand => &mut self.stats.expanded,
        }
    }

    fn beginning(&self) -> usize {
        self.beginnings.last().map_or(0, |&index| index as usize)
    }

    /// The event that left its mark on the cell, if a mark is there.
    fn mark(&self, cell: Cell) -> Option<&LogEvent> {
        let index = (self.latest[cell] as usize).checked_sub(1).filter(|&index| index >= self.beginning())?;
        Some(&self.events[index]).filter(|event| event.kind != LogEventKind::Backtrack)
    }

    /// The placements on a tour's branch, newest first.
    fn branch(&self) -> impl Iterator<Item = &LogEvent> {
        let before = |event: &LogEvent| self.mark(self.cell(event.from?)?);
        let top = self.events[..self.shown].last().and_then(|last| match last.kind {
            LogEventKind::Place => Some(last),
            LogEventKind::Backtrack => before(last),
            _ => None,
        });
        // A square that was entered twice would lead round in a circle.
        std::iter::successors(top, move |event| before(event).filter(|earlier| earlier.depth < event.depth))
    }

    /// The squares in the queue, front first.
    fn waiting(&self) -> impl Iterator<Item = &LogEvent> {
        let still_waits = |&(index, event): &(usize, &LogEvent)| {
            let is_latest = |cell| self.latest[cell] as usize == index + 1;
            event.kind == LogEventKind::Discover && self.cell(event.point).is_some_and(is_latest)
        };
        let events = self.events[..self.shown].iter().enumerate().skip(self.beginning());
        events.filter(still_waits).map(|(_, event)| event)
    }
}

impl Algorithm for Log {
    fn step(&mut self) -> Step {
        let Some(&event) = self.events.get(self.shown) else {
            return Step::new(if self.is_sound { StepKind::Found } else { StepKind::Exhausted });
        };
        if begins_search(&event) {
            self.beginnings.push(self.shown as u32);
        }
        self.shown += 1;
        let replaced =
            self.cell(event.point).map(|cell| std::mem::replace(&mut self.latest[cell], self.shown as u32));
        self.replaced.push(replaced.unwrap_or(0));
        *self.counter(event.kind) += 1;
        let kind = match event.kind {
            LogEventKind::Place => StepKind::Place,
            LogEventKind::Backtrack => StepKind::Backtrack,
            LogEventKind::Discover => StepKind::Discover,
            LogEventKind::Expand => StepKind::Expand,
        };
        let (square, from) = (self.square(event.point), event.from.and_then(|from| self.square(from)));
        Step { square, from, value: Some(value(&event)), line: Some(event.line), ..Step::new(kind) }
    }

    fn undo(&mut self) {
        self.shown -= 1;
        let event = self.events[self.shown];
        if let Some((replaced, cell)) = self.replaced.pop().zip(self.cell(event.point)) {
            self.latest[cell] = replaced;
        }
        if begins_search(&event) {
            self.beginnings.pop();
        }
        *self.counter(event.kind) -= 1;
    }

    fn restart(&mut self) {
        self.latest.fill(0);
        self.replaced.clear();
        self.beginnings.clear();
        (self.shown, self.stats) = (0, Stats::default());
    }

    fn stats(&self) -> Stats {
        self.stats
    }

    fn path(&self, _found: bool) -> Result<Vec<Square>> {
        let mut path = memory::reserved(self.depth() as usize)?;
        path.extend(self.branch().filter_map(|event| self.square(event.point)));
        path.reverse();
        Ok(path)
    }

    fn number(&self, cell: Cell) -> Option<u32> {
        self.mark(cell).map(value)
    }

    fn depth(&self) -> u32 {
        self.branch().next().map_or(0, value)
    }
}

impl Accelerator for Log {}

impl Show for Log {
    fn look(&self, cell: Cell) -> Look {
        let Some(event) = self.mark(cell) else { return Look::EMPTY };
        let back = event.from.and_then(|(x, y)| direction_of((x - event.point.0, y - event.point.1)));
        Look::seen(value(event), back.map_or(0, |direction| 1 << direction))
            .with_if(Flag::Frontier, event.kind == LogEventKind::Discover)
    }

    fn scale(&self) -> u32 {
        self.scale
    }

    fn structure(&self, limit: usize) -> Structure {
        let entry = |event: &LogEvent| {
            Some(Entry { square: self.square(event.point)?, value: value(event), estimate: None })
        };
        let entries = self.branch().chain(self.waiting()).filter_map(entry).take(limit).collect();
        Shelf { total: self.depth() + self.waiting().count() as u32, entries }.into()
    }
}
