//! The arguments that only the checker takes from JavaScript.

use crate::check::refusal::check_length;
use crate::error::Result;
use crate::wasm::options::{Options, refuse};
use crate::{Question, ReadOptions, memory};
use js_sys::JsString;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> js_sys::Uint8Array;
}

/// The generated glue copies a character at a time, and traps if the text does not fit.
pub(super) fn long_text(field: &'static str, value: &JsValue) -> Result<String> {
    let text = value.dyn_ref::<JsString>().ok_or_else(|| refuse(field, value, "use a string"))?;
    check_length(field, text.length() as usize)?;
    let encoded = TextEncoder::new().encode(text);
    let mut bytes = memory::filled(0, encoded.length() as usize)?;
    encoded.copy_to(&mut bytes);
    String::from_utf8(bytes).map_err(|_| refuse(field, value, "use a string"))
}

impl Options {
    /// A problem in which everything is optional.
    pub fn question(&self) -> Result<Question> {
        Ok(Question {
            board: self.optional_board()?,
            start: self.optional_square("start")?,
            target: self.optional_square("target")?,
            closed: self.flag("closed")?,
        })
    }

    pub fn reading(&self) -> Result<ReadOptions> {
        let (notation, kind) = (self.parsed("notation")?, self.parsed("kind")?);
        Ok(ReadOptions { notation, kind, layout: self.parsed("layout")?, moves: self.piece()? })
    }
}
