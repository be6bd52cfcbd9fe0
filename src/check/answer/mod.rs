//! Checks an answer.
//!
//! `sheet` finds the text's values, and `passage` takes the answer from among them. `grid` or `list` lays it on a
//! board, `walk` or `distances` checks it, and `count` holds it to any count of moves. This file lets a verdict stand
//! only if its reading is plain.

mod count;
mod distances;
mod grid;
mod list;
mod passage;
mod sheet;
mod task;
mod walk;

pub(crate) use task::{Graded, Task};

use super::export::{self, Export};
use super::question::{AnswerKind, Question, ReadOptions, Verdict, size_of};
use super::refusal::check_length;
use super::{is_move, locate, map};
use crate::{Board, Notation, error::Result, memory};
use grid::Grid;
use passage::Passage;
use sheet::{Form, Sheet};
use task::Grade;
use walk::Walk;

/// Checks a grid of move numbers, a list of squares, a table of distances or an export against a question.
///
/// A wrong answer is a [`Verdict`] that names the first fault. Text that cannot be read, or is not one
/// answer, is an error that names the line. [`ReadOptions`] can say how to read it.
///
/// ```
/// use knightwalk::{Question, check_answer};
/// let tour = check_answer("1 4 7 10\n12 9 2 5\n3 6 11 8", &Question::default())?;
/// assert!(tour.valid && tour.message.starts_with("Right. An open tour"));
///
/// let path = check_answer("a1 -> b3 -> c4", &Question::default())?;
/// assert_eq!((path.valid, path.fault), (false, Some("c4".parse()?)));
/// # Ok::<(), knightwalk::Error>(())
/// ```
pub fn check_answer(text: &str, question: &Question) -> Result<Verdict> {
    ReadOptions::default().check_answer(text, question)
}

impl ReadOptions {
    /// [`check_answer`] with these options.
    pub fn check_answer(self, text: &str, question: &Question) -> Result<Verdict> {
        check_length("text", text.len())?;
        Ok(check(text, export::read(text)?, Task::new(question, self))?.verdict)
    }
}

/// `export` is what [`export::read`] made of the text.
pub(crate) fn check(text: &str, export: Option<Export>, mut task: Task) -> Result<Graded> {
    task.is_bare_export = export::is_bare(text);
    if let Some(export) = export {
        return Ok(Graded::settle(check_export(text, export, task)?, false));
    } else if let Some(Ok(question)) = task.question.board.is_none().then(|| map::read(text)).flatten() {
        task.adopt(&question, task.moves);
    }
    let sheet = Sheet::read(text, 0)?;
    let Some(passage) = Passage::take(&sheet)?.filter(|passage| !is_count(passage, &task)) else {
        return Ok(Graded::settle(vec![count::check(&sheet, &task)?], false));
    };
    task.must_be_shortest |= passage.has_named_ends();
    let mut readings = check_passage(&passage, &task)?;
    readings.iter_mut().try_for_each(|graded| count::hold_to_counts(graded, &sheet))?;
    let mut graded = Graded::settle(readings, task.question.board.is_none());
    graded.lines = Some(sheet.lines_of(passage.block));
    Ok(graded)
}

/// One number is a count of moves, unless it is the whole grid.
fn is_count(passage: &Passage, Task { question, .. }: &Task) -> bool {
    let is_grid = question.target.is_none() && question.board.as_ref().is_some_and(|board| board.area() == 1);
    passage.values().len() == 1 && passage.block.form == Form::Numbers && !is_grid
}

fn check_export(text: &str, export: Export, mut task: Task) -> Result<Vec<Graded>> {
    let asked = task.question.board.clone();
    let own = export.question.board.as_ref().expect("an export has a board");
    (task.is_export, task.kind) = (true, task.kind.or(export.kind));
    match &asked {
        Some(asked) if size_of(asked) != size_of(own) => {
            return Ok(vec![grid::wrong_size(own, asked, &task)]);
        }
        Some(_) => {}
        None => task.adopt(&export.question, export.moves),
    }
    let sheet = export.title_line.map_or(Ok(Sheet::default()), |line| Sheet::read(text, line as usize))?;
    let Some(passage) = Passage::take(&sheet)? else {
        let points = memory::collected(export.path.into_iter().map(|(x, y)| (x.into(), y.into())))?;
        return task.check_walk(&Walk::listed(points, asked.unwrap_or(own.clone()), Notation::Chess), false);
    };
    if passage.block.form == Form::Numbers {
        let grid = Grid::of(&passage)?;
        if size_of(&grid.board) != size_of(own) {
            return Err(passage.refuse("this grid is not of the size that its title gives"));
        }
        // The title of a grid leaves the blocked squares to the grid.
        task.question.board = asked.or(Some(grid.board));
    }
    check_passage(&passage, &task)
}

/// The plain verdicts on a passage, unless the rest of its text casts doubt on them.
fn check_passage(passage: &Passage, task: &Task) -> Result<Vec<Graded>> {
    let mut readings = readings_of(passage, task)?;
    readings.sort_by_key(|graded| !graded.is_plain);
    let first = readings.first().ok_or_else(|| passage.not_plain())?;
    if let Some(other) = passage.left_out(first, task) {
        return Err(passage.not_alone(other));
    } else if !first.is_plain {
        return Err(passage.not_plain());
    } else if first.grade != Grade::Right && !task.is_export && may_not_be_one_walk(passage, task) {
        return Err(passage.not_alone(passage.block));
    }
    readings.retain(|graded| graded.is_plain);
    Ok(readings)
}

/// The verdicts of the reading that the passage's shape calls for, unless another reading proves itself right.
fn readings_of(passage: &Passage, task: &Task) -> Result<Vec<Graded>> {
    if task.walk_kind() == Some(AnswerKind::Tour) {
        task.moves.require_knight("tours are")?;
    }
    let wants_table = task.kind == Some(AnswerKind::Distances);
    let is_grid = wants_table || is_like_grid(passage, task);
    let as_grid = || Grid::of(passage)?.check(task);
    let readings = if is_grid { as_grid()? } else { list::check(passage, task)? };
    if !wants_table && !readings.first().is_some_and(|first| first.verdict.valid && first.is_plain) {
        let other = if is_grid { list::check(passage, task) } else { as_grid() }.unwrap_or_default();
        if other.first().is_some_and(|first| first.proves_itself()) {
            return Ok(other);
        }
    }
    Ok(readings)
}

fn is_like_grid(passage: &Passage, task: &Task) -> bool {
    let (values, width) = (passage.values(), passage.block.width);
    let size = (width as u32, (values.len() / width) as u32);
    let blanks = values.iter().filter(|value| value.number() < Some(0)).count();
    // `0,0 -> 1,2` on one line and `1,2 -> 2,4` on the next are moves.
    let are_moves = width == 4 && values.get(4..6) == values.get(2..4);
    passage.block.form == Form::Numbers
        && (task.question.board.as_ref().is_some_and(|board| size == size_of(board))
            || values.iter().any(|value| value.number().is_none())
            || 2 * blanks >= values.len()
            || width > 2 && values.len() > width && !are_moves && list::numbered_pairs(passage).is_none())
}

/// Whether a list may open with the question, as `From a1 to c5 is a1 b3 c5` does, or has a line that does not carry
/// on from the one before.
fn may_not_be_one_walk(Passage { sheet, block }: &Passage, task: &Task) -> bool {
    // A step is the same on a board of any size.
    let board = Board::new(1, 1).expect("a board may have one square");
    let is_joined = |at: usize, notation| {
        let [from, to] = [at - 1, at].map(|index| locate(sheet.values[index], notation, &board));
        from == to || is_move(task.moves, from, to)
    };
    let mut starts = sheet.rows.iter().map(|row| row.value).filter(|at| block.values.contains(at)).skip(1);
    let is_wrapped = block.form != Form::Numbers && block.width > 1;
    let values = sheet.values_of(block);
    let second_square = values[..block.width].get(if block.form == Form::Numbers { 2..4 } else { 1..2 });
    block.words.is_prose() && second_square.is_some_and(|second| values.ends_with(second))
        || is_wrapped && starts.any(|at| !is_joined(at, Notation::Xy) && !is_joined(at, Notation::RowCol))
}
