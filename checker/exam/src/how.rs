//! The way in which a program is given a problem: a call, or the layout of its input.

use crate::Result;
use crate::answer::unquoted;
use crate::call::{Argument, Call};
use crate::case::{self, Case, Point};
use crate::exercise::Exercise;
use crate::program::{Callee, Run};
use crate::task::{Function, Spelling, Stated, filled};
use knightwalk::internal::{Field, Layout, Quoted};
use knightwalk::{Error, Notation, Square};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Channel {
    Call(Call),
    Input(Layout),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct How {
    pub channel: Channel,
    pub notation: Notation,
}

/// A [`How`] as people read and type it.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct HowText {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub call: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub layout: Option<String>,
    #[tsify(type = "Notation")]
    pub notation: String,
    /// Such as "Called as `steps(start, target)`, counting from 1".
    pub sentence: String,
}

impl From<HowText> for Stated {
    fn from(HowText { call, layout, notation, .. }: HowText) -> Self {
        Self { call, layout, notation: Some(notation), ..Self::default() }
    }
}

/// Reads a layout, and refuses one that we would give in another form than it was written in.
fn read_layout(text: &str) -> Result<Layout> {
    let layout: Layout = text.parse()?;
    let lines = |text: &str| -> Vec<String> {
        let words = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        text.split(['/', '\n']).map(words).filter(|line| !line.is_empty()).collect()
    };
    let has_many_lines = |field: &Field| *field == Field::Maze || layout.is_spread && field.is_square();
    let is_crowded = layout.lines.iter().any(|line| line.len() > 1 && line.iter().any(has_many_lines));
    if is_crowded || lines(text) != lines(&layout.to_string()) {
        let advice = "only spaces and new lines (/) can part the values, and count, maze, ...start and \
                      ...target each need a line of their own";
        return Err(Error::invalid("layout", &Quoted(text), advice));
    }
    Ok(layout)
}

/// `fewestMoves` and `fewest_moves` are one name in two languages.
pub(crate) fn plain_name(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}

fn is_named_by(function: &Function, call: &Call) -> bool {
    plain_name(&function.name) == plain_name(&call.name)
        && (call.class.is_none() || call.class == function.class)
}

impl How {
    /// For a program that is given no problem.
    pub fn as_it_is() -> Self {
        let layout = Layout { is_counted: false, is_spread: false, lines: Vec::new() };
        Self { channel: Channel::Input(layout), notation: Notation::RowCol }
    }

    pub fn stated(stated: &Stated, exercise: &dyn Exercise) -> Result<Option<Self>> {
        let (field, text, channel) = match (filled(&stated.call), filled(&stated.layout)) {
            (None, None) => return Ok(None),
            (Some(call), None) => ("call", call, Channel::Call(call.parse()?)),
            (None, Some(layout)) => ("layout", layout, Channel::Input(read_layout(layout)?)),
            (Some(_), Some(layout)) => {
                return Err(Error::invalid("layout", &Quoted(layout), "give a call or a layout, not both"));
            }
        };
        let how =
            Self { channel, notation: filled(&stated.notation).map_or(Ok(Notation::RowCol), str::parse)? };
        how.flaw(exercise).map_or(Ok(Some(how)), |advice| Err(Error::invalid(field, &Quoted(text), &advice)))
    }

    /// With the function spelled as the program has it. A bare name stands for a method too, so that one call serves
    /// a whole class of students.
    pub fn naming(mut self, functions: &[Function]) -> Self {
        if let Channel::Call(call) = &mut self.channel
            && let Some(function) = functions.iter().find(|function| is_named_by(function, call))
        {
            call.name.clone_from(&function.name);
            if call.class.is_none() {
                call.class.clone_from(&function.class);
                call.constructor_args = function.constructor_params.as_ref().map(|_| Vec::new());
            }
        }
        self
    }

    /// Why it cannot carry the exercise's problems, if it cannot.
    pub fn flaw(&self, exercise: &dyn Exercise) -> Option<String> {
        let is_spread = match &self.channel {
            Channel::Call(call) => call.arguments().any(|argument| argument.width() == 2),
            Channel::Input(layout) => layout.is_spread,
        };
        let (about, fields) = (exercise.about(), self.fields());
        let is_size = |field: &&Field| matches!(field, Field::N | Field::Rows | Field::Cols);
        if is_spread && matches!(self.notation, Notation::Chess | Notation::Index) {
            Some("a name or an index is one value, so it takes no ...".into())
        } else if let Some(field) = about.needs.iter().find(|field| !fields.contains(field)) {
            Some(format!("the exercise {} needs {}", about.name, field.name()))
        } else if let Some(field) =
            fields.iter().find(|field| !is_size(field) && !about.fields.contains(field))
        {
            Some(format!("the exercise {} has no {}", about.name, field.name()))
        } else {
            Field::conflict(&fields).map(String::from)
        }
    }

    pub fn function<'a>(&self, functions: &'a [Function]) -> Option<&'a Function> {
        let Channel::Call(call) = &self.channel else { return None };
        functions.iter().find(|function| is_named_by(function, call))
    }

    pub fn missing_function(&self, functions: &[Function]) -> Option<&str> {
        let Channel::Call(call) = &self.channel else { return None };
        // An owner that is not a class, such as a function that returns an object, is not in the list.
        (self.function(functions).is_none() && call.class.is_none()).then_some(&call.name)
    }

    fn fields(&self) -> Vec<Field> {
        match &self.channel {
            Channel::Call(call) => call.arguments().filter_map(Argument::field).collect(),
            Channel::Input(layout) => layout.fields().collect(),
        }
    }

    pub fn has(&self, field: Field) -> bool {
        self.fields().contains(&field)
    }

    pub fn takes_size(&self) -> bool {
        self.has(Field::N) || self.has(Field::Rows) || self.has(Field::Maze)
    }

    pub fn callee(&self) -> Option<Callee> {
        let Channel::Call(Call { name, class, .. }) = &self.channel else { return None };
        Some(Callee { name: name.clone(), class: class.clone() })
    }

    /// A point as the program would write it. An index cannot name one that is off the board, so it gets a pair.
    pub fn name(&self, point: Point, case: &Case) -> String {
        if self.notation == Notation::Chess {
            return self.notation.name_point(point, &case.board);
        }
        let (first, second) = self.notation.pair(point, &case.board);
        format!("({first}, {second})")
    }

    fn value(&self, field: Field, case: &Case) -> Value {
        let board = &case.board;
        let square = |square: Square| {
            let (first, second) = self.notation.pair(case::point(square), board);
            match self.notation {
                Notation::Chess => json!(square.to_string()),
                Notation::Index => json!(first * i64::from(board.width()) + second),
                _ => json!([first, second]),
            }
        };
        let sign = |at| if board.is_free(case::square(board, at)) { '.' } else { '#' };
        let row = |row| (0..board.width()).map(|column| sign((row, column))).collect::<String>();
        match field {
            Field::N | Field::Cols => json!(board.width()),
            Field::Rows => json!(board.height()),
            Field::Maze => (0..board.height()).map(row).collect(),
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
    pub fn input(&self, layout: &Layout, cases: &[Case]) -> String {
        let mut text = if layout.is_counted { format!("{}\n", cases.len()) } else { String::new() };
        for case in cases {
            for line in &layout.lines {
                let word = |&field: &Field| match self.value(field, case) {
                    Value::Array(parts) => {
                        let between = if layout.is_spread || field == Field::Maze { "\n" } else { " " };
                        parts.iter().map(unquoted).collect::<Vec<_>>().join(between)
                    }
                    value => unquoted(&value),
                };
                text += &line.iter().map(word).collect::<Vec<_>>().join(" ");
                text.push('\n');
            }
        }
        text
    }

    pub fn run(&self, case: &Case) -> Run {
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
    pub fn given(&self, case: &Case, spelling: &Spelling) -> String {
        let Channel::Call(call) = &self.channel else { return self.run(case).input.trim_end().into() };
        call.write(&|argument| {
            let values = self.values(argument, case);
            values.iter().map(|value| spelling.argument(value)).collect::<Vec<_>>().join(", ")
        })
    }

    pub fn text(&self) -> HowText {
        let (call, layout, opening) = match &self.channel {
            Channel::Call(call) => (Some(call.to_string()), None, format!("Called as `{call}`")),
            Channel::Input(layout) if layout.lines.is_empty() => (None, None, "Run as it is".into()),
            Channel::Input(layout) => (None, Some(layout.to_string()), format!("Given the input `{layout}`")),
        };
        let (notation, squares) = match self.notation {
            Notation::RowCol1 => ("rowcol1", ", counting from 1"),
            Notation::Xy => ("xy", ", with (x, y) counted from 1"),
            Notation::Xy0 => ("xy0", ", with (x, y) counted from 0"),
            Notation::Chess => ("chess", ", with squares such as e4"),
            Notation::Index => ("index", ", with squares numbered from 0"),
            _ => ("rowcol", ", counting from 0"),
        };
        let sentence = if self.has(Field::Start) { opening + squares } else { opening };
        HowText { call, layout, notation: notation.into(), sentence }
    }
}
