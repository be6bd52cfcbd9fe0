//! Checks a table of the fewest moves from one square to every other.

use super::grid::Grid;
use super::question::{AnswerKind, Question, Verdict, WrongCell};
use super::refusal::counted;
use crate::error::Result;
use crate::{Board, Moves, Notation, PathOptions, Square, memory, path_search};

/// The fewest moves to each square, top row first; -1 where there is no way.
pub(super) fn flood(board: &Board, start: Square, moves: Moves) -> Result<Vec<i32>> {
    let mut search = path_search(board, start, None, &PathOptions::default().moves(moves))?;
    search.advance(u64::MAX);
    search.grid()
}

/// The square that a table counts from: its least number, and of several, the one with most 1s in reach.
pub(super) fn origin(grid: &Grid, board: &Board) -> Option<Square> {
    let ones: Vec<_> = grid.cells().filter(|cell| cell.1.number() == Some(1)).take(16).collect();
    let numbered =
        grid.cells().filter_map(|(square, value)| Some((square, value.number().filter(|&n| n >= 0)?)));
    let reach = |square: Square| ones.iter().filter(|one| grid.moves.allows(square, one.0)).count();
    let free = numbered.filter(|&(square, _)| board.is_free(square));
    free.min_by_key(|&(square, number)| (number, if number == 0 { 16 - reach(square) } else { 0 }))
        .map(|cell| cell.0)
}

/// The verdict's message has no opening yet.
pub(super) fn judge(grid: &Grid, board: &Board, question: &Question, notation: Notation) -> Result<Verdict> {
    let mut verdict = Verdict::new(AnswerKind::Distances, None, board, grid.moves);
    board.check_ends(question.start, question.target)?;
    let own = origin(grid, board);
    let Some(start) = question.start.or(own) else {
        return Ok(Verdict { message: "The table has no numbers.".into(), ..verdict });
    };
    let fewest = flood(board, start, grid.moves)?;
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
    let name = |square| notation.name(square, board);
    // The nearest fault is the likeliest cause of the others.
    let nearest = verdict.wrong_cells.iter().min_by_key(|cell| cell.expected.unwrap_or(u32::MAX));
    verdict.message = match (nearest, own) {
        (None, _) => format!("A table of the fewest moves from {}.", name(start)),
        (_, Some(own)) if own != start => {
            format!("The table counts from {}, but the knight is on {}.", name(own), name(start))
        }
        (Some(cell), _) => format!(
            "The table of distances from {} has {}. The nearest is {}, which has {} but {}.",
            name(start),
            counted(verdict.wrong_cells.len(), "wrong cell"),
            name(cell.square),
            cell.got.map_or("no number".into(), |got| got.to_string()),
            cell.expected.map_or("cannot be reached".into(), |moves| format!(
                "takes {}",
                counted(moves as usize, "move")
            )),
        ),
    };
    (verdict.valid, verdict.fault, verdict.path) =
        (nearest.is_none(), nearest.map(|cell| cell.square), vec![start]);
    Ok(verdict)
}
