//! The arguments that only the checker takes from JavaScript.

use crate::error::{Error, ErrorKind, Result};
use crate::wasm::options::{Options, refuse};
use crate::{MAX_TEXT_BYTES, Question, memory};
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
    if text.length() as usize > MAX_TEXT_BYTES {
        let advice = format!("the limit is {MAX_TEXT_BYTES} bytes");
        return Err(Error::invalid(field, &"this long", &advice).of_kind(ErrorKind::TooLarge));
    }
    let encoded = TextEncoder::new().encode(text);
    let mut bytes = memory::filled(0, encoded.length() as usize)?;
    encoded.copy_to(&mut bytes);
    String::from_utf8(bytes).map_err(|_| refuse(field, value, "use a string"))
}

impl Options<'_> {
    /// A problem in which everything is optional.
    pub fn question(&self) -> Result<Question> {
        Ok(Question {
            board: self.optional_board()?,
            start: self.optional_square("start")?,
            target: self.optional_square("target")?,
            closed: self.flag("closed")?,
        })
    }
}
