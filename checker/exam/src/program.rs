//! What the exam asks of whatever runs a program, and what it hears back.

use crate::Result;
use crate::case::Problem;
use crate::how::HowText;
use knightwalk::internal::EventKind;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::{future::Future, pin::Pin};
use tsify::Tsify;

/// A value that is on its way from the runner.
pub type Soon<'a, T> = Pin<Box<dyn Future<Output = Result<T>> + 'a>>;

pub trait Program {
    /// Replies to the runs in order. It may stop after a run that is out of time or memory, or once the
    /// batch's budget is spent, but always replies to the first.
    fn run(&mut self, batch: Batch) -> Soon<'_, Replies>;

    /// Runs one problem again, and notes each step of the search. A language with no recorder gives no events.
    fn record(&mut self, _how: HowText, _problem: Problem) -> Soon<'_, Recording> {
        Box::pin(async { Ok(Recording::default()) })
    }
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Batch {
    /// With none, each run starts the program as the main one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub callee: Option<Callee>,
    pub runs: Vec<Run>,
    /// Load the program afresh for each call, and not only for the first.
    pub reloads: bool,
    pub limit_ms: u32,
    pub budget_ms: u32,
}

/// The function to call. The program is loaded without its own calls to it.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Callee {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub class: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    /// With these, an object of the class is made first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "(number | string | [number, number] | string[])[]")]
    pub constructor_args: Option<Vec<Value>>,
    #[tsify(type = "(number | string | [number, number] | string[])[]")]
    pub args: Vec<Value>,
    pub input: String,
}

#[derive(Debug, Deserialize)]
pub struct Replies {
    pub replies: Vec<Reply>,
    /// The time that the runs took.
    pub ms: f64,
}

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reply {
    pub end: End,
    /// What the function returned, as JSON has it.
    #[serde(default)]
    #[tsify(type = "unknown")]
    pub value: Value,
    pub output: String,
    /// What went to the error stream, which is never an answer.
    #[serde(default)]
    pub error_output: String,
    /// The middle of the output has been left out.
    #[serde(default)]
    pub is_cut: bool,
    #[serde(default)]
    pub has_read: bool,
    /// The interpreter died or was killed, so the next run has to start another.
    #[serde(default)]
    pub is_spent: bool,
    #[serde(default)]
    pub error: String,
    #[serde(default)]
    pub line: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    #[default]
    Returned,
    Error,
    /// It asked for more input than there was.
    OutOfInput,
    Recursion,
    Memory,
    Timeout,
    /// No way of running it can work, as when it needs a module that is not there.
    CannotRun,
}

impl Reply {
    /// Whether another run is likely to end the same way, and as slowly.
    pub(crate) fn is_runaway(&self) -> bool {
        self.is_spent || matches!(self.end, End::Timeout | End::Memory)
    }

    /// A program may ask for another problem once it has answered, so running out of input is an end too.
    pub(crate) fn has_ended(&self) -> bool {
        matches!(self.end, End::Returned | End::OutOfInput)
    }

    pub(crate) fn all_output(&self) -> String {
        format!("{}{}", self.output, self.error_output)
    }
}

#[derive(Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    pub events: Vec<Event>,
    /// The search was followed to its end.
    pub is_whole: bool,
}

#[derive(Debug, Deserialize, Tsify)]
pub struct Event {
    #[tsify(type = r#""discover" | "expand" | "place" | "backtrack""#)]
    pub word: EventKind,
    /// The square, as the two numbers that the program has for it.
    #[tsify(type = "readonly [number, number]")]
    pub at: (i64, i64),
    /// The line of the program.
    pub line: u32,
}
