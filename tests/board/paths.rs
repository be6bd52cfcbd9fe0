//! The path searches against known values and an independent Dijkstra.

use crate::support::*;
use knightwalk::{Board, Moves, PathOptions, Search, Square, Status, StepKind, distance, path_search};

fn search(algorithm: &str, board: &Board, start: Square, target: Option<Square>) -> Search {
    path_search(board, start, target, &PathOptions::new(algorithm.parse().unwrap())).unwrap()
}

fn across(side: u32, algorithm: &str) -> Search {
    finished(search(algorithm, &Board::new(side, side).unwrap(), square("a1"), Some(Square::new(side, side))))
}

#[test]
fn known_distances() {
    for (side, start, target, moves) in [
        (4, "3,4", "2,1", Some(2)),
        (4, "a1", "a4", Some(5)),
        (3, "a1", "b2", None),
        (8, "a1", "b2", Some(4)),
        (1, "a1", "a1", Some(0)),
    ] {
        let board = Board::new(side, side).unwrap();
        assert_eq!(distance(&board, square(start), square(target), Moves::KNIGHT), Ok(moves));
        let path = finished(search("bfs", &board, square(start), Some(square(target)))).path().unwrap();
        assert_eq!((path.len() as u32).checked_sub(1), moves);
    }
    for algorithm in ["bfs", "dp", "bidirectional", "astar"] {
        assert_eq!(across(8, algorithm).path().unwrap().len(), 7, "{algorithm}");
        assert_eq!(across(1000, algorithm).path().unwrap().len(), 667, "{algorithm}");
    }
}

#[test]
fn layers_have_the_sizes_of_oeis_a018842() {
    let flood = finished(search("bfs", &Board::new(61, 61).unwrap(), Square::new(31, 31), None));
    assert_eq!(flood.status(), Status::Found);
    let grid = flood.grid().unwrap();
    let sizes: Vec<usize> =
        (0..8).map(|layer| grid.iter().filter(|&&distance| distance == layer).count()).collect();
    assert_eq!(sizes, [1, 8, 32, 68, 96, 120, 148, 176]);
}

#[test]
fn shortest_paths_number_as_in_oeis_a120399() {
    for (side, expected) in (4..=10).zip([2.0, 8.0, 4.0, 6.0, 108.0, 40.0, 20.0]) {
        let paths = across(side, "bfs").count_paths(Square::new(side, side)).unwrap().unwrap();
        assert_eq!((paths.count, paths.exponent, paths.exact), (expected, 0, true));
    }
}

#[test]
fn a_count_beyond_any_float_is_marked_approximate() {
    // From a1 to (3k + 1, 3k + 1), every shortest path is k moves of (2, 1) and k of (1, 2), in any order.
    let k = 600;
    let log10: f64 = (1..=k).map(|i| (f64::from(k + i) / f64::from(i)).log10()).sum();
    let paths = across(3 * k + 1, "bfs").count_paths(Square::new(3 * k + 1, 3 * k + 1)).unwrap().unwrap();
    assert!(!paths.exact && paths.exponent > 308);
    assert!((paths.count.log10() + f64::from(paths.exponent) - log10).abs() < 1e-9);
}

#[test]
fn every_algorithm_agrees_with_dijkstra_on_boards_with_holes() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut improved = 0;
    for _ in 0..1500 {
        let (board, start, target) = random_problem(&mut random, 1..=16, 55);
        let expected = distances(&board, start);
        assert_eq!(distance(&board, start, target, Moves::KNIGHT).unwrap(), expected.get(&target).copied());
        let order = random_order(&mut random);
        for algorithm in ["bfs", "bidirectional", "astar", "dfs"] {
            let options = PathOptions::new(algorithm.parse().unwrap()).moves(order);
            let mut search = path_search(&board, start, Some(target), &options).unwrap();
            let kinds: Vec<StepKind> = search.by_ref().map(|step| step.kind).collect();
            let count = |wanted| kinds.iter().filter(|&&kind| kind == wanted).count() as u64;
            assert_eq!(
                (search.stats().discovered, search.stats().expanded),
                (count(StepKind::Discover), count(StepKind::Expand))
            );
            improved += count(StepKind::Improve);

            let path = search.path().unwrap();
            assert_walk(&board, &path);
            let Some(&moves) = expected.get(&target) else {
                assert_eq!((search.status(), path.len()), (Status::None, 0), "{algorithm}");
                continue;
            };
            assert_eq!((search.status(), path[0], path[path.len() - 1]), (Status::Found, start, target));
            assert!(algorithm == "dfs" || path.len() as u32 == moves + 1, "{algorithm} on {board:?}");
        }
    }
    assert!(improved > 0, "no problem made A* lower a g");
}

#[test]
fn a_flood_labels_every_square_and_knows_a_path_to_each() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..200 {
        let (board, start, _) = random_problem(&mut random, 1..=12, 40);
        let (expected, flood) = (distances(&board, start), finished(search("bfs", &board, start, None)));
        for (index, &label) in (0..).zip(&flood.grid().unwrap()) {
            let square = Square::new(index % board.width() + 1, board.height() - index / board.width());
            assert_eq!(label, expected.get(&square).map_or(-1, |&moves| moves as i32));
            assert_eq!(flood.path_to(square).unwrap().len() as i32, label + 1);
        }
    }
}

#[test]
fn the_formula_and_the_recurrence_hold_for_all_pairs_on_empty_boards_from_5x5() {
    for (width, height) in [(5, 5), (5, 6), (6, 6), (7, 5), (8, 8), (5, 20), (17, 6), (11, 12)] {
        let board = Board::new(width, height).unwrap();
        for start in free_squares(&board) {
            for (target, moves) in distances(&board, start) {
                assert_eq!(distance(&board, start, target, Moves::KNIGHT), Ok(Some(moves)));
                let mut dp = search("dp", &board, start, Some(target));
                let table_says = dp.by_ref().filter(|step| step.offset.is_some()).last().unwrap().value;
                let path = dp.path().unwrap();
                assert_walk(&board, &path);
                assert_eq!(
                    (table_says, path.len() as u32 - 1, path[path.len() - 1]),
                    (Some(moves), moves, target)
                );
            }
        }
    }
}

#[test]
fn refusals_name_the_field_and_the_way_out() {
    let (open, a1) = (Board::new(8, 8).unwrap(), square("a1"));
    let holed = open.clone().with_blocked([square("d4")]).unwrap();
    for (board, algorithm, target, field, advice) in [
        (&Board::new(4, 9).unwrap(), "dp", Some(a1), "algorithm", "side under 5, so use bfs"),
        (&holed, "dp", Some(a1), "algorithm", "blocked squares, so use bfs"),
        (&open, "astar", None, "target", "bfs to flood"),
        (&open, "dijkstra", Some(a1), "algorithm", "bfs, dp, bidirectional, astar, dfs"),
        (&open, "bfs", Some(square("i1")), "target", "a1 (1,1) to h8"),
        (&holed, "bfs", Some(square("d4")), "target", "blocked"),
    ] {
        let search = |algorithm| path_search(board, a1, target, &PathOptions::new(algorithm));
        let error = algorithm.parse().and_then(search).unwrap_err();
        assert_eq!(error.field(), field);
        assert!(error.to_string().contains(advice), "{error}");
    }
}
