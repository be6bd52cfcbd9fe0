//! Walks an answer square by square, and says what it is or what is first wrong with it.

use super::{Question, answer::Answer, size_of};
use crate::Notation;
use crate::error::Result;
use crate::{Board, Square, distance};

/// What [`check_answer`](crate::check_answer) found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether it is a tour as asked, or a legal path: a shortest one, if the question gave the target.
    pub valid: bool,
    /// What the answer is, or its first fault; then anything that was assumed.
    pub message: String,
    /// The squares read, start first, each once. For a faulty answer, the legal part up to the fault.
    pub path: Vec<Square>,
    /// The square at fault, if there is one. It may be off the board.
    pub fault: Option<Square>,
    /// The board that it was judged on.
    pub board: Board,
    /// `Some` when it was judged as a path, `None` as a tour.
    pub target: Option<Square>,
    /// Whether it was asked to be a closed tour.
    pub closed: bool,
}

/// A fault that is found while reading, before any move is tried.
#[derive(Clone, Copy)]
pub(super) enum Fault {
    WrongSize((u32, u32)),
    Missing(usize),
    Repeated(usize, Square),
}

/// Why an answer is wrong, and where.
type Objection = (String, Option<Square>);

struct Judge<'a> {
    board: &'a Board,
    question: &'a Question,
    notation: Notation,
    /// By cell.
    visited: Vec<bool>,
}

/// How strictly to judge, and how to word the verdict.
pub(super) struct Terms {
    /// Whether to add a sentence on what the problem was taken to be.
    pub is_assumed: bool,
    pub must_be_shortest: bool,
    pub notation: Notation,
}

/// Judges an answer on its own board.
pub(super) fn judge(answer: Answer, question: &Question, terms: Terms) -> Result<Verdict> {
    let Terms { is_assumed, must_be_shortest, notation } = terms;
    let Answer { squares: mut path, board, fault, note, .. } = answer;
    board.check_ends(question.start, question.target)?;
    let (target, closed) = (question.target, question.closed && question.target.is_none());
    let mut judge = Judge { board: &board, question, notation, visited: board.cells(false, true)? };
    // Writing the start again at the end is a claim that the tour is closed.
    let returns = target.is_none() && path.len() == board.free_squares() + 1 && path.first() == path.last();
    path.truncate(path.len() - usize::from(returns && !path.is_empty()));

    let outcome = judge.walk(&mut path).and_then(|()| judge.ends(&path, fault, closed || returns));
    let (valid, (mut message, fault)) = match outcome {
        Ok((first, last)) => {
            let (message, spare_moves) = judge.describe(first, last, path.len())?;
            (spare_moves == 0 || !must_be_shortest, (message, None))
        }
        Err(objection) => (false, objection),
    };
    if is_assumed {
        let (width, height) = size_of(&board);
        let kind = target.map_or("tour".into(), |target| format!("path to {}", judge.name(target)));
        let blocked = if board.has_blocked() { " with blocked squares" } else { "" };
        message = format!("{message} Assumed: a {kind} on the {width}×{height} board{blocked}.");
    }
    message.push_str(note);
    Ok(Verdict { valid, message, path, fault, board, target, closed })
}

impl Judge<'_> {
    fn name(&self, square: Square) -> String {
        self.notation.name(square, self.board)
    }

    /// Tries each move, and cuts the path short before the first that is illegal.
    fn walk(&mut self, path: &mut Vec<Square>) -> std::result::Result<(), Objection> {
        let mut previous = None;
        for (index, &square) in path.iter().enumerate() {
            let (problem, other) = if !self.board.contains(square) {
                ("is off the board", None)
            } else if !self.board.is_free(square) {
                ("is blocked", None)
            } else if index == 0 && self.question.start.is_some_and(|start| start != square) {
                ("is the wrong start: the knight is on ", self.question.start)
            } else if previous.is_some_and(|previous| !square.is_knight_move_from(previous)) {
                ("is not a knight's move from ", previous)
            } else if std::mem::replace(&mut self.visited[self.board.cell(square)], true) {
                ("has been visited already", None)
            } else {
                previous = Some(square);
                continue;
            };
            let (name, other) = (self.name(square), other.map(|other| self.name(other)).unwrap_or_default());
            path.truncate(index);
            return Err((
                format!("Square {} of the answer, {name}, {problem}{other}.", index + 1),
                Some(square),
            ));
        }
        Ok(())
    }

    /// The first and last squares of a legal walk, if it is the whole of what was asked.
    fn ends(
        &self,
        path: &[Square],
        fault: Option<Fault>,
        closed: bool,
    ) -> std::result::Result<(Square, Square), Objection> {
        let (width, height) = size_of(self.board);
        let stop = path.last().copied();
        let end = stop.map(|last| self.name(last)).unwrap_or_default();
        Err(match (fault, path.first().copied().zip(stop), self.question.target) {
            (Some(Fault::WrongSize((its_width, its_height))), ..) => (
                format!(
                    "Wrong size: the answer is {its_width}×{its_height}, but the board is {width}×{height}."
                ),
                None,
            ),
            (Some(Fault::Repeated(number, square)), ..) => {
                (format!("The number {number} is repeated, on {}.", self.name(square)), Some(square))
            }
            (Some(Fault::Missing(number)), ..) => {
                let after = if stop.is_some() { ", after " } else { "" };
                (format!("The number {number} is missing{after}{end}."), stop)
            }
            (None, None, _) => ("The answer has no squares.".into(), None),
            (None, Some((_, last)), Some(target)) if last != target => {
                (format!("The path ends on {end}, but the target is {}.", self.name(target)), stop)
            }
            (None, Some(ends), Some(_)) => return Ok(ends),
            (None, Some((first, last)), None) => match self.visited.iter().position(|&visited| !visited) {
                Some(cell) => {
                    let (left, square) = (self.board.free_squares() - path.len(), self.board.square(cell));
                    let (left, name) = (counted(left, "square"), self.name(square));
                    (
                        format!("The tour stops on {end} with {left} left over, starting with {name}."),
                        Some(square),
                    )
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

    /// What a legal answer is, and how many moves more than the fewest it takes.
    fn describe(&self, first: Square, last: Square, squares: usize) -> Result<(String, usize)> {
        let ends = format!("from {} to {}", self.name(first), self.name(last));
        if self.question.target.is_none() {
            let kind = if last.is_knight_move_from(first) { "A closed" } else { "An open" };
            return Ok((format!("{kind} tour of {}, {ends}.", counted(squares, "square")), 0));
        }
        let fewest = distance(self.board, first, last)?.unwrap_or_default() as usize;
        let (moves, extra) = (counted(squares - 1, "move"), (squares - 1).saturating_sub(fewest));
        let message = match extra {
            0 => format!("A shortest path of {moves}, {ends}."),
            _ => format!(
                "A legal path of {moves}, {ends}, but {extra} moves longer than the fewest, {fewest}."
            ),
        };
        Ok((message, extra))
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
