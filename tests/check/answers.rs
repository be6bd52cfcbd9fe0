//! Checking grids and lists, as programs print them and people paste them.

use knightwalk::{AnswerKind, Board, ErrorKind, Question, ReadOptions, Square, Verdict, check_answer};

const TOUR: &str = include_str!("../samples/tour-8x8.txt");

fn check(text: &str, question: &Question) -> Verdict {
    check_answer(text, question).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

fn squares(names: &str) -> Vec<Square> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn on(width: u32, height: u32, blocked: &str, start: &str, target: &str) -> Question {
    let board = Board::new(width, height).unwrap().with_blocked(squares(blocked)).unwrap();
    Question { board: Some(board), start: start.parse().ok(), target: target.parse().ok(), closed: false }
}

/// The sample tour, with each row and each number written another way.
fn printed(row: impl Fn(usize, String) -> String, between: &str, cell: impl Fn(u32) -> String) -> String {
    let cells = |line: &str| line.split_whitespace().map(|n| cell(n.parse().unwrap())).collect::<Vec<_>>();
    TOUR.lines().enumerate().map(|(index, line)| row(index, cells(line).join(between))).collect()
}

#[test]
fn the_sample_tour_reads_the_same_however_it_is_printed() {
    let clean = check(TOUR, &Question::default());
    assert!(clean.valid && clean.message.starts_with("Right. An open tour of 64 squares, from a8 to h8."));
    let (plain, padded) = (|n: u32| n.to_string(), |n: u32| format!("{n:2}"));
    let lists = printed(|_, row| format!("[{row}], "), ", ", plain);
    let lists = lists.trim_end_matches(", ");
    let rule = "+--".repeat(8) + "+\n";
    let markdown = printed(|_, row| format!("| {row} |\n"), " | ", plain);
    for text in [
        TOUR.replace('\n', "\r\n"),
        TOUR.replace('\n', "\r"),
        TOUR.replace('\n', "\n\n"),
        TOUR.replace(' ', "\t"),
        TOUR.replace(' ', ","),
        TOUR.replace(' ', ";"),
        TOUR.replace(' ', "\u{a0}"),
        format!("\u{feff}{TOUR}"),
        format!("Knight's tour 8x8\n{TOUR}Found in 0.25 s\n"),
        format!("8 x 8 knight's tour\n{TOUR}64 squares visited\n"),
        format!("Test case 1:\nStart: (0, 0)\n{TOUR}Moves: 63\nProcess finished with exit code 0"),
        format!("# Обход конём\n```java\n{TOUR}```"),
        format!("Knightwalk notes\n==========\n{TOUR}**********"),
        format!("Tour: {TOUR}"),
        format!("8\n{TOUR}"),
        format!("8 8\n{TOUR}"),
        format!("8\n{}{TOUR}", "0 0 0 0 0 0 0 0\n".repeat(8)),
        format!(
            "Before:\n{}After:\n{TOUR}",
            printed(|_, row| row + "\n", " ", |n| u8::from(n == 1).to_string())
        ),
        format!("{}{TOUR}", ". . . . . . . .\n".repeat(8)),
        format!("{}{TOUR}", "_ _ _ _ _ _ _ _\n".repeat(8)),
        format!("8\n7\n6\n5\n4\n3\n2\n1\n{TOUR}"),
        format!("[{lists}]"),
        format!(
            "[\n{}]",
            printed(|_, row| format!("  [\n    {}\n  ],\n", row.replacen(", ", ",\n", 1)), ", ", plain)
        ),
        format!("board = [{lists}]"),
        format!("{{\"size\": 8, \"grid\": [{lists}], \"found\": true}}"),
        format!("[{lists}]").replace(", ", ",\n    ").replace('[', "[\n").replace(']', "\n]"),
        format!("array([{}], dtype=int32)", lists.replace("], ", "],\n")),
        format!("[{}]", printed(|_, row| format!("[{row}]\n"), " ", |n| format!("{n:2}."))),
        printed(|_, row| format!("[{row}]\n"), ", ", |n| format!("{n}.0")),
        printed(|_, row| format!("{{{row}}},\n"), ",", plain),
        printed(|_, row| row + "\n", " ", |n| format!("{:02}", n - 1)),
        printed(|_, row| row + "\n", "", |n| format!("[{n:2}]")),
        printed(|_, row| row + "\n", ",", |n| format!("\"{n}\"")),
        printed(|y, row| format!("Row {y}: {row}\n"), " ", plain),
        printed(|y, row| format!("{row} // row {y}\n"), " ", plain),
        printed(|_, row| format!("{rule}|{row}|\n"), "|", padded) + &rule,
        printed(|_, row| format!("│{row}│\n├──┼──┤\n"), "│", padded),
        format!("| a | b | c | d | e | f | g | h |\n|:-:|---|--|-|--:|:--|---|---|\n{markdown}"),
        printed(|y, row| format!("{} | {row} |\n", 8 - y), " ", padded) + "  a b c d e f g h",
        ",0,1,2,3,4,5,6,7\n".to_owned() + &printed(|y, row| format!("{y},{row}\n"), ",", plain),
        "| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |\n".to_owned()
            + &printed(|y, row| format!("| **{}** | {row} |\n", y + 1), " | ", plain),
    ] {
        let mut verdict = check(&text, &Question::default());
        verdict.message.clone_from(&clean.message);
        assert_eq!(verdict, clean, "{text}");
    }
}

#[test]
fn a_path_reads_the_same_however_it_is_listed() {
    for text in [
        "a1 b3 c5",
        "A1,B3,C5,",
        "a01\nb03\nc05",
        "a1 -> b3 -> c5",
        "a1→b3→c5",
        "a1 => b3 => c5",
        "a1-b3-c5",
        "a1 - b3 - c5.",
        "/*\nroute:\n[ 1, 1 ]\n[ 2, 3 ]\n[ 3, 5 ]\n*/",
        "[java.awt.Point[x=1,y=1], java.awt.Point[x=2,y=3], java.awt.Point[x=3,y=5]]",
        "Feld(1, 1)\nFeld(2, 3)\nFeld(3, 5)",
        "a1 then b3 then c5",
        "[1] Square a1\n[2] Square b3\n[3] Square c5",
        "1\trow 1 col 1\n2\trow 2 col 3\n3\trow 3 col 5",
        "Move 1: {x: 1, y: 1}, depth 0\nMove 2: {x: 2, y: 3}, depth 1\nMove 3: {x: 3, y: 5}, depth 2",
        "x=1 y=1 x=2 y=3 x=3 y=5",
        "1 1\n2 3\n3 5\nTook 12 ms",
        "Minimum steps: 2\na1 b3 c5",
        "Fewest moves from a1 to c5: 2\na1\n\nb3\nc5",
        "[\n  [ 1, 1 ], [ 2, 3 ],\n  [ 3, 5 ]\n]",
        "a1-b3\nb3-c5",
        "1. a1 2. b3 3. c5",
        "1) a1\n2) b3\n3) c5",
        "0: a1, 1: b3, 2: c5",
        "Step 1: a1\nStep 2: b3\nStep 3: c5",
        "- a1\n- b3\n- c5",
        "a1 Nb3 Nc5",
        "$ a1 b3 c5",
        "Expected moves: 2\nPath: a1 b3 c5\nActual moves: 2",
        "(1)\t1\t1\n(2)\t2\t3\n(3)\t3\t5",
        "c5 <- b3 <- a1",
        "Expected: a1 c2 e3\nActual: a1 b3 c5",
        "[Node(1, 1), Node(2, 3), Node(3, 5)]",
        "['a1', 'b3', 'c5']",
        "Shortest path from a1 to c5:\na1 b3 c5 (2 moves)",
        "Path: a1 b3 c5",
        "\x1b[1;32ma1\x1b[0m b3 c5",
        "Starting at (1, 1)\n1,1\n2,3\n3,5",
        "2\na1 b3 c5",
        "a1 b3 c5 in 2 moves",
        "(1,1) (2,3) (3,5), 2 steps",
        "Test 1: N = 8, (1,1) to (3,5) in 2 moves\n(1,1) (2,3) (3,5)",
        "1/1 2/3 3/5",
        "(1,1) (2,3) (3,5)",
        "(1, 1) -> (2, 3) -> (3, 5)",
        "1. (1, 1)\n2. (2, 3)\n3. (3, 5)",
        "(1,1) -> (2,3)\n(2,3) -> (3,5)",
        "[[1,1],[2,3],[3,5]]",
        "1,1 2,3 3,5",
        "1 1\n2 3\n3 5",
        "x,y\n1,1\n2,3\n3,5",
        "3\n1 1\n2 3\n3 5",
        "step,x,y\n1,1,1\n2,2,3\n3,3,5",
        "Path: [(7, 0), (5, 1), (3, 2)]",
        "[7][0] [5][1] [3][2]",
    ] {
        for question in [Question::default(), on(8, 8, "", "a1", "c5")] {
            let verdict = check(text, &question);
            assert!(
                verdict.message.starts_with("Right. A shortest path of 2 moves"),
                "{text}: {}",
                verdict.message
            );
            assert_eq!((verdict.path, verdict.target), (squares("a1 b3 c5"), "c5".parse().ok()), "{text}");
        }
    }
}

#[test]
fn the_problem_shows_how_squares_are_named() {
    let from_zero = check("(0,0) (1,2) (2,4)", &on(8, 8, "", "a1", "c5"));
    assert!(from_zero.valid && from_zero.message.contains("(x, y) from 0"));
    assert!(check("56 41 26", &on(8, 8, "", "a1", "c5")).valid);
    // These are right in notations that are not ours, so they must not be called wrong.
    for text in ["0 17 34", "57 42 27", "1. Ca1-b3 2. Cb3-c5", "(1,8) (2,6) (3,4)"] {
        assert!(check_answer(text, &on(8, 8, "", "a1", "c5")).is_err(), "{text}");
    }
    // This stops short as (x, y), but as (row, column) it goes from beside the start to the target.
    assert!(!check("(6,4) (7,2) (5,3)", &on(8, 8, "", "f4", "c4")).valid);
    let indices = check("(3,3) (1,2)", &on(8, 8, "", "d5", "c7"));
    assert!(indices.valid && indices.message.contains("(row, column) from 0"));
}

#[test]
fn unvisited_and_blocked_squares_have_many_marks() {
    for mark in ["-1", "0", ".", "-", "--", "_", "None"] {
        let verdict = check(&"? 2 ?\n? ? ?\n1 ? ?".replace('?', mark), &Question::default());
        assert!(verdict.valid && verdict.board == Board::new(3, 3).unwrap(), "{mark}");
        assert_eq!(verdict.path, squares("a1 b3"));
    }
    assert!(check("1 4 7\n6 99 2\n3 8 5", &on(3, 3, "b2", "a3", "")).valid);
    assert!(!check("1 4 7\n6 9 2\n3 8 5", &on(3, 3, "b2", "a3", "")).valid);
    for mark in ["#", "x", "*", "0", "-1"] {
        let ring = "1 4 7\n6 ? 2\n3 8 5".replace('?', mark);
        assert!(check(&ring, &on(3, 3, "b2", "a3", "")).message.starts_with("Right. A closed tour of 8"));
        // With no board, a cross may be a wall or a square that was missed.
        let alone = check_answer(&ring, &Question::default()).ok().map(|verdict| verdict.valid);
        assert_eq!(alone, (!"x*".contains(mark)).then_some(mark == "#"), "{mark}");
    }
}

#[test]
fn a_closed_tour_may_name_its_start_again() {
    let verdict = check("a3 c2 a1 b3 c1 a2 c3 b1 a3", &Question { closed: true, ..on(3, 3, "b2", "", "") });
    assert!(verdict.valid && verdict.closed && verdict.path.len() == 8);
}

#[test]
fn a_long_way_round_is_wrong_only_if_the_target_was_asked() {
    let verdict = check("a1 c2 d4 b3", &on(8, 8, "", "a1", "b3"));
    assert!(!verdict.valid && verdict.message.contains("2 moves longer than the fewest, 1"));
    assert_eq!((verdict.path.len(), verdict.fault), (4, None));
    for text in ["a1 c2 d4 b3", "Knightwalk path: size 8x8 target b3\na1 c2 d4 b3"] {
        let verdict = check(text, &Question::default());
        assert!(verdict.valid && verdict.message.contains("2 moves longer than the fewest, 1"));
    }
}

#[test]
fn the_first_fault_is_named_and_placed() {
    let (free, path) = (Question::default(), on(8, 8, "c2", "a1", "c5"));
    let small = "1 4 7 10\n12 9 2 5\n3 6 11 8";
    for (text, question, expected, fault, legal) in [
        ("a1 b3 c4 c5", &path, "not a knight's move from b3", "c4", 2),
        ("a1 c2 d4", &path, "is blocked", "c2", 1),
        ("a1 b3 a1", &path, "visited already", "a1", 2),
        ("a1 b3 a5 b7 a9", &path, "off the board", "a9", 4),
        ("(1,1) (2,3) (0,4)", &path, "(0, 4), is off the board", "0,4", 2),
        ("d3 c5", &path, "wrong start", "d3", 0),
        ("a1 b3 d4", &path, "the target is c5", "d4", 3),
        ("(1,2) (3,4) (4,6)", &free, "not a knight's move", "c4", 1),
        (small, &path, "the answer is 4×3, but the board is 8×8", "", 0),
        (small, &Question { closed: true, ..free.clone() }, "not closed", "a2", 12),
        (&small.replace("12", "."), &free, "1 square left over", "a2", 11),
        (&small.replace("12", "4"), &free, "4 is repeated", "a2", 3),
        (&small.replace('6', "60"), &free, "6 is missing", "d2", 5),
        ("1 2 3\n4 5 6\n7 8 9", &on(3, 3, "", "", ""), "not a knight's move", "b3", 1),
        ("1 2\n3 4", &on(2, 2, "", "", ""), "not a knight's move", "b2", 1),
        ("a3 c2 a1 b3 d2 b1 c3 d1 b2 d3", &free, "2 squares left over", "a2", 10),
    ] {
        let verdict = check(text, question);
        assert!(!verdict.valid && verdict.message.contains(expected), "{text}: {}", verdict.message);
        assert_eq!((verdict.fault, verdict.path.len()), (fault.parse().ok(), legal), "{text}");
    }
}

#[test]
fn one_square_is_an_answer_only_if_it_joins_the_ends() {
    assert!(check("c5", &on(8, 8, "", "c5", "c5")).valid);
    assert_eq!(check("b3", &on(8, 8, "", "a1", "b3")).path, squares("a1 b3"));
    assert!(check_answer("c5", &on(8, 8, "", "a1", "c5")).is_err());
    assert!(ReadOptions::default().kind(AnswerKind::Path).check_answer("3 6", &Question::default()).is_err());
}

#[test]
fn what_stands_round_an_answer_is_not_judged_in_its_place() {
    for (text, expected) in [
        ("Expected: a1 b3 c5\nGot: a1 b3 c4", "Wrong. Square 3 of the answer, c4"),
        ("Move from a1 to b3", "Right. A shortest path of 1 move"),
        ("knightMoves([0,0],[1,2])\n[[0,0],[2,1],[3,3],[1,2]]", "Wrong. A legal path of 3"),
        ("knight([0,0], [3,3], 8) == [[0,0],[1,2],[3,3]]", "Right. A shortest path of 2"),
        ("[(0, 0, 0), (2, 1, 1), (4, 2, 2), (5, 4, 3)]", "Right. A shortest path of 3"),
        ("3\nb1\nc3\ne4", "Right. A shortest path of 2"),
        ("4\n2 2\n3 4\n5 5\n7 6", "Right. A shortest path of 3"),
        ("4 3 2 1\n3 0 5 4\n4 3 2 1", "Right. A table"),
        ("1 4 1\n2 5 2\n3 0 3\n4 3 4", "Right. A table"),
    ] {
        let message = check(text, &Question::default()).message;
        assert!(message.starts_with(expected), "{text}: {message}");
    }
}

#[test]
fn doubtful_text_is_refused_with_its_line() {
    for (text, line) in [
        ("no answer", 1),
        ("1 2\n3 4", 1),
        ("6", 1),
        (&TOUR.replace('\n', " "), 1),
        (&TOUR.replace("60", "6O"), 1),
        (&TOUR.replace("22", "zz"), 8),
        (&TOUR.replace("37 ", ""), 1),
        (&TOUR.replace("19", "l9"), 3),
        (&format!("{TOUR}Another:\n{TOUR}"), 1),
        (&format!("{TOUR}\n{TOUR}"), 1),
        (&format!("No solution\n{TOUR}"), 1),
        ("| 1 |   |   |\n|   |   | 2 |", 1),
        ("(1,1) (2,3) (3,five)", 1),
        ("1,#DIV/0!,7,10\n12,9,2,5\n3,6,11,8", 1),
        ("1E+00,4,7,10\n1.2E+01,9,2,5", 1),
        ("1,4,7\n6,1-,2\n3,8,5", 2),
        ("1 1\n2 3\n3 5x", 3),
        ("1 1\n2 3\nl 5", 3),
        ("a1\nb3\n5c", 3),
        ("a1 b3 ... f8", 1),
        ("(0,0) (1,2) (2.5,4)", 1),
        ("(1,1)\n(2,3)\n(three,5)", 3),
        ("x,y\nn/a,1\n2,3\n3,5", 2),
        ("Knightwalk tour: size 3x3\n(1),2,(1)\n(1),(1),(1)\n1,(1),(1)", 2),
        ("Knightwalk tour: size 3x3\n-1,2,-1\n1,-1,-1", 2),
        ("Output: a1 b3 c4\nOutput: a1 b3 c5", 1),
        ("3 6", 1),
        ("2\nc4\nh2", 2),
        ("2 3 3 2\n3 4 4 3\n3 4 4 3\n2 3 3 2", 1),
        ("5 4 2 2\n4 3 2 1\n3 0 3 2\n2 3 2 1\n1 2 1 4\n2 3 2 3", 1),
        ("a1 b3 c5\nh8 g6 f4", 1),
        ("a1 b3\nthinking\nc5 d7", 1),
        ("a1-b3 b3-c5 d7-f8", 1),
        ("From a1 to h8 takes 6 moves", 1),
        ("No path from a1 to b3", 1),
        ("knightMoves([0,0],[7,7]) == [[0,0],[1,2]]", 1),
        ("parent = {(0, 0): None, (1, 2): (0, 0), (2, 1): (0, 0)}", 1),
        ("(1, 2): (0, 0)\n(2, 1): (0, 0)\n(3, 3): (1, 2)", 1),
        ("Output: []\nExpected: [[0,0],[1,2]]", 1),
    ] {
        let error = check_answer(text, &Question::default()).expect_err(text);
        assert_eq!(error.kind(), ErrorKind::Unreadable { line }, "{text}: {error}");
    }
}

#[test]
fn a_count_beside_a_path_must_agree_with_it() {
    for question in [Question::default(), on(8, 8, "", "a1", "c5")] {
        for (text, is_right) in [
            ("Minimum steps: 2\na1 b3 c5", Some(true)),
            ("Length: 3\na1 b3 c5", Some(true)),
            ("Minimum steps: 3\na1 b3 c5", Some(false)),
            ("a1 b3 c5\nThe shortest path has 4 moves", Some(false)),
            ("You made it in 3 moves! Here's your path:\n[1, 1]\n[2, 3]\n[3, 5]", None),
            ("a1 b3 c5 (1 move)", None),
            ("5\na1 b3 c5", None),
            ("(2, [(1, 1), (2, 3), (3, 5)])", Some(true)),
            ("(5, [(1, 1), (2, 3), (3, 5)])", None),
            ("{\"moves\": 3, \"path\": [[1, 1], [2, 3], [3, 5]]}", None),
            ("A knight's path (with no walls)\na1 b3 c5", Some(true)),
            ("a1 b3 c5\n-1", None),
        ] {
            assert_eq!(check_answer(text, &question).ok().map(|verdict| verdict.valid), is_right, "{text}");
        }
    }
}

#[test]
fn squares_beside_a_path_may_only_repeat_its_ends_or_state_the_problem() {
    let asked = on(8, 8, "c2", "a1", "c5");
    let verdict = |text, question| check_answer(text, question).ok().map(|verdict| verdict.valid);
    for (text, is_right) in [
        ("Start: a1\nTarget: c5\nBlocked: c2\nPath: a1 b3 c5", Some(true)),
        ("Start: a1\nTarget: c5\nBlocked: c2\nPath: a1 b3 d4", Some(false)),
        ("Start a1\nMove to b3\nMove to c5", Some(true)),
        ("Lab 3 - CS101\na1 b3 c5\nReached c5", Some(true)),
        ("1 1\n2 3\n3 5\nReached 3 5", Some(true)),
        // Taken whole, each of these walks is the opposite of its largest block.
        ("Start at b1\nMove to b3\nMove to c5", None),
        ("a1\nb3\nc5\nFinally d7", None),
        ("1 1\n2 3\n3 5\nEnd: 4 7", None),
        ("Move to a1\nMove to b3\nFinish at c5", None),
        // The first squares here are no part of a right path.
        ("The path from a1 to c5 is a1 b3 c5", None),
        ("The path from 1 1 to 3 5 is 1 1 2 3 3 5", None),
        ("Q2) a1 b3 c5", None),
        ("Avoid: a4 b4 c2\na1 b3 c5", None),
    ] {
        assert_eq!(verdict(text, &asked), is_right, "{text}");
    }
    let free = Question::default();
    for text in ["From a1 to c5:\nc5 b3 a1", "From a1 to h8:\na1 b3 c5", "１,１\n2,3\n3,5"] {
        assert_eq!(verdict(text, &free), None, "{text}");
    }
}

#[test]
fn the_whole_text_is_read_however_many_parts_it_has() {
    let chatter = "Round 1\nthinking hard\n".repeat(5000);
    assert!(check(&format!("{chatter}{TOUR}"), &Question::default()).valid);
    assert!(check_answer(&format!("a1 b3 c5\n{chatter}a1 b3 c4"), &Question::default()).is_err());
}
