//! `diagnose` against generated programs: no blame for a right one, and the right cause for a buggy one.

use crate::programs::{self, Bug, Line, Problem, print::Style, queue, tour};
use fastrand::Rng;
use knightwalk::LogKind::{Path, Tour};
use knightwalk::LogRule::*;
use knightwalk::{
    Board, DiagnoseOptions, Error, ErrorKind, Finding, LogKind, LogRule, Notation, Severity, Square, diagnose,
};

/// Set `SEEDS` for a longer run.
fn seeds() -> impl Iterator<Item = (u64, Rng)> {
    let count = std::env::var("SEEDS").map_or(400, |count| count.parse().unwrap());
    (0..count).map(|seed| (seed, Rng::with_seed(seed)))
}

fn options(kind: LogKind, problem: &Problem, style: &Style) -> DiagnoseOptions {
    let options = DiagnoseOptions::default().kind(kind).notation(style.notation);
    options.start(problem.square(problem.start)).target(problem.square(problem.target))
}

fn rules(findings: &[Finding]) -> Vec<(LogRule, u32)> {
    findings.iter().map(|finding| (finding.rule, finding.line)).collect()
}

fn on_board(log: &str, side: u32, options: DiagnoseOptions) -> Result<Vec<Finding>, Error> {
    Ok(diagnose(log, &Board::new(side, side).unwrap(), &options)?.findings)
}

fn found(log: &str, side: u32) -> Vec<(LogRule, u32)> {
    rules(&on_board(log, side, DiagnoseOptions::default()).unwrap())
}

/// Whether the only finding is one that comes of a cut, or of an early exit at an unknown target, and says so.
fn asks_for_more(findings: &[Finding]) -> bool {
    matches!(findings, [only] if only.message.contains("a longer log") || only.message.contains("give more of it"))
}

/// Prints a right program's lines in some style, and checks the log whole and cut at any byte, with all
/// or little known about it. Returns what was wrongly blamed.
fn blame(kind: LogKind, lines: &[Line], problem: &Problem, rng: &mut Rng) -> Option<String> {
    let (style, board) = (Style::random(rng, kind, true), problem.board());
    let logs_start = lines.len() < 2 || rng.bool();
    let (run, runs) = (&lines[usize::from(!logs_start)..], rng.usize(1..=2));
    // A short walk that gives up beside its start and begins again is the log of one that visits squares twice.
    let is_short_walk = kind == Tour && lines.len() < 10 && lines.iter().all(|line| line.is_in);
    let may_repeat = lines.len() < CAP && !is_short_walk;
    let log = style.print(&run.repeat(if may_repeat { runs } else { 1 }), problem);
    let bare = DiagnoseOptions::default().kind(kind);
    let known = [options(kind, problem, &style), bare.clone().start(problem.square(problem.start)), bare];
    for attempt in 0..12 {
        let longest = log.len() >> (attempt / 3);
        let end = if attempt < 3 { log.len() } else { rng.usize(..=longest).max(3).min(log.len()) };
        match diagnose(&log[..end], &board, &known[attempt % 3]) {
            Ok(diagnosis) if diagnosis.findings.is_empty() => {}
            Ok(diagnosis) if (end < log.len() || attempt % 3 > 0) && asks_for_more(&diagnosis.findings) => {}
            Err(error) if error.field() == "notation" && attempt % 3 > 0 => {}
            Err(error) if error.field() == "log" && log[..end].lines().count() < 3 => {}
            other => {
                return Some(format!(
                    "{other:?} try {attempt} of {} lines {style:?}",
                    log[..end].lines().count()
                ));
            }
        }
    }
    None
}

const CAP: usize = 600;

fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults[..faults.len().min(6)].join("\n\n"));
}

#[test]
fn right_tour_programs_are_never_blamed() {
    let faults = seeds().filter_map(|(seed, mut rng)| {
        let (problem, program) = (Problem::random(&mut rng, 3..=8, 3), tour::Program::right(&mut rng));
        let (lines, _) = program.run(&problem, &mut rng, CAP);
        // A greedy run that fails does give up.
        let fault = blame(Tour, &lines, &problem, &mut rng)
            .filter(|fault| !program.is_greedy || !fault.contains("GivesUp"))?;
        Some(format!("seed {seed}: {fault} run of {} {problem:?} {program:?}", lines.len()))
    });
    assert_none(&faults.collect::<Vec<_>>());
}

#[test]
fn right_queue_programs_are_never_blamed() {
    let faults = seeds().filter_map(|(seed, mut rng)| {
        let (problem, program) = (Problem::random(&mut rng, 3..=14, 9), queue::Program::new(&mut rng, None));
        let lines = program.run(&problem, &mut rng, CAP);
        let fault = blame(Path, &lines, &problem, &mut rng)?;
        Some(format!("seed {seed}: {fault} run of {} {problem:?} {program:?}", lines.len()))
    });
    assert_none(&faults.collect::<Vec<_>>());
}

fn judge(kind: LogKind, lines: &[Line], problem: &Problem, rng: &mut Rng) -> Vec<(LogRule, u32)> {
    let mut style = Style::random(rng, kind, lines.iter().all(|line| problem.is_free(line.cell)));
    // "Try" may be printed before a square is tested, so it shows a bad square only by what follows.
    while style.print(&lines[..1], problem).contains("Trying") {
        style = Style::random(rng, kind, false);
    }
    let log = style.print(lines, problem);
    let findings = diagnose(&log, &problem.board(), &options(kind, problem, &style)).unwrap().findings;
    // The first lines of a search that takes a layer at a time can be those of a stack.
    if kind == Path && asks_for_more(&findings) { Vec::new() } else { rules(&findings) }
}

/// Whether a right program could print this jump: as the start of another search, or after backing out of a
/// dead end in a log with no backtrack lines.
fn has_excuse(lines: &[Line], line: u32) -> bool {
    let (before, rest) = lines.split_at(line as usize - 2);
    let begins_a_search =
        rest.get(1).is_some_and(|next| !next.is_in && next.cell == rest[0].cell) && !lines[1].is_in;
    let goes_back = before.iter().any(|earlier| programs::is_move(earlier.cell, rest[0].cell));
    begins_a_search || goes_back && lines.iter().all(|line| line.is_in)
}

/// Whether this line follows a dead end or a long walk, from where a right program may go back, or start again, in silence.
fn is_stuck(lines: &[Line], line: u32, problem: &Problem) -> bool {
    let before = &lines[..line as usize - 2];
    let mut neighbours =
        programs::MOVES.iter().map(|&step| programs::plus(before[before.len() - 1].cell, step));
    let is_restart = lines[before.len()].cell == problem.start;
    let is_unclear = lines.len() - before.len() < 10 || is_restart;
    is_restart && before.len() > 8
        || is_unclear
            && neighbours.all(|next| !problem.is_free(next) || before.iter().any(|line| line.cell == next))
}

#[test]
fn a_bug_that_shows_on_a_line_is_found_there_and_alone() {
    let both = [
        (Bug::MistypedMove, NotAMove),
        (Bug::NoBounds, OffBoard),
        (Bug::NegativeIndex, OffBoard),
        (Bug::IgnoresHoles, Blocked),
    ];
    let cases = (both.map(|case| (Tour, case)).into_iter().chain(both.map(|case| (Path, case)))).chain([
        (Tour, (Bug::NoVisitedTest, VisitedTwice)),
        (Path, (Bug::MarksOnDequeue, QueuedTwice)),
        (Path, (Bug::Stack, NotQueueOrder)),
    ]);
    let mut faults = Vec::new();
    for (kind, (bug, rule)) in cases {
        let mut shown = 0;
        for (seed, mut rng) in seeds() {
            let (problem, cap) = (Problem::random(&mut rng, 4..=8, 4), rng.usize(2..300));
            let lines = match kind {
                Tour => tour::Program::plain(&mut rng, Some(bug)).run(&problem, &mut rng, cap).0,
                _ => queue::Program::new(&mut rng, Some(bug)).run(&problem, &mut rng, cap),
            };
            let found = judge(kind, &lines, &problem, &mut rng);
            let line = lines.iter().position(|line| line.is_faulty).map(|index| index as u32 + 2);
            shown += usize::from(line.is_some());
            let is_right = match (line, &found[..]) {
                // A stack is reported where it first took the wrong square.
                (Some(line), &[(NotQueueOrder, at)]) => rule == NotQueueOrder && at <= line,
                (Some(line), [] | [(NotAMove, _)])
                    if bug == Bug::MistypedMove && has_excuse(&lines, line) =>
                {
                    true
                }
                (Some(line), [] | [(VisitedTwice, _)])
                    if rule == VisitedTwice && is_stuck(&lines, line, &problem) =>
                {
                    true
                }
                (Some(line), _) => found == [(rule, line)],
                // Until a mistyped move is made, the log shows only that the right one is not.
                (None, &[(MissingMove, _)]) => bug == Bug::MistypedMove,
                (None, _) => found.is_empty(),
            };
            if !is_right {
                faults.push(format!(
                    "{kind:?} {bug:?} seed {seed}: {found:?}, not {line:?} of {} {problem:?}",
                    lines.len()
                ));
            }
        }
        assert!(shown > 20, "{bug:?} seldom shows");
    }
    assert_none(&faults);
}

#[test]
fn a_tour_program_that_fails_for_want_of_a_move_or_of_unmarking_is_told_so() {
    let (mut faults, mut unseen) = (Vec::new(), 0);
    for (bug, rule, prints_backtracks) in [
        (Bug::MissingMove, MissingMove, true),
        (Bug::MissingMove, MissingMove, false),
        (Bug::NoUnmarking, NotUnmarked, true),
        (Bug::NoUnmarking, NotUnmarked, false),
    ] {
        for (seed, mut rng) in seeds() {
            let problem = Problem::random(&mut rng, 5..=8, 0);
            let cap = 3000;
            let (mut lines, has_failed) =
                tour::Program::plain(&mut rng, Some(bug)).run(&problem, &mut rng, cap);
            let has_gone_back = lines.windows(2).any(|pair| !pair[0].is_in && pair[1].is_in);
            // A search that is cut off may never have backed out past the missing move.
            let must_show = has_gone_back && has_failed;
            lines.retain(|line| line.is_in || prints_backtracks);
            let found = judge(Tour, &lines, &problem, &mut rng);
            unseen += usize::from(found.is_empty() && lines.len() == cap);
            if !(matches!(found[..], [(only, _)] if only == rule) || found.is_empty() && !must_show) {
                faults.push(format!(
                    "{bug:?} {prints_backtracks} seed {seed}: {found:?} in {} lines {problem:?}",
                    lines.len()
                ));
            }
        }
    }
    assert_none(&faults);
    assert_eq!(unseen, 0, "long logs have no finding");
}

#[test]
fn a_flood_without_one_move_is_told_so() {
    let faults = seeds().filter_map(|(seed, mut rng)| {
        let problem = Problem::random(&mut rng, 7..=12, 0);
        let mut program = queue::Program::new(&mut rng, Some(Bug::MissingMove));
        program.exit = queue::Exit::Never;
        let lines = program.run(&problem, &mut rng, CAP);
        // It shows once a square has been expanded and a neighbour of it is still not in the queue.
        let shows = (3..lines.len()).filter(|&index| !lines[index].is_in).any(|index| {
            let last = lines[..index].iter().rfind(|line| !line.is_in).unwrap().cell;
            let mut neighbours = programs::MOVES.iter().map(|&step| programs::plus(last, step));
            ![problem.start, problem.target].contains(&last)
                && neighbours
                    .any(|next| problem.is_free(next) && lines[..index].iter().all(|line| line.cell != next))
        });
        let found = judge(Path, &lines, &problem, &mut rng);
        (!(matches!(found[..], [(MissingMove, _)]) || found.is_empty() && !shows))
            .then(|| format!("seed {seed}: {found:?} {problem:?}"))
    });
    assert_none(&faults.collect::<Vec<_>>());
}

#[test]
fn a_log_without_backtrack_lines_is_not_blamed_once_squares_come_again() {
    let faults = seeds().filter_map(|(seed, mut rng)| {
        let (problem, program) = (Problem::random(&mut rng, 5..=7, 0), tour::Program::right(&mut rng));
        let (mut lines, _) = program.run(&problem, &mut rng, CAP);
        lines.retain(|line| line.is_in);
        // Pruning can hide a retreat altogether, and the log is then that of a walk that visits squares twice.
        let is_hidden =
            program.pruning > 0 && lines.windows(2).all(|pair| programs::is_move(pair[0].cell, pair[1].cell));
        let found = judge(Tour, &lines, &problem, &mut rng);
        (!found.is_empty() && !is_hidden).then(|| format!("seed {seed}: {found:?} {problem:?}"))
    });
    assert_none(&faults.collect::<Vec<_>>());
}

/// Right searches that take squares strictly in turn, each with its problem.
fn floods() -> impl Iterator<Item = (u64, Rng, Problem, Vec<Line>)> {
    seeds().map(|(seed, mut rng)| {
        let (problem, mut program) =
            (Problem::random(&mut rng, 5..=10, 5), queue::Program::new(&mut rng, None));
        (program.shuffles_layers, program.keeps_near) = (false, false);
        let lines = program.run(&problem, &mut rng, CAP);
        (seed, rng, problem, lines)
    })
}

#[test]
fn a_lost_line_for_leaving_the_queue_is_not_blamed() {
    let faults = floods().filter_map(|(seed, mut rng, problem, mut lines)| {
        let leavings: Vec<usize> = (2..lines.len()).filter(|&index| !lines[index].is_in).collect();
        let lost = rng.choice(leavings.get(1..leavings.len().checked_sub(1)?)?)?;
        lines.remove(*lost);
        let found = judge(Path, &lines, &problem, &mut rng);
        (!found.is_empty()).then(|| format!("seed {seed}: {found:?} without {lost} {problem:?}"))
    });
    assert_none(&faults.collect::<Vec<_>>());
}

#[test]
fn a_square_may_be_printed_after_its_children() {
    let faults = floods().filter_map(|(seed, mut rng, problem, mut lines)| {
        for block in lines.chunk_by_mut(|_, next| next.is_in).skip(1) {
            block.rotate_left(1);
        }
        lines.truncate(rng.usize(1..=2 * lines.len()));
        let found = judge(Path, &lines, &problem, &mut rng);
        (!found.is_empty()).then(|| format!("seed {seed}: {found:?} of {} {problem:?}", lines.len()))
    });
    assert_none(&faults.collect::<Vec<_>>());
}

#[test]
fn one_of_a_queues_two_events_shows_its_bugs_and_no_others() {
    let mut faults = Vec::new();
    for (bug, rule, is_in) in [
        (None, None, true),
        (None, None, false),
        (Some(Bug::Stack), Some(NotQueueOrder), true),
        (Some(Bug::Stack), Some(NotQueueOrder), false),
        (Some(Bug::MissingMove), Some(MissingMove), true),
        (Some(Bug::MissingMove), Some(MissingMove), false),
        (Some(Bug::MistypedMove), Some(NotAMove), true),
        (Some(Bug::MarksOnDequeue), Some(QueuedTwice), true),
    ] {
        let mut told = 0;
        for (seed, mut rng) in seeds() {
            let (problem, mut program) =
                (Problem::random(&mut rng, 7..=10, 5), queue::Program::new(&mut rng, bug));
            if bug.is_some() {
                program.exit = queue::Exit::Never;
            }
            let mut lines = program.run(&problem, &mut rng, CAP);
            lines.retain(|line| line.is_in == is_in);
            match judge(Path, &lines, &problem, &mut rng)[..] {
                [] => {}
                [(only, _)] if Some(only) == rule => told += 1,
                [(MissingMove, _)] if bug == Some(Bug::MistypedMove) => told += 1,
                ref found => faults.push(format!("{bug:?} {is_in} seed {seed}: {found:?} {problem:?}")),
            }
        }
        // A missing move that loses only one square is what pruning might do.
        if bug.is_some() && told * 100 < seeds().count() * 85 {
            faults.push(format!("{bug:?} {is_in} is told only {told} times"));
        }
    }
    assert_none(&faults);
}

#[test]
fn runs_from_different_starts_are_not_blamed() {
    let mut faults = Vec::new();
    for kind in [Path, Tour] {
        for (seed, mut rng) in seeds() {
            let mut problem = Problem::random(&mut rng, 4..=6, 0);
            let (flood, walk) = (queue::Program::new(&mut rng, None), tour::Program::right(&mut rng));
            let mut lines = Vec::new();
            while lines.len() < CAP / 3 {
                problem.start = (rng.i32(0..problem.rows), rng.i32(0..problem.columns));
                lines.extend(match kind {
                    Tour => walk.run(&problem, &mut rng, CAP).0,
                    _ => flood.run(&problem, &mut rng, CAP),
                });
                // A greedy run that stops where it likes cannot be told from a jump.
                if kind == Tour && walk.is_greedy && walk.pruning > 0 {
                    break;
                }
            }
            let style = Style::random(&mut rng, kind, true);
            let known = DiagnoseOptions::default().kind(kind).notation(style.notation);
            let findings =
                diagnose(&style.print(&lines, &problem), &problem.board(), &known).unwrap().findings;
            if findings.iter().any(|finding| finding.rule != GivesUp || !walk.is_greedy) {
                faults.push(format!("{kind:?} seed {seed}: {findings:?}"));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn the_plainest_log_of_each_fault_gives_its_rule_line_and_square() {
    let cases = [
        (Tour, "place 0 0;place 2 1;place 3 -1", OffBoard, 3, None),
        (Tour, "place 0 0;place 2 1;place 4 2;place 6 3", OffBoard, 4, None),
        (Tour, "place 0 0;place 2 1;place 3 2", NotAMove, 3, Some((3, 2))),
        (Tour, "place 0 0;place 2 1;place 1 2", NotAMove, 3, Some((1, 2))),
        (Tour, "place 0 0;place 2 1;backtrack 2 1;place 1 1", NotAMove, 4, Some((1, 1))),
        (Tour, "place 0 0;place 2 1;place 0 0", VisitedTwice, 3, Some((0, 0))),
        (Tour, "place 0 0;place 2 1;place 4 2;place 2 1", VisitedTwice, 4, Some((2, 1))),
        (Tour, "place 0 0;place 1 2;place 3 3;place 2 1;place 0 0;place 1 2", VisitedTwice, 5, Some((0, 0))),
        (Path, "discover 0 0;expand 0 0;discover 2 1;discover -1 2", OffBoard, 4, None),
        (Path, "discover 0 0;expand 0 0;discover 1 1", NotAMove, 3, Some((1, 1))),
        (Path, "discover 0 0;expand 0 0;discover 2 1;discover 3 3", NotAMove, 4, Some((3, 3))),
        (
            Path,
            "discover 0 0;expand 0 0;discover 2 1;discover 1 2;expand 1 2",
            NotQueueOrder,
            5,
            Some((1, 2)),
        ),
        (Path, "expand 0 0;discover 2 1;discover 1 2;expand 1 2;expand 2 1", NotQueueOrder, 4, Some((1, 2))),
        (
            Path,
            "expand 0 0;discover 2 1;discover 1 2;expand 1 2;discover 0 4;expand 0 4",
            NotQueueOrder,
            4,
            Some((1, 2)),
        ),
        (
            Path,
            "expand 0 0;discover 2 1;discover 1 2;expand 2 1;discover 4 2;expand 4 2",
            NotQueueOrder,
            6,
            Some((4, 2)),
        ),
        (Path, "discover 0 0;expand 0 0;discover 2 1;discover 2 1", QueuedTwice, 4, Some((2, 1))),
        (
            Path,
            "discover 0 0;expand 0 0;discover 2 1;discover 1 2;expand 2 1;discover 0 0",
            QueuedTwice,
            6,
            Some((0, 0)),
        ),
        (
            Path,
            "expand 0 0;discover 2 1;discover 1 2;expand 2 1;discover 3 3;expand 1 2;discover 3 3",
            QueuedTwice,
            7,
            Some((3, 3)),
        ),
    ];
    let square = |(row, column): (u32, u32)| Square::new(column + 1, 6 - row);
    let mut faults = Vec::new();
    for (kind, log, rule, line, cell) in cases {
        let bare = DiagnoseOptions::default().kind(kind);
        let (start, notation) = (bare.clone().start(square((0, 0))), bare.clone().notation(Notation::RowCol));
        for known in [start.clone().notation(Notation::RowCol), start, notation, bare] {
            let findings = on_board(&log.replace(';', "\n"), 6, known.clone()).unwrap_or_default();
            let found: Vec<_> = findings.iter().map(|found| (found.rule, found.line, found.square)).collect();
            if found != [(rule, line, cell.map(square))] {
                faults.push(format!("{log}: {found:?} {known:?}"));
            }
        }
    }
    assert_none(&faults);
    let board = Board::new(6, 6).unwrap().with_blocked([Square::new(2, 3)]).unwrap();
    for log in ["place a1\nplace b3\nplace c5", "expand a1\ndiscover b3\ndiscover c2"] {
        let findings = diagnose(log, &board, &DiagnoseOptions::default()).unwrap().findings;
        assert_eq!((rules(&findings), findings[0].square), (vec![(Blocked, 2)], Some(Square::new(2, 3))));
    }
}

#[test]
fn textbook_backtracking_is_told_which_move_it_lacks() {
    for (side, lacking) in [5, 6].into_iter().flat_map(|side| programs::MOVES.map(|step| (side, step))) {
        let problem = Problem { rows: side, columns: side, holes: Vec::new(), start: (0, 0), target: (0, 0) };
        let (lines, _) = tour::Program::textbook(lacking).run(&problem, &mut Rng::with_seed(0), 5000);
        for prints_backtracks in [true, false] {
            let print =
                |line: &Line| format!("{} {:?}\n", if line.is_in { "place" } else { "undo" }, line.cell);
            let log: String =
                lines.iter().filter(|line| line.is_in || prints_backtracks).map(print).collect();
            let findings = on_board(&log, side as u32, DiagnoseOptions::default()).unwrap();
            let words = format!("the move {lacking:?} is never tried").replace('-', "−");
            assert!(
                matches!(&findings[..], [only] if only.message.contains(&words)),
                "{words}: {findings:?}"
            );
        }
    }
}

#[test]
fn lines_read_as_programs_print_them() {
    let events = [
        "place (4, 4)",
        "Placing knight at [4][4]",
        "placeKnight(4,4)",
        "(4, 4) visited",
        "Move 3: (4, 4)",
        "move from (2, 1) to (4, 4)",
        "move (2, 1) -> (4, 4)",
        "visit (4, 4) from (2, 1)",
        "3. Tried 4 4",
        "depth 2 visit 4 4",
        "visit col 4, row 4",
        "12:30:01 INFO place ((4, 4), 2)",
        "place 3 at 4,4",
        "\u{1b}[32mplace\u{1b}[0m 4 4",
        "place (4, 4), 22 left",
        "path.push_back({4, 4})",
        "place\t4\t4\t2",
    ];
    for line in events {
        assert_eq!(
            found(&format!("try (0, 0)\ntry (2, 1)\n{line}").replace("try", first_word(line)), 5),
            [(NotAMove, 3)],
            "{line}"
        );
    }
    let others = [
        "Visited 25 squares",
        "visited: {(4, 4)}",
        "Visited: [(4, 4), (1, 1)]",
        "Queue: (4, 4)",
        "Moves: 6",
        "cannot move to (4, 4)",
        "(4, 4) already visited",
        "Minimum moves from (0, 0) to (4, 4): 4",
        "Possible moves: (4, 4)",
        "Found target (4, 4)",
        " 4  4 12  7",
        "place (4, 4",
        "place (4,",
        "pla",
    ];
    for line in others {
        assert_eq!(found(&format!("place (0, 0)\nplace (2, 1)\n{line}"), 5), [], "{line}");
    }
}

/// "Try" is an event only in a log with no firmer word.
fn first_word(line: &str) -> &'static str {
    if line.contains("Tried") { "try" } else { "place" }
}

#[test]
fn other_right_ways_to_write_a_log_are_not_blamed() {
    for log in [
        // The square returned to.
        "visit 0 0\nvisit 2 1\nvisit 4 2\nback to 2 1\nvisit 3 3\nback to 2 1\nback to 0 0\nvisit 1 2",
        "visit 0 0\nvisit 2 1\nbacktrack from (2, 1) to (0, 0)\nvisit 1 2",
        // Printed before the test.
        "try 0 0\ntry -1 2\ntry 2 1\ntry 0 0\ntry 4 2\nundo 4 2",
        "place 0 0\ntry -1 2\ntry 2 1\nplace 2 1",
        // From both ends.
        "push a1\npush e5\npop a1\npush b3\npush c2\npop e5\npush d3\npush c4\npush f3\npush g4\npush g6\npush f7\npush d7\npush c6\npop b3",
        // Two cases.
        "push a1\npop a1\npush b3\npush c2\npop b3\npush h8\npop h8\npush g6\npush f7\npop g6",
    ] {
        assert_eq!(found(log, 8), [], "{log}");
    }
    assert_eq!(found("try 0 0\ntry -1 2\ntry 0 4", 8), [(OffBoard, 2)]);
}

#[test]
fn a_number_cut_short_is_not_blamed() {
    assert_eq!(found("place a9\nplace b1", 12), []);
    assert_eq!(found("place a9\nplace b1\n", 12), [(NotAMove, 2)]);
}

#[test]
fn a_jump_in_a_log_with_no_backtrack_lines_is_blamed_with_a_warning() {
    let warns = |log| on_board(log, 8, DiagnoseOptions::default()).unwrap()[0].message.contains("no fault");
    assert!(warns("place a1\nplace b3\nplace h8\nplace g6\n"));
    assert!(!warns("place a1\nplace c2\nbacktrack c2\nplace b3\nplace h8\nplace g6\n"));
}

#[test]
fn findings_use_the_students_coordinates_and_the_javascript_shape() {
    let log = include_str!("../samples/logs/missing-move.txt");
    let findings = on_board(log, 5, DiagnoseOptions::default()).unwrap();
    assert!(findings[0].message.contains("the move (2, −1) is never tried"), "{findings:?}");
    let findings =
        on_board(include_str!("../samples/logs/marks-on-dequeue.txt"), 5, DiagnoseOptions::default())
            .unwrap();
    assert_eq!((findings.len(), findings[0].severity), (1, Severity::Slow));
    let json = serde_json::to_value(&findings[0]).unwrap();
    assert_eq!((&json["rule"], &json["severity"]), (&"queued-twice".into(), &"slow".into()));
    assert!(json["square"].is_array());
    let findings = on_board("place 0 0\nplace -1 2\nplace 0 3", 5, DiagnoseOptions::default()).unwrap();
    assert_eq!(rules(&findings), [(OffBoard, 2), (NotAMove, 3)]);
    assert!(serde_json::to_value(&findings[0]).unwrap().get("square").is_none());
    assert_eq!(serde_json::to_value(NotAMove).unwrap(), "not-a-move");
}

#[test]
fn a_notation_is_asked_for_only_when_it_matters() {
    let board = Board::new(5, 5).unwrap().with_blocked([Square::new(2, 3)]).unwrap();
    let (log, options) = ("place 1 1\nplace 2 3", DiagnoseOptions::default());
    assert_eq!(found(log, 5), []);
    assert_eq!(diagnose(log, &board, &options).unwrap_err().field(), "notation");
    for options in [options.clone().notation(Notation::Xy), options.clone().start(Square::new(1, 1))] {
        assert_eq!(rules(&diagnose(log, &board, &options).unwrap().findings), [(Blocked, 2)]);
    }
    assert_eq!(diagnose(log, &board, &options.notation(Notation::RowCol)).unwrap().findings, []);
}

#[test]
fn what_is_not_a_log_is_refused() {
    let refusal = |log: &str| on_board(log, 8, DiagnoseOptions::default().kind(Tour)).unwrap_err();
    assert!(refusal(" \n").to_string().contains("empty"));
    assert_eq!(refusal("\n(0, 0)\n(1, 2)").kind(), ErrorKind::Unreadable { line: 2 });
    assert_eq!(refusal("enqueue a1\ndequeue a1").field(), "kind");
    assert_eq!(refusal(&"\n".repeat(2_000_001)).kind(), ErrorKind::TooLarge);
}

#[test]
fn a_million_lines_are_read_to_the_end() {
    let log = format!(
        "place (0, 0)\n{}place (3, 3)\n",
        "place (2, 1)\nplace (0, 2)\nback (0, 2)\nback (2, 1)\n".repeat(250_000)
    );
    assert_eq!(found(&log, 8), [(NotAMove, 1_000_002)]);
}
