//! An answer is found wherever a program puts it, and nothing is called wrong that cannot be read for certain.

use crate::searches::{At, Bfs, Bug, at, grid, tour};
use crate::{cause, failed, printing, returning, sit, task};
use knightwalk_exam::{End, ExamStatus, Problem, Reply, Report, Run, Task};
use serde_json::{Value, json};

pub fn numbers(run: &Run) -> Vec<i64> {
    run.input.split_whitespace().map_while(|word| word.parse().ok()).collect()
}

type Format = fn(i64, &[At]) -> String;

/// A program that reads `n / start / target`, and prints its count and its way in this format.
fn printed(bug: Bug, format: Format) -> Report {
    sit(&task("layout=n / start / target; points=large=0", ""), |run| {
        let [side, a, b, c, d] = numbers(run)[..] else { panic!("{}", run.input) };
        let search = Bfs::knight(bug, (side, side));
        let count = search.count((a, b), (c, d)).value.as_i64().unwrap();
        printing(format(count, &search.way((a, b), (c, d)).unwrap_or_default()))
    })
}

#[test]
fn a_printed_count_is_right_or_wrong_in_any_format() {
    let formats: [Format; 6] = [
        |count, _| format!("{count}\n"),
        |count, _| format!("Side (4 to 100): From: To: {count}"),
        |count, _| format!("Give a side from 4 to 100\nCase 1: {count}\n"),
        |count, way| format!("You made it in {count} moves! Your path:\n{way:?}"),
        |count, way| {
            format!(
                "Steps: {count}\n{}",
                way.iter().map(|at| format!("{} {}\n", at.0, at.1)).collect::<String>()
            )
        },
        |count, _| format!("expand 0 0\nSteps = {count}\nTook 0.25 s"),
    ];
    for format in formats {
        let told = format(2, &[(0, 0), (1, 2), (2, 0)]);
        assert_eq!(printed(Bug::None, format).status, ExamStatus::Passed, "{told}");
        assert_eq!(cause(&printed(Bug::OneTooMany, format)), "off-by-one", "{told}");
        assert_eq!(failed(&printed(Bug::NoWayIs(Some(99)), format)), "no-way", "{told}");
        assert_eq!(printed(Bug::Stack, format).status, ExamStatus::Failed, "{told}");
    }
}

#[test]
fn a_path_beside_a_right_count_must_be_legal() {
    let stands_still: Format = |count, way| {
        let listed: Vec<_> = way.iter().skip(1).map(|_| way[0]).chain(way.last().copied()).collect();
        format!("You made it in {count} moves! Your path:\n{listed:?}")
    };
    assert!(failed(&printed(Bug::None, stands_still)).starts_with("small"));
}

#[test]
fn where_there_is_no_way_only_a_program_that_gives_paths_may_give_none() {
    assert_eq!(
        failed(&printed(Bug::None, |count, _| if count < 0 { String::new() } else { count.to_string() })),
        "no-way"
    );
    assert_eq!(
        failed(&printed(Bug::None, |count, _| if count < 0 { "No way".into() } else { count.to_string() })),
        "no-way"
    );
    assert_eq!(
        failed(&printed(Bug::None, |count, way| if count < 0 {
            "No way".into()
        } else {
            format!("{way:?}")
        })),
        ""
    );
    assert_eq!(
        failed(&printed(Bug::None, |count, way| if count < 0 { String::new() } else { format!("{way:?}") })),
        "no-way"
    );
}

#[test]
fn a_returned_path_must_run_from_the_start_to_the_target() {
    let returned = |change: fn(&mut Vec<At>)| {
        sit(&task("call=f(n, start, target)", "a"), |run| {
            let side = run.args[0].as_i64().unwrap();
            let mut way = Bfs::knight(Bug::None, (side, side)).way(at(&run.args[1]), at(&run.args[2]));
            way.iter_mut().for_each(change);
            returning(json!(way))
        })
    };
    assert_eq!(returned(|_| {}).status, ExamStatus::Passed);
    for change in [|way: &mut Vec<At>| way.reverse(), |way: &mut Vec<At>| way.truncate(way.len() - 1)] {
        let report = returned(change);
        assert_eq!((report.status, cause(&report)), (ExamStatus::Failed, "".into()));
    }
}

/// A right search, which gives each way that it finds by `reply`, and returns -1 where there is none.
fn replying(reply: fn(&[At]) -> Reply) -> Report {
    sit(&task("call=f(n, start, target)", "a"), |run| {
        let side = run.args[0].as_i64().unwrap();
        let way = Bfs::knight(Bug::None, (side, side)).way(at(&run.args[1]), at(&run.args[2]));
        way.map_or(returning(-1), |way| reply(&way))
    })
}

#[test]
fn an_object_is_read_by_its_own_parts_alone() {
    let with_ends = replying(|way| returning(json!({ "from": way[0], "path": way, "to": way.last() })));
    assert_eq!(with_ends.status, ExamStatus::Passed, "{}", with_ends.message);
    let chain = replying(|way| {
        returning(way.iter().fold(Value::Null, |parent, at| json!({ "at": at, "parent": parent })))
    });
    assert!(!chain.has_verdict && cause(&chain).is_empty(), "{}", chain.message);
}

#[test]
fn a_function_may_print_its_counts_and_return_minus_one() {
    assert_eq!(replying(|way| printing(way.len() - 1)).status, ExamStatus::Passed);
}

#[test]
fn a_tour_in_an_unusual_shape_is_never_called_wrong() {
    let as_indices = |walk: &[At], side| returning(Vec::from_iter(walk.iter().map(|at| at.0 * side + at.1)));
    let as_map = |walk: &[At], _| {
        returning(serde_json::Map::from_iter(
            walk.iter().zip(1..).map(|(at, n)| (format!("{at:?}"), json!(n))),
        ))
    };
    type Format = fn(&[At], i64) -> Reply;
    let replies: [(Format, bool); 3] =
        [(as_indices, true), (as_map, false), (|walk, side| printing(rows(walk, side)), true)];
    for (reply, is_read) in replies {
        let report = sit(&task("exercise=tour; call=f(n, start)", "a"), |run| {
            let side = run.args[0].as_i64().unwrap();
            let walk = tour(Bug::None, true, (side, side), at(&run.args[1])).unwrap();
            walk.map_or(Reply::default(), |walk| reply(&walk, side))
        });
        assert_eq!((report.has_verdict, report.status == ExamStatus::Passed), (is_read, is_read));
    }
}

#[test]
fn a_function_that_claims_a_tour_where_there_is_none_fails() {
    type Found = fn(&[At], i64) -> Reply;
    let as_grid: Found = |walk, side| returning(json!(grid(walk, (side, side))));
    let as_pair: Found = |walk, side| returning(json!([true, grid(walk, (side, side))]));
    let as_text: Found = |walk, side| Reply { value: json!(true), ..printing(rows(walk, side)) };
    let failed_groups = |found: Found, not_found: fn(Value) -> Value| {
        let report = sit(&task("exercise=tour; call=f(n, start)", "a"), |run| {
            let (side, start) = (run.args[0].as_i64().unwrap(), at(&run.args[1]));
            let mut left_behind = vec![vec![None; side as usize]; side as usize];
            left_behind[start.0 as usize][start.1 as usize] = Some(1);
            let walk = tour(Bug::None, true, (side, side), start).unwrap();
            walk.map_or(returning(not_found(json!(left_behind))), |walk| found(&walk, side))
        });
        assert!(report.has_verdict, "{}", report.message);
        failed(&report)
    };
    assert_eq!(failed_groups(as_grid, |board| board), "no-way");
    assert_eq!(failed_groups(as_pair, |board| json!([true, board])), "no-way");
    assert_eq!(failed_groups(as_text, |_| json!(true)), "no-way");
    assert_eq!(failed_groups(as_pair, |board| json!([false, board])), "");
    assert_eq!(failed_groups(as_pair, |board| json!(["No tour", board])), "");
    assert_eq!(failed_groups(as_pair, |_| json!([false, null])), "");
    assert_eq!(failed_groups(as_text, |_| json!(false)), "");
}

#[test]
fn what_cannot_be_read_or_was_starved_gets_no_verdict() {
    assert!(!printed(Bug::None, |count, _| format!("{} and {} and 7", count * 3, count * 5)).has_verdict);
    let starved =
        sit(&task("layout=start target", ""), |_| Reply { end: End::OutOfInput, ..printing("Side") });
    let keeps_its_tour =
        sit(&task("exercise=tour; call=f(n)", "a"), |run| returning(run.args[0].as_i64() != Some(4)));
    assert!(!starved.has_verdict && !keeps_its_tour.has_verdict);
}

#[test]
fn a_returned_null_is_reported_as_that() {
    let report = sit(&task("exercise=tour; call=f(n, start)", "a"), |_| printing("Solving…\nplace 0 0\n"));
    assert_eq!((report.status, report.failure.unwrap().got), (ExamStatus::Failed, Some(json!(null))));
}

fn rows(walk: &[At], side: i64) -> String {
    let line = |row: &Vec<usize>| row.iter().map(|number| format!("{number:3}")).collect::<String>() + "\n";
    grid(walk, (side, side)).iter().map(line).collect()
}

#[test]
fn a_printed_tour_is_found_after_a_prompt_as_a_grid_or_a_list() {
    let formats: [fn(&[At], i64) -> String; 3] = [
        |walk, side| format!("Side (up to 6): {}Found in 12 tries", rows(walk, side)),
        |walk, side| format!("{:?}", grid(walk, (side, side))),
        |walk, _| format!("From {:?}:\n{walk:?}", walk[0]),
    ];
    for (format, bug) in
        formats.into_iter().flat_map(|format| [(format, Bug::None), (format, Bug::SwapsTheStart)])
    {
        let report = sit(&task("exercise=tour; layout=n / start", ""), |run| {
            let [side, row, column] = numbers(run)[..] else { panic!() };
            let walk = tour(bug, true, (side, side), (row, column)).unwrap();
            printing(walk.map_or("Keine Lösung".into(), |walk| format(&walk, side)))
        });
        assert_eq!(
            (report.has_verdict, failed(&report)),
            (true, if bug == Bug::None { "" } else { "small" }.into()),
            "{}",
            report.message
        );
    }
}

#[test]
fn many_cases_in_one_input_must_not_spoil_each_other() {
    let report = sit(&task("layout=count / start target", ""), |run| {
        let answer = |(index, case): (usize, &[i64])| match index {
            0 => format!(
                "{}\n",
                Bfs::knight(Bug::None, (8, 8)).count((case[0], case[1]), (case[2], case[3])).value
            ),
            _ => "-1\n".into(),
        };
        printing(numbers(run)[1..].chunks(4).enumerate().map(answer).collect::<String>())
    });
    assert_eq!((failed(&report), cause(&report)), ("small".into(), "stale-state".into()));
}

#[test]
fn a_program_that_takes_no_problem_has_one_case() {
    let as_it_is = |task: Task, output: String| {
        sit(&Task { mentions_input: false, ..task }, |_| Reply { output: output.clone(), ..Reply::default() })
    };
    let walk = tour(Bug::None, true, (6, 6), (2, 3)).unwrap().unwrap();
    for (output, status) in [
        (rows(&walk, 6), ExamStatus::Passed),
        (format!("{walk:?}"), ExamStatus::Passed),
        (rows(&walk[..30], 6), ExamStatus::Failed),
    ] {
        let report = as_it_is(task("exercise=tour", ""), output);
        assert_eq!((report.status, report.cases, report.total), (status, 1, 7.0), "{}", report.message);
    }
    assert_eq!(as_it_is(task("", ""), rows(&walk, 6)).offer.unwrap().exercise.as_deref(), Some("tour"));

    let corners = Problem { width: 8, height: 8, start: (1, 1), target: Some((8, 8)), blocked: Vec::new() };
    let with_problem =
        |output: &str| as_it_is(Task { problem: Some(corners.clone()), ..task("", "") }, output.into());
    assert_eq!(
        (with_problem("6").status, with_problem("7").status),
        (ExamStatus::Passed, ExamStatus::Failed)
    );
    assert!(!as_it_is(task("", ""), "6".into()).has_verdict && !with_problem("6 or 7 or 8").has_verdict);
}
