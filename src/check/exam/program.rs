//! What the judge asks of whatever runs a program, and what it hears back.

use crate::error::Result;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::{future::Future, pin::Pin};

pub(crate) trait Program {
    /// Replies to the runs in order. It may stop after a run that is out of time or memory, or once the
    /// batch's budget is spent, but always replies to the first.
    fn run(&mut self, batch: Batch) -> Pin<Box<dyn Future<Output = Result<Replies>> + '_>>;
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Exam"))]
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

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Exam"))]
#[serde(rename_all = "camelCase")]
pub struct Callee {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub class: Option<String>,
    /// It is the function that the exercise asks for. Any other is loaded without the program's own calls to it.
    pub is_own: bool,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Exam"))]
#[serde(rename_all = "camelCase")]
pub struct Run {
    /// With these, an object of the class is made first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "(number | string | [number, number])[]"))]
    pub constructor_args: Option<Vec<Value>>,
    #[cfg_attr(feature = "wasm", tsify(type = "(number | string | [number, number])[]"))]
    pub args: Vec<Value>,
    pub input: String,
}

#[derive(Debug, Deserialize)]
pub struct Replies {
    pub replies: Vec<Reply>,
    /// The time that the runs took.
    pub ms: f64,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Exam"))]
#[serde(rename_all = "camelCase")]
pub struct Reply {
    pub end: End,
    /// What the function returned, as JSON has it.
    #[serde(default)]
    #[cfg_attr(feature = "wasm", tsify(type = "unknown"))]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Exam"))]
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

impl End {
    /// Whether another run is likely to end the same way, and as slowly.
    pub(super) fn is_runaway(self) -> bool {
        matches!(self, Self::Timeout | Self::Memory)
    }
}
