//! Checks an answer.
//!
//! `sheet` finds the text's values, and `passage` takes the answer from among them. `grid` or `list` lays it on a
//! board, `walk` or `distances` judges it, and `count` holds it to any count of moves. This file lets a verdict stand
//! only if its reading is plain.

mod count;
mod distances;
mod grid;
mod list;
mod passage;
mod sheet;
mod task;
mod walk;

pub(crate) use task::Task;

use super::export::{self, Body, Export, Stated};
use super::lexer::Value;
use super::question::{AnswerKind, Question, ReadOptions, Verdict};
use super::refusal::{check_length, error_at, size_name};
use super::{locate, map, step_between};
use crate::{Board, Error, Notation, error::Result, memory};
use grid::Grid;
use passage::Passage;
use sheet::{Form, Sheet};
use task::{Grade, Judged};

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

pub(crate) struct Checked {
    pub verdict: Verdict,
    /// The lines that the answer was taken from, as "lines 2–9", unless it is an export or a count.
    pub lines: Option<String>,
    /// Whether it is right in a way that no misreading could have made it.
    pub proves_itself: bool,
    /// Whether it is a longer path than need be, or only a count, so that a shortest path is worth showing.
    pub lacks_shortest: bool,
}

/// `export` is what [`export::read`] made of the text.
pub(crate) fn check(text: &str, export: Option<Export>, mut task: Task) -> Result<Checked> {
    let is_asked = task.question.board.is_some();
    task.is_bare_export = export::is_bare(text);
    if let Some(export) = export {
        return check_export(text, export, task);
    } else if let (false, Some(Ok(question))) = (is_asked, map::read(text)) {
        task.adopt(&Stated { question, kind: None, moves: task.moves });
    }
    let sheet = Sheet::read(text, 0)?;
    let has_one_square =
        task.question.board.as_ref().is_some_and(|board| board.area() == 1) && task.question.target.is_none();
    let is_count = |passage: &Passage| {
        passage.range.len() == 1 && passage.block.form == Form::Numbers && !has_one_square
    };
    let Some(mut passage) = Passage::take(&sheet)?.filter(|passage| !is_count(passage)) else {
        let verdict = Judged::settle(vec![count::judge(&sheet, &task)?], false);
        return Ok(Checked {
            lacks_shortest: verdict.target.is_some(),
            verdict,
            lines: None,
            proves_itself: false,
        });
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
    readings.iter_mut().try_for_each(|judged| count::hold_to_counts(judged, &sheet))?;
    let lacks_shortest = matches!(readings[0].grade, Grade::Long(_));
    let verdict = Judged::settle(readings, task.question.board.is_none());
    Ok(Checked { verdict, lines: Some(sheet.lines_of(&passage.range)), proves_itself, lacks_shortest })
}

fn check_export(text: &str, Export { stated, body }: Export, mut task: Task) -> Result<Checked> {
    let asked = task.question.board.clone();
    let own = stated.question.board.clone().expect("an export has a board");
    task.is_export = true;
    if asked.is_none() {
        task.adopt(&stated);
    }
    task.kind = task.kind.or(stated.kind);
    let as_walk = |task: &Task, points| {
        let board = asked.clone().unwrap_or(own.clone());
        task.judge_walk(
            &walk::Walk { points, board, notation: task.wording, first_number: None, flaw: None },
            false,
        )
    };
    let readings = match body {
        _ if asked.as_ref().is_some_and(|asked| !is_same_size(asked, &own)) => {
            asked.iter().map(|asked| grid::wrong_size(&own, asked, &task)).collect()
        }
        Body::Path(path) => as_walk(&task, memory::collected(path.into_iter().map(super::point_of))?)?,
        Body::Below(title) => match Passage::take(&Sheet::read(text, title as usize)?)? {
            None => as_walk(&task, Vec::new())?,
            Some(passage) if passage.block.form != Form::Numbers => readings_of(&passage, &task)?,
            Some(passage) => {
                let grid = Grid::of(&passage)?;
                if !is_same_size(&grid.board, &own) {
                    let sizes = [&grid.board, &own].map(size_name);
                    return Err(passage
                        .refuse(format_args!("the grid is {}, but its title says {}", sizes[0], sizes[1])));
                }
                // The title of a grid leaves the blocked squares to the grid.
                task.question.board = asked.clone().or(Some(grid.board.clone()));
                grid.judge(&task)?
            }
        },
    };
    let lacks_shortest = matches!(readings[0].grade, Grade::Long(_));
    Ok(Checked {
        verdict: Judged::settle(readings, false),
        lines: None,
        proves_itself: false,
        lacks_shortest,
    })
}

fn is_same_size(one: &Board, other: &Board) -> bool {
    (one.width(), one.height()) == (other.width(), other.height())
}

/// The verdicts of the reading that the passage's shape calls for, unless another reading proves itself right.
fn readings_of(passage: &Passage, task: &Task) -> Result<Vec<Judged>> {
    if task.walk_kind() == Some(AnswerKind::Tour) {
        task.moves.require_knight("tours are")?;
    }
    let wants_table = task.kind == Some(AnswerKind::Distances);
    if passage.block.form == Form::Names && wants_table {
        return Err(passage.refuse("this is a list of squares, not a table of distances"));
    }
    let is_grid = wants_table || is_like_grid(passage, task);
    let as_grid = || Grid::of(passage)?.judge(task);
    let readings = if is_grid { as_grid()? } else { list::judge(passage, task)? };
    let is_proof = |readings: &Vec<Judged>| readings.first().is_some_and(|first| first.proves_itself(task));
    if !readings.first().is_some_and(|first| first.verdict.valid && first.is_plain) {
        let other = match passage.block.form {
            Form::Names => None,
            _ if wants_table => None,
            _ if is_grid => list::judge(passage, task).ok(),
            _ => as_grid().ok(),
        };
        if let Some(other) = other.filter(is_proof) {
            return Ok(other);
        }
    }
    if is_grid && !is_proof(&readings) {
        let inner = Grid::of(passage)?.inner()?.and_then(|inner| inner.judge(task).ok());
        if let Some(inner) = inner.filter(|inner| inner[0].is_whole()) {
            return Ok(inner);
        }
    }
    let plain: Vec<_> = readings.into_iter().filter(|judged| judged.is_plain).collect();
    if plain.is_empty() { Err(no_plain_reading(passage, is_grid, task)) } else { Ok(plain) }
}

fn is_like_grid(passage: &Passage, task: &Task) -> bool {
    let (values, width) = (passage.values(), passage.block.width);
    let size = (width as u32, (values.len() / width) as u32);
    let blanks = values.iter().filter(|value| value.number() < Some(0)).count();
    // `0,0 -> 1,2` on one line and `1,2 -> 2,4` on the next are moves.
    let are_moves = width == 4 && values.get(4..6) == values.get(2..4);
    passage.block.form == Form::Numbers
        && (task.question.board.as_ref().is_some_and(|board| size == (board.width(), board.height()))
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
