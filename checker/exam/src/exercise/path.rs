//! A knight's fewest moves on an empty board.
//!
//! Many statements of it promise sides from 4, and so a way. Only `no-way` has smaller boards, so that leaving that
//! group out keeps the promise.

use super::About;
use super::shortest::{self, Shortest, with_a_way};
use crate::case::{Case, RowCol, Shape, centre, corners, random_square, squares};
use fastrand::Rng;
use knightwalk::internal::Field::{N, Start, Target};
use knightwalk::{Board, LogKind, Moves};
use std::ops::RangeInclusive;

pub(super) const PATH: Shortest = Shortest { about: &ABOUT, probes };

const ABOUT: About = About {
    name: "path",
    title: "A knight's shortest path",
    asks: "the fewest moves that take a knight from `start` to `target`, or `-1` if there is no way. A shortest path, \
           as the list of squares from `start` to `target`, will do in place of the number.",
    hints: [
        "Keep a queue of squares, and their distances.",
        "Take from the front; add new neighbours at the back.",
    ],
    function: "min_steps",
    fields: &[N, Start, Target],
    needs: &[Start, Target],
    layouts: &[
        "start target",
        "n / start / target",
        "start / target",
        "n / start target",
        "n start target",
        "rows cols / start / target",
        "rows cols / start target",
        "rows cols start target",
        "start / target / n",
        "start target n",
        "start target / n",
        "rows / cols / start / target",
        "...start / ...target",
        "n / ...start / ...target",
        "rows / cols / ...start / ...target",
    ],
    moves: Moves::KNIGHT,
    search: LogKind::Path,
    groups: &shortest::groups([small, same_square, no_way, medium, large]),
};

fn case(board: &Board, start: RowCol, target: RowCol) -> Case {
    shortest::case(Moves::KNIGHT, board, start, target)
}

fn to_every_square(board: &Board, start: RowCol) -> impl Iterator<Item = Case> {
    squares(board).map(move |target| case(board, start, target))
}

/// The boards of these sizes; or a program's only board, if its longer side is within `sides`.
fn boards(shape: &Shape, sides: RangeInclusive<u32>, sizes: &[(u32, u32)]) -> Vec<Board> {
    match &shape.only_board {
        Some(board) => {
            Vec::from_iter(sides.contains(&board.width().max(board.height())).then(|| board.clone()))
        }
        None => shape.boards(sizes),
    }
}

fn at_random(count: usize, shape: &Shape, sides: RangeInclusive<u32>, random: &mut Rng) -> Vec<Case> {
    let one = |_| {
        let board = shape.board(random.u32(sides.clone()), random.u32(sides.clone()));
        case(&board, random_square(&board, random), random_square(&board, random))
    };
    (0..count).map(one).collect()
}

/// Between each corner and the squares near it, both ways. A formula is likeliest to be wrong there.
fn beside_corners(board: &Board) -> Vec<Case> {
    let pairs = corners(board).into_iter().flat_map(|corner| {
        let is_near =
            move |&(row, column): &RowCol| row.abs_diff(corner.0).max(column.abs_diff(corner.1)) <= 2;
        squares(board).filter(is_near).flat_map(move |near| [(corner, near), (near, corner)])
    });
    pairs.map(|(start, target)| case(board, start, target)).collect()
}

fn small(shape: &Shape, random: &mut Rng) -> Vec<Case> {
    let mut cases = Vec::new();
    for board in boards(shape, 1..=8, &[(4, 4), (5, 5), (4, 7), (7, 4), (8, 8)]) {
        // From the centre of 5×5 or more, each of the eight moves is the only shortest way to some square.
        let [top_left, bottom_right, ..] = corners(&board);
        for start in [top_left, bottom_right, centre(&board)] {
            cases.extend(to_every_square(&board, start));
        }
        if board.area() == 64 || shape.only_board.is_some() {
            cases.extend(beside_corners(&board));
            cases.extend(at_random(32, shape, 5..=8, random));
        }
    }
    with_a_way(cases)
}

fn same_square(shape: &Shape, _: &mut Rng) -> Vec<Case> {
    let board = shape.board(4, 5);
    let mut cases = with_a_way(to_every_square(&board, (0, 0)).filter(|case| case.moves == Some(1)));
    cases.extend([(0, 0), centre(&board), corners(&board)[1]].map(|at| case(&board, at, at)));
    cases
}

fn no_way(shape: &Shape, _: &mut Rng) -> Vec<Case> {
    let mut cases = Vec::new();
    let has_no_way = |board: &Board| board.width().min(board.height()) <= 3 && board.area() <= 16;
    for board in boards(shape, 1..=8, &[(2, 2), (3, 3), (2, 5)]).into_iter().filter(has_no_way) {
        for start in squares(&board).take(9) {
            cases.extend(to_every_square(&board, start).filter(|case| case.moves != Some(0)));
        }
    }
    if cases.iter().any(|case| case.moves.is_none()) { cases } else { Vec::new() }
}

fn medium(shape: &Shape, random: &mut Rng) -> Vec<Case> {
    let mut cases = Vec::new();
    for board in boards(shape, 9..=30, &[(12, 12), (9, 23), (30, 30)]) {
        cases.extend(across(&board, shape));
        // The far edges of 12×12 are the first to hold two squares, (1, 11) and (11, 1), with the same digits.
        let is_far = |&(row, column): &RowCol| row + 1 == board.height() || column + 1 == board.width();
        if board.area() == 144 || shape.only_board.is_some() {
            cases.extend(squares(&board).filter(is_far).map(|target| case(&board, (0, 0), target)));
            cases.extend(at_random(12, shape, 9..=30, random));
        }
    }
    with_a_way(cases)
}

fn large(shape: &Shape, random: &mut Rng) -> Vec<Case> {
    let boards = boards(shape, 31..=200, &[(40, 130), (200, 200)]);
    let mut cases: Vec<_> = boards.iter().flat_map(|board| across(board, shape)).collect();
    cases.extend(at_random(if boards.is_empty() { 0 } else { 3 }, shape, 31..=100, random));
    with_a_way(cases)
}

/// From a corner to the opposite one, and to its diagonal neighbour. A program with no other board is tried beside
/// every corner.
fn across(board: &Board, shape: &Shape) -> Vec<Case> {
    let [top_left, _, bottom_left, top_right] = corners(board);
    let mut cases = vec![
        case(board, bottom_left, top_right),
        case(board, top_left, (1.min(bottom_left.0), 1.min(top_right.1))),
    ];
    cases.extend(shape.only_board.iter().flat_map(beside_corners));
    cases
}

fn probes(shape: &Shape) -> Vec<Case> {
    // A negative number counts from the far edge. A corner and its diagonal neighbour are four moves apart only
    // where the board really ends, so those probes tell counting from 0 from counting from 1, and show that a
    // size which we give is used.
    let probes: [((u32, u32), [i32; 4]); 10] = [
        ((4, 5), [1, 0, 2, 2]),
        ((4, 4), [-2, 1, -2, 3]),
        ((4, 5), [0, 0, 1, 1]),
        ((4, 4), [-1, -1, -2, -2]),
        ((4, 4), [0, -1, 2, -2]),
        ((7, 5), [-1, 0, -3, 2]),
        ((8, 8), [3, 3, 4, 3]),
        ((6, 8), [1, 1, 1, -1]),
        ((8, 8), [2, -3, -3, 2]),
        ((8, 8), [-1, 1, 0, -1]),
    ];
    let probe =
        |((rows, columns), [start_row, start_column, target_row, target_column]): ((u32, u32), [i32; 4])| {
            let board = shape.board(rows, columns);
            let at = |row: i32, column: i32| {
                (row.rem_euclid(board.height() as i32) as u32, column.rem_euclid(board.width() as i32) as u32)
            };
            case(&board, at(start_row, start_column), at(target_row, target_column))
        };
    probes.map(probe).into()
}
