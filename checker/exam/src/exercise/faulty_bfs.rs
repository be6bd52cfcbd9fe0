//! The known faults of a search for the fewest moves. Each is a small change to BFS, and is a cause only if BFS with
//! that change gives every answer that the program gave.
//!
//! All of this is in the program's own two coordinates, counted from 0.

use super::Cause;
use crate::answer::Answer;
use crate::attempt::{Attempt, Grade};
use crate::case::point;
use crate::how::How;
use crate::move_table::{self, Step};
use crate::report::Rule;
use crate::task::Task;
use knightwalk::internal::Field;
use knightwalk::{Moves, Notation, Square};
use std::collections::{BTreeSet, VecDeque};

type Pair = [i32; 2];

/// A shortest path on a board with no edges never needs to stray further than this from the board.
const MARGIN: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fault {
    None,
    /// Each count is out by this much.
    OffByOne(i64),
    MissingMove(Step),
    MistypedMove {
        meant: Step,
        typed: Step,
    },
    /// The lines that are lost at the beginning and the end of each axis. -1 lets one more in.
    Bounds {
        first: Pair,
        last: Pair,
    },
    NoEdges,
    /// A negative index counts from the far end, as in Python.
    NegativeIndex,
    /// The axis whose length each coordinate is tested against.
    SwappedSides([usize; 2]),
    FixedSize(i32),
    IgnoresWalls,
    Stack,
    SharedRows,
    EitherCoordinate,
    NeverTestsStart,
    /// It counts the squares that it has taken, from this number.
    CountsSquares(i64),
}

/// Choices that a right search is free to make, but that change what a faulty one answers.
#[derive(Clone, Copy)]
struct Style {
    target_test: TargetTest,
    marks_start: bool,
    /// Its marks are an array of the board's size, so it crashes on a square outside.
    has_array: bool,
    /// It answers that there is no way as soon as it takes either end to be off the board.
    checks_ends: bool,
}

/// The moment at which a square is compared with the target.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TargetTest {
    Leaving,
    Joining,
    /// Before the bounds and the marks are looked at.
    Sight,
}

struct Search<'a> {
    fault: Fault,
    style: Style,
    moves: &'a [Step],
}

/// One case, and the count that the program gave for it.
struct Question<'a> {
    attempt: &'a Attempt,
    notation: Notation,
    sides: Pair,
    start: Pair,
    target: Pair,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Prediction {
    Count(i64),
    NoWay,
    Crash,
}

fn first_number(notation: Notation) -> i32 {
    i32::from(matches!(notation, Notation::RowCol1 | Notation::Xy | Notation::Chess))
}

impl<'a> Question<'a> {
    fn new(attempt: &'a Attempt, notation: Notation) -> Self {
        let case = &attempt.trial.case;
        let own = |square: Square| {
            <[i64; 2]>::from(notation.pair(point(square), &case.board))
                .map(|n| n as i32 - first_number(notation))
        };
        let (width, height) = (case.board.width() as i32, case.board.height() as i32);
        let sides = if notation.is_row_first() { [height, width] } else { [width, height] };
        Self {
            attempt,
            notation,
            sides,
            start: own(case.start),
            target: own(case.target.unwrap_or(case.start)),
        }
    }

    fn is_wall(&self, at: Pair) -> bool {
        let board = &self.attempt.trial.case.board;
        let square = Square::at(
            self.notation.point(at.map(|n| i64::from(n + first_number(self.notation))).into(), board),
        );
        (0..2).all(|axis| (0..self.sides[axis]).contains(&at[axis]))
            && square.is_some_and(|at| !board.is_free(at))
    }

    /// A list of squares counts only if it joins the start to the target.
    fn count(&self) -> Option<i64> {
        let (attempt, case) = (self.attempt, &self.attempt.trial.case);
        let ends = [attempt.walk.first().copied(), attempt.walk.last().copied()];
        match attempt.answer {
            _ if attempt.grade == Grade::Unfinished => None,
            Answer::Count(count) => Some(count),
            _ => (ends == [Some(point(case.start)), case.target.map(point)])
                .then(|| attempt.walk.len() as i64 - 1),
        }
    }
}

impl Fault {
    /// The first line that the search may enter on each axis, and the first beyond those.
    fn region(self, sides: Pair) -> (Pair, Pair) {
        match self {
            Self::Bounds { first, last } => (first, [sides[0] - last[0], sides[1] - last[1]]),
            Self::NoEdges => ([-MARGIN; 2], sides.map(|side| side + MARGIN)),
            Self::NegativeIndex => ([i32::MIN; 2], sides),
            Self::SwappedSides(axes) => ([0, 0], axes.map(|axis| sides[axis])),
            Self::FixedSize(side) => ([0, 0], [side; 2]),
            _ => ([0, 0], sides),
        }
    }

    fn allows(self, at: Pair, question: &Question) -> bool {
        let (low, high) = self.region(question.sides);
        (0..2).all(|axis| (low[axis]..high[axis]).contains(&at[axis]))
            && (self == Self::IgnoresWalls || !question.is_wall(at))
    }

    /// The square whose mark stands for this one. There is none if looking for it would crash.
    fn marked_square(self, at: Pair, sides: Pair) -> Option<Pair> {
        match self {
            Self::SharedRows => Some([0, at[1]]),
            Self::NegativeIndex if at[0] < -sides[0] || at[1] < -sides[1] => None,
            Self::NegativeIndex => Some([at[0].rem_euclid(sides[0]), at[1].rem_euclid(sides[1])]),
            _ => Some(at),
        }
    }
}

impl Style {
    /// An array and a check of the ends matter only to a search that mistakes where the board ends.
    fn all(fault: Fault) -> impl Iterator<Item = Self> {
        let mistakes_edges = matches!(
            fault,
            Fault::Bounds { .. } | Fault::NoEdges | Fault::SwappedSides(_) | Fault::FixedSize(_)
        );
        let tests = [TargetTest::Leaving, TargetTest::Joining, TargetTest::Sight];
        // Each bit of `choices` is one of the yes-or-no choices.
        (0..if mistakes_edges { 8 } else { 2 }).flat_map(move |choices: u8| {
            let [marks_start, has_array, checks_ends] = [1, 2, 4].map(|bit| choices & bit != 0);
            tests.map(|target_test| Self { target_test, marks_start, has_array, checks_ends })
        })
    }
}

impl Search<'_> {
    fn predict(&self, question: &Question) -> Prediction {
        let (fault, &Question { start, target, sides, .. }) = (self.fault, question);
        let is_target = |at: Pair| {
            at == target || fault == Fault::EitherCoordinate && (at[0] == target[0] || at[1] == target[1])
        };
        let span = fault.region(sides).1.into_iter().chain(sides).max().unwrap_or_default() + 2 * MARGIN;
        let array = if let Fault::FixedSize(side) = fault { [side; 2] } else { sides };
        let mut marks = vec![false; (span * span) as usize];
        let mut mark = |at| {
            let is_in_array = |at: &Pair| (0..2).all(|axis| (0..array[axis]).contains(&at[axis]));
            let [first, second] =
                fault.marked_square(at, sides).filter(|at| !self.style.has_array || is_in_array(at))?;
            Some(!std::mem::replace(&mut marks[((first + MARGIN) * span + second + MARGIN) as usize], true))
        };
        let answer = |moves, taken| match fault {
            Fault::OffByOne(excess) => Prediction::Count(moves + excess),
            Fault::CountsSquares(first) => Prediction::Count(first + taken - 1),
            _ => Prediction::Count(moves),
        };
        if self.style.checks_ends && !(fault.allows(start, question) && fault.allows(target, question)) {
            return Prediction::NoWay;
        }
        if self.style.marks_start && mark(start).is_none() {
            return Prediction::Crash;
        }
        let (mut queue, mut taken, test) = (VecDeque::from([(start, 0)]), 0, self.style.target_test);
        while let Some((at, moves)) = if fault == Fault::Stack { queue.pop_back() } else { queue.pop_front() }
        {
            taken += 1;
            let is_tested =
                if moves == 0 { fault != Fault::NeverTestsStart } else { test == TargetTest::Leaving };
            if is_tested && is_target(at) {
                return answer(moves, taken);
            }
            for next in self.moves.iter().map(|step| [at[0] + step[0], at[1] + step[1]]) {
                let Some(joins) = (if fault.allows(next, question) { mark(next) } else { Some(false) })
                else {
                    return Prediction::Crash;
                };
                if is_target(next) && (test == TargetTest::Sight || test == TargetTest::Joining && joins) {
                    return answer(moves + 1, taken);
                }
                if joins {
                    queue.push_back((next, moves + 1));
                }
            }
        }
        Prediction::NoWay
    }

    /// Where this search finds no way, the program may do anything, as long as it always does the same.
    fn gives_all(&self, questions: &[Question]) -> bool {
        let mut without_a_way = None;
        questions.iter().all(|question| {
            let (attempt, has_crashed) = (question.attempt, question.attempt.grade == Grade::Unfinished);
            // Many programs answer 0 before they search.
            let is_early = question.start == question.target
                && attempt.grade == Grade::Right
                && self.fault != Fault::NeverTestsStart;
            is_early
                || match self.predict(question) {
                    Prediction::Count(count) => question.count() == Some(count),
                    Prediction::Crash => has_crashed,
                    Prediction::NoWay => {
                        let done = (has_crashed, question.count());
                        *without_a_way.get_or_insert(done) == done
                    }
                }
        })
    }
}

/// Each fault, with the moves that a search with it makes.
fn known(piece: &[Step], how: &How, task: &Task) -> Vec<(Fault, Vec<Step>)> {
    let mut faults =
        vec![Fault::OffByOne(1), Fault::OffByOne(-1), Fault::EitherCoordinate, Fault::NeverTestsStart];
    faults.extend([Fault::Stack, Fault::SharedRows, Fault::NegativeIndex]);
    faults.extend([0, 1].map(Fault::CountsSquares));
    for lines in [[1, 0], [0, 1], [1, 1]] {
        for change in [lines, lines.map(|line: i32| -line)] {
            faults.extend([
                Fault::Bounds { first: change, last: [0, 0] },
                Fault::Bounds { first: [0, 0], last: change },
            ]);
        }
    }
    faults.extend([Fault::Bounds { first: [1, 1], last: [1, 1] }, Fault::NoEdges]);
    faults.extend([[0, 0], [1, 1], [1, 0]].map(Fault::SwappedSides));
    faults.extend((5..=10).filter(|_| how.takes_size()).map(Fault::FixedSize));
    faults.extend(how.has(Field::Maze).then_some(Fault::IgnoresWalls));
    // What most of these answer, or whether they crash first, depends on the order of the moves.
    let orders = move_table::orders(&task.code, piece);
    let mut known: Vec<_> =
        orders.iter().flat_map(|order| faults.iter().map(|&fault| (fault, order.clone()))).collect();

    for &meant in piece {
        let others: Vec<_> = piece.iter().copied().filter(|&step| step != meant).collect();
        // A slip that makes no move, or another of the piece's, leaves a move missing.
        let slips = (-3..=3).flat_map(|number| [[number, meant[1]], [meant[0], number]]);
        for typed in slips.filter(|typed| *typed != [0, 0] && !piece.contains(typed)) {
            known.push((Fault::MistypedMove { meant, typed }, [&others[..], &[typed]].concat()));
        }
        known.push((Fault::MissingMove(meant), others));
    }
    known
}

pub(super) fn causes(moves: Moves, attempts: &[&Attempt], how: &How, task: &Task) -> Vec<Cause> {
    let questions: Vec<_> = attempts.iter().map(|attempt| Question::new(attempt, how.notation)).collect();
    let fits = |fault, moves: &[Step]| {
        Style::all(fault).any(|style| Search { fault, style, moves }.gives_all(&questions))
    };
    let piece = move_table::steps(moves, how.notation);
    // A constant fits too much. And its search may be sound, with only its word for no way wrong.
    let counts: BTreeSet<_> = questions.iter().map(Question::count).collect();
    if counts.len() < 2 || fits(Fault::None, &piece) {
        return Vec::new();
    }
    let fitting = known(&piece, how, task).into_iter().filter(|(fault, moves)| fits(*fault, moves));
    fitting.map(|(fault, _)| cause(fault, how, task)).collect()
}

fn cause(fault: Fault, how: &How, task: &Task) -> Cause {
    let axes = if how.notation.is_row_first() { ["row", "column"] } else { ["column", "row"] };
    let name = |[first, second]: Step| format!("({first}, {second})");
    let (rule, does) = match fault {
        Fault::None => unreachable!("a sound search is no cause"),
        Fault::OffByOne(excess) => {
            let many = if excess > 0 { "many" } else { "few" };
            (Rule::OffByOne, format!("counts one too {many}. The start is at 0 moves, and each move adds 1"))
        }
        Fault::MissingMove(step) => {
            (Rule::MissingMove, format!("never makes the move {}, as ({}, {})", name(step), axes[0], axes[1]))
        }
        Fault::MistypedMove { meant, typed } => {
            (Rule::NotAMove, format!("moves by {} in place of {}", name(typed), name(meant)))
        }
        Fault::Bounds { first, last } => {
            let ends = [("first", "before", first), ("last", "after", last)];
            let lines = ends.iter().flat_map(|&(end, side, lost)| {
                (0..2).filter(move |&axis| lost[axis] != 0).map(move |axis| match lost[axis] {
                    1 => format!("the {end} {}", axes[axis]),
                    _ => format!("the {} {side} the {end}", axes[axis]),
                })
            });
            let lines: Vec<_> = lines.collect();
            if first.contains(&1) || last.contains(&1) {
                (Rule::TightBound, format!("never enters {}", lines.join(" or ")))
            } else {
                (Rule::OffBoard, format!("enters {}, off the board", lines.join(" and ")))
            }
        }
        Fault::NoEdges => (Rule::OffBoard, "leaves the board on every side".into()),
        Fault::NegativeIndex => (
            Rule::OffBoard,
            "lets a row or a column fall below 0, where an index counts from the far end".into(),
        ),
        Fault::SwappedSides(tested) => {
            let wrong = (0..2).filter(|&axis| tested[axis] != axis);
            let tests: Vec<_> = wrong
                .map(|axis| format!("a {} against the number of {}s", axes[axis], axes[1 - axis]))
                .collect();
            (Rule::SwappedSides, format!("tests {}", tests.join(", and ")))
        }
        Fault::FixedSize(_) => (Rule::FixedSize, "ignores the size that it is given".into()),
        Fault::IgnoresWalls => (Rule::Blocked, "walks through walls, which are the character `#`".into()),
        Fault::Stack => {
            (Rule::NotQueueOrder, "takes the newest square first, as from a stack, and not the oldest".into())
        }
        Fault::SharedRows => {
            (Rule::SharedRows, "has one row of marks for the whole board, as from `[[False] * n] * n`".into())
        }
        Fault::EitherCoordinate => {
            (Rule::WrongGoal, "stops when either coordinate matches the target's".into())
        }
        Fault::NeverTestsStart => (Rule::WrongGoal, "never tests whether the start is the target".into()),
        Fault::CountsSquares(_) => {
            (Rule::CountsSquares, "counts the squares that it takes, and not the moves".into())
        }
    };
    let is_about_moves = matches!(rule, Rule::MissingMove | Rule::NotAMove);
    let is_about_bounds =
        matches!(rule, Rule::TightBound | Rule::OffBoard | Rule::SwappedSides | Rule::FixedSize);
    Cause {
        rule,
        message: format!("Its answers are those of a search that {does}."),
        line: task.lines.moves.filter(|_| is_about_moves).or(task.lines.bounds.filter(|_| is_about_bounds)),
    }
}
