//! The finding on a failing case: its cause if the answers name one, or else what was seen at one step of it.

use crate::attempt::Attempt;
use crate::groups::Exam;
use crate::program::{End, Recording, Reply};
use crate::report::{ExamFinding, Rule};
use crate::session::{Outcome, Session};
use crate::task::Task;
use knightwalk::internal::{Event, Field, diagnose_events, is_event_line};
use knightwalk::{Board, DiagnoseOptions, LogRule, Notation, Severity, diagnose};

/// A log is read from its beginning, as far as it is whole.
pub(crate) fn printed_log(reply: &Reply, task: &Task) -> String {
    let output = reply.all_output();
    let whole = output.lines().take_while(|line| !reply.is_cut || *line != task.cut_line);
    whole.filter(|line| is_event_line(line)).collect::<Vec<_>>().join("\n")
}

/// A recording's events as points of the board, numbered from 1.
fn events_on(board: &Board, recording: &Recording, notation: Notation) -> Vec<Event> {
    let narrow = |number: i64| number.clamp(-1 << 30, 1 << 30);
    let events = (1..).zip(&recording.events).map(|(line, event)| {
        let (x, y) = notation.point((narrow(event.at.0), narrow(event.at.1)), board);
        Event { kind: event.word, point: (x as i32, y as i32), line }
    });
    events.collect()
}

/// The first event that breaks a rule, in a recording or else in a log that the program printed.
fn first_seen(
    session: &Session,
    exam: &Exam,
    failure: &Attempt,
    recording: Recording,
) -> Option<ExamFinding> {
    let (about, case, reply) = (session.contract.exercise.about(), &failure.trial.case, &failure.trial.reply);
    // A name or an index cannot spell a square off the board, so events have the pairs that lie behind them.
    let notation = match exam.how.notation {
        Notation::Chess if !recording.events.is_empty() => Notation::Xy,
        Notation::Index if !recording.events.is_empty() => Notation::RowCol,
        notation => notation,
    };
    let mut options = DiagnoseOptions::default().kind(about.search).notation(notation).moves(about.moves);
    if exam.how.has(Field::Start) {
        options = options.start(case.start);
    }
    if let Some(target) = case.target {
        options = options.target(target);
    }
    let is_printed = recording.events.is_empty();
    let (diagnosis, is_whole) = if is_printed {
        let log = printed_log(reply, session.task);
        (diagnose(&log, &case.board, &options), reply.end == End::Returned && !reply.is_cut)
    } else {
        (
            diagnose_events(&events_on(&case.board, &recording, notation), &case.board, &options),
            recording.is_whole,
        )
    };
    // A log that cannot be read shows nothing, and one that is cut short does not show how the search ended.
    let findings =
        diagnosis.ok()?.findings.into_iter().filter(|found| is_whole || found.rule != LogRule::GivesUp);
    let found = findings.min_by_key(|found| found.severity == Severity::Slow)?;
    Some(ExamFinding {
        rule: Rule::Seen(found.rule),
        severity: found.severity,
        is_cause: false,
        line: recording.events.get(found.line as usize - 1).map_or(0, |event| event.line),
        square: found.square.map(Into::into),
        message: found.message,
    })
}

pub(crate) async fn finding(
    session: &mut Session<'_>,
    exam: &Exam,
    failure: &Attempt,
) -> Outcome<Option<ExamFinding>> {
    // A program that had to be killed would only hang again.
    let recording = match failure.trial.reply.is_spent {
        true => Recording::default(),
        false => session.program.record(exam.how.text(), failure.trial.case.problem()).await?,
    };
    let seen = first_seen(session, exam, failure, recording);
    let Some(cause) = exam.cause.clone() else { return Ok(seen) };
    // The step at which a stack first gives out the wrong square is on the line that takes from it.
    let step = seen
        .filter(|seen| cause.rule == Rule::NotQueueOrder && seen.rule == Rule::Seen(LogRule::NotQueueOrder));
    Ok(Some(ExamFinding {
        rule: cause.rule,
        severity: Severity::Wrong,
        is_cause: true,
        line: cause.line.or(step.as_ref().map(|step| step.line)).unwrap_or(0),
        square: step.and_then(|step| step.square),
        message: cause.message,
    }))
}
