//! Text in and out.

use super::options::{Options, refuse};
use super::squares::{Coordinates, squares_in};
use super::{Input, reading::Layout, typed};
use crate::error::{Error, ErrorKind, Result};
use crate::text::{self, Case, MAX_TEXT_BYTES};
use crate::{Question, Square, Verdict, memory};
use js_sys::{JsString, Uint16Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Checks the length before the text is copied in, since the generated glue traps if it does not fit.
fn text(value: &JsValue) -> Result<String> {
    let length =
        value.dyn_ref::<JsString>().ok_or_else(|| refuse("text", value, "use a string"))?.length() as usize;
    if length > MAX_TEXT_BYTES {
        let advice = format!("the limit is {MAX_TEXT_BYTES} bytes");
        return Err(Error::invalid("text", &"this long", &advice).of_kind(ErrorKind::TooLarge));
    }
    drop(std::hint::black_box(memory::reserved::<u8>(length)?));
    Ok(value.as_string().unwrap_or_default())
}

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
    crate::solve_cases(&text(input)?)
}

#[wasm_bindgen]
pub fn check_answer(input: &Input, problem: &Input) -> Result<Ts<CheckedAnswer>> {
    let absent = problem.is_undefined() || problem.is_null();
    let question = if absent { Question::default() } else { Options::new(problem)?.question()? };
    typed(&CheckedAnswer::of(crate::check_answer(&text(input)?, &question)?)?)
}

/// Reads judge input, a map or an answer, whichever the text is.
#[wasm_bindgen]
pub fn read_document(input: &Input, current: &Input, notation: &str) -> Result<Ts<TextDocument>> {
    typed(&match text::read(&text(input)?, &Options::new(current)?.question()?, notation.parse()?)? {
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
