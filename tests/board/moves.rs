//! Pieces other than the knight, against known values and an independent search.

use crate::support::*;
use knightwalk::{
    Ability, Board, ErrorKind, ForecastOptions, Moves, PathAlgorithm, PathOptions, Search, Square, Status,
    StepKind, TourOptions, distance, forecast, path_search, tour_search,
};
use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};

const SEARCHES: [&str; 4] = ["bfs", "bidirectional", "astar", "dfs"];

fn search(algorithm: &str, moves: Moves, board: &Board, start: Square, target: Option<Square>) -> Search {
    path_search(board, start, target, &PathOptions::new(algorithm.parse().unwrap()).moves(moves)).unwrap()
}

/// Each reachable square's distance, and its number of shortest paths.
fn plain_bfs(moves: Moves, board: &Board, start: Square) -> HashMap<Square, (u32, f64)> {
    let (mut reached, mut queue) = (HashMap::from([(start, (0, 1.0))]), VecDeque::from([start]));
    while let Some(from) = queue.pop_front() {
        let (distance, ways) = reached[&from];
        for &(dx, dy) in moves.as_slice() {
            let to = Square::new(from.x.wrapping_add_signed(dx), from.y.wrapping_add_signed(dy));
            if board.is_free(to) {
                let known = reached.entry(to).or_insert_with(|| {
                    queue.push_back(to);
                    (distance + 1, 0.0)
                });
                known.1 += if known.0 == distance + 1 { ways } else { 0.0 };
            }
        }
    }
    reached
}

/// Mostly lists with one-way moves. Some reach past the board.
fn random_moves(random: &mut fastrand::Rng) -> Moves {
    match random.u8(..10) {
        0 => return Moves::GRID,
        1 => return Moves::KING,
        2 => return Moves::leaper(random.u32(..4), random.u32(1..5)).unwrap(),
        _ => {}
    }
    let (count, reach) = (random.usize(1..=8), random.choice([1, 2, 2, 3, 3, 5, 16]).unwrap());
    let mut list = Vec::new();
    while list.len() < count {
        let step = (random.i32(-reach..=reach), random.i32(-reach..=reach));
        if step != (0, 0) && !list.contains(&step) {
            list.push(step);
        }
    }
    Moves::new(&list).unwrap()
}

#[test]
fn every_search_agrees_with_a_plain_bfs() {
    let mut random = fastrand::Rng::with_seed(24);
    let (mut found, mut improved_twice) = (0, 0);
    for _ in 0..3000 {
        let moves = random_moves(&mut random);
        let (board, start, target) = random_problem(&mut random, 1..=22, 35);
        let fewest = plain_bfs(moves, &board, start).get(&target).map(|&(distance, _)| distance);
        assert_eq!(distance(&board, start, target, moves), Ok(fewest));
        found += usize::from(fewest.is_some());
        for algorithm in SEARCHES {
            let context = format!("{algorithm}, {moves:?} from {start} to {target} on {board:?}");
            let mut search = search(algorithm, moves, &board, start, Some(target));
            let mut improvements = HashMap::new();
            for step in search.by_ref().filter(|step| step.kind == StepKind::Improve) {
                *improvements.entry(step.square).or_insert(0) += 1;
            }
            improved_twice += improvements.values().filter(|&&times| times > 1).count();
            let path = search.path().unwrap();
            let Some(fewest) = fewest else {
                assert_eq!((search.status(), path.len()), (Status::None, 0), "{context}");
                continue;
            };
            assert_eq!((search.status(), path[0], path[path.len() - 1]), (Status::Found, start, target));
            for pair in path.windows(2) {
                let step = (pair[1].x as i32 - pair[0].x as i32, pair[1].y as i32 - pair[0].y as i32);
                assert!(moves.as_slice().contains(&step) && board.is_free(pair[1]), "{context}");
            }
            assert!(algorithm == "dfs" || path.len() as u32 == fewest + 1, "{context}");
        }
    }
    assert!(found > 1000 && improved_twice > 0, "too easy: {found} paths, {improved_twice} improved twice");
}

#[test]
fn every_search_rewinds_and_jumps_as_it_steps() {
    let mut random = fastrand::Rng::with_seed(25);
    for round in 0..1200 {
        let moves = random_moves(&mut random);
        let (board, start, target) = random_problem(&mut random, 1..=18, 30);
        let make = || search(SEARCHES[round % 4], moves, &board, start, Some(target));
        assert_jumps_match_steps(make, 1500, &mut random);
    }
}

#[test]
fn astar_rewinds_when_it_improves_squares_many_times() {
    // The long move makes the estimate weak.
    let moves: Moves = "1,0 0,1 -1,0 0,-1 3,1 -2,2 1,-3 5,5".parse().unwrap();
    let mut random = fastrand::Rng::with_seed(26);
    for _ in 0..40 {
        let (board, start, target) = random_problem(&mut random, 16..=24, 20);
        assert_jumps_match_steps(|| search("astar", moves, &board, start, Some(target)), 3000, &mut random);
    }
}

#[test]
fn astar_expands_by_least_f_then_least_h_then_reading_order() {
    let mut random = fastrand::Rng::with_seed(30);
    for round in 0..2000 {
        let moves = if round % 4 == 0 { Moves::KNIGHT } else { random_moves(&mut random) };
        let (board, start, target) = random_problem(&mut random, 1..=24, 35);
        let mut waiting = HashMap::new();
        for step in search("astar", moves, &board, start, Some(target)) {
            let (Some(square), Some(g), Some(h)) = (step.square, step.value, step.estimate) else { break };
            if step.kind == StepKind::Expand {
                let best = waiting.values().min().copied();
                assert_eq!(waiting.remove(&square), best, "{moves:?} from {start} to {target} on {board:?}");
            } else {
                waiting.insert(square, (g + h, h, Reverse(square.y), square.x));
            }
        }
    }
}

#[test]
fn a_flood_numbers_every_square_and_counts_its_paths() {
    let mut random = fastrand::Rng::with_seed(27);
    for _ in 0..300 {
        let moves = random_moves(&mut random);
        let (board, start, _) = random_problem(&mut random, 1..=12, 25);
        let (expected, flood) =
            (plain_bfs(moves, &board, start), finished(search("bfs", moves, &board, start, None)));
        for (index, &number) in (0..).zip(&flood.grid().unwrap()) {
            let square = Square::new(index % board.width() + 1, board.height() - index / board.width());
            let paths = flood.count_paths(square).unwrap();
            assert_eq!(
                u32::try_from(number).ok().zip(paths.map(|paths| paths.count)),
                expected.get(&square).copied()
            );
        }
    }
}

#[test]
fn the_estimate_never_overshoots_and_is_exact_for_grid_and_king() {
    let mut random = fastrand::Rng::with_seed(28);
    for _ in 0..1000 {
        let moves = random_moves(&mut random);
        let (board, start, target) = random_problem(&mut random, 1..=20, 0);
        let Some(&(fewest, _)) = plain_bfs(moves, &board, start).get(&target) else { continue };
        let mut search = search("astar", moves, &board, start, Some(target));
        let estimate = search.next().unwrap().estimate.unwrap();
        assert!(estimate <= fewest, "{moves:?}");
        if [Moves::GRID, Moves::KING].contains(&moves) {
            assert_eq!((estimate, finished(search).stats().expanded), (fewest, u64::from(fewest) + 1));
        }
    }
}

#[test]
fn known_values() {
    let (board, a1, h8) = (Board::new(8, 8).unwrap(), square("a1"), square("h8"));
    let paths = finished(search("bfs", Moves::GRID, &board, a1, Some(h8))).count_paths(h8).unwrap();
    assert_eq!(paths.map(|paths| paths.count), Some(3432.0));

    let camel = finished(search("bfs", Moves::leaper(1, 3).unwrap(), &board, a1, None));
    assert_eq!(camel.stats().discovered, 32, "it keeps to its colour");

    let (largest, corner) = (Board::new(4096, 4096).unwrap(), Square::new(4096, 4096));
    for (moves, fewest) in [(Moves::GRID, 8190), (Moves::KING, 4095)] {
        assert_eq!(
            finished(search("astar", moves, &largest, a1, Some(corner))).path().unwrap().len(),
            fewest + 1
        );
    }
}

#[test]
fn the_knight_takes_the_same_steps_however_it_is_written() {
    let (board, a1, f7) = (Board::new(8, 8).unwrap(), square("a1"), Some(square("f7")));
    let order = random_order(&mut fastrand::Rng::with_seed(29));
    for &algorithm in PathAlgorithm::ALL {
        let steps = |options: PathOptions| path_search(&board, a1, f7, &options).unwrap().collect::<Vec<_>>();
        let plain = || PathOptions::new(algorithm);
        assert_eq!(steps(plain().moves("leaper 2,1".parse().unwrap())), steps(plain()));
        assert_eq!(steps(plain().moves(order.to_string().parse().unwrap())), steps(plain().moves(order)));
    }
}

#[test]
fn text_reads_as_people_type_it_and_back_as_it_prints() {
    for (typed, clean) in [
        (" Grid\n", "grid"),
        ("LEAPER (3, 1)", "leaper 1,3"),
        ("leaper 1 2", "knight"),
        ("[(1, 2), (+2, −1)]", "1,2 2,-1"),
        ("0,1; 1,0; 0,-1; -1,0", "grid"),
    ] {
        assert_eq!(typed.parse::<Moves>().unwrap().to_string(), clean);
    }
    let mut random = fastrand::Rng::with_seed(30);
    for moves in (0..500).map(|_| random_moves(&mut random)) {
        assert_eq!(moves.to_string().parse(), Ok(moves));
    }
}

#[test]
fn a_bad_list_is_refused() {
    let nine = "1,0 2,0 3,0 4,0 5,0 6,0 7,0 8,0 9,0";
    let lists = ["0,0", "1,2 1,2", "17,0", "1,-17", "1,2 3", "1.5,2", "-2147483648,0", "99999999999,1", nine];
    let names =
        ["", "rook", "king 1,2", "leaper", "leaper 0,0", "leaper 1,17", "leaper -1,2", "leaper 1,2 3,4", "é"];
    for text in lists.into_iter().chain(names) {
        let error = text.parse::<Moves>().unwrap_err();
        assert_eq!((error.kind(), error.field()), (ErrorKind::Invalid, "moves"), "{text}");
    }
    assert!(
        Moves::new(&[]).is_err() && Moves::new(&[(i32::MIN, 0)]).is_err() && Moves::new(&[(16, -16)]).is_ok()
    );
}

#[test]
fn nothing_answers_for_a_knight_when_another_piece_was_asked_for() {
    let (board, a1, h8) = (Board::new(8, 8).unwrap(), square("a1"), Some(square("h8")));
    for &algorithm in PathAlgorithm::ALL {
        let refusal = path_search(&board, a1, h8, &PathOptions::new(algorithm).moves(Moves::KING)).err();
        let takes_any = algorithm.abilities().contains(&Ability::AnyMoves);
        assert_eq!(refusal.map(|error| error.kind()), (!takes_any).then_some(ErrorKind::Unsupported));
    }
    let options = TourOptions::default().move_order(Moves::KING);
    assert_eq!(tour_search(&board, a1, &options).unwrap_err().field(), "moveOrder");
    let options = ForecastOptions::default().move_order(Moves::GRID);
    assert_eq!(forecast(&board, a1, &options).unwrap_err().field(), "moveOrder");
}
