//! What the judge is told before it runs anything.

use super::cases::{Exercise, Problem};
use super::how::{How, filled};
use crate::Board;
use crate::error::{Error, Quoted, Result};
use serde::Deserialize;
use serde_json::Value;

const LONGEST_SHOWN: usize = 160;
const LONGEST_SIDE: u32 = 200;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Exam"))]
#[serde(rename_all = "camelCase")]
pub struct Task {
    pub exercise: Exercise,
    /// These four are what an author or the student has stated, as they typed it.
    #[serde(default)]
    pub call: Option<String>,
    #[serde(default)]
    pub layout: Option<String>,
    #[serde(default)]
    pub notation: Option<String>,
    #[serde(default)]
    pub size: Option<String>,
    pub seed: u32,
    pub functions: Vec<Function>,
    /// The name of the function that the exercise asks for, in the lab's languages.
    #[serde(default)]
    pub own_function: Option<String>,
    /// Whether the source has any code that reads input. Running it shows whether that code is reached.
    pub mentions_input: bool,
    /// The input, and the problem, for a program that takes no problem from us.
    pub input: String,
    #[serde(default)]
    pub problem: Option<Problem>,
    pub spelling: Spelling,
}

impl Task {
    pub(crate) fn check(&self) -> Result<()> {
        How::stated(self)?;
        self.fixed_board().map(drop)
    }

    /// The board of a program that is given no size.
    pub(super) fn fixed_board(&self) -> Result<Board> {
        let board = Board::parse_size(filled(&self.size).unwrap_or("8"))?;
        if board.width().max(board.height()) > LONGEST_SIDE {
            let advice = format!("a program is tested on sides up to {LONGEST_SIDE}");
            return Err(Error::invalid("size", &Quoted(filled(&self.size).unwrap_or_default()), &advice));
        }
        Ok(board)
    }
}

/// A function or method that the program defines.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Exam"))]
#[serde(rename_all = "camelCase")]
pub struct Function {
    pub name: String,
    #[serde(default)]
    pub class: Option<String>,
    /// What making an object of the class needs. A static method has none.
    #[serde(default)]
    pub constructor_params: Option<Vec<String>>,
    pub params: Vec<String>,
    /// How many of `params` have no default.
    pub required: usize,
    /// Another of the program's functions calls it, so that one is the likelier solution.
    pub is_helper: bool,
    /// The program adds to its result or takes from it, so the result alone is not the program's answer.
    pub is_adjusted: bool,
}

/// How the program's language writes values, so that a message can show the very call.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Exam"))]
#[serde(rename_all = "camelCase")]
pub struct Spelling {
    pub pair_open: String,
    pub pair_close: String,
    pub nothing: String,
}

impl Spelling {
    pub(super) fn argument(&self, value: &Value) -> String {
        match value.as_array().map(Vec::as_slice) {
            Some([first, second]) => format!("{}{first}, {second}{}", self.pair_open, self.pair_close),
            _ => value.to_string(),
        }
    }

    pub(super) fn result(&self, value: &Value) -> String {
        match value {
            Value::Null => self.nothing.clone(),
            Value::Array(_) => shortened(&value.to_string().replace(',', ", ")),
            _ => shortened(&value.to_string()),
        }
    }
}

pub(super) fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_SHOWN) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
