//! `diagnose` against generated programs: no finding for a right one, and the right rule for a buggy one.

use crate::programs::{self, Bug, Line, Problem, print::Style, queue, tour};
use fastrand::Rng;
use knightwalk::LogKind::{Path, Tour};
use knightwalk::LogRule::*;
use knightwalk::{
    Board, DiagnoseOptions, ErrorKind, LogKind, LogRule, Moves, Notation, PathOptions, Severity, Square,
    StepKind, diagnose, path_search,
};

const CAP: usize = 600;

/// Set `SEEDS` for a longer run.
fn seeds() -> impl Iterator<Item = (u64, Rng)> {
    let count = std::env::var("SEEDS").map_or(200, |count| count.parse().unwrap());
    (0..count).map(|seed| (seed, Rng::with_seed(seed)))
}

fn rules(log: &str, board: &Board, options: &DiagnoseOptions) -> Vec<(LogRule, u32)> {
    let diagnosis = diagnose(log, board, options).unwrap_or_else(|error| panic!("{log}\n{error}"));
    diagnosis.findings.iter().map(|finding| (finding.rule, finding.line)).collect()
}

fn options(kind: LogKind, problem: &Problem, style: &Style) -> DiagnoseOptions {
    let options = DiagnoseOptions::default().kind(kind).notation(style.notation);
    options.start(problem.square(problem.start)).target(problem.square(problem.target))
}

/// Prints lines in some style. The line at index i is line i + 2 of the log.
fn rules_of(kind: LogKind, lines: &[Line], problem: &Problem, rng: &mut Rng) -> Vec<(LogRule, u32)> {
    let style = Style::random(rng, kind, lines.iter().all(|line| problem.is_free(line.cell)));
    rules(&style.print(lines, problem), &problem.board(), &options(kind, problem, &style))
}

/// Checks a right program's log with both of its words and with each alone, whole and cut at any byte.
fn assert_unblamed(kind: LogKind, lines: &[Line], problem: &Problem, closed: bool, seed: u64) {
    let rng = &mut Rng::with_seed(seed);
    for left_out in [None, Some(true), Some(false)] {
        let lines: Vec<_> = lines.iter().copied().filter(|line| Some(line.is_in) != left_out).collect();
        let style = Style::random(rng, kind, true);
        let (log, options) = (style.print(&lines, problem), options(kind, problem, &style).closed(closed));
        for halvings in 0..8 {
            let end = if halvings == 0 { log.len() } else { rng.usize(..=log.len() >> (halvings - 1)) };
            let Some(log) = log.get(..end).filter(|log| log.lines().count() > 2) else { continue };
            assert_eq!(rules(log, &problem.board(), &options), [], "seed {seed}: {problem:?}\n{log}");
        }
    }
}

#[test]
fn right_tour_programs_get_no_finding() {
    for (seed, mut rng) in seeds() {
        let (problem, program) = (Problem::random(&mut rng, 3..=8, 3), tour::Program::right(&mut rng));
        let (lines, has_failed) = program.run(&problem, &mut rng, CAP);
        // A greedy run that fails does give up.
        if !(program.is_greedy && has_failed) {
            assert_unblamed(Tour, &lines, &problem, program.is_closed, seed);
        }
    }
}

#[test]
fn right_queue_programs_get_no_finding() {
    for (seed, mut rng) in seeds() {
        let (problem, program) = (Problem::random(&mut rng, 3..=14, 9), queue::Program::new(&mut rng, None));
        assert_unblamed(Path, &program.run(&problem, &mut rng, CAP), &problem, false, seed);
    }
}

#[test]
fn astar_and_a_search_from_both_ends_get_no_finding_with_any_piece() {
    for (seed, mut rng) in seeds() {
        let problem = Problem::random(&mut rng, 4..=12, 20);
        let (board, start, target) =
            (problem.board(), problem.square(problem.start), problem.square(problem.target));
        let moves = [Moves::KNIGHT, Moves::GRID, Moves::KING][rng.usize(..3)];
        for name in ["bfs", "astar", "bidirectional"] {
            let options = PathOptions::new(name.parse().unwrap()).moves(moves);
            let lines = path_search(&board, start, Some(target), &options).unwrap().filter_map(|step| {
                match step.kind {
                    StepKind::Discover | StepKind::Improve => Some(format!("discover {}\n", step.square?)),
                    StepKind::Expand => Some(format!("expand {}\n", step.square?)),
                    _ => None,
                }
            });
            let log: String = lines.collect();
            let known = DiagnoseOptions::default().start(start).target(target).moves(moves);
            // Where two searches meet, a square does join twice.
            let is_meeting = |&(rule, _): &(LogRule, u32)| name == "bidirectional" && rule == QueuedTwice;
            assert!(rules(&log, &board, &known).iter().all(is_meeting), "seed {seed}: {name}\n{log}");
        }
    }
}

fn run(kind: LogKind, bug: Bug, problem: &Problem, rng: &mut Rng, cap: usize) -> Vec<Line> {
    match kind {
        Tour => tour::Program::plain(rng, Some(bug)).run(problem, rng, cap).0,
        _ => queue::Program::new(rng, Some(bug)).run(problem, rng, cap),
    }
}

/// Each bug must get its own rule or none, and must get it in at least this many of a hundred logs that show it.
#[test]
fn a_bug_that_shows_on_a_line_is_found_there() {
    for (kind, bug, rule, share) in [
        (Tour, Bug::NoBounds, OffBoard, 100),
        (Path, Bug::NoBounds, OffBoard, 100),
        (Tour, Bug::NegativeIndex, OffBoard, 100),
        (Path, Bug::NegativeIndex, OffBoard, 100),
        (Tour, Bug::IgnoresHoles, Blocked, 100),
        (Path, Bug::IgnoresHoles, Blocked, 100),
        (Path, Bug::MarksOnDequeue, QueuedTwice, 100),
        (Tour, Bug::MistypedMove, NotAMove, 80),
        (Path, Bug::MistypedMove, NotAMove, 80),
        (Tour, Bug::NoVisitedTest, VisitedTwice, 80),
        (Path, Bug::Stack, NotQueueOrder, 70),
    ] {
        let (mut shown, mut found) = (0, 0);
        for (seed, mut rng) in seeds() {
            let problem = Problem::random(&mut rng, 5..=8, 4);
            let lines = run(kind, bug, &problem, &mut rng, 300);
            let Some(index) = lines.iter().position(|line| line.is_faulty) else { continue };
            let style = Style::random(&mut rng, kind, false);
            let diagnosis =
                diagnose(&style.print(&lines, &problem), &problem.board(), &options(kind, &problem, &style));
            let first = diagnosis.ok().and_then(|diagnosis| diagnosis.findings.into_iter().next());
            shown += 1;
            found += usize::from(first.as_ref().is_some_and(|first| first.rule == rule));
            if let Some(first) = first.filter(|first| first.rule != MissingMove || bug != Bug::MistypedMove) {
                assert!(share < 100 || first.line == index as u32 + 2, "{bug:?} seed {seed}: {first:?}");
                assert_eq!(first.rule, rule, "{bug:?} seed {seed}: {first:?}");
            }
        }
        assert!(shown > 20 && 100 * found >= share * shown, "{kind:?} {bug:?}: {found} of {shown}");
    }
}

#[test]
fn moves_that_are_left_out_get_their_rule() {
    for (kind, bug, rule, has_both_words, share) in [
        (Path, Bug::MissingMove, MissingMove, true, 60),
        (Tour, Bug::MissingMove, MissingMove, true, 70),
        (Tour, Bug::NoUnmarking, NotUnmarked, true, 70),
        (Tour, Bug::NoUnmarking, NotUnmarked, false, 5),
    ] {
        let mut found = 0;
        for (seed, mut rng) in seeds() {
            let problem = Problem::random(&mut rng, 5..=8, 0);
            let mut lines = run(kind, bug, &problem, &mut rng, 3000);
            lines.retain(|line| line.is_in || has_both_words);
            let rules = rules_of(kind, &lines, &problem, &mut rng);
            assert!(
                rules.iter().all(|found| [rule, GivesUp].contains(&found.0)),
                "{bug:?} seed {seed}: {rules:?}"
            );
            found += rules.iter().filter(|found| found.0 == rule).count();
        }
        assert!(100 * found >= share * seeds().count(), "{kind:?} {bug:?} {has_both_words}: {found}");
    }
}

#[test]
fn textbook_backtracking_is_told_which_move_it_lacks() {
    for (side, lacking) in [5, 6].into_iter().flat_map(|side| programs::MOVES.map(|step| (side, step))) {
        let problem = Problem { rows: side, columns: side, holes: Vec::new(), start: (0, 0), target: (0, 0) };
        let (lines, _) = tour::Program::textbook(lacking).run(&problem, &mut Rng::with_seed(0), 5000);
        let print = |line: &Line| format!("{} {:?}\n", if line.is_in { "place" } else { "undo" }, line.cell);
        let log: String = lines.iter().map(print).collect();
        let findings = diagnose(&log, &problem.board(), &DiagnoseOptions::default()).unwrap().findings;
        assert!(
            matches!(&findings[..], [only] if only.message.contains(&format!("{lacking:?}"))),
            "{lacking:?}: {findings:?}"
        );
    }
}

#[test]
fn the_plainest_log_of_each_fault_gives_its_rule_line_and_square() {
    let board = Board::new(6, 6).unwrap().with_blocked([Square::new(5, 4)]).unwrap();
    let square = |(row, column): (u32, u32)| Square::new(column + 1, 6 - row);
    let opening = "discover 0 0;expand 0 0;discover 2 1;discover 1 2";
    for (log, rule, line, cell) in [
        ("place 0 0;place 2 1;place 3 -1", OffBoard, 3, None),
        ("place 0 0;place 1 2;place 2 4", Blocked, 3, Some((2, 4))),
        ("place 0 0;place 2 1;place 3 2", NotAMove, 3, Some((3, 2))),
        ("place 0 0;place 2 1;backtrack 2 1;place 1 1", NotAMove, 4, Some((1, 1))),
        ("place 0 0;place 2 1;place 0 0", VisitedTwice, 3, Some((0, 0))),
        ("place 0 0;place 2 1;place 4 2;place 2 1", VisitedTwice, 4, Some((2, 1))),
        ("place 0 0;place 2 1;backtrack 2 1;backtrack 0 0", GivesUp, 4, Some((1, 2))),
        (&format!("{opening};discover -1 2"), OffBoard, 5, None),
        (&format!("{opening};discover 3 3"), NotAMove, 5, Some((3, 3))),
        (&format!("{opening};discover 2 1"), QueuedTwice, 5, Some((2, 1))),
        ("discover 0 0;expand 0 0;discover 2 1;expand 2 1", MissingMove, 3, Some((1, 2))),
        (
            "expand 0 0;expand 2 1;expand 3 3;expand 1 4;expand 0 2;expand 2 3;expand 0 4",
            NotQueueOrder,
            7,
            Some((0, 4)),
        ),
    ] {
        // With this wall there is no tour, and so none to give up on.
        let board = if rule == GivesUp { Board::new(6, 6).unwrap() } else { board.clone() };
        let findings =
            diagnose(&log.replace(';', "\n"), &board, &DiagnoseOptions::default()).unwrap().findings;
        let found: Vec<_> = findings.iter().map(|found| (found.rule, found.line, found.square)).collect();
        assert_eq!(found, [(rule, line, cell.map(square))], "{log}");
        assert_eq!(findings[0].severity == Severity::Slow, rule == QueuedTwice);
    }
}

#[test]
fn a_queue_that_empties_with_the_target_in_reach_gives_up() {
    // The program never adds a square in row 0.
    let board = Board::new(8, 8).unwrap();
    let top = (2..=8).map(|x| Square::new(x, 8));
    let search = path_search(
        &board.clone().with_blocked(top).unwrap(),
        Square::new(1, 8),
        None,
        &PathOptions::default(),
    );
    let print = |step: knightwalk::Step| Some(format!("{:?} {}\n", step.kind, step.square?));
    let log: String = search.unwrap().filter_map(print).collect();
    for (target, expected) in [("d8", vec![GivesUp]), ("d4", vec![])] {
        let found = rules(&log, &board, &DiagnoseOptions::default().target(target.parse().unwrap()));
        assert_eq!(found.iter().map(|found| found.0).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_line_is_an_event_only_if_it_opens_with_a_word_from_the_table() {
    let board = Board::new(5, 5).unwrap();
    let found =
        |line| rules(&format!("place (0, 0)\nplace (2, 1)\n{line}"), &board, &DiagnoseOptions::default());
    for line in [
        "Placing knight at [4][4]",
        "12:30:01 INFO place ((4, 4), 2)",
        "INFO:root:place 4 4",
        "place 3 at 4,4",
        "\u{1b}[32mplace\u{1b}[0m 4 4",
        "place row 4, col 4",
        "place\t4\t4\t2",
    ] {
        assert_eq!(found(line), [(NotAMove, 3)], "{line}");
    }
    for line in
        ["Placed 25 squares in 3 ms", "cannot place (4, 4)", "Visited: [(4, 4)]", " 4  4 12  7", "place (4,"]
    {
        assert_eq!(found(line), [], "{line}");
    }
}

#[test]
fn what_is_not_the_log_of_one_search_is_refused() {
    let refusal = |log: &str, options: DiagnoseOptions| {
        diagnose(log, &Board::new(8, 8).unwrap(), &options).unwrap_err()
    };
    let (tour, from_a1) =
        (DiagnoseOptions::default().kind(Tour), DiagnoseOptions::default().start(Square::new(1, 1)));
    assert_eq!(refusal("\n(0, 0)\n(1, 2)", tour.clone()).field(), "log");
    assert_eq!(refusal("enqueue a1\ndequeue a1", tour.clone()).field(), "kind");
    assert_eq!(refusal(&"\n".repeat(2_000_001), tour.clone()).kind(), ErrorKind::TooLarge);
    assert_eq!(refusal("place a1\nbacktrack a1\nplace h8", tour).kind(), ErrorKind::Unreadable { line: 3 });
    let two = "discover a1\nexpand a1\ndiscover b3\ndiscover c2\ndiscover h8\nexpand h8";
    assert_eq!(refusal(two, from_a1.clone()).kind(), ErrorKind::Unreadable { line: 5 });
    // Counted from 1, this log is on the board.
    assert_eq!(refusal("place 7 6\nplace 8 8", DiagnoseOptions::default()).field(), "notation");
    // Read as rows and columns, this log does not begin on the start.
    assert_eq!(refusal("place 1 1\nplace 2 3", from_a1.clone()).field(), "notation");
    assert_eq!(
        rules("place 1 1\nplace 2 3", &Board::new(8, 8).unwrap(), &from_a1.notation(Notation::Xy)),
        []
    );
}

#[test]
fn a_million_lines_are_read_to_the_end() {
    let round = "place (2, 1)\nplace (0, 2)\nback (0, 2)\nback (2, 1)\n";
    let log = format!("place (0, 0)\n{}place (3, 3)\n", round.repeat(250_000));
    assert_eq!(rules(&log, &Board::new(8, 8).unwrap(), &DiagnoseOptions::default()), [(NotAMove, 1_000_002)]);
}
