//! Follows a path or a tour square by square, and says what it is or what is first wrong with it.

use super::{Grade, Graded, Task};
use crate::board::walk::{IllegalStep, StepFault, WalkRules};
use crate::check::question::{AnswerKind, Verdict};
use crate::check::refusal::{counted, size_name};
use crate::check::{Point, name_of, point_of, square_of};
use crate::{Board, Notation, Square, distance, error::Result, memory};

/// A list or a grid, laid on a board.
pub(super) struct Walk {
    pub points: Vec<Point>,
    pub board: Board,
    /// How the message names squares.
    pub notation: Notation,
    /// The number on a grid's first square. A list has none.
    pub first_number: Option<usize>,
    /// What is wrong with a grid's numbers after the last of `points`.
    pub flaw: Option<Objection>,
}

/// Why an answer is wrong, and where.
#[derive(Clone)]
pub(super) struct Objection {
    pub message: String,
    pub point: Option<Point>,
}

impl Walk {
    pub fn listed(points: Vec<Point>, board: Board, notation: Notation) -> Self {
        Self { points, board, notation, first_number: None, flaw: None }
    }

    /// Judges it as a path or as a tour.
    pub fn check(&self, kind: AnswerKind, task: &Task) -> Result<Graded> {
        let (board, question, mut points) = (&self.board, &task.question, &self.points[..]);
        let is_tour = kind == AnswerKind::Tour;
        board.check_ends(question.start, question.target.filter(|_| !is_tour))?;
        // Writing the start again at the end is a claim that the tour is closed.
        let returns = is_tour && points.len() == board.free_squares() + 1 && points.first() == points.last();
        points = &points[..points.len() - usize::from(returns)];
        let squares = points.iter().map(|&point| square_of(point));
        // With no target in the rules, a path that runs on past its target is told where it ends.
        let rules = WalkRules { board, moves: task.moves, start: question.start, target: None };
        let illegal = rules.first_illegal_step(squares.clone())?;
        let path = memory::collected(squares.clone().take(illegal.map_or(points.len(), |step| step.index)))?;
        // A faulty path still needs a target: the last square that it could stand on.
        let target = question.target.or(squares.clone().rfind(|&square| board.is_free(square)));
        let mut verdict = Verdict {
            path,
            target: target.filter(|_| !is_tour),
            closed: question.closed && is_tour,
            ..Verdict::new(kind, board, task.moves)
        };
        let objection = match illegal {
            Some(step) => Some(self.objection_to(step, task)),
            None if self.flaw.is_some() => self.flaw.clone(),
            None => self.shortfall(&verdict, verdict.closed || returns)?,
        };
        let grade = match objection {
            Some(Objection { message, point }) => {
                (verdict.message, verdict.fault) = (message, point.map(square_of));
                Grade::Wrong
            }
            None => self.describe(&mut verdict)?,
        };
        verdict.valid = grade == Grade::Right || grade != Grade::Wrong && !task.must_be_shortest;
        Ok(Graded::new(verdict, grade))
    }

    pub fn name(&self, point: Point) -> String {
        name_of(point, self.notation, &self.board)
    }

    fn objection_to(&self, IllegalStep { index, fault }: IllegalStep, task: &Task) -> Objection {
        let problem = match (fault, task.question.start) {
            (StepFault::OffBoard, _) => format!("is off the board, which is {}", size_name(&self.board)),
            (StepFault::Blocked, _) => "is blocked".into(),
            (StepFault::WrongStart, Some(start)) => {
                format!("is the wrong start: the problem starts on {}", self.name(point_of(start)))
            }
            (StepFault::NotAMove, _) => {
                let piece = if task.moves.is_knight() { "knight's" } else { "legal" };
                format!("is not a {piece} move from {}", self.name(self.points[index - 1]))
            }
            _ => "has been visited already".into(),
        };
        let item = match self.first_number {
            Some(first) => format!("Move {}", first + index),
            None => format!("Square {} of the answer", index + 1),
        };
        let point = self.points[index];
        Objection { message: format!("{item}, {}, {problem}.", self.name(point)), point: Some(point) }
    }

    /// How a legal walk is less than what was asked, if it is.
    fn shortfall(&self, verdict: &Verdict, must_close: bool) -> Result<Option<Objection>> {
        let Verdict { path, board, moves, target, .. } = verdict;
        let (Some(&first), Some(&last)) = (path.first(), path.last()) else {
            return Ok(Some(Objection { message: "The answer has no squares.".into(), point: None }));
        };
        let name = |square| self.name(point_of(square));
        let (message, square) = match *target {
            Some(target) if last != target => {
                (format!("The path ends on {}, but the target is {}.", name(last), name(target)), last)
            }
            Some(_) => return Ok(None),
            None => match first_unvisited(path, board)? {
                Some(square) => {
                    let left = counted(board.free_squares() - path.len(), "square");
                    let (stop, next) = (name(last), name(square));
                    (format!("The tour stops on {stop} with {left} left over, starting with {next}."), square)
                }
                None if must_close && !moves.allows(last, first) => {
                    let (end, start) = (name(last), name(first));
                    (format!("The tour is not closed: {end} is not a knight's move from {start}."), last)
                }
                None => return Ok(None),
            },
        };
        Ok(Some(Objection { message, point: Some(point_of(square)) }))
    }

    /// Grades a legal walk that does all that was asked, and words its message.
    fn describe(&self, verdict: &mut Verdict) -> Result<Grade> {
        let Verdict { path, board, moves, target, message, .. } = verdict;
        let (first, last) = (path[0], path[path.len() - 1]);
        let ends = format!("from {} to {}", self.name(point_of(first)), self.name(point_of(last)));
        if target.is_none() {
            let kind = if moves.allows(last, first) { "A closed" } else { "An open" };
            *message = format!("{kind} tour of {}, {ends}.", counted(path.len(), "square"));
            return Ok(Grade::Right);
        }
        let fewest = distance(board, first, last, *moves)?.unwrap_or_default() as usize;
        let (length, spare) = (counted(path.len() - 1, "move"), path.len() - 1 - fewest);
        if spare == 0 {
            *message = format!("A shortest path of {length}, {ends}.");
            return Ok(Grade::Right);
        }
        let longer = counted(spare, "move");
        *message =
            format!("A legal path of {length}, {ends}, but {longer} longer than the fewest, {fewest}.");
        Ok(Grade::Long(spare))
    }
}

fn first_unvisited(path: &[Square], board: &Board) -> Result<Option<Square>> {
    let mut visited = board.cells(false, true)?;
    path.iter().for_each(|&square| visited[board.cell(square)] = true);
    Ok(visited.iter().position(|&visited| !visited).map(|cell| board.square(cell)))
}
