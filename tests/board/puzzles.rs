//! `find_tour` on boards with holes.

use crate::support::tours::{brute_force, check_tour, drawn, fingerprint, random_puzzle, squares};
use fastrand::Rng;
use knightwalk::{Board, NoTour, Square, TourAnswer, find_tour};

/// Whether there is a tour, which is checked; `None` if the search gave up.
fn decide(board: &Board, start: Square, closed: bool) -> Option<bool> {
    match find_tour(board, start, closed).unwrap() {
        TourAnswer::Found(numbers) => Some(!check_tour(board, start, closed, &numbers).is_empty()),
        TourAnswer::None(_) => Some(false),
        TourAnswer::GaveUp { .. } => None,
    }
}

fn compare_with_brute_force(boards: usize, most_squares: u32) {
    let (mut random, mut tours) = (Rng::with_seed(3), 0);
    for _ in 0..boards {
        let width = random.u32(3..=6);
        let (height, holes) = (random.u32(3..=most_squares / width), random.u32(..30));
        let (board, start, closed) = random_puzzle(&mut random, width, height, holes * width * height / 100);
        let expected = brute_force(&board, start, closed);
        assert_eq!(decide(&board, start, closed), Some(expected), "{board:?} from {start}, {closed}");
        tours += usize::from(expected);
    }
    assert!((boards / 10..boards * 9 / 10).contains(&tours), "{tours} tours make a one-sided test");
}

#[test]
fn small_boards_agree_with_brute_force() {
    compare_with_brute_force(3000, 32);
}

#[test]
#[ignore = "slow"]
fn more_small_boards_agree_with_brute_force() {
    compare_with_brute_force(30_000, 38);
}

#[test]
fn every_pattern_of_holes_in_4_by_3_agrees_with_brute_force() {
    let empty = Board::new(4, 3).unwrap();
    for pattern in 1..1 << 12 {
        let holes = squares(&empty).enumerate().filter(|(bit, _)| pattern >> bit & 1 == 1);
        let board = empty.clone().with_blocked(holes.map(|(_, square)| square)).unwrap();
        for start in squares(&board).filter(|&square| board.is_free(square)) {
            for closed in [false, true] {
                assert_eq!(decide(&board, start, closed), Some(brute_force(&board, start, closed)));
            }
        }
    }
}

#[test]
fn drawings_are_decided_from_every_start() {
    let drawings = [
        "###...### ###...### ###...### ......... ......... ......... ###...### ###...### ###...###",
        "#...###...# .....#..... ........... ........... #.........# ##.......## ###.....### ####...#### #####.#####",
        ".......... .......... ..######.. ..######.. ..######.. ..######.. ..######.. .......... ..........",
        "##......## #........# ....##.... ...####... ...####... ....##.... #........# ##......##",
        "...####... ...####... ...####... .......... .......... .......... ...####... ...####... ...####...",
        "....###### ....###### ....###### ....###### ....###### .......... .......... .......... ..........",
        "#........................ ......................... ......................... #........................",
    ];
    for drawing in drawings {
        let board = drawn(drawing);
        for start in squares(&board).filter(|&square| board.is_free(square)) {
            let [open, closed] = [false, true].map(|closed| decide(&board, start, closed).expect(drawing));
            assert!(open || !closed, "{drawing} from {start}");
        }
    }
}

#[test]
fn random_puzzles_of_about_100_squares_are_decided() {
    let mut random = Rng::with_seed(4);
    for _ in 0..2000 {
        let width = random.u32(3..=11);
        let (height, holes) = (115 / width, random.u32(2..45));
        let (board, start, closed) = random_puzzle(&mut random, width, height, holes);
        assert!(decide(&board, start, closed).is_some(), "{board:?} from {start}, {closed}");
    }
}

#[test]
fn large_boards_with_a_few_holes_are_solved() {
    let mut random = Rng::with_seed(5);
    for (width, height, holes) in [(30, 30, 20), (100, 100, 50), (301, 300, 101), (6, 2000, 10)] {
        let (board, start, closed) = random_puzzle(&mut random, width, height, holes);
        assert_eq!(decide(&board, start, closed), Some(true), "{width}x{height}");
    }
}

#[test]
fn reasons_say_why() {
    let outcome = |drawing, closed| find_tour(&drawn(drawing), Square::new(1, 1), closed).unwrap();
    assert!(matches!(
        outcome(".#... ..... ..... ..... .#..#", false),
        TourAnswer::None(NoTour::Colours { dark: 12, light: 10, .. })
    ));
    assert_eq!(outcome("...##... ...##... ...##...", false), TourAnswer::None(NoTour::Unreachable));
    assert!(matches!(
        outcome("...... ..#... ...... ...... ...... .....#", true),
        TourAnswer::None(NoTour::DeadEnd { .. })
    ));
}

#[test]
fn a_huge_board_cut_in_two_is_refuted() {
    let wall = (1..=600).flat_map(|y| [Square::new(301, y), Square::new(302, y)]);
    let board = Board::new(600, 600).unwrap().with_blocked(wall).unwrap();
    assert_eq!(find_tour(&board, Square::new(1, 1), false), Ok(TourAnswer::None(NoTour::Unreachable)));
}

#[test]
#[ignore = "slow"]
fn giving_up_states_the_budget() {
    let (board, start, closed) = random_puzzle(&mut Rng::with_seed(9), 2000, 2000, 20_000);
    let answer = find_tour(&board, start, closed).unwrap();
    assert!(matches!(answer, TourAnswer::GaveUp { budget: 150_000_000, .. }));
}

/// Links show these tours, so they may not change.
#[test]
fn tours_are_pinned() {
    let prints = [(8, false), (8, true), (50, false)].map(|(side, closed)| {
        let holes = [Square::new(4, 4), Square::new(5, 4)];
        let board = Board::new(side, side).unwrap().with_blocked(holes).unwrap();
        let Ok(TourAnswer::Found(numbers)) = find_tour(&board, Square::new(1, 1), closed) else { panic!() };
        fingerprint(numbers.into_iter().map(|number| number as u32))
    });
    assert_eq!(prints, [740159694, 3258815574, 501223236]);
}
