//! Guesses how to run a program, by trying candidates on a few problems. A guess grades nothing.

use crate::attempt::{Attempt, Grade, Marking, Trial, count};
use crate::candidates::{self, agreement};
use crate::exercise::Cause;
use crate::groups::Exam;
use crate::how::{Channel, How};
use crate::program::End;
use crate::report::Rule;
use crate::session::{Limits, Outcome, Session};
use crate::task::Task;
use std::{cmp::Reverse, rc::Rc};

pub(crate) const PROBE_MS: u32 = 1500;
/// A wrong guess may make a program loop for ever, so every candidate is first given the shorter of these limits.
const LIMITS_MS: [u32; 2] = [400, 4000];
/// The time for all the candidates, and for those that only look for something to offer.
pub(crate) const BUDGET_MS: f64 = 12_000.0;
pub(crate) const OFFER_BUDGET_MS: f64 = 1500.0;
/// A candidate that gives no answer to this many of the first probes is dropped.
const FIRST_PROBES: usize = 2;
/// The classes of error that a misspelt name raises, whatever the arguments.
const NAME_ERRORS: [&str; 3] = ["NameError", "UnboundLocalError", "ReferenceError"];

/// What speaks for a guess, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Evidence {
    None,
    /// It ran to its end.
    Runs,
    /// The names of the parameters fit, or it got as far as a misspelt name. A crash is then the program's own.
    Fits,
    HalfRight,
    /// A known fault gives its answers.
    Explained,
    Proved,
    AllRight,
}

pub(crate) struct Guess {
    pub how: How,
    pub attempts: Vec<Attempt>,
    pub evidence: Evidence,
    right: usize,
    probes: usize,
}

impl Guess {
    /// Calls differ in their number of probes, so those that are ever right are ranked by how few they miss. A crash
    /// may come of a square that is off its board, so it counts against a guess.
    fn rank(&self) -> impl Ord + use<> {
        let has_crashed = self.attempts.iter().any(|attempt| attempt.trial.reply.end == End::Error);
        match self.evidence {
            // A fault may spoil every answer, so how many are right says nothing.
            Evidence::Explained => (self.evidence, Some((!has_crashed, Reverse(0)))),
            _ => {
                (self.evidence, (self.right > 0).then_some((!has_crashed, Reverse(self.probes - self.right))))
            }
        }
    }
}

/// Whether a right program, for another board or as part of a larger one, could show this cause.
fn may_be_another_task(cause: &Cause, how: &How, session: &Session) -> bool {
    let is_board_guessed = !how.takes_size() && session.contract.size.is_none();
    match cause.rule {
        Rule::FixedSize | Rule::Blocked => true,
        Rule::OffBoard | Rule::TightBound => is_board_guessed,
        Rule::OffByOne => how.function(&session.task.functions).is_some_and(|function| function.is_helper),
        _ => false,
    }
}

/// Whether the answers of a whole exam show that its guessed call is the program's own.
pub(crate) fn is_borne_out(session: &Session, exam: &Exam) -> bool {
    session.contract.exercise.is_proof(exam.ordinary(), &exam.attempts().collect::<Vec<_>>())
        || exam.cause.as_ref().is_some_and(|cause| !may_be_another_task(cause, &exam.how, session))
}

fn fits(how: &How, trials: &[Rc<Trial>], task: &Task) -> bool {
    let has_fitting_names = match (&how.channel, how.function(&task.functions)) {
        (Channel::Call(call), Some(function)) => agreement(call, function) > 0.5,
        _ => false,
    };
    let is_misspelt = |trial: &Rc<Trial>| {
        trial.reply.error.split(':').next().is_some_and(|class| NAME_ERRORS.contains(&class))
    };
    has_fitting_names || trials.iter().any(is_misspelt)
}

async fn probe(session: &mut Session<'_>, how: How, limit_ms: u32) -> Outcome<Guess> {
    let (task, exercise) = (session.task, session.contract.exercise);
    let probes = exercise.probes(&session.contract.shape(&how));
    let (first, rest) = probes.split_at(FIRST_PROBES.min(probes.len()));
    let mut trials = session.run_cases(&how, first, Limits::afresh(limit_ms)).await?;
    // The answer of a program that is given no size may show its board.
    let shown = || exercise.problem_in(&trials[0].output).or(exercise.problem_in(&trials[0].value));
    if let Some(case) = (!how.takes_size() && session.contract.size.is_none()).then(shown).flatten() {
        session.contract.size = Some(case.board);
        return Box::pin(probe(session, how, limit_ms)).await;
    }
    let answers = |trial: &Rc<Trial>| {
        trial.has_value()
            || trial.reply.has_ended()
                && !(trial.output.numbers.is_empty() && trial.output.squares.is_empty())
    };
    if trials.iter().any(answers) && !trials.iter().any(|trial| trial.reply.is_runaway()) {
        trials.extend(session.run_cases(&how, rest, Limits::afresh(limit_ms)).await?);
    }

    let marking = Marking::choose(exercise, &how, &trials, task);
    let attempts = marking.attempts(&trials);
    let right = count(&attempts, Grade::Right);
    let evidence = if right == probes.len() {
        Evidence::AllRight
    } else if exercise.is_proof(&attempts, &attempts.iter().collect::<Vec<_>>()) {
        Evidence::Proved
    } else if attempts.len() == probes.len() && !marking.causes(&attempts, task).is_empty() {
        Evidence::Explained
    } else if 2 * right >= probes.len() {
        Evidence::HalfRight
    } else if fits(&how, &trials, task) {
        Evidence::Fits
    } else if trials.iter().all(|trial| trial.reply.end == End::Returned) {
        Evidence::Runs
    } else {
        Evidence::None
    };
    Ok(Guess { how, attempts, evidence, right, probes: probes.len() })
}

/// The candidate with the best evidence. Of equals, it is the first.
pub(crate) async fn best_of(
    session: &mut Session<'_>,
    mut waiting: Vec<How>,
    budget_ms: f64,
) -> Outcome<Option<Guess>> {
    let deadline = session.ms + budget_ms;
    let mut best: Option<Guess> = None;
    for limit_ms in LIMITS_MS {
        for how in std::mem::take(&mut waiting) {
            if session.ms > deadline {
                return Ok(best);
            }
            let guess = probe(session, how, limit_ms).await?;
            if guess.evidence == Evidence::AllRight {
                return Ok(Some(guess));
            }
            // Time may be all that it lacks.
            let is_sound = guess.right + 1 == guess.attempts.len();
            if is_sound && guess.attempts.iter().any(|attempt| attempt.trial.reply.end == End::Timeout) {
                waiting.push(guess.how.clone());
            }
            if best.as_ref().is_none_or(|best| guess.rank() > best.rank()) {
                best = Some(guess);
            }
        }
        if best.as_ref().is_some_and(|best| best.evidence == Evidence::Proved) {
            break;
        }
    }
    Ok(best)
}

pub(crate) async fn best_guess(
    session: &mut Session<'_>,
    reads_input: bool,
    budget_ms: f64,
) -> Outcome<Option<Guess>> {
    if reads_input {
        return best_of(session, candidates::layouts(&session.contract), budget_ms).await;
    }
    let outer =
        best_of(session, candidates::calls(session.task, &session.contract, false), budget_ms).await?;
    // A sound helper says nothing of a program whose own answers are wrong.
    if outer.as_ref().is_some_and(|outer| outer.evidence >= Evidence::HalfRight) {
        return Ok(outer);
    }
    let helper =
        best_of(session, candidates::calls(session.task, &session.contract, true), budget_ms).await?;
    Ok(helper.into_iter().chain(outer).max_by_key(Guess::rank))
}
