//! What the exam is told before it runs anything.

use crate::Result;
use crate::case::{Problem, Shape};
use crate::exercise::{self, Exercise};
use crate::how::How;
use knightwalk::internal::{Field, Quoted, choose};
use knightwalk::{Board, Error, Notation};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tsify::Tsify;

const LONGEST_SIDE: u32 = 200;
const MOST_POINTS: f64 = 1000.0;

/// What an author or a student has said of the exam, as they typed it. These are the command's flags.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct Stated {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exercise: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub call: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layout: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    pub stated: Stated,
    pub seed: u32,
    /// Every limit of time is multiplied by this.
    pub time_scale: f64,
    /// The source, with its comments and strings blanked out.
    pub code: String,
    pub lines: Lines,
    pub functions: Vec<Function>,
    /// Whether the source has any code that reads input. Running it shows whether that code is reached.
    pub mentions_input: bool,
    /// The input, and the problem, for a program that takes no problem from us.
    pub input: String,
    #[serde(default)]
    pub problem: Option<Problem>,
    pub spelling: Spelling,
    /// The line that stands for the middle of a long output.
    pub cut_line: String,
}

/// Where the usual parts of a search stand in the source, if that is plain.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Lines {
    pub moves: Option<u32>,
    pub bounds: Option<u32>,
    pub last_move: Option<u32>,
}

/// A function or method that the program defines.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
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
    /// Other code works on its result, so that result may not be the program's answer.
    pub is_helper: bool,
}

/// How the program's language writes values, so that a message can show the very call.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Spelling {
    pub pair_open: String,
    pub pair_close: String,
}

impl Spelling {
    pub(crate) fn argument(&self, value: &Value) -> String {
        let Some(items) = value.as_array() else { return value.to_string() };
        let list = items.iter().map(Value::to_string).collect::<Vec<_>>().join(", ");
        // Python writes a square as a tuple, but the rows of a maze as a list.
        let is_list = self.pair_open == "(" && items[0].is_string();
        if is_list { format!("[{list}]") } else { format!("{}{list}{}", self.pair_open, self.pair_close) }
    }
}

/// What was stated, once it has been read.
#[derive(Clone)]
pub(crate) struct Contract {
    pub exercise: &'static dyn Exercise,
    pub how: Option<How>,
    pub notation: Option<Notation>,
    pub size: Option<Board>,
    /// For each of the exercise's groups.
    pub points: Vec<f64>,
}

/// The text, unless it is missing or blank.
pub(crate) fn filled(text: &Option<String>) -> Option<&str> {
    text.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

impl Contract {
    pub fn new(stated: &Stated) -> Result<Self> {
        let exercise = filled(&stated.exercise).map_or(Ok(exercise::ALL[0]), exercise::named)?;
        Ok(Self {
            exercise,
            how: How::stated(stated, exercise)?,
            notation: filled(&stated.notation).map(str::parse).transpose()?,
            size: filled(&stated.size).map(read_size).transpose()?,
            points: read_points(filled(&stated.points).unwrap_or_default(), exercise)?,
        })
    }

    /// The problems that `how` can carry.
    pub fn shape(&self, how: &How) -> Shape {
        let only_board = self.size.clone().unwrap_or_else(|| crate::case::board(8, 8));
        Shape {
            only_board: (!how.takes_size()).then_some(only_board),
            is_oblong: how.takes_size() && !how.has(Field::N),
            takes_start: how.has(Field::Start),
        }
    }
}

fn read_size(text: &str) -> Result<Board> {
    let board = Board::parse_size(text)?;
    if board.width().max(board.height()) > LONGEST_SIDE {
        let advice = format!("a program is tested on sides up to {LONGEST_SIDE}");
        return Err(Error::invalid("size", &Quoted(text), &advice));
    }
    Ok(board)
}

/// Reads `large=0 no-way=2`.
fn read_points(text: &str, exercise: &dyn Exercise) -> Result<Vec<f64>> {
    let groups = exercise.about().groups;
    let names: Vec<_> = groups.iter().enumerate().map(|(index, group)| (group.name, index)).collect();
    let mut points: Vec<_> = groups.iter().map(|group| group.points).collect();
    let refuse = |advice| Error::invalid("points", &Quoted(text), advice);
    let mut words =
        text.split(|c: char| c.is_whitespace() || "=:,;".contains(c)).filter(|word| !word.is_empty());
    while let Some(name) = words.next() {
        let index = choose("points", &name.replace('_', "-"), &names)?;
        let number = words.next().and_then(|word| word.parse().ok());
        points[index] = number
            .filter(|number| (0.0..=MOST_POINTS).contains(number))
            .ok_or_else(|| refuse("give each group a number from 0 to 1000, as in large=0 no-way=2"))?;
    }
    if points.iter().all(|&points| points == 0.0) {
        return Err(refuse("give points to at least one group"));
    }
    Ok(points)
}
