//! The forecast against published counts, and against the search that it foretells.

use knightwalk::{
    Board, ErrorKind, Forecast, ForecastOptions, Hopeless, MOST_PLACED, Moves, NoTour, Square, Status,
    TourAnswer, TourOptions, find_tour, forecast, tour_search,
};
use serde_json::json;

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn textbook(width: u32, height: u32, start: &str) -> Forecast {
    forecast(&Board::new(width, height).unwrap(), square(start), &ForecastOptions::default()).unwrap()
}

fn cost(foretold: &Forecast) -> (f64, bool) {
    match *foretold {
        Forecast::Found { placed, exact, .. } | Forecast::None { placed, exact, .. } => (placed, exact),
        _ => panic!("{foretold:?}"),
    }
}

fn random_order(random: &mut fastrand::Rng) -> Moves {
    let mut moves = Moves::KNIGHT.as_slice().to_vec();
    random.shuffle(&mut moves);
    Moves::new(&moves).unwrap()
}

fn squares(width: u32, height: u32) -> impl Iterator<Item = Square> {
    (1..=width).flat_map(move |x| (1..=height).map(move |y| Square::new(x, y)))
}

#[test]
fn short_searches_are_counted_exactly() {
    for (width, height, start, has_tour, placed) in [
        (1, 1, "a1", true, 1),
        (4, 3, "a3", true, 62),
        (4, 4, "a4", false, 2223),
        (5, 5, "a5", true, 8840),
        (5, 5, "b5", false, 1_829_421),
        (6, 6, "a6", true, 248_169),
        (8, 8, "a8", true, 8_250_733),
        (8, 8, "a1", true, 3_242_065),
    ] {
        let foretold = textbook(width, height, start);
        assert_eq!(matches!(foretold, Forecast::Found { .. }), has_tour);
        assert_eq!(cost(&foretold), (f64::from(placed), true));
    }
}

#[test]
fn the_chessboard_has_its_known_wrong_moves_and_costs() {
    for (start, number, count) in [
        ("a8", 35, 8_250_733.0),
        ("a1", 38, 3_242_065.0),
        ("h8", 34, 27_241_113.0),
        ("b5", 26, 10_501_204_800.0),
        ("d4", 9, 3e17),
        ("a5", 3, 7e20),
    ] {
        let Forecast::Found { placed, first_wrong: Some(wrong), .. } = textbook(8, 8, start) else {
            panic!()
        };
        assert_eq!(wrong.number, number);
        // The last two are themselves estimates, known to one figure.
        let slack = if count > 1e12 { 1.5 } else { 1.25 };
        assert!((1.0 / slack..slack).contains(&(placed / count)), "{start}: {placed}");
    }
    let costs: Vec<f64> = squares(8, 8).map(|start| cost(&textbook(8, 8, &start.to_string())).0).collect();
    assert_eq!(costs.iter().filter(|&&placed| placed < 1e8).count(), 10);
    assert_eq!(costs.iter().filter(|&&placed| placed > 1e12).count(), 39);
}

#[test]
fn d4_goes_wrong_by_leaving_h8_one_way_in() {
    let Forecast::Found { path, exact: false, first_wrong: Some(wrong), .. } = textbook(8, 8, "d4") else {
        panic!()
    };
    let tour = "d4 e2 g1 h3 g5 h7 f8 g6 h8 f7 h6 g8 e7 f5 g3 h1 f2 g4 h2 f3 h4 g2 f4 h5 g7 e8 f6 d7 e5 c6 b8 a6 \
                b4 d3 e1 c2 a1 b3 c1 a2 c3 d1 e3 f1 d2 b1 a3 b5 a7 c8 d6 e4 c5 e6 d8 b7 a5 c4 b2 a4 b6 d5 c7 a8";
    assert_eq!(path, tour.split(' ').map(square).collect::<Vec<_>>());
    assert_eq!((wrong.square, wrong.cause), (square("h4"), Hopeless::DeadEnd { square: square("h8") }));
    let reason = &wrong.reason;
    assert!(reason.contains("h8") && reason.contains("move 64 is on a light square"), "{reason}");
    assert_eq!(
        json!(textbook(8, 8, "d4"))["firstWrong"],
        json!({ "move": 9, "square": [8, 4], "reason": reason })
    );
}

#[test]
fn results_serialise_to_the_javascript_shapes() {
    assert_eq!(
        json!(textbook(1, 1, "a1")),
        json!({ "status": "found", "path": [[1, 1]], "placed": 1.0, "exact": true })
    );
    let reason = "No tour: every walk from this start fails.";
    assert_eq!(
        json!(textbook(4, 4, "a4")),
        json!({ "status": "none", "reason": reason, "placed": 2223.0, "exact": true })
    );
    assert_eq!(json!(textbook(70, 70, "a1"))["status"], "gave-up");
}

#[test]
fn it_foretells_the_real_search_on_random_problems() {
    let (mut random, mut tours, mut failures) = (fastrand::Rng::with_seed(2), 0, 0);
    while tours < 150 {
        // The long thin boards have more than 64 squares, which are counted another way.
        let (width, height) = if random.u32(..20) == 0 {
            (2, random.u32(130..200))
        } else {
            (random.u32(1..=6), random.u32(3..=9))
        };
        let mut free: Vec<Square> = squares(width, height).collect();
        random.shuffle(&mut free);
        let holes = free[1..].iter().copied().take(random.usize(..5));
        let board = Board::new(width, height).unwrap().with_blocked(holes).unwrap();
        let (start, order, closed) = (free[0], random_order(&mut random), random.u32(..3) == 0);
        if failures > 3 * tours && !matches!(find_tour(&board, start, closed), Ok(TourAnswer::Found(_))) {
            continue;
        }
        let mut search =
            tour_search(&board, start, &TourOptions::default().move_order(order).closed(closed)).unwrap();
        search.advance(2_000_000);
        if search.status() == Status::Running {
            continue;
        }
        let foretold =
            forecast(&board, start, &ForecastOptions::default().move_order(order).closed(closed)).unwrap();
        assert_eq!(cost(&foretold), (search.stats().placed as f64, true));
        let Forecast::Found { path, first_wrong, .. } = foretold else {
            assert_eq!(search.status(), Status::None);
            failures += 1;
            continue;
        };
        assert_eq!((search.status(), &path), (Status::Found, &search.path().unwrap()));
        // The search first leaves its tour by the first move that is open to it.
        let first_open = |depth: usize| {
            let Square { x, y } = path[depth - 1];
            let landings = order
                .as_slice()
                .iter()
                .map(|&(dx, dy)| Square::new(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)));
            landings.into_iter().find(|to| board.is_free(*to) && !path[..depth].contains(to)).unwrap()
        };
        let wrong = (1..path.len()).find(|&depth| first_open(depth) != path[depth]);
        assert_eq!(
            first_wrong.map(|wrong| (wrong.number as usize, wrong.square)),
            wrong.map(|depth| (depth + 1, first_open(depth)))
        );
        tours += 1;
    }
}

#[test]
fn a_search_on_more_than_64_squares_is_counted_too() {
    let (mut random, mut checked) = (fastrand::Rng::with_seed(4), 0);
    while checked < 10 {
        let holes = squares(3, 45).skip(1).filter(|_| random.u32(..10) < 3);
        let board = Board::new(3, 45).unwrap().with_blocked(holes).unwrap();
        let mut search = tour_search(&board, square("a1"), &TourOptions::default()).unwrap();
        search.advance(1_000_000);
        if search.status() != Status::Running && search.stats().placed > 200_000 {
            let foretold = forecast(&board, square("a1"), &ForecastOptions::default()).unwrap();
            assert_eq!(cost(&foretold), (search.stats().placed as f64, true));
            checked += 1;
        }
    }
}

/// Forecasts one start in `every`, on each empty board up to 8×8, open and closed.
fn sweep(orders: usize, every: u32) {
    let mut random = fastrand::Rng::with_seed(5);
    for Square { x: width, y: height } in squares(8, 8) {
        let board = Board::new(width, height).unwrap();
        for (start, closed) in squares(width, height).flat_map(|start| [(start, false), (start, true)]) {
            let has_tour = matches!(find_tour(&board, start, closed), Ok(TourAnswer::Found(_)));
            // Without a tour, the order makes no difference.
            for _ in 0..if has_tour { orders } else { 1 } {
                if random.u32(..every) == 0 {
                    let options =
                        ForecastOptions::default().move_order(random_order(&mut random)).closed(closed);
                    let foretold = forecast(&board, start, &options).unwrap();
                    assert!(cost(&foretold).0 >= 1.0);
                    assert_eq!(matches!(foretold, Forecast::Found { .. }), has_tour);
                }
            }
        }
    }
}

#[test]
fn it_never_gives_up_on_a_sample_of_small_empty_boards() {
    sweep(1, 8);
}

#[test]
#[ignore = "takes minutes"]
fn it_never_gives_up_on_a_small_empty_board() {
    sweep(20, 1);
}

#[test]
fn large_boards_get_a_finite_answer_or_give_up() {
    let Forecast::Found { path, placed, .. } = textbook(16, 16, "a16") else { panic!() };
    assert!(path.len() == 256 && placed < MOST_PLACED);
    assert!(matches!(textbook(4096, 4096, "a1"), Forecast::GaveUp { .. }));
    let foretold = textbook(4095, 4095, "b1");
    assert!(matches!(foretold, Forecast::None { cause: NoTour::Colours { .. }, .. }));
    assert_eq!(cost(&foretold), (MOST_PLACED, false));
    assert_eq!(cost(&textbook(2, 4096, "a1")), (2048.0, true));
}

#[test]
fn a_start_that_cannot_be_stood_on_is_refused() {
    let board = Board::new(8, 8).unwrap().with_blocked([square("d4")]).unwrap();
    let kind = |start| forecast(&board, square(start), &ForecastOptions::default()).unwrap_err().kind();
    assert_eq!(
        (kind("d4"), kind("i1")),
        (ErrorKind::Blocked(square("d4")), ErrorKind::OffBoard(square("i1")))
    );
}
