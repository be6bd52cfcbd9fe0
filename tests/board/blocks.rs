//! The `blocks` algorithm: the construction of `find_tour`, step by step.

use crate::support::tours::{fingerprint, is_move, squares};
use knightwalk::{Board, Search, Square, Status, StepKind, TourAnswer, TourOptions, find_tour, tour_search};

/// One of each kind of layout: width, height, the start's x and y, and whether the tour is closed.
const CASES: [(u32, u32, u32, u32, bool); 10] = [
    (1, 1, 1, 1, false),
    (8, 8, 1, 8, false),
    (24, 18, 9, 9, true),
    (19, 25, 10, 12, false),
    (5, 30, 2, 17, true),
    (21, 3, 11, 1, false),
    (3, 22, 2, 9, true),
    (17, 4, 8, 4, false),
    (4, 13, 1, 1, false),
    (4, 4, 1, 1, false),
];

fn blocks(board: &Board, start: Square, closed: bool) -> Search {
    tour_search(board, start, &TourOptions::new("blocks".parse().unwrap()).closed(closed)).unwrap()
}

fn open((width, height, x, y, closed): (u32, u32, u32, u32, bool)) -> Search {
    blocks(&Board::new(width, height).unwrap(), Square::new(x, y), closed)
}

fn state(search: &Search) -> impl PartialEq + std::fmt::Debug + use<> {
    (search.position(), search.status(), search.stats(), search.path().unwrap(), search.grid().unwrap())
}

#[test]
fn it_ends_with_the_answer_of_find_tour() {
    for (width, height) in (1..=14).flat_map(|width| (1..=14).map(move |height| (width, height))) {
        let board = Board::new(width, height).unwrap();
        for (start, closed) in squares(&board).step_by(3).flat_map(|start| [(start, false), (start, true)]) {
            let mut search = blocks(&board, start, closed);
            let steps = search.advance(u64::MAX);
            if let TourAnswer::Found(numbers) = find_tour(&board, start, closed).unwrap() {
                assert_eq!((search.status(), search.grid().unwrap()), (Status::Found, numbers));
                assert_eq!((search.stats().placed, search.stats().tours), (u64::from(width * height), 1));
            } else {
                assert_eq!((search.status(), steps, search.stats().placed), (Status::None, 1, 0));
            }
        }
    }
}

#[test]
fn each_join_adds_the_block_just_laid_to_a_legal_walk() {
    for case in CASES {
        let mut search = open(case);
        let (mut laid, mut joined) = (0, 0);
        while let Some(step) = search.next() {
            let Some((width, height)) = step.block else { continue };
            if step.kind == StepKind::Lay {
                assert_eq!(laid, joined);
                laid += width * height;
            }
            let path = search.path().unwrap();
            if step.kind == StepKind::Join || joined == 0 {
                joined = laid;
                let Square { x, y } = step.square.unwrap();
                assert!(path.contains(&Square::new(x, y)));
                assert!(path.contains(&Square::new(x + width - 1, y + height - 1)));
            }
            assert_eq!(step.from.is_some_and(|from| path.contains(&from)), step.kind == StepKind::Join);
            assert_eq!((step.value, search.stats().placed), (Some(laid), u64::from(laid)));
            assert_eq!((path.len() as u32, path[0]), (joined, Square::new(case.2, case.3)));
            assert!(path.windows(2).all(|pair| is_move(pair[0], pair[1])));
        }
    }
}

#[test]
fn stepping_advancing_and_seeking_agree() {
    let mut random = fastrand::Rng::with_seed(2);
    for case in CASES {
        let mut search = open(case);
        let mut states = vec![state(&search)];
        while search.next().is_some() {
            states.push(state(&search));
        }
        for position in (0..states.len()).rev().chain((0..100).map(|_| random.usize(..states.len()))) {
            search.seek(position as u64);
            assert_eq!(state(&search), states[position]);
            let mut fresh = open(case);
            assert_eq!(fresh.advance(position as u64), position as u64);
            assert_eq!(state(&fresh), states[position]);
        }
    }
}

#[test]
fn it_refuses_to_count_or_to_go_round_holes() {
    let (board, start) = (Board::new(8, 8).unwrap(), Square::new(1, 1));
    let options = TourOptions::new("blocks".parse().unwrap());
    assert_eq!(tour_search(&board, start, &options.clone().all(true)).unwrap_err().field(), "all");
    let error = tour_search(&board.with_blocked([Square::new(4, 4)]).unwrap(), start, &options).unwrap_err();
    assert_eq!(error.field(), "algorithm");
    assert!(error.to_string().contains("pruned"));
}

/// Links name a position in these steps, so neither the steps nor the tours may change.
#[test]
fn steps_and_tours_are_pinned() {
    let prints = CASES.map(|case| {
        let mut search = open(case);
        let steps = fingerprint(search.by_ref().flat_map(|step| {
            let [(x, y), (from_x, from_y)] = [step.square, step.from].map(|at| at.map_or((0, 0), Into::into));
            let (width, height) = step.block.unwrap_or_default();
            [u32::from(step.kind == StepKind::Join), x, y, from_x, from_y, width, height]
        }));
        fingerprint(search.grid().unwrap().into_iter().map(|number| number as u32).chain([steps]))
    });
    assert_eq!(
        prints,
        [
            3319525853, 817458072, 1160650328, 1795747378, 2384411490, 1358811151, 1034579332, 1707173248,
            3318131119, 1321667990
        ]
    );
}
