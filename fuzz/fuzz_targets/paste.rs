//! The page's paste box takes any text. Its reader is private, so this target compiles the sources itself.
#![no_main]
#![allow(dead_code, unused_imports)]

#[path = "../../src"]
mod sources {
    pub mod board;
    pub mod diagnose;
    pub mod error;
    pub mod forecast;
    pub mod memory;
    pub mod moves;
    pub mod notation;
    pub mod path;
    pub mod search;
    pub mod slices;
    pub mod source;
    pub mod square;
    pub mod step;
    pub mod tree;
    pub mod view;
}

// These name themselves by their paths from the root.
#[path = "../../src/text/mod.rs"]
mod text;
#[path = "../../src/tour/mod.rs"]
mod tour;

use sources::*;
use text::page::{self, Choice, Outcome, Screen};
use {
    board::*,
    diagnose::*,
    error::{Error, ErrorKind},
    forecast::*,
    moves::*,
    notation::*,
    path::*,
    search::*,
};
use {square::*, step::*, text::*, tour::*};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let board = Board::new(8, 8).and_then(|board| board.with_blocked([Square::new(3, 2)])).ok();
    let target = text.len().is_multiple_of(2).then_some(Square::new(3, 5));
    let question = Question { board, start: Some(Square::new(1, 1)), target, closed: true };
    let is_set = !text.len().is_multiple_of(3);
    let screen = Screen { question, is_tour: target.is_none(), is_set, notation: Notation::RowCol };
    let Ok(paste) = page::read(text, &screen, Choice::default()) else { return };
    for block in 0..paste.blocks.len().min(4) {
        let Ok(chosen) = page::read(text, &screen, Choice { block: Some(block), ..Choice::default() }) else {
            continue;
        };
        if let Outcome::Answer { answer, opens } = chosen.outcome {
            let verdict = answer.verdict;
            assert!(opens || Some(&verdict.board) == screen.question.board.as_ref());
            assert!(verdict.path.iter().all(|&square| verdict.board.is_free(square)));
            assert!(verdict.path.windows(2).all(|step| step[0].is_knight_move_from(step[1])));
        }
    }
});
