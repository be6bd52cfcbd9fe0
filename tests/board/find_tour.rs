//! `find_tour` on empty boards, against the existence table.

use crate::support::tours::{brute_force, check_tour, squares};
use knightwalk::{Board, Square, TourAnswer, find_tour};

fn has_closed_tour(m: u32, n: u32) -> bool {
    !(m * n % 2 == 1 || [1, 2, 4].contains(&m) || (m == 3 && [4, 6, 8].contains(&n)))
}

fn table(board: &Board, Square { x, y }: Square, closed: bool) -> bool {
    let (width, height) = (board.width(), board.height());
    let (m, n, line, place) = if height <= width { (height, width, y, x) } else { (width, height, x, y) };
    if closed || has_closed_tour(m, n) {
        return has_closed_tour(m, n);
    }
    let has_corner_colour = (x + y) % 2 == 0;
    match (m, n) {
        (1, 1) => true,
        (1 | 2, _) | (3, 3 | 5 | 6) | (4, 4) => false,
        (3, 4) => place == 1 || place == 4,
        (3, 7) => has_corner_colour && (line, place) != (2, 4),
        (3, 8) => ![(2, 3), (2, 6)].contains(&(line, place)),
        (4, _) => line == 1 || line == 4,
        _ => has_corner_colour,
    }
}

fn check(board: &Board, start: Square, closed: bool) {
    let case = format!("{}x{} from {start}, closed: {closed}", board.width(), board.height());
    match find_tour(board, start, closed).expect(&case) {
        TourAnswer::Found(numbers) => {
            assert!(table(board, start, closed), "{case}");
            check_tour(board, start, closed, &numbers);
        }
        TourAnswer::None(_) => assert!(!table(board, start, closed), "{case}"),
        TourAnswer::GaveUp { .. } => panic!("gave up on {case}"),
    }
}

fn check_every_start(width: u32, height: u32) {
    let board = Board::new(width, height).unwrap();
    for start in squares(&board) {
        check(&board, start, false);
        check(&board, start, true);
    }
}

#[test]
fn every_start_on_every_board_to_20_by_20() {
    (1..=20).for_each(|width| (1..=20).for_each(|height| check_every_start(width, height)));
}

#[test]
fn every_start_on_narrow_boards_to_40() {
    for (short, long) in (1..=5).flat_map(|short| (21..=40).map(move |long| (short, long))) {
        check_every_start(short, long);
        check_every_start(long, short);
    }
}

/// By 29 squares a side, the start's block has had each size, start and set of neighbours that it can.
#[test]
#[ignore = "slow"]
fn every_block_that_can_occur() {
    (5..=29).for_each(|width| (5..=29).for_each(|height| check_every_start(width, height)));
}

fn check_samples(sizes: &[(u32, u32)], starts: usize) {
    let mut random = fastrand::Rng::with_seed(1);
    for &(width, height) in sizes {
        let board = Board::new(width, height).unwrap();
        check(&board, Square::new(width, height), false);
        for _ in 0..starts {
            check(&board, Square::new(random.u32(1..=width), random.u32(1..=height)), random.u8(..4) == 0);
        }
    }
}

#[test]
fn large_boards() {
    for (short, long) in (1..=7).flat_map(|short| (4093..=4096).map(move |long| (short, long))) {
        check_samples(&[(short, long), (long, short)], 6);
    }
    check_samples(&[(999, 999), (1000, 1000), (4096, 101), (203, 4095)], 2);
}

#[test]
#[ignore = "slow"]
fn the_largest_boards() {
    check_samples(&[(4096, 4096), (4095, 4095), (4095, 4096), (3163, 3163)], 2);
}

fn check_table(sizes: &[(u32, u32)]) {
    for &(width, height) in sizes {
        let board = Board::new(width, height).unwrap();
        // The other quarters are mirror images.
        for start in squares(&board).filter(|at| at.x <= width.div_ceil(2) && at.y <= height.div_ceil(2)) {
            for closed in [false, true] {
                let found = brute_force(&board, start, closed);
                assert_eq!(found, table(&board, start, closed), "{width}x{height} from {start}, {closed}");
            }
        }
    }
}

#[test]
fn the_table_agrees_with_exhaustive_search() {
    let sizes = (1..=5).flat_map(|short| (short..=10).map(move |long| (short, long)));
    check_table(&sizes.filter(|(short, long)| short * long <= 30).collect::<Vec<_>>());
}

#[test]
#[ignore = "slow"]
fn the_table_agrees_with_longer_exhaustive_searches() {
    check_table(&[(3, 11), (3, 12), (3, 13), (4, 8), (5, 7), (6, 6)]);
}

#[test]
fn a_start_must_be_a_free_square() {
    let board = Board::new(8, 8).unwrap();
    let holed = board.clone().with_blocked([Square::new(2, 2)]).unwrap();
    for (board, x, y) in [(&board, 0, 1), (&board, 9, 1), (&board, 1, u32::MAX), (&holed, 2, 2)] {
        assert_eq!(find_tour(board, Square::new(x, y), false).unwrap_err().field(), "start");
    }
}

#[test]
fn reasons_can_be_matched_on() {
    use knightwalk::NoTour;
    let reason = |width, height, holes: &[&str], start: &str, closed| {
        let holes = holes.iter().map(|hole| hole.parse().unwrap());
        let (board, start) =
            (Board::new(width, height).unwrap().with_blocked(holes).unwrap(), start.parse().unwrap());
        let TourAnswer::None(reason) = find_tour(&board, start, closed).unwrap() else { panic!("a tour") };
        reason
    };
    assert!(matches!(reason(8, 8, &["a1", "h8"], "b1", false), NoTour::Colours { dark: 30, light: 32, .. }));
    assert!(matches!(reason(8, 8, &["b3", "e5"], "d4", true), NoTour::DeadEnd { closed: true, .. }));
    assert_eq!(reason(3, 3, &[], "a1", false), NoTour::Unreachable);
    assert_eq!(reason(4, 9, &[], "b1", false), NoTour::FourLines);
    assert_eq!(reason(3, 8, &[], "a1", true), NoTour::Schwenk);
    assert_eq!(reason(4, 4, &[], "a1", false), NoTour::Exhausted);
}
