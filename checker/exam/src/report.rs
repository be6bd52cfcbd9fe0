//! All that an exam has to say. Text between backticks is code.

use crate::case::Problem;
use crate::exercise::Group;
use crate::how::HowText;
use crate::program::{End, Reply};
use crate::task::{Contract, Stated};
use knightwalk::{LogRule, Severity};
use serde::Serialize;
use serde_json::Value;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum ExamStatus {
    Passed,
    Failed,
    #[default]
    Error,
    Timeout,
}

#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub status: ExamStatus,
    /// False where the status is `error` only because nothing could be judged.
    pub has_verdict: bool,
    pub headline: String,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// How it was given its problems. With none, it was run as it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub how: Option<HowText>,
    /// What to state, to confirm a guess or to leave out the groups that failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offer: Option<Stated>,
    /// A problem that the student sets would be used to judge what it prints.
    pub asks_problem: bool,
    /// How many cases were tried.
    pub cases: usize,
    pub score: f64,
    pub total: f64,
    pub groups: Vec<GroupReport>,
    /// The smallest case that it fails. With no verdict, it is what came of the likeliest call.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<Shown>,
    /// A case on which to watch a program that has passed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub example: Option<Shown>,
    pub findings: Vec<ExamFinding>,
    /// What it printed in the case on show.
    pub output: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum GroupStatus {
    Passed,
    Failed,
    Skipped,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct GroupReport {
    pub name: &'static str,
    /// Such as "sides up to 8".
    pub holds: &'static str,
    pub points: f64,
    pub cases: usize,
    pub right: usize,
    pub status: GroupStatus,
    /// The smallest case that it fails.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<Shown>,
}

/// A case, and the program's answer to it.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Shown {
    pub problem: Problem,
    /// The very call or input. A program that takes no problem was given none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given: Option<String>,
    /// The fewest moves or -1; or "a tour" or null.
    #[tsify(type = "number | string | null")]
    pub expected: Value,
    /// What it returned, or else the number or the text that it printed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "unknown")]
    pub got: Option<Value>,
    /// What is wrong with that.
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// Its walk, as the board can replay it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// The lines of a log that it printed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub log: Option<String>,
}

/// The faults that answers can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    MissingMove,
    NotAMove,
    TightBound,
    OffBoard,
    SwappedSides,
    OffByOne,
    StaleState,
    Blocked,
    NotQueueOrder,
    SharedRows,
    WrongGoal,
    CountsSquares,
    FixedSize,
    /// What an event showed.
    #[serde(untagged)]
    Seen(LogRule),
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ExamFinding {
    #[tsify(type = "string")]
    pub rule: Rule,
    #[tsify(type = "\"wrong\" | \"slow\"")]
    pub severity: Severity,
    /// The answers name it as the cause. Otherwise it is only what was seen at one step of the failing case.
    pub is_cause: bool,
    /// The line of the program, or 0 if none is known.
    pub line: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub square: Option<(u32, u32)>,
    pub message: String,
}

pub(crate) fn shortened(text: &str, longest: usize) -> String {
    text.char_indices().nth(longest).map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}

/// Why a run did not come to its end.
pub(crate) struct Ending {
    pub status: ExamStatus,
    pub headline: &'static str,
    pub message: String,
}

impl Ending {
    pub fn of(reply: &Reply, limit_ms: u32) -> Self {
        let place = reply.line.map(|line| format!(" at line {line}")).unwrap_or_default();
        let (headline, message) = match reply.end {
            End::Recursion => {
                let causes =
                    "Either it never ends, or it needs more calls at once than there is room for here.";
                ("Too deep", format!("The recursion went too deep{place}. {causes}"))
            }
            End::Memory => ("Out of memory", format!("The program ran out of memory{place}.")),
            End::Timeout => {
                let flood = if reply.is_cut { " It printed so much that its output was cut." } else { "" };
                let seconds = f64::from(limit_ms) / 1000.0;
                ("Out of time", format!("It was still running{place} after {seconds} s.{flood}"))
            }
            End::OutOfInput => ("Error", format!("It asked for more input than it was given{place}.")),
            // A compiler's errors are shown as they are.
            _ if reply.error.contains('\n') => {
                ("Error", format!("It does not compile.\n{}", reply.error.trim_end()))
            }
            End::CannotRun => ("Cannot run here", format!("{}.", reply.error.trim_end_matches('.'))),
            End::Error | End::Returned => {
                let line = reply.line.map(|line| format!("Line {line}: ")).unwrap_or_default();
                ("Error", format!("{line}{}.", reply.error.trim_end_matches('.')))
            }
        };
        Self {
            status: if reply.end == End::Timeout { ExamStatus::Timeout } else { ExamStatus::Error },
            headline,
            message,
        }
    }
}

impl GroupReport {
    /// Before any of its cases is run. It has failed until they pass, unless it is skipped.
    pub(crate) fn all(contract: &Contract) -> Vec<Self> {
        let cases = contract.how.as_ref().map(|how| crate::groups::cases(contract, how, 0));
        let groups = contract.exercise.about().groups.iter().zip(&contract.points).enumerate();
        let report = |(index, (&Group { name, holds, .. }, &points)): (usize, (&Group, &f64))| {
            let is_skipped = cases.as_ref().map_or(points == 0.0, |cases| cases[index].is_empty());
            let status = if is_skipped { GroupStatus::Skipped } else { GroupStatus::Failed };
            Self { name, holds, points, cases: 0, right: 0, status, failure: None }
        };
        groups.map(report).collect()
    }
}

impl Report {
    /// For a program that earns nothing, as no case could be judged.
    pub(crate) fn unjudged(contract: &Contract, headline: &str, message: String) -> Self {
        Self { headline: headline.into(), message, ..Self::default() }.with_groups(GroupReport::all(contract))
    }

    pub(crate) fn no_verdict(contract: &Contract, message: String) -> Self {
        Self::unjudged(contract, "No verdict", message)
    }

    pub(crate) fn with_groups(self, groups: Vec<GroupReport>) -> Self {
        let points = |status| {
            groups.iter().filter(|group| group.status == status).fold(0.0, |sum, group| sum + group.points)
        };
        // Tenths do not add up exactly in binary.
        let rounded = |sum: f64| (sum * 1e6).round() / 1e6;
        let (score, lost) = (points(GroupStatus::Passed), points(GroupStatus::Failed));
        let cases = groups.iter().map(|group| group.cases).sum();
        Self { score: rounded(score), total: rounded(score + lost), cases, groups, ..self }
    }

    /// For a program that does not compile, or that does not end when it is run as it is.
    pub(crate) fn of_ending(contract: &Contract, reply: &Reply, limit_ms: u32) -> Self {
        let Ending { status, headline, message } = Ending::of(reply, limit_ms);
        let (has_verdict, output) = (reply.end != End::CannotRun, reply.all_output());
        Self { status, has_verdict, line: reply.line, output, ..Self::unjudged(contract, headline, message) }
    }
}
