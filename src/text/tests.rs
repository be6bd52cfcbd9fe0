//! Tests of the paste box's reader, which is not public.

use super::{Document, Question, Verdict, check_answer, read, write_answer};
use crate::Notation;
use crate::{Board, Square, moves::KNIGHT_MOVES};
use fastrand::Rng;

const TOUR: &str = include_str!("../../tests/samples/tour-8x8.txt");

fn screen(side: u32, start: &str, target: &str) -> Question {
    let (start, target) = (start.parse().ok(), target.parse().ok());
    Question { board: Board::new(side, side).ok(), start, target, closed: false }
}

fn paste(text: &str) -> Document {
    read(text, &screen(8, "c4", "b1"), Notation::Chess).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

fn answer(text: &str, current: &Question) -> Verdict {
    match read(text, current, Notation::Chess) {
        Ok(Document::Answer(verdict)) => verdict,
        other => panic!("{text}\n{other:?}"),
    }
}

/// A random board, a walk on it that may be empty or cover it, and a problem that the walk answers.
fn random_answer(random: &mut Rng) -> (Question, Vec<Square>) {
    let longest = [3, 6, 6, 12, 400][random.usize(..5)];
    let (width, height) = (random.u32(1..=longest), random.u32(1..=longest.min(8)));
    let board = Board::new(width, height).unwrap();
    let mut path = vec![Square::new(random.u32(1..=width), random.u32(1..=height))];
    for _ in 0..[0, 1, 2, 5, 50][random.usize(..5)] {
        let onward = KNIGHT_MOVES.iter().filter_map(|&step| board.shifted(*path.last().unwrap(), step));
        let unvisited: Vec<_> = onward.filter(|square| !path.contains(square)).collect();
        path.extend(random.choice(unvisited));
    }
    let share = [0, 0, 2, 10][random.usize(..4)];
    let all = (1..=width).flat_map(|x| (1..=height).map(move |y| Square::new(x, y)));
    let board = board.with_blocked(all.filter(|square| !path.contains(square) && random.u8(..10) < share));
    let target = path.last().copied().filter(|_| random.bool());
    let closed = target.is_none() && random.bool();
    let question = Question { board: board.ok(), start: Some(path[0]), target, closed };
    if random.u8(..20) == 0 {
        path.pop();
    }
    (question, path)
}

#[test]
fn every_export_loads_back() {
    let mut random = Rng::with_seed(1);
    for _ in 0..4000 {
        let (question, path) = random_answer(&mut random);
        let board = question.board.as_ref().unwrap();
        for format in ["grid", "grid0", "moves", "csv", "json"] {
            let text = write_answer(format, &question, &path).unwrap();
            let checked = check_answer(&text, &Question::default()).unwrap_or_else(|e| panic!("{text}{e}"));
            for verdict in [checked, answer(&text, &screen(13, "a1", "b3")), answer(&text, &question)] {
                assert_eq!(
                    (&verdict.path, &verdict.board, verdict.target),
                    (&path, board, question.target),
                    "{text}"
                );
                let is_bare_tour = !text.contains("nightwalk") && path.len() == board.free_squares();
                assert!(verdict.closed == question.closed || is_bare_tour, "{text}");
            }
        }
    }
}

#[test]
fn judge_input_is_told_from_answers() {
    for (text, count) in [
        (include_str!("../../tests/samples/cases-size-first.txt"), 3),
        (include_str!("../../tests/samples/cases-size-last.txt"), 3),
        ("4\n3 4\n2 1", 1),
        ("3 4\n2 1\n4", 1),
        ("5\n1 2\n3 4", 1),
        ("1\n4 3 4 2 1", 1),
        ("8 1 1 2 2\n9 1 1 3 3", 2),
        ("e2 e4", 1),
        ("1\na1 b3", 1),
        ("e2 e4\na1 b2\nb2 c3", 3),
    ] {
        assert!(matches!(paste(text), Document::Cases(cases) if cases.len() == count), "{text}");
    }
    let five = "1 6 15 10 21\n14 9 20 5 16\n19 2 7 22 11\n8 13 24 17 4\n25 18 3 12 23";
    for text in ["a1 b3", "a1 b3\nc5 d7", "1 1\n2 3", "2\n1 1\n2 3\n3 5", "1", five, &format!("5\n{five}")] {
        assert!(matches!(paste(text), Document::Answer(verdict) if verdict.valid), "{text}");
    }
}

#[test]
fn maps_load_as_problems() {
    let board = Board::new(4, 3).unwrap().with_blocked([Square::new(2, 2)]).unwrap();
    let expected = Document::Map { board, start: "a3".parse().ok(), target: "d1".parse().ok() };
    for text in [
        "K...\n.#..\n...T",
        "\u{feff}n . . .\r\n. * . .\r\n\r\n. . . x\r\n",
        "3 4\nS...\r.#..\r...E",
        "Test map 1:\n4x3\n```\nS...\n.#..\n...G\n```\nGood luck.",
        "# Maze\n+----+\n|♞···|\n|·█··|\n|···T|\n+----+",
        "[['K','.','.','.'],\n ['.','#','.','.'],\n ['.','.','.','T']]",
    ] {
        assert_eq!(paste(text), expected, "{text}");
    }
    assert!(matches!(paste("..\n.#"), Document::Map { start: None, target: None, .. }));
}

#[test]
fn a_paste_that_is_wrong_is_refused_as_its_own_kind() {
    for (text, expected) in [
        ("K...\n...\n...T", "Line 2: this row's length is 3"),
        ("K...\n....\n..oT", "Line 3: a map has"),
        ("K...\n....\n..1T", "Line 3: a map has"),
        ("K..\nand\n..T", "Line 2: a map has"),
        ("K...\n.K..", "Line 2: there is a second knight"),
        ("5\nK...\n...T", "Line 1: this is not the size"),
        ("2\n8\n1 1\n2 2", "Line 1: the count is 2"),
        ("1\n1 1\n9 2\n8", "Line 3: (9, 2) is off the board"),
        ("2\n8 1 1 2 2\n8 1 1 2 9", "Line 3: (2, 9) is off the board"),
    ] {
        let error = read(text, &Question::default(), Notation::Chess).expect_err(text).to_string();
        assert!(error.starts_with(expected), "{text}: {error}");
    }
}

#[test]
fn the_screen_is_only_a_hint() {
    let current = screen(10, "a1", "c5");
    let summary = |text| {
        let verdict = answer(text, &current);
        (verdict.valid, verdict.board.width(), verdict.target.map(|target| target.to_string()))
    };
    assert_eq!(summary("a1 b3 c5"), (true, 10, Some("c5".into())));
    assert_eq!(summary("a1 b3 d4"), (false, 10, Some("c5".into())));
    assert_eq!(summary("h8 g6 f4"), (true, 10, Some("f4".into())));
    assert_eq!(summary("l12 k10 j8"), (true, 12, Some("j8".into())));
    assert_eq!(summary("a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2"), (true, 4, None));
    assert_eq!(summary(TOUR), (true, 8, None));
    assert!(!answer(TOUR, &Question { closed: true, ..screen(8, "a8", "") }).valid);
    assert!(answer(TOUR, &Question { closed: true, ..screen(8, "a1", "") }).valid);
}

#[test]
fn a_path_to_the_target_on_screen_must_be_shortest() {
    let verdict = answer("a1 c2 d4 b3", &screen(8, "a1", "b3"));
    assert_eq!((verdict.valid, verdict.path.len(), verdict.fault), (false, 4, None));
    assert!(answer("a1 c2 d4 b3", &screen(8, "h1", "h8")).valid);
}

#[test]
fn messages_use_the_notation_on_screen() {
    let Ok(Document::Answer(verdict)) = read("a1 b3 c4", &screen(8, "a1", "c4"), Notation::RowCol) else {
        panic!("not an answer")
    };
    assert!(verdict.message.contains("[4][2], is not a knight's move from [5][1]"), "{}", verdict.message);
}

#[test]
fn two_grids_under_headings_are_not_taken_for_one() {
    let error =
        read(&format!("Solution 1:\n{TOUR}\n\nSolution 2:\n{TOUR}"), &Question::default(), Notation::Chess);
    assert!(error.unwrap_err().to_string().contains("give one answer alone"));
}

#[test]
fn a_blank_line_parts_two_grids_but_not_one() {
    let read = |text: &str| read(text, &Question::default(), Notation::Chess);
    let error = read(&format!("{TOUR}\n{TOUR}")).unwrap_err().to_string();
    assert_eq!(
        error,
        format!("Line {}: another grid begins: give one answer alone.", TOUR.lines().count() + 2)
    );

    let faulty = "1 12 3\n4 9 6\n7 2 11\n\n10 5 5";
    assert!(crate::check_answer(faulty, &Question::default()).is_ok_and(|verdict| !verdict.valid));
}

#[test]
fn a_short_list_from_the_start_of_the_tour_on_screen_is_an_unfinished_tour() {
    let verdict = answer("a5 b3 c1 e2 d4 b5", &screen(5, "a5", ""));
    assert_eq!((verdict.valid, verdict.target, verdict.path.len()), (false, None, 6));
}

#[test]
fn the_word_output_ends_judge_input_but_not_an_answer() {
    assert!(
        matches!(paste("Input:\n1\n6\n4 5\n1 1\nOutput:\n3"), Document::Cases(cases) if cases[0].moves == Some(3))
    );
    assert!(answer(&format!("Board of 8x8\nOutput:\n{TOUR}"), &Question::default()).valid);
}
