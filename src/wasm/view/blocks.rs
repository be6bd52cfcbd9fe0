//! What `blocks` shows: each block's own tour, and the joins between them.

use super::{Flag, Look, Show};
use crate::solver::blocks::{Blocks, LAID, Mark, WAITING};
use crate::{board::Cell, search::Algorithm};

impl Show for Blocks {
    fn look(&self, cell: Cell) -> Look {
        let Mark { flags: state, links } = self.drawing.marks[cell];
        Look { value: self.number(cell).map_or(-1, |number| number as i32), flags: 0, links }
            .with_if(Flag::Seen, state & LAID != 0)
            .with_if(Flag::Frontier, state & WAITING != 0)
    }

    fn scale(&self, _expected: u32) -> u32 {
        self.drawing.board.area() as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::tests::squares;
    use crate::wasm::view::view_of;
    use crate::{Board, Search, Square, Status, TourOptions, board::moves::KNIGHT_MOVES, tour_search};

    fn looks(search: &Search) -> Vec<Look> {
        search.board.rows().flatten().map(|cell| view_of(search).look(cell)).collect()
    }

    /// The joined squares must show just the moves of the path, and the others be waiting or empty.
    fn check_looks(search: &Search, closed: bool) {
        let (path, found) = (search.path().unwrap(), search.status() == Status::Found);
        for (square, look) in squares(&search.board).into_iter().zip(looks(search)) {
            let Some(index) = path.iter().position(|&other| other == square) else {
                assert!(
                    look == Look::EMPTY
                        || (look.flags == Flag::Seen as u8 | Flag::Frontier as u8 && look.links != 0)
                );
                continue;
            };
            assert_eq!(
                (look.flags, look.value),
                (Flag::Seen as u8, if found { index as i32 + 1 } else { -1 })
            );
            for (direction, &(dx, dy)) in KNIGHT_MOVES.iter().enumerate() {
                let other =
                    path.iter().position(|&other| Some(other) == search.board.shifted(square, (-dx, -dy)));
                let apart = other.map_or(0, |other| other.abs_diff(index));
                let linked = look.links >> direction & 1 == 1;
                if apart + 1 != path.len() {
                    assert_eq!(linked, apart == 1);
                } else if found {
                    assert_eq!(linked, closed);
                }
            }
        }
    }

    #[test]
    fn blocks_draws_its_path_whichever_way_time_runs() {
        for (width, height, closed) in
            [(18, 13, true), (12, 12, false), (13, 13, false), (4, 14, false), (18, 3, true)]
        {
            let options = TourOptions::new(crate::TourAlgorithm::Blocks).closed(closed);
            let mut search =
                tour_search(&Board::new(width, height).unwrap(), Square::new(1, 3), &options).unwrap();
            let mut pictures = vec![looks(&search)];
            while search.next().is_some() {
                check_looks(&search, closed);
                pictures.push(looks(&search));
            }
            search.machine.reopen();
            pictures.pop();
            while let Some(picture) = pictures.pop() {
                assert_eq!(looks(&search), picture);
                if !pictures.is_empty() {
                    search.machine.undo();
                }
            }
        }
    }
}
