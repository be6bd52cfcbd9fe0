//! Exports keep their form, and load back. `src/check/paste/tests.rs` loads back thousands of random ones.

use knightwalk::{Board, Format, Moves, Question, Square, check_answer, write_answer};
use serde_json::Value;

/// People have saved files like these: add to them, and never change one.
const SAVED: [(&str, &str); 5] = [
    ("grid", include_str!("../samples/export-grid.txt")),
    ("grid0", include_str!("../samples/export-grid0.txt")),
    ("moves", include_str!("../samples/export-moves.txt")),
    ("csv", include_str!("../samples/export.csv")),
    ("json", include_str!("../samples/export.json")),
];
const JSON: &str = SAVED[4].1;

fn saved_problem() -> (Question, Vec<Square>) {
    let path: Vec<Square> = ["a1", "b3", "d2", "e4"].map(|name| name.parse().unwrap()).into();
    let board = Board::new(5, 4).unwrap().with_blocked([Square::new(3, 2), Square::new(1, 4)]).unwrap();
    (Question { board: Some(board), start: Some(path[0]), target: Some(path[3]), closed: false }, path)
}

fn assert_loads(text: &str) {
    let (question, path) = saved_problem();
    let verdict = check_answer(text, &Question::default()).unwrap();
    assert!(verdict.valid, "{text}");
    assert_eq!((Some(verdict.board), verdict.target, verdict.path), (question.board, question.target, path));
}

#[test]
fn saved_exports_load_and_are_still_what_is_written() {
    let (question, path) = saved_problem();
    for (format, text) in SAVED {
        assert_loads(text);
        assert_loads(&format!("\u{feff}{}", text.to_uppercase().replace('\n', "\r\n")));
        assert_eq!(
            write_answer(format.parse().unwrap(), &question, Moves::KNIGHT, &path).unwrap(),
            text.replace('\r', "")
        );
    }
}

#[test]
fn the_grid_of_a_tour_is_only_its_numbers() {
    let tour = check_answer("1 4 7 10\n12 9 2 5\n3 6 11 8", &Question::default()).unwrap();
    let question = Question { board: Some(tour.board), ..Question::default() };
    let grid = write_answer(Format::Grid, &question, Moves::KNIGHT, &tour.path).unwrap();
    assert_eq!(grid, " 1  4  7 10\n12  9  2  5\n 3  6 11  8\n");
}

#[test]
fn json_loads_after_another_program_rewrites_it() {
    // serde_json sorts the keys.
    let mut json: Value = serde_json::from_str(JSON).unwrap();
    assert_loads(&json.to_string());
    json["cell_width"] = 40.into();
    json["is_closed"] = 0.into();
    assert_loads(&format!("Saved:\n```json\n{json}\n```"));
    assert_loads(&json.to_string().replace('"', "'").replace("false", "False"));
    json["notes"] = serde_json::json!({ "start": [3, 3], "width": 9 });
    json["comment"] = "a closed path [with \"size\" 9 } and width 2".into();
    assert_loads(&serde_json::to_string_pretty(&json).unwrap());
}

#[test]
fn an_unknown_key_does_not_close_a_tour() {
    let tour = check_answer("1 4 7 10\n12 9 2 5\n3 6 11 8", &Question::default()).unwrap();
    let question = Question { board: Some(tour.board), ..Question::default() };
    let json = write_answer(Format::Json, &question, Moves::KNIGHT, &tour.path)
        .unwrap()
        .replace("\"path", "\"is_closed\": 0, \"path");
    assert!(check_answer(&json, &Question::default()).unwrap().valid);
}

#[test]
fn json_that_cannot_be_trusted_is_refused() {
    for (text, expected) in [
        (JSON.replace("\"version\": 1", "\"version\": 2"), "moves are missing"),
        (JSON.replace("\"version\": 1", "\"version\": 3"), "version 3"),
        (JSON.replace("\"width\"", "\"w\""), "width"),
        (JSON.replace("[2,3]", "[2,-3]"), "Line 10: the export is damaged"),
        (JSON.replace("[3,2]", "[9,2]"), "blocked cannot be"),
        (JSON.replace('}', ""), "the export is damaged"),
    ] {
        let error = check_answer(&text, &Question::default()).expect_err(&text).to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn bad_requests_name_their_field() {
    let (question, path) = saved_problem();
    assert_eq!("xml".parse::<Format>().unwrap_err().field(), "format");
    assert_eq!(
        write_answer(Format::Grid, &Question::default(), Moves::KNIGHT, &path).unwrap_err().field(),
        "board"
    );
    assert_eq!(
        write_answer(Format::Grid, &question, Moves::KNIGHT, &[Square::new(9, 9)]).unwrap_err().field(),
        "path"
    );
}

#[test]
fn a_path_of_another_piece_loads_back_as_that_piece() {
    for (moves, names) in [("grid", "a1 a2 b2"), ("leaper 1,3", "a1 b4 e3"), ("-1,2 2,1", "b1 a3 c4")] {
        let moves: Moves = moves.parse().unwrap();
        let path: Vec<Square> = names.split(' ').map(|name| name.parse().unwrap()).collect();
        let board = Board::new(5, 4).unwrap().with_blocked([Square::new(3, 2)]).ok();
        let question = Question { board, start: Some(path[0]), target: Some(path[2]), closed: false };
        for format in [Format::Grid, Format::GridFromZero, Format::Moves, Format::Csv, Format::Json] {
            let text = write_answer(format, &question, moves, &path).unwrap();
            let verdict = check_answer(&text, &Question::default()).unwrap();
            assert_eq!((verdict.valid, verdict.moves, &verdict.path), (true, moves, &path), "{text}");
        }
    }
}
