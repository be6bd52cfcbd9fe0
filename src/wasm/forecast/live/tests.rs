use super::*;
use crate::forecast::tests::random_problem;
use crate::{StepKind, TourOptions, tour_search};

/// The branch after each placement of the real search, unless there are too many.
fn run(board: &Board, start: Square, options: &TourOptions) -> Option<Vec<Vec<Square>>> {
    let mut search = tour_search(board, start, options).unwrap();
    let mut branches = Vec::new();
    while let Some(step) = search.next() {
        if step.kind == StepKind::Place {
            branches.push(search.path().unwrap());
        }
        if branches.len() > 40_000 {
            return None;
        }
    }
    Some(branches)
}

#[test]
fn answers_about_a_branch_agree_with_the_real_search() {
    let (mut random, mut with_tours) = (fastrand::Rng::with_seed(3), 0);
    while with_tours < 30 {
        let (board, start, options) = random_problem(&mut random, 3..=5, 3..=7);
        let search = TourOptions::default().move_order(options.order).closed(options.closed);
        let Some(tree) = run(&board, start, &search.clone().all(true)) else { continue };
        let is_tour = |walk: &&Vec<Square>| {
            walk.len() == board.free_squares()
                && (!options.closed || start.is_knight_move_from(walk[walk.len() - 1]))
        };
        let tours: Vec<_> = tree.iter().filter(is_tour).collect();
        with_tours += usize::from(!tours.is_empty());
        if tours.is_empty() && random.u32(..20) > 0 {
            continue;
        }
        for all in [false, true] {
            let end =
                tree.iter().position(|walk| !all && is_tour(&walk)).map_or(tree.len(), |index| index + 1);
            let mut forecaster = Forecaster::new(&board, start, &options).unwrap();
            let total = match forecaster.forecast {
                _ if all => forecaster.subtree(&[start]).unwrap(),
                Forecast::Found { placed, exact, .. } | Forecast::None { placed, exact, .. } => {
                    Some(Placements { placed, exact })
                }
                Forecast::GaveUp { .. } => None,
            };
            assert_eq!(total, Some(Placements::exactly(end)));
            for _ in 0..40 {
                let index = random.usize(..end);
                let branch = &tree[index];
                let under = tree[index..].iter().take_while(|walk| walk.starts_with(branch)).count();
                assert_eq!(forecaster.subtree(branch).unwrap(), Some(Placements::exactly(under)));
                let alive = tours.iter().map(|tour| shared_length(tour, branch)).max().unwrap_or(0);
                let dead = forecaster.dead_branch(branch, Notation::Chess).unwrap();
                let expected = branch.get(alive).map(|&square| (alive as u32 + 1, square));
                assert_eq!(dead.map(|dead| (dead.number, dead.square)), expected);
            }
        }
    }
}

#[test]
fn the_search_from_d4_is_lost_at_move_nine() {
    let (board, d4, options) = (Board::new(8, 8).unwrap(), Square::new(4, 4), ForecastOptions::default());
    let mut search = tour_search(&board, d4, &TourOptions::default()).unwrap();
    search.advance(100_000);
    let (branch, mut forecaster) = (search.path().unwrap(), Forecaster::new(&board, d4, &options).unwrap());
    let dead = forecaster.dead_branch(&branch, Notation::RowCol).unwrap().unwrap();
    assert_eq!((dead.number, dead.culprit), (9, Some(Square::new(8, 8))));
    assert!(dead.reason.starts_with("Move 9, to [4][7], leaves [0][7] one way in"), "{}", dead.reason);
    let Ok(Forecast::Found { placed, exact: false, .. }) = start_cost(&board, d4, &options) else { panic!() };
    assert!((2e17..4.5e17).contains(&placed), "{placed}");
    assert!(matches!(forecaster.forecast, Forecast::Found { .. }));
    assert_eq!(forecaster.subtree(&[d4, d4]).unwrap_err().field(), "branch");
}

#[test]
fn a_board_too_large_to_forecast_gets_no_invented_answers() {
    let (board, start) = (Board::new(100, 100).unwrap(), Square::new(1, 100));
    let mut search = tour_search(&board, start, &TourOptions::default()).unwrap();
    search.advance(5000);
    let branch = search.path().unwrap();
    let mut forecaster = Forecaster::new(&board, start, &ForecastOptions::default()).unwrap();
    assert_eq!(forecaster.dead_branch(&branch, Notation::Chess), Ok(None));
    assert!(matches!(forecaster.forecast, Forecast::GaveUp { .. }));
    assert_eq!(forecaster.subtree(&branch), Ok(None));
}

#[test]
fn the_map_and_the_forecaster_agree() {
    let options = ForecastOptions::default();
    for (side, start) in [(8, "a8"), (5, "b5"), (8, "d4")] {
        let (board, start) = (Board::new(side, side).unwrap(), start.parse().unwrap());
        let forecaster = Forecaster::new(&board, start, &options).unwrap();
        assert_eq!(forecaster.forecast, start_cost(&board, start, &options).unwrap());
    }
}
