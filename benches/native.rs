//! The crate's BFS beside the `pathfinding` crate's, corner to corner on 1000×1000, interleaved.

use knightwalk::{Board, Moves, PathOptions, Square, path_search};
use std::time::Instant;

const SIDE: i32 = 1000;
const ROUNDS: usize = 9;

fn ours() -> usize {
    let (board, corner) =
        (Board::new(SIDE as u32, SIDE as u32).unwrap(), Square::new(SIDE as u32, SIDE as u32));
    let mut search = path_search(&board, Square::new(1, 1), Some(corner), &PathOptions::default()).unwrap();
    search.advance(u64::MAX);
    search.path().unwrap().len()
}

fn theirs() -> usize {
    let moves = <[(i32, i32); 8]>::try_from(Moves::KNIGHT.as_slice()).unwrap();
    let on_board = |&(x, y): &(i32, i32)| (1..=SIDE).contains(&x) && (1..=SIDE).contains(&y);
    let successors =
        |&(x, y): &(i32, i32)| moves.into_iter().map(move |(dx, dy)| (x + dx, y + dy)).filter(on_board);
    pathfinding::prelude::bfs(&(1, 1), successors, |&square| square == (SIDE, SIDE)).unwrap().len()
}

fn seconds(search: fn() -> usize) -> f64 {
    let began = Instant::now();
    assert_eq!(search(), 667);
    began.elapsed().as_secs_f64()
}

fn main() {
    let mut ratios: Vec<f64> = (0..ROUNDS).map(|_| seconds(theirs) / seconds(ours)).collect();
    ratios.sort_by(f64::total_cmp);
    println!(
        "native BFS, 1000×1000: {:.1}× as fast as the pathfinding crate (median of {ROUNDS})",
        ratios[ROUNDS / 2]
    );
}
