//! All that an exam has to say. Text between backticks is code.

use super::answer::Answer;
use super::cases::{Exercise, Problem};
use super::causes::Cause;
use super::grade::{Attempt, Grade};
use super::how::{How, HowText};
use super::program::{End, Reply};
use super::task::{Spelling, shortened};
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Exam"))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Passed,
    Failed,
    Error,
    Timeout,
    NoVerdict,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Exam"))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub status: Status,
    pub headline: String,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// How it was given its problems. With none, it was run as it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub how: Option<HowText>,
    /// A way that the student might choose.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offer: Option<HowText>,
    /// How many cases were tried.
    pub cases: usize,
    /// The smallest case that it fails.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<Shown>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    /// Cases that are large enough to show how it searches.
    pub examples: Vec<Shown>,
    /// A case that it is too slow for, whether or not that affects the verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub too_slow_for: Option<Problem>,
    /// What it printed in the case on show.
    pub output: String,
}

/// A case, and the program's answer to it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Exam"))]
#[serde(rename_all = "camelCase")]
pub struct Shown {
    pub problem: Problem,
    /// The very call or input. A program that takes no problem was given none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given: Option<String>,
    /// The fewest moves or -1; or "a tour" or null.
    #[cfg_attr(feature = "wasm", tsify(type = "number | string | null"))]
    pub expected: Value,
    /// What it returned, or else the number or the text that it printed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "unknown"))]
    pub got: Option<Value>,
    /// Its walk or grid, as the board can replay it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// Whether it answered that there is no way, or no tour.
    pub says_none: bool,
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    let digits = count.to_string();
    let (thousands, units) = digits.split_at(digits.len().saturating_sub(3));
    let comma = if thousands.is_empty() { "" } else { "," };
    format!("{thousands}{comma}{units} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Attempt {
    fn has_printed_answer(&self) -> bool {
        matches!(self.reply.value, Value::Null | Value::Bool(_)) && !self.reply.output.trim().is_empty()
    }

    fn got(&self) -> Value {
        match self.answer {
            _ if !self.has_printed_answer() => self.reply.value.clone(),
            Answer::Number(number) => json!(number),
            _ => json!(shortened(super::printed::Printed::new(&self.reply.output).text.trim())),
        }
    }

    /// Such as "returned 4" or "printed nothing".
    pub(super) fn reply_in_words(&self, how: &How, spelling: &Spelling) -> String {
        match (self.has_printed_answer(), how.callee()) {
            (true, _) if how.origin != super::how::Origin::Exercise => {
                format!("printed {}", spelling.result(&self.got()))
            }
            _ if matches!(self.answer, Answer::Number(_)) && !self.reply.value.is_number() => {
                format!("answered {}", self.moves().map_or(-1, i64::from))
            }
            (_, Some(_)) => format!("returned {}", spelling.result(&self.reply.value)),
            (_, None) => "printed nothing".into(),
        }
    }

    /// Why a wrong answer is wrong.
    pub(super) fn complaint(&self, reply_in_words: &str) -> String {
        if let Some(verdict) = &self.verdict {
            return verdict.message.clone();
        }
        let truth = match (self.case.target, self.case.distance()) {
            (Some(_), Some(moves)) => format!("The shortest way takes {}", counted(moves as usize, "move")),
            (Some(_), None) => "There is no way to the target, so -1 is wanted".into(),
            (None, _) if self.case.is_solvable() => {
                format!("There is a tour of {} from this square", self.case.size())
            }
            (None, _) => format!("There is no tour of {} from this square", self.case.size()),
        };
        let wanted = match (&self.answer, self.case.target) {
            (Answer::Other, Some(_)) => " An answer is a whole number or a list of squares.",
            (Answer::Other | Answer::Grid(_), None) => {
                " An answer is a numbered grid of the board, or a list of squares."
            }
            _ => "",
        };
        format!("{truth}, but it {reply_in_words}.{wanted}")
    }

    pub(super) fn shown(&self, given: Option<String>) -> Shown {
        let expected = match self.case.target {
            Some(_) => json!(self.case.distance().map_or(-1, i64::from)),
            None => json!(self.case.is_solvable().then_some("a tour")),
        };
        Shown {
            problem: self.case.problem(),
            given,
            expected,
            got: (self.grade != Grade::Unfinished).then(|| self.got()),
            answer: self.text.clone(),
            says_none: self.grade != Grade::Unfinished && self.says_none(),
        }
    }
}

impl Report {
    pub(super) fn new(status: Status, headline: &str, message: String) -> Self {
        Self {
            status,
            headline: headline.into(),
            message,
            line: None,
            how: None,
            offer: None,
            cases: 0,
            failure: None,
            cause: None,
            examples: Vec::new(),
            too_slow_for: None,
            output: String::new(),
        }
    }

    pub(super) fn no_verdict(message: String) -> Self {
        Self::new(Status::NoVerdict, "No verdict", message)
    }

    pub(super) fn other_exercise(other: Exercise) -> Self {
        let (solved, name) =
            if other == Exercise::Tour { ("a knight's tour", "tour") } else { ("a shortest path", "path") };
        Self::no_verdict(format!(
            "This program finds {solved}, which is the other exercise. Set the exercise to `{name}` to have it checked."
        ))
    }

    /// Says why a run did not come to its end.
    pub(super) fn of_ending(reply: &Reply, limit_ms: u32) -> Self {
        let place = reply.line.map(|line| format!(" at line {line}")).unwrap_or_default();
        let error = reply.error.trim_end().trim_end_matches('.');
        let (status, headline, message) = match reply.end {
            End::Recursion => (
                Status::Error,
                "Too deep",
                format!(
                    "The recursion went too deep{place}. Either it never ends, or it needs more calls at once than there is room for here."
                ),
            ),
            End::Memory => (Status::Error, "Out of memory", format!("The program ran out of memory{place}.")),
            End::Timeout => {
                let flood = if reply.is_cut { " It printed so much that its output was cut." } else { "" };
                let seconds = f64::from(limit_ms) / 1000.0;
                (
                    Status::Timeout,
                    "Out of time",
                    format!("It was still running{place} after {seconds} s.{flood}"),
                )
            }
            End::OutOfInput => {
                (Status::Error, "Error", format!("It asked for more input than it was given{place}."))
            }
            End::CannotRun => (Status::NoVerdict, "Cannot run here", format!("{error}.")),
            End::Error | End::Returned => {
                let line = reply.line.map(|line| format!("Line {line}: ")).unwrap_or_default();
                (Status::Error, "Error", format!("{line}{error}."))
            }
        };
        Self { line: reply.line, output: reply.all_output(), ..Self::new(status, headline, message) }
    }

    pub(super) fn offer(&mut self, how: &How, opening: &str) {
        let text = how.text();
        let name = text.call.as_ref().or(text.layout.as_ref()).cloned().unwrap_or_default();
        self.message += &format!(" {opening} `{name}` with the notation `{}`.", text.notation);
        self.offer = Some(text);
    }
}

impl Reply {
    pub(super) fn all_output(&self) -> String {
        format!("{}{}", self.output, self.error_output)
    }
}
