//! Checks a table of the fewest moves from one square to every other.

use super::grid::Grid;
use super::{Grade, Graded, Task};
use crate::check::flood;
use crate::check::question::{AnswerKind, WrongCell};
use crate::check::refusal::counted;
use crate::{Board, error::Result, memory};

pub(super) fn check(grid: &Grid, board: &Board, task: &Task) -> Result<Graded> {
    let (question, mut wrong_cells) = (&task.question, Vec::new());
    board.check_ends(question.start, question.target)?;
    let graded = |grade, message| Graded::new(AnswerKind::Distances, board, task, grade, message);
    // A table counts from its least number. Of several, the start's is taken.
    let numbered = grid.cells().filter_map(|(square, value)| Some((square, value.number()?)));
    let free = numbered.filter(|&(square, number)| number >= 0 && board.is_free(square));
    let own =
        free.min_by_key(|&(square, number)| (number, Some(square) != question.start)).map(|cell| cell.0);
    let Some(start) = question.start.or(own) else {
        return Ok(graded(Grade::Wrong, "The table has no numbers.".into()));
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
            memory::push(&mut wrong_cells, WrongCell { square, got, expected })?;
        }
    }
    let name = |square| task.notation.unwrap_or_default().name(square, board);
    // The nearest fault is the likeliest cause of the others.
    let nearest = wrong_cells.iter().min_by_key(|cell| cell.expected.unwrap_or(u32::MAX)).copied();
    let message = match (nearest, own) {
        (None, _) => format!("A table of the fewest moves from {}.", name(start)),
        (_, Some(own)) if own != start => {
            format!("The table counts from {}, but the start is {}.", name(own), name(start))
        }
        (Some(WrongCell { square, got, expected }), _) => {
            let cells = counted(wrong_cells.len(), "wrong cell");
            let got = got.map_or("no number".into(), |got| got.to_string());
            let truth = expected.map(|moves| format!("takes {}", counted(moves as usize, "move")));
            let truth = truth.unwrap_or("cannot be reached".into());
            let nearest = format!("{}, which has {got} but {truth}", name(square));
            format!("The table of distances from {} has {cells}. The nearest is {nearest}.", name(start))
        }
    };
    let mut graded = graded(if nearest.is_none() { Grade::Right } else { Grade::Wrong }, message);
    (graded.verdict.fault, graded.verdict.path) = (nearest.map(|cell| cell.square), vec![start]);
    graded.verdict.wrong_cells = wrong_cells;
    Ok(graded)
}
