//! Follows a path or a tour square by square, and says what it is or what is first wrong with it.

use super::{Grade, Graded, Task};
use crate::board::walk::{IllegalStep, StepFault, WalkRules};
use crate::check::question::AnswerKind;
use crate::check::refusal::{counted, size_name};
use crate::check::{Point, name_of, point_of, square_of};
use crate::{Board, Notation, Square, distance, error::Result, memory};

/// A list or a grid, laid on a board.
pub(super) struct Walk {
    pub points: Vec<Point>,
    pub board: Board,
    /// How the text names squares. A grid names none.
    pub notation: Option<Notation>,
    /// The number on a grid's first square. A list has none.
    pub first_number: Option<usize>,
    /// What is wrong with a grid's numbers after the last of `points`.
    pub flaw: Option<Outcome>,
}

/// What a walk comes to.
#[derive(Clone)]
pub(super) struct Outcome {
    grade: Grade,
    message: String,
    fault: Option<Point>,
}

impl Outcome {
    pub fn wrong(fault: Option<Point>, message: String) -> Self {
        Self { grade: Grade::Wrong, message, fault }
    }
}

impl Walk {
    pub fn listed(points: Vec<Point>, board: Board, notation: Notation) -> Self {
        Self { points, board, notation: Some(notation), first_number: None, flaw: None }
    }

    /// Judges it as a path or as a tour.
    pub fn check(&self, kind: AnswerKind, task: &Task) -> Result<Graded> {
        let (board, question, points) = (&self.board, &task.question, &self.points);
        let is_tour = kind == AnswerKind::Tour;
        board.check_ends(question.start, question.target.filter(|_| !is_tour))?;
        // Writing the start again at the end is a claim that the tour is closed.
        let returns = is_tour && points.len() == board.free_squares() + 1 && points.first() == points.last();
        let squares = points[..points.len() - usize::from(returns)].iter().map(|&point| square_of(point));
        // With no target in the rules, a path that runs on past its target is told where it ends.
        let rules = WalkRules { board, moves: task.moves, start: question.start, target: None };
        let illegal = rules.first_illegal_step(squares.clone())?;
        let path = memory::collected(squares.clone().take(illegal.map_or(points.len(), |step| step.index)))?;
        // A faulty path still needs a target: the last square that it could stand on.
        let target = question.target.or(squares.clone().rfind(|&square| board.is_free(square)));
        let Outcome { grade, message, fault } = match (illegal, &self.flaw, target) {
            (Some(step), ..) => self.at_illegal_step(step, task),
            (_, Some(flaw), _) => flaw.clone(),
            _ if path.is_empty() => Outcome::wrong(None, "The answer has no squares.".into()),
            (.., Some(target)) if !is_tour => self.as_path(&path, target, task)?,
            _ => self.as_tour(&path, question.closed || returns, task)?,
        };
        let mut graded = Graded::new(kind, board, task, grade, message);
        let verdict = &mut graded.verdict;
        (verdict.path, verdict.fault) = (path, fault.map(square_of));
        (verdict.target, verdict.reading.notation) = (target.filter(|_| !is_tour), self.notation);
        Ok(graded)
    }

    /// Messages name a square as the text does, if that is by numbers.
    pub fn name(&self, point: Point, task: &Task) -> String {
        let own = self.notation.filter(|&own| own != Notation::Chess);
        name_of(point, own.or(task.notation).unwrap_or_default(), &self.board)
    }

    fn at_illegal_step(&self, IllegalStep { index, fault }: IllegalStep, task: &Task) -> Outcome {
        let (name, point) = (|point| self.name(point, task), self.points[index]);
        let piece = if task.moves.is_knight() { "knight's" } else { "legal" };
        let problem = match (fault, task.question.start.map(point_of)) {
            (StepFault::OffBoard, _) => format!("is off the board, which is {}", size_name(&self.board)),
            (StepFault::Blocked, _) => "is blocked".into(),
            (StepFault::WrongStart, Some(start)) => {
                format!("is the wrong start: the problem starts on {}", name(start))
            }
            (StepFault::NotAMove, _) => {
                format!("is not a {piece} move from {}", name(self.points[index - 1]))
            }
            _ => "has been visited already".into(),
        };
        let item = match self.first_number {
            Some(first) => format!("Move {}", first + index),
            None => format!("Square {} of the answer", index + 1),
        };
        Outcome::wrong(Some(point), format!("{item}, {}, {problem}.", name(point)))
    }

    /// Judges the legal squares of a path.
    fn as_path(&self, path: &[Square], target: Square, task: &Task) -> Result<Outcome> {
        let (first, last) = (path[0], path[path.len() - 1]);
        let [from, to, wanted] = [first, last, target].map(|square| self.name(point_of(square), task));
        if last != target {
            let message = format!("The path ends on {to}, but the target is {wanted}.");
            return Ok(Outcome::wrong(Some(point_of(last)), message));
        }
        let fewest = distance(&self.board, first, last, task.moves)?.unwrap_or_default() as usize;
        let spare = path.len() - 1 - fewest;
        let what = format!("path of {}, from {from} to {to}", counted(path.len() - 1, "move"));
        let message = match spare {
            0 => format!("A shortest {what}."),
            _ => format!("A legal {what}, but {} longer than the fewest, {fewest}.", counted(spare, "move")),
        };
        Ok(Outcome {
            grade: if spare == 0 { Grade::Right } else { Grade::Long(spare) },
            message,
            fault: None,
        })
    }

    /// Judges the legal squares of a tour.
    fn as_tour(&self, path: &[Square], must_close: bool, task: &Task) -> Result<Outcome> {
        let (first, last) = (path[0], path[path.len() - 1]);
        let [from, to] = [first, last].map(|square| self.name(point_of(square), task));
        let is_closed = task.moves.allows(last, first);
        if let Some(missed) = first_unvisited(path, &self.board)?.map(point_of) {
            let (left, next) =
                (counted(self.board.free_squares() - path.len(), "square"), self.name(missed, task));
            let message = format!("The tour stops on {to} with {left} left over, starting with {next}.");
            return Ok(Outcome::wrong(Some(missed), message));
        } else if must_close && !is_closed {
            let message = format!("The tour is not closed: {to} is not a knight's move from {from}.");
            return Ok(Outcome::wrong(Some(point_of(last)), message));
        }
        let kind = if is_closed { "A closed" } else { "An open" };
        let message = format!("{kind} tour of {}, from {from} to {to}.", counted(path.len(), "square"));
        Ok(Outcome { grade: Grade::Right, message, fault: None })
    }
}

fn first_unvisited(path: &[Square], board: &Board) -> Result<Option<Square>> {
    let mut visited = board.cells(false, true)?;
    path.iter().for_each(|&square| visited[board.cell(square)] = true);
    Ok(visited.iter().position(|&visited| !visited).map(|cell| board.square(cell)))
}
