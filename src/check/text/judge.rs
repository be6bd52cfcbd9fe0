//! Walks a path or a tour square by square, and says what it is or what is first wrong with it.

use super::question::{AnswerKind, Verdict, size_of};
use super::refusal::counted;
use crate::board::walk::{IllegalStep, StepFault, WalkRules};
use crate::check::point::{Point, point_of};
use crate::{Board, Moves, Notation, Square, distance, error::Result, memory};

/// A block laid on a board.
pub(super) struct Walk {
    /// Counted as squares are, but perhaps off the board.
    pub points: Vec<Point>,
    /// How many squares it meant to give; more than it does when its numbering breaks off.
    pub length: usize,
    pub board: Board,
    pub moves: Moves,
    /// What is wrong with it after the last of `points`.
    pub flaw: Option<Flaw>,
    pub naming: Naming,
}

/// A fault that is found while reading, before any move is tried.
#[derive(Clone, Copy)]
pub(super) enum Flaw {
    Missing(usize),
    Repeated(usize, Point),
    /// A move that does not begin where the one before ended.
    Detached(Point),
}

/// The writer's own words for squares and moves.
#[derive(Clone, Copy)]
pub(super) struct Naming {
    pub notation: Notation,
    /// Whether they write `(2, 3)` for a row and a column.
    pub is_round: bool,
    /// 1 if they number the squares from 1.
    pub index_base: i32,
    /// Whether those numbers begin on the bottom row.
    pub is_upturned: bool,
    /// The number that they give the start, and whether they number moves or only list squares.
    pub first: i64,
    pub is_numbered: bool,
}

impl Naming {
    pub fn new(notation: Notation) -> Self {
        Self { notation, is_round: false, index_base: 0, is_upturned: false, first: 1, is_numbered: false }
    }

    pub fn name(self, (x, y): Point, board: &Board) -> String {
        let point = (x.into(), y.into());
        let (first, second) = self.notation.pair(point, board);
        match self.notation {
            Notation::Index => {
                let row = if self.is_upturned { i64::from(y) - 1 } else { first };
                (row * i64::from(board.width()) + second + i64::from(self.index_base)).to_string()
            }
            _ if self.is_round => format!("({first}, {second})"),
            notation => notation.name_point(point, board),
        }
    }

    fn item(self, index: usize) -> String {
        let number = self.first + index as i64;
        if self.is_numbered { format!("Move {number}") } else { format!("Square {number} of the answer") }
    }
}

/// What a walk is held to.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub start: Option<Square>,
    /// `None` for a tour.
    pub target: Option<Square>,
    pub closed: bool,
    pub must_be_shortest: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grade {
    Right,
    /// A legal path with this many moves to spare.
    Long(usize),
    Wrong,
}

/// A point left of or below the board stays off it, on column or row 0.
pub(super) fn square_of((x, y): Point) -> Square {
    Square::new(x.max(0) as u32, y.max(0) as u32)
}

/// Why an answer is wrong, and where.
type Objection = (String, Option<Point>);

struct Judge<'a> {
    walk: &'a Walk,
    goal: Goal,
    /// The legal part of the walk.
    path: Vec<Square>,
}

/// The verdict's message has no opening yet.
pub(super) fn judge(walk: &Walk, goal: Goal, notation: Option<Notation>) -> Result<(Verdict, Grade)> {
    let (board, mut points) = (&walk.board, &walk.points[..]);
    board.check_ends(goal.start, goal.target)?;
    let kind = if goal.target.is_some() { AnswerKind::Path } else { AnswerKind::Tour };
    let closed = goal.closed && kind == AnswerKind::Tour;
    // Writing the start again at the end is a claim that the tour is closed.
    let returns = kind == AnswerKind::Tour
        && points.len() == board.free_squares() + 1
        && points.first() == points.last();
    if returns && points.len() > 1 {
        points = &points[..points.len() - 1];
    }
    // A path that runs on past its target is told where it ends.
    let rules = WalkRules { board, moves: walk.moves, start: goal.start, target: None };
    let squares = points.iter().map(|&point| square_of(point));
    let illegal = rules.first_illegal_step(squares.clone())?;
    let path = memory::collected(squares.take(illegal.map_or(points.len(), |step| step.index)))?;
    let judge = Judge { walk, goal, path };
    let ends = match illegal {
        Some(step) => Err(judge.objection_to(step)),
        None => judge.ends(closed || returns, judge.first_unvisited()?),
    };
    let (grade, (message, fault)) = match ends {
        Ok((first, last)) => {
            let (grade, message) = judge.describe(first, last)?;
            (grade, (message, None))
        }
        Err(objection) => (Grade::Wrong, objection),
    };
    let valid = grade == Grade::Right || grade != Grade::Wrong && !goal.must_be_shortest;
    let (path, fault, target) = (judge.path, fault.map(square_of), goal.target);
    Ok((
        Verdict {
            valid,
            message,
            path,
            fault,
            target,
            closed,
            ..Verdict::new(kind, notation, board, walk.moves)
        },
        grade,
    ))
}

/// Whether the knight has no unvisited square to go to from the end of `path`.
pub(super) fn is_stuck(path: &[Square], board: &Board) -> bool {
    let mut onward = path
        .last()
        .into_iter()
        .flat_map(|&last| Moves::KNIGHT.as_slice().iter().filter_map(move |&step| board.shifted(last, step)));
    onward.all(|square| !board.is_free(square) || path.contains(&square))
}

impl Judge<'_> {
    fn name(&self, square: Square) -> String {
        self.walk.naming.name(point_of(square), &self.walk.board)
    }

    fn objection_to(&self, IllegalStep { index, fault }: IllegalStep) -> Objection {
        let Walk { board, naming, moves, points, .. } = self.walk;
        let name = |square: Option<Square>| square.map(|square| self.name(square)).unwrap_or_default();
        let ((width, height), piece) = (size_of(board), if moves.is_knight() { "knight's" } else { "legal" });
        let problem = match fault {
            StepFault::OffBoard => format!("is off the board, which is {width}×{height}"),
            StepFault::Blocked => "is blocked".into(),
            StepFault::WrongStart => {
                format!("is the wrong start: the problem starts on {}", name(self.goal.start))
            }
            StepFault::NotAMove => format!("is not a {piece} move from {}", name(self.path.last().copied())),
            StepFault::Revisit | StepFault::PastTarget => "has been visited already".into(),
        };
        let point = points[index];
        (format!("{}, {}, {problem}.", naming.item(index), naming.name(point, board)), Some(point))
    }

    /// The first free square that a tour leaves out.
    fn first_unvisited(&self) -> Result<Option<Square>> {
        let board = &self.walk.board;
        if self.goal.target.is_some() || self.path.len() == board.free_squares() {
            return Ok(None);
        }
        let mut visited = board.cells(false, true)?;
        self.path.iter().for_each(|&square| visited[board.cell(square)] = true);
        Ok(visited.iter().position(|&visited| !visited).map(|cell| board.square(cell)))
    }

    /// The first and last squares of a legal walk, if it is the whole of what was asked.
    fn ends(
        &self,
        closed: bool,
        unvisited: Option<Square>,
    ) -> std::result::Result<(Square, Square), Objection> {
        let Walk { board, naming, flaw, .. } = self.walk;
        let ends = self.path.first().copied().zip(self.path.last().copied());
        let stop = ends.map(|(_, last)| point_of(last));
        let end = ends.map(|(_, last)| self.name(last)).unwrap_or_default();
        Err(match (*flaw, ends, self.goal.target) {
            (Some(Flaw::Repeated(number, point)), ..) => {
                (format!("The number {number} is repeated, on {}.", naming.name(point, board)), Some(point))
            }
            (Some(Flaw::Missing(number)), ..) => {
                let after = if stop.is_some() { ", after " } else { "" };
                (format!("The number {number} is missing{after}{end}."), stop)
            }
            (Some(Flaw::Detached(point)), ..) => {
                let (item, name) = (naming.item(self.path.len()), naming.name(point, board));
                (format!("{item} begins on {name}, but the knight is on {end}."), Some(point))
            }
            (None, None, _) => ("The answer has no squares.".into(), None),
            (None, Some((_, last)), Some(target)) if last != target => {
                (format!("The path ends on {end}, but the target is {}.", self.name(target)), stop)
            }
            (None, Some(ends), Some(_)) => return Ok(ends),
            (None, Some((first, last)), None) => match unvisited {
                Some(square) => {
                    let left = counted(board.free_squares() - self.path.len(), "square");
                    let only = if self.path.len() == 1 { "Only the start is visited. " } else { "" };
                    let name = self.name(square);
                    let message =
                        format!("{only}The tour stops on {end} with {left} left over, starting with {name}.");
                    (message, Some(point_of(square)))
                }
                None if closed && !self.walk.moves.allows(last, first) => (
                    format!(
                        "The tour is not closed: {end} is not a knight's move from {}.",
                        self.name(first)
                    ),
                    stop,
                ),
                None => return Ok((first, last)),
            },
        })
    }

    fn describe(&self, first: Square, last: Square) -> Result<(Grade, String)> {
        let (ends, squares) = (format!("from {} to {}", self.name(first), self.name(last)), self.path.len());
        if self.goal.target.is_none() {
            let kind = if self.walk.moves.allows(last, first) { "A closed" } else { "An open" };
            return Ok((Grade::Right, format!("{kind} tour of {}, {ends}.", counted(squares, "square"))));
        }
        let fewest = distance(&self.walk.board, first, last, self.walk.moves)?.unwrap_or_default() as usize;
        let moves = counted(squares - 1, "move");
        Ok(match squares - 1 - fewest {
            0 => (Grade::Right, format!("A shortest path of {moves}, {ends}.")),
            extra => (
                Grade::Long(extra),
                format!(
                    "A legal path of {moves}, {ends}, but {} longer than the fewest, {fewest}.",
                    counted(extra, "move")
                ),
            ),
        })
    }
}
