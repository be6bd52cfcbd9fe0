//! What the rows of a block are laid out as. This looks at the text alone, never at a problem.

use super::sheet::Table;
use crate::check::lexer::Value;
use crate::check::point::{Point, move_between};
use crate::{Moves, error::Result, memory};

/// The ways in which two numbers can name a square.
#[cfg(feature = "wasm")]
pub(super) const PAIRS: [crate::Notation; 4] = {
    use crate::Notation::{RowCol, RowCol1, Xy, Xy0};
    [Xy, Xy0, RowCol, RowCol1]
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shape {
    /// `a1 b3`.
    Names,
    /// `(0, 0) (1, 2)`.
    Pairs,
    /// Rows of a pair, and in this column a move number or a bullet.
    NumberedPairs {
        column: usize,
    },
    /// One row or column of numbers, which may be those of squares.
    Numbers,
    Grid,
    /// Two columns that could number a grid or list squares.
    GridOrPairs,
    /// A board with no moves on it.
    Empty,
}

impl Shape {
    /// The squares of a list of names or pairs, as they were written. Other shapes have none.
    pub(super) fn points(self, table: Table) -> impl Iterator<Item = Point> + Clone {
        let (values, none) = (table.values(), &[][..]);
        let (named, paired, length) = match self {
            Self::Names => (values, none, 2),
            Self::Pairs | Self::GridOrPairs => (none, values, 2),
            Self::NumberedPairs { column } => (none, &values[usize::from(column == 0)..], 3),
            _ => (none, none, 2),
        };
        names(named).chain(pairs(paired, length))
    }
}

/// Whether two pairs as they were written are a move apart, as (x, y) or as (row, column).
pub(super) fn is_step(moves: &Moves, from: Point, to: Point) -> bool {
    let turned = |(row, column): Point| (column, row.saturating_neg());
    move_between(moves, from, to).or_else(|| move_between(moves, turned(from), turned(to))).is_some()
}

/// How many steps from one point to the next are moves, and how many steps go anywhere.
pub(super) fn count_steps(points: impl Iterator<Item = Point> + Clone, moves: &Moves) -> (usize, usize) {
    let steps = points.clone().zip(points.skip(1)).filter(|(one, next)| one != next);
    steps.fold((0, 0), |(legal, all), (one, next)| (legal + usize::from(is_step(moves, one, next)), all + 1))
}

pub(super) fn is_mostly_steps(points: impl Iterator<Item = Point> + Clone, moves: &Moves) -> bool {
    let (legal, all) = count_steps(points, moves);
    legal * 2 > all
}

pub(super) fn names(values: &[Value]) -> impl Iterator<Item = Point> + Clone {
    values.iter().filter_map(|value| value.square()).map(|square| (square.x as i32, square.y as i32))
}

/// The first two of every `length` values.
pub(super) fn pairs(values: &[Value], length: usize) -> impl Iterator<Item = Point> + Clone {
    values.chunks(length).filter_map(|item| item[0].number().zip(item.get(1)?.number()))
}

/// Rows of three are numbered pairs if their first column or their last counts them, or the first has bullets.
fn numbered_pairs(table: Table, is_numbering: bool, moves: &Moves) -> Option<Shape> {
    let column = |column: usize| table.each_row().map(move |row| row[column]);
    let counts = |index| {
        (0..2).any(|from| (from..).map(Value::Number).zip(column(index)).all(|(one, own)| one == own))
    };
    let steps = |column| count_steps(Shape::NumberedPairs { column }.points(table), moves);
    let index = if counts(2) && steps(2).0 + usize::from(!counts(0)) > steps(0).0 { 2 } else { 0 };
    let (shape, (legal, all)) = (Shape::NumberedPairs { column: index }, steps(index));
    let has_bullets = column(0).all(|first| matches!(first, Value::Gap(b'-') | Value::Cross(b'*')));
    let has_one_zero = table.values().iter().filter(|&&value| value == Value::Number(0)).count() == 1;
    // With few legal moves, it must be unlike a grid of move numbers and unlike a table of distances.
    let is_no_grid = !is_numbering && table.rows.len() > 2 && (legal > 0 || !has_one_zero);
    let is_list = (counts(index) || has_bullets) && legal * 2 > all || counts(index) && is_no_grid;
    (is_list && shape.points(table).count() == table.rows.len()).then_some(shape)
}

/// Whether values run 0, 1, 2… or 1, 2, 3…, either way. The move numbers along a line of a board never do,
/// as a knight cannot step to the next square.
pub(super) fn are_coordinates(values: impl DoubleEndedIterator<Item = Value> + Clone) -> bool {
    let runs = |least: i32| {
        let counting = |(expected, value)| value == Value::Number(expected);
        (least..).zip(values.clone()).all(counting) || (least..).zip(values.clone().rev()).all(counting)
    };
    let has = |count: usize| values.clone().nth(count - 1).is_some();
    has(2) && runs(1) || has(3) && runs(0)
}

/// Whether the values could number the moves of a grid that they fill: none twice, none too large.
pub(super) fn has_move_numbers(values: &[Value]) -> Result<bool> {
    let mut seen = memory::filled(false, values.len() + 1)?;
    let mut numbers = values.iter().filter_map(|value| value.number()).filter(|&number| number > 0);
    Ok(numbers.all(|number| seen.get_mut(number as usize).is_some_and(|seen| !std::mem::replace(seen, true))))
}

/// The rows without those that only go with them: a count, a flag, a size, or the names of columns.
pub(super) fn body(mut table: Table) -> Table {
    let is_named = |row: &[Value]| row.iter().all(|value| value.square().is_some());
    let has_names = |table: Table| names(table.values()).next().is_some();
    // Spreadsheets head their columns with names such as V1.
    if is_named(table.row(0)) && table.row(1).len() > 1 && !has_names(table.below(1)) {
        table = table.below(1);
    }
    let count = table.rows.len();
    let (middle, is_list) = (table.row(count / 2).len(), has_names(table));
    if count > 1 && table.lone_number(count - 1).is_some() && (is_list || middle > 1 && count > 2) {
        // Below pairs, a number that does not count them is half of one.
        let is_half = !is_list && middle == 2 && !table.rows[count - 2].is_tuple;
        let last = table.lone_number(count - 1).unwrap_or_default() as usize;
        table = table.part(0..count - usize::from(!is_half || (count - 1).wrapping_sub(last) <= 1));
    }
    let width = table.each_row().next_back().map_or(0, <[_]>::len);
    let is_above = |&index: &usize| match table.row(index) {
        _ if index + 1 >= table.rows.len() => false,
        [Value::Number(_)] => table.lone_number(index).is_some() && (width > 1 || is_list),
        [Value::Number(_), Value::Number(_)] => width > 3 && index < 3 || width == 3 && index == 0,
        _ => false,
    };
    table.below((0..).take_while(is_above).count())
}

/// The shape of a [`body`].
pub(super) fn shape_of(table: Table, moves: &Moves) -> Result<Shape> {
    let values = table.values();
    let numbers = || values.iter().filter_map(|value| value.number());
    let (count, highest) = (numbers().count(), numbers().max().unwrap_or(-1));
    let zeros = numbers().filter(|&number| number == 0).count();
    let is_two_wide = table.all_rows(|length| length == 2);
    let is_tupled = is_two_wide && table.rows.iter().any(|row| row.is_tuple);
    let is_numbering = has_move_numbers(values)?;
    let has_gaps = numbers().any(|number| number < 0);
    // Move numbers with -1 for the rest, as a narrow board has them.
    let is_sparse_grid = has_gaps
        && is_numbering
        && zeros < 2
        && numbers().filter(|&number| number > 0).count() == highest.max(0) as usize
        && numbers().all(|number| number >= -1);
    let is_three_wide = !values.is_empty() && table.all_rows(|length| length == 3);
    let numbered = is_three_wide.then(|| numbered_pairs(table, is_numbering, moves)).flatten();
    let named = names(values).count();
    Ok(if named > 0 {
        // A square or two among rows of numbers is a slip such as `l9`.
        if table.rows.len() > 2 && named * 4 < count { Shape::Grid } else { Shape::Names }
    } else if is_tupled && count == values.len() {
        Shape::Pairs
    } else if let Some(numbered) = numbered {
        numbered
    } else if highest < 1 && zeros != 1 {
        Shape::Empty
    } else if count < values.len()
        || table.rows.iter().any(|row| row.has_hole) && !is_two_wide
        || is_sparse_grid
        || count == 1 && highest < 2
    {
        Shape::Grid
    } else if is_two_wide {
        let (legal, all) = count_steps(pairs(values, 2), moves);
        if is_numbering && !has_gaps && zeros < 2 && legal < all { Shape::GridOrPairs } else { Shape::Pairs }
    } else if table.all_rows(|length| length % 2 == 0)
        && (table.rows.len() == 1 || !is_numbering)
        && is_mostly_steps(pairs(values, 2), moves)
    {
        Shape::Pairs
    } else if table.rows.len() == 1 || table.all_rows(|length| length == 1) {
        Shape::Numbers
    } else {
        Shape::Grid
    })
}

/// Whether a text has only the characters of an exported grid, which may have no title.
pub(super) fn is_bare_export(text: &str) -> bool {
    text.bytes().all(|byte| b"0123456789.# \r\n".contains(&byte)) || is_bare_csv(text)
}

/// Whether a text is exactly as we write CSV, with a cell that is unvisited or blocked.
pub(super) fn is_bare_csv(text: &str) -> bool {
    let mut cells = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split(','));
    let is_mark = |cell: &str| matches!(cell, "-1" | "#");
    cells.clone().all(|cell| is_mark(cell) || cell.parse::<u32>().is_ok_and(|number| number > 0))
        && cells.any(is_mark)
}
