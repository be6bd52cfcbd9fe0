//! Answers, a judge's input and exports.

use super::input::long_text;
use crate::wasm::squares::{Coordinates, squares_in};
use crate::wasm::{Input, options::Options, typed};
use crate::{Question, ReadOptions, Reading, Square, Verdict, WrongCell, error::Result};
use js_sys::Uint16Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CheckedAnswer {
    valid: bool,
    ambiguous: bool,
    message: String,
    reading: Reading,
    /// The legal part of a walk, or the start of a table.
    squares: Coordinates,
    fault: Option<Square>,
    wrong_cells: Vec<WrongCell>,
}

impl CheckedAnswer {
    pub(super) fn of(verdict: Verdict) -> Result<Self> {
        let Verdict { valid, ambiguous, message, reading, path, fault, wrong_cells, .. } = verdict;
        Ok(Self { valid, ambiguous, message, reading, squares: Coordinates::of(&path)?, fault, wrong_cells })
    }
}

#[wasm_bindgen]
pub fn solve_cases(input: &Input, options: &Input) -> Result<String> {
    // `texts.map(solveCases)` passes an index, which is not options.
    let options =
        if options.is_object() { Options::new(options)?.reading()? } else { ReadOptions::default() };
    options.solve_cases(&long_text("text", input)?)
}

#[wasm_bindgen]
pub fn check_answer(input: &Input, problem: &Input) -> Result<Ts<CheckedAnswer>> {
    let (mut question, mut options) = (Question::default(), ReadOptions::default());
    if !problem.is_undefined() && !problem.is_null() {
        let problem = Options::new(problem)?;
        (question, options) = (problem.question()?, problem.reading()?);
    }
    typed(&CheckedAnswer::of(options.check_answer(&long_text("text", input)?, &question)?)?)
}

#[wasm_bindgen]
pub fn write_answer(format: &str, problem: &Input, squares: &Uint16Array) -> Result<String> {
    let problem = Options::new(problem)?;
    crate::write_answer(format.parse()?, &problem.question()?, problem.piece()?, &squares_in(squares)?)
}

#[wasm_bindgen]
pub fn write_distances(format: &str, problem: &Input) -> Result<String> {
    let problem = Options::new(problem)?;
    crate::write_distances(format.parse()?, &problem.board()?, problem.square("start")?, problem.piece()?)
}
