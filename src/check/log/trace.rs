//! A log under one notation, and the events and faults that following it brings out.

use super::parse::{Action, Entry, Log};
use super::point_map::{Point, is_free, is_move, point_of, square_of};
use super::{DiagnoseOptions, LogRule};
use crate::error::Result;
use crate::{Board, Notation, memory};

/// A log, with the problem that it is judged against.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub log: &'a Log,
    pub board: &'a Board,
    pub notation: Notation,
    pub start: Option<Point>,
    pub target: Option<Point>,
}

impl<'a> Context<'a> {
    pub(super) fn new(log: &'a Log, board: &'a Board, notation: Notation, options: &DiagnoseOptions) -> Self {
        Self {
            log,
            board,
            notation,
            start: options.start.map(point_of),
            target: options.target.map(point_of),
        }
    }

    pub(super) fn point(&self, entry: &Entry) -> Point {
        let (first, second) = (i64::from(entry.numbers.0), i64::from(entry.numbers.1));
        let width = i64::from(self.board.width());
        let pair = match self.notation {
            Notation::Index => (first.div_euclid(width), first.rem_euclid(width)),
            _ => (first, second),
        };
        let (x, y) = self.notation.point(pair, self.board);
        (x as i32, y as i32)
    }

    /// The entries from `index` on.
    pub(super) fn from(self, index: usize) -> impl Iterator<Item = (Action, Point)> {
        self.log.entries[index..].iter().map(move |entry| (entry.action, self.point(entry)))
    }

    /// The start, if the log begins with a move from it.
    pub(super) fn unlogged_start(&self) -> Option<Point> {
        self.start.filter(|&start| is_move(start, self.point(&self.log.entries[0])))
    }

    pub(super) fn is_free(&self, point: Point) -> bool {
        is_free(point, self.board)
    }

    /// What is wrong with standing on a point.
    pub(super) fn obstacle(&self, point: Point) -> Option<Fault> {
        match square_of(point, self.board) {
            None => Some(Fault::OffBoard),
            Some(square) => (!self.board.is_free(square)).then_some(Fault::Blocked),
        }
    }
}

/// One step of the replay. A start or a backtrack that the log only implies is an event too, on the line
/// that implies it.
#[derive(Clone, Copy)]
pub(super) struct Event {
    pub is_in: bool,
    pub point: Point,
    pub line: u32,
    /// The event that brought in the square that this one was reached from.
    pub parent: Option<u32>,
    /// Moves from the start.
    pub depth: u32,
}

/// A broken rule, with what its sentence needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    OffBoard,
    Blocked,
    NotAMove {
        from: Option<Point>,
    },
    VisitedTwice {
        is_start: bool,
    },
    MissingMove {
        from: Point,
        directions: u8,
    },
    NotUnmarked {
        from: Point,
    },
    /// The knight goes on from an earlier square, in a log that has no backtrack lines.
    NeverUnmarked {
        from: Point,
    },
    /// As `NotUnmarked`, in a program that lists its moves before it tries them.
    StaleMarks {
        from: Point,
    },
    /// The square that fills the board has no backtrack line, and is never entered again.
    LastNotUnmarked,
    GivesUp {
        from: Point,
        /// Whether every untried move is to an edge that is never stepped on.
        avoids_edge: bool,
    },
    NotQueueOrder {
        waiting: Point,
        is_newest: bool,
    },
    /// The log ends while it is still that of a stack, and before a layer has been jumped.
    LikeAStack {
        waiting: Point,
    },
    /// A square comes after a farther one, in a log that has only one of a queue's two events.
    NotByLayers {
        farther: Point,
    },
    QueuedTwice {
        is_start: bool,
        has_left: bool,
    },
}

impl Fault {
    pub(super) fn rule(self) -> LogRule {
        match self {
            Self::OffBoard => LogRule::OffBoard,
            Self::Blocked => LogRule::Blocked,
            Self::NotAMove { .. } => LogRule::NotAMove,
            Self::VisitedTwice { .. } => LogRule::VisitedTwice,
            Self::MissingMove { .. } => LogRule::MissingMove,
            Self::NotUnmarked { .. }
            | Self::NeverUnmarked { .. }
            | Self::StaleMarks { .. }
            | Self::LastNotUnmarked => LogRule::NotUnmarked,
            Self::GivesUp { .. } => LogRule::GivesUp,
            Self::NotQueueOrder { .. } | Self::LikeAStack { .. } | Self::NotByLayers { .. } => {
                LogRule::NotQueueOrder
            }
            Self::QueuedTwice { .. } => LogRule::QueuedTwice,
        }
    }
}

/// A fault, the event that shows it, and the point that it is about.
#[derive(Clone, Copy)]
pub(super) struct Breach {
    pub fault: Fault,
    pub event: usize,
    pub point: Point,
}

#[derive(Default)]
pub(super) struct Trace {
    pub events: Vec<Event>,
    /// The first breach of each rule.
    pub breaches: Vec<Breach>,
    /// The directions that were ever taken.
    pub taken: u8,
    /// For each direction, those that were open and untried when a tour took it.
    pub ahead_of: [u8; 8],
    /// Whether a tour may have gone back, or begun again, without the log saying so.
    pub may_hide_backtracks: bool,
}

impl Trace {
    /// Adds a square that comes in, and returns the index of the event.
    pub(super) fn record_in(&mut self, point: Point, line: u32, parent: Option<u32>) -> Result<u32> {
        let depth = parent.map_or(0, |parent| self.events[parent as usize].depth + 1);
        memory::push(&mut self.events, Event { is_in: true, point, line, parent, depth })?;
        Ok(self.events.len() as u32 - 1)
    }

    /// Adds the going out of the square that `event` brought in.
    pub(super) fn record_out(&mut self, event: u32, line: u32) -> Result<()> {
        let event = Event { is_in: false, line, ..self.events[event as usize] };
        memory::push(&mut self.events, event)
    }

    /// A breach by the latest event.
    pub(super) fn here(&self, fault: Fault, point: Point) -> Breach {
        Breach { fault, event: self.events.len() - 1, point }
    }

    pub(super) fn blame(&mut self, breach: Breach) {
        if !self.breaks(breach.fault.rule()) {
            self.breaches.push(breach);
        }
    }

    pub(super) fn breaks(&self, rule: LogRule) -> bool {
        self.breaches.iter().any(|breach| breach.fault.rule() == rule)
    }

    pub(super) fn line(&self, breach: &Breach) -> u32 {
        self.events[breach.event].line
    }
}
