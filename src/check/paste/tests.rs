//! Tests of the Paste box's reader, which is not public.

use super::{Pasted, Screen, invariants::assert_sound_paste};
use crate::board::moves::KNIGHT_MOVES;
use crate::{Board, Format, LogKind, Moves, Notation, Question, ReadOptions, Square, Verdict};
use crate::{check_answer, error::Result, solve_cases, write_answer, write_distances};
use fastrand::Rng;
use serde_json::Value as Json;

const TOUR: &str = include_str!("../../../tests/samples/tour-8x8.txt");

fn asking(side: u32, start: &str, target: &str) -> Question {
    let (start, target) = (start.parse().ok(), target.parse().ok());
    Question { board: Board::new(side, side).ok(), start, target, closed: false }
}

fn showing(question: &Question) -> Screen {
    let is_set = question.board.is_some();
    Screen {
        question: Question { board: question.board.clone().or(Board::new(8, 8).ok()), ..question.clone() },
        mode: if is_set && question.target.is_none() { LogKind::Tour } else { LogKind::Path },
        moves: Moves::KNIGHT,
        notation: None,
        is_set,
        is_locked: false,
    }
}

fn read(text: &str, screen: &Screen) -> Result<Pasted> {
    super::read(text, screen, ReadOptions::default())
}

/// The verdict, and whether it opens its own problem.
fn answer(text: &str, screen: &Screen) -> (Verdict, bool) {
    match read(text, screen) {
        Ok(Pasted::Answer { checked, opens }) => (checked.verdict, opens),
        other => panic!("{text}\n{}", summary(other)),
    }
}

fn summary(pasted: Result<Pasted>) -> String {
    match pasted {
        Ok(Pasted::Cases(cases)) => {
            let moves: Vec<_> = cases.solved.iter().map(|case| case.moves.to_string()).collect();
            format!("cases {} against {:?}", moves.join(" "), cases.outputs)
        }
        Ok(Pasted::Map(Question { board, start, target, .. })) => {
            let (board, ends) = (board.unwrap(), start.iter().chain(&target).map(|end| format!(" {end}")));
            format!("map {}×{}{}", board.width(), board.height(), ends.collect::<String>())
        }
        Ok(Pasted::Answer { checked, .. }) => checked.verdict.message,
        Ok(Pasted::Log { log, .. }) => format!("log {:?} {:?}", log.kind, log.notation),
        Ok(Pasted::Program) => "program".into(),
        Err(error) => format!("refused {error}"),
    }
}

fn samples() -> Vec<Json> {
    serde_json::from_str(include_str!("../../../tests/samples/pastes.json")).unwrap()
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
    let (unset, elsewhere) = (showing(&Question::default()), showing(&asking(13, "m13", "l11")));
    for _ in 0..2000 {
        let (question, path) = random_answer(&mut random);
        for format in [Format::Grid, Format::GridFromZero, Format::Moves, Format::Csv, Format::Json] {
            let text = write_answer(format, &question, Moves::KNIGHT, &path).unwrap();
            let checked =
                check_answer(&text, &Question::default()).unwrap_or_else(|error| panic!("{text}{error}"));
            let screen = if text.to_lowercase().contains("knightwalk") { &elsewhere } else { &unset };
            for verdict in [checked, answer(&text, screen).0, answer(&text, &showing(&question)).0] {
                let loaded = (&verdict.path, Some(&verdict.board), verdict.target, verdict.closed);
                assert_eq!(
                    loaded,
                    (&path, question.board.as_ref(), question.target, question.closed),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn an_export_brings_its_problem_unless_the_board_is_locked() {
    let mut walled = asking(8, "a1", "c5");
    let path = ["a1", "b3", "c5"].map(|name| name.parse().unwrap());
    let exports = [Format::Csv, Format::Moves]
        .map(|format| write_answer(format, &walled, Moves::KNIGHT, &path).unwrap());
    walled.board = walled.board.and_then(|board| board.with_blocked([path[1]]).ok());
    let judged = |text: &str, is_locked| {
        let (verdict, opens) = answer(text, &Screen { is_locked, ..showing(&walled) });
        (verdict.valid, opens)
    };
    for text in exports {
        assert_eq!([judged(&text, false), judged(&text, true)], [(true, true), (false, false)], "{text}");
    }
    assert_eq!(judged("a1 b3 c5", false), (false, false));
    let board = walled.board.as_ref().unwrap();
    let table = write_distances(Format::Csv, board, path[2], Moves::KNIGHT).unwrap();
    let (verdict, _) = answer(&table, &showing(&asking(5, "a1", "b3")));
    assert_eq!((verdict.valid, &verdict.board), (true, board));
}

#[test]
fn each_kind_of_text_is_told_from_the_others() {
    for screen in [showing(&Question::default()), showing(&asking(8, "c4", "b1"))] {
        for (text, expected) in [
            (include_str!("../../../tests/samples/cases-size-first.txt"), "cases 2 666 -1"),
            (include_str!("../../../tests/samples/cases-size-last.txt"), "cases 2 666 -1"),
            ("4\n3 4\n2 1", "cases 2"),
            ("3 4\n2 1\n4", "cases 2"),
            ("1\n4 3 4 2 1", "cases 2"),
            ("e2 e4", "cases 2"),
            ("e2 e4\na1 b2\nb2 c3", "cases 2 4 2"),
            ("start = c6, target = h1", "cases 4"),
            ("n = 3, knightPos[] = [3, 3], targetPos[] = [1, 2]", "cases 1"),
            (
                "Input: 8 1 1 2 3\nOutput: 1\nExplanation: 1 1, 2 3\nInput: 8 1 1 8 8\nOutput: 6",
                "cases 1 6 against [1, 6]",
            ),
            ("Input:\n1\n6\n4 5\n1 1\nOutput:\n3", "cases 3 against [3]"),
            (
                "e2 e4\na1 b2\nSample Output\nFrom e2 to e4 takes 2 moves.\nFrom a1 to b2 takes 2 moves.",
                "cases 2 4 against [2, 2]",
            ),
            // The output is right if squares count from 0.
            ("1\n8\n1 1\n2 2\nOutput\n2", "cases 2 against [2]"),
            ("2\n8\n1 1\n2 2", "refused Line 1: the count"),
            ("K...\n.#..\n...T", "map 4×3 a3 d1"),
            ("\u{feff}n . . .\r\n. * . .\r\n\r\n. . . t\r\n", "map 4×3 a3 d1"),
            ("3 4\nS..#\r.#..\r...E", "map 4×3 a3 d1"),
            ("Test map 1:\n4x3\n```\nS...\n.#..\n...G\n```\nGood luck.", "map 4×3 a3 d1"),
            ("# Maze\n+----+\n|♞···|\n|·█··|\n|···T|\n+----+", "map 4×3 a3 d1"),
            ("[['K','.','.','.'],\n ['.','#','.','.'],\n ['.','.','.','T']]", "map 4×3 a3 d1"),
            ("..\n.#", "map 2×2"),
            ("K...\n...\n...T", "refused Line 2"),
            ("K...\n....\n..1T", "refused Line 3"),
            ("K...\n...x", "refused Line 2"),
            ("K..\nand\n..T", "refused Line 2"),
            ("K...\n.K..", "refused Line 2"),
            ("My run\ndiscover c4\nexpand c4", "log Path Chess"),
            ("push 4 2\npop 4 2", "log Path RowCol"),
            (
                "int dx[8] = {2, 1, -1, -2, -2, -1, 1, 2};\nint dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};",
                "program",
            ),
            ("c4 d2\nb1", "Right. A shortest path of 2"),
            ("Visit c4\nVisit d2\nVisit b1", "Right. A shortest path of 2"),
            ("2\n3 4\n4 2\n2 1", "Right. A shortest path of 2"),
            ("3,4 4,2 3,1", "Wrong."),
            ("a1\nthinking\nb3\nc5\nd7", "refused"),
        ] {
            let found = summary(read(text, &screen));
            assert!(found.starts_with(expected), "{text}\n{found}");
        }
    }
}

#[test]
fn real_pastes_read_alike_in_the_box_and_through_the_functions() {
    for sample in samples() {
        let (text, problem) = (sample["text"].as_str().unwrap(), &sample["problem"]);
        let square = |name: &Json| name.as_str().and_then(|name| name.parse::<Square>().ok());
        let blocked = problem["blocked"].as_array().into_iter().flatten().filter_map(square);
        let board = problem["width"].as_u64().and_then(|side| Board::new(side as u32, side as u32).ok());
        let board = board.map(|board| board.with_blocked(blocked).unwrap());
        let question = Question {
            board,
            start: square(&problem["start"]),
            target: square(&problem["target"]),
            closed: false,
        };
        let expected = sample["reads"].as_str().unwrap();
        let page = summary(read(text, &showing(&question)));
        assert!(page.starts_with(expected), "{text}\n{page}");
        let called = if expected.starts_with("cases") {
            solve_cases(text).map(|answers| format!("cases {}", answers.replace('\n', " ")))
        } else {
            check_answer(text, &question).map(|verdict| verdict.message)
        };
        match called {
            Ok(called) => assert!(called.starts_with(expected), "{text}\n{called}"),
            Err(_) => {
                assert!(["refused", "map", "program"].iter().any(|kind| expected.starts_with(kind)), "{text}")
            }
        }
    }
}

#[test]
fn a_paste_is_read_in_the_notation_and_for_the_piece_on_screen() {
    let screen = Screen { notation: Some(Notation::RowCol), ..showing(&asking(8, "a1", "c5")) };
    assert!(answer("7,0 5,1 3,2", &screen).0.valid && !answer("1,1 2,3 3,5", &screen).0.valid);
    assert!(answer("a1 b3 c4", &screen).0.message.contains("[4][2]"));
    let maze = Screen { moves: Moves::GRID, ..showing(&asking(3, "a1", "b3")) };
    for (text, is_right) in
        [("a1 a2 b2 b3", true), ("a1 b3", false), ("3", true), ("2 3 4\n1 2 3\n0 1 2", true)]
    {
        assert_eq!(answer(text, &maze).0.valid, is_right, "{text}");
    }
    assert!(read("1\n8\n1 1\n2 2", &maze).is_err_and(|error| error.field() == "moves"));
}

#[test]
fn damaged_pastes_never_panic_or_yield_an_illegal_walk() {
    let samples = samples();
    let others = [
        include_str!("../../../tests/samples/export.json"),
        include_str!("../../../tests/samples/export-moves.txt"),
        include_str!("../../../tests/samples/logs/missing-move.txt"),
        TOUR,
    ];
    let texts: Vec<_> = samples.iter().filter_map(|sample| sample["text"].as_str()).chain(others).collect();
    let pieces: Vec<_> =
        "\n|\n\n| |0|1|-1|99999999999|-2147483647|(|)|[|]|,|:|.|#|x|é|−|a1|Output|K|\r|\x1b|1."
            .split('|')
            .collect();
    let mut random = Rng::with_seed(2);
    for _ in 0..3000 {
        let mut text = texts[random.usize(..texts.len())].to_owned();
        for _ in 0..random.u8(1..6) {
            let (at, length) = (random.usize(..=text.len()), [0, 0, 1, 3, 20][random.usize(..5)]);
            if text.get(at..at + length).is_some() {
                text.replace_range(at..at + length, pieces[random.usize(..pieces.len())]);
            }
        }
        assert_sound_paste(&text);
    }
}
