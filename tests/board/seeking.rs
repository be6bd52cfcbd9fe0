//! Stepping, `advance` and `seek` all reach the same state, and the order of steps never changes.

use crate::support::*;
use knightwalk::{Board, Moves, PathOptions, Square, TourOptions, path_search, tour_search};
use std::collections::HashSet;

#[test]
fn path_searches_jump_as_they_step() {
    let mut random = fastrand::Rng::with_seed(4);
    for round in 0..400 {
        let algorithm = knightwalk::PathAlgorithm::ALL[round % knightwalk::PathAlgorithm::ALL.len()].name();
        let (board, start, target) = random_problem(
            &mut random,
            if algorithm == "dp" { 5..=20 } else { 1..=16 },
            if algorithm == "dp" { 0 } else { 45 },
        );
        let target = (round % 15 != 0).then_some(target);
        let options = PathOptions::new(algorithm.parse().unwrap()).moves(random_order(&mut random));
        assert_jumps_match_steps(|| path_search(&board, start, target, &options).unwrap(), 2000, &mut random);
    }
}

#[test]
fn tour_searches_jump_as_they_step() {
    let mut random = fastrand::Rng::with_seed(5);
    for round in 0..360 {
        let (board, start, _) = random_problem(&mut random, if round % 2 == 0 { 1..=5 } else { 3..=10 }, 10);
        let options = TourOptions::new(["backtrack", "warnsdorff", "pruned"][round % 3].parse().unwrap())
            .move_order(random_order(&mut random))
            .rule(["onward -centre", "onward pohl", "random:9"][random.usize(..3)].parse().unwrap())
            .closed(random.u8(..4) == 0)
            .all(random.u8(..3) == 0);
        assert_jumps_match_steps(|| tour_search(&board, start, &options).unwrap(), 2500, &mut random);
    }
}

#[test]
fn long_runs_seek_through_their_bookmarks() {
    let mut random = fastrand::Rng::with_seed(6);
    for (side, start, algorithm, all) in [
        (8, "a8", "backtrack", false),
        (5, "a1", "backtrack", true),
        (9, "e5", "backtrack", false),
        (5, "c3", "warnsdorff", true),
        (6, "b2", "pruned", true),
    ] {
        let options = TourOptions::new(algorithm.parse().unwrap()).all(all);
        let make = || tour_search(&Board::new(side, side).unwrap(), square(start), &options).unwrap();
        // Positions at and beside the bookmarks, which start 2^17 steps apart, and others at random.
        let mut positions: Vec<u64> = (0..40).map(|_| random.u64(..4_000_000)).collect();
        positions.extend((1..12).flat_map(|mark| [(mark << 17) - 1, mark << 17, (mark << 17) + 1]));
        positions.sort_unstable();
        let mut stepped = make();
        let mut expected = Vec::new();
        for position in positions {
            while stepped.position() < position && stepped.next().is_some() {}
            expected.push((position, state(&stepped)));
        }
        random.shuffle(&mut expected);
        let mut jumping = make();
        for (position, expected) in expected {
            jumping.seek(position);
            assert_eq!(state(&jumping), expected, "{algorithm} at {position}");
        }
    }
}

/// Links hold a step number, so these may never change. They record the order; other tests show that it is right.
#[test]
fn step_orders_are_pinned() {
    let open = Board::new(12, 9).unwrap();
    let holed =
        open.clone().with_blocked(["c3", "d5", "e4", "f6", "g2", "i7", "j6", "k3"].map(square)).unwrap();
    let mut prints = Vec::new();
    for algorithm in ["bfs", "dp", "bidirectional", "astar", "dfs"] {
        let (board, options) =
            (if algorithm == "dp" { &open } else { &holed }, PathOptions::new(algorithm.parse().unwrap()));
        prints
            .push(fingerprint(path_search(board, square("b2"), Some(Square::new(12, 9)), &options).unwrap()));
    }
    for algorithm in ["backtrack", "warnsdorff", "pruned"] {
        let options = TourOptions::new(algorithm.parse().unwrap()).all(true);
        for options in [
            options.clone(),
            options.clone().closed(true),
            options.rule("onward -pohl random:7".parse().unwrap()),
        ] {
            prints.push(fingerprint(tour_search(&open, square("b2"), &options).unwrap().take(5000)));
        }
    }
    assert_eq!(prints, PINNED);
}

/// Plain backtracking reaches no last square in the steps pinned above, so `closed` and `all` never come into
/// play there. On this board every search does, and each option that an algorithm reads changes its steps.
#[test]
fn each_tour_option_changes_the_steps_as_pinned() {
    let mut reversed = Moves::KNIGHT.as_slice().to_vec();
    reversed.reverse();
    let board = Board::new(4, 4).unwrap().with_blocked(["a1", "d1"].map(square)).unwrap();
    let prints = ["backtrack", "warnsdorff", "pruned"].map(|algorithm| {
        let plain = TourOptions::new(algorithm.parse().unwrap());
        let print = |options: TourOptions| fingerprint(tour_search(&board, square("b1"), &options).unwrap());
        let prints = [
            plain.clone(),
            plain.clone().closed(true),
            plain.clone().all(true),
            plain.clone().closed(true).all(true),
            plain.clone().move_order(Moves::new(&reversed).unwrap()),
        ]
        .map(print);
        assert_eq!(HashSet::from(prints).len(), prints.len(), "{algorithm}: {prints:?}");
        let ranked = print(plain.rule("onward -pohl random:7".parse().unwrap()));
        assert_eq!(ranked == prints[0], algorithm == "backtrack", "{algorithm} under another rule");
        prints
    });
    assert_eq!(prints, PINNED_OPTIONS);
}

const PINNED_OPTIONS: [[u64; 5]; 3] = [
    [3699075461995946159, 3768592571449519789, 5349851569694774243, 2776952623508138479, 3845374270445658008],
    [
        3699075461995946159,
        15672031069018676040,
        10955144578629172615,
        2115566863627353363,
        14092218799134857053,
    ],
    [
        3699075461995946159,
        1584632898805929480,
        6689159937205560681,
        8578551515086822027,
        14092218799134857053,
    ],
];

const PINNED: [u64; 14] = [
    12731273058895351186,
    3878773502982970377,
    13415449275800829402,
    4617618679962435836,
    9582925363069961821,
    4533288030537710629,
    4533288030537710629,
    4533288030537710629,
    6062156207657175012,
    13633546760901221372,
    14598233332702481256,
    5476763615216218634,
    10208678846472139004,
    9362887048334534903,
];
