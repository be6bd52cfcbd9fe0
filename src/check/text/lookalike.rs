//! Data that programs print and that passes for a grid or a list, but a wrong one.

use super::shape::{self, Point, is_move};
use super::sheet::Table;

/// What else the rows may be, and what to give instead. Their writer may have made no mistake.
pub(super) fn doubt(table: Table) -> Option<&'static str> {
    if !table.values().iter().all(|value| value.number().is_some()) {
        None
    } else if are_offsets(table) {
        Some("these pairs may be the knight's moves, not its squares: give the squares that it stands on")
    } else if are_two_axes(table) {
        Some("these rows may be the two coordinates of each square: write each square as a pair")
    } else if is_queue(table) {
        Some("these may be the squares of a queue, with their distances: give the path alone")
    } else {
        None
    }
}

/// `(1, 2) (2, 1) (-1, 2)`.
fn are_offsets(table: Table) -> bool {
    table.values().len() > 2
        && table.all_rows(|length| length % 2 == 0)
        && shape::pairs(table.values(), 2).all(|pair| is_move((0, 0), pair))
}

/// `0 1 2` above `0 2 4`.
fn are_two_axes(table: Table) -> bool {
    let (upper, lower) = (table.row(0), table.row(1));
    let columns = upper.iter().zip(lower).filter_map(|(one, other)| one.number().zip(other.number()));
    table.rows.len() == 2 && upper.len() > 2 && upper.len() == lower.len() && shape::is_mostly_moves(columns)
}

/// `(0, 0, 0) (1, 2, 1) (2, 1, 1)`: the distance never falls, and each rise changes the square's colour.
fn is_queue(table: Table) -> bool {
    let entries = table.each_row().filter_map(|row| match row {
        [x, y, distance] => x.number().zip(y.number()).zip(distance.number()),
        _ => None,
    });
    let mut steps = entries.clone().zip(entries.skip(1));
    let colour = |(x, y): Point| i64::from((x ^ y) & 1);
    let is_in_order = steps.clone().all(|((square, distance), (next, further))| {
        i64::from(further) - i64::from(distance) == colour(square) ^ colour(next)
    });
    table.all_rows(|length| length == 3)
        && is_in_order
        && steps.any(|(one, next)| one.1 > 0 && one.1 == next.1)
}
