//! The public readers.

use super::answer;
use super::blocks::{self, Found};
use super::cases::{self, Likeness};
use super::question::{Question, ReadOptions, Verdict};
use super::refusal::{check_length, error_at};
use super::scan::scan;
use super::shape::Shape;
use super::terms::Terms;
use crate::error::{Error, Result};
use crate::memory;
use std::fmt::Write;

/// Checks a grid of move numbers, a list of squares, a table of distances or an export against a question.
///
/// A wrong answer is a [`Verdict`] that names the first fault. Text that cannot be read, or is not one
/// answer, is an error that names the line. [`ReadOptions`] can say how to read it.
///
/// ```
/// use knightwalk::{Question, check_answer};
/// let tour = check_answer("1 4 7 10\n12 9 2 5\n3 6 11 8", &Question::default())?;
/// assert!(tour.valid && tour.message.starts_with("Right. An open tour"));
///
/// let path = check_answer("a1 -> b3 -> c4", &Question::default())?;
/// assert_eq!((path.valid, path.fault), (false, Some("c4".parse()?)));
/// # Ok::<(), knightwalk::Error>(())
/// ```
pub fn check_answer(text: &str, question: &Question) -> Result<Verdict> {
    ReadOptions::default().check_answer(text, question)
}

/// Answers judge input: the fewest moves for each case on a line of its own, or -1 for unreachable.
///
/// A case is the knight's `x y` and the target's `x y`, with the board's side before or after them; or
/// two squares such as `e2 e4`, on 8×8. A count of the cases may come first. Squares count from 1, unless
/// there is a 0 among them.
///
/// ```
/// use knightwalk::solve_cases;
/// assert_eq!(solve_cases("2\n4\n3 4\n2 1\n3\n1 1\n2 2\n")?, "2\n-1\n");
/// assert_eq!(solve_cases("a1 h8")?, "6\n");
/// # Ok::<(), knightwalk::Error>(())
/// ```
pub fn solve_cases(text: &str) -> Result<String> {
    ReadOptions::default().solve_cases(text)
}

impl ReadOptions {
    /// [`check_answer`] with these options.
    pub fn check_answer(self, text: &str, question: &Question) -> Result<Verdict> {
        let found = blocks::find(text)?;
        // Five numbers may be a case, or the squares of a path: reading them will tell.
        let is_numbers = found.blocks.last().is_some_and(|block| block.shape == Shape::Numbers)
            && found.scan.output.is_none();
        if found.cases == Likeness::Plain && self.kind.is_none() && !found.has_output() && !is_numbers {
            return Err(not_an_answer(&found));
        }
        let block = &found.blocks[found.answer()?.ok_or_else(|| not_an_answer(&found))?];
        let verdict = answer::check(&found, block, &Terms::new(question, self))?.verdict;
        if found.may_be_input(block, &verdict)
            && question.start.or(question.target).is_none()
            && self.kind.is_none()
        {
            return Err(other_judge_input(block.lines.0));
        }
        Ok(verdict)
    }

    /// [`solve_cases`] with these options.
    pub fn solve_cases(self, text: &str) -> Result<String> {
        check_length(text)?;
        let cases = cases::read(text, &scan(text, &[])?, self.notation)?;
        let mut answers = String::new();
        answers.try_reserve(cases.all.len() * "99999999\n".len()).map_err(|_| memory::out_of_memory())?;
        for case in cases.solve(cases.counting(self.notation))? {
            let _ = writeln!(answers, "{}", case.moves.map_or(-1, i64::from));
        }
        Ok(answers)
    }
}

/// Says what a text with no answer in it is instead.
pub(super) fn not_an_answer(found: &Found) -> Error {
    match (&found.program, found.log.as_ref().filter(|log| log.is_search), &found.map) {
        (Some(lines), ..) => {
            error_at(*lines.start(), "this is a program, not an answer: run it, and give what it prints")
        }
        (_, Some(log), _) => error_at(*log.lines.start(), "this is the log of a search, not an answer"),
        (.., Some((lines, _))) => error_at(*lines.start(), "this is a map of a board, not an answer"),
        _ if found.cases == Likeness::Plain => error_at(1, "this is a judge's input, not an answer"),
        _ => error_at(1, "there is no grid of move numbers or list of squares"),
    }
}

pub(super) fn other_judge_input(line: u32) -> Error {
    let cause = "a count and that many lines may be a judge's input for another problem. If they are the \
                 squares of a path or a tour, say which, or leave out the count";
    error_at(line, cause)
}
