//! Names a fault from a program's answers alone. Each known fault is a small change to BFS, and one is named only
//! if BFS with that change gives every answer that the program gave.
//!
//! All of this is in the program's own coordinates, counted from 0: `[first, second]`.

use super::cases::Case;
use super::grade::{Attempt, Grade};
use super::how::How;
use crate::board::moves::KNIGHT_MOVES;
use crate::check::layout::Field;
use crate::{Notation, Square};
use serde::Serialize;
use std::collections::VecDeque;

type Pair = [i32; 2];

/// A shortest path on a board with no edges never needs to stray further than this from the board.
const MARGIN: i32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    /// Each count is out by this much.
    OffByOne(i32),
    MissingMove(Pair),
    MistypedMove {
        meant: Pair,
        typed: Pair,
    },
    /// The lines that are let in before the first and after the last, on each axis. -1 loses a line.
    Bounds {
        before: Pair,
        after: Pair,
    },
    /// The axis whose length each coordinate is tested against.
    SwappedSides([usize; 2]),
    NoEdges,
    /// Squares that are never entered.
    Walls(Vec<Pair>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Exam"))]
#[serde(rename_all = "kebab-case")]
pub enum CauseRule {
    MissingMove,
    NotAMove,
    TightBound,
    OffBoard,
    SwappedSides,
    OffByOne,
    StaleState,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Exam"))]
pub struct Cause {
    pub rule: CauseRule,
    pub message: String,
    /// The program's own moves, as `(dx, dy)`, where they are not the knight's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<(i32, i32)>>,
}

fn first_number(notation: Notation) -> i32 {
    i32::from(matches!(notation, Notation::RowCol1 | Notation::Xy | Notation::Chess))
}

fn coordinates(square: Square, case: &Case, notation: Notation) -> Pair {
    let (first, second) = notation.pair((square.x.into(), square.y.into()), &case.board);
    [first, second].map(|number| number as i32 - first_number(notation))
}

fn sides(case: &Case, notation: Notation) -> Pair {
    let (width, height) = (case.board.width() as i32, case.board.height() as i32);
    if notation.is_row_first() { [height, width] } else { [width, height] }
}

fn knight_moves() -> impl Iterator<Item = Pair> {
    KNIGHT_MOVES.into_iter().map(Pair::from)
}

impl Fault {
    fn known(attempts: &[Attempt], how: &How) -> Vec<Self> {
        let mut faults = vec![Self::OffByOne(1), Self::OffByOne(-1)];
        faults.extend(knight_moves().map(Self::MissingMove));
        // Bounds that are loose on all four sides give the same answers, and this reading blames nobody.
        faults.push(Self::NoEdges);
        for change in [-1, 1] {
            for edges in [
                [1, 0, 0, 0],
                [0, 1, 0, 0],
                [0, 0, 1, 0],
                [0, 0, 0, 1],
                [1, 1, 0, 0],
                [0, 0, 1, 1],
                [1, 1, 1, 1],
            ] {
                let [top, left, bottom, right] = edges.map(|edge| edge * change);
                faults.push(Self::Bounds { before: [top, left], after: [bottom, right] });
            }
        }
        if how.has(Field::Rows) {
            faults.extend([[0, 0], [1, 1], [1, 0]].map(Self::SwappedSides));
        }
        for meant in knight_moves() {
            let slips = (-3..=3).flat_map(|number| [[number, meant[1]], [meant[0], number]]);
            // A slip that makes no move, or another of the eight, leaves a move missing.
            let slips = slips.filter(|&typed| typed != [0, 0] && knight_moves().all(|known| known != typed));
            faults.extend(slips.map(|typed| Self::MistypedMove { meant, typed }));
        }
        faults.push(Self::Walls(never_reached(attempts, how.notation)));
        faults
    }

    fn moves(&self) -> Vec<Pair> {
        let change = |step| match *self {
            Self::MissingMove(missing) if step == missing => None,
            Self::MistypedMove { meant, typed } if step == meant => Some(typed),
            _ => Some(step),
        };
        knight_moves().filter_map(change).collect()
    }

    /// The first line that the search may enter on each axis, and the first beyond those.
    fn region(&self, sides: Pair) -> (Pair, Pair) {
        match *self {
            Self::Bounds { before, after } => {
                (before.map(|lines| -lines), [sides[0] + after[0], sides[1] + after[1]])
            }
            Self::SwappedSides(axes) => ([0, 0], axes.map(|axis| sides[axis])),
            Self::NoEdges => ([-MARGIN; 2], sides.map(|side| side + MARGIN)),
            _ => ([0, 0], sides),
        }
    }

    fn allows(&self, at: Pair, sides: Pair) -> bool {
        let (low, high) = self.region(sides);
        let is_wall = matches!(self, Self::Walls(walls) if walls.contains(&at));
        !is_wall && (0..2).all(|axis| (low[axis]..high[axis]).contains(&at[axis]))
    }

    /// What BFS with this fault answers.
    fn search(&self, start: Pair, target: Pair, sides: Pair) -> Option<i32> {
        let span = sides[0].max(sides[1]) + 2 * MARGIN;
        let index = |[first, second]: Pair| ((first + MARGIN) * span + second + MARGIN) as usize;
        let (moves, mut seen) = (self.moves(), vec![false; (span * span) as usize]);
        let mut queue = VecDeque::from([(start, 0)]);
        seen[index(start)] = true;
        while let Some((at, count)) = queue.pop_front() {
            if at == target {
                return Some(count + if let Self::OffByOne(excess) = self { *excess } else { 0 });
            }
            for next in moves.iter().map(|step| [at[0] + step[0], at[1] + step[1]]) {
                if self.allows(next, sides) && !std::mem::replace(&mut seen[index(next)], true) {
                    queue.push_back((next, count + 1));
                }
            }
        }
        None
    }

    fn accounts_for(&self, attempt: &Attempt, notation: Notation) -> bool {
        let Attempt { case, .. } = attempt;
        let [start, target] =
            [case.start, case.target.unwrap_or(case.start)].map(|end| coordinates(end, case, notation));
        let sides = sides(case, notation);
        let predicted = self.search(start, target, sides).and_then(|count| u32::try_from(count).ok());
        if attempt.grade == Grade::Unfinished {
            // An array ends where the board does, and a search that finds no way may have no code for that.
            let (low, high) = self.region(sides);
            let overruns = (0..2).any(|axis| low[axis] < 0 || high[axis] > sides[axis]);
            return !attempt.reply.end.is_runaway() && (overruns || predicted.is_none());
        }
        let claimed = attempt.moves().filter(|&count| count > 0 || start == target || predicted.is_some());
        match self {
            _ if claimed == predicted || attempt.grade == Grade::Unjudged => true,
            // Many programs answer 0 before they search.
            _ if start == target && attempt.grade == Grade::Right => true,
            // Some check the start, and some see the target before they check it.
            _ if !self.allows(start, sides) => claimed.is_none(),
            _ => !self.allows(target, sides) && matches!(self, Self::Walls(_)),
        }
    }

    /// Whether a right program for another board gives such answers.
    pub fn may_be_another_board(&self) -> bool {
        matches!(self, Self::NoEdges | Self::Walls(_))
    }

    fn leaves_the_board(&self) -> bool {
        match self {
            Self::Bounds { before, after } => before.iter().chain(after).any(|&lines| lines > 0),
            _ => *self == Self::NoEdges,
        }
    }

    pub fn lets_in_last_lines(&self) -> bool {
        *self == Self::Bounds { before: [0, 0], after: [1, 1] }
    }

    pub fn cause(&self, how: &How, case: &Case) -> Option<Cause> {
        let notation = how.notation;
        let axes = if notation.is_row_first() { ["row", "column"] } else { ["column", "row"] };
        let name = |[first, second]: Pair| format!("({first}, {second})");
        let (rule, message) = match *self {
            Self::OffByOne(excess) => {
                let many = if excess > 0 { "many" } else { "few" };
                let advice = "The start is at 0 moves, and the move onto the target counts once.";
                (CauseRule::OffByOne, format!("Its answers are one too {many}. {advice}"))
            }
            Self::MissingMove(step) => (
                CauseRule::MissingMove,
                format!(
                    "It never makes the move {}, as ({}, {}). Check that all eight moves are listed, each once.",
                    name(step),
                    axes[0],
                    axes[1]
                ),
            ),
            Self::MistypedMove { meant, typed } => (
                CauseRule::NotAMove,
                format!(
                    "It moves by {}, which is not a knight's move, in place of {}.",
                    name(typed),
                    name(meant)
                ),
            ),
            Self::Bounds { before, after } => {
                let lines = edge_lines(before, after, axes, how, case).join(" and ");
                if self.leaves_the_board() {
                    (
                        CauseRule::OffBoard,
                        format!(
                            "It lets the knight onto {lines}, off the board. Check < and <= in the test of the bounds."
                        ),
                    )
                } else {
                    (
                        CauseRule::TightBound,
                        format!(
                            "It never lets the knight onto {lines}. Check < and <=, and > and >=, in the test of the bounds."
                        ),
                    )
                }
            }
            Self::SwappedSides(tested) => {
                let wrong = (0..2).filter(|&axis| tested[axis] != axis);
                let tests: Vec<_> = wrong
                    .map(|axis| format!("a {} against the number of {}s", axes[axis], axes[1 - axis]))
                    .collect();
                (
                    CauseRule::SwappedSides,
                    format!("It tests {}, so it is right only on square boards.", tests.join(", and ")),
                )
            }
            Self::NoEdges => (
                CauseRule::OffBoard,
                "It lets the knight leave the board: these are the answers for a board with no edges.".into(),
            ),
            Self::Walls(_) => return None,
        };
        let on_board =
            |[first, second]: Pair| if notation.is_row_first() { (second, -first) } else { (first, second) };
        let has_own_moves = matches!(rule, CauseRule::MissingMove | CauseRule::NotAMove);
        Some(Cause {
            rule,
            message,
            moves: has_own_moves.then(|| self.moves().into_iter().map(on_board).collect()),
        })
    }
}

/// Such as "row 8" and "column 8": the lines that a faulty test of the bounds gains or loses.
fn edge_lines(before: Pair, after: Pair, axes: [&str; 2], how: &How, case: &Case) -> Vec<String> {
    let (first, sides) = (first_number(how.notation), sides(case, how.notation));
    let mut lines = Vec::new();
    for axis in (0..2).filter(|&axis| before[axis] != 0) {
        lines.push(format!("{} {}", axes[axis], first - before[axis].max(0)));
    }
    for axis in (0..2).filter(|&axis| after[axis] != 0) {
        lines.push(match (how.takes_size(), after[axis] > 0) {
            (true, true) => format!("the {} after the last", axes[axis]),
            (true, false) => format!("the last {}", axes[axis]),
            (false, _) => format!("{} {}", axes[axis], first + sides[axis] + after[axis].min(0)),
        });
    }
    lines
}

/// The targets to which it never finds a way, though there is one.
fn never_reached(attempts: &[Attempt], notation: Notation) -> Vec<Pair> {
    let (mut missed, mut reached) = (Vec::new(), Vec::new());
    for attempt in attempts.iter().filter(|attempt| attempt.case.distance().is_some_and(|moves| moves > 0)) {
        let target = coordinates(attempt.case.target.unwrap_or(attempt.case.start), &attempt.case, notation);
        let list = if attempt.moves().is_some_and(|moves| moves > 0) { &mut reached } else { &mut missed };
        if !list.contains(&target) {
            list.push(target);
        }
    }
    missed.retain(|target| !reached.contains(target));
    // A program that reaches nothing has no walls.
    if missed.len() * 2 > reached.len() { Vec::new() } else { missed }
}

pub(super) fn fit_no_edges(attempts: &[Attempt], how: &How) -> bool {
    attempts
        .iter()
        .all(|attempt| attempt.moves().is_some() && Fault::NoEdges.accounts_for(attempt, how.notation))
}

/// The first known fault that accounts for every attempt at a path, of which some must be wrong answers.
pub(super) fn explain(attempts: &[Attempt], how: &How) -> Option<Fault> {
    let (failed, passed): (Vec<_>, Vec<_>) = attempts.iter().partition(|attempt| attempt.has_failed());
    // Errors alone would fit any fault that leaves the board.
    let finished =
        attempts.iter().filter(|attempt| attempt.grade != Grade::Unfinished && attempt.moves().is_some());
    if failed.is_empty() || finished.count() * 3 < attempts.len() {
        return None;
    }
    let has_wrong_answer = failed.iter().any(|attempt| attempt.grade == Grade::Wrong);
    Fault::known(attempts, how).into_iter().find(|fault| {
        (has_wrong_answer || !fault.leaves_the_board())
            && failed.iter().chain(&passed).all(|attempt| fault.accounts_for(attempt, how.notation))
    })
}
