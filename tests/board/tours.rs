//! The backtracking searches against published counts and a plain recursive search.

use crate::support::*;
use knightwalk::{Board, Moves, Search, Square, Status, TourOptions, tour_search};

const SEARCHING: [&str; 3] = ["backtrack", "warnsdorff", "pruned"];

fn run(board: &Board, start: Square, options: TourOptions) -> Search {
    finished(tour_search(board, start, &options).unwrap())
}

fn count(algorithm: &str, board: &Board, start: Square, closed: bool) -> u64 {
    run(board, start, TourOptions::new(algorithm.parse().unwrap()).closed(closed).all(true)).stats().tours
}

/// The textbook recursion, to the end: it returns the squares placed, and gathers every tour in order.
fn recurse(board: &Board, order: Moves, path: &mut Vec<Square>, tours: &mut Vec<Vec<Square>>) -> u64 {
    if path.len() == board.free_squares() {
        tours.push(path.clone());
    }
    let mut placed = 1;
    for next in neighbours(board, path[path.len() - 1], order) {
        if !path.contains(&next) {
            path.push(next);
            placed += recurse(board, order, path, tours);
            path.pop();
        }
    }
    placed
}

#[test]
fn textbook_placements() {
    for (width, height, start, status, placed) in [
        (1, 1, "a1", Status::Found, 1),
        (4, 3, "a3", Status::Found, 62),
        (4, 4, "a4", Status::None, 2_223),
        (5, 5, "a5", Status::Found, 8_840),
        (5, 5, "b5", Status::None, 1_829_421),
        (6, 6, "a6", Status::Found, 248_169),
        (8, 8, "a8", Status::Found, 8_250_733),
    ] {
        let search = run(&Board::new(width, height).unwrap(), square(start), TourOptions::default());
        assert_eq!(
            (search.status(), search.stats().placed),
            (status, placed),
            "{width}x{height} from {start}"
        );
    }
}

#[test]
fn the_textbook_tour_of_the_chessboard() {
    let expected: Vec<i32> =
        include_str!("../samples/tour-8x8.txt").split_whitespace().map(|n| n.parse().unwrap()).collect();
    assert_eq!(
        run(&Board::new(8, 8).unwrap(), square("a8"), TourOptions::default()).grid().unwrap(),
        expected
    );
}

#[test]
fn published_counts() {
    for algorithm in SEARCHING {
        // OEIS A165134.
        for (start, tours) in [("a1", 304), ("c3", 64), ("b2", 56), ("c1", 56)] {
            assert_eq!(
                count(algorithm, &Board::new(5, 5).unwrap(), square(start), false),
                tours,
                "{algorithm}"
            );
        }
        // Twice OEIS A169696 and A079137.
        for (width, height, tours) in [(3, 4, 16), (3, 7, 104), (3, 8, 792), (4, 5, 164), (4, 6, 1_488)] {
            let board = Board::new(width, height).unwrap();
            let total: u64 =
                free_squares(&board).into_iter().map(|start| count(algorithm, &board, start, false)).sum();
            assert_eq!(total, tours, "{algorithm} on {width}x{height}");
        }
        // Twice OEIS A070030.
        assert_eq!(count(algorithm, &Board::new(3, 10).unwrap(), square("a1"), true), 32, "{algorithm}");
    }
    // Twice OEIS A175855 and A001230.
    assert_eq!(count("pruned", &Board::new(5, 6).unwrap(), square("c2"), true), 16);
    assert_eq!(count("pruned", &Board::new(6, 6).unwrap(), square("a1"), true), 19_724);
}

#[test]
#[ignore = "slow: billions of steps"]
fn published_counts_without_pruning() {
    for algorithm in ["backtrack", "warnsdorff"] {
        assert_eq!(count(algorithm, &Board::new(5, 6).unwrap(), square("c2"), true), 16);
        assert_eq!(count(algorithm, &Board::new(6, 6).unwrap(), square("c3"), true), 19_724);
    }
}

#[test]
fn no_algorithm_loses_a_tour_that_plain_recursion_finds() {
    let mut random = fastrand::Rng::with_seed(3);
    let (mut with_open, mut with_closed) = (0, 0);
    for _ in 0..1500 {
        let (board, start, _) = random_problem(&mut random, 3..=6, 25);
        if board.free_squares() > 21 {
            continue;
        }
        let (order, mut tours) = (random_order(&mut random), Vec::new());
        let placed = recurse(&board, order, &mut vec![start], &mut tours);
        let rule = ["onward -centre", "pohl", "-onward random:4", "centre, onward, pohl"][random.usize(..4)];
        for closed in [false, true] {
            tours.retain(|tour| !closed || is_move(tour[tour.len() - 1], start));
            *(if closed { &mut with_closed } else { &mut with_open }) += usize::from(!tours.is_empty());
            for algorithm in SEARCHING {
                let options = TourOptions::new(algorithm.parse().unwrap())
                    .move_order(order)
                    .rule(rule.parse().unwrap())
                    .closed(closed);
                let (every, first) =
                    (run(&board, start, options.clone().all(true)), run(&board, start, options));
                assert_eq!(every.stats().tours, tours.len() as u64, "{algorithm} on {board:?}");
                assert!(algorithm == "pruned" || every.stats().placed == placed);
                let path = first.path().unwrap();
                assert_eq!((every.status(), every.path().unwrap()), (first.status(), path.clone()));
                assert_eq!(first.status() == Status::Found, tours.contains(&path));
                assert!(algorithm != "backtrack" || tours.first().is_none_or(|tour| *tour == path));
            }
        }
    }
    assert!(with_open > 20 && with_closed > 0, "too few solvable boards: {with_open}, {with_closed}");
}

#[test]
fn warnsdorff_always_takes_a_square_with_fewest_onward_moves() {
    let (board, order) = (Board::new(12, 9).unwrap(), Moves::KNIGHT);
    let search = run(&board, square("c2"), TourOptions::new("warnsdorff".parse().unwrap()));
    let path = search.path().unwrap();
    assert_eq!((path.len(), search.stats().backtracks), (108, 0));
    for taken in 1..path.len() {
        let unvisited =
            |from| neighbours(&board, from, order).into_iter().filter(|next| !path[..taken].contains(next));
        let fewest = unvisited(path[taken - 1]).map(|next| unvisited(next).count()).min();
        assert_eq!(Some(unvisited(path[taken]).count()), fewest);
    }
}
