//! A call that was found by trial leads to the same exam, or to no verdict and a next step.

use crate::readings::numbers;
use crate::searches::{Bfs, Bug, KNIGHT, at, ending, moves_of, tour, tour_grid};
use crate::{cause, failed, printing, returning, sit, task};
use knightwalk_exam::{End, ExamStatus, Reply, Report, Run, Task};

/// `f(start, target, n)`, counting from 1. It crashes on anything else.
fn from_one(bug: Bug, run: &Run) -> Reply {
    let [start, target, side] = &run.args[..] else { return Reply::default() };
    let Some(side) = side.as_i64().filter(|_| start.is_array()) else { return ending(End::Error) };
    let [start, target] = [start, target].map(at).map(|(row, column)| (row - 1, column - 1));
    if [start.0, start.1, target.0, target.1].contains(&-1) {
        return ending(End::Error);
    }
    Bfs::knight(bug, (side, side)).count(start, target)
}

fn guessed(flags: &str, bug: Bug) -> Report {
    sit(&Task { code: format!("{:?};", moves_of(&KNIGHT, bug)), ..task(flags, "a b c") }, |run| {
        from_one(bug, run)
    })
}

#[test]
fn a_guess_that_is_borne_out_gets_the_verdict_of_the_stated_call() {
    let bugs = [
        Bug::None,
        Bug::MissingMove(5),
        Bug::Stack,
        Bug::SharedRows,
        Bug::DigitsAsKey,
        Bug::MarksOnLeaving,
        Bug::NoWayIs(None),
    ];
    for bug in bugs {
        let reports = ["", "call=f(start, target, n); notation=rowcol1"]
            .map(|flags| serde_json::to_value(guessed(flags, bug)).unwrap());
        assert_eq!(reports[0], reports[1], "{bug:?}");
    }
}

#[test]
fn a_guess_that_is_not_borne_out_shows_what_came_of_it_and_how_to_confirm_it() {
    let doubled = |run: &Run| match from_one(Bug::None, run) {
        Reply { value, .. } if value == 3 => returning(5),
        reply => reply,
    };
    let report = sit(&task("", "a b c"), doubled);
    assert!(!report.has_verdict && report.score == 0.0 && report.findings.is_empty());
    assert_eq!(report.failure.unwrap().got.unwrap(), 5);
    assert_eq!(
        sit(&Task { stated: report.offer.unwrap(), ..task("", "a b c") }, doubled).status,
        ExamStatus::Failed
    );
}

#[test]
fn a_crash_is_quoted_only_if_it_is_not_of_our_making() {
    let line = |params, error: &str| {
        let crash = |run: &Run| {
            if run.args.is_empty() {
                Reply::default()
            } else {
                Reply { error: error.into(), ..ending(End::Error) }
            }
        };
        let report = sit(&task("", params), crash);
        assert!(!report.has_verdict && report.offer.is_some());
        report.line
    };
    assert_eq!(line("KnightPos TargetPos N", "AttributeError: no popleftt"), Some(7));
    assert_eq!(line("a b c", "NameError: no queu"), Some(7));
    assert_eq!(line("board start end", "TypeError: an int has no rows"), None);
}

#[test]
fn answers_that_may_be_right_for_another_board_are_not_failed_until_it_is_stated() {
    let nine = |run: &Run| match &run.args[..] {
        [start, target] if start.is_array() => Bfs::knight(Bug::None, (9, 9)).count(at(start), at(target)),
        _ => Reply::default(),
    };
    assert!(!sit(&task("", "a b"), nine).has_verdict);
    assert_eq!(cause(&sit(&task("size=8", "a b"), nine)), "off-board");
    assert_eq!(sit(&task("size=9", "a b"), nine).status, ExamStatus::Passed);
}

#[test]
fn a_program_that_reads_input_is_judged_by_it_whatever_its_function_is_called() {
    for bug in [Bug::None, Bug::OneTooMany] {
        let mut task = Task { mentions_input: true, ..task("", "n start target") };
        task.functions[0].name = "min_steps".into();
        let report = sit(&task, |run| match numbers(run)[..] {
            [side, a, b, c, d] if [a, b, c, d].iter().all(|&n| n < side) => {
                printing(Bfs::knight(bug, (side, side)).count((a, b), (c, d)).value)
            }
            _ => Reply { end: End::OutOfInput, ..printing("") },
        });
        assert_eq!(
            (report.how.unwrap().layout.unwrap(), report.score),
            ("n / start / target".into(), if bug == Bug::None { 10.0 } else { 0.0 })
        );
    }
}

#[test]
fn a_tour_proves_its_call_and_is_named_under_another_exercise() {
    let program = |bug| {
        move |run: &Run| match &run.args[..] {
            [side, start] if side.is_i64() && start.is_array() => {
                tour_grid(bug, true, (side.as_i64().unwrap(), side.as_i64().unwrap()), at(start))
            }
            _ => Reply::default(),
        }
    };
    assert_eq!(failed(&sit(&task("exercise=tour", "a b"), program(Bug::CrashesOnNone))), "no-way");
    assert_eq!(sit(&task("", "a b"), program(Bug::None)).offer.unwrap().exercise.as_deref(), Some("tour"));
}

#[test]
fn a_tour_of_a_fixed_board_is_not_taken_for_one_of_the_size_that_we_gave() {
    // It reads a start from 1, which `count / n` would also supply.
    let report = sit(&task("exercise=tour", ""), |run| match numbers(run)[..] {
        [row @ 1..=5, column @ 1..=5, ..] => {
            let walk =
                tour(Bug::None, true, (5, 5), (row - 1, column - 1)).unwrap_or_default().unwrap_or_default();
            printing(
                walk.iter()
                    .map(|(row, column)| format!("({}, {})\n", row + 1, column + 1))
                    .collect::<String>(),
            )
        }
        _ => printing(""),
    });
    assert_eq!(
        (report.status, report.cases, report.how.unwrap().layout.unwrap()),
        (ExamStatus::Passed, 13, "start".into())
    );
}

#[test]
fn a_stated_call_fails_in_the_wrong_notation_but_offers_the_right_one() {
    let report = guessed("call=f(start, target, n); notation=", Bug::None);
    assert!(report.has_verdict && report.status != ExamStatus::Passed);
    assert_eq!(report.offer.unwrap().notation.as_deref(), Some("rowcol1"));
    assert_eq!(
        guessed("call=g(n, start, target); notation=", Bug::None).offer.unwrap().call.as_deref(),
        Some("f(start, target, n)")
    );
}
