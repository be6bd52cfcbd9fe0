//! Checks a count of moves, or "no path": alone, or beside the path that it counts.

use super::sheet::{Count, Sheet, Unit};
use super::{Grade, Judged, Task};
use crate::check::question::{AnswerKind, Question, Verdict};
use crate::check::refusal::{counted, error_at};
use crate::{Notation, TourAnswer, distance, error::Result, find_tour};

/// The counts that a text gives in words, and the numbers that stand alone on a line.
fn counts_in(sheet: &Sheet) -> impl Iterator<Item = Count> {
    let alone = sheet.blocks.iter().filter(|block| block.values.len() == 1 && block.words.count == 0);
    let alone = alone.filter_map(|block| {
        let (number, line) = (sheet.values[block.values.start].number()?, sheet.line_of(block.values.start));
        Some(Count { number, line, unit: Unit::MovesOrSquares, is_fewest: false })
    });
    sheet.counts.iter().copied().chain(alone)
}

/// Holds an answer to the counts beside it. One that disagrees may count something else, unless it says "fewest".
pub(super) fn hold_to_counts(judged: &mut Judged, sheet: &Sheet) -> Result<()> {
    let Verdict { path, board, reading, valid, message, .. } = &mut judged.verdict;
    let moves = path.len() as i32 - 1;
    let agrees = |count: &Count| match reading.kind {
        AnswerKind::Path if count.unit == Unit::Moves => count.number == moves,
        // A number alone above a grid may be anything, and beside a list may also be the board's side.
        AnswerKind::Path if reading.notation.is_none() => count.number != -1,
        AnswerKind::Path => [moves, moves + 1, board.width() as i32].contains(&count.number),
        _ => count.number != -1,
    };
    let Some(count) = counts_in(sheet).find(|count| *valid && !agrees(count)) else { return Ok(()) };
    let Count { number, line, is_fewest, .. } = count;
    let length = counted(moves as usize, "move");
    if number == -1 {
        Err(error_at(line, "this says that there is no way, but an answer stands beside it. Give one alone"))
    } else if is_fewest && number != board.width() as i32 {
        *message = format!("Line {line} gives the fewest moves as {number}, but the path has {length}.");
        (*valid, judged.grade) = (false, Grade::Wrong);
        Ok(())
    } else {
        let advice = "If it counts something else, give the answer alone";
        Err(error_at(line, format_args!("the count is {number}, but the path has {length}. {advice}")))
    }
}

/// Judges a text that has no squares in it.
pub(super) fn judge(sheet: &Sheet, task: &Task) -> Result<Judged> {
    let Some(Count { number, line, .. }) = counts_in(sheet).next() else {
        return Err(error_at(1, "there is no answer here. Give a list of squares, or a grid of numbers"));
    };
    if let Some(other) = counts_in(sheet).find(|other| other.number != number) {
        return Err(error_at(
            other.line,
            format_args!("line {line} has another count. Give one answer alone"),
        ));
    }
    let unasked =
        |what| error_at(line, format_args!("this answer has no squares, so the problem needs {what}"));
    let Question { board: Some(board), start: Some(start), target, closed } = &task.question else {
        return Err(unasked("a start"));
    };
    let (kind, name) =
        (task.walk_kind().unwrap_or(AnswerKind::Tour), |square| task.wording.name(square, board));
    let (valid, message) = if kind == AnswerKind::Path {
        let target = target.ok_or_else(|| unasked("a target"))?;
        let ends = format!("from {} to {}", name(*start), name(target));
        let is_square = task.notation == Some(Notation::Index) && name(target) == number.to_string();
        match distance(board, *start, target, task.moves)?.map(|fewest| fewest as usize) {
            None => (number == -1, format!("There is no path {ends}.")),
            Some(fewest @ ..=1) if is_square && fewest as i32 != number => {
                return Err(error_at(
                    line,
                    "this may be a count or a square. Give the count, or the whole path",
                ));
            }
            Some(fewest) => {
                (fewest as i32 == number, format!("A shortest path {ends} has {}.", counted(fewest, "move")))
            }
        }
    } else if number != -1 || kind == AnswerKind::Distances {
        return Err(error_at(
            line,
            "a count answers only a path. Give a list of squares, or a grid of numbers",
        ));
    } else {
        let tour = format!("{}tour from {}", if *closed { "closed " } else { "" }, name(*start));
        match find_tour(board, *start, *closed)? {
            TourAnswer::Found(_) => (false, format!("There is a {tour}.")),
            TourAnswer::None(_) => (true, format!("There is no {tour}.")),
            TourAnswer::GaveUp { .. } => {
                return Err(error_at(
                    line,
                    "this cannot be checked: our own search found no tour, nor a proof",
                ));
            }
        }
    };
    let (path, target, closed) = (vec![*start], target.filter(|_| kind == AnswerKind::Path), *closed);
    let verdict = Verdict { valid, message, path, target, closed, ..Verdict::new(kind, board, task.moves) };
    Ok(Judged::new(verdict, if valid { Grade::Right } else { Grade::Wrong }))
}
