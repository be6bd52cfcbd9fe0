//! Under every seed, each right solution passes, and each wrong one fails with its own cause or none.

use crate::searches::{At, Bfs, Bug, GRID, KNIGHT, at, moves_of, tour, tour_grid};
use crate::{cause, failed, groups_that, returning, sit, task, try_to_sit};
use knightwalk_exam::{ExamStatus, GroupStatus, Reply, Report, Run, Task};
use serde_json::json;

const SEEDS: u32 = 20;
/// In a table below, it fails some groups, whichever they are.
const SOME: &str = "?";

fn side(run: &Run, index: usize) -> i64 {
    run.args[index].as_i64().unwrap()
}

fn check(
    flags: &str,
    piece: &[At],
    table: &[(Bug, &str, &str)],
    seeds: u32,
    program: impl Fn(Bug, &Run) -> Reply,
) {
    for &(bug, groups, rule) in table {
        for seed in 0..seeds {
            // The largest boards are slow, and are the same under every seed.
            let (flags, groups) = match seed {
                0 => (flags.into(), groups),
                _ => (format!("{flags}; points=large=0"), groups.trim_end_matches(" large")),
            };
            let task =
                Task { seed, code: format!("moves = {:?};", moves_of(piece, bug)), ..task(&flags, "a") };
            let report = sit(&task, |run| program(bug, run));
            let told = format!("{bug:?} with seed {seed}: {} {:?}", report.message, report.findings);
            assert!(report.has_verdict, "{told}");
            assert_eq!(report.status == ExamStatus::Passed, groups.is_empty(), "{told}");
            assert_eq!(report.score == report.total, groups.is_empty(), "{told}");
            assert!(groups == SOME || failed(&report) == groups, "{}: {told}", failed(&report));
            // Some random mazes fit a second fault too, and then none is named.
            assert!(cause(&report) == rule || seed > 0 && cause(&report).is_empty(), "{told}");
        }
    }
}

/// The bugs that a path and a maze share.
const OF_ANY_BFS: [(Bug, &str, &str); 16] = [
    (Bug::None, "", ""),
    (Bug::MissingMove(0), SOME, "missing-move"),
    (Bug::MissingMove(3), SOME, "missing-move"),
    (Bug::MistypedMove(1), SOME, "not-a-move"),
    (Bug::TightTop, SOME, "tight-bound"),
    (Bug::TightRight, SOME, "tight-bound"),
    (Bug::LooseEnds, SOME, "off-board"),
    (Bug::LooseEndsOfAnArray, SOME, "off-board"),
    (Bug::OneTooMany, "small same-square no-way medium large", "off-by-one"),
    (Bug::Stack, SOME, "not-queue-order"),
    (Bug::SharedRows, SOME, "shared-rows"),
    (Bug::EitherCoordinate, SOME, "wrong-goal"),
    (Bug::TestsOnJoining, "same-square", "wrong-goal"),
    (Bug::CountsSquares, SOME, "counts-squares"),
    (Bug::NoWayIs(Some(99)), "no-way", ""),
    (Bug::NoWayIs(None), "no-way", ""),
];

const OF_SIZE: [(Bug, &str, &str); 4] = [
    (Bug::EightByEight, SOME, "fixed-size"),
    (Bug::DigitsAsKey, SOME, ""),
    (Bug::ShortQueue, "medium large", ""),
    (Bug::MarksOnLeaving, "medium large", ""),
];

fn square_path(bug: Bug, run: &Run) -> Reply {
    Bfs::knight(bug, (side(run, 0), side(run, 0))).count(at(&run.args[1]), at(&run.args[2]))
}

#[test]
fn path() {
    check("call=f(n, start, target)", &KNIGHT, &[&OF_ANY_BFS[..], &OF_SIZE].concat(), SEEDS, square_path);
    let oblong = [(Bug::None, "", ""), (Bug::ColumnsAgainstRows, SOME, "swapped-sides")];
    check("call=f(rows, cols, start, target)", &KNIGHT, &oblong, SEEDS, |bug, run| {
        Bfs::knight(bug, (side(run, 0), side(run, 1))).count(at(&run.args[2]), at(&run.args[3]))
    });
}

#[test]
fn maze() {
    let own = [(Bug::IgnoresWalls, SOME, "blocked"), (Bug::ColumnsAgainstRows, SOME, "swapped-sides")];
    let table = [&OF_ANY_BFS[..], &OF_SIZE[..3], &own].concat();
    check(MAZE, &GRID, &table, SEEDS, through_maze);
}

const MAZE: &str = "exercise=maze; call=f(maze, start, target)";

fn through_maze(bug: Bug, run: &Run) -> Reply {
    let rows: Vec<_> =
        run.args[0].as_array().unwrap().iter().map(|row| row.as_str().unwrap().as_bytes()).collect();
    let is_wall =
        |(row, column): At| rows.get(row as usize).and_then(|row| row.get(column as usize)) == Some(&b'#');
    let size = (rows.len() as i64, rows[0].len() as i64);
    Bfs { piece: &GRID, bug, size, is_wall: &is_wall }.count(at(&run.args[1]), at(&run.args[2]))
}

#[test]
fn a_thousand_is_too_small_to_stand_for_infinity_in_a_maze() {
    let report = sit(&task(MAZE, "a"), |run| {
        returning(through_maze(Bug::None, run).value.as_i64().filter(|&steps| steps < 1000).unwrap_or(-1))
    });
    assert_eq!(failed(&report), "large");
}

fn square_tour(is_ranked: bool) -> impl Fn(Bug, &Run) -> Reply {
    move |bug, run| tour_grid(bug, is_ranked, (side(run, 0), side(run, 0)), at(&run.args[1]))
}

#[test]
fn tours() {
    let ranked = [
        (Bug::None, "", ""),
        (Bug::SwapsTheStart, "small", ""),
        (Bug::Greedy, "small", ""),
        (Bug::CrashesOnNone, "no-way", ""),
    ];
    check("exercise=tour; call=f(n, start)", &KNIGHT, &ranked, SEEDS, square_tour(true));
    // A tour's cases do not depend on the seed, and these searches are slow.
    let plain = [(Bug::NeverUnmarks, "small no-way", ""), (Bug::StopsEarly, "small no-way", "off-by-one")];
    check("exercise=tour; call=f(n, start)", &KNIGHT, &plain, 1, square_tour(false));
}

#[test]
fn a_quick_tour_is_given_every_start_of_its_only_board() {
    let sticks_twice = |run: &Run| match at(&run.args[0]) {
        (2, 5) | (6, 1) => returning(json!(null)),
        start => returning(json!(tour(Bug::None, true, (6, 6), (start.0.min(5), start.1)).unwrap())),
    };
    let report = sit(&task("exercise=tour; call=f(start); size=6", "a"), sticks_twice);
    assert_eq!((report.groups[0].cases, report.groups[0].right, report.total), (36, 35, 7.0));
}

#[test]
fn plain_backtracking_on_8x8_is_out_of_time_and_not_wrong() {
    let program =
        |run: &Run| tour_grid(Bug::None, side(run, 0) < 8, (side(run, 0), side(run, 0)), at(&run.args[1]));
    let report = sit(&task("exercise=tour; call=f(n, start); points=large=1", "a"), program);
    assert_eq!(
        (report.status, failed(&report), report.groups[2].cases),
        (ExamStatus::Timeout, "large".into(), 1)
    );
}

#[test]
fn crashing_now_and_then_on_the_edge_is_not_a_tight_bound() {
    let report = sit(&task("call=f(start, target)", "a"), |run| match [&run.args[0], &run.args[1]].map(at) {
        [(7, 7), (row, 4..)] if row < 7 => crate::searches::ending(knightwalk_exam::End::Error),
        [start, target] => Bfs::knight(Bug::None, (8, 8)).count(start, target),
    });
    assert_eq!((failed(&report), cause(&report)), ("small".into(), "".into()));
}

#[test]
fn a_constant_scores_nothing() {
    for value in [json!(-1), json!(0), json!(1), json!(2), json!(null)] {
        for flags in [
            "call=f(n, start, target)",
            "exercise=maze; call=f(maze, start, target)",
            "exercise=tour; call=f(n, start)",
        ] {
            let report = sit(&task(flags, "a"), |_| returning(value.clone()));
            assert_eq!(
                (report.status, report.score, report.total, cause(&report)),
                (ExamStatus::Failed, 0.0, 10.0, "".into()),
                "{value}"
            );
        }
    }
}

#[test]
fn points_leave_a_group_out_and_the_result_shows_it() {
    let with = |points| {
        sit(&task(&format!("call=f(n, start, target); points={points}"), "a"), |run| {
            square_path(Bug::NoWayIs(None), run)
        })
    };
    let summary = |report: Report| {
        (report.status, report.score, report.total, groups_that(GroupStatus::Skipped, &report))
    };
    assert_eq!(summary(with("Large=0, no_way: 2.5")), (ExamStatus::Failed, 7.0, 9.5, "large".into()));
    let offer = with("large=0").offer.unwrap().points.unwrap();
    assert_eq!(summary(with(&offer)), (ExamStatus::Passed, 7.0, 7.0, "no-way large".into()));

    let only_8x8 = |run: &Run| Bfs::knight(Bug::None, (8, 8)).count(at(&run.args[0]), at(&run.args[1]));
    let report = sit(&task("call=f(start, target)", "a"), only_8x8);
    assert_eq!(summary(report), (ExamStatus::Passed, 5.0, 5.0, "no-way medium large".into()));
}

#[test]
fn what_is_badly_stated_is_refused_by_its_field() {
    for (flags, field) in [
        ("points=huge=1", "points"),
        ("points=small=-1", "points"),
        ("exercise=tour; points=small=0 no-way=0", "points"),
        ("layout=start,target", "layout"),
        ("layout=count n / start / target", "layout"),
        ("layout=...start ...target", "layout"),
        ("exercise=maze; layout=rows cols maze / start / target", "layout"),
        ("exercise=maze; call=f(n, start, target)", "call"),
        ("call=f(maze, start, target)", "call"),
        ("size=201", "size"),
        ("exercise=queens", "exercise"),
    ] {
        let refusal = try_to_sit(&task(flags, "a"), &|| Box::new(|_| returning(0))).unwrap_err();
        assert_eq!(refusal.field(), field, "{flags}");
    }
}

#[test]
fn what_one_call_leaves_behind_fails_the_next() {
    let load = || -> Box<dyn FnMut(&Run) -> Reply> {
        let mut calls = 0;
        Box::new(move |run| {
            calls += 1;
            if calls > 1 { returning(-1) } else { square_path(Bug::None, run) }
        })
    };
    for flags in ["call=f(n, start, target)", ""] {
        let report = try_to_sit(&task(flags, "n start target"), &load).unwrap();
        assert_eq!((report.status, cause(&report)), (ExamStatus::Failed, "stale-state".into()));
    }
}

#[test]
fn a_formula_that_forgets_the_corner_fails_on_large_boards_too() {
    let report = sit(&task("call=f(n, start, target)", "a"), |run| {
        let (size, start, target) = (side(run, 0), at(&run.args[1]), at(&run.args[2]));
        let is_diagonal = (start.0 - target.0).abs() == 1 && (start.1 - target.1).abs() == 1;
        if size > 8 && is_diagonal {
            returning(2)
        } else {
            Bfs::knight(Bug::None, (size, size)).count(start, target)
        }
    });
    assert_eq!(failed(&report), "medium large");
}
