//! Reading a JavaScript options object. Each field is read by hand, not through serde, so that an
//! error can name the field, the value and what is allowed.

use crate::error::{Error, Result};
use crate::{Board, Moves, Notation, Square, memory};
use js_sys::{Array, JSON, Reflect, Uint16Array, Uint32Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// What a caller passed as options. Reading its board checks that it is an object.
    #[wasm_bindgen(typescript_type = "unknown")]
    pub type Options;
}

/// The error for a value of the wrong kind.
pub(super) fn refuse(field: &'static str, value: &JsValue, advice: &str) -> Error {
    Error::invalid(field, &describe(value), advice)
}

fn describe(value: &JsValue) -> String {
    // JSON would print NaN and Infinity as null.
    let printed = match value.dyn_ref::<js_sys::Number>() {
        Some(number) => number.to_string_with_radix(10),
        None => JSON::stringify(value),
    };
    match printed.ok().filter(|printed| printed.is_string()) {
        Some(printed) => printed.slice(0, 60).into(),
        None if value.is_undefined() => "missing".into(),
        None => format!("a {}", value.js_typeof().as_string().unwrap_or_default()),
    }
}

fn whole(value: &JsValue) -> Option<i32> {
    value.as_f64().filter(|&number| f64::from(number as i32) == number).map(|number| number as i32)
}

fn pair(value: &JsValue) -> Option<(i32, i32)> {
    let array = value.dyn_ref::<Array>().filter(|array| array.length() == 2)?;
    whole(&array.get(0)).zip(whole(&array.get(1)))
}

/// The length of the longest list of moves that is read. A longer one is plainly not one, and may be huge.
const MOST_PAIRS: u32 = 1000;

fn pairs(value: &JsValue) -> Option<Vec<(i32, i32)>> {
    let list = value.dyn_ref::<Array>().filter(|list| list.length() <= MOST_PAIRS)?;
    list.iter().map(|item| pair(&item)).collect()
}

pub(super) fn square(field: &'static str, value: &JsValue) -> Result<Square> {
    if let Some(text) = value.as_string() {
        return Square::parse(field, &text);
    }
    let square = pair(value).filter(|&(x, y)| x >= 0 && y >= 0).map(|(x, y)| Square::new(x as u32, y as u32));
    square.ok_or_else(|| refuse(field, value, "write a square as [x, y], counted from 1, or as \"e4\""))
}

/// A count of steps: a whole number from 0, or `Infinity`.
pub(super) fn steps(field: &'static str, value: &JsValue) -> Result<u64> {
    let count = value.as_f64().filter(|&count| count >= 0.0 && count.floor() == count);
    count
        .map(|count| count as u64)
        .ok_or_else(|| refuse(field, value, "use a whole number from 0, or Infinity"))
}

impl Options {
    pub fn new(options: &JsValue) -> Result<&Self> {
        if options.is_object() {
            return Ok(options.unchecked_ref());
        }
        Err(refuse("options", options, "pass an object such as { width: 8, height: 8, start: \"a1\" }"))
    }

    fn raw(&self, field: &str) -> JsValue {
        Reflect::get(self, &field.into()).unwrap_or(JsValue::UNDEFINED)
    }

    fn get(&self, field: &str) -> Option<JsValue> {
        Some(self.raw(field)).filter(|value| !value.is_undefined() && !value.is_null())
    }

    fn text(&self, field: &'static str) -> Result<Option<String>> {
        self.get(field)
            .map(|value| value.as_string().ok_or_else(|| refuse(field, &value, "use a string")))
            .transpose()
    }

    /// A field that names one of a type's values.
    pub fn parsed<T: std::str::FromStr<Err = Error>>(&self, field: &'static str) -> Result<Option<T>> {
        self.text(field)?.map(|name| name.parse()).transpose()
    }

    pub fn flag(&self, field: &'static str) -> Result<bool> {
        self.get(field).map_or(Ok(false), |value| {
            value.as_bool().ok_or_else(|| refuse(field, &value, "use true or false"))
        })
    }

    /// A number that our own script gave, so it needs no check. Serde's messages would bring in the printing of
    /// floats, which is a twentieth of the engine.
    pub fn number(&self, field: &str) -> u32 {
        self.raw(field).unchecked_into_f64() as u32
    }

    /// The same for a list of them.
    pub fn numbers(&self, field: &str) -> Vec<u32> {
        Uint32Array::new(&self.raw(field)).to_vec()
    }

    fn side(&self, field: &'static str) -> Result<u32> {
        let value = self.raw(field);
        whole(&value)
            .and_then(|side| side.try_into().ok())
            .ok_or_else(|| Board::bad_side(field, &describe(&value)))
    }

    pub fn board(&self) -> Result<Board> {
        Self::new(self)?;
        let board = Board::new(self.side("width")?, self.side("height")?)?;
        let Some(blocked) = self.get("blocked") else { return Ok(board) };
        let squares = if let Some(text) = blocked.as_string() {
            Square::parse_list("blocked", &text)?
        } else if let Some(coordinates) = blocked.dyn_ref::<Uint16Array>() {
            return board.with_blocked(super::squares::each_square_in(coordinates)?);
        } else {
            let list = blocked
                .dyn_ref::<Array>()
                .ok_or_else(|| refuse("blocked", &blocked, "use an array of squares"))?;
            let mut squares = Vec::new();
            for index in 0..list.length() {
                memory::push(&mut squares, square("blocked", &list.get(index))?)?;
            }
            squares
        };
        board.with_blocked(squares)
    }

    pub fn optional_board(&self) -> Result<Option<Board>> {
        let has_board = ["width", "height", "blocked"].iter().any(|field| self.get(field).is_some());
        has_board.then(|| self.board()).transpose()
    }

    pub fn square(&self, field: &'static str) -> Result<Square> {
        square(field, &self.raw(field))
    }

    pub fn optional_square(&self, field: &'static str) -> Result<Option<Square>> {
        self.get(field).map(|value| square(field, &value)).transpose()
    }

    /// The piece's moves, as `moves` lists them.
    pub fn piece(&self) -> Result<Moves> {
        let Some(value) = self.get("moves") else { return Ok(Moves::KNIGHT) };
        if let Some(text) = value.as_string() {
            return text.parse();
        }
        let advice =
            "use \"knight\", \"grid\", \"king\", \"leaper 1,3\", or an array of one to eight [dx, dy]";
        Moves::new(&pairs(&value).ok_or_else(|| refuse("moves", &value, advice))?)
    }

    /// The piece's moves, in `moveOrder` if there is one.
    pub fn moves(&self) -> Result<Moves> {
        let piece = self.piece()?;
        let Some(value) = self.get("moveOrder") else { return Ok(piece) };
        if let Some(text) = value.as_string() {
            return piece.reordered_by_text(&text);
        }
        let order = pairs(&value)
            .ok_or_else(|| refuse("moveOrder", &value, "use an array of [dx, dy], one for each move"))?;
        piece.reordered(&order, Notation::Xy)
    }

    /// The move order for something that only a knight can do. `subject` reads "tours are", say.
    pub fn knight_order(&self, subject: &str) -> Result<Moves> {
        self.piece()?.require_knight(subject)?;
        self.moves()
    }

    /// The board of a problem about tours.
    pub fn tour_board(&self) -> Result<Board> {
        self.piece()?.require_knight("tours are")?;
        self.board()
    }

    pub fn rule(&self) -> Result<crate::Rule> {
        let keys = self.get("rule").and_then(|rule| rule.dyn_into::<Array>().ok());
        let text = keys.map_or_else(|| self.text("rule"), |keys| Ok(Some(keys.join(" ").into())))?;
        text.map_or(Ok(crate::Rule::default()), |text| text.parse())
    }
}
