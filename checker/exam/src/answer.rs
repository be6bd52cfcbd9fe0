//! Finds a program's answer in what it returned or printed.

use crate::case::{Case, Point, point};
use crate::printed::{Printed, Written};
use knightwalk::Notation;
use serde_json::{Value, json};

/// A text with more numbers than this is more than a way of saying no.
const MOST_NUMBERS_IN_A_DENIAL: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Count(i64),
    Walk(Vec<Point>),
    /// Move numbers, top row first.
    Grid(Vec<Vec<i64>>),
    /// `None`, `false`, an empty list, or words with no answer in them.
    None,
    Silence,
    /// It may hold an answer, but not plainly. Nothing is judged by such a reply.
    Unclear,
}

/// The part of a reply that holds the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// The number that is called moves; or else the only number; or else the squares.
    Plain,
    /// The number with this many after it.
    FromEnd(usize),
    /// The number with this many before it.
    FromStart(usize),
    Squares,
    Grid(Lie),
}

impl Part {
    /// Whether it can call an answer wrong before any right ones have shown that it is the part to read.
    pub fn is_plain(self) -> bool {
        !matches!(self, Self::FromEnd(_) | Self::FromStart(_))
    }
}

/// How a grid lies on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lie {
    RowsDown,
    /// `grid[y][x]`, with y going up.
    RowsUp,
    /// `grid[x][y]`, with y going up.
    Columns,
}

/// Where a program puts its answer. One reader serves for all of its cases.
#[derive(Clone, Debug)]
pub(crate) struct Reader {
    pub is_returned: bool,
    pub part: Part,
    /// The lines that it prints whatever the problem.
    pub prompts: Vec<String>,
    pub notation: Notation,
}

/// A value as JSON writes it, but a string without its quotes.
pub(crate) fn unquoted(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

/// A returned value as text, a part to a line, so that two numbers in a tuple are not taken for a square.
pub(crate) fn text_of(value: &Value) -> String {
    match value {
        Value::Array(parts) => parts.iter().map(|part| unquoted(part) + "\n").collect(),
        Value::Object(fields) => {
            fields.iter().map(|(name, part)| format!("{name}: {}\n", unquoted(part))).collect()
        }
        _ => unquoted(value),
    }
}

fn whole(value: &Value) -> Option<i64> {
    value.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64)
}

/// An empty square of a grid may hold nothing in place of a number.
fn cells(value: &Value) -> Option<Vec<i64>> {
    value.as_array()?.iter().map(|cell| if cell.is_null() { Some(-1) } else { whole(cell) }).collect()
}

fn square_in(item: &Value) -> Option<Written> {
    const FIELDS: [(&str, &str); 5] = [("row", "col"), ("row", "column"), ("r", "c"), ("x", "y"), ("i", "j")];
    let pair = |first: &Value, second: &Value| Some(Written::Pair(whole(first)?, whole(second)?));
    match item {
        Value::Array(parts) if parts.len() == 2 => pair(&parts[0], &parts[1]),
        Value::Object(fields) => {
            FIELDS.iter().find_map(|&(first, second)| pair(fields.get(first)?, fields.get(second)?))
        }
        Value::String(text) => {
            Some(Printed::new(text).squares).filter(|all| all.len() == 1).map(|all| all[0])
        }
        _ => None,
    }
}

fn transposed(grid: &[Vec<i64>]) -> Vec<Vec<i64>> {
    (0..grid[0].len()).map(|column| grid.iter().map(|row| row[column]).collect()).collect()
}

impl Lie {
    /// The numbers of rows and of columns in a grid that lies this way.
    fn sides(self, case: &Case) -> (usize, usize) {
        let (width, height) = (case.board.width() as usize, case.board.height() as usize);
        if self == Self::Columns { (width, height) } else { (height, width) }
    }

    /// It gives nothing for a grid of another size.
    fn upright(self, grid: &[Vec<i64>], case: &Case) -> Option<Answer> {
        let (rows, columns) = self.sides(case);
        // A row may open with its label, and a program that counts from 1 may leave row 0 and column 0 unused.
        let spare = grid.first()?.len().checked_sub(columns).filter(|&spare| spare <= 1)?;
        if grid.iter().any(|row| row.len() != columns + spare) || !(rows..=rows + spare).contains(&grid.len())
        {
            return None;
        }
        let mut grid: Vec<_> = grid[grid.len() - rows..].iter().map(|row| row[spare..].to_vec()).collect();
        if self == Self::Columns {
            grid = transposed(&grid);
        }
        if self != Self::RowsDown {
            grid.reverse();
        }
        Some(Answer::Grid(grid))
    }
}

/// The last run of rows that are equally long. A lone number after a grid, such as a count of tries, is passed over.
pub(crate) fn last_block(rows: &[Vec<i64>]) -> &[Vec<i64>] {
    let mut blocks = rows.chunk_by(|one, other| one.len() == other.len());
    blocks.clone().rfind(|block| block.len() > 1).or(blocks.next_back()).unwrap_or_default()
}

impl Reader {
    fn point(&self, written: Written, case: &Case) -> Point {
        match written {
            Written::Pair(first, second) => {
                let within_reach = |number: i64| number.clamp(i32::MIN.into(), i32::MAX.into());
                self.notation.point((within_reach(first), within_reach(second)), &case.board)
            }
            Written::Name(square) => point(square),
        }
    }

    /// A tuple or an object is read by its own parts, and never by what lies deeper. `text` is the value's own.
    pub fn read_value(&self, value: &Value, text: &Printed, case: &Case) -> Answer {
        let parts: Vec<_> = match value {
            Value::Null | Value::Bool(false) => return Answer::None,
            Value::Bool(true) => return Answer::Unclear,
            Value::Number(_) => return whole(value).map_or(Answer::None, Answer::Count),
            Value::String(_) => return self.read_text(text, case),
            Value::Array(items) => items.iter().collect(),
            Value::Object(fields) => fields.values().collect(),
        };
        let numbers: Vec<_> = parts.iter().copied().filter_map(whole).collect();
        let count = match self.part {
            Part::Plain => text.moves.or(numbers.first().copied().filter(|_| numbers.len() == 1)),
            Part::FromEnd(after) => numbers.iter().rev().nth(after).copied(),
            Part::FromStart(before) => numbers.get(before).copied(),
            Part::Squares | Part::Grid(_) => None,
        };
        if let Some(answer) = self.read_list(value, case).or(count.map(Answer::Count)) {
            return answer;
        }
        // Beside a `false` or a "no tour", a board is only what the search has left behind.
        let has_none = case.moves.is_none();
        let says_no =
            |part: &&Value| **part == false || part.as_str().is_some_and(|text| Printed::new(text).says_no);
        if has_none && parts.iter().any(says_no) {
            return Answer::None;
        }
        let is_empty = |part: &&Value| part.is_null() || **part == false || **part == json!([]);
        let gives_none = parts.iter().all(is_empty) || has_none && parts.iter().any(is_empty);
        let inner = parts.iter().find_map(|part| self.read_list(part, case));
        inner.unwrap_or(if gives_none { Answer::None } else { Answer::Unclear })
    }

    fn read_list(&self, list: &Value, case: &Case) -> Option<Answer> {
        let items = list.as_array().filter(|items| !items.is_empty())?;
        if let Part::Grid(lie) = self.part {
            let flat = cells(list).map(|flat| flat.chunks(lie.sides(case).1).map(Vec::from).collect());
            return lie.upright(&flat.or_else(|| items.iter().map(cells).collect::<Option<Vec<_>>>())?, case);
        }
        // In a path's answer, a number may be its count. In a tour's it can only be a square.
        let index = |item| whole(item).filter(|_| self.notation == Notation::Index || case.target.is_none());
        let square = |item| match index(item) {
            Some(index) => Some(Notation::index_point(index, &case.board)),
            None => Some(self.point(square_in(item)?, case)),
        };
        items.iter().map(square).collect::<Option<_>>().map(Answer::Walk)
    }

    pub fn read_text(&self, text: &Printed, case: &Case) -> Answer {
        let is_prompt = |line: usize| self.prompts.contains(&text.lines[line]);
        let alone = text.numbers.iter().filter(|number| number.stands_alone && !is_prompt(number.line));
        let alone: Vec<_> = alone.map(|number| number.value).collect();
        // "No way from (0, 0) to (1, 1)" names squares, but they are no answer.
        let denies = text.says_no && case.moves.is_none();
        let found = match self.part {
            Part::Plain => match (text.moves, &alone[..]) {
                (Some(count), _) | (None, &[count]) => Some(Answer::Count(count)),
                (None, []) => self.read_squares(text, case).filter(|_| !denies),
                (None, _) => Some(Answer::Unclear),
            },
            // Where there is no way, a program may print less than it usually does.
            _ if alone == [-1] => Some(Answer::Count(-1)),
            Part::FromEnd(after) => {
                text.numbers.iter().rev().nth(after).map(|number| Answer::Count(number.value))
            }
            Part::FromStart(before) => text.numbers.get(before).map(|number| Answer::Count(number.value)),
            _ if denies => Some(Answer::None),
            Part::Squares => self.read_squares(text, case),
            Part::Grid(lie) => {
                // Of several grids in a row, the last is the program's last word.
                let (block, (rows, _)) = (last_block(&text.rows), lie.sides(case));
                let skipped =
                    if block.len().is_multiple_of(rows) { block.len().saturating_sub(rows) } else { 0 };
                lie.upright(&block[skipped..], case)
            }
        };
        found.unwrap_or(match alone.len() + 2 * text.squares.len().saturating_sub(2) {
            numbers if numbers > MOST_NUMBERS_IN_A_DENIAL => Answer::Unclear,
            _ if text.is_silent() && !text.says_no => Answer::Silence,
            _ => Answer::None,
        })
    }

    /// The path that is listed beside a count, if the last squares are as many as it needs and join the two ends.
    pub fn path_beside(&self, count: i64, text: &Printed, case: &Case) -> Vec<Point> {
        let first = usize::try_from(count).ok().and_then(|moves| text.squares.len().checked_sub(moves + 1));
        let path: Vec<_> = text.squares[first.unwrap_or(text.squares.len())..]
            .iter()
            .map(|&at| self.point(at, case))
            .collect();
        let has_ends =
            path.first() == Some(&point(case.start)) && path.last().copied() == case.target.map(point);
        if has_ends && count > 1 { path } else { Vec::new() }
    }

    fn read_squares(&self, text: &Printed, case: &Case) -> Option<Answer> {
        let points: Vec<_> = text.squares.iter().map(|&square| self.point(square, case)).collect();
        // A heading may name squares too. A path begins where its start is last named, and a tour fills the board.
        let skipped = match case.target {
            Some(_) => points.iter().rposition(|&named| named == point(case.start)).unwrap_or(0),
            None => points.len().saturating_sub(case.board.area()),
        };
        (!points.is_empty()).then(|| Answer::Walk(points[skipped..].to_vec()))
    }
}
