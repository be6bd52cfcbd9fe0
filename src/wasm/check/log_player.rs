//! A program's log played as a search. It shows what the program did, right or wrong.

use crate::check::log::{EventKind, Played, Trace};
use crate::check::{Point, square_of, step_between};
use crate::search::{Accelerator, Algorithm};
use crate::wasm::step_source::Source;
use crate::wasm::view::{Container, Entry, Flag, Look, Show, Structure};
use crate::{Square, Stats, Step, StepKind, board::Cell, error::Result, memory};

struct Player {
    trace: Trace,
    /// For each cell, how many events had been shown when the latest one at it was.
    latest: Vec<u32>,
    /// For each event on show, the entry of `latest` that it replaced.
    replaced: Vec<u32>,
    /// How many events of each kind are on show.
    counts: [u64; 4],
    scale: u32,
}

/// It ends `Found` unless the log is wrong.
pub(super) fn play(trace: Trace) -> Result<Source> {
    let (board, moves) = (trace.board.clone(), trace.moves);
    let is_tour = trace.played.first().is_some_and(|first| first.event.kind == EventKind::Place);
    let farthest = trace.played.iter().map(|played| played.depth).fold(4, u32::max);
    let player = Player {
        latest: memory::filled(0, board.cell_count())?,
        replaced: memory::reserved(trace.played.len())?,
        counts: [0; 4],
        scale: if is_tour { board.free_squares() as u32 } else { farthest },
        trace,
    };
    Ok(Source::of(player, &board, moves))
}

/// A move number counts from 1, and a distance from 0.
fn value(played: &Played) -> u32 {
    played.depth + u32::from(matches!(played.event.kind, EventKind::Place | EventKind::Backtrack))
}

impl Player {
    fn shown(&self) -> &[Played] {
        &self.trace.played[..self.replaced.len()]
    }

    fn square(&self, point: Point) -> Option<Square> {
        Some(square_of(point)).filter(|&square| self.trace.board.contains(square))
    }

    fn cell(&self, point: Point) -> Option<Cell> {
        self.square(point).map(|square| self.trace.board.cell(square))
    }

    /// The event that left its mark on the cell, if a mark is there.
    fn mark(&self, cell: Cell) -> Option<&Played> {
        let played = &self.trace.played[(self.latest[cell] as usize).checked_sub(1)?];
        (played.event.kind != EventKind::Backtrack).then_some(played)
    }

    /// The placements on a tour's branch, newest first.
    fn branch(&self) -> impl Iterator<Item = &Played> {
        let before = |played: &Played| self.mark(self.cell(played.from?)?);
        let top = self.shown().last().and_then(|last| match last.event.kind {
            EventKind::Place => Some(last),
            EventKind::Backtrack => before(last),
            _ => None,
        });
        // A square that was entered twice would lead round in a circle.
        std::iter::successors(top, move |played| {
            before(played).filter(|earlier| earlier.depth < played.depth)
        })
    }
}

impl Algorithm for Player {
    fn step(&mut self) -> Step {
        let Some(&played @ Played { event, from, .. }) = self.trace.played.get(self.replaced.len()) else {
            return Step::new(if self.trace.is_wrong() { StepKind::Exhausted } else { StepKind::Found });
        };
        let shown = self.replaced.len() as u32 + 1;
        let replaced = self.cell(event.point).map(|cell| std::mem::replace(&mut self.latest[cell], shown));
        self.replaced.push(replaced.unwrap_or(0));
        self.counts[event.kind as usize] += 1;
        let kind = match event.kind {
            EventKind::Discover => StepKind::Discover,
            EventKind::Expand => StepKind::Expand,
            EventKind::Place => StepKind::Place,
            EventKind::Backtrack => StepKind::Backtrack,
        };
        let (square, from) = (self.square(event.point), from.and_then(|from| self.square(from)));
        Step { square, from, value: Some(value(&played)), line: Some(event.line), ..Step::new(kind) }
    }

    fn undo(&mut self) {
        let event = self.trace.played[self.replaced.len() - 1].event;
        if let Some((replaced, cell)) = self.replaced.pop().zip(self.cell(event.point)) {
            self.latest[cell] = replaced;
        }
        self.counts[event.kind as usize] -= 1;
    }

    fn restart(&mut self) {
        self.latest.fill(0);
        self.replaced.clear();
        self.counts = [0; 4];
    }

    fn stats(&self) -> Stats {
        let [discovered, expanded, placed, backtracks] = self.counts;
        Stats { discovered, expanded, placed, backtracks, ..Stats::default() }
    }

    fn path(&self, _found: bool) -> Result<Vec<Square>> {
        let mut path = memory::reserved(self.depth() as usize)?;
        path.extend(self.branch().filter_map(|played| self.square(played.event.point)));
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

impl Accelerator for Player {}

impl Show for Player {
    fn look(&self, cell: Cell) -> Look {
        let Some(played @ Played { event, from, .. }) = self.mark(cell) else { return Look::EMPTY };
        let arrived_by = from.and_then(|from| self.trace.moves.index_of(step_between(from, event.point)));
        Look::seen(value(played), arrived_by.map_or(0, |direction| 1 << direction))
            .with_if(Flag::Frontier, event.kind == EventKind::Discover)
    }

    fn scale(&self, _expected: u32) -> u32 {
        self.scale
    }

    fn structure(&self, limit: usize) -> Structure {
        let entry = |played: &Played| {
            Some(Entry { square: self.square(played.event.point)?, value: value(played), estimate: None })
        };
        if self.depth() > 0 {
            return Container::top(self.depth(), self.branch().filter_map(entry).take(limit).collect())
                .into();
        }
        let still_waits = |&(shown, Played { event, .. }): &(u32, &Played)| {
            event.kind == EventKind::Discover
                && self.cell(event.point).is_some_and(|cell| self.latest[cell] == shown)
        };
        let waiting: Vec<_> =
            (1..).zip(self.shown()).filter(still_waits).filter_map(|(_, played)| entry(played)).collect();
        Container::queue(waiting.len(), limit, |place| waiting[place].clone()).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, DiagnoseOptions, Search, Status, wasm::view::viewer};

    const TOUR: &str = "place a1;place b3;place c5;backtrack c5;place d4;backtrack d4;backtrack b3;place c2";
    const QUEUE: &str = "discover a1;expand a1;discover b3;discover c2;expand b3;discover c5";

    fn search(log: &str) -> Search {
        let board = Board::new(5, 5).unwrap();
        let options = DiagnoseOptions::default();
        let log = crate::check::log::read(&log.replace(';', "\n"), Some(&board), &options).unwrap();
        play(log.trace).unwrap().search
    }

    fn view(search: &Search) -> &dyn Show {
        viewer::<Player>(&*search.machine).unwrap()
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
    }

    #[test]
    fn seeking_either_way_equals_stepping() {
        let faulty = [
            "place 0 0;place 2 1;place 0 0;place -1 2;undo -1 2;undo 0 0",
            "enqueue a1;pop a1;enqueue b3;enqueue b3",
        ];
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
        for log in [TOUR, QUEUE].into_iter().chain(faulty) {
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
