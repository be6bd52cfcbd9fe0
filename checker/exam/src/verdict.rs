//! Says what came of an exam: the table of groups, the smallest failing case, and its cause.

use crate::answer::Answer;
use crate::attempt::{Attempt, Grade, count};
use crate::events;
use crate::groups::{Exam, GROUP_MS, GroupRun};
use crate::how::How;
use crate::program::End;
use crate::report::{Ending, ExamStatus, GroupReport, GroupStatus, Report, Shown, shortened};
use crate::session::{Outcome, Session};
use crate::task::Stated;
use knightwalk::internal::{IllegalStep, StepFault, counted};
use serde_json::{Value, json};

const LONGEST_ANSWER_SHOWN: usize = 160;
const LONGEST_CALL_SHOWN: usize = 400;

/// The smallest case that failed. One that ran away shows less than an answer or a crash does, so it comes last.
pub(crate) fn smallest_failure<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> Option<&'a Attempt> {
    let failed = attempts.into_iter().filter(|attempt| attempt.grade != Grade::Right);
    failed.min_by_key(|Attempt { trial, .. }| (trial.reply.is_runaway(), trial.case.rank()))
}

/// The failing case to show first. A cause is easier to see where there is a right answer to compare with.
fn shown_failure(exam: &Exam) -> Option<&Attempt> {
    let with_answer =
        exam.attempts().filter(|attempt| exam.cause.is_some() && attempt.trial.case.moves.is_some());
    smallest_failure(with_answer).or_else(|| smallest_failure(exam.attempts()))
}

/// Puts attempts into words.
pub(crate) struct Wording<'a, 'b> {
    pub session: &'a Session<'b>,
    pub how: &'a How,
}

impl Wording<'_, '_> {
    fn got(&self, Attempt { trial, answer, is_returned, .. }: &Attempt) -> Value {
        match answer {
            _ if *is_returned => trial.reply.value.clone(),
            Answer::Count(count) => json!(count),
            _ => json!(shortened(&trial.output.lines.join(" / "), LONGEST_ANSWER_SHOWN)),
        }
    }

    /// Such as "returned 4" or "printed nothing".
    fn reply(&self, attempt: &Attempt) -> String {
        let got = match self.got(attempt) {
            Value::Null => "nothing".into(),
            got if got.is_string() => got.to_string(),
            got => shortened(&got.to_string().replace(',', ", "), LONGEST_ANSWER_SHOWN),
        };
        let printed = if attempt.answer == Answer::Silence { "no answer" } else { &got };
        match (attempt.is_returned, self.how.callee(), &attempt.trial.reply.value) {
            (true, _, _) => format!("returned {got}"),
            (false, Some(_), Value::Null) => format!("returned nothing, and printed {printed}"),
            (false, _, _) => format!("printed {printed}"),
        }
    }

    fn illegal_step(&self, attempt: &Attempt, IllegalStep { index, fault }: IllegalStep) -> String {
        let name = |index: usize| self.how.name(attempt.walk[index], &attempt.trial.case);
        let square = name(index);
        match fault {
            StepFault::OffBoard => format!("Its answer goes to {square}, which is off the board."),
            StepFault::Blocked => format!("Its answer goes to {square}, which is a wall."),
            StepFault::WrongStart => format!("Its answer begins on {square}, which is not the start."),
            StepFault::NotAMove => {
                format!("Its answer goes from {} to {square}, which is not one move.", name(index - 1))
            }
            StepFault::Revisit => format!("Its answer enters {square} twice."),
            StepFault::PastTarget => format!("Its answer goes on from the target to {square}."),
        }
    }

    fn limit_ms(&self, attempt: &Attempt) -> u32 {
        self.session.scaled(self.session.contract.exercise.limit_ms(&attempt.trial.case))
    }

    fn complaint(&self, attempt: &Attempt) -> String {
        let (exercise, case, reply) =
            (self.session.contract.exercise, &attempt.trial.case, &attempt.trial.reply);
        let (_, truth) = exercise.expected(case);
        match (attempt.grade, attempt.illegal_step, attempt.walk.last()) {
            (Grade::Right, _, _) => String::new(),
            (Grade::Unfinished, _, _) => {
                let advice = exercise.advice_on_time(case).filter(|_| reply.end == End::Timeout);
                Ending::of(reply, self.limit_ms(attempt)).message
                    + &advice.map(|advice| format!(" {advice}")).unwrap_or_default()
            }
            (Grade::Unclear, _, _) if reply.end == End::OutOfInput => Ending::of(reply, 0).message,
            (Grade::Unclear, _, _) => {
                format!("It {}, and it is not plain what the answer is.", self.reply(attempt))
            }
            (Grade::Wrong, Some(step), _) => format!("{truth}. {}", self.illegal_step(attempt, step)),
            (Grade::Wrong, None, Some(&last)) => {
                let moves = counted(attempt.walk.len() - 1, "move");
                format!("{truth}, but its answer ends on {} after {moves}.", self.how.name(last, case))
            }
            (Grade::Wrong, None, None) => format!("{truth}, but it {}.", self.reply(attempt)),
        }
    }

    pub fn shown(&self, attempt: &Attempt) -> Shown {
        let Attempt { trial, walk, grade, .. } = attempt;
        let given = trial
            .shared_input
            .clone()
            .unwrap_or_else(|| self.how.given(&trial.case, &self.session.task.spelling));
        let names: Vec<_> = walk.iter().map(|&point| self.how.name(point, &trial.case)).collect();
        Shown {
            problem: trial.case.problem(),
            given: (!given.is_empty()).then(|| shortened(&given, LONGEST_CALL_SHOWN)),
            expected: self.session.contract.exercise.expected(&trial.case).0,
            got: (*grade != Grade::Unfinished).then(|| self.got(attempt)),
            message: self.complaint(attempt),
            line: trial.reply.line.filter(|_| *grade == Grade::Unfinished),
            answer: (names.len() > 1).then(|| names.join(" ")),
            log: Some(events::printed_log(&trial.reply, self.session.task)).filter(|log| !log.is_empty()),
        }
    }

    /// The report with this attempt on show, as its failure.
    pub fn showing(&self, attempt: &Attempt, report: Report) -> Report {
        let (shown, output) = (self.shown(attempt), attempt.trial.reply.all_output());
        let how = Some(self.how.text()).filter(|_| shown.given.is_some());
        Report { line: shown.line, failure: Some(shown), output, how, ..report }
    }

    fn group(&self, (unrun, run): (GroupReport, &GroupRun)) -> GroupReport {
        let failure = smallest_failure(&run.attempts).map(|attempt| self.shown(attempt));
        let status = match failure {
            _ if run.attempts.is_empty() => GroupStatus::Skipped,
            None if !run.is_over_budget => GroupStatus::Passed,
            _ => GroupStatus::Failed,
        };
        GroupReport {
            cases: run.attempts.len(),
            right: count(&run.attempts, Grade::Right),
            status,
            failure,
            ..unrun
        }
    }
}

fn names_with(status: GroupStatus, report: &Report) -> Vec<&'static str> {
    report.groups.iter().filter(|group| group.status == status).map(|group| group.name).collect()
}

fn listed(names: &[&str]) -> String {
    match names {
        [most @ .., last] if !most.is_empty() => format!("`{}` and `{last}`", most.join("`, `")),
        _ => format!("`{}`", names.concat()),
    }
}

/// Where the ordinary cases are right, the student's task may simply not ask for the rest.
fn offer_to_leave_out(report: &mut Report, stated: &Stated) {
    let (passed, failed) = (names_with(GroupStatus::Passed, report), names_with(GroupStatus::Failed, report));
    if report.groups[0].status != GroupStatus::Passed || failed.is_empty() {
        return;
    }
    let (them, is) = if failed.len() == 1 { ("it", "that group") } else { ("them", "those groups") };
    report.message += &format!(" It is right on {}, and fails {}.", listed(&passed), listed(&failed));
    report.message += &format!(" If the task does not ask for {is}, leave {them} out.");
    let points = stated.points.iter().cloned().chain(failed.iter().map(|name| format!("{name}=0")));
    report.offer = Some(Stated {
        points: Some(points.collect::<Vec<_>>().join(" ").trim().into()),
        ..Stated::default()
    });
}

fn summary(session: &Session, exam: &Exam) -> Report {
    let (contract, wording) = (&session.contract, Wording { session, how: &exam.how });
    if let Some(unclear) = smallest_failure(exam.attempts().filter(|attempt| attempt.grade == Grade::Unclear))
    {
        let advice = match unclear.trial.reply.end {
            End::OutOfInput => "Is this the layout that it reads?",
            _ => "Return or print the answer alone, and send anything else to the error stream.",
        };
        return wording.showing(
            unclear,
            Report::no_verdict(contract, format!("{} {advice}", wording.complaint(unclear))),
        );
    }
    let Some(largest) = exam.attempts().max_by_key(|attempt| attempt.trial.case.board.area()) else {
        return Report::no_verdict(contract, "No group that has points can be given in this way.".into());
    };
    let groups =
        GroupReport::all(contract).into_iter().zip(&exam.groups).map(|pair| wording.group(pair)).collect();
    let report = Report { has_verdict: true, ..Report::default().with_groups(groups) };

    if let Some(failure) = shown_failure(exam) {
        let (status, headline) = match Ending::of(&failure.trial.reply, 0) {
            Ending { status, headline, .. } if failure.grade == Grade::Unfinished => (status, headline),
            _ => (ExamStatus::Failed, "Wrong answer"),
        };
        return wording.showing(
            failure,
            Report { status, headline: headline.into(), message: wording.complaint(failure), ..report },
        );
    }
    let example = contract.exercise.example(&contract.shape(&exam.how));
    let example = exam
        .attempts()
        .find(|attempt| attempt.trial.case == example)
        .unwrap_or(&exam.ordinary()[exam.ordinary().len() - 1]);
    let Report { failure: example, how, output, .. } = wording.showing(example, report.clone());
    let report = Report { example, how, output, ..report };
    if exam.groups.iter().any(|run| run.is_over_budget) {
        let seconds = f64::from(session.scaled(GROUP_MS)) / 1000.0;
        let message = format!("Its answers are right, but the cases of one group took it over {seconds} s.");
        return Report { status: ExamStatus::Timeout, headline: "Out of time".into(), message, ..report };
    }
    let mut message = match report.cases {
        1 => format!("The one case passed, on {}.", largest.trial.case.size()),
        cases => format!("All {cases} cases passed, on boards up to {}.", largest.trial.case.size()),
    };
    let untried: usize = exam.groups.iter().map(|run| run.untried).sum();
    if untried > 0 {
        message += &format!(" To save time, it was not given {} more.", untried);
    }
    Report { status: ExamStatus::Passed, headline: "Passed".into(), message, ..report }
}

pub(crate) async fn report(session: &mut Session<'_>, exam: Exam) -> Outcome<Report> {
    let mut report = summary(session, &exam);
    if let Some(failure) = shown_failure(&exam).filter(|_| report.has_verdict) {
        report.findings.extend(events::finding(session, &exam, failure).await?);
        report.line =
            report.line.or(report.findings.first().map(|finding| finding.line).filter(|&line| line > 0));
    }
    if report.has_verdict {
        offer_to_leave_out(&mut report, &session.task.stated);
    }
    Ok(report)
}
