//! Checks a count of moves, or "no path": alone, or beside the path that it counts.

use super::sheet::{Count, Sheet};
use super::{Grade, Graded, Task};
use crate::check::question::{AnswerKind, Question, Verdict};
use crate::check::refusal::{counted, error_at};
use crate::{TourAnswer, distance, error::Result, find_tour};

/// Holds an answer to the counts beside it. One that disagrees may count something else, unless it says "fewest".
pub(super) fn hold_to_counts(graded: &mut Graded, sheet: &Sheet) -> Result<()> {
    let Verdict { path, board, reading, valid, message, .. } = &mut graded.verdict;
    let moves = path.len() as i32 - 1;
    let agrees = |count: &Count| match reading.kind {
        AnswerKind::Path if count.is_of_moves => count.number == moves,
        // A number alone above a grid may be anything, and beside a list may also be the board's side.
        AnswerKind::Path if reading.notation.is_none() => count.number != -1,
        AnswerKind::Path => [moves, moves + 1, board.width() as i32].contains(&count.number),
        _ => count.number != -1,
    };
    let Some(count) = sheet.counts.iter().find(|count| *valid && !agrees(count)) else { return Ok(()) };
    let cause = match count.number {
        -1 => "this says that there is no way, but an answer stands beside it".into(),
        number => format!("the count is {number}, but the path has {}", counted(moves as usize, "move")),
    };
    if count.is_fewest && ![-1, board.width() as i32].contains(&count.number) {
        (*valid, *message, graded.grade) = (false, format!("On line {}, {cause}.", count.line), Grade::Wrong);
        return Ok(());
    }
    Err(error_at(count.line, format_args!("{cause}. Mend it, or give the answer alone")))
}

/// Judges a text that has no squares in it.
pub(super) fn check(sheet: &Sheet, task: &Task) -> Result<Graded> {
    let Some(&Count { number, line, .. }) = sheet.counts.first() else {
        return Err(error_at(1, "there is no answer here. Give a list of squares, or a grid of numbers"));
    };
    let refuse = |cause: &str| Err(error_at(line, cause));
    if sheet.counts.iter().any(|other| other.number != number) {
        return refuse("another count follows this one. Give one answer alone");
    }
    let Question { board: Some(board), start: Some(start), target, closed } = &task.question else {
        return refuse("this answer has no squares, so it needs a problem with a start");
    };
    let name = |square| task.notation.unwrap_or_default().name(square, board);
    let (kind, from) = (task.walk_kind().unwrap_or(AnswerKind::Tour), name(*start));
    let (valid, message) = match (kind, *target) {
        (AnswerKind::Path, Some(target)) => {
            let to = name(target);
            match distance(board, *start, target, task.moves)? {
                None => (number == -1, format!("There is no path from {from} to {to}.")),
                // Under the notation `index`, the target's own number is a path to it.
                Some(..=1) if to == number.to_string() => return refuse("this may be a count or a square"),
                Some(fewest) => {
                    let moves = counted(fewest as usize, "move");
                    (fewest as i32 == number, format!("A shortest path from {from} to {to} has {moves}."))
                }
            }
        }
        (AnswerKind::Tour, _) if number == -1 => {
            let tour = if *closed { "closed tour" } else { "tour" };
            match find_tour(board, *start, *closed)? {
                TourAnswer::Found(_) => (false, format!("There is a {tour} from {from}.")),
                TourAnswer::None(_) => (true, format!("There is no {tour} from {from}.")),
                TourAnswer::GaveUp { .. } => return refuse("our own search found no tour here, nor a proof"),
            }
        }
        _ => return refuse("a count answers only a path to a target. Give the squares, or a grid"),
    };
    let mut graded = Graded::new(kind, board, task, if valid { Grade::Right } else { Grade::Wrong }, message);
    graded.verdict.path.push(*start);
    Ok(graded)
}
