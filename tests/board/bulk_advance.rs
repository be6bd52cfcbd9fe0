//! Bulk advances of backtracking on small boards count whole subtrees at once, and must land where single steps do.

use crate::support::*;
use knightwalk::{TourOptions, tour_search};

#[test]
fn bulk_advances_land_where_single_steps_do() {
    let mut random = fastrand::Rng::with_seed(16);
    for round in 0..90 {
        // Tours are close together on the smaller boards, and a bulk advance must stop at each.
        let (board, start, _) = random_problem(&mut random, 5..=8, round % 3 * 4);
        let options = TourOptions::default().move_order(random_order(&mut random));
        let options = options.closed(random.bool()).all(random.bool());
        let [mut stepped, mut bulk] = [(); 2].map(|()| tour_search(&board, start, &options).unwrap());
        for _ in 0..6 {
            let steps = random.usize(..200_000);
            assert_eq!(bulk.advance(steps as u64), stepped.by_ref().take(steps).count() as u64);
            assert_eq!(state(&bulk), state(&stepped));
            assert_eq!(bulk.next(), stepped.next());
        }
    }
}
