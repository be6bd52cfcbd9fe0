//! What `path` and `maze` share: the answer is the fewest moves from a start to a target.

use super::{About, Cause, Exercise, Group, faulty_bfs};
use crate::Result;
use crate::answer::Part;
use crate::attempt::{Attempt, Grade, count};
use crate::case::{Case, RowCol, Shape, square};
use crate::how::How;
use crate::task::Task;
use knightwalk::internal::{StepFault, counted};
use knightwalk::{Board, Moves, Square, distance};
use serde_json::{Value, json};

/// So many right counts in a row are no accident.
const FEWEST_RIGHT: usize = 5;

pub(super) struct Shortest {
    pub about: &'static About,
    pub probes: fn(&Shape) -> Vec<Case>,
}

type Cases = fn(&Shape, &mut fastrand::Rng) -> Vec<Case>;

pub(super) const fn groups([small, same_square, no_way, medium, large]: [Cases; 5]) -> [Group; 5] {
    [
        Group { name: "small", points: 4.0, holds: "sides up to 8", cases: small },
        Group { name: "same-square", points: 1.0, holds: "the start is the target", cases: same_square },
        Group { name: "no-way", points: 1.0, holds: "there may be no way", cases: no_way },
        Group { name: "medium", points: 2.0, holds: "sides from 9 to 30", cases: medium },
        Group { name: "large", points: 2.0, holds: "up to 200×200, in time", cases: large },
    ]
}

pub(super) fn case(moves: Moves, board: &Board, start: RowCol, target: RowCol) -> Case {
    let (start, target) = (square(board, start), square(board, target));
    let moves = distance(board, start, target, moves).expect("our own cases begin and end on free squares");
    Case { board: board.clone(), start, target: Some(target), moves }
}

/// Keeps the cases with different squares, and a way between them.
pub(super) fn with_a_way(cases: impl IntoIterator<Item = Case>) -> Vec<Case> {
    cases.into_iter().filter(|case| case.moves.is_some_and(|moves| moves > 0)).collect()
}

impl Exercise for Shortest {
    fn about(&self) -> &'static About {
        self.about
    }

    fn solve(&self, board: Board, start: Square, target: Option<Square>) -> Result<Case> {
        let moves = distance(&board, start, target.unwrap_or(start), self.about.moves)?;
        Ok(Case { board, start, target, moves })
    }

    fn probes(&self, shape: &Shape) -> Vec<Case> {
        (self.probes)(shape)
    }

    fn example(&self, shape: &Shape) -> Case {
        self.probes(shape).pop().expect("there are probes")
    }

    fn limit_ms(&self, case: &Case) -> u32 {
        if case.board.area() > 100 * 100 { 10_000 } else { 3000 }
    }

    fn parts(&self, _how: &How) -> Vec<Part> {
        let by_position = (0..4).map(Part::FromEnd).chain((0..6).map(Part::FromStart));
        [Part::Plain, Part::Squares].into_iter().chain(by_position).collect()
    }

    fn expected(&self, case: &Case) -> (Value, String) {
        match case.moves {
            Some(moves) => {
                (json!(moves), format!("The shortest way takes {}", counted(moves as usize, "move")))
            }
            None => (json!(-1), "There is no way to the target, so -1 is wanted".into()),
        }
    }

    fn is_proof(&self, attempts: &[Attempt], _all: &[&Attempt]) -> bool {
        // A walk of the right length shows that it understood the problem, even if it is not a legal one.
        let has_length = |attempt: &&Attempt| {
            attempt.trial.case.moves.is_some_and(|moves| attempt.walk.len() == moves as usize + 1)
        };
        let illegal = attempts
            .iter()
            .filter(|attempt| attempt.illegal_step.is_some_and(|step| step.fault == StepFault::NotAMove));
        let right = count(attempts, Grade::Right) + illegal.filter(has_length).count();
        let stopped = attempts.iter().filter(|attempt| attempt.trial.reply.is_runaway()).count();
        right >= FEWEST_RIGHT && right + stopped >= attempts.len()
    }

    fn causes(&self, attempts: &[&Attempt], how: &How, task: &Task) -> Vec<Cause> {
        faulty_bfs::causes(self.about.moves, attempts, how, task)
    }
}
