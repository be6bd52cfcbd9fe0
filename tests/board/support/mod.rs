//! Oracles that share no code with the crate, and random problems to put to them.
#![allow(dead_code, reason = "the benchmarks use only a part")]

pub mod tours;

use knightwalk::{Board, Moves, Search, Square, Stats, Status, Step};
use std::collections::HashMap;

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn free_squares(board: &Board) -> Vec<Square> {
    tours::squares(board).filter(|&square| board.is_free(square)).collect()
}

pub fn is_move(one: Square, other: Square) -> bool {
    one.x.abs_diff(other.x) * one.y.abs_diff(other.y) == 2
}

pub fn neighbours(board: &Board, from: Square, order: Moves) -> Vec<Square> {
    let shifted = |(dx, dy)| Square::new(from.x.wrapping_add_signed(dx), from.y.wrapping_add_signed(dy));
    order.as_slice().iter().copied().map(shifted).filter(|&to| board.is_free(to)).collect()
}

/// Distances by the `pathfinding` crate's Dijkstra.
pub fn distances(board: &Board, start: Square) -> HashMap<Square, u32> {
    let moves = |&from: &Square| neighbours(board, from, Moves::KNIGHT).into_iter().map(|to| (to, 1));
    let reached = pathfinding::prelude::dijkstra_all(&start, moves);
    reached.into_iter().map(|(square, (_, distance))| (square, distance)).chain([(start, 0)]).collect()
}

/// A board with sides in `sides` and up to `holes` percent blocked, and two free squares of it.
pub fn random_problem(
    random: &mut fastrand::Rng,
    sides: std::ops::RangeInclusive<u32>,
    holes: u8,
) -> (Board, Square, Square) {
    let board = Board::new(random.u32(sides.clone()), random.u32(sides)).unwrap();
    let squares = free_squares(&board);
    let [start, target] = [(); 2].map(|()| squares[random.usize(..squares.len())]);
    let share = random.u8(..=holes);
    let blocked =
        squares.into_iter().filter(|&square| random.u8(..100) < share && square != start && square != target);
    (board.with_blocked(blocked).unwrap(), start, target)
}

pub fn random_order(random: &mut fastrand::Rng) -> Moves {
    let mut moves = Moves::KNIGHT.as_slice().to_vec();
    random.shuffle(&mut moves);
    Moves::new(&moves).unwrap()
}

pub fn assert_walk(board: &Board, path: &[Square]) {
    assert!(path.iter().all(|&square| board.is_free(square)), "{path:?} leaves the free squares");
    assert!(path.windows(2).all(|pair| is_move(pair[0], pair[1])), "{path:?} is not a knight's walk");
    assert_eq!(path.iter().collect::<std::collections::HashSet<_>>().len(), path.len(), "{path:?} revisits");
}

pub fn finished(mut search: Search) -> Search {
    search.advance(u64::MAX);
    search
}

pub type State = (u64, Status, Stats, Vec<Square>, Vec<i32>);

pub fn state(search: &Search) -> State {
    (search.position(), search.status(), search.stats(), search.path().unwrap(), search.grid().unwrap())
}

/// FNV-1a over each step's kind and square, which is what a link's `step` relies on.
pub fn fingerprint(steps: impl Iterator<Item = Step>) -> u64 {
    let text =
        steps.flat_map(|step| format!("{:?} {:?};", step.kind, step.square.map(|s| (s.x, s.y))).into_bytes());
    text.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// Steps one search for up to `length` steps, then jumps about in another and compares.
pub fn assert_jumps_match_steps(make: impl Fn() -> Search, length: usize, random: &mut fastrand::Rng) {
    let mut stepped = make();
    let (mut states, mut steps) = (vec![state(&stepped)], Vec::new());
    while let Some(step) = (steps.len() < length).then(|| stepped.next()).flatten() {
        steps.push(step);
        states.push(state(&stepped));
    }
    let mut jumping = make();
    for _ in 0..60 {
        let (here, last) = (jumping.position() as usize, steps.len());
        match random.u8(..5) {
            0 => jumping.seek(random.usize(..=last) as u64),
            1 => jumping.seek(last as u64),
            2 => {
                let count = random.usize(..=last - here) as u64;
                assert_eq!(jumping.advance(count), count);
            }
            _ => jumping.seek(here.saturating_sub(random.usize(1..12)) as u64),
        }
        let position = jumping.position() as usize;
        assert_eq!(state(&jumping), states[position]);
        if position < last && random.bool() {
            assert_eq!(jumping.next(), Some(steps[position]));
        }
    }
    // All the way back, a step at a time.
    jumping.seek(steps.len() as u64);
    for position in (0..steps.len()).rev() {
        jumping.seek(position as u64);
        assert_eq!(state(&jumping), states[position]);
    }
}
