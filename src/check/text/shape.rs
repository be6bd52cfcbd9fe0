//! What the rows of a block are laid out as. This looks at the text alone, never at a problem.

use super::sheet::Table;
use super::token::Value;
use crate::error::Result;
use crate::memory;

/// Two numbers as they were written, or a column and a row.
pub(super) type Point = (i32, i32);

/// The ways in which two numbers can name a square.
#[cfg(feature = "wasm")]
pub(super) const PAIRS: [crate::Notation; 4] = {
    use crate::Notation::{RowCol, RowCol1, Xy, Xy0};
    [Xy, Xy0, RowCol, RowCol1]
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// `a1 b3`.
    Names,
    /// `(0, 0) (1, 2)`.
    Pairs,
    /// Rows of a move number or a bullet, and a pair.
    NumberedPairs,
    /// One row or column of numbers, which may be those of squares.
    Numbers,
    Grid,
    /// Two columns that could number a grid or list squares.
    GridOrPairs,
    /// A board with no moves on it.
    Empty,
}

pub(super) fn is_move(one: Point, other: Point) -> bool {
    matches!((one.0.abs_diff(other.0), one.1.abs_diff(other.1)), (1, 2) | (2, 1))
}

/// How many steps from one point to the next are knight's moves, and how many steps go anywhere.
pub(super) fn count_moves(points: impl Iterator<Item = Point> + Clone) -> (usize, usize) {
    let steps = points.clone().zip(points.skip(1)).filter(|(one, next)| one != next);
    steps.fold((0, 0), |(moves, steps), (one, next)| (moves + usize::from(is_move(one, next)), steps + 1))
}

pub(super) fn is_mostly_moves(points: impl Iterator<Item = Point> + Clone) -> bool {
    let (moves, steps) = count_moves(points);
    moves * 2 > steps
}

pub(super) fn names(values: &[Value]) -> impl DoubleEndedIterator<Item = Point> + Clone {
    values.iter().filter_map(|value| value.square()).map(|square| (square.x as i32, square.y as i32))
}

/// The values two by two, or with a `length` of 3, each pair without the number of its move.
pub(super) fn pairs(values: &[Value], length: usize) -> impl DoubleEndedIterator<Item = Point> + Clone {
    pairs_from(values, length, usize::from(length == 3 && counting_column(values) == 0))
}

fn pairs_from(
    values: &[Value],
    length: usize,
    column: usize,
) -> impl DoubleEndedIterator<Item = Point> + Clone {
    values.chunks_exact(length).filter_map(move |item| item[column].number().zip(item[column + 1].number()))
}

/// Whether a column of three runs 0, 1, 2… or 1, 2, 3…
fn is_counting(values: &[Value], column: usize) -> bool {
    let runs =
        |from| (from..).zip(values.chunks_exact(3)).all(|(number, row)| row[column] == Value::Number(number));
    runs(0) || runs(1)
}

/// Where rows of three have the number of the move: first, or last as in `(x, y, distance)`.
pub(super) fn counting_column(values: &[Value]) -> usize {
    let moves = |column| count_moves(pairs_from(values, 3, column)).0;
    if is_counting(values, 2) && moves(0) + usize::from(!is_counting(values, 0)) > moves(1) { 2 } else { 0 }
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
        [Value::Number(_), Value::Number(_)] => width > 3 || width == 3 && index == 0,
        _ => false,
    };
    table.below((0..3).take_while(is_above).count())
}

/// The shape of a [`body`].
pub(super) fn shape_of(table: Table) -> Result<Shape> {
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
    let is_numbered =
        table.all_rows(|length| length == 3) && pairs(values, 3).count() == table.rows.len() && {
            let mut firsts = table.each_row().map(|row| row[0]);
            let is_counted = is_counting(values, counting_column(values));
            let is_bulleted = firsts.all(|first| matches!(first, Value::Gap(b'-') | Value::Cross(b'*')));
            let (moves, steps) = count_moves(pairs(values, 3));
            (is_counted || is_bulleted) && moves * 2 > steps
                || is_counted && !is_numbering && table.rows.len() > 2 && (moves > 0 || zeros != 1)
        };
    let named = names(values).count();
    Ok(if named > 0 {
        // A square or two among rows of numbers is a slip such as `l9`.
        if table.rows.len() > 2 && named * 4 < count { Shape::Grid } else { Shape::Names }
    } else if is_tupled && count == values.len() {
        Shape::Pairs
    } else if is_numbered {
        Shape::NumberedPairs
    } else if highest < 1 && zeros != 1 {
        Shape::Empty
    } else if count < values.len()
        || table.rows.iter().any(|row| row.has_hole) && !is_two_wide
        || is_sparse_grid
        || count == 1 && highest < 2
    {
        Shape::Grid
    } else if is_two_wide {
        let (moves, steps) = count_moves(pairs(values, 2));
        if is_numbering && !has_gaps && zeros < 2 && moves < steps {
            Shape::GridOrPairs
        } else {
            Shape::Pairs
        }
    } else if table.all_rows(|length| length % 2 == 0)
        && (table.rows.len() == 1 || !is_numbering)
        && is_mostly_moves(pairs(values, 2))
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
