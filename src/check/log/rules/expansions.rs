//! Weighs what a breadth-first search queued, and left out, as it expanded each square.

use crate::check::log::LogRule;
use crate::check::log::point_map::{Point, each, shifted};
use crate::check::log::trace::{Breach, Context, Fault, Trace};

/// Squares that cannot be stood on, of one sort. A program may queue them all, and drop them as they leave.
#[derive(Default)]
struct Barred {
    first: Option<Breach>,
    has_had_turn: bool,
    /// The log has a line for one leaving, so the program did not drop it first.
    has_left: bool,
    /// One was expanded, or was left out of the queue: either way they are not all dropped on leaving.
    is_inconsistent: bool,
}

#[derive(Default)]
pub(crate) struct Expansions {
    /// Off the board, and blocked.
    barred: [Barred; 2],
    /// Whether a square that had left joined again, as in a program that tests nothing on joining.
    queues_blindly: bool,
    has_children: bool,
    /// For each direction, the squares that left out a new free neighbour, and the first of them.
    omissions: [(u32, Option<(Point, usize)>); 8],
}

impl Expansions {
    fn barred(&mut self, fault: Fault) -> &mut Barred {
        &mut self.barred[usize::from(fault == Fault::Blocked)]
    }

    /// A square at `depth` leaves the queue, so all that are nearer have had their turn.
    pub(crate) fn begin(&mut self, obstacle: Option<Fault>, depth: u32, trace: &Trace) {
        if let Some(fault) = obstacle {
            self.barred(fault).has_left = true;
        }
        self.has_children = false;
        for barred in &mut self.barred {
            barred.has_had_turn |= barred.first.is_some_and(|first| trace.events[first.event].depth < depth);
        }
    }

    pub(crate) fn note_join(&mut self, parent_obstacle: Option<Fault>, has_left: bool) {
        self.has_children = true;
        self.queues_blindly |= has_left;
        if let Some(fault) = parent_obstacle {
            self.barred(fault).is_inconsistent = true;
        }
    }

    pub(crate) fn note_barred(&mut self, breach: Breach) {
        self.barred(breach.fault).first.get_or_insert(breach);
    }

    /// An expansion ends at `event`, with the neighbours in the `unseen` directions never queued.
    pub(crate) fn end(&mut self, context: Context, from: Point, unseen: u8, is_root: bool, event: usize) {
        for direction in each(unseen) {
            match context.obstacle(shifted(from, direction)) {
                Some(fault) if self.has_children => self.barred(fault).is_inconsistent = true,
                Some(_) => {}
                None if is_root && is_symmetric(context, from) => {}
                None => {
                    let (count, first) = &mut self.omissions[direction];
                    *count += 1;
                    first.get_or_insert((from, event));
                }
            }
        }
    }

    pub(crate) fn judge(&self, trace: &mut Trace) {
        for barred in &self.barred {
            let is_dropped =
                !barred.is_inconsistent && (barred.has_had_turn && !barred.has_left || self.queues_blindly);
            trace.breaches.extend(barred.first.filter(|_| !is_dropped));
        }
        // After a bad square or jump, what the program took to be marked is not known.
        if [LogRule::OffBoard, LogRule::Blocked, LogRule::NotAMove].iter().any(|&rule| trace.breaks(rule)) {
            return;
        }
        let omitted = each(u8::MAX).filter(|&direction| self.omissions[direction].0 > 0);
        // A search that keeps to part of the board leaves out moves that it takes elsewhere.
        let prunes = omitted.clone().any(|direction| trace.taken >> direction & 1 == 1);
        let most = self.omissions.iter().map(|&(count, _)| count).max().unwrap_or(0);
        let directions = omitted.clone().fold(0u8, |set, direction| set | 1 << direction);
        let first = omitted.filter_map(|direction| Some((self.omissions[direction].1?, direction)));
        if let Some(((from, event), direction)) = first.min_by_key(|&((_, event), _)| event)
            && !prunes
            && most >= directions.count_ones().min(3)
        {
            let fault = Fault::MissingMove { from, directions };
            trace.blame(Breach { fault, event, point: shifted(from, direction) });
        }
    }
}

/// Whether a mirror of the board may hold the start and the target, so that half the first moves are enough.
pub(crate) fn is_symmetric(context: Context, start: Point) -> bool {
    let (width, height) = (context.board.width() as i32, context.board.height() as i32);
    let is_square = width == height;
    let axes = |(x, y): Point| {
        [2 * x == width + 1, 2 * y == height + 1, is_square && x == y, is_square && x + y == width + 1]
    };
    axes(start).into_iter().zip(axes(context.target.unwrap_or(start))).any(|(one, other)| one && other)
}
