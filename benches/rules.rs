//! How often each ranking rule finishes a tour with no backtrack. The default rule is the best of these.

use knightwalk::{Board, Square, Status, TourAlgorithm, TourOptions, find_tour, tour_search};

const RULES: [&str; 7] = [
    "onward",
    "onward random",
    "onward pohl",
    "onward centre",
    "onward -centre",
    "onward pohl -centre",
    "onward -centre pohl",
];
const SIDES: [std::ops::RangeInclusive<u32>; 4] = [8..=8, 5..=20, 21..=100, 101..=300];
const TRIALS: usize = 200;

/// Random starts that have a tour, on random boards with sides in the range.
fn problems(sides: &std::ops::RangeInclusive<u32>) -> Vec<(Board, Square)> {
    let mut random = fastrand::Rng::with_seed(1);
    let draw = || {
        let (width, height) = (random.u32(sides.clone()), random.u32(sides.clone()));
        (Board::new(width, height).unwrap(), Square::new(random.u32(1..=width), random.u32(1..=height)))
    };
    let has_tour = |(board, start): &(Board, Square)| {
        matches!(find_tour(board, *start, false), Ok(knightwalk::TourAnswer::Found(_)))
    };
    std::iter::repeat_with(draw).filter(has_tour).take(TRIALS).collect()
}

fn main() {
    let problems = SIDES.each_ref().map(problems);
    println!("| rule | 8×8 | sides 5–20 | 21–100 | 101–300 |\n|---|---|---|---|---|");
    for rule in RULES {
        let options = TourOptions::new(TourAlgorithm::Warnsdorff).rule(rule.parse().unwrap());
        let is_straight = |(board, start): &&(Board, Square)| {
            let mut search = tour_search(board, *start, &options).unwrap();
            search.advance(board.free_squares() as u64 + 1);
            search.status() == Status::Found
        };
        let shares = problems.each_ref().map(|set| {
            format!("{:.1}%", 100.0 * set.iter().filter(is_straight).count() as f64 / TRIALS as f64)
        });
        println!("| `{rule}` | {} |", shares.join(" | "));
    }
}
