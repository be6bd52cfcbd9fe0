//! When a tour cannot exist: the colour argument, and the whole answer for an empty board.

use super::NoTour;
use crate::{Board, Square};

/// The numbers of dark and light squares on an empty board.
pub(super) fn colour_counts(board: &Board) -> [u32; 2] {
    let area = board.area() as u32;
    [area.div_ceil(2), area / 2]
}

/// Every move changes colour, so the start's colour has as many squares as the other, or, if the tour
/// need not return, one more.
pub(super) fn colour_obstacle([dark, light]: [u32; 2], start: Square, closed: bool) -> Option<NoTour> {
    let (own, other) = if start.is_dark() { (dark, light) } else { (light, dark) };
    (own != other && (closed || own != other + 1)).then_some(NoTour::Colours { dark, light, closed })
}

/// Why an empty board has no tour from `start`, if it has none.
///
/// Closed tours follow Schwenk's theorem (1991). The starts of open tours come from computer search and two colouring
/// arguments, and the tests check them by exhaustive search. Four squares across, the outer lines lead only to the
/// inner ones. So a tour that is closed, or starts on an inner line, reaches outer squares of one colour only.
pub(crate) fn obstacle(board: &Board, start: Square, closed: bool) -> Option<NoTour> {
    let (short, long, across, along) = if board.width() <= board.height() {
        (board.width(), board.height(), start.x, start.y)
    } else {
        (board.height(), board.width(), start.y, start.x)
    };
    match (short, long) {
        (1, 1) => closed.then_some(NoTour::NoWayHome),
        (1 | 2, _) | (3, 3) => Some(NoTour::Unreachable),
        (3, 4) if closed || along == 2 || along == 3 => Some(NoTour::FourLines),
        (3, 6 | 8) if closed => Some(NoTour::Schwenk),
        (3, 5 | 6) | (4, 4) if !closed => Some(NoTour::Exhausted),
        (3, 7) if !closed && (across, along) == (2, 4) => Some(NoTour::Exhausted),
        (3, 8) if across == 2 && (along == 3 || along == 6) => Some(NoTour::Exhausted),
        (4, _) if closed || across == 2 || across == 3 => Some(NoTour::FourLines),
        _ => colour_obstacle(colour_counts(board), start, closed),
    }
}
