//! Tests a student's program on an exercise. Running the program is left to the caller.
//!
//! Three rules shape it:
//!
//! 1. An `exercise` is a contract, and there is one exam. `groups` runs its cases in the same way for every program,
//!    and `verdict` says what came of them.
//! 2. Finding the call only proposes. `propose` tries `candidates` on a few problems, and the exam's verdict stands
//!    only if the answers bear the guess out.
//! 3. Answers name causes, and events only show. A cause is a known faulty search that gives all of the program's
//!    answers. With none, `events` tells what was seen at one step of the failing case.
//!
//! A program that takes no problem goes to `as_it_is`.

mod answer;
mod as_it_is;
mod attempt;
mod bindings;
mod call;
mod candidates;
mod case;
mod events;
mod exercise;
mod groups;
mod how;
mod move_table;
mod next_step;
mod printed;
mod program;
mod propose;
mod report;
mod session;
mod task;
mod verdict;

pub use case::Problem;
pub use program::{Batch, End, Program, Recording, Replies, Reply, Run, Soon};
pub use report::{ExamFinding, ExamStatus, GroupStatus, Report};
pub use task::{Function, Stated, Task};

use how::How;
use propose::Evidence;
use session::{Outcome, Session, Stop};

type Result<T> = std::result::Result<T, knightwalk::Error>;

/// It fails only if the task is badly stated, or the program's runner has stopped.
pub async fn examine(task: &Task, program: &mut dyn Program) -> Result<Report> {
    let mut session = Session::new(task, program)?;
    match find_and_test(&mut session).await {
        Ok(report) => Ok(report),
        Err(Stop::CannotRun(reply)) => Ok(Report::of_ending(&session.contract, &reply, 0)),
        Err(Stop::Error(error)) => Err(error),
    }
}

async fn find_and_test(session: &mut Session<'_>) -> Outcome<Report> {
    let task = session.task;
    if let Some(how) = session.contract.how.clone() {
        return test_as_stated(session, &how.naming(&task.functions)).await;
    }
    if task.problem.is_some() {
        return as_it_is::test(session).await;
    }
    let reads_input = task.mentions_input && session.run_script("", propose::PROBE_MS).await?.has_read;
    if let Some(own) = candidates::own_function(task, &session.contract).filter(|_| !reads_input) {
        return test_as_stated(session, &own).await;
    }

    let guess = propose::best_guess(session, reads_input, propose::BUDGET_MS).await?;
    let mut tried = None;
    if let Some(guess) = guess.as_ref().filter(|guess| guess.evidence >= Evidence::HalfRight) {
        let exam = groups::run(session, &guess.how).await?;
        if propose::is_borne_out(session, &exam) {
            return verdict::report(session, exam).await;
        }
        tried = Some(exam);
    }
    let report = as_it_is::test(session).await?;
    if report.has_verdict {
        return Ok(report);
    }
    next_step::advise(session, report, guess, tried, reads_input).await
}

async fn test_as_stated(session: &mut Session<'_>, how: &How) -> Outcome<Report> {
    if let Some(name) = how.missing_function(&session.task.functions) {
        return next_step::missing_function(session, how, name).await;
    }
    let exam = groups::run(session, how).await?;
    let is_mostly_wrong = !exam.is_half_right();
    let mut report = verdict::report(session, exam).await?;
    if is_mostly_wrong && report.status != ExamStatus::Timeout {
        next_step::offer_notation(session, how, &mut report).await?;
    }
    Ok(report)
}
