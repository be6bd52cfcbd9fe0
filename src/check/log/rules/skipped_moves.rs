//! Weighs the open moves that a tour search backed out without trying.
//!
//! Pruning skips moves too, so one skip proves nothing. A bug shows as a pattern that pruning has
//! no reason to follow: every skip is in one direction, or every skip is to a square entered before.

use crate::check::log::point_map::{Point, PointMap, each, is_move, shifted, slot, square_of};
use crate::check::log::trace::{Breach, Fault, Trace};
use crate::{Board, TourAnswer, error::Result, find_tour};

/// The skips of each sort that are kept, to ask whether they lost a tour.
const MOST_WITNESSES: usize = 6;
pub(super) const LARGEST_BOARD_TO_SOLVE: usize = 400;
/// Skips to squares entered before that are more than pruning makes before it enters one again.
pub(super) const MANY_AVOIDED: u32 = 8;
/// Skips in one direction, with none in any other, that are more than pruning makes by chance.
const MANY_SKIPS: u32 = 12;
/// A search that walks into this many dead ends, and skips no move that it has, does not prune.
const MANY_DEAD_ENDS: u32 = 100;
/// How unlikely it must be that pruning spared every other direction.
const CHANCE: f64 = 1e-6;

#[derive(Clone, Copy)]
pub(crate) struct Skip {
    pub from: Point,
    pub direction: usize,
    /// The backtrack from `from`.
    pub event: usize,
    pub was_entered: bool,
    /// Such a square may be kept to close the tour, or be a start that the log leaves out.
    pub is_beside_start: bool,
}

impl Skip {
    fn to(self) -> Point {
        shifted(self.from, self.direction)
    }
}

/// Skips of one sort.
#[derive(Default)]
struct Tally {
    count: u32,
    first: Option<Skip>,
    /// The latest: as a search unwinds, they leave the most room for a tour.
    witnesses: Vec<Skip>,
}

impl Tally {
    fn add(&mut self, skip: Skip) {
        self.count += 1;
        self.first.get_or_insert(skip);
        self.witnesses.retain(|witness| (witness.from, witness.direction) != (skip.from, skip.direction));
        if self.witnesses.len() == MOST_WITNESSES {
            self.witnesses.remove(0);
        }
        self.witnesses.push(skip);
    }
}

/// The directions that were ever taken from a square, and ever skipped, before backing out of it.
#[derive(Default)]
struct Exits {
    taken: u8,
    skipped: u8,
}

#[derive(Default)]
pub(crate) struct SkippedMoves {
    /// Whether a square was placed after a backtrack, which a greedy search that unwinds never does.
    pub has_resumed: bool,
    pub has_reentered: bool,
    by_direction: [Tally; 8],
    to_entered: Tally,
    to_new: u32,
    moves_taken: u32,
    dead_ends: u32,
    exits: PointMap<Exits>,
}

impl SkippedMoves {
    pub(crate) fn note_taken(&mut self, from: Point, taken: u8, is_dead_end: bool) -> Result<()> {
        self.moves_taken += taken.count_ones();
        self.dead_ends += u32::from(is_dead_end);
        slot(&mut self.exits, from)?.taken |= taken;
        Ok(())
    }

    pub(crate) fn note(&mut self, skip: Skip) -> Result<()> {
        if skip.was_entered {
            self.to_entered.add(skip);
        }
        if !skip.is_beside_start {
            self.to_new += u32::from(!skip.was_entered);
            self.by_direction[skip.direction].add(skip);
            slot(&mut self.exits, skip.from)?.skipped |= 1 << skip.direction;
        }
        Ok(())
    }

    /// Whether skips go to squares entered before, many times and with few exceptions.
    pub(crate) fn avoids_entered_squares(&self) -> bool {
        self.to_entered.count >= MANY_AVOIDED + 4 * self.to_new
    }

    pub(crate) fn verdict(&self, trace: &Trace, board: &Board) -> Result<Option<Breach>> {
        if !self.has_resumed {
            return Ok(None);
        }
        if let Some(skip) = self.to_entered.first.filter(|_| !self.has_reentered)
            && (self.avoids_entered_squares()
                || self.to_new == 0 && loses_a_tour(&self.to_entered, trace, board)?)
        {
            let fault = Fault::NotUnmarked { from: skip.from };
            return Ok(Some(Breach { fault, event: skip.event, point: skip.to() }));
        }
        let mut directions = 0;
        for direction in each(!trace.taken) {
            directions |= u8::from(self.is_missing(direction, trace, board)?) << direction;
        }
        let skips = each(directions).filter_map(|direction| self.by_direction[direction].first);
        Ok(skips.min_by_key(|skip| skip.event).map(|skip| Breach {
            fault: Fault::MissingMove { from: skip.from, directions },
            event: skip.event,
            point: skip.to(),
        }))
    }

    /// Whether a direction that is never taken was skipped in a way that pruning does not explain.
    fn is_missing(&self, direction: usize, trace: &Trace, board: &Board) -> Result<bool> {
        let tally = &self.by_direction[direction];
        let (mut squares, mut unused, mut seen) = (0, 0, 0);
        for exits in self.exits.values() {
            squares += i32::from(exits.skipped >> direction & 1);
            unused += (exits.skipped & !exits.taken & trace.taken).count_ones();
            seen += ((exits.skipped | exits.taken) & trace.taken).count_ones();
        }
        // The share of moves in the other directions that stayed unused is the chance that this one does.
        let share = f64::from(unused + 1) / f64::from(seen + 1);
        if (2.0 * share).powi(squares) < CHANCE {
            return Ok(true);
        }
        let prunes = each(trace.taken).any(|other| self.by_direction[other].count > 0);
        if prunes || self.dead_ends == 0 || tally.count == 0 {
            return Ok(false);
        }
        let is_overwhelming = tally.count >= MANY_SKIPS && (squares > 1 || self.dead_ends >= MANY_SKIPS)
            || squares > 2 && self.moves_taken >= 2 * MANY_SKIPS
            || self.dead_ends >= MANY_DEAD_ENDS;
        Ok(is_overwhelming || loses_a_tour(tally, trace, board)?)
    }
}

/// Whether a tour could provably have been finished by one of these moves.
fn loses_a_tour(tally: &Tally, trace: &Trace, board: &Board) -> Result<bool> {
    if board.area() > LARGEST_BOARD_TO_SOLVE {
        return Ok(false);
    }
    for skip in &tally.witnesses {
        let walk = std::iter::successors(trace.events.get(skip.event), |event| {
            trace.events.get(event.parent? as usize)
        });
        let walk = walk.map(|event| event.point);
        let start = walk.clone().last().unwrap_or(skip.from);
        // A search for a closed tour rightly gives up once no square beside the start is left.
        let can_close = (0..8).map(|direction| shifted(start, direction)).any(|end| {
            crate::check::log::point_map::is_free(end, board)
                && end != skip.to()
                && walk.clone().all(|point| point != end)
        });
        let Some(to) = square_of(skip.to(), board).filter(|_| can_close || !is_move(start, skip.from)) else {
            continue;
        };
        let rest = board.clone().with_blocked(walk.filter_map(|point| square_of(point, board)))?;
        if !skip.is_beside_start
            && rest.is_free(to)
            && matches!(find_tour(&rest, to, false)?, TourAnswer::Found(_))
        {
            return Ok(true);
        }
    }
    Ok(false)
}
