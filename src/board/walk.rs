//! Whether a walk is legal. The checker and the page both ask here.

use crate::error::Result;
use crate::{Board, Moves, Square};

/// What a walk must keep to.
pub struct WalkRules<'a> {
    pub board: &'a Board,
    pub moves: Moves,
    /// Where it must begin, if that is fixed.
    pub start: Option<Square>,
    /// Where it must stop if it gets there. A walk that stops sooner is unfinished, not illegal.
    pub target: Option<Square>,
}

/// The first square of a walk that breaks a rule. All those before `index` are legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct IllegalStep {
    pub index: usize,
    pub fault: StepFault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum StepFault {
    OffBoard,
    Blocked,
    WrongStart,
    NotAMove,
    Revisit,
    PastTarget,
}

impl WalkRules<'_> {
    /// `None` if the whole walk is legal. It fails only when memory runs out.
    pub fn first_illegal_step(&self, walk: impl IntoIterator<Item = Square>) -> Result<Option<IllegalStep>> {
        let board = self.board;
        let (mut visited, mut previous) = (board.cells(false, false)?, None);
        for (index, square) in walk.into_iter().enumerate() {
            let fault = match previous {
                _ if !board.contains(square) => StepFault::OffBoard,
                _ if !board.is_free(square) => StepFault::Blocked,
                None if self.start.is_some_and(|start| start != square) => StepFault::WrongStart,
                Some(from) if !self.moves.allows(from, square) => StepFault::NotAMove,
                _ if visited[board.cell(square)] => StepFault::Revisit,
                Some(_) if previous == self.target => StepFault::PastTarget,
                _ => {
                    visited[board.cell(square)] = true;
                    previous = Some(square);
                    continue;
                }
            };
            return Ok(Some(IllegalStep { index, fault }));
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::{StepFault::*, *};

    #[test]
    fn each_rule_stops_a_walk_at_the_square_that_breaks_it() {
        let squares = |names| Square::parse_list("walk", names).unwrap();
        let board = Board::new(3, 3).unwrap().with_blocked(squares("b2")).unwrap();
        let (start, target) = (squares("a1").pop(), squares("c1").pop());
        let rules = WalkRules { board: &board, moves: Moves::GRID, start, target };
        for (walk, expected) in [
            ("a1 b1 c1", None),
            ("a1 a2", None),
            ("a2 a1", Some((0, WrongStart))),
            ("a1 a2 a3 a4", Some((3, OffBoard))),
            ("a1 b1 b2", Some((2, Blocked))),
            ("a1 b3", Some((1, NotAMove))),
            ("a1 b1 a1", Some((2, Revisit))),
            ("a1 b1 c1 c2", Some((3, PastTarget))),
        ] {
            let found = rules.first_illegal_step(squares(walk)).unwrap();
            assert_eq!(found.map(|step| (step.index, step.fault)), expected, "{walk}");
        }
    }
}
