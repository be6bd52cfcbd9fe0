//! The fewest steps through a maze, between the four neighbours.

use super::About;
use super::shortest::{self, Shortest, with_a_way};
use crate::case::{Case, RowCol, Shape, corners, random_square, square, squares};
use fastrand::Rng;
use knightwalk::internal::Field::{Maze, Start, Target};
use knightwalk::{Board, LogKind, Moves};
use std::collections::BTreeSet;

pub(super) const MAZE: Shortest = Shortest { about: &ABOUT, probes };

const ABOUT: About = About {
    name: "maze",
    title: "The shortest way through a maze",
    asks: "the fewest steps up, down, left or right from `start` to `target`, or `-1` if there is no way. A shortest \
           path, as the list of squares from `start` to `target`, will do in place of the number. `maze` is its rows, \
           top first, as strings of `.` and `#`, which is a wall.",
    hints: [
        "Keep a queue of squares, and their distances.",
        "Take from the front; add free neighbours at the back.",
    ],
    function: "solve_maze",
    fields: &[Maze, Start, Target],
    needs: &[Maze, Start, Target],
    layouts: &[
        "rows cols / maze / start / target",
        "rows cols / maze / start target",
        "rows cols / start / target / maze",
        "rows cols / start target / maze",
        "cols rows / maze / start / target",
        "rows / cols / maze / start / target",
        "n / maze / start / target",
        "n / maze / start target",
    ],
    moves: Moves::GRID,
    search: LogKind::Path,
    groups: &shortest::groups([small, same_square, no_way, medium, large]),
};

fn case(board: &Board, start: RowCol, target: RowCol) -> Case {
    shortest::case(Moves::GRID, board, start, target)
}

fn with_walls(board: Board, is_wall: impl FnMut(&RowCol) -> bool) -> Board {
    let walls: Vec<_> = squares(&board).filter(is_wall).map(|at| square(&board, at)).collect();
    board.with_blocked(walls).expect("the walls are on the board")
}

/// About a quarter of the squares are walls, but none beside a corner.
fn scattered(board: Board, random: &mut Rng) -> Board {
    let corners = corners(&board);
    let is_near =
        |at: &RowCol| corners.iter().any(|corner| at.0.abs_diff(corner.0) + at.1.abs_diff(corner.1) <= 1);
    with_walls(board, |at| !is_near(at) && random.u8(..4) == 0)
}

/// Corridors that are dug at random from the top left. A few more gaps make loops, so that the first way found need
/// not be the shortest.
fn winding(board: Board, random: &mut Rng) -> Board {
    let (mut free, mut trail) = (BTreeSet::from([(0, 0)]), vec![(0_u32, 0_u32)]);
    while let Some(&(row, column)) = trail.last() {
        let around = [
            (row + 2, column),
            (row, column + 2),
            (row.wrapping_sub(2), column),
            (row, column.wrapping_sub(2)),
        ];
        let is_new = |at: &RowCol| at.0 < board.height() && at.1 < board.width() && !free.contains(at);
        match random.choice(around.into_iter().filter(is_new).collect::<Vec<_>>()) {
            Some(next) => {
                free.extend([next, ((row + next.0) / 2, (column + next.1) / 2)]);
                trail.push(next);
            }
            None => drop(trail.pop()),
        }
    }
    with_walls(board, |at| !free.contains(at) && random.u8(..8) != 0)
}

/// Between opposite corners, both ways, and then between `count` random pairs of squares.
fn crossings(board: &Board, count: usize, random: &mut Rng) -> Vec<Case> {
    let [top_left, bottom_right, bottom_left, top_right] = corners(board);
    let mut pairs = vec![(top_left, bottom_right), (bottom_right, top_left), (bottom_left, top_right)];
    pairs.extend((0..count).map(|_| (random_square(board, random), random_square(board, random))));
    let is_free = |at| board.is_free(square(board, at));
    let free = pairs.into_iter().filter(|&(start, target)| is_free(start) && is_free(target));
    with_a_way(free.map(|(start, target)| case(board, start, target)))
}

/// An open, a scattered and a winding maze of each size.
fn of_each_kind(shape: &Shape, sizes: &[(u32, u32)], count: usize, random: &mut Rng) -> Vec<Case> {
    let mut cases = Vec::new();
    for &(rows, columns) in sizes {
        let open = shape.board(rows, columns);
        for board in [scattered(open.clone(), random), winding(open.clone(), random), open] {
            cases.extend(crossings(&board, count, random));
        }
    }
    cases
}

/// Every pair of different free squares.
fn every_pair(board: &Board) -> Vec<Case> {
    let free: Vec<_> = squares(board).filter(|&at| board.is_free(square(board, at))).collect();
    let from = |&start: &RowCol| free.iter().map(move |&target| case(board, start, target));
    free.iter().flat_map(from).filter(|case| case.moves != Some(0)).collect()
}

fn small(shape: &Shape, random: &mut Rng) -> Vec<Case> {
    // Round one wall, each of the four moves is needed, and the wrong way round is longer.
    let mut cases = every_pair(&with_walls(shape.board(3, 3), |&at| at == (1, 1)));
    cases.extend(of_each_kind(shape, &[(2, 6), (5, 5), (7, 3), (5, 7), (7, 7), (8, 8)], 12, random));
    cases
}

fn same_square(shape: &Shape, _: &mut Rng) -> Vec<Case> {
    let board = with_walls(shape.board(3, 4), |&at| at == (1, 1));
    [((0, 0), (0, 0)), ((2, 1), (2, 1)), ((1, 2), (1, 2)), ((0, 0), (0, 2)), ((2, 1), (2, 2))]
        .map(|(start, target)| case(&board, start, target))
        .into()
}

fn no_way(shape: &Shape, _: &mut Rng) -> Vec<Case> {
    // A corner that is walled in but for a diagonal, and a wall from edge to edge.
    let mut cases = every_pair(&with_walls(shape.board(3, 3), |&(row, column)| row + column == 1));
    let split = with_walls(shape.board(4, 5), |&(_, column)| column == 2);
    cases.extend([case(&split, (0, 0), (3, 3)), case(&split, (1, 3), (1, 1)), case(&split, (0, 0), (3, 1))]);
    cases
}

fn medium(shape: &Shape, random: &mut Rng) -> Vec<Case> {
    let mut cases = of_each_kind(shape, &[(9, 21), (29, 15), (30, 30)], 2, random);
    // (1, 11) and (11, 1) are the first two squares with the same digits.
    cases.extend([(1, 11), (11, 1)].map(|target| case(&shape.board(12, 12), (0, 0), target)));
    cases
}

/// No path here is too long to be printed within the limit on output.
fn large(shape: &Shape, random: &mut Rng) -> Vec<Case> {
    let mut cases = crossings(&winding(shape.board(61, 41), random), 1, random);
    cases.extend(crossings(&scattered(shape.board(70, 100), random), 0, random));
    // One corridor that turns at each edge, for a way of over 1,000 steps.
    let is_wall = |&(row, column): &RowCol| row % 2 == 1 && column != if row % 4 == 1 { 46 } else { 0 };
    cases.push(case(&with_walls(shape.board(47, 47), is_wall), (0, 0), (46, 0)));
    cases.push(case(
        &with_walls(shape.board(200, 200), |&(row, column)| row == 100 && column > 0),
        (0, 199),
        (199, 199),
    ));
    cases
}

fn probes(shape: &Shape) -> Vec<Case> {
    let bent = with_walls(shape.board(4, 5), |&at| [(0, 2), (1, 2), (2, 2), (2, 1)].contains(&at));
    let pairs = [
        ((1, 0), (1, 1)),
        ((1, 1), (1, 3)),
        ((0, 0), (3, 3)),
        ((3, 3), (0, 1)),
        ((0, 3), (3, 0)),
        ((3, 1), (0, 1)),
    ];
    let mut cases = Vec::from(pairs.map(|(start, target)| case(&bent, start, target)));
    let corridors = winding(shape.board(7, 9), &mut Rng::with_seed(5));
    cases.extend([case(&corridors, (6, 0), (0, 6)), case(&corridors, (4, 2), (4, 6))]);
    cases
}
