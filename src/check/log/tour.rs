//! The rules of backtracking. They hold however a search orders or prunes its moves.

use super::trace::{Neighbour, Remark, Skip, Trace, second_search};
use super::{Event, EventKind, LogRule};
use crate::check::{Point, square_of};
use crate::{TourAnswer, error::Result, find_tour, memory};

/// Pruning does not keep to one pattern for this many skips.
const MANY_SKIPS: usize = 24;
/// On a larger board, looking for a tour could take long.
const LARGEST_BOARD_TO_SOLVE: usize = 400;

/// A square of the tour so far.
struct Frame {
    point: Point,
    /// A bit for each move that has been made from here.
    tried: u8,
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
    /// The first few moves that were open when the search backed out of a square, and then the latest.
    skips: Vec<Skip>,
    /// Whether a square has been entered again, or a new one skipped: a search that never unmarks does neither.
    unmarks: bool,
    /// Whether a square has had a second move tried from it, which a greedy search never does.
    has_resumed: bool,
    has_filled: bool,
    /// For each move, a bit for each that was open and untried when it was made, itself included.
    ahead_of: [u8; 8],
}

/// `events` are on free squares, and the first is the start's. `logged` is the whole log, as it was printed.
pub(super) fn replay(events: &[Event], logged: &[Event], closed: bool, trace: &mut Trace) -> Result<()> {
    trace.moves.require_knight("tours are")?;
    let mut tour = Tour {
        has_backtracks: logged.iter().any(|event| event.kind == EventKind::Backtrack),
        branch: Vec::new(),
        places: memory::filled(None, trace.board.area())?,
        was_entered: memory::filled(false, trace.board.area())?,
        is_branch_known: true,
        skips: Vec::new(),
        unmarks: false,
        has_resumed: false,
        has_filled: false,
        ahead_of: [0; 8],
        trace,
    };
    for &event in events {
        match (event.kind, tour.places[tour.trace.index(event.point)]) {
            (EventKind::Place, _) => tour.place(event)?,
            (_, Some(place)) => tour.back_out(place as usize, event.line)?,
            (_, None) => tour.trace.play(event, tour.top(), tour.branch.len() as u32)?,
        }
        if tour.trace.is_wrong() {
            return Ok(());
        }
    }
    tour.weigh_skips(events[0].point, events[events.len() - 1].line, closed)?;
    tour.trace.move_order = tour.move_order().filter(|_| tour.is_branch_known);
    if let Some(last) = events.last().filter(|last| last.kind == EventKind::Place && !tour.has_filled)
        && tour.branch.len() + 1 == tour.trace.board.free_squares()
    {
        let message =
            format!("The search stops at {} with one square unfilled.", tour.trace.name(last.point));
        tour.trace.last_move = Some(Remark { line: last.line, message });
    }
    Ok(())
}

impl Tour<'_> {
    fn top(&self) -> Option<Point> {
        self.branch.last().map(|top| top.point)
    }

    fn place(&mut self, event @ Event { point, line, .. }: Event) -> Result<()> {
        let index = self.trace.index(point);
        if self.branch.is_empty() && self.was_entered.contains(&true) {
            return Err(second_search(line));
        } else if !self.has_backtracks {
            self.back_out_to_reach(event, self.places[index])?;
        }
        let top = self.top();
        self.trace.play(event, top, self.branch.len() as u32)?;
        let arrival = self.trace.around(point, -1).find(|from| Some(from.point) == top);
        let is_beside_earlier = self.trace.around(point, -1).any(|from| self.was_entered[from.index]);
        if top.is_some() && arrival.is_none() && (self.is_branch_known || !is_beside_earlier) {
            self.trace.report_jump(top.filter(|_| self.is_branch_known), event);
        } else if self.places[index].is_some() {
            let message = format!("{} is entered while it is part of the tour.", self.trace.name(point));
            self.trace.report(LogRule::VisitedTwice, line, point, message);
        } else if let Some(Neighbour { direction, .. }) = arrival {
            self.ahead_of[direction] |= self.untried().iter().fold(0, |all, to| all | 1 << to.direction);
            let last = self.branch.len() - 1;
            self.has_resumed |= self.branch[last].tried != 0;
            self.branch[last].tried |= 1 << direction;
        }
        self.unmarks |= std::mem::replace(&mut self.was_entered[index], true);
        self.places[index] = Some(self.branch.len() as u32);
        self.has_filled |= self.branch.len() + 1 == self.trace.board.free_squares();
        memory::push(&mut self.branch, Frame { point, tried: 0 })
    }

    /// In a log with no backtrack lines, goes back as little as will let the search reach a square.
    fn back_out_to_reach(&mut self, event: Event, own_place: Option<u32>) -> Result<()> {
        // A square that is entered again has been backed out of, and comes from another square than it did.
        let is_earlier = |&place: &u32| own_place.is_none_or(|own| place + 1 < own);
        let parents = self.trace.around(event.point, -1).filter_map(|from| self.places[from.index]);
        let parents: Vec<_> = parents.filter(is_earlier).collect();
        self.is_branch_known &= parents.iter().all(|&place| place as usize + 1 == self.branch.len());
        match (parents.into_iter().max(), own_place) {
            (Some(parent), _) => self.back_out(parent as usize + 1, event.line),
            (None, Some(own @ 1..)) if !self.is_branch_known => self.back_out(own as usize, event.line),
            _ => Ok(()),
        }
    }

    /// Backs out of all but the first `kept` squares.
    fn back_out(&mut self, kept: usize, line: u32) -> Result<()> {
        while let Some(from) = self.top().filter(|_| self.branch.len() > kept) {
            if self.branch.len() == self.trace.board.free_squares() && self.trace.last_move.is_none() {
                let message = "The search fills every square, and then backs out. That is right if it counts \
                               all tours, or wants a closed one.";
                self.trace.last_move = Some(Remark { line, message: message.into() });
            }
            for Neighbour { point: to, index, direction } in self.untried() {
                self.unmarks |= !self.was_entered[index];
                self.skips.truncate(MANY_SKIPS - 1);
                self.skips.push(Skip { from, to, direction, line });
            }
            self.branch.pop();
            self.places[self.trace.index(from)] = None;
            let event = Event { kind: EventKind::Backtrack, point: from, line };
            self.trace.play(event, self.top(), self.branch.len() as u32)?;
        }
        Ok(())
    }

    /// The moves from the last square that are open and have not been tried.
    fn untried(&self) -> Vec<Neighbour> {
        let Some(Frame { point, tried }) = self.branch.last() else { return Vec::new() };
        let is_untried = |to: &Neighbour| self.places[to.index].is_none() && tried >> to.direction & 1 == 0;
        self.trace.around(*point, 1).filter(is_untried).collect()
    }

    /// Pruning skips moves too. So skips are a fault only if the search has given up with a tour in reach, or if many
    /// keep to a pattern: all by one move that is never made, or all to squares that were entered before.
    fn weigh_skips(&mut self, start: Point, last_line: u32, closed: bool) -> Result<()> {
        let (Some(&first), Some(&last), false) = (self.skips.first(), self.skips.last(), self.has_filled)
        else {
            return Ok(());
        };
        let board = &self.trace.board;
        let has_given_up = self.branch.is_empty()
            && board.area() <= LARGEST_BOARD_TO_SOLVE
            && matches!(find_tour(board, square_of(start), closed)?, TourAnswer::Found(_));
        let is_proved = self.has_resumed && (has_given_up || self.skips.len() == MANY_SKIPS);
        let is_one_move =
            self.has_backtracks && self.skips.iter().all(|skip| skip.direction == first.direction);
        let (rule, skip, more) = if is_proved && is_one_move && self.ahead_of[first.direction] == 0 {
            let step = self.trace.notation.name_move(self.trace.moves.as_slice()[first.direction]);
            (LogRule::MissingMove, first, format!("The log never makes the move {step}."))
        } else if is_proved && !self.unmarks {
            (LogRule::NotUnmarked, first, "No square that it has backed out of is entered again.".into())
        } else if has_given_up {
            let more = "The search backs out of its start, though there is a tour from it.";
            (LogRule::GivesUp, Skip { line: last_line, ..last }, more.into())
        } else {
            return Ok(());
        };
        let (from, to) = (self.trace.name(skip.from), self.trace.name(skip.to));
        let message = format!("From {from}, {to} is free, but is not tried. {more}");
        self.trace.report(rule, skip.line, skip.to, message);
        Ok(())
    }

    /// The moves, sorted by which was made ahead of which. It is `None` if the log contradicts itself.
    fn move_order(&self) -> Option<Vec<(i32, i32)>> {
        let (mut order, mut left): (_, Vec<usize>) = (Vec::new(), (0..8).collect());
        let is_ahead = |one: usize, other: usize| one != other && self.ahead_of[one] >> other & 1 == 1;
        while !left.is_empty() {
            let first = left.iter().position(|&own| !left.iter().any(|&other| is_ahead(other, own)))?;
            order.push(self.trace.moves.as_slice()[left.remove(first)]);
        }
        Some(order)
    }
}
