//! What to try next, for a program that has no verdict or that may have been given its problems in the wrong way.

use crate::as_it_is;
use crate::attempt::{Grade, count};
use crate::candidates::in_each_notation;
use crate::exercise;
use crate::groups::Exam;
use crate::how::How;
use crate::printed::Printed;
use crate::program::Reply;
use crate::propose::{self, Evidence, Guess, OFFER_BUDGET_MS};
use crate::report::Report;
use crate::session::{Outcome, Session};
use crate::task::{Contract, Stated};
use crate::verdict::{Wording, smallest_failure};

/// What confirms a guess. Where it takes no size, the board is part of the guess.
fn confirmation(how: &How, session: &Session) -> Option<Stated> {
    let board = session.contract.shape(how).only_board;
    let size = board.map(|board| match (board.width(), board.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}x{height}"),
    });
    Some(Stated { size, ..how.text().into() })
}

async fn right_guess(session: &mut Session<'_>, reads_input: bool) -> Outcome<Option<How>> {
    let guess = propose::best_guess(session, reads_input, OFFER_BUDGET_MS).await?;
    Ok(guess.filter(|guess| guess.evidence == Evidence::AllRight).map(|guess| guess.how))
}

/// The name of another exercise that it solves.
async fn other_exercise(
    session: &mut Session<'_>,
    output: &str,
    reads_input: bool,
) -> Outcome<Option<&'static str>> {
    let own = session.contract.clone();
    let mut solved = None;
    for other in exercise::ALL.into_iter().filter(|other| other.about().name != own.exercise.about().name) {
        session.contract = Contract { exercise: other, ..own.clone() };
        let reply = Reply { output: output.into(), ..Reply::default() };
        let printed = other
            .problem_in(&Printed::new(output))
            .and_then(|case| as_it_is::exam_of(other, case, &reply, session.task));
        let has_printed_it = !reads_input && printed.is_some_and(|exam| exam.is_half_right());
        if solved.is_none() && (has_printed_it || right_guess(session, reads_input).await?.is_some()) {
            solved = Some(other.about().name);
        }
    }
    session.contract = own;
    Ok(solved)
}

/// Adds to a report with no verdict the likeliest call, what came of it, and what would confirm it.
pub(crate) async fn advise(
    session: &mut Session<'_>,
    report: Report,
    guess: Option<Guess>,
    exam: Option<Exam>,
    reads_input: bool,
) -> Outcome<Report> {
    if exam.is_none()
        && let Some(name) = other_exercise(session, &report.output, reads_input).await?
    {
        let message = format!("This program solves another exercise, `{name}`.");
        let offer = Some(Stated { exercise: Some(name.into()), ..Stated::default() });
        return Ok(Report { message, offer, asks_problem: false, ..report });
    }
    if reads_input
        && exam.is_none()
        && let Some(how) = right_guess(session, false).await?
    {
        let message =
            format!("{} One of its functions can be tested alone. {}.", report.message, how.text().sentence);
        return Ok(Report { message, offer: confirmation(&how, session), ..report });
    }
    let Some(Guess { how, attempts, evidence, .. }) = guess else { return Ok(report) };
    let attempts = exam.as_ref().map_or(&attempts[..], Exam::ordinary);
    let report = Report { offer: confirmation(&how, session), ..report };
    // With nothing to speak for a guess, what went wrong under it is likelier to be our doing.
    let Some(failure) = smallest_failure(attempts)
        .filter(|_| evidence >= Evidence::Fits || count(attempts, Grade::Right) > 0)
    else {
        return Ok(report);
    };
    let right = count(attempts, Grade::Right);
    let wording = Wording { session, how: &how };
    let first = if failure.grade == Grade::Unclear { "make it give the answer alone, and " } else { "" };
    let message = format!(
        "{} This is only our best guess at how to run it, and it is right on {right} of {} that way. \
         If the guess is right, {first}confirm it for a verdict.",
        wording.shown(failure).message,
        attempts.len(),
    );
    Ok(wording.showing(failure, Report { message, ..report }))
}

pub(crate) async fn missing_function(session: &mut Session<'_>, how: &How, name: &str) -> Outcome<Report> {
    let mut message = format!("The program has no function `{name}` to call.");
    let other = right_guess(session, false).await?;
    if let Some(call) = other.as_ref().and_then(|other| other.text().call) {
        message += &format!(" It has `{call}`, which may be meant.");
    }
    let offer = other.and_then(|other| confirmation(&other, session));
    let report = Report::unjudged(&session.contract, "Nothing to call", message);
    Ok(Report { has_verdict: true, how: Some(how.text()), offer, ..report })
}

/// For a call that was stated with no notation.
pub(crate) async fn offer_notation(session: &mut Session<'_>, how: &How, report: &mut Report) -> Outcome<()> {
    let mut others = in_each_notation(&how.channel, &session.contract);
    others.retain(|other| other != how);
    let best = propose::best_of(session, others, OFFER_BUDGET_MS).await?;
    if let Some(Guess { how, .. }) = best.filter(|guess| guess.evidence == Evidence::AllRight) {
        report.message +=
            &format!(" Its first answers would be right in the notation `{}`.", how.text().notation);
        report.offer = confirmation(&how, session);
    }
    Ok(())
}
