//! A call to a program's function, such as `Solution().steps(start, target, n)`.

use crate::Result;
use knightwalk::Error;
use knightwalk::internal::{Field, Quoted};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    Whole(Field),
    /// A square as two arguments: `...start`.
    Spread(Field),
    Number(i32),
}

impl Argument {
    /// The number of parameters that it fills.
    pub fn width(self) -> usize {
        if matches!(self, Self::Spread(_)) { 2 } else { 1 }
    }

    pub fn field(self) -> Option<Field> {
        match self {
            Self::Whole(field) | Self::Spread(field) => Some(field),
            Self::Number(_) => None,
        }
    }

    fn parse(word: &str) -> Option<Self> {
        let spread = ["...", "…", "*"].iter().find_map(|dots| word.strip_prefix(dots));
        match (spread, Field::named(spread.unwrap_or(word).trim())) {
            (Some(_), Some(field @ (Field::Start | Field::Target))) => Some(Self::Spread(field)),
            (None, Some(field)) => Some(Self::Whole(field)),
            _ => word.parse().ok().map(Self::Number),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Call {
    pub class: Option<String>,
    /// `Some` if an object of the class is made.
    pub constructor_args: Option<Vec<Argument>>,
    pub name: String,
    pub args: Vec<Argument>,
}

impl Call {
    pub fn arguments(&self) -> impl Iterator<Item = Argument> + '_ {
        self.constructor_args.iter().flatten().chain(&self.args).copied()
    }

    /// The call, with each argument as `spell` writes it.
    pub fn write(&self, spell: &dyn Fn(Argument) -> String) -> String {
        let list = |args: &[Argument]| args.iter().map(|&arg| spell(arg)).collect::<Vec<_>>().join(", ");
        let owner = match (&self.class, &self.constructor_args) {
            (Some(class), Some(args)) => format!("{class}({}).", list(args)),
            (Some(class), None) => format!("{class}."),
            (None, _) => String::new(),
        };
        format!("{owner}{}({})", self.name, list(&self.args))
    }

    fn parse(text: &str) -> Option<Self> {
        let text = text.trim().trim_end_matches(';');
        let text = text.strip_prefix("new ").unwrap_or(text);
        let (callee, args) = split_arguments(text)?;
        let (owner, name) =
            callee.rsplit_once('.').map_or((None, callee), |(owner, name)| (Some(owner), name));
        let mut call = Self { name: identifier(name)?, args, ..Self::default() };
        if let Some(owner) = owner {
            let (class, args) =
                split_arguments(owner).map_or((owner, None), |(class, args)| (class, Some(args)));
            (call.class, call.constructor_args) = (Some(identifier(class)?), args);
        }
        Some(call)
    }
}

fn identifier(text: &str) -> Option<String> {
    let name = text.trim();
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '$');
    is_name.then(|| name.into())
}

/// Splits off the last pair of brackets.
fn split_arguments(text: &str) -> Option<(&str, Vec<Argument>)> {
    let (before, list) = text.trim_end().strip_suffix(')')?.rsplit_once('(')?;
    let words = list.split(',').map(str::trim).filter(|word| !word.is_empty());
    Some((before, words.map(Argument::parse).collect::<Option<_>>()?))
}

impl std::str::FromStr for Call {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let advice = "write a name and its arguments, as in steps(n, start, target). The arguments are n, rows, \
                      cols, maze, start and target; ...start gives a square as two numbers";
        Self::parse(text).ok_or_else(|| Error::invalid("call", &Quoted(text), advice))
    }
}

impl fmt::Display for Call {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.write(&|argument| match argument {
            Argument::Whole(field) => field.name().into(),
            Argument::Spread(field) => format!("...{}", field.name()),
            Argument::Number(number) => number.to_string(),
        }))
    }
}
