//! A grid of numbers, top row first.

use super::judge::{Flaw, Naming, Walk};
use super::refusal::{board_at, error_at, stray, uneven};
use super::shape::are_coordinates;
use super::sheet::Table;
use crate::check::lexer::Value;
use crate::check::point::{move_between, point_of};
use crate::{Board, Moves, Notation, Square, error::Result, memory};
use std::ops::Range;

/// The cells of a table that are squares of a board: all but the coordinates along its edges.
pub(super) struct Grid<'a> {
    table: Table<'a>,
    columns: Range<usize>,
    /// The board that it draws, with its walls.
    pub board: Board,
    pub moves: Moves,
}

impl<'a> Grid<'a> {
    pub fn new(table: Table<'a>, moves: Moves) -> Result<Self> {
        let grid = Self::inside(table, moves, true)?;
        // An edge of a table of distances may run 1, 2, 3 by chance. Real coordinates leave a corner empty.
        let is_full =
            table.each_row().all(|row| row.len() == table.row(0).len() && row[0].square().is_none())
                && (grid.table.rows.len() == table.rows.len()
                    || grid.columns.len() == table.row(0).len()
                    || table.row(0)[0].number().is_some());
        if is_full
            && grid.board.area() < table.values().len()
            && let Ok(whole) = Self::inside(table, moves, false)
            && (grid.is_like_distances()? || whole.is_like_distances()? && whole.has_ones_round_zero())
        {
            return Ok(whole);
        }
        Ok(grid)
    }

    fn inside(mut table: Table<'a>, moves: Moves, may_have_coordinates: bool) -> Result<Self> {
        let count = |wanted: fn(&Value) -> bool| table.values().iter().filter(|value| wanted(value)).count();
        // Coordinates bring a second 1; without it, 1 2 3 along an edge is just a wrong answer.
        let may_have_coordinates = may_have_coordinates && count(|value| *value == Value::Number(1)) > 1;
        let crosses = count(|value| matches!(value, Value::Cross(_)));
        let has_gaps = count(|value| matches!(value, Value::Gap(_) | Value::Number(..0))) > 0;
        let is_heading = |row: &[Value]| {
            let corner = usize::from(row.first().is_some_and(|corner| corner.number().is_none()));
            row.iter().all(|value| value.square().is_some())
                || may_have_coordinates && row.len() > 2 && are_coordinates(row[corner..].iter().copied())
        };
        table = table.below(usize::from(table.rows.len() > 1 && is_heading(table.row(0))));
        let height = table.rows.len();
        table = table.part(0..height - usize::from(height > 1 && is_heading(table.row(height - 1))));

        // A row that is unlike both of the next two is the odd one, and may be no part of the grid.
        let is_first_odd = table.rows.len() > 2 && table.row(1).len() == table.row(2).len();
        let mut columns = 0..table.row(usize::from(is_first_odd)).len();
        for (row, values) in table.rows.iter().zip(table.each_row()) {
            if let Some(square) = values.iter().find(|value| value.square().is_some()) {
                return Err(error_at(
                    row.line,
                    format_args!("there is a square, {square}, among the numbers"),
                ));
            } else if row.has_hole {
                return Err(error_at(row.line, "a cell is empty: write -1 or . for an unvisited square"));
            } else if values.len() != columns.end {
                return Err(uneven(row.line, values.len(), columns.end));
            }
        }
        let is_margin = |column: usize| {
            may_have_coordinates
                && table.rows.len() > 2
                && are_coordinates(table.each_row().map(|row| row[column]))
        };
        columns.start += usize::from(columns.len() > 1 && is_margin(0));
        columns.end -= usize::from(columns.len() > 1 && is_margin(columns.end - 1));

        let board = board_at(table.lines().0, columns.len() as u32, table.rows.len() as u32)?;
        // Crosses are walls unless they are the filling: most of the grid, with no other mark for that.
        let crosses_block = crosses <= board.area() / 2 || has_gaps;
        let is_wall = |value| value == Value::Wall || crosses_block && matches!(value, Value::Cross(_));
        let mut grid = Self { table, columns, board: board.clone(), moves };
        grid.board = board.with_blocked(grid.cells().filter(|cell| is_wall(cell.1)).map(|cell| cell.0))?;
        Ok(grid)
    }

    pub fn cells(&self) -> impl Iterator<Item = (Square, Value)> + Clone {
        (1..=self.board.height()).rev().zip(self.table.each_row()).flat_map(|(y, row)| {
            (1..).zip(&row[self.columns.clone()]).map(move |(x, &value)| (Square::new(x, y), value))
        })
    }

    pub fn at(&self, Square { x, y }: Square) -> Value {
        self.table.row((self.board.height() - y) as usize)[self.columns.start + x as usize - 1]
    }

    pub fn numbers(&self) -> impl Iterator<Item = usize> + Clone {
        self.cells().filter_map(|(_, value)| value.number()?.try_into().ok())
    }

    fn has_ones_round_zero(&self) -> bool {
        let holding = |number| self.cells().filter(move |cell| cell.1 == Value::Number(number));
        holding(0).next().is_some_and(|zero| holding(1).all(|one| self.moves.allows(zero.0, one.0)))
    }

    /// Whether so many numbers are repeated that they count moves from a start, not along a walk.
    pub fn is_like_distances(&self) -> Result<bool> {
        let mut seen = memory::filled(false, self.board.area() + 1)?;
        let (mut cells, mut repeats) = (0, 0);
        for number in self.numbers().filter(|&number| number > 0) {
            cells += 1;
            repeats += usize::from(seen.get_mut(number).is_some_and(|seen| std::mem::replace(seen, true)));
        }
        let has_origin = self.numbers().any(|number| number == 0);
        Ok(repeats >= 2 && (repeats * 3 >= cells * 2 || has_origin && repeats * 3 >= cells))
    }

    /// The walk that the numbers make on `board`, which has this size. On a wall, a number that no move has marks it.
    pub fn walk(&self, board: &Board, start: Option<Square>, notation: Notation) -> Result<Walk> {
        let is_move = |from, to| move_between(&self.moves, from, to).is_some();
        if let Some(index) = self.table.values().iter().position(|&value| value == Value::Infinite) {
            return Err(stray(self.table.line_of(index), "inf"));
        }
        // The square of each move number. One place more than a tour needs always stays empty.
        let mut points = memory::filled((0, 0), board.area() + 2)?;
        let (mut zeros, mut highest, mut repeat) = (0, 0, None);
        for (square, value) in self.cells() {
            let number = value.number().and_then(|number| usize::try_from(number).ok());
            let Some(number) =
                number.filter(|number| (1..=board.area()).contains(number) || board.is_free(square))
            else {
                continue;
            };
            (zeros, highest) = (zeros + usize::from(number == 0), highest.max(number));
            match points.get_mut(number).filter(|_| number <= board.area()) {
                Some(place @ (0, 0)) => *place = point_of(square),
                Some(_) if number > 0 && repeat.is_none_or(|(lowest, _)| number < lowest) => {
                    repeat = Some((number, point_of(square)));
                }
                _ => {}
            }
        }
        // One 0 is the start; several are the unvisited squares of a grid that counts from 1. Where the numbers
        // above a single 0 fill the rest of the board, it is unvisited if the walk cannot begin there.
        let may_be_unvisited =
            zeros == 1 && highest > 1 && highest + 1 == board.free_squares() && repeat.is_none();
        let is_unvisited = !is_move(points[0], points[1]) || start.map(point_of) == Some(points[1]);
        let first = usize::from(zeros != 1 || may_be_unvisited && is_unvisited);
        let mut end = first + points.iter().skip(first).take_while(|&&point| point != (0, 0)).count();
        let mut flaw = (end <= highest).then_some(Flaw::Missing(end));
        if let Some((number, other)) = repeat.filter(|&(number, _)| number < end) {
            // Of the two squares, blame the one that the knight could not have reached.
            let is_reached = is_move(points[number - 1], other);
            (flaw, end) =
                (Some(Flaw::Repeated(number, if is_reached { points[number] } else { other })), number);
        }
        points.truncate(end);
        points.drain(..first);
        let naming = Naming { first: first as i64, is_numbered: true, ..Naming::new(notation) };
        Ok(Walk {
            points,
            length: highest + 1 - first,
            board: board.clone(),
            moves: self.moves,
            flaw,
            naming,
        })
    }
}
