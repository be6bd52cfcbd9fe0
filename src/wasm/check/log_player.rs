//! A program's log played as a search. It shows what the program did, right or wrong.

use crate::check::log::{LogEvent, LogEventKind};
use crate::search::{Accelerator, Algorithm};
use crate::wasm::step_source::Source;
use crate::wasm::view::{Container, Entry, Flag, Look, Show, Structure};
use crate::{
    Board, Moves, Square, Stats, Step, StepKind, board::Cell, board::moves::direction_of, error::Result,
    memory,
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
pub(super) fn play(board: &Board, events: Vec<LogEvent>, is_sound: bool) -> Result<Source> {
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
    Ok(Source::of(log, board, Moves::KNIGHT))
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
        let arrived_by = event.from.and_then(|(x, y)| direction_of((event.point.0 - x, event.point.1 - y)));
        Look::seen(value(event), arrived_by.map_or(0, |direction| 1 << direction))
            .with_if(Flag::Frontier, event.kind == LogEventKind::Discover)
    }

    fn scale(&self, _expected: u32) -> u32 {
        self.scale
    }

    fn structure(&self, limit: usize) -> Structure {
        let entry = |event: &LogEvent| {
            Some(Entry { square: self.square(event.point)?, value: value(event), estimate: None })
        };
        if self.depth() > 0 {
            return Container::top(self.depth(), self.branch().filter_map(entry).take(limit).collect())
                .into();
        }
        let waiting: Vec<Entry> = self.waiting().filter_map(entry).collect();
        Container::queue(waiting.len(), limit, |place| waiting[place].clone()).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::log::replay_log;
    use crate::{DiagnoseOptions, Search, Status, wasm::view::viewer};

    const TOUR: &str = "place a1;place b3;place c5;backtrack c5;place d4;backtrack d4;backtrack b3;place c2";
    const QUEUE: &str = "discover a1;expand a1;discover b3;discover c2;expand b3;discover c5";

    fn search(log: &str) -> Search {
        let board = Board::new(5, 5).unwrap();
        let replay = replay_log(&log.replace(';', "\n"), Some(&board), &DiagnoseOptions::default()).unwrap();
        play(&board, replay.events, replay.findings.is_empty()).unwrap().search
    }

    fn view(search: &Search) -> &dyn Show {
        viewer::<Log>(&*search.machine).unwrap()
    }

    fn at(log: &str, position: u64) -> Search {
        let mut search = search(log);
        search.seek(position);
        search
    }

    fn looks(search: &Search) -> impl Iterator<Item = (Square, Look)> {
        let squares = (1..=5).flat_map(|x| (1..=5).map(move |y| Square::new(x, y)));
        squares.map(|square| (square, view(search).look(search.board.cell(square))))
    }

    /// Each marked square with its number, and a star if it waits in the queue.
    fn picture(search: &Search) -> String {
        let marks = looks(search).filter(|(_, look)| look.is(Flag::Seen)).map(|(square, look)| {
            format!("{square}={}{}", look.value, if look.is(Flag::Frontier) { "*" } else { "" })
        });
        marks.collect::<Vec<_>>().join(" ")
    }

    fn container(search: &Search) -> String {
        let structure = view(search).structure(9);
        let names = structure.containers[0].entries.iter().map(|entry| entry.square.to_string());
        names.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_tour_shows_its_branch() {
        let search = at(TOUR, 5);
        assert_eq!((picture(&search), container(&search)), ("a1=1 b3=2 d4=3".into(), "d4 b3 a1".into()));
        assert_eq!(search.path().unwrap(), [Square::new(1, 1), Square::new(2, 3), Square::new(4, 4)]);
        assert_eq!((search.stats().placed, search.stats().backtracks), (4, 1));
        assert_eq!(search.latest.unwrap().line, Some(5));
        assert_eq!(picture(&at(TOUR, 7)), "a1=1");
        assert_eq!(at(TOUR, 99).status(), Status::Found);
    }

    #[test]
    fn a_queue_shows_distances_and_who_waits() {
        let search = at(QUEUE, 6);
        assert_eq!((picture(&search), container(&search)), ("a1=0 b3=1 c2=1* c5=2*".into(), "c2 c5".into()));
        assert_eq!(picture(&at(&format!("{QUEUE};discover e5;expand e5;discover d3"), 9)), "d3=1* e5=0");
    }

    #[test]
    fn seeking_either_way_equals_stepping() {
        let twice = format!("{QUEUE};{QUEUE}");
        let faulty =
            ["place 0 0;place 2 1;place 0 0;place -1 2;undo -1 2;undo 0 0", "push a1;pop a1;push b3;push b3"];
        let state = |search: &Search| {
            let looks: Vec<_> = looks(search).collect();
            (
                looks,
                view(search).structure(9),
                search.path().unwrap(),
                search.stats(),
                search.status(),
                search.latest,
            )
        };
        for log in [TOUR, &twice].into_iter().chain(faulty) {
            let mut search = search(log);
            let mut stepped = vec![state(&search)];
            while search.next().is_some() {
                stepped.push(state(&search));
            }
            for (from, to) in (0..stepped.len()).flat_map(|from| (0..stepped.len()).map(move |to| (from, to)))
            {
                search.seek(from as u64);
                search.seek(to as u64);
                assert_eq!(state(&search), stepped[to], "{log}: {from} to {to}");
            }
        }
    }
}
