//! The one exam: runs each group of an exercise's cases, and grades the answers.

use crate::attempt::{Attempt, Grade, Marking, Trial, count};
use crate::case::Case;
use crate::exercise::Cause;
use crate::how::{Channel, How};
use crate::program::{End, Reply, Run};
use crate::report::Rule;
use crate::session::{Limits, Outcome, Session};
use knightwalk::internal::Layout;
use std::rc::Rc;

/// The time for one group's cases.
pub(crate) const GROUP_MS: u32 = 30_000;
/// A case that is not required is run only while its group has taken less than this.
const QUICK_MS: u32 = 1000;

pub(crate) struct Exam {
    pub how: How,
    /// One for each of the exercise's groups.
    pub groups: Vec<GroupRun>,
    pub cause: Option<Cause>,
}

#[derive(Default)]
pub(crate) struct GroupRun {
    /// A group that is skipped has none.
    pub attempts: Vec<Attempt>,
    /// Its time ran out between two required cases.
    pub is_over_budget: bool,
    /// How many cases that are not required it was too slow to be given.
    pub untried: usize,
}

impl Exam {
    pub fn attempts(&self) -> impl Iterator<Item = &Attempt> {
        self.groups.iter().flat_map(|group| &group.attempts)
    }

    /// The attempts of the first group that was run.
    pub fn ordinary(&self) -> &[Attempt] {
        self.groups
            .iter()
            .map(|group| &group.attempts[..])
            .find(|attempts| !attempts.is_empty())
            .unwrap_or_default()
    }

    pub fn is_half_right(&self) -> bool {
        2 * count(self.ordinary(), Grade::Right) > self.ordinary().len()
    }
}

/// The cases of each group, smallest first. A group that has no points, or that `how` cannot express, has none.
pub(crate) fn cases(contract: &crate::task::Contract, how: &How, seed: u32) -> Vec<Vec<Case>> {
    let (exercise, shape) = (contract.exercise, contract.shape(how));
    let groups = exercise.about().groups.iter().zip(&contract.points);
    groups
        .map(|(group, &points)| {
            let mut random = fastrand::Rng::with_seed(seed.into());
            let mut cases = if points > 0.0 { (group.cases)(&shape, &mut random) } else { Vec::new() };
            cases.sort_by_key(|case| {
                (
                    !exercise.is_required(case),
                    case.rank(),
                    case.start.y,
                    case.start.x,
                    case.target.map(<(u32, u32)>::from),
                )
            });
            cases.dedup();
            cases
        })
        .collect()
}

pub(crate) async fn run(session: &mut Session<'_>, how: &How) -> Outcome<Exam> {
    let (task, exercise) = (session.task, session.contract.exercise);
    let (mut groups, mut trials) = (Vec::new(), Vec::new());
    for cases in cases(&session.contract, how, task.seed) {
        let done = run_group(session, how, &cases).await?;
        let has_stopped = done.last().is_some_and(|last| last.reply.is_runaway());
        let left = if has_stopped { &[] } else { &cases[done.len()..] };
        let is_over_budget = left.iter().any(|case| exercise.is_required(case));
        groups.push(GroupRun { attempts: Vec::new(), is_over_budget, untried: left.len() });
        trials.push(done);
    }
    let first = trials.iter().position(|trials| !trials.is_empty()).unwrap_or_default();
    let marking = Marking::choose(exercise, how, &trials[first], task);
    for (group, trials) in groups.iter_mut().zip(&trials) {
        group.attempts = marking.attempts(trials);
    }
    let mut exam = Exam { how: how.clone(), groups, cause: None };
    exam.cause = marking.cause(&exam.attempts().cloned().collect::<Vec<_>>(), task);

    let is_right = |attempt: &Attempt| attempt.grade == Grade::Right;
    let is_stale = match &how.channel {
        Channel::Call(_) => exam.cause.is_none() && is_right_alone(session, &marking, &exam).await?,
        Channel::Input(layout) if layout.is_counted && exam.ordinary().iter().all(is_right) => {
            let shared = marking.attempts(&run_in_one_input(session, how, layout, exam.ordinary()).await?);
            let is_stale = shared.iter().any(|attempt| attempt.grade == Grade::Wrong);
            exam.groups[first].attempts.extend(shared);
            is_stale
        }
        Channel::Input(_) => false,
    };
    if is_stale {
        let message =
            "It is right on this case alone, and wrong after an earlier one. Something is left over.";
        exam.cause = Some(Cause { rule: Rule::StaleState, message: message.into(), line: None });
    }
    Ok(exam)
}

/// Runs cases in one loading of the program, until one runs away or time is up.
async fn run_group(session: &mut Session<'_>, how: &How, cases: &[Case]) -> Outcome<Vec<Rc<Trial>>> {
    let (exercise, began) = (session.contract.exercise, session.ms);
    let terms = |case: &Case| (exercise.limit_ms(case), exercise.is_required(case));
    let mut trials: Vec<Rc<Trial>> = Vec::new();
    for alike in cases.chunk_by(|one, other| terms(one) == terms(other)) {
        let (case_ms, is_required) = terms(&alike[0]);
        let budget_ms =
            if is_required { GROUP_MS } else { QUICK_MS }.saturating_sub((session.ms - began) as u32);
        if budget_ms == 0 {
            break;
        }
        let done = session.run_cases(how, alike, Limits { case_ms, budget_ms, reloads: false }).await?;
        let has_stopped = done.len() < alike.len() || done.iter().any(|trial| trial.reply.is_runaway());
        trials.extend(done);
        if has_stopped {
            break;
        }
    }
    Ok(trials)
}

/// Whether every case that it failed is right in a fresh loading, and the first fails again after those before it.
async fn is_right_alone(session: &mut Session<'_>, marking: &Marking<'_>, exam: &Exam) -> Outcome<bool> {
    const MOST_TRIED_AGAIN: usize = 20;
    let has_failed = |attempt: &&Attempt| attempt.grade != Grade::Right && !attempt.trial.reply.is_runaway();
    let case_of = |attempt: &Attempt| attempt.trial.case.clone();
    let failed: Vec<_> = exam.attempts().filter(has_failed).map(case_of).collect();
    let Some(group) =
        exam.groups.iter().find(|group| group.attempts.iter().any(|attempt| has_failed(&attempt)))
    else {
        return Ok(false);
    };
    let limits = Limits::afresh(marking.exercise.limit_ms(&failed[0]));
    let spread: Vec<_> = failed.iter().step_by(failed.len().div_ceil(MOST_TRIED_AGAIN)).cloned().collect();
    for case in spread.chunks(1) {
        if marking.attempts(&session.run_cases(marking.how, case, limits).await?)[0].grade != Grade::Right {
            return Ok(false);
        }
    }
    // A program that takes random turns may also be right at its second try.
    let before = group.attempts.iter().take_while(|attempt| !has_failed(attempt)).count();
    let cases: Vec<_> = group.attempts[..=before].iter().map(case_of).collect();
    let again = session.run_cases(marking.how, &cases, Limits { reloads: false, ..limits }).await?;
    let first_failure = marking.attempts(&again).iter().position(|attempt| attempt.grade != Grade::Right);
    Ok(before > 0 && first_failure == Some(before))
}

/// Runs it on inputs of 1, 2, 3… cases. What a run prints beyond the one before answers the added case.
async fn run_in_one_input(
    session: &mut Session<'_>,
    how: &How,
    layout: &Layout,
    right: &[Attempt],
) -> Outcome<Vec<Rc<Trial>>> {
    const MOST_IN_ONE_INPUT: usize = 8;
    let spread = right.iter().rev().step_by(right.len().div_ceil(MOST_IN_ONE_INPUT).max(1));
    let cases: Vec<_> = spread.map(|attempt| attempt.trial.case.clone()).collect();
    let Some(largest) = cases.first() else { return Ok(Vec::new()) };
    let inputs: Vec<_> = (1..=cases.len()).map(|length| how.input(layout, &cases[..length])).collect();
    let runs = inputs.iter().map(|input| Run { input: input.clone(), ..Run::default() }).collect();
    let replies = session.run(how, runs, Limits::afresh(session.contract.exercise.limit_ms(largest))).await?;
    let whole = replies.windows(2).take_while(|pair| !pair[1].is_cut && pair[1].end != End::Timeout);
    let trial = |(index, pair): (usize, &[Reply])| {
        let shared =
            pair[0].output.lines().zip(pair[1].output.lines()).take_while(|(one, other)| one == other);
        let added: Vec<_> = pair[1].output.lines().skip(shared.count()).collect();
        let added =
            pair[1].output.strip_prefix(&pair[0].output).map_or_else(|| added.join("\n"), String::from);
        let input = Some(inputs[index + 1].trim_end().into());
        Trial::in_shared_input(cases[index + 1].clone(), Reply { output: added, ..pair[1].clone() }, input)
    };
    Ok(whole.enumerate().map(trial).collect())
}
