//! Each algorithm does what its registration says, and each refusal has a kind to match on.

use knightwalk::{
    Ability, Board, ErrorKind, PathAlgorithm, PathOptions, Square, StepKind, TourAlgorithm, TourOptions,
    path_search, tour_search,
};

const A1: Square = Square::new(1, 1);
const C3: Square = Square::new(3, 3);
const F4: Square = Square::new(6, 4);

fn boards() -> (Board, Board) {
    let open = Board::new(6, 6).unwrap();
    (open.clone(), open.with_blocked([C3]).unwrap())
}

fn refusal<T>(outcome: Result<T, knightwalk::Error>) -> Option<ErrorKind> {
    outcome.err().map(|error| error.kind())
}

#[test]
fn path_algorithms_do_what_they_register() {
    let (open, holed) = boards();
    for &algorithm in PathAlgorithm::ALL {
        let can = |ability| algorithm.abilities().contains(&ability);
        let search = |board, target| path_search(board, A1, target, &PathOptions::new(algorithm));
        assert_eq!(algorithm.to_string().to_uppercase().parse(), Ok(algorithm));
        assert_eq!(
            refusal(search(&holed, Some(F4))),
            (!can(Ability::Holes)).then_some(ErrorKind::Unsupported)
        );
        assert_eq!(search(&open, None).is_ok(), can(Ability::Flood), "{algorithm}");
        let estimates = search(&open, Some(F4)).unwrap().any(|step| step.estimate.is_some());
        assert_eq!(estimates, can(Ability::Estimate), "{algorithm}");
    }
}

#[test]
fn tour_algorithms_do_what_they_register() {
    let (open, holed) = boards();
    for &algorithm in TourAlgorithm::ALL {
        let unless = |ability| (!algorithm.abilities().contains(&ability)).then_some(ErrorKind::Unsupported);
        let can = |ability| unless(ability).is_none();
        let options = TourOptions::new(algorithm);
        assert_eq!(algorithm.name().parse(), Ok(algorithm));
        assert_eq!(refusal(tour_search(&holed, A1, &options)), unless(Ability::Holes));
        assert_eq!(refusal(tour_search(&open, A1, &options.clone().all(true))), unless(Ability::Count));

        let steps = |rule: &str| -> Vec<_> {
            tour_search(&open, A1, &options.clone().rule(rule.parse().unwrap())).unwrap().take(500).collect()
        };
        let (usual, perverse) = (steps("onward"), steps("-onward"));
        let takes = |kind| perverse.iter().any(|step| step.kind == kind);
        assert_eq!(usual != perverse, can(Ability::Rank), "{algorithm}");
        assert_eq!(takes(StepKind::Prune), can(Ability::Prune), "{algorithm}");
        assert_eq!(takes(StepKind::Backtrack), !can(Ability::Build), "{algorithm}");
    }
}

#[test]
fn errors_say_what_kind_they_are() {
    let ((_, holed), options) = (boards(), PathOptions::default());
    let beyond = Square::new(7, 1);
    assert_eq!(refusal(path_search(&holed, C3, None, &options)), Some(ErrorKind::Blocked(C3)));
    assert_eq!(refusal(path_search(&holed, A1, Some(beyond), &options)), Some(ErrorKind::OffBoard(beyond)));
    assert_eq!(refusal("luck".parse::<PathAlgorithm>()), Some(ErrorKind::Invalid));
}

#[test]
fn seeking_past_every_position_stops_at_the_end() {
    let mut search = path_search(&boards().0, A1, Some(F4), &PathOptions::default()).unwrap();
    search.seek(u64::MAX);
    assert_eq!(search.path().unwrap().last(), Some(&F4));
}
