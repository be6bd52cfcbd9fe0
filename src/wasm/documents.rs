//! Text in and out.

use super::options::{Options, refuse};
use super::{answers::describe_problem, pack_all, to_js, unpack_all, with};
use crate::text::{Document, MAX_TEXT_BYTES, read};
use crate::{Question, Verdict, error::Error, error::Result, memory};
use js_sys::{JsString, Object, Uint32Array};
use wasm_bindgen::prelude::*;

/// Checks the length before the text is copied in, since the generated glue traps if it does not fit.
fn text(value: &JsValue) -> Result<String> {
    let length =
        value.dyn_ref::<JsString>().ok_or_else(|| refuse("text", value, "use a string"))?.length() as usize;
    if length > MAX_TEXT_BYTES {
        return Err(Error::invalid("text", &"this long", &format!("the limit is {MAX_TEXT_BYTES} bytes")));
    }
    drop(std::hint::black_box(memory::reserved::<u8>(length)?));
    Ok(value.as_string().unwrap_or_default())
}

fn describe_verdict(verdict: &Verdict) -> Result<JsValue> {
    let squares = pack_all(&verdict.path)?;
    let all = describe_problem(&verdict.board, verdict.path.first().copied(), verdict.target)?;
    let all = with(all, "valid", verdict.valid.into());
    let all = with(all, "message", verdict.message.as_str().into());
    let all = with(all, "squares", squares.into());
    let all = with(all, "fault", to_js(&verdict.fault));
    Ok(with(all, "closed", verdict.closed.into()))
}

#[wasm_bindgen]
pub fn solve_cases(input: &JsValue) -> Result<JsString> {
    Ok(crate::solve_cases(&text(input)?)?.as_str().into())
}

#[wasm_bindgen]
pub fn check_answer(input: &JsValue, problem: &JsValue) -> Result<JsValue> {
    let absent = problem.is_undefined() || problem.is_null();
    let question = if absent { Question::default() } else { Options::new(problem)?.question()? };
    describe_verdict(&crate::check_answer(&text(input)?, &question)?)
}

/// Reads judge input, a map or an answer, whichever the text is.
#[wasm_bindgen]
pub fn read_document(input: &JsValue, current: &JsValue, notation: &str) -> Result<JsValue> {
    let notation = notation.parse()?;
    let (kind, document) = match read(&text(input)?, &Options::new(current)?.question()?, notation)? {
        Document::Cases(cases) => ("cases", with(Object::new().into(), "cases", to_js(&cases))),
        Document::Map { board, start, target } => ("map", describe_problem(&board, start, target)?),
        Document::Answer(verdict) => ("answer", describe_verdict(&verdict)?),
    };
    Ok(with(document, "kind", kind.into()))
}

#[wasm_bindgen]
pub fn write_answer(format: &str, problem: &JsValue, squares: &Uint32Array) -> Result<String> {
    crate::write_answer(format, &Options::new(problem)?.question()?, &unpack_all(squares)?)
}
