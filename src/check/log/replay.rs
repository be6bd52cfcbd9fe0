//! A diagnosis with all that the page needs to play the log back.

use super::parse::Log;
use super::parse::line::Shape;
use super::point_map::{Point, each, shifted, square_of};
use super::trace::{Context, Event, Trace};
use super::{DiagnoseOptions, Finding, LogKind, choice, wording};
use crate::board::moves::KNIGHT_MOVES;
use crate::{Board, MAX_SIDE, Notation, Square, error::Result, memory};

#[derive(Debug, serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LogReplay {
    pub findings: Vec<Finding>,
    /// For each finding, the index of the event that shows it.
    pub finding_events: Vec<usize>,
    /// Includes a start and backtracks that the log only implies. A tour unwinds before its next run.
    pub events: Vec<LogEvent>,
    pub kind: LogKind,
    pub notation: Notation,
    #[tsify(type = "[number, number] | undefined")]
    pub start: Option<Square>,
    /// The width and height of the smallest board that holds the log.
    pub smallest_board: (u32, u32),
    pub move_order: Option<ShownOrder>,
    pub last_move: Option<LastMove>,
}

#[derive(Clone, Copy, Debug, serde::Serialize, tsify::Tsify)]
pub(crate) struct LogEvent {
    pub kind: LogEventKind,
    /// `(x, y)`, which may be off the board.
    pub point: (i32, i32),
    pub line: u32,
    /// The square that this one was reached from; none for the start of a run.
    pub from: Option<(i32, i32)>,
    /// Moves from the start.
    pub depth: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum LogEventKind {
    Place,
    Backtrack,
    Discover,
    Expand,
}

/// An order of moves in which textbook backtracking does what the log does.
#[derive(Debug, serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ShownOrder {
    /// `(dx, dy)`. Moves that the log never ranks against each other are in the textbook's order.
    pub moves: Vec<(i32, i32)>,
    /// Whether no other order fits.
    pub is_determined: bool,
}

/// Signs of a test for the last move that is out by one. A log that is cut short, or that counts tours,
/// looks the same, so this is a cause only for a program that ended by itself with a wrong answer.
#[derive(Debug, serde::Serialize, tsify::Tsify)]
pub(crate) struct LastMove {
    pub event: usize,
    pub line: u32,
    pub message: String,
}

/// As [`super::diagnose`]. With no board, the log is judged on the smallest that holds it.
pub(crate) fn replay_log(text: &str, board: Option<&Board>, options: &DiagnoseOptions) -> Result<LogReplay> {
    let log = Log::read(text, options.kind)?;
    let (board, options) = match board {
        Some(board) => (board.clone(), options.clone()),
        None => {
            let has_zero = log.entries.iter().any(|entry| entry.numbers.0 == 0 || entry.numbers.1 == 0);
            let notations = choice::notations(&log, options.notation);
            let notation = notations[usize::from(!has_zero).min(notations.len() - 1)];
            let (width, height) = smallest_board(&log, notation, None);
            (Board::new(width, height)?, options.clone().notation(notation))
        }
    };
    let (context, trace) = choice::judge(&log, &board, &options)?;
    let event = |event: &Event| LogEvent {
        kind: match (log.kind, event.is_in) {
            (LogKind::Tour, true) => LogEventKind::Place,
            (LogKind::Tour, false) => LogEventKind::Backtrack,
            (LogKind::Path, true) => LogEventKind::Discover,
            (LogKind::Path, false) => LogEventKind::Expand,
        },
        point: event.point,
        line: event.line,
        from: event.parent.map(|parent| trace.events[parent as usize].point),
        depth: event.depth,
    };
    let is_sound_tour = log.kind == LogKind::Tour && trace.breaches.is_empty();
    Ok(LogReplay {
        findings: wording::findings(context, &trace),
        finding_events: trace.breaches.iter().map(|breach| breach.event).collect(),
        events: memory::collected(trace.events.iter().map(event))?,
        kind: log.kind,
        notation: context.notation,
        start: trace.events.first().and_then(|first| square_of(first.point, &board)),
        smallest_board: smallest_board(&log, context.notation, Some(board.width())),
        move_order: shown_order(trace.ahead_of).filter(|_| is_sound_tour),
        last_move: last_move(context, &trace).filter(|_| is_sound_tour),
    })
}

fn smallest_board(log: &Log, notation: Notation, width: Option<u32>) -> (u32, u32) {
    let (first, second) = log.entries.iter().fold((0, 0), |(first, second), entry| {
        (first.max(entry.numbers.0.max(0) as u32), second.max(entry.numbers.1.max(0) as u32))
    });
    let (width, height) = match notation {
        _ if log.shape == Shape::Single => {
            width.map_or((first.isqrt() + 1, first.isqrt() + 1), |width| (width, first / width + 1))
        }
        Notation::RowCol => (second + 1, first + 1),
        Notation::RowCol1 => (second, first),
        Notation::Xy0 => (first + 1, second + 1),
        _ => (first, second),
    };
    (width.clamp(1, MAX_SIDE), height.clamp(1, MAX_SIDE))
}

/// Sorts the directions by which was taken ahead of which; none if the log contradicts itself.
fn shown_order(ahead_of: [u8; 8]) -> Option<ShownOrder> {
    let (mut order, mut left) = (ShownOrder { moves: Vec::new(), is_determined: true }, u8::MAX);
    while left != 0 {
        let firsts = left & !each(left).fold(0, |behind, direction| behind | ahead_of[direction]);
        let direction = each(firsts).next()?;
        order.moves.push(KNIGHT_MOVES[direction]);
        order.is_determined &= firsts.count_ones() == 1;
        left &= !(1 << direction);
    }
    Some(order)
}

fn last_move(context: Context, trace: &Trace) -> Option<LastMove> {
    let (events, squares) = (&trace.events, context.board.free_squares());
    let is_at = |event: &Event, count: usize| event.is_in && event.depth as usize + 1 == count;
    let name = |point: Point| wording::name(context, point);
    if let Some(event) = events.windows(2).position(|pair| is_at(&pair[0], squares) && !pair[1].is_in) {
        let message = format!(
            "All {squares} squares are filled at {}, and the search backs out. That is right if it counts all \
             tours, or wants a closed one. If it should stop there, the test for the last move waits for one move \
             too many.",
            name(events[event].point)
        );
        return Some(LastMove { event, line: events[event].line, message });
    }
    let last = events.last().filter(|last| is_at(last, squares - 1))?;
    let walk = std::iter::successors(Some(last), |event| events.get(event.parent? as usize));
    let onward = (0..8)
        .map(|direction| shifted(last.point, direction))
        .find(|&next| context.is_free(next) && walk.clone().all(|event| event.point != next));
    let rest = onward.map_or(String::new(), |next| format!(", and {} still to visit", name(next)));
    let message = format!(
        "The search stops at {} with {} of {squares} squares filled{rest}: the test for the last move fires \
         one move too soon.",
        name(last.point),
        squares - 1
    );
    Some(LastMove { event: events.len() - 1, line: last.line, message })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Moves, StepKind, TourOptions, tour_search};

    fn replay(log: &str, side: u32) -> LogReplay {
        replay_log(log, Some(&Board::new(side, side).unwrap()), &DiagnoseOptions::default()).unwrap()
    }

    /// The log of our own backtracking on 5×5, to its first tour.
    fn backtracking(order: Moves) -> String {
        let options = TourOptions::default().move_order(order);
        let search = tour_search(&Board::new(5, 5).unwrap(), Square::new(1, 5), &options).unwrap();
        let lines = search.filter_map(|step| match step.kind {
            StepKind::Place => Some(format!("place {}\n", step.square?)),
            StepKind::Backtrack => Some(format!("backtrack {}\n", step.square?)),
            _ => None,
        });
        lines.collect()
    }

    #[test]
    fn a_queue_replays_up_to_its_finding() {
        let log = "BFS\npop 0 0\npush 1 2\npush 2 1\npop 2 1\npush 0 2\npop 0 2\n";
        let replay = replay_log(log, None, &DiagnoseOptions::default()).unwrap();
        assert_eq!((replay.kind, replay.notation), (LogKind::Path, Notation::RowCol));
        assert_eq!((replay.smallest_board, replay.start), ((3, 3), Some(Square::new(1, 3))));
        let LogEvent { kind, point, line, from, depth } = replay.events[replay.finding_events[0]];
        assert_eq!((kind, point, line, from, depth), (LogEventKind::Expand, (2, 1), 5, Some((1, 3)), 1));
    }

    #[test]
    fn backtracking_shows_its_move_order() {
        let mut moves = KNIGHT_MOVES;
        moves.swap(1, 6);
        let shown = replay(&backtracking(Moves::new(&moves).unwrap()), 5).move_order.unwrap();
        let again = Moves::new(&shown.moves).unwrap();
        assert_eq!(backtracking(again), backtracking(Moves::new(&moves).unwrap()));
        assert!(!shown.is_determined || shown.moves == moves);
    }

    #[test]
    fn the_last_move_is_seen_to_be_out_by_one() {
        let log = backtracking(Moves::KNIGHT);
        let (short, last) = log.trim_end().rsplit_once('\n').unwrap();
        assert!(replay(&log, 5).last_move.is_none());
        assert!(replay(short, 5).last_move.unwrap().message.contains("too soon"));
        let long = format!("{log}{}", last.replace("place", "backtrack"));
        assert!(replay(&long, 5).last_move.unwrap().message.contains("too many"));
    }
}
