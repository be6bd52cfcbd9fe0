//! Walks a path or a tour square by square, and says what it is or what is first wrong with it.

use super::question::{AnswerKind, Verdict, size_of};
use super::refusal::counted;
use super::shape::Point;
use crate::board::moves::KNIGHT_MOVES;
use crate::error::Result;
use crate::{Board, Notation, Square, distance, memory};

/// A block laid on a board.
pub(super) struct Walk {
    /// Counted as squares are, but perhaps off the board.
    pub points: Vec<Point>,
    /// How many squares it meant to give; more than it does when its numbering breaks off.
    pub length: usize,
    pub board: Board,
    /// What is wrong with it after the last of `points`.
    pub flaw: Option<Flaw>,
    pub voice: Voice,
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
pub(super) struct Voice {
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

impl Voice {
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

pub(super) fn point_of(square: Square) -> Point {
    (square.x as i32, square.y as i32)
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
    /// By cell.
    visited: Vec<bool>,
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
    let mut judge =
        Judge { walk, goal, visited: board.cells(false, true)?, path: memory::reserved(points.len())? };
    let (grade, (message, fault)) = match judge.follow(points).and_then(|()| judge.ends(closed || returns)) {
        Ok((first, last)) => {
            let (grade, message) = judge.describe(first, last)?;
            (grade, (message, None))
        }
        Err(objection) => (Grade::Wrong, objection),
    };
    let valid = grade == Grade::Right || grade != Grade::Wrong && !goal.must_be_shortest;
    let (path, fault, target) = (judge.path, fault.map(square_of), goal.target);
    Ok((
        Verdict { valid, message, path, fault, target, closed, ..Verdict::new(kind, notation, board) },
        grade,
    ))
}

/// Whether the knight has no unvisited square to go to from the end of `path`.
pub(super) fn is_stuck(path: &[Square], board: &Board) -> bool {
    let mut onward = path
        .last()
        .into_iter()
        .flat_map(|&last| KNIGHT_MOVES.map(|step| board.shifted(last, step)))
        .flatten();
    onward.all(|square| !board.is_free(square) || path.contains(&square))
}

impl Judge<'_> {
    fn name(&self, square: Square) -> String {
        self.walk.voice.name(point_of(square), &self.walk.board)
    }

    /// Tries each move, up to the first that is illegal.
    fn follow(&mut self, points: &[Point]) -> std::result::Result<(), Objection> {
        let Walk { board, voice, .. } = self.walk;
        for (index, &point) in points.iter().enumerate() {
            let (square, previous) = (square_of(point), self.path.last().copied());
            let problem = if !board.contains(square) {
                let (width, height) = size_of(board);
                format!("is off the board, which is {width}×{height}")
            } else if !board.is_free(square) {
                "is blocked".into()
            } else if let Some(start) = self.goal.start.filter(|&start| index == 0 && start != square) {
                format!("is the wrong start: the knight is on {}", self.name(start))
            } else if let Some(previous) = previous.filter(|&previous| !square.is_knight_move_from(previous))
            {
                format!("is not a knight's move from {}", self.name(previous))
            } else if std::mem::replace(&mut self.visited[board.cell(square)], true) {
                "has been visited already".into()
            } else {
                self.path.push(square);
                continue;
            };
            return Err((
                format!("{}, {}, {problem}.", voice.item(index), voice.name(point, board)),
                Some(point),
            ));
        }
        Ok(())
    }

    /// The first and last squares of a legal walk, if it is the whole of what was asked.
    fn ends(&self, closed: bool) -> std::result::Result<(Square, Square), Objection> {
        let Walk { board, voice, flaw, .. } = self.walk;
        let ends = self.path.first().copied().zip(self.path.last().copied());
        let stop = ends.map(|(_, last)| point_of(last));
        let end = ends.map(|(_, last)| self.name(last)).unwrap_or_default();
        Err(match (*flaw, ends, self.goal.target) {
            (Some(Flaw::Repeated(number, point)), ..) => {
                (format!("The number {number} is repeated, on {}.", voice.name(point, board)), Some(point))
            }
            (Some(Flaw::Missing(number)), ..) => {
                let after = if stop.is_some() { ", after " } else { "" };
                (format!("The number {number} is missing{after}{end}."), stop)
            }
            (Some(Flaw::Detached(point)), ..) => {
                let (item, name) = (voice.item(self.path.len()), voice.name(point, board));
                (format!("{item} begins on {name}, but the knight is on {end}."), Some(point))
            }
            (None, None, _) => ("The answer has no squares.".into(), None),
            (None, Some((_, last)), Some(target)) if last != target => {
                (format!("The path ends on {end}, but the target is {}.", self.name(target)), stop)
            }
            (None, Some(ends), Some(_)) => return Ok(ends),
            (None, Some((first, last)), None) => match self.visited.iter().position(|&visited| !visited) {
                Some(cell) => {
                    let (left, square) =
                        (counted(board.free_squares() - self.path.len(), "square"), board.square(cell));
                    let only = if self.path.len() == 1 { "Only the start is visited. " } else { "" };
                    let name = self.name(square);
                    let message =
                        format!("{only}The tour stops on {end} with {left} left over, starting with {name}.");
                    (message, Some(point_of(square)))
                }
                None if closed && !last.is_knight_move_from(first) => (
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
            let kind = if last.is_knight_move_from(first) { "A closed" } else { "An open" };
            return Ok((Grade::Right, format!("{kind} tour of {}, {ends}.", counted(squares, "square"))));
        }
        let fewest = distance(&self.walk.board, first, last)?.unwrap_or_default() as usize;
        let moves = counted(squares - 1, "move");
        Ok(match squares - 1 - fewest {
            0 => (Grade::Right, format!("A shortest path of {moves}, {ends}.")),
            extra => (
                Grade::Long(extra),
                format!(
                    "A legal path of {moves}, {ends}, but {extra} moves longer than the fewest, {fewest}."
                ),
            ),
        })
    }
}
