//! Reads a passage as a grid, top row first: of move numbers, or of distances.

use super::passage::Passage;
use super::sheet::Form;
use super::walk::{Outcome, Walk};
use super::{Grade, Graded, Task, distances};
use crate::check::lexer::Value;
use crate::check::question::{AnswerKind, Question, ReadOptions, covers_most, size_of};
use crate::check::refusal::{board_at, error_at, size_name};
use crate::check::{Point, is_move, point_of};
use crate::{Board, Square, error::Result, memory};
use std::borrow::Cow;

pub(super) struct Grid<'a> {
    values: Cow<'a, [Value]>,
    /// The board that it draws, with its walls.
    pub board: Board,
}

impl<'a> Grid<'a> {
    pub fn of(passage: &Passage<'a>) -> Result<Self> {
        let (mut values, mut width) = (Cow::from(passage.values()), passage.block.width);
        // The inner lists of a grid that is two squares wide were taken for pairs.
        if passage.block.form == Form::Pairs {
            let mut numbers = memory::reserved(2 * values.len())?;
            for value in values.iter() {
                if let Value::Pair(first, second) = *value {
                    numbers.extend([first, second].map(|number| Value::Number(number.into())));
                }
            }
            (values, width) = (numbers.into(), 2);
        }
        if let Some(index) = values.iter().position(|value| *value == Value::Garbled || value.is_square()) {
            let line = passage.sheet.line_of(passage.block.values.start + index);
            return Err(error_at(line, format_args!("value {} is not a whole number", index % width + 1)));
        }
        let line = passage.sheet.line_of(passage.block.values.start);
        let board = board_at(line, width as u32, (values.len() / width) as u32)?;
        let mut grid = Self { values, board: board.clone() };
        grid.board =
            board.with_blocked(grid.cells().filter(|cell| cell.1 == Value::Wall).map(|cell| cell.0))?;
        Ok(grid)
    }

    /// The grid without an empty board that was printed above it, or without a column of row numbers.
    fn inner(&self) -> Result<Option<Grid<'_>>> {
        let (width, height) = size_of(&self.board);
        let labels = || self.values.iter().step_by(width as usize).map(|value| value.number().map(i64::from));
        let mut steps = labels().zip(labels().skip(1)).map(|(one, next)| Some(next? - one?));
        let is_counting = steps.clone().all(|step| step == Some(1)) || steps.all(|step| step == Some(-1));
        let (upper, lower) = self.values.split_at(self.values.len() / 2);
        if height.is_multiple_of(2) && upper.iter().all(|value| value.number() < Some(2)) {
            return Ok(Some(Grid { values: lower.into(), board: Board::new(width, height / 2)? }));
        } else if width < 4 || height < 3 || !is_counting {
            return Ok(None);
        }
        let mut values = memory::reserved(self.values.len())?;
        values.extend(self.values.chunks(width as usize).flat_map(|row| &row[1..]));
        Ok(Some(Grid { values: values.into(), board: Board::new(width - 1, height)? }))
    }

    pub fn cells(&self) -> impl Iterator<Item = (Square, Value)> + Clone {
        let rows = (1..=self.board.height()).rev().zip(self.values.chunks(self.board.width() as usize));
        rows.flat_map(|(y, row)| (1..).zip(row).map(move |(x, &value)| (Square::new(x, y), value)))
    }

    /// Its verdicts, the likeliest first; or those of the grid within it, if only that is a whole tour or table.
    pub fn check(&self, task: &Task) -> Result<Vec<Graded>> {
        let readings = self.check_all(task)?;
        let is_final = readings[0].proves_itself() || task.is_export || self.board.has_blocked();
        let inner = if is_final { None } else { self.inner()?.and_then(|inner| inner.check_all(task).ok()) };
        Ok(inner.filter(|inner| inner[0].is_whole()).unwrap_or(readings))
    }

    fn check_all(&self, task: &Task) -> Result<Vec<Graded>> {
        let Some(board) = &task.question.board else { return self.check_on(&self.board, false, task) };
        if size_of(board) == size_of(&self.board) {
            return self.check_on(board, true, task);
        }
        // A grid with rows to spare may be the answer with a heading, or with an empty board above it.
        let has_spare_rows = self.board.width() == board.width() && self.board.height() > board.height();
        let options = ReadOptions { kind: task.kind, moves: task.moves, ..ReadOptions::default() };
        let alone = Task::new(&Question::default(), options);
        let is_plain = !has_spare_rows && self.check_on(&self.board, false, &alone)?[0].is_plain;
        Ok(vec![Graded { is_plain, ..wrong_size(&self.board, board, task) }])
    }

    /// A grid that has the size of the board `is_asked_for`.
    fn check_on(&self, board: &Board, is_asked_for: bool, task: &Task) -> Result<Vec<Graded>> {
        let tally = Tally::of(self, board)?;
        let (repeats, has_zero) = (tally.repeats, tally.zeros > 0);
        let has_numbers = has_zero || tally.numbered > 0;
        let is_stated = is_asked_for && has_numbers || task.kind.is_some() || task.is_export;
        // With no board to say otherwise, a cross may be a wall or an unvisited square.
        let is_clear = is_asked_for || !self.values.contains(&Value::Cross);
        // A row or a column that is no part of the grid makes about a row's worth of faults.
        let is_few = |faults: usize| 2 * faults <= board.width() as usize;
        let as_table = || -> Result<Graded> {
            let graded = distances::check(self, board, task)?;
            let is_plain = is_stated || repeats > 0 && is_few(graded.verdict.wrong_cells.len());
            Ok(Graded { is_plain, ..graded })
        };
        let is_like_table = tally.repeats > 1 && 3 * tally.repeats >= tally.numbered;
        if task.kind.map_or(is_like_table, |kind| kind == AnswerKind::Distances) {
            return Ok(vec![as_table()?]);
        }
        let has_start = tally.points[..2] != [NOWHERE; 2];
        let moves = tally.points.windows(2).filter(|step| is_move(task.moves, step[0], step[1])).count();
        let is_borne_out = has_start && 2 * (moves + 1) > tally.numbered && is_few(repeats);
        let is_like_tour = tally.highest < 2 && tally.zeros + tally.numbered < 2
            || covers_most(tally.numbered + usize::from(tally.zeros == 1), board.free_squares());
        let mut readings = task.check_walk(&tally.into_walk(board, task), is_like_tour)?;
        for graded in &mut readings {
            graded.is_plain = is_clear && (is_stated || is_borne_out);
        }
        // On a narrow or walled board, few distances repeat.
        if task.kind.is_none() && !task.is_export && has_zero && !readings[0].verdict.valid {
            let table = as_table()?;
            if table.verdict.valid && repeats > 0 {
                readings = vec![table];
            } else if table.verdict.valid {
                readings.push(Graded { is_plain: true, ..table });
            }
        }
        Ok(readings)
    }
}

pub(super) fn wrong_size(own: &Board, board: &Board, task: &Task) -> Graded {
    let (own, asked) = (size_name(own), size_name(board));
    let message = format!("The sizes differ: the answer is {own}, but the board is {asked}.");
    Graded::new(task.walk_kind().unwrap_or(AnswerKind::Tour), board, task, Grade::Wrong, message)
}

/// Where each number of a grid is.
#[derive(Default)]
struct Tally {
    /// By number. One place more than a tour needs always stays empty.
    points: Vec<Point>,
    zeros: usize,
    /// How many cells hold a number above 0, and how many of those repeat another.
    numbered: usize,
    repeats: usize,
    highest: usize,
    /// The lowest number that is repeated, and its second square.
    lowest_repeat: Option<(usize, Point)>,
}

/// The point of a number that the grid lacks. It is no move from any square.
const NOWHERE: Point = (i32::MIN, i32::MIN);

impl Tally {
    fn of(grid: &Grid, board: &Board) -> Result<Self> {
        let area = board.area();
        let mut tally = Self { points: memory::filled(NOWHERE, area + 2)?, ..Self::default() };
        for (square, value) in grid.cells() {
            // On a wall, a number that no move has marks the wall.
            let is_mark = |&number: &usize| !board.is_free(square) && !(1..=area).contains(&number);
            let number = value.number().and_then(|number| usize::try_from(number).ok());
            let Some(number) = number.filter(|number| !is_mark(number)) else { continue };
            tally.zeros += usize::from(number == 0);
            tally.numbered += usize::from(number > 0);
            tally.highest = tally.highest.max(number);
            if number <= area && tally.points[number] == NOWHERE {
                tally.points[number] = point_of(square);
            } else if number > 0 {
                tally.repeats += 1;
                if tally.lowest_repeat.is_none_or(|(lowest, _)| number < lowest) {
                    tally.lowest_repeat = Some((number, point_of(square)));
                }
            }
        }
        Ok(tally)
    }

    fn into_walk(self, board: &Board, task: &Task) -> Walk {
        let Self { points, zeros, highest, lowest_repeat, .. } = self;
        // One 0 is the start, and several are unvisited squares. So is the only square that a tour has missed.
        let is_missed = highest > 1
            && highest + 1 == board.free_squares()
            && (!is_move(task.moves, points[0], points[1])
                || task.question.start.map(point_of) == Some(points[1]));
        let first = usize::from(zeros != 1 || is_missed);
        let mut end = first + points[first..].iter().take_while(|&&point| point != NOWHERE).count();
        let mut walk =
            Walk { points, board: board.clone(), notation: None, first_number: Some(first), flaw: None };
        if let Some((number, other)) = lowest_repeat.filter(|&(number, _)| number < end) {
            // Of the two squares, blame the one that the piece could not have reached.
            let point =
                if is_move(task.moves, walk.points[number - 1], other) { walk.points[number] } else { other };
            let message = format!("The number {number} is repeated, on {}.", walk.name(point, task));
            (walk.flaw, end) = (Some(Outcome::wrong(Some(point), message)), number);
        } else if end <= highest {
            let point = walk.points[first..end].last().copied();
            let after = point.map(|point| format!(", after {}", walk.name(point, task))).unwrap_or_default();
            walk.flaw = Some(Outcome::wrong(point, format!("The number {end} is missing{after}.")));
        }
        walk.points.truncate(end);
        walk.points.drain(..first);
        walk
    }
}
