//! How `find_tour` fares on seeded boards with holes.

#[path = "../tests/board/support/mod.rs"]
mod support;

use knightwalk::{TourAnswer, find_tour};
use std::time::{Duration, Instant};

type Shape = fn(&mut fastrand::Rng) -> (u32, u32, u32);

/// A name, how many to try, and each one's width, height and holes.
const FAMILIES: [(&str, usize, Shape); 5] = [
    ("3 to 11 across, about 110 squares, 2–44 holes", 100_000, |random| {
        let width = random.u32(3..=11);
        (width, 115 / width, random.u32(2..45))
    }),
    ("30×30, 20 holes", 200, |_| (30, 30, 20)),
    ("100×100, 800 holes", 40, |_| (100, 100, 800)),
    ("1000×1000, 10 holes", 4, |_| (1000, 1000, 10)),
    ("1000×1000, 10,000 holes", 4, |_| (1000, 1000, 10_000)),
];

fn main() {
    println!("| boards | tried | tour | none | gave up | slowest |\n|---|---|---|---|---|---|");
    for (name, boards, shape) in FAMILIES {
        let (mut random, mut verdicts, mut slowest) = (fastrand::Rng::with_seed(1), [0; 3], Duration::ZERO);
        for _ in 0..boards {
            let (width, height, holes) = shape(&mut random);
            let (board, start, closed) = support::tours::random_puzzle(&mut random, width, height, holes);
            let began = Instant::now();
            verdicts[match find_tour(&board, start, closed).unwrap() {
                TourAnswer::Found(_) => 0,
                TourAnswer::None(_) => 1,
                TourAnswer::GaveUp { .. } => 2,
            }] += 1;
            slowest = slowest.max(began.elapsed());
        }
        let [tour, none, gave_up] = verdicts;
        println!("| {name} | {boards} | {tour} | {none} | {gave_up} | {} ms |", slowest.as_millis().max(1));
    }
}
