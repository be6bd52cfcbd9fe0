//! Runs a program on cases, within limits of time.

use super::answer::{Reader, Scanned};
use super::cases::Case;
use super::grade::Attempt;
use super::how::How;
use super::program::{Batch, End, Program, Reply, Run};
use super::task::Task;
use crate::{Board, Error};

pub(super) const PROBE_MS: u32 = 1500;

#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    /// For one case.
    pub case_ms: u32,
    /// For all the cases. Those that it does not reach are left out.
    pub budget_ms: u32,
    pub reloads: bool,
}

impl Limits {
    pub const PROBE: Self = Self { case_ms: PROBE_MS, budget_ms: 4000, reloads: true };
}

/// Why an exam ends early.
#[derive(Debug)]
pub(super) enum Stop {
    CannotRun(Box<Reply>),
    Error(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

pub(super) type Outcome<T> = Result<T, Stop>;

pub(super) struct Trial {
    /// The function that was called, if the program was not given input.
    pub function: Option<String>,
    /// The very call or input.
    pub given: String,
    pub error: Option<String>,
}

pub(super) struct Session<'a> {
    pub task: &'a Task,
    /// The board of a program that is given no size.
    pub fixed_board: Board,
    /// The time that the program has run for so far.
    pub ms: f64,
    /// How each trial's first case went.
    pub trials: Vec<Trial>,
    program: &'a mut dyn Program,
}

impl<'a> Session<'a> {
    pub fn new(task: &'a Task, program: &'a mut dyn Program) -> Result<Self, Error> {
        Ok(Self { task, fixed_board: task.fixed_board()?, ms: 0.0, trials: Vec::new(), program })
    }

    pub async fn run(&mut self, batch: Batch) -> Outcome<Vec<Reply>> {
        let done = self.program.run(batch).await?;
        self.ms += done.ms;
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
        Ok(self
            .run(Batch { callee: None, runs, reloads: true, limit_ms, budget_ms: limit_ms })
            .await?
            .remove(0))
    }

    /// The replies to the first of the cases: to all, unless a limit is met.
    pub async fn run_cases(&mut self, how: &How, cases: &[Case], limits: Limits) -> Outcome<Vec<Reply>> {
        if cases.is_empty() {
            return Ok(Vec::new());
        }
        let runs = cases.iter().map(|case| how.run(case)).collect();
        let Limits { case_ms: limit_ms, budget_ms, reloads } = limits;
        self.run(Batch { callee: how.callee(), runs, reloads, limit_ms, budget_ms }).await
    }

    pub async fn attempt(
        &mut self,
        how: &How,
        reader: Reader,
        cases: &[Case],
        limits: Limits,
    ) -> Outcome<Vec<Attempt>> {
        let replies = self.run_cases(how, cases, limits).await?;
        Ok(cases
            .iter()
            .zip(replies)
            .map(|(case, reply)| Attempt::new(case, &Scanned::new(reply), how, reader))
            .collect())
    }
}
