//! The rules of backtracking. They hold however a search orders or prunes its moves.

use super::trace::{Remark, Skip, Trace, second_search};
use super::{DiagnoseOptions, Event, EventKind, LogRule};
use crate::check::{Point, square_of};
use crate::{TourAnswer, error::Result, find_tour, memory};

/// Pruning does not keep to one pattern from this many squares, or for this many skips.
const MANY_SQUARES: usize = 6;
const MANY_SKIPS: usize = 40;
/// On a larger board with walls, looking for a tour could take long.
const LARGEST_BOARD_TO_SOLVE: usize = 400;

/// A square of the tour so far.
struct Frame {
    point: Point,
    index: usize,
    /// A bit for each move that has been made from here.
    tried: u8,
}

/// The moves that were open from a square when the search backed out of it.
#[derive(Default)]
struct Skips {
    first: Option<Skip>,
    last: Option<Skip>,
    count: usize,
    /// The first few squares that they were from.
    squares: Vec<Point>,
    /// A bit for each move that was skipped.
    directions: u8,
    has_new_square: bool,
}

struct Tour<'a> {
    trace: &'a mut Trace,
    has_backtracks: bool,
    branch: Vec<Frame>,
    /// For each square, its place on the branch, and whether it has ever been entered.
    places: Vec<Option<u32>>,
    was_entered: Vec<bool>,
    /// A log with no backtrack lines leaves the branch unknown once a square could have come from two others.
    is_branch_known: bool,
    has_reentered: bool,
    /// Whether a square has had a second move tried from it, which a greedy search never does.
    has_resumed: bool,
    has_filled: bool,
    /// A bit for each move that is ever made.
    made: u8,
    skips: Skips,
    /// For each move, a bit for each that was open and untried when it was made.
    ahead_of: [u8; 8],
}

pub(super) fn replay(
    events: &[Event],
    unlogged_start: Option<Point>,
    options: &DiagnoseOptions,
    trace: &mut Trace,
) -> Result<()> {
    options.moves.require_knight("tours are")?;
    let mut tour = Tour {
        has_backtracks: events.iter().any(|event| event.kind == EventKind::Backtrack),
        branch: Vec::new(),
        places: memory::filled(None, trace.board.area())?,
        was_entered: memory::filled(false, trace.board.area())?,
        is_branch_known: true,
        has_reentered: false,
        has_resumed: false,
        has_filled: false,
        made: 0,
        skips: Skips::default(),
        ahead_of: [0; 8],
        trace,
    };
    let implied = unlogged_start
        .filter(|_| events[0].kind == EventKind::Place)
        .map(|point| Event { point, ..events[0] });
    for &event in implied.iter().chain(events) {
        if event.kind == EventKind::Place {
            tour.place(event)?
        } else {
            tour.backtrack(event)?
        }
        if tour.trace.is_wrong() {
            return Ok(());
        }
    }
    tour.weigh_skips(options.closed)?;
    if !tour.trace.is_wrong() && tour.is_branch_known {
        tour.trace.move_order = tour.move_order();
        tour.note_early_end();
    }
    Ok(())
}

impl Tour<'_> {
    fn place(&mut self, event: Event) -> Result<()> {
        let (point, has_begun) =
            (event.point, self.trace.played.iter().any(|played| played.event.kind == EventKind::Place));
        if has_begun && self.branch.is_empty() {
            return Err(second_search(event.line));
        }
        let index = self.trace.index(point);
        if let Some(index) = index.filter(|_| !self.has_backtracks) {
            self.back_up_to_reach(event, index)?;
        }
        let top = self.branch.last().map(|top| top.point);
        let direction = top.and_then(|top| self.trace.direction(top, point));
        self.trace.play(event, top, self.branch.len() as u32)?;
        let Some(index) = index else {
            self.trace.report_obstacle(point, "is entered");
            return Ok(());
        };
        let is_beside_earlier = self.trace.around(point, -1).any(|(_, index)| self.was_entered[index]);
        if top.is_some() && direction.is_none() && (self.is_branch_known || !is_beside_earlier) {
            self.trace.report_jump(top.filter(|_| self.is_branch_known), point);
        } else if self.places[index].is_some() {
            let message =
                format!("{} is entered while it is still part of the tour.", self.trace.name(point));
            self.trace.report(LogRule::VisitedTwice, point, message);
        } else if let Some(direction) = direction {
            self.note_move(direction);
        }
        self.has_reentered |= std::mem::replace(&mut self.was_entered[index], true);
        self.places[index] = Some(self.branch.len() as u32);
        memory::push(&mut self.branch, Frame { point, index, tried: 0 })?;
        self.has_filled |= self.branch.len() == self.trace.board.free_squares();
        Ok(())
    }

    /// In a log with no backtrack lines, goes back as little as will let the search reach a square.
    fn back_up_to_reach(&mut self, event: Event, index: usize) -> Result<()> {
        let own = self.places[index];
        // A square that is entered again has been backed out of, and comes from another square than it did.
        let is_earlier = |&place: &u32| own.is_none_or(|own| place + 1 < own);
        let parents =
            self.trace.around(event.point, -1).filter_map(|(_, index)| self.places[index]).filter(is_earlier);
        let (first, last) = parents.fold((None, None), |(first, last): (Option<u32>, _), place| {
            (Some(first.map_or(place, |first| first.min(place))), last.max(Some(place)))
        });
        self.is_branch_known &= first.is_none_or(|first| first as usize + 1 == self.branch.len());
        let kept = match (last, own) {
            (Some(parent), _) => parent + 1,
            (None, Some(own @ 1..)) if !self.is_branch_known => own,
            _ => return Ok(()),
        };
        while self.branch.len() > kept as usize {
            self.note_skips();
            self.unwind(self.branch.len() - 1, event.line)?;
        }
        Ok(())
    }

    fn backtrack(&mut self, event: Event) -> Result<()> {
        match self.trace.index(event.point).map(|index| self.places[index]) {
            Some(Some(place)) => {
                // The square that fills the board often has no backtrack line of its own.
                self.unwind(place as usize + 1, event.line)?;
                self.note_skips();
                self.unwind(place as usize, event.line)
            }
            _ => self.trace.play(event, self.branch.last().map(|top| top.point), self.branch.len() as u32),
        }
    }

    /// Backs out of all but the first `kept` squares.
    fn unwind(&mut self, kept: usize, line: u32) -> Result<()> {
        while self.branch.len() > kept {
            let is_full = self.branch.len() == self.trace.board.free_squares();
            let Some(Frame { point, index, .. }) = self.branch.pop() else { break };
            if is_full && self.trace.last_move.is_none() {
                let message = format!(
                    "Every square is filled at {}, and the search backs out. That is right if it counts all tours, or wants a closed one.",
                    self.trace.name(point)
                );
                self.trace.last_move = Some(Remark { line, message });
            }
            self.places[index] = None;
            let (from, depth) = (self.branch.last().map(|top| top.point), self.branch.len() as u32);
            self.trace.play(Event { kind: EventKind::Backtrack, point, line }, from, depth)?;
        }
        Ok(())
    }

    /// The moves from the last square that are open and have not been tried: each one's direction, square and index.
    fn untried(&self) -> impl Iterator<Item = (usize, Point, usize)> {
        self.branch.last().into_iter().flat_map(move |top| {
            let open = self.trace.around(top.point, 1).filter(|&(_, index)| self.places[index].is_none());
            let moves =
                open.filter_map(|(to, index)| Some((self.trace.direction(top.point, to)?, to, index)));
            moves.filter(|(direction, ..)| top.tried >> direction & 1 == 0)
        })
    }

    fn note_move(&mut self, direction: usize) {
        if let Some(top) = self.branch.last_mut() {
            self.has_resumed |= top.tried != 0;
            top.tried |= 1 << direction;
        }
        self.made |= 1 << direction;
        self.ahead_of[direction] |= self.untried().fold(0, |others, (other, ..)| others | 1 << other);
    }

    fn note_skips(&mut self) {
        let Some(from) = self.branch.last().map(|top| top.point).filter(|_| !self.has_filled) else { return };
        let mut skips = std::mem::take(&mut self.skips);
        for (direction, to, index) in self.untried() {
            skips.last = Some(Skip { from, to, played: self.trace.played.len() + 1 });
            skips.first = skips.first.or(skips.last);
            skips.count += 1;
            skips.directions |= 1 << direction;
            skips.has_new_square |= !self.was_entered[index];
            if skips.squares.len() < MANY_SQUARES && !skips.squares.contains(&from) {
                skips.squares.push(from);
            }
        }
        self.skips = skips;
    }

    /// Pruning skips moves too. So skips are a fault only if the search has given up with a tour in reach, or if many
    /// keep to a pattern: all by one move that is never made, or all to squares that were entered before.
    fn weigh_skips(&mut self, closed: bool) -> Result<()> {
        let Some((skip, last)) = self.skips.first.zip(self.skips.last) else { return Ok(()) };
        let (board, start) = (&self.trace.board, square_of(self.trace.played[0].event.point));
        let has_ended = self.branch.is_empty() && !self.has_filled && board.is_free(start);
        let has_given_up = has_ended
            && (board.area() <= LARGEST_BOARD_TO_SOLVE || !board.has_blocked())
            && matches!(find_tour(board, start, closed)?, TourAnswer::Found(_));
        let are_many = self.skips.squares.len() == MANY_SQUARES || self.skips.count >= MANY_SKIPS;
        let is_proved = self.has_resumed && (has_given_up || are_many);
        let not_tried = |Skip { from, to, .. }| {
            format!("From {}, {} is free, but is not tried.", self.trace.name(from), self.trace.name(to))
        };
        let (seen, last_seen) = (not_tried(skip), not_tried(last));
        if is_proved
            && self.has_backtracks
            && self.skips.directions.is_power_of_two()
            && self.skips.directions & self.made == 0
        {
            self.trace.rewind(skip.played);
            self.trace.report(
                LogRule::MissingMove,
                skip.to,
                format!("{seen} {}", self.trace.never_made(skip)),
            );
        } else if is_proved && !self.skips.has_new_square && !self.has_reentered {
            self.trace.rewind(skip.played);
            let message = format!("{seen} No square that the search has backed out of is entered again.");
            self.trace.report(LogRule::NotUnmarked, skip.to, message);
        } else if has_given_up {
            let message =
                format!("The search backs out of its start, though there is a tour from it. {last_seen}");
            self.trace.report(LogRule::GivesUp, last.to, message);
        }
        Ok(())
    }

    /// The moves, sorted by which was made ahead of which. It is `None` if the log contradicts itself.
    fn move_order(&self) -> Option<Vec<(i32, i32)>> {
        let (mut order, mut left): (_, Vec<usize>) = (Vec::new(), (0..8).collect());
        while !left.is_empty() {
            let is_first =
                |&direction: &usize| left.iter().all(|&other| self.ahead_of[other] >> direction & 1 == 0);
            let direction = left.remove(left.iter().position(is_first)?);
            order.push(self.trace.moves.as_slice()[direction]);
        }
        Some(order)
    }

    fn note_early_end(&mut self) {
        let squares = self.trace.board.free_squares();
        let last =
            self.trace.played.last().map(|last| last.event).filter(|last| last.kind == EventKind::Place);
        if let Some(Event { point, line, .. }) =
            last.filter(|_| self.branch.len() + 1 == squares && !self.has_filled)
        {
            let message = format!(
                "The search stops at {} with {} of {squares} squares filled.",
                self.trace.name(point),
                squares - 1
            );
            self.trace.last_move = Some(Remark { line, message });
        }
    }
}
