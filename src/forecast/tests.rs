//! What only the crate can reach: the estimator on trees that can be counted, and a small budget.

use super::*;
use crate::{Status, TourOptions, tour_search};
use std::ops::RangeInclusive;

pub(crate) fn random_problem(
    random: &mut fastrand::Rng,
    widths: RangeInclusive<u32>,
    heights: RangeInclusive<u32>,
) -> (Board, Square, ForecastOptions) {
    let (width, height) = (random.u32(widths), random.u32(heights));
    let mut square = || Square::new(random.u32(1..=width), random.u32(1..=height));
    let (start, holes) = (square(), [(); 3].map(|()| square()));
    let holes = holes.into_iter().filter(|&hole| hole != start).take(random.usize(..4));
    let mut moves = Moves::KNIGHT.as_slice().to_vec();
    random.shuffle(&mut moves);
    let options = ForecastOptions::default().move_order(Moves::new(&moves).unwrap());
    (
        Board::new(width, height).unwrap().with_blocked(holes).unwrap(),
        start,
        options.closed(random.u32(..4) == 0),
    )
}

/// The worst ratio between an estimate and the real search's count, over `cases` that end within `steps`.
fn worst_ratio(cases: usize, sides: RangeInclusive<u32>, steps: u64) -> f64 {
    let (mut random, mut worst, mut checked) = (fastrand::Rng::with_seed(1), 1f64, 0);
    while checked < cases {
        let (board, start, options) = random_problem(&mut random, sides.clone(), sides.clone());
        let problem = Problem::new(&board, start, &options).unwrap();
        let effort = Effort { most_counted: 0.0, ..Effort::full(&problem.graph) };
        let (Forecast::Found { placed, exact, .. } | Forecast::None { placed, exact, .. }) =
            foretell(&problem, BUDGET, effort).unwrap().0
        else {
            panic!("gave up on {board:?}")
        };
        if exact || placed > steps as f64 / 8.0 {
            continue;
        }
        let options = TourOptions::default().move_order(options.order).closed(options.closed);
        let mut search = tour_search(&board, start, &options).unwrap();
        search.advance(steps);
        assert_ne!(search.status(), Status::Running, "{placed} is far too few");
        let ratio = placed / search.stats().placed as f64;
        (worst, checked) = (worst.max(ratio).max(1.0 / ratio), checked + 1);
    }
    worst
}

#[test]
fn estimates_are_close_to_the_real_counts() {
    let worst = worst_ratio(100, 4..=8, 8_000_000);
    assert!(worst < 1.25, "{worst}");
}

#[test]
#[ignore = "runs long searches"]
fn estimates_are_close_to_the_real_counts_of_long_searches() {
    let worst = worst_ratio(300, 5..=9, 200_000_000);
    println!("worst ratio: {worst}");
    assert!(worst < 2.0);
}

#[test]
fn a_short_budget_gives_up_or_gives_the_same_tour() {
    let options = ForecastOptions::default().closed(true);
    let problem = Problem::new(&Board::new(6, 6).unwrap(), Square::new(2, 3), &options).unwrap();
    let tour = |budget| problem.route(budget).unwrap().map(|route| route.tour);
    let right = tour(BUDGET);
    assert!(right.as_ref().is_some_and(|tour| tour.len() == 36) && tour(0).is_none());
    assert!((0..300).map(|step| tour(step * 199)).all(|found| found.is_none() || found == right));
}
