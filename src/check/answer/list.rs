//! Reads a passage as a list of squares, in whichever notations suit the problem best.

use super::passage::Passage;
use super::sheet::Form;
use super::walk::Walk;
use super::{Grade, Graded, Task};
use crate::check::lexer::Value;
use crate::check::question::{AnswerKind, covers_most};
use crate::check::{extent, is_move, locate, point_of, square_of};
use crate::{Board, MAX_SIDE, Notation, error::Result, memory};

/// The notations that write a square as two numbers, the likeliest first.
const PAIR_NOTATIONS: [Notation; 4] = [Notation::Xy, Notation::RowCol, Notation::Xy0, Notation::RowCol1];

/// A shorter list covers most of its own rectangle by chance.
const SHORTEST_TOUR: usize = 7;

/// How well a notation suits the problem. The earlier fields count for more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// How many of the start and the target are the list's own ends.
    shared_ends: usize,
    is_mostly_moves: bool,
    /// How far it goes before it leaves the board.
    on_board: usize,
}

/// The verdicts of the notations that suit best, or of one that gives a whole tour.
pub(super) fn check(passage: &Passage, task: &Task) -> Result<Vec<Graded>> {
    let (mut best, mut readings) = (None, Vec::new());
    for squares in &lists_in(passage)? {
        for notation in notations_for(squares[0], task.notation) {
            let (fit, graded) = check_in(notation, squares, task)?;
            if graded[0].is_whole() {
                return Ok(graded);
            } else if best < Some(fit) {
                (best, readings) = (Some(fit), graded);
            } else if best == Some(fit) {
                readings.extend(graded);
            }
        }
    }
    Ok(readings)
}

/// Whether rows of three numbers are a pair each, with a move number before or after it. It gives the pair's column.
pub(super) fn numbered_pairs(passage: &Passage) -> Option<usize> {
    let values = passage.values();
    let counts = |column: usize| {
        let Some(first @ 0..=1) = values[column].number() else { return false };
        values[column..].iter().step_by(3).zip(first..).all(|(&value, number)| value == Value::Number(number))
    };
    let is_table = passage.block.form == Form::Numbers && passage.block.width == 3 && values.len() > 3;
    [(0, 1), (2, 0)].into_iter().find(|&(column, _)| is_table && counts(column)).map(|(_, pair)| pair)
}

/// The lists that the values may be: their squares; or their numbers two at a time, or one at a time.
fn lists_in(passage: &Passage) -> Result<Vec<Vec<Value>>> {
    let (values, block) = (passage.values(), passage.block);
    let mut lists = Vec::new();
    if block.form == Form::Numbers {
        if values.iter().any(|value| value.number().is_none()) {
            return Ok(lists);
        }
        let number = |value: Value| value.number().unwrap_or_default();
        let pairs = |width: usize, column: usize| {
            let pair = |row: &[Value]| Value::pair(number(row[column]), number(row[column + 1]));
            memory::collected(values.chunks(width).map(pair))
        };
        if let Some(column) = numbered_pairs(passage) {
            lists.push(pairs(3, column)?);
        } else if block.width.is_multiple_of(2) {
            lists.push(pairs(2, 0)?);
        }
    }
    lists.push(memory::collected(values.iter().copied())?);
    for squares in &mut lists {
        if block.is_backwards {
            squares.reverse();
        }
        // `a1-b3 b3-c5` lists moves, and so names each inner square twice.
        let inner = squares.get(1..squares.len() - 1).unwrap_or_default();
        if inner.len().is_multiple_of(2) && inner.len() > 1 && inner[0] == inner[1] && inner[0].is_square() {
            if let Some(index) = inner.chunks(2).position(|joint| joint[0] != joint[1]) {
                let cause = format_args!("move {} does not begin where the one before it ends", index + 2);
                return Err(passage.refuse(cause));
            }
            let mut is_kept = [true].into_iter().chain([true, false].into_iter().cycle());
            squares.retain(|_| is_kept.next() == Some(true));
        }
    }
    Ok(lists)
}

fn notations_for(square: Value, stated: Option<Notation>) -> Vec<Notation> {
    match (square, stated) {
        (Value::Name(..), _) => vec![Notation::Chess],
        (Value::Pair(..), None) => PAIR_NOTATIONS.into(),
        (Value::Pair(..), Some(stated)) => vec![stated],
        (_, None | Some(Notation::Index)) => vec![Notation::Index],
        (_, Some(_)) => Vec::new(),
    }
}

/// The board for a list that was given none, and whether the list is a tour of it.
fn assumed_board(squares: &[Value], notation: Notation, task: &Task) -> Result<(Board, bool)> {
    let (width, height) = match squares.iter().filter_map(|square| square.number()).max() {
        Some(highest) => {
            let side = (highest.max(0) as u32).isqrt() + 1;
            (side.min(MAX_SIDE), side.min(MAX_SIDE))
        }
        None => extent(squares.iter().copied(), notation),
    };
    let is_like_tour =
        squares.len() >= SHORTEST_TOUR && covers_most(squares.len(), (width * height) as usize);
    if is_like_tour && task.walk_kind().is_none_or(|kind| kind == AnswerKind::Tour) {
        return Ok((Board::new(width, height)?, true));
    }
    let ends = task.question.start.iter().chain(&task.question.target).map(|end| end.x.max(end.y));
    let side = ends.fold(width.max(height).max(8), u32::max).min(MAX_SIDE);
    Ok((Board::new(side, side)?, false))
}

/// How well one notation suits a list, and the verdicts in it.
fn check_in(notation: Notation, squares: &[Value], task: &Task) -> Result<(Fit, Vec<Graded>)> {
    let (board, is_like_tour) = match &task.question.board {
        Some(board) => (board.clone(), false),
        None => assumed_board(squares, notation, task)?,
    };
    let mut points = memory::reserved(squares.len() + 1)?;
    points.extend(squares.iter().map(|&square| locate(square, notation, &board)));
    let (start, target) = (task.question.start.map(point_of), task.question.target.map(point_of));
    let moves = points.windows(2).filter(|step| is_move(task.moves, step[0], step[1])).count();
    let fit = Fit {
        shared_ends: usize::from(start == Some(points[0])) + usize::from(target == points.last().copied()),
        is_mostly_moves: moves > 0 && 2 * moves >= points.len() - 1,
        on_board: points.iter().position(|&point| !board.contains(square_of(point))).unwrap_or(usize::MAX),
    };
    // A list may leave out the start. That is no sign of its notation, as a wrong list often does so in another.
    let omitted = start.filter(|start| is_move(task.moves, *start, points[0]) && !points.contains(start));
    points.splice(..0, omitted);
    // `Sb3` is more likely a piece's letter and a square than a square in column 496, and a first square such as `Q2`
    // that is off the board is more likely a label.
    let widest = task.question.board.as_ref().map_or(0, Board::width).max(26) as i32;
    let has_odd_name = notation == Notation::Chess
        && (fit.on_board == 0 || points.iter().any(|point| point.0 > widest + 26));
    let has_guessed_width = notation == Notation::Index && task.question.board.is_none();
    let is_plain = points.len() > 1 && fit.is_plain(notation, task);
    let mut readings = task.check_walk(&Walk::listed(points, board, notation), is_like_tour)?;
    for graded in &mut readings {
        let is_sure = !(has_odd_name || has_guessed_width) || graded.grade == Grade::Right;
        graded.omits_start = omitted.is_some();
        graded.is_plain = task.is_export || is_plain && is_sure || graded.proves_itself();
    }
    Ok((fit, readings))
}

impl Fit {
    /// Whether this is surely how the list was meant, so that it may be called wrong.
    fn is_plain(self, notation: Notation, task: &Task) -> bool {
        let Self { shared_ends, is_mostly_moves, .. } = self;
        let given_ends = task.question.start.iter().chain(&task.question.target).count();
        let is_stated = notation == Notation::Chess || task.notation.is_some();
        match notation {
            // Programs number their squares in too many ways for one end to settle it.
            Notation::Index if !is_stated => is_mostly_moves && shared_ends == given_ends,
            _ if is_stated || given_ends == 0 => shared_ends > 0 || is_mostly_moves || task.kind.is_some(),
            _ => shared_ends > 0,
        }
    }
}
