//! The public readers.

use super::passages::Passages;
use super::question::{Question, ReadOptions, Verdict};
use super::recognise::{Block, BlockKind, Content, recognise};
use super::{answer, cases, context::ReadContext, refusal::check_size, shape::Shape};
use crate::{check::lexer::lines, error::Result, memory};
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
/// there is a 0 among them. [`ReadOptions::layout`] reads any other layout.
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
        let context = ReadContext::new(question, Self { layout: None, ..self });
        let document = recognise(text, &context)?;
        // Five numbers in a row may be a case, or the squares of a path: reading them will tell.
        let is_numbers = |block: &Block| matches!(&block.content, Ok(Content::Answer(rows)) if rows.shape == Shape::Numbers);
        let may_be_cases = self.kind.is_none()
            && (document.passages.sections.output().is_some() || !document.blocks.iter().any(is_numbers));
        let is_wanted = |block: &Block| {
            block.is_sure && (block.is_answer() || block.kind == BlockKind::Cases && may_be_cases)
        };
        Ok(answer::check(&document, &document.blocks[document.main_block(is_wanted)?], &context)?.verdict)
    }

    /// [`solve_cases`] with these options.
    pub fn solve_cases(self, text: &str) -> Result<String> {
        check_size(text)?;
        let cases = cases::read(text, &Passages::read(lines(text))?, self)?;
        let mut answers = String::new();
        answers.try_reserve(cases.all.len() * "99999999\n".len()).map_err(|_| memory::out_of_memory())?;
        for moves in cases.solve(cases.counting(self.notation))? {
            let _ = writeln!(answers, "{}", moves.map_or(-1, i64::from));
        }
        Ok(answers)
    }
}
