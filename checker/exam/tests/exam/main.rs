//! Each exercise's right and wrong solutions, and the rules of the exam. The programs here are closures over searches
//! of their own, which share nothing with the exam's.

mod guesses;
mod readings;
mod searches;
mod solutions;

use knightwalk_exam::{
    Batch, Function, GroupStatus, Program, Replies, Reply, Report, Run, Soon, Stated, Task, examine,
};
use serde_json::Value;
use std::task::{Context, Poll, Waker};

/// Makes one loading of a program, which then replies to its runs.
type Loader<'a> = &'a dyn Fn() -> Box<dyn FnMut(&Run) -> Reply + 'a>;

struct Fake<'a>(Loader<'a>);

impl Program for Fake<'_> {
    fn run(&mut self, batch: Batch) -> Soon<'_, Replies> {
        let (mut replies, mut loaded) = (Vec::<Reply>::new(), self.0());
        for run in &batch.runs {
            if batch.reloads || batch.callee.is_none() {
                loaded = self.0();
            }
            replies.push(loaded(run));
            if replies.last().unwrap().end == knightwalk_exam::End::Timeout {
                break;
            }
        }
        Box::pin(async { Ok(Replies { replies, ms: 1.0 }) })
    }
}

fn try_to_sit<'a>(task: &Task, program: Loader<'a>) -> Result<Report, knightwalk::Error> {
    match std::pin::pin!(examine(task, &mut Fake(program))).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(report) => report,
        Poll::Pending => panic!("nothing here waits"),
    }
}

/// For a program that keeps nothing from one run to the next.
fn sit(task: &Task, program: impl Fn(&Run) -> Reply) -> Report {
    try_to_sit(task, &|| Box::new(&program)).unwrap()
}

/// `flags` is as in `exercise=tour; call=f(n)`. The program has one function, `f`, with these parameters.
fn task(flags: &str, params: &str) -> Task {
    // With a notation stated, a call that fails is not tried in the others.
    let flags = if flags.contains("call=") || flags.contains("layout=") {
        format!("notation=rowcol; {flags}")
    } else {
        flags.into()
    };
    let pairs = flags.split("; ").filter_map(|flag| flag.split_once('='));
    let stated: Stated = serde_json::from_value(pairs.collect()).unwrap();
    let params: Vec<_> = params.split_whitespace().map(String::from).collect();
    let function = Function { name: "f".into(), required: params.len(), params, ..Function::default() };
    let (mentions_input, functions) =
        if function.required == 0 { (true, vec![]) } else { (false, vec![function]) };
    Task { stated, time_scale: 1.0, mentions_input, functions, ..Task::default() }
}

fn returning(value: impl Into<Value>) -> Reply {
    Reply { value: value.into(), ..Reply::default() }
}

fn printing(output: impl ToString) -> Reply {
    Reply { output: output.to_string(), has_read: true, ..Reply::default() }
}

fn groups_that(status: GroupStatus, report: &Report) -> String {
    let names: Vec<_> =
        report.groups.iter().filter(|group| group.status == status).map(|group| group.name).collect();
    names.join(" ")
}

fn failed(report: &Report) -> String {
    groups_that(GroupStatus::Failed, report)
}

fn cause(report: &Report) -> String {
    let cause = report.findings.iter().find(|finding| finding.is_cause);
    cause
        .map(|finding| serde_json::to_value(finding.rule).unwrap().as_str().unwrap().into())
        .unwrap_or_default()
}
