//! Checks a table of the fewest moves from one square to every other.

use super::grid::Grid;
use super::{Grade, Graded, Task};
use crate::check::flood;
use crate::check::question::{AnswerKind, Verdict, WrongCell};
use crate::check::refusal::counted;
use crate::{Board, Square, error::Result, memory};

pub(super) fn check(grid: &Grid, board: &Board, task: &Task) -> Result<Graded> {
    let (question, mut verdict) = (&task.question, Verdict::new(AnswerKind::Distances, board, task.moves));
    board.check_ends(question.start, question.target)?;
    let own = origin(grid, board, task);
    let Some(start) = question.start.or(own) else {
        verdict.message = "The table has no numbers.".into();
        return Ok(Graded::new(verdict, Grade::Wrong));
    };
    let fewest = flood(board, start, task.moves)?;
    // A search that stops at its target need not have reached anything as far away as that.
    let target = question.target.map(|target| board.reading_index(target));
    let horizon = target.and_then(|target| u32::try_from(fewest[target]).ok());
    for (index, (square, value)) in grid.cells().enumerate() {
        let expected = u32::try_from(fewest[index]).ok();
        // A number past any distance stands for infinity, and a 0 on a wall is only what the array began with.
        let is_unset =
            |number: u32| number as usize >= board.area().max(99) || number == 0 && !board.is_free(square);
        let got =
            value.number().and_then(|number| number.try_into().ok()).filter(|&number| !is_unset(number));
        let is_beyond = got.is_none() && horizon.is_some() && expected >= horizon && target != Some(index);
        if got != expected && !is_beyond {
            memory::push(&mut verdict.wrong_cells, WrongCell { square, got, expected })?;
        }
    }
    let name = |square| task.wording.name(square, board);
    // The nearest fault is the likeliest cause of the others.
    let nearest = verdict.wrong_cells.iter().min_by_key(|cell| cell.expected.unwrap_or(u32::MAX)).copied();
    verdict.message = match (nearest, own) {
        (None, _) => format!("A table of the fewest moves from {}.", name(start)),
        (_, Some(own)) if own != start => {
            format!("The table counts from {}, but the start is {}.", name(own), name(start))
        }
        (Some(WrongCell { square, got, expected }), _) => {
            let (start, square, cells) =
                (name(start), name(square), counted(verdict.wrong_cells.len(), "wrong cell"));
            let got = got.map_or("no number".into(), |got| got.to_string());
            let truth = expected.map(|moves| format!("takes {}", counted(moves as usize, "move")));
            let truth = truth.unwrap_or("cannot be reached".into());
            format!(
                "The table of distances from {start} has {cells}. The nearest is {square}, which has {got} but {truth}."
            )
        }
    };
    verdict.valid = nearest.is_none();
    (verdict.fault, verdict.path) = (nearest.map(|cell| cell.square), vec![start]);
    Ok(Graded::new(verdict, if nearest.is_none() { Grade::Right } else { Grade::Wrong }))
}

/// The square that a table counts from: its least number, and of several, the one with most 1s in reach.
fn origin(grid: &Grid, board: &Board, task: &Task) -> Option<Square> {
    let ones: Vec<_> = grid.cells().filter(|cell| cell.1.number() == Some(1)).take(16).collect();
    let out_of_reach = |square| ones.iter().filter(|one| !task.moves.allows(square, one.0)).count();
    let numbered = grid.cells().filter_map(|(square, value)| Some((square, value.number()?)));
    let free = numbered.filter(|&(square, number)| number >= 0 && board.is_free(square));
    free.min_by_key(|&(square, number)| (number, if number == 0 { out_of_reach(square) } else { 0 }))
        .map(|cell| cell.0)
}
