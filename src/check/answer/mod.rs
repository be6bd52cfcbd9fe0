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

pub(crate) use task::{Checked, Task};

use super::export::{self, Body, Export};
use super::lexer::Value;
use super::question::{AnswerKind, Question, ReadOptions, Verdict, size_of};
use super::refusal::{check_length, error_at};
use super::{locate, map, step_between};
use crate::{Board, Error, Notation, error::Result};
use grid::Grid;
use passage::Passage;
use sheet::{Form, Sheet};
use task::{Grade, Graded};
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
pub(crate) fn check(text: &str, export: Option<Export>, mut task: Task) -> Result<Checked> {
    let is_asked = task.question.board.is_some();
    task.is_bare_export = export::is_bare(text);
    if let Some(export) = export {
        return Ok(Graded::settle(check_export(text, export, task)?, false));
    } else if let (false, Some(Ok(question))) = (is_asked, map::read(text)) {
        task.adopt(&question, task.moves);
    }
    let sheet = Sheet::read(text, 0)?;
    let Some(mut passage) = Passage::take(&sheet)?.filter(|passage| !is_count(passage, &task)) else {
        let checked = Graded::settle(vec![count::check(&sheet, &task)?], false);
        return Ok(Checked { lacks_shortest: checked.verdict.target.is_some(), ..checked });
    };
    task.must_be_shortest |= passage.named_ends().is_some();
    passage.doubtful = passage.doubtful.take().or(broken_line(&passage, &task));
    let mut readings = readings_of(&passage, &task)?;
    let proves_itself = readings[0].proves_itself(&task);
    match (&passage.left_out, &passage.doubtful) {
        (Some(values), _) if !proves_itself => return Err(passage.not_alone(values)),
        (_, Some(values)) if readings[0].grade != Grade::Right => return Err(passage.not_alone(values)),
        _ => hold_to_named_ends(&readings[0].verdict, &passage, &task)?,
    }
    readings.iter_mut().try_for_each(|graded| count::hold_to_counts(graded, &sheet))?;
    let checked = Graded::settle(readings, task.question.board.is_none());
    Ok(Checked { lines: Some(sheet.lines_of(&passage.range)), proves_itself, ..checked })
}

/// One number is a count of moves, unless it is the whole grid.
fn is_count(passage: &Passage, Task { question, .. }: &Task) -> bool {
    let is_grid = question.target.is_none() && question.board.as_ref().is_some_and(|board| board.area() == 1);
    passage.range.len() == 1 && passage.block.form == Form::Numbers && !is_grid
}

fn check_export(text: &str, export: Export, mut task: Task) -> Result<Vec<Graded>> {
    let (asked, own) = (task.question.board.clone(), export.question.board.as_ref());
    (task.is_export, task.kind) = (true, task.kind.or(export.kind));
    match asked.as_ref().zip(own) {
        Some((asked, own)) if size_of(asked) != size_of(own) => {
            return Ok(vec![grid::wrong_size(own, asked, &task)]);
        }
        Some(_) => {}
        None => task.adopt(&export.question, export.moves),
    }
    let sheet = match export.body {
        Body::Path(path) => Sheet::of_squares(&path)?,
        Body::Below(title) => Sheet::read(text, title as usize)?,
    };
    match (Passage::take(&sheet)?, task.question.board.clone()) {
        (Some(ref passage @ Passage { left_out: Some(ref values), .. }), _) => Err(passage.not_alone(values)),
        (Some(passage), Some(board)) if passage.block.form == Form::Numbers => {
            let grid = Grid::of(&passage)?;
            if size_of(&grid.board) != size_of(&board) {
                return Err(passage.refuse("this grid is not of the size that its title gives"));
            }
            // The title of a grid leaves the blocked squares to the grid.
            task.question.board = asked.or(Some(grid.board.clone()));
            grid.check(&task)
        }
        (Some(passage), _) => readings_of(&passage, &task),
        (None, board) => {
            let board = board.expect("an export has a board");
            task.check_walk(&Walk::listed(Vec::new(), board, task.wording), false)
        }
    }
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
    let is_proof = |readings: &Vec<Graded>| readings.first().is_some_and(|first| first.proves_itself(task));
    if !readings.first().is_some_and(|first| first.verdict.valid && first.is_plain) {
        let other = if is_grid { list::check(passage, task) } else { as_grid() };
        if let Some(other) = other.ok().filter(|other| !wants_table && is_proof(other)) {
            return Ok(other);
        }
    }
    if is_grid && !is_proof(&readings) {
        let inner = Grid::of(passage)?.inner()?.and_then(|inner| inner.check(task).ok());
        if let Some(inner) = inner.filter(|inner| inner[0].is_whole()) {
            return Ok(inner);
        }
    }
    let plain: Vec<_> = readings.into_iter().filter(|graded| graded.is_plain).collect();
    if plain.is_empty() { Err(no_plain_reading(passage, is_grid, task)) } else { Ok(plain) }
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

fn no_plain_reading(passage: &Passage, is_grid: bool, task: &Task) -> Error {
    if let Some(others) = &passage.left_out {
        return passage.not_alone(others);
    }
    let lines = passage.sheet.lines_of(&passage.range);
    let has_ends = task.question.start.is_some() || task.question.target.is_some();
    let (what, advice) = match passage.block.form {
        _ if is_grid && passage.values().contains(&Value::Cross) => {
            ("a grid", "Write # for a wall and . for an unvisited square, or give the problem")
        }
        _ if is_grid => ("a numbered walk or a table of distances", "Give the answer alone, or say its kind"),
        Form::Pairs | Form::Numbers if has_ends && task.notation.is_none() => {
            ("a walk with this problem's start or target", "Give the answer alone, or say its notation")
        }
        _ => ("a path or a tour", "Give the answer alone, or say its kind"),
    };
    passage.refuse(format_args!("the values on {lines} do not plainly make {what}. {advice}"))
}

/// The first line of a wrapped list that does not carry on from the line before, and so may begin another answer.
fn broken_line(passage: &Passage, task: &Task) -> Option<std::ops::Range<usize>> {
    let (Passage { sheet, range, block, .. }, board) = (passage, Board::new(1, 1).ok()?);
    let is_joined = |at: usize, notation| {
        let [from, to] = [at - 1, at].map(|index| locate(sheet.values[index], notation, &board));
        from == to || task.moves.index_of(step_between(from, to)).is_some()
    };
    let starts = sheet.rows.iter().map(|row| row.value).filter(|&at| range.start < at && at < range.end);
    let mut starts = starts.filter(|_| block.form != Form::Numbers && block.width > 1);
    starts.find(|&at| !is_joined(at, Notation::Xy) && !is_joined(at, Notation::RowCol)).map(|_| range.clone())
}

/// With no target given, a path is not called right unless it joins the squares that its own title names.
fn hold_to_named_ends(verdict: &Verdict, passage: &Passage, task: &Task) -> Result<()> {
    let (Some(title), Some(notation)) = (passage.named_ends(), verdict.reading.notation) else {
        return Ok(());
    };
    let named = passage.sheet.values[title.values.clone()].iter();
    let named = named.map(|&end| super::square_of(locate(end, notation, &verdict.board)));
    let ends = verdict.path.first().into_iter().chain(verdict.path.last()).copied();
    if !verdict.valid || verdict.target.is_none() || task.question.target.is_some() || named.eq(ends) {
        return Ok(());
    }
    let cause =
        "the path does not join the two squares that this line names. Give the problem, or the answer alone";
    Err(error_at(passage.sheet.line_of(title.values.start), cause))
}
