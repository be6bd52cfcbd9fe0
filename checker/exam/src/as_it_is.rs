//! A program that takes no problem from us is run as it is, and has one case: the problem that the student has set,
//! or else the one that its output shows.

use crate::answer::Answer;
use crate::attempt::{Attempt, Grade, Marking, Trial};
use crate::case::{Case, point};
use crate::exercise::Exercise;
use crate::groups::{Exam, GroupRun};
use crate::how::How;
use crate::printed::Printed;
use crate::program::{End, Reply};
use crate::report::Report;
use crate::session::{Outcome, Session};
use crate::task::Task;
use crate::verdict;
use knightwalk::Notation;

const LIMIT_MS: u32 = 6000;

/// Nobody has said how it writes a square. So a list of them is judged only if some notation makes it right.
pub(crate) fn exam_of(
    exercise: &'static dyn Exercise,
    case: Case,
    reply: &Reply,
    task: &Task,
) -> Option<Exam> {
    let trial = Trial::new(case, reply.clone());
    [Notation::RowCol, Notation::RowCol1, Notation::Xy, Notation::Xy0].into_iter().find_map(|notation| {
        let how = How { notation, ..How::as_it_is() };
        let marking = Marking::plain(exercise, &how, &trial)?;
        let attempts = marking.attempts(std::slice::from_ref(&trial));
        let Attempt { answer, grade, walk, .. } = &attempts[0];
        let is_judged = match answer {
            Answer::Walk(_) if trial.case.target.is_some() => {
                *grade == Grade::Right && walk[0] == point(trial.case.start)
            }
            Answer::Count(_) | Answer::Grid(_) if reply.end == End::Returned => true,
            _ => *grade == Grade::Right,
        };
        // One count says too little to name a cause by, but a whole grid does not.
        let cause = marking.cause(&attempts, task).filter(|_| matches!(answer, Answer::Grid(_)));
        let mut groups: Vec<_> = exercise.about().groups.iter().map(|_| GroupRun::default()).collect();
        groups[0].attempts = attempts;
        is_judged.then(|| Exam { how: How::as_it_is(), groups, cause })
    })
}

pub(crate) async fn test(session: &mut Session<'_>) -> Outcome<Report> {
    let (task, exercise) = (session.task, session.contract.exercise);
    let reply = session.run_script(&task.input, LIMIT_MS).await?;
    let set = task.problem.as_ref().map(|problem| problem.case(exercise)).transpose()?;
    // What it does with no input, when it needs some, says nothing. It may still wait for a key after its answer.
    let is_starved = reply.has_read && task.input.trim().is_empty();
    if !is_starved && !reply.has_ended() {
        return Ok(Report::of_ending(&session.contract, &reply, session.scaled(LIMIT_MS)));
    }
    let is_set = set.is_some();
    let case = set.or_else(|| exercise.problem_in(&Printed::new(&reply.output)));
    let case = case.filter(|_| !is_starved || reply.end == End::OutOfInput);
    if let Some(mut exam) = case.and_then(|case| exam_of(exercise, case, &reply, task)) {
        // It chose its own start, so the board shows that one.
        let attempt = &mut exam.groups[0].attempts[0];
        if let Some(start) =
            attempt.walk.first().and_then(|&first| knightwalk::Square::at(first)).filter(|_| !is_set)
        {
            attempt.trial = Trial::new(Case { start, ..attempt.trial.case.clone() }, reply);
        }
        let mut report = verdict::report(session, exam).await?;
        let basis = if is_set { "on the problem that you set" } else { "by what it printed" };
        report.message =
            format!("It takes no problem from us, so it is judged only {basis}. {}", report.message);
        return Ok(Report { asks_problem: is_set, ..report });
    }
    let question = match (is_set, reply.has_read, task.functions.is_empty()) {
        (true, _, _) if !is_starved => "What it printed is not plainly one answer. Print the answer alone.",
        (_, true, _) => "It reads input, but its answers fit no layout that we tried. What does it read?",
        (_, false, true) => {
            "It reads no input, and has no function that can be called from here. Make it take its problem."
        }
        (_, false, false) => "None of its functions answered our problems. How is it called?",
    };
    let report = Report::no_verdict(&session.contract, question.into());
    Ok(Report { output: reply.all_output(), asks_problem: true, ..report })
}
