//! The layout of a program's input, such as `count / n / start / target`, where `/` is a new line.

use crate::error::{Error, Quoted, Result};
use std::fmt;

const ADVICE: &str = "use the words n, rows, cols, maze, start and target, with / for a new line and count first if \
                      there are many cases, as in count / n / start / target";

/// One value of a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    /// The side of a square board.
    N,
    Rows,
    Cols,
    /// Its rows, top first.
    Maze,
    Start,
    Target,
}

impl Field {
    const ALL: [Self; 6] = [Self::N, Self::Rows, Self::Cols, Self::Maze, Self::Start, Self::Target];
    const NAMES: [&str; 6] = ["n", "rows", "cols", "maze", "start", "target"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn is_square(self) -> bool {
        matches!(self, Self::Start | Self::Target)
    }

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|field| field.name().eq_ignore_ascii_case(word))
    }

    /// What is wrong with giving a program these fields, if anything.
    pub fn conflict(fields: &[Self]) -> Option<&'static str> {
        let has = |field| fields.contains(&field);
        if has(Self::Rows) != has(Self::Cols) {
            Some("rows and cols go together")
        } else if has(Self::N) && has(Self::Rows) {
            Some("give the size as n, or as rows and cols, but not both")
        } else {
            None
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// Whether the input opens with the number of cases, on a line of its own.
    pub is_counted: bool,
    /// Whether the two numbers of a square are on a line each, which is written `...start`.
    pub is_spread: bool,
    /// The lines of one case.
    pub lines: Vec<Vec<Field>>,
}

impl Layout {
    pub fn fields(&self) -> impl Iterator<Item = Field> + '_ {
        self.lines.iter().flatten().copied()
    }
}

impl std::str::FromStr for Layout {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refuse = |advice: &str| Error::invalid("layout", &Quoted(text), advice);
        let mut layout = Self { is_counted: false, is_spread: text.contains("..."), lines: Vec::new() };
        for line in text.split(['/', '\n']) {
            layout.lines.push(Vec::new());
            for word in line.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty()) {
                let is_first = !layout.is_counted && layout.fields().next().is_none();
                let spread =
                    word.strip_prefix("...").and_then(Field::named).filter(|field| field.is_square());
                match spread.or(Field::named(word)) {
                    Some(field) if layout.fields().any(|used| used == field) => {
                        return Err(refuse(&format!("it has {} twice", field.name())));
                    }
                    Some(field) => layout.lines.last_mut().expect("a line was begun").push(field),
                    None if is_first && word.eq_ignore_ascii_case("count") => layout.is_counted = true,
                    None => return Err(refuse(ADVICE)),
                }
            }
            layout.lines.pop_if(|fields| fields.is_empty());
        }
        let fields: Vec<_> = layout.fields().collect();
        match Field::conflict(&fields) {
            Some(conflict) => Err(refuse(conflict)),
            None if fields.is_empty() => Err(refuse("name what a case holds, as in n / start / target")),
            None => Ok(layout),
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let dots = |field: &Field| if self.is_spread && field.is_square() { "..." } else { "" };
        let word = |field: &Field| format!("{}{}", dots(field), field.name());
        let name = |line: &Vec<Field>| line.iter().map(word).collect::<Vec<_>>().join(" ");
        let count = self.is_counted.then(|| "count".to_string());
        out.write_str(&count.into_iter().chain(self.lines.iter().map(name)).collect::<Vec<_>>().join(" / "))
    }
}
