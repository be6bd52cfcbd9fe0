//! The way in which a program is given a problem.

use super::call::{Argument, Call};
use super::cases::{Case, Exercise};
use super::program::{Callee, Run};
use super::task::{Function, Spelling, Task};
use crate::check::layout::{Field, Layout};
use crate::error::{Error, Quoted, Result};
use crate::{Notation, Square};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Channel {
    Call(Call),
    Input(Layout),
}

/// Who says that the program takes its problem this way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Exam"))]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// It has the function that the exercise asks for.
    Exercise,
    /// An author or the student has said so.
    Stated,
    /// Nobody: its answers must bear it out.
    Trial,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct How {
    pub(super) channel: Channel,
    pub(super) notation: Notation,
    pub(super) origin: Origin,
}

/// A [`How`] as people read and type it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Exam"))]
pub struct HowText {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub call: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub layout: Option<String>,
    pub notation: String,
    pub origin: Origin,
    /// Such as "Called as `steps(start, target)`, counting from 1".
    pub sentence: String,
}

/// One case, ready to be run.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Exam"))]
pub struct Prepared {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub callee: Option<Callee>,
    pub run: Run,
    /// The very call or input.
    pub given: String,
}

/// The text, unless it is missing or blank.
pub(super) fn filled(text: &Option<String>) -> Option<&str> {
    text.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

impl How {
    fn parse(
        call: &Option<String>,
        layout: &Option<String>,
        notation: Notation,
        origin: Origin,
    ) -> Result<Option<Self>> {
        let channel = match (filled(call), filled(layout)) {
            (None, None) => return Ok(None),
            (Some(call), None) => Channel::Call(call.parse()?),
            (None, Some(layout)) => Channel::Input(layout.parse()?),
            (Some(_), Some(layout)) => {
                return Err(Error::invalid("layout", &Quoted(layout), "give a call or a layout, not both"));
            }
        };
        Ok(Some(Self { channel, notation, origin }))
    }

    /// The way that the task states, if it states one.
    pub(crate) fn stated(task: &Task) -> Result<Option<Self>> {
        let notation = filled(&task.notation).map_or(Ok(Notation::RowCol), str::parse)?;
        let Some(mut how) = Self::parse(&task.call, &task.layout, notation, Origin::Stated)? else {
            return Ok(None);
        };
        if let Some(advice) = how.flaw(task.exercise) {
            let (field, text) =
                if task.call.is_some() { ("call", &task.call) } else { ("layout", &task.layout) };
            return Err(Error::invalid(field, &Quoted(filled(text).unwrap_or_default()), advice));
        }
        if let Channel::Call(call) = &mut how.channel
            && let Some(function) = task.functions.iter().find(|function| is_named_by(function, call))
        {
            call.name.clone_from(&function.name);
            // A bare name stands for a method too, so that one call serves a whole class of students.
            if call.class.is_none() {
                call.class.clone_from(&function.class);
                call.constructor_args = function.constructor_params.as_ref().map(|_| Vec::new());
            }
        }
        Ok(Some(how))
    }

    /// Why it cannot carry the exercise's problems, if it cannot.
    pub(super) fn flaw(&self, exercise: Exercise) -> Option<&'static str> {
        let is_spread = match &self.channel {
            Channel::Call(call) => call.arguments().any(|argument| argument.width() == 2),
            Channel::Input(layout) => layout.is_spread,
        };
        if is_spread && matches!(self.notation, Notation::Chess | Notation::Index) {
            return Some("a name or an index is one value, so it takes no ...");
        }
        match exercise {
            Exercise::Path if !self.has(Field::Start) || !self.has(Field::Target) => {
                Some("a path needs both start and target")
            }
            Exercise::Tour if self.has(Field::Target) => Some("a tour has no target"),
            _ => Field::conflict(&self.fields()),
        }
    }

    pub(super) fn missing_function(&self, task: &Task) -> Option<&str> {
        let Channel::Call(call) = &self.channel else { return None };
        let is_there = task.functions.iter().any(|function| is_named_by(function, call));
        // An owner that is not a class, such as a function that returns an object, is not in the list.
        (!is_there && call.class.is_none()).then_some(&call.name)
    }

    fn fields(&self) -> Vec<Field> {
        match &self.channel {
            Channel::Call(call) => call.arguments().filter_map(Argument::field).collect(),
            Channel::Input(layout) => layout.fields().collect(),
        }
    }

    pub(super) fn has(&self, field: Field) -> bool {
        self.fields().contains(&field)
    }

    pub(super) fn takes_size(&self) -> bool {
        self.has(Field::N) || self.has(Field::Rows)
    }

    pub(super) fn callee(&self) -> Option<Callee> {
        let Channel::Call(Call { name, class, .. }) = &self.channel else { return None };
        Some(Callee { name: name.clone(), class: class.clone(), is_own: self.origin == Origin::Exercise })
    }

    fn value(&self, field: Field, case: &Case) -> Value {
        let square = |square: Square| {
            let (first, second) = self.notation.pair((square.x.into(), square.y.into()), &case.board);
            match self.notation {
                Notation::Chess => json!(square.to_string()),
                Notation::Index => json!(first * i64::from(case.board.width()) + second),
                _ => json!([first, second]),
            }
        };
        match field {
            Field::N | Field::Cols => json!(case.board.width()),
            Field::Rows => json!(case.board.height()),
            Field::Start => square(case.start),
            Field::Target => square(case.target.unwrap_or(case.start)),
        }
    }

    fn values(&self, argument: Argument, case: &Case) -> Vec<Value> {
        match argument {
            Argument::Whole(field) => vec![self.value(field, case)],
            Argument::Spread(field) => self.value(field, case).as_array().cloned().unwrap_or_default(),
            Argument::Number(number) => vec![json!(number)],
        }
    }

    /// One input that holds these cases.
    pub(super) fn input(&self, layout: &Layout, cases: &[Case]) -> String {
        let within_pair = if layout.is_spread { "\n" } else { " " };
        let mut text = if layout.is_counted { format!("{}\n", cases.len()) } else { String::new() };
        for case in cases {
            for line in &layout.lines {
                let word = |&field: &Field| match self.value(field, case) {
                    Value::String(name) => name,
                    Value::Array(pair) => format!("{}{within_pair}{}", pair[0], pair[1]),
                    number => number.to_string(),
                };
                text += &line.iter().map(word).collect::<Vec<_>>().join(" ");
                text.push('\n');
            }
        }
        text
    }

    pub(super) fn run(&self, case: &Case) -> Run {
        let list = |args: &Vec<Argument>| args.iter().flat_map(|&arg| self.values(arg, case)).collect();
        match &self.channel {
            Channel::Call(call) => Run {
                constructor_args: call.constructor_args.as_ref().map(list),
                args: list(&call.args),
                input: String::new(),
            },
            Channel::Input(layout) => {
                Run { input: self.input(layout, std::slice::from_ref(case)), ..Run::default() }
            }
        }
    }

    /// The very call or input.
    pub(super) fn given(&self, case: &Case, spelling: &Spelling) -> String {
        let Channel::Call(call) = &self.channel else { return self.run(case).input.trim_end().into() };
        call.write(&|argument| {
            let values = self.values(argument, case);
            values.iter().map(|value| spelling.argument(value)).collect::<Vec<_>>().join(", ")
        })
    }

    pub(super) fn text(&self) -> HowText {
        let (call, layout, opening) = match &self.channel {
            Channel::Call(call) => (Some(call.to_string()), None, format!("Called as `{call}`")),
            Channel::Input(layout) => (None, Some(layout.to_string()), format!("Given the input `{layout}`")),
        };
        let (notation, squares) = match self.notation {
            Notation::RowCol => ("rowcol", ", counting from 0"),
            Notation::RowCol1 => ("rowcol1", ", counting from 1"),
            Notation::Xy => ("xy", ", with (x, y) counted from 1"),
            Notation::Xy0 => ("xy0", ", with (x, y) counted from 0"),
            Notation::Chess => ("chess", ", with squares such as e4"),
            Notation::Index => ("index", ", with squares numbered from 0"),
        };
        let sentence = if self.has(Field::Start) { opening + squares } else { opening };
        HowText { call, layout, notation: notation.into(), origin: self.origin, sentence }
    }
}

impl HowText {
    /// Makes any problem into a run, so that it can be recorded and watched.
    pub(crate) fn prepare(&self, problem: &super::Problem, spelling: &Spelling) -> Result<Prepared> {
        let how = How::parse(&self.call, &self.layout, self.notation.parse()?, self.origin)?
            .ok_or_else(|| Error::invalid("call", &"missing", "give a call or a layout"))?;
        let case = problem.case()?;
        if how.has(Field::N) && case.board.width() != case.board.height() {
            return Err(Error::invalid(
                "size",
                &case.size(),
                "the program takes one side, so the board is square",
            ));
        }
        Ok(Prepared { callee: how.callee(), run: how.run(&case), given: how.given(&case, spelling) })
    }
}

/// `fewestMoves` and `fewest_moves` are one name in two languages.
fn is_named_by(function: &Function, call: &Call) -> bool {
    let plain = |name: &str| name.replace('_', "").to_lowercase();
    plain(&function.name) == plain(&call.name) && (call.class.is_none() || call.class == function.class)
}
