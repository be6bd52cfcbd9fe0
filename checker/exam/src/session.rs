//! Runs a program on cases, within limits of time.

use crate::attempt::Trial;
use crate::case::Case;
use crate::how::How;
use crate::program::{Batch, End, Program, Reply, Run};
use crate::task::{Contract, Task};
use knightwalk::Error;
use std::rc::Rc;

/// What a run costs us to start, beside the program's own time.
const RUN_MS: f64 = 2.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// For one case.
    pub case_ms: u32,
    /// For all the cases. Those that it does not reach are left out.
    pub budget_ms: u32,
    /// Load the program afresh for each case.
    pub reloads: bool,
}

impl Limits {
    pub fn afresh(case_ms: u32) -> Self {
        Self { case_ms, budget_ms: 3 * case_ms, reloads: true }
    }
}

/// Why an exam ends early.
#[derive(Debug)]
pub(crate) enum Stop {
    CannotRun(Box<Reply>),
    Error(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

pub(crate) type Outcome<T> = Result<T, Stop>;

pub(crate) struct Session<'a> {
    pub task: &'a Task,
    pub contract: Contract,
    /// The time that the program has run for so far, on the scale of the limits.
    pub ms: f64,
    pub program: &'a mut dyn Program,
}

impl<'a> Session<'a> {
    pub fn new(task: &'a Task, program: &'a mut dyn Program) -> Result<Self, Error> {
        Ok(Self { task, contract: Contract::new(&task.stated)?, ms: 0.0, program })
    }

    pub fn scaled(&self, ms: u32) -> u32 {
        (f64::from(ms) * self.task.time_scale).ceil() as u32
    }

    /// The replies to the first of the runs: to all, unless a limit is met.
    pub async fn run(&mut self, how: &How, runs: Vec<Run>, limits: Limits) -> Outcome<Vec<Reply>> {
        let (limit_ms, budget_ms) = (self.scaled(limits.case_ms), self.scaled(limits.budget_ms));
        let batch = Batch { callee: how.callee(), runs, reloads: limits.reloads, limit_ms, budget_ms };
        let done = self.program.run(batch).await?;
        self.ms += done.ms / self.task.time_scale + RUN_MS * done.replies.len() as f64;
        match done.replies.iter().find(|reply| reply.end == End::CannotRun) {
            Some(reply) => Err(Stop::CannotRun(Box::new(reply.clone()))),
            None if done.replies.is_empty() => {
                Err(Error::invalid("replies", &"empty", "reply to the first run").into())
            }
            None => Ok(done.replies),
        }
    }

    pub async fn run_script(&mut self, input: &str, limit_ms: u32) -> Outcome<Reply> {
        let runs = vec![Run { input: input.into(), ..Run::default() }];
        Ok(self.run(&How::as_it_is(), runs, Limits::afresh(limit_ms)).await?.remove(0))
    }

    pub async fn run_cases(&mut self, how: &How, cases: &[Case], limits: Limits) -> Outcome<Vec<Rc<Trial>>> {
        if cases.is_empty() {
            return Ok(Vec::new());
        }
        let replies = self.run(how, cases.iter().map(|case| how.run(case)).collect(), limits).await?;
        let trial = |(case, reply): (&Case, Reply)| Trial::new(case.clone(), reply);
        Ok(cases.iter().zip(replies).map(trial).collect())
    }
}
