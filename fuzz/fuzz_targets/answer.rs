//! Any text can be checked, and whatever is read from it survives every export.
#![no_main]

use knightwalk::{AnswerKind, Board, Question, Square, check_answer, write_answer};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let board = Board::new(5, 4).and_then(|board| board.with_blocked([Square::new(3, 2)])).ok();
    for target in [None, Some(Square::new(5, 4))] {
        let question =
            Question { board: board.clone(), start: Some(Square::new(1, 1)), target, closed: true };
        let _ = check_answer(text, &question);
    }
    let Ok(verdict) = check_answer(text, &Question::default()) else { return };
    if verdict.board.width() * verdict.board.height() > 400 || verdict.reading.kind == AnswerKind::Distances {
        return;
    }
    let question = Question { board: Some(verdict.board), target: verdict.target, ..Question::default() };
    for format in ["grid", "grid0", "moves", "csv", "json"] {
        let export = write_answer(format.parse().unwrap(), &question, verdict.moves, &verdict.path).unwrap();
        let again = check_answer(&export, &Question::default()).unwrap();
        assert_eq!(again.path, verdict.path, "{export}");
        assert_eq!(
            (Some(&again.board), again.target),
            (question.board.as_ref(), question.target),
            "{export}"
        );
    }
});
