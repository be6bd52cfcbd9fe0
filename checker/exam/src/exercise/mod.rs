//! An exercise is a written contract: its statement, its groups of cases, and the faults that we know.
//!
//! Each is one file. `path` and `maze` differ only in their piece and their cases, so both are a `Shortest`.

mod faulty_bfs;
mod maze;
mod path;
mod shortest;
mod tour;

use crate::Result;
use crate::answer::Part;
use crate::attempt::Attempt;
use crate::case::{Case, Problem, Shape};
use crate::how::How;
use crate::printed::Printed;
use crate::report::Rule;
use crate::task::Task;
use knightwalk::internal::{Field, choose};
use knightwalk::{Board, Error, LogKind, Moves, Square};
use serde_json::Value;

/// The first is the default.
pub(crate) const ALL: [&dyn Exercise; 3] = [&path::PATH, &tour::Tour, &maze::MAZE];

pub(crate) fn named(name: &str) -> Result<&'static dyn Exercise> {
    choose("exercise", name, &ALL.map(|exercise| (exercise.about().name, exercise)))
}

pub(crate) struct About {
    pub name: &'static str,
    pub title: &'static str,
    /// What is asked for, to follow "Return" or "Print". Text between backticks is code.
    pub asks: &'static str,
    /// What the starter's comments say.
    pub hints: [&'static str; 2],
    /// Our own function, in snake case, and its parameters.
    pub function: &'static str,
    pub fields: &'static [Field],
    /// The fields that every call and layout must have.
    pub needs: &'static [Field],
    /// The layouts that programs read, likeliest first.
    pub layouts: &'static [&'static str],
    pub moves: Moves,
    /// The search that solves it, as the board and a log know it.
    pub search: LogKind,
    pub groups: &'static [Group],
}

/// Cases whose points are all or nothing.
pub(crate) struct Group {
    pub name: &'static str,
    pub points: f64,
    pub holds: &'static str,
    /// It gives none if the shape cannot carry them.
    pub cases: fn(&Shape, &mut fastrand::Rng) -> Vec<Case>,
}

/// A known fault that gives all of a program's answers.
#[derive(Clone, Debug)]
pub(crate) struct Cause {
    pub rule: Rule,
    pub message: String,
    pub line: Option<u32>,
}

pub(crate) trait Exercise {
    fn about(&self) -> &'static About;

    /// A problem with its right answer.
    fn solve(&self, board: Board, start: Square, target: Option<Square>) -> Result<Case>;

    /// The few problems on which each way of running a program is tried, quickest first.
    fn probes(&self, shape: &Shape) -> Vec<Case>;

    /// A problem that shows how a program searches.
    fn example(&self, shape: &Shape) -> Case;

    fn limit_ms(&self, case: &Case) -> u32;

    /// A case that is not required is run only while the program is quick.
    fn is_required(&self, _case: &Case) -> bool {
        true
    }

    /// The parts of a reply that may hold the answer. The first is the plainest.
    fn parts(&self, how: &How) -> Vec<Part>;

    /// The right answer, as the result shows it, and as a sentence opens with it.
    fn expected(&self, case: &Case) -> (Value, String);

    /// Whether its answers show, with no known fault to help, that it takes its problem as we have guessed.
    fn is_proof(&self, ordinary: &[Attempt], all: &[&Attempt]) -> bool;

    /// Each known fault that gives all of these answers, of which the first is not right.
    fn causes(&self, attempts: &[&Attempt], how: &How, task: &Task) -> Vec<Cause>;

    /// What to add when a program runs out of time on this case.
    fn advice_on_time(&self, _case: &Case) -> Option<&'static str> {
        None
    }

    /// The problem that an output answers, where the output alone shows it.
    fn problem_in(&self, _output: &Printed) -> Option<Case> {
        None
    }
}

impl Problem {
    pub(crate) fn case(&self, exercise: &dyn Exercise) -> Result<Case> {
        let square = |(x, y)| Square::new(x, y);
        if self.target.is_some() != exercise.about().fields.contains(&Field::Target) {
            return Err(Error::invalid("target", &"as it is", "set a problem of this exercise"));
        }
        let board =
            Board::new(self.width, self.height)?.with_blocked(self.blocked.iter().copied().map(square))?;
        exercise.solve(board, square(self.start), self.target.map(square))
    }
}
