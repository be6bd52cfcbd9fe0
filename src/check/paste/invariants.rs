//! What holds of the Paste box for any text. The tests and the `paste` fuzzer both call this.

use super::{Pasted, Screen, read};
use crate::{Board, LogKind, Moves, Notation, Question, ReadOptions, Square};

/// Reads a text on a screen that its length picks. It panics if a verdict holds an illegal walk, or changes the board
/// that was asked.
pub fn assert_sound_paste(text: &str) {
    let is_every = |count| text.len().is_multiple_of(count);
    let board = Board::new(8, 8).and_then(|board| board.with_blocked([Square::new(3, 2)])).ok();
    let target = is_every(2).then_some(Square::new(3, 5));
    let screen = Screen {
        question: Question { board, start: Some(Square::new(1, 1)), target, closed: true },
        moves: if is_every(10) { Moves::GRID } else { Moves::KNIGHT },
        mode: if is_every(2) { LogKind::Path } else { LogKind::Tour },
        notation: is_every(7).then_some(Notation::Index).or(is_every(5).then_some(Notation::RowCol)),
        is_set: !is_every(3),
        is_locked: is_every(11),
    };
    let layout = ReadOptions::default().layout("count / rows cols / blocked / start target");
    let _ = read(text, &screen, layout.unwrap_or_default());
    if let Ok(Pasted::Answer { checked, opens }) = read(text, &screen, ReadOptions::default()) {
        let verdict = checked.verdict;
        assert!(opens || Some(&verdict.board) == screen.question.board.as_ref(), "{text}");
        assert!(verdict.path.iter().all(|&square| verdict.board.is_free(square)), "{text}");
        assert!(verdict.path.windows(2).all(|step| verdict.moves.allows(step[0], step[1])), "{text}");
    }
}
