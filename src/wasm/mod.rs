//! The bindings: the only Rust that knows a browser exists. `www/engine` is their only caller, and
//! holds the TypeScript types of what they return.

mod answers;
mod clock;
mod documents;
mod options;
mod picture;
mod run;

use crate::{Error, Square, error::Result, memory};
use js_sys::{Reflect, Uint32Array};
use wasm_bindgen::prelude::*;

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        with(js_sys::Error::new(&format!("{error}")).into(), "field", error.field().into())
    }
}

fn to_js(value: &impl serde::Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or(JsValue::UNDEFINED)
}

/// Adds a property to an object.
fn with(object: JsValue, name: &str, value: JsValue) -> JsValue {
    // Setting a property on a plain object cannot fail.
    let _ = Reflect::set(&object, &name.into(), &value);
    object
}

/// Squares cross the boundary as one number each: `x << 16 | y`.
fn pack(square: Square) -> u32 {
    square.x << 16 | square.y
}

fn unpack(packed: u32) -> Square {
    Square::new(packed >> 16, packed & 0xffff)
}

fn pack_all(squares: &[Square]) -> Result<Uint32Array> {
    let mut packed = memory::filled(0, squares.len())?;
    packed.iter_mut().zip(squares).for_each(|(number, &square)| *number = pack(square));
    Ok(packed.as_slice().into())
}

/// Copies in by hand because the generated glue would trap where memory runs out.
fn unpack_all(packed: &Uint32Array) -> Result<Vec<Square>> {
    let mut numbers = memory::filled(0, packed.length() as usize)?;
    packed.copy_to(&mut numbers);
    memory::collected(numbers.into_iter().map(unpack))
}
