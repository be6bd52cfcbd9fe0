//! The one rule for whether a text was meant as an answer: most of it must bear the reading out.
//!
//! A square bears a reading out if it is the first, or is one move from the square before it. In a grid, the
//! square before is any that holds the number before, so the rule serves for walks and tables of distances alike.
//! A judge's input, a queue or a list of moves fails it, and is refused rather than called wrong.
//!
//! The rule yields to whoever says what the text is: a `kind`, an export's title, or a given problem that the text
//! matches in its size, in one of its ends, or by naming squares outright.

use super::grid::Grid;
use super::list::{List, Placing, SAMPLE};
use super::refusal::error_at;
use super::shape::Shape;
use crate::check::lexer::Value;
use crate::{Error, Moves};

/// A count followed by fewer moves than this may be a judge's input, whose squares are a move apart by chance.
const MOVES_UNDER_A_COUNT: usize = 3;

pub(super) fn bears_out_list(list: &List, placing: &Placing, has_count: bool) -> bool {
    let (moves, squares) = (placing.count_moves(list).0, list.len().min(SAMPLE));
    // Setting out from a corner, or in chess names, is as telling as one more move.
    let (top, start) = (placing.board.height() as i32, placing.ends(list).map(|(start, _)| start));
    let is_telling = list.shape == Shape::Names || start == Some((1, 1)) || start == Some((1, top));
    2 * (moves + 1) > squares
        && list.has_numbers_in_order
        && (!has_count || moves + usize::from(is_telling) >= MOVES_UNDER_A_COUNT)
}

pub(super) fn bears_out_grid(grid: &Grid, moves: &Moves) -> bool {
    // A 0 may mark an unvisited square, and a number past any distance an unreachable one.
    let unreachable = grid.board.area().max(98) as i32 + 1;
    let numbered = grid.cells().filter_map(|(square, value)| Some((square, value.number()?)));
    let numbered = numbered.filter(|(_, number)| (1..unreachable).contains(number));
    let has_one_zero = grid.numbers().filter(|&number| number == 0).count() == 1;
    let follows = |&(square, number): &(_, i32)| {
        let mut before =
            moves.as_slice().iter().filter_map(|&(dx, dy)| grid.board.shifted(square, (-dx, -dy)));
        (number > 1 || has_one_zero) && before.any(|before| grid.at(before) == Value::Number(number - 1))
    };
    let has_first = grid.numbers().any(|number| number < 2);
    2 * (numbered.clone().filter(follows).count() + usize::from(has_first)) > numbered.count()
}

/// Says what the text might be, and asks.
pub(super) fn too_little(line: u32, shape: Shape, moves: &Moves) -> Error {
    let cause = match shape {
        Shape::Grid => {
            "too few of these numbers are one move apart for a tour, a path or a table of distances"
        }
        _ => "too little shows that these are the squares of a path or a tour",
    };
    let advice = "If that is what it is, say which kind. If it is a judge's input, give its layout, such as start \
                  target. If it lists moves, a queue or several answers, give the squares of one answer alone";
    let piece = if moves.is_knight() { String::new() } else { format!(", when the piece is \"{moves}\"") };
    error_at(line, format_args!("{cause}{piece}. {advice}"))
}
