//! What only the crate can reach: the solver's budget.

use super::*;

pub(crate) fn squares(board: &Board) -> Vec<Square> {
    board.rows().flatten().map(|cell| board.square(cell)).filter(|&square| board.is_free(square)).collect()
}

#[test]
fn running_out_of_budget_proves_nothing() {
    let board = Board::new(9, 9).unwrap().with_blocked([Square::new(5, 5)]).unwrap();
    let verdict = |budget| Puzzle::whole(&board, Square::new(1, 1), true).solve(&mut { budget }).unwrap();
    assert!(matches!(verdict(0), Verdict::Undecided) && matches!(verdict(FIND_BUDGET), Verdict::Tour(_)));
    assert!((0..2000).all(|budget| !matches!(verdict(budget), Verdict::Impossible(_))));
}
