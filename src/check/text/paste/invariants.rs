//! What holds of the paste box for any text. The tests and the `paste` fuzzer both call this.

use super::{Choice, Outcome, Screen, read};
use crate::{Board, Moves, Notation, Question, ReadOptions, Square};

/// Reads each block of a text, on a screen that its length picks. It panics if a verdict holds an illegal walk, or
/// changes the board that was asked.
pub fn assert_sound_paste(text: &str) {
    let board = Board::new(8, 8).and_then(|board| board.with_blocked([Square::new(3, 2)])).ok();
    let target = text.len().is_multiple_of(2).then_some(Square::new(3, 5));
    let moves = if text.len().is_multiple_of(10) { Moves::GRID } else { Moves::KNIGHT };
    let question = Question { board, start: Some(Square::new(1, 1)), target, closed: true };
    let (is_tour, is_set) = (target.is_none(), !text.len().is_multiple_of(3));
    let screen = Screen { question, moves, is_tour, is_set, notation: Notation::RowCol };
    let options =
        ReadOptions::default().layout("count / rows cols / blocked / start target").unwrap_or_default();
    let _ = read(text, &screen, Choice { block: None, options });
    let Ok(paste) = read(text, &screen, Choice::default()) else { return };
    for block in 0..paste.blocks.len().min(4) {
        let chosen = read(text, &screen, Choice { block: Some(block), ..Choice::default() });
        if let Ok(Outcome::Answer { answer, opens }) = chosen.map(|paste| paste.outcome) {
            let verdict = answer.verdict;
            assert!(opens || Some(&verdict.board) == screen.question.board.as_ref(), "{text}");
            assert!(verdict.path.iter().all(|&square| verdict.board.is_free(square)), "{text}");
            assert!(verdict.path.windows(2).all(|step| verdict.moves.allows(step[0], step[1])), "{text}");
        }
    }
}
