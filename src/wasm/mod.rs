//! The bindings, whose only caller is `www/engine`, and all else that only the page needs. Their TypeScript types
//! are generated from these.

#[cfg(feature = "check")]
mod check;
mod clock;
mod forecast;
mod hints;
mod move_order;
mod notation;
mod options;
mod problem;
mod queries;
mod squares;
mod step_source;
mod view;

use crate::{Error, ErrorKind, error::Result};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Whatever a caller passed. It is checked here, so that an error can say what is allowed.
    #[wasm_bindgen(typescript_type = "unknown")]
    pub type Input;
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        // Setting a property on a new object cannot fail.
        let _ = js_sys::Reflect::set(&thrown, &"field".into(), &error.field().into());
        thrown.into()
    }
}

/// A copy for JavaScript, with its generated type.
fn typed<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>> {
    value.into_js().map(|js| Ts::new_unchecked(js.unchecked_into())).map_err(misshapen)
}

fn misshapen(error: serde_wasm_bindgen::Error) -> Error {
    Error::new(ErrorKind::Invalid, "value", error.to_string())
}
