//! Judges a student's program on problems that we set. Running the program is left to the caller.
//!
//! 1. `how` is the way to give a program a problem: a `call` or an input layout. Unless somebody has stated it,
//!    `discover` finds it, by trying each of the `candidates` on a few problems.
//! 2. `session` runs the program on the `cases`, `answer` reads each reply, and `grade` says if it is right.
//! 3. `verdict` passes or fails it, and `causes` names the fault that reproduces its answers.
//!
//! A program that takes no problem goes to `no_problem` instead.

mod answer;
mod call;
mod candidates;
mod cases;
mod causes;
mod discover;
mod grade;
mod how;
mod no_problem;
mod printed;
mod program;
mod report;
mod session;
mod task;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use cases::Problem;
pub(crate) use how::{HowText, Prepared};
pub(crate) use program::{Batch, Program, Replies};
pub(crate) use report::Report;
pub(crate) use task::{Spelling, Task};

use crate::error::Result;
use cases::Exercise;
use discover::{BUDGET_MS, Found, OFFER_BUDGET_MS, discover};
use how::How;
use program::End;
use report::Status;
use session::{Session, Stop};

/// It fails only if the task is badly stated, or the program's runner has stopped.
pub(crate) async fn examine(task: &Task, program: &mut dyn Program) -> Result<Report> {
    let mut session = Session::new(task, program)?;
    match judge(&mut session).await {
        Ok(report) => Ok(report),
        Err(Stop::CannotRun(reply)) => Ok(Report::of_ending(&reply, 0)),
        Err(Stop::Error(error)) => Err(error),
    }
}

async fn judge(session: &mut Session<'_>) -> session::Outcome<Report> {
    let task = session.task;
    if let Some(stated) = How::stated(task)? {
        return judge_stated(session, stated).await;
    }
    if let Some(own) = candidates::own_signature(task)? {
        let found = Found::own(own);
        // A top level that waits for input never lets the function be called.
        let first = &cases::main_cases(task.exercise, &found.how, &session.fixed_board, task.seed)[..1];
        if session.run_cases(&found.how, first, session::Limits::PROBE).await?[0].end != End::OutOfInput {
            return verdict::test_program(session, &found).await;
        }
    }

    let reads_input = task.mentions_input && session.run_script("", session::PROBE_MS).await?.has_read;
    if let Some(found) = discover(session, task.exercise, reads_input, BUDGET_MS).await? {
        return verdict::test_program(session, &found).await;
    }
    let mut report = no_problem::judge(session).await?;
    if report.status != Status::NoVerdict {
        return Ok(report);
    }
    if task.exercise == Exercise::Path
        && let Some(name) = discover::from_origin(session).await?
    {
        let message = format!(
            "The answers of `{name}` are those of a knight at (0, 0) on a board with no edges, and may be right. \
             Is that the task? To be judged here, it must take the start too, and keep to a board."
        );
        return Ok(Report { output: report.output, ..Report::no_verdict(message) });
    }
    if let Some(error) = discover::constant_error(&session.trials) {
        report.message += &format!(" {error}");
    }
    let other = task.exercise.other();
    if discover(session, other, reads_input, OFFER_BUDGET_MS).await?.is_some_and(|found| found.is_perfect) {
        return Ok(Report { output: report.output, ..Report::other_exercise(other) });
    }
    if reads_input && let Some(found) = discover(session, task.exercise, false, OFFER_BUDGET_MS).await? {
        report.offer(&found.how, "To test one of its functions alone, in place of its input, choose");
    }
    Ok(report)
}

async fn judge_stated(session: &mut Session<'_>, how: How) -> session::Outcome<Report> {
    let task = session.task;
    if let Some(name) = how.missing_function(task) {
        let message = format!("The program has no function `{name}` to call.");
        return Ok(Report {
            how: Some(how.text()),
            ..Report::new(Status::Error, "Nothing to call", message)
        });
    }
    let Some(found) = discover::with_reader(session, &how).await? else {
        let message = "It is not plain which part of its output is the fewest moves. \
                       Print the answer alone, and anything else to the error stream.";
        return Ok(Report { how: Some(how.text()), ..Report::no_verdict(message.into()) });
    };
    let mut report = verdict::test_program(session, &found).await?;
    if report.status != Status::Passed
        && task.notation.is_none()
        && task.exercise == Exercise::Path
        && let Some(other) = discover::other_notation(session, &how).await?
    {
        report.offer(&other, "It may be right with other squares: its first answers fit");
    }
    Ok(report)
}
