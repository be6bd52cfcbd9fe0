//! No verdict without evidence, and the answers that have no squares.

use knightwalk::{AnswerKind, Board, ErrorKind, Moves, Question, ReadOptions, Square, check_answer};

fn asking(side: u32, start: &str, target: &str) -> Question {
    let (board, closed) = (Board::new(side, side).ok(), false);
    Question { board, start: start.parse().ok(), target: target.parse().ok(), closed }
}

#[test]
fn data_that_only_looks_like_a_wrong_answer_is_refused() {
    for text in [
        "2 5\n7 3",
        "[(1, 2), (2, 1)]",
        "2 1\n2 1\n-1 2",
        "[0, 1, 3]\n[0, 2, 3]",
        "1 2 4 5\n1 3 4 6",
        "[(0, 0, 0), (1, 2, 1), (2, 1, 1), (2, 4, 2), (3, 3, 2)]",
        "2 3 1\n3 2 1\n3 5 2\n4 4 2",
        "0 10 20 30 45 62\n0 10 20 30 47 62\n0 10 20 35 45 62\n0 10 20 35 52 62\n0 10 25 35 45 62",
        "11:d1 14:e2",
    ] {
        for question in [Question::default(), asking(8, "a1", "d4")] {
            let error = check_answer(text, &question).expect_err(text);
            assert_eq!(error.kind(), ErrorKind::Unreadable { line: 1 }, "{text}");
        }
    }
}

#[test]
fn whoever_says_what_a_text_is_gets_a_verdict() {
    let as_path = ReadOptions::default().kind(AnswerKind::Path);
    assert!(!as_path.check_answer("2 5\n7 3", &Question::default()).unwrap().valid);
    assert!(!check_answer("2 5\n7 3", &asking(8, "b5", "g3")).unwrap().valid);
    assert!(!as_path.check_answer("h1 h2 h3", &asking(8, "a1", "d4")).unwrap().valid);
}

#[test]
fn a_single_zero_is_unvisited_if_the_start_is_on_the_one() {
    let (grid, free) = ("0 3 6 9\n11 8 1 4\n2 5 10 7", Question::default());
    let from = |start: &str| Question { start: start.parse().ok(), ..free.clone() };
    let [open, from_zero, from_one] =
        [&free, &from("a3"), &from("c2")].map(|asked| check_answer(grid, asked).unwrap());
    assert!(open.valid && from_zero.valid);
    assert_eq!((from_one.valid, from_one.path.len(), from_one.fault), (false, 11, Some(Square::new(1, 3))));
}

#[test]
fn a_bare_number_or_denial_answers_a_given_problem() {
    let (far, centre) = (asking(8, "a1", "h8"), asking(3, "a1", "b2"));
    let (tour, no_tour) = (asking(5, "a1", ""), asking(4, "a1", ""));
    for (text, question, is_right) in [
        ("6\n", &far, true),
        ("Minimum steps: 6", &far, true),
        ("Output: 6", &far, true),
        ("5", &far, false),
        ("-1", &far, false),
        ("-1", &centre, true),
        ("Unreachable", &centre, true),
        ("2", &centre, false),
        ("no tour", &no_tour, true),
        ("Solution does not exist", &no_tour, true),
        ("No tour.", &tour, false),
    ] {
        assert_eq!(check_answer(text, question).map(|verdict| verdict.valid), Ok(is_right), "{text}");
        assert!(check_answer(text, &Question::default()).is_err(), "{text}");
    }
    assert!(check_answer("Error: no such path", &centre).is_err());
    assert!(ReadOptions::default().moves(Moves::KING).check_answer("7", &far).unwrap().valid);
}
