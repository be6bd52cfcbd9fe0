//! A list of squares, and the ways to lay it on a board.

use super::judge::{Flaw, Naming, Walk, square_of};
use super::question::{Question, covers_most};
use super::refusal::error_at;
use super::shape::{Shape, count_steps, is_step};
use super::sheet::Table;
use crate::check::point::{Point, move_between, narrowed, point_of};
use crate::error::Result;
use crate::{Board, MAX_SIDE, Moves, Notation, Square, memory};

/// What may stand before a square: the knight's letters, and the mark of a capture.
const PREFIXES: &[u8] = b"nksx";
/// A list this short is a path, even if it covers most of the rectangle that holds it.
const LONGEST_TINY_PATH: usize = 6;
/// Enough squares to tell whether a list is a walk, and on how wide a board.
pub(super) const SAMPLE: usize = 200;

pub(super) struct List {
    /// As they were written. The number of a square comes with a 0.
    points: Vec<Point>,
    pub shape: Shape,
    /// Where a move begins, if that is not where the last of `points` left the knight.
    detached: Option<Point>,
    /// The number that the writer gives to the first of `points`.
    first: Option<i64>,
    /// Whether the first point is certainly meant as the start.
    has_start: bool,
    /// Whether the numbers that its items have, if any, mostly go by ones. Those of `11:d1 14:e2` count no moves.
    pub has_numbers_in_order: bool,
    moves: Moves,
}

/// One way to lay a list on a board.
pub(super) struct Placing {
    pub notation: Notation,
    /// 1 if the squares are numbered from 1.
    index_base: i32,
    /// Whether they are numbered from the bottom row, as chess programs have them.
    is_upturned: bool,
    pub board: Board,
}

/// Where a list goes when the question has no board.
#[derive(Clone, Copy)]
pub(super) struct Room<'a> {
    pub board: Option<&'a Board>,
    /// The board to use if the list fits it and is not a tour of another.
    pub usual: Option<&'a Board>,
}

impl List {
    /// `Nb3` is a knight's move to b3, unless a board of this `width` has a column `nb`.
    pub fn read(table: Table, shape: Shape, width: u32, moves: Moves) -> Result<Self> {
        let (values, mut points, numbers) = (table.values(), Vec::new(), table.ordinals());
        let indices = values.iter().filter(|_| shape == Shape::Numbers).filter_map(|value| value.number());
        for point in shape.points(table).chain(indices.map(|index| (index, 0))) {
            memory::push(&mut points, point)?;
        }
        let jumps =
            numbers.clone().zip(numbers.clone().skip(1)).filter(|(one, next)| one.abs_diff(*next) != 1);
        let has_numbers_in_order = numbers.len() != points.len() || 2 * jumps.count() < points.len().max(1);
        let mut ordinals = numbers.clone().next().map(|first| (first, numbers.len()));
        if let Shape::NumberedPairs { column } = shape {
            ordinals = values[column].number().map(|first| (first, points.len()));
        } else if shape == Shape::Names {
            ordinals = move_numbers(table)?.or(ordinals);
            let letter_of = |x: i32| (x - 1) / 26;
            // Other languages have other letters. Where no column has two, one that half the squares have will do.
            let most = points.iter().map(|point| letter_of(point.0)).max().unwrap_or_default();
            let lettered = points.iter().filter(|point| letter_of(point.0) == most).count();
            let is_piece = (1..=26).contains(&width) && lettered > 1 && lettered * 2 >= points.len();
            let is_prefixed = |x: i32| {
                let is_usual = PREFIXES.iter().any(|letter| i32::from(letter - b'a') + 1 == letter_of(x));
                x as u32 > width && (is_usual || is_piece && letter_of(x) == most)
            };
            if points.iter().all(|&(x, _)| x <= 26 || is_prefixed(x)) {
                points.iter_mut().for_each(|(x, _)| *x = (*x - 1) % 26 + 1);
            }
        }
        let first = |count: usize| {
            ordinals.filter(|ordinals| ordinals.1 == count).map(|ordinals| i64::from(ordinals.0))
        };
        let links = || points.get(1..).unwrap_or_default().chunks_exact(2);
        let (count, lines) = (points.len(), table.rows.chunk_by(|one, next| one.line == next.line).count());
        let joined = links().filter(|link| link[0] == link[1]).count();
        if count % 2 == 1
            || joined == 0
            || joined * 2 < links().count()
            || lines == count
            || shape == Shape::Numbers
        {
            return Ok(Self {
                first: first(count),
                has_start: first(count) == Some(0),
                points,
                shape,
                detached: None,
                has_numbers_in_order,
                moves,
            });
        }
        // Moves written from and to, as in `a1-b3 b3-c5`, name each square twice.
        let chained = 1 + links().take_while(|link| link[0] == link[1]).count();
        let (detached, first) = (points.get(2 * chained).copied(), Some(first(count / 2).unwrap_or(1) - 1));
        (1..=chained).for_each(|index| points[index] = points[2 * index - 1]);
        points.truncate(chained + 1);
        Ok(Self { points, shape, detached, first, has_start: true, has_numbers_in_order, moves })
    }

    pub fn len(&self) -> usize {
        self.points.len()
    }

    /// Whether it is plainly an attempt to visit all of `area` squares.
    pub fn is_like_tour(&self, area: usize) -> bool {
        self.len() > LONGEST_TINY_PATH && covers_most(self.len(), area)
    }

    /// Turns it round if it has so many `arrows` to the left that each step is one: `c5 <- b3 <- a1`.
    pub fn follow_back(&mut self, arrows: usize) {
        if arrows > 1 && arrows + 1 == self.len() {
            self.points.reverse();
        }
    }

    /// Puts a start that was printed on a line of its own before the list, if the list goes on from there.
    pub fn begin_at(&mut self, start: Point) -> Result<()> {
        if !self.has_start
            && self.points.first().is_some_and(|&first| is_step(&self.moves, start, first))
            && !self.points.contains(&start)
        {
            memory::push(&mut self.points, start)?;
            self.points.rotate_right(1);
            (self.first, self.has_start) =
                (Some(self.first.unwrap_or(1) - 1).filter(|_| self.first.is_some()), true);
        }
        Ok(())
    }

    pub fn has_zero(&self) -> bool {
        self.points.iter().any(|&(first, second)| first == 0 || second == 0 && self.shape != Shape::Numbers)
    }

    /// The notations in which it could be written, the likeliest first.
    pub fn notations(&self) -> &'static [Notation] {
        match self.shape {
            Shape::Names => &[Notation::Chess],
            Shape::Numbers => &[Notation::Index],
            _ if self.has_zero() => &[Notation::RowCol, Notation::Xy0, Notation::Xy, Notation::RowCol1],
            _ => &[Notation::Xy, Notation::RowCol1, Notation::RowCol, Notation::Xy0],
        }
    }

    /// Every way to lay it down, in `only` if that is one of its notations.
    pub fn placings(&self, only: Option<Notation>, room: Room, ends: &Question) -> Result<Vec<Placing>> {
        let only = only.filter(|only| self.notations().contains(only));
        let mut all = Vec::new();
        for &notation in self.notations().iter().filter(|&&notation| only.is_none_or(|only| only == notation))
        {
            let may_count_from_one = notation == Notation::Index && only.is_none() && !self.has_zero();
            for index_base in 0..=i32::from(may_count_from_one) {
                let board = match room.board {
                    Some(board) => board.clone(),
                    None if notation == Notation::Index => self.numbered_board(index_base, room.usual)?,
                    None => self.implied_board(notation, room.usual, ends)?,
                };
                let mut placing = Placing { notation, index_base, is_upturned: false, board };
                if notation == Notation::Index && only.is_none() {
                    let usual = placing.matched_ends(self, ends);
                    placing.is_upturned = true;
                    placing.is_upturned = placing.matched_ends(self, ends) > usual;
                }
                all.push(placing);
            }
        }
        Ok(all)
    }

    fn implied_board(&self, notation: Notation, usual: Option<&Board>, ends: &Question) -> Result<Board> {
        let from_zero = i32::from(matches!(notation, Notation::RowCol | Notation::Xy0));
        let (mut width, mut height) =
            self.points.iter().fold((0, 0), |most, point| (point.0.max(most.0), point.1.max(most.1)));
        (width, height) = (width.saturating_add(from_zero), height.saturating_add(from_zero));
        if matches!(notation, Notation::RowCol | Notation::RowCol1) {
            (width, height) = (height, width);
        }
        let reach = [ends.start, ends.target].into_iter().flatten().chain([square_of((width, height))]);
        let (width, height) = reach
            .fold((1, 1), |most, Square { x, y }| (x.clamp(most.0, MAX_SIDE), y.clamp(most.1, MAX_SIDE)));
        if ends.target.is_none() && self.is_like_tour((width * height) as usize) {
            return Board::new(width, height);
        }
        let side = width.max(height).max(8);
        usual
            .filter(|usual| usual.contains(Square::new(width, height)))
            .map_or_else(|| Board::new(side, side), |usual| Ok(usual.clone()))
    }

    /// The usual board, unless the numbers cover most of another and make more knight's moves there.
    fn numbered_board(&self, index_base: i32, usual: Option<&Board>) -> Result<Board> {
        let area =
            self.points.iter().map(|point| point.0.max(1) as u32).max().unwrap_or(1) + 1 - index_base as u32;
        let moves = |board: &Board| {
            Placing { notation: Notation::Index, index_base, is_upturned: false, board: board.clone() }
                .count_moves(self)
                .0
        };
        let widths = (3..=MAX_SIDE.min(area / 3)).filter(|_| self.is_like_tour(area as usize));
        let others = widths.filter_map(|width| Board::new(width, area.div_ceil(width)).ok());
        let usual = usual.map_or_else(|| Board::new(8, 8), |usual| Ok(usual.clone()))?;
        Ok([usual.clone()].into_iter().chain(others).max_by_key(moves).unwrap_or(usual))
    }

    /// Whether it begins a knight's move from `start`, and has that square nowhere but at the end of a circuit.
    pub fn leaves_out(&self, start: Square, placing: &Placing, closed: bool) -> bool {
        let inside = &self.points[..self.len().saturating_sub(usize::from(closed))];
        !self.has_start
            && placing
                .ends(self)
                .is_some_and(|(first, _)| move_between(&self.moves, point_of(start), first).is_some())
            && inside.iter().all(|&point| placing.point(point) != point_of(start))
    }

    /// Whether it sets out from `start`, arrives on `target`, or joins them backwards.
    pub fn follows(&self, [start, target]: [Square; 2], placing: &Placing) -> bool {
        let (from, to) = (point_of(start), point_of(target));
        self.leaves_out(start, placing, false)
            || placing.ends(self).is_some_and(|ends| ends.0 == from || ends.1 == to || ends == (to, from))
    }

    /// `left_out` is a start to put before it. Names are given back in `wording`, numbers as they came.
    pub fn walk(&self, placing: &Placing, left_out: Option<Square>, wording: Notation) -> Result<Walk> {
        let mut points = memory::reserved(self.len() + 1)?;
        points.extend(
            left_out.map(point_of).into_iter().chain(self.points.iter().map(|&point| placing.point(point))),
        );
        let notation = if self.shape == Shape::Names { wording } else { placing.notation };
        let naming = Naming {
            notation,
            is_round: notation != wording,
            index_base: placing.index_base,
            is_upturned: placing.is_upturned,
            first: self.first.unwrap_or(1) - i64::from(left_out.is_some()),
            is_numbered: self.first.is_some(),
        };
        let flaw = self.detached.map(|point| Flaw::Detached(placing.point(point)));
        Ok(Walk {
            length: points.len(),
            points,
            board: placing.board.clone(),
            moves: self.moves,
            flaw,
            naming,
        })
    }
}

/// Any numbers among named squares must count the moves. Gives the first, and how many there are.
fn move_numbers(table: Table) -> Result<Option<(i32, usize)>> {
    let mut run: Option<(i32, usize)> = None;
    for (index, value) in table.values().iter().enumerate() {
        let Some(number) = value.number() else { continue };
        let (first, count) = run.unwrap_or((number.clamp(0, 1), 0));
        if number != first + count as i32 {
            let cause = format_args!("{number} is not a square or the next move number");
            return Err(error_at(table.line_of(index), cause));
        }
        run = Some((first, count + 1));
    }
    Ok(run)
}

impl Placing {
    pub fn point(&self, (first, second): Point) -> Point {
        let (x, y) = match self.notation {
            Notation::Index => {
                let (x, y) =
                    Notation::index_point(i64::from(first) - i64::from(self.index_base), &self.board);
                (x, if self.is_upturned { i64::from(self.board.height()) + 1 - y } else { y })
            }
            notation => notation.point((first.into(), second.into()), &self.board),
        };
        narrowed((x, y))
    }

    pub fn ends(&self, list: &List) -> Option<(Point, Point)> {
        Some((self.point(*list.points.first()?), self.point(*list.points.last()?)))
    }

    fn matched_ends(&self, list: &List, asked: &Question) -> usize {
        let own = self.ends(list).into_iter().flat_map(<[Point; 2]>::from);
        own.zip([asked.start, asked.target]).filter(|&(own, asked)| asked.map(point_of) == Some(own)).count()
    }

    pub fn fits(&self, list: &List) -> bool {
        list.points.iter().all(|&point| self.board.contains(square_of(self.point(point))))
    }

    /// How many of the first steps are moves, and how many steps that is out of.
    pub fn count_moves(&self, list: &List) -> (usize, usize) {
        count_steps(list.points.iter().take(SAMPLE).map(|&point| self.point(point)), &list.moves)
    }

    pub fn counts_from_zero(&self) -> bool {
        matches!(self.notation, Notation::RowCol | Notation::Xy0 | Notation::Index) && self.index_base == 0
    }

    /// How it takes numbers, or nothing for names.
    pub fn description(&self) -> String {
        match self.notation {
            Notation::Chess => String::new(),
            Notation::Index => {
                let edge = if self.is_upturned { "bottom" } else { "top" };
                format!("square numbers from {} at the {edge} left", self.index_base)
            }
            notation => notation.description().into(),
        }
    }
}
