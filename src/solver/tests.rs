//! What only the crate can reach: the solver's budget, and how blocks are drawn.

use super::*;

#[cfg(feature = "wasm")]
pub(super) fn squares(board: &Board) -> Vec<Square> {
    board.rows().flatten().map(|cell| board.square(cell)).filter(|&square| board.is_free(square)).collect()
}

#[test]
fn running_out_of_budget_proves_nothing() {
    let board = Board::new(9, 9).unwrap().with_blocked([Square::new(5, 5)]).unwrap();
    let verdict = |budget| Puzzle::whole(&board, Square::new(1, 1), true).solve(budget).unwrap();
    assert!(matches!(verdict(0), Verdict::Undecided) && matches!(verdict(FIND_BUDGET), Verdict::Tour(_)));
    assert!((0..2000).all(|budget| !matches!(verdict(budget), Verdict::Impossible(_))));
}

#[cfg(feature = "wasm")]
mod drawing {
    use super::*;
    use crate::view::{Flag, Look};
    use crate::{Search, Status, TourOptions, board::moves::KNIGHT_MOVES, tour_search};

    fn looks(search: &Search) -> Vec<Look> {
        search.board.rows().flatten().map(|cell| search.machine.look(cell)).collect()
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
            for (direction, &step) in KNIGHT_MOVES.iter().enumerate() {
                let other = path.iter().position(|&other| Some(other) == search.board.shifted(square, step));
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
            let options = TourOptions::default().algorithm("blocks").closed(closed);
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
