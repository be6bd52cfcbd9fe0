//! Text in and out.

use super::options::{Options, long_text};
use super::squares::{Coordinates, squares_in};
use super::{Input, reading::Layout, typed};
use crate::error::Result;
use crate::text::{self, Case};
use crate::{Question, Square, Verdict};
use js_sys::Uint16Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct CheckedAnswer {
    layout: Layout,
    valid: bool,
    message: String,
    squares: Coordinates,
    fault: Option<Square>,
    closed: bool,
}

impl CheckedAnswer {
    fn of(verdict: Verdict) -> Result<Self> {
        Ok(Self {
            layout: Layout::of(&verdict.board, verdict.path.first().copied(), verdict.target)?,
            squares: Coordinates::of(&verdict.path)?,
            valid: verdict.valid,
            message: verdict.message,
            fault: verdict.fault,
            closed: verdict.closed,
        })
    }
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum TextDocument {
    Cases {
        #[tsify(type = "{ size: number; start: Square; target: Square; moves?: number }[]")]
        cases: Vec<Case>,
    },
    Map {
        layout: Layout,
    },
    Answer {
        answer: CheckedAnswer,
    },
}

#[wasm_bindgen]
pub fn solve_cases(input: &Input) -> Result<String> {
    crate::solve_cases(&long_text("text", input)?)
}

#[wasm_bindgen]
pub fn check_answer(input: &Input, problem: &Input) -> Result<Ts<CheckedAnswer>> {
    let absent = problem.is_undefined() || problem.is_null();
    let question = if absent { Question::default() } else { Options::new(problem)?.question()? };
    typed(&CheckedAnswer::of(crate::check_answer(&long_text("text", input)?, &question)?)?)
}

/// Reads judge input, a map or an answer, whichever the text is.
#[wasm_bindgen]
pub fn read_document(input: &Input, current: &Input, notation: &str) -> Result<Ts<TextDocument>> {
    typed(&match text::read(
        &long_text("text", input)?,
        &Options::new(current)?.question()?,
        notation.parse()?,
    )? {
        text::Document::Cases(cases) => TextDocument::Cases { cases },
        text::Document::Map { board, start, target } => {
            TextDocument::Map { layout: Layout::of(&board, start, target)? }
        }
        text::Document::Answer(verdict) => TextDocument::Answer { answer: CheckedAnswer::of(verdict)? },
    })
}

#[wasm_bindgen]
pub fn write_answer(format: &str, problem: &Input, squares: &Uint16Array) -> Result<String> {
    crate::write_answer(format, &Options::new(problem)?.question()?, &squares_in(squares)?)
}
