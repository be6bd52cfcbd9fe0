//! Finds how to run a program, and where it puts its answer, by trying candidates on a few problems.
//!
//! This only chooses what to test. Whether the choice is sound enough for a verdict is for `verdict` to say.

use super::answer::{Answer, Part, Reader, Scanned};
use super::candidates::{candidates, in_each_notation, target_only};
use super::cases::{self, Case, Exercise};
use super::causes;
use super::grade::{Attempt, Grade};
use super::how::{How, Origin};
use super::program::End;
use super::report::Report;
use super::session::{Limits, Outcome, Session, Trial};

/// The time that the trials may take; and those that only look for something to offer.
pub(super) const BUDGET_MS: f64 = 10_000.0;
pub(super) const OFFER_BUDGET_MS: f64 = 2000.0;
const TOUR_PROBE: Limits = Limits { case_ms: 4000, budget_ms: 8000, reloads: true };
/// A candidate that gives no answer to this many of the first probes is dropped.
const FIRST_PROBES: usize = 2;
/// Of the ten probes for a path.
const FEWEST_RIGHT: usize = 5;
const MOST_RIGHT: usize = 8;

/// How well a candidate's answers fit the exercise, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    None,
    /// Half its answers are right.
    Weak,
    /// Each answer may be the length of a knight's walk, or most are right.
    Good,
    /// One known fault accounts for its answers.
    Explained,
    Perfect,
}

pub(super) struct Found {
    pub how: How,
    pub reader: Reader,
    pub is_perfect: bool,
    fit: Fit,
    right: usize,
}

impl Found {
    pub fn own(how: How) -> Self {
        Self { how, reader: Reader::Value, is_perfect: false, fit: Fit::None, right: 0 }
    }

    fn beats(&self, other: Option<&Self>) -> bool {
        other.is_none_or(|other| (self.fit, self.right) > (other.fit, other.right))
    }
}

fn fit_of(attempts: &[Attempt], how: &How) -> (Fit, usize) {
    // A right program may be too slow for the last probes.
    let attempts: Vec<_> = attempts
        .iter()
        .filter(|attempt| !attempt.reply.end.is_runaway() || !attempt.has_failed())
        .cloned()
        .collect();
    let is_right = |attempt: &&Attempt| attempt.grade == Grade::Right && attempt.case.is_solvable();
    let right = attempts.iter().filter(is_right).count();
    let is_faultless = !attempts.iter().any(Attempt::has_failed);
    let fit = if attempts.iter().all(|attempt| attempt.case.target.is_none()) {
        // A tour of the board that we gave, from the square that we gave, is no accident.
        match right {
            0 if attempts.iter().any(Attempt::is_one_square_short) => Fit::Explained,
            0 => Fit::None,
            _ if is_faultless => Fit::Perfect,
            // A grid that does not begin on our square may be the answer to another question.
            _ if attempts.iter().any(|attempt| attempt.has_failed() && attempt.answer != Answer::Nothing) => {
                Fit::None
            }
            _ => Fit::Weak,
        }
    } else if attempts.len() < FEWEST_RIGHT {
        Fit::None
    } else if is_faultless {
        if right >= FEWEST_RIGHT { Fit::Perfect } else { Fit::None }
    } else if causes::explain(&attempts, how).is_some() {
        Fit::Explained
    } else if right >= MOST_RIGHT || right > 0 && attempts.iter().all(Attempt::may_be_a_way) {
        Fit::Good
    } else if right >= FEWEST_RIGHT {
        Fit::Weak
    } else {
        Fit::None
    };
    (fit, right)
}

async fn probe(session: &mut Session<'_>, exercise: Exercise, how: &How) -> Outcome<Vec<(Case, Scanned)>> {
    let probes = cases::probes(exercise, how, &session.fixed_board);
    let (limits, count) =
        if exercise == Exercise::Path { (Limits::PROBE, FIRST_PROBES) } else { (TOUR_PROBE, 1) };
    let mut replies: Vec<_> =
        session.run_cases(how, &probes[..count], limits).await?.into_iter().map(Scanned::new).collect();
    let answers = |scanned: &Scanned| {
        let output = &scanned.output;
        scanned.has_value()
            || scanned.reply.end != End::Error && !(output.numbers.is_empty() && output.squares.is_empty())
    };
    if replies.len() == count && replies.iter().any(answers) && !replies[count - 1].reply.end.is_runaway() {
        replies.extend(session.run_cases(how, &probes[count..], limits).await?.into_iter().map(Scanned::new));
    }
    Ok(probes.into_iter().zip(replies).collect())
}

/// The reader under which the replies fit best.
fn best_reading(replies: &[(Case, Scanned)], exercise: Exercise, how: &How) -> Found {
    let mut best = Found::own(how.clone());
    for reader in Reader::all(exercise) {
        let attempts: Vec<_> =
            replies.iter().map(|(case, scanned)| Attempt::new(case, scanned, how, reader)).collect();
        let (fit, right) = fit_of(&attempts, how);
        let found = Found { how: how.clone(), reader, is_perfect: fit == Fit::Perfect, fit, right };
        // What it returns, or calls its moves, is its answer, even if some other number that it prints is right.
        let is_declared =
            matches!(reader, Reader::Value | Reader::InValue(Part::Moves) | Reader::InOutput(Part::Moves));
        if fit == Fit::Perfect || is_declared && fit >= Fit::Good {
            return found;
        }
        if fit > Fit::None && found.beats(Some(&best)) {
            best = found;
        }
    }
    best
}

pub(super) async fn discover(
    session: &mut Session<'_>,
    exercise: Exercise,
    reads_input: bool,
    budget_ms: f64,
) -> Outcome<Option<Found>> {
    let deadline = session.ms + budget_ms;
    let mut best: Option<Found> = None;
    for group in candidates(session.task, exercise, reads_input)? {
        for how in group {
            if session.ms > deadline {
                return Ok(best);
            }
            let replies = probe(session, exercise, &how).await?;
            if let Some((case, Scanned { reply, .. })) = replies.first() {
                session.trials.push(Trial {
                    function: how.callee().map(|callee| callee.name),
                    given: how.given(case, &session.task.spelling).trim_end().replace('\n', " / "),
                    error: (reply.end == End::Error).then(|| Report::of_ending(reply, 0).message),
                });
            }
            let found = best_reading(&replies, exercise, &how);
            if found.is_perfect {
                return Ok(Some(found));
            }
            if found.fit > Fit::None && found.beats(best.as_ref()) {
                best = Some(found);
            }
        }
        // Most answers are right when a count of cases is mistaken for the size, so a layout needs more to stand out.
        if best.as_ref().is_some_and(|best| best.fit >= if reads_input { Fit::Explained } else { Fit::Good })
        {
            break;
        }
    }
    Ok(best)
}

/// An error that a function meets however it is called. Any other error may come from a wrong guess of ours.
pub(super) fn constant_error(trials: &[Trial]) -> Option<String> {
    let is_constant = |trial: &&Trial| {
        let mut alike = trials.iter().filter(|other| other.function == trial.function);
        trial.error.is_some() && alike.all(|other| other.error == trial.error)
    };
    let Trial { given, error, .. } = trials.iter().find(is_constant)?;
    Some(format!("Each of our tries, such as `{given}`, ended in the same error. {}", error.as_ref()?))
}

/// One statement of the exercise gives only a target, and starts the knight at (0, 0) on a board with no edges.
/// This finds a function that answers that question, so that its author can be told why there is no verdict.
pub(super) async fn from_origin(session: &mut Session<'_>) -> Outcome<Option<String>> {
    let cases = cases::from_origin();
    for how in target_only(session.task) {
        let attempts = session.attempt(&how, Reader::Value, &cases, Limits::PROBE).await?;
        if attempts.len() == cases.len() && causes::fit_no_edges(&attempts, &how) {
            return Ok(how.callee().map(|callee| callee.name));
        }
    }
    Ok(None)
}

/// For a way that somebody has stated, only the place of the answer is left to find. It gives nothing if the
/// answer cannot be told from the rest of what it prints.
pub(super) async fn with_reader(session: &mut Session<'_>, how: &How) -> Outcome<Option<Found>> {
    let exercise = session.task.exercise;
    let replies = probe(session, exercise, how).await?;
    let found = best_reading(&replies, exercise, how);
    let is_silent = replies.iter().all(|(_, scanned)| scanned.output.text.trim().is_empty());
    if found.fit > Fit::None
        || replies.iter().any(|(_, scanned)| scanned.has_value())
        || is_silent && how.callee().is_some()
    {
        return Ok(Some(found));
    }
    let has = |part| {
        replies.iter().filter(|(_, scanned)| !scanned.reply.end.is_runaway()).any(|(case, scanned)| {
            Reader::InOutput(part).read(scanned, case, how.notation) != Answer::Nothing
        })
    };
    let lists_squares = replies.iter().any(|(_, scanned)| scanned.output.squares.len() > 1);
    let prints_something_else = replies.iter().any(|(_, Scanned { reply, output, .. })| {
        reply.end == End::Returned && !output.text.trim().is_empty() && !output.says_no
    });
    let part = match exercise {
        Exercise::Tour if has(Part::Grid) => Part::Grid,
        Exercise::Tour => Part::Squares,
        Exercise::Path if has(Part::Moves) => Part::Moves,
        Exercise::Path if has(Part::FromEnd(1)) => return Ok(None),
        Exercise::Path if has(Part::FromEnd(0)) => Part::FromEnd(0),
        Exercise::Path if lists_squares => Part::Squares,
        // Its answer may be there, in a form that we cannot read.
        Exercise::Path if prints_something_else => return Ok(None),
        Exercise::Path => Part::FromEnd(0),
    };
    Ok(Some(Found { reader: Reader::InOutput(part), ..found }))
}

/// The same call or layout in a notation under which every probe is right. It is offered, and never judged.
pub(super) async fn other_notation(session: &mut Session<'_>, stated: &How) -> Outcome<Option<How>> {
    let exercise = session.task.exercise;
    for how in in_each_notation(&stated.channel, exercise, None) {
        if best_reading(&probe(session, exercise, &how).await?, exercise, &how).is_perfect {
            return Ok((how.notation != stated.notation).then_some(How { origin: Origin::Trial, ..how }));
        }
    }
    Ok(None)
}
