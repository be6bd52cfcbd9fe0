//! What release 0.1.0 offers, used as an outside program would use it. Change it only with a step in CHANGELOG.md.

use knightwalk::{
    Board, Cause, Error, MAX_SIDE, MAX_TEXT_BYTES, Moves, PathAlgorithm, PathCount, PathOptions, Question,
    Rule, Search, Square, Stats, Status, Step, StepKind, TourAlgorithm, TourAnswer, TourOptions, Verdict,
    check_answer, distance, find_tour, path_search, solve_cases, tour_search, write_answer,
};
use serde::Serialize;
use serde_json::{json, to_value};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

type Outcome<T = ()> = Result<T, Error>;

const A1: Square = Square::new(1, 1);

fn squares(names: &str) -> Vec<Square> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

fn finished(mut search: Search) -> Search {
    search.advance(u64::MAX);
    search
}

fn field<T: Debug>(outcome: Outcome<T>) -> String {
    outcome.unwrap_err().field().to_owned()
}

/// The compiler makes these checks.
#[test]
#[allow(clippy::type_complexity, reason = "the signatures are spelt out on purpose")]
fn signatures_and_traits() {
    let _: fn(&Board, Square, Option<Square>, &PathOptions) -> Outcome<Search> = path_search;
    let _: fn(&Board, Square, &TourOptions) -> Outcome<Search> = tour_search;
    let _: fn(&Board, Square, Square, Moves) -> Outcome<Option<u32>> = distance;
    let _: fn(&Board, Square, bool) -> Outcome<TourAnswer> = find_tour;
    let _: fn(&str) -> Outcome<String> = solve_cases;
    let _: fn(&str, &Question) -> Outcome<Verdict> = check_answer;
    let _: fn(u32, u32) -> Outcome<Board> = Board::new;
    let _: [fn(&Board) -> u32; 2] = [Board::width, Board::height];
    let _: fn(&Board) -> usize = Board::free_squares;
    let _: fn(&Board, Square) -> bool = Board::is_free;
    let _: fn(&[(i32, i32)]) -> Outcome<Moves> = Moves::new;
    let _: fn(&Moves) -> &[(i32, i32)] = Moves::as_slice;
    let _: fn(PathOptions, Moves) -> PathOptions = PathOptions::moves;
    let _: fn(TourOptions, Moves) -> TourOptions = TourOptions::move_order;
    let _: fn(TourOptions, Rule) -> TourOptions = TourOptions::rule;
    let _: [fn(TourOptions, bool) -> TourOptions; 2] = [TourOptions::closed, TourOptions::all];
    let _: fn(&Search) -> u64 = Search::position;
    let _: fn(&Search) -> Status = Search::status;
    let _: fn(&Search) -> Stats = Search::stats;
    let _: fn(&Search) -> Outcome<Vec<Square>> = Search::path;
    let _: fn(&Search) -> Outcome<Vec<i32>> = Search::grid;
    let _: fn(&mut Search, u64) -> u64 = Search::advance;
    let _: fn(&mut Search, u64) = Search::seek;
    let _: fn(&Search, Square) -> Outcome<Vec<Square>> = Search::path_to;
    let _: fn(&Search, Square) -> Outcome<Option<PathCount>> = Search::count_paths;
    let _: fn(&Error) -> &str = Error::field;

    fn plain<T: Clone + Debug + Send + Sync + Unpin + 'static>() {}
    fn comparable<T: Clone + Debug + Eq + Send + Sync + 'static>() {}
    fn value<T: Copy + Debug + PartialEq + Serialize + Send + Sync>() {}
    fn copied<T: Copy + Eq>() {}
    fn key<T: Eq + Hash>() {}
    fn defaulted<T: Default>() {}
    fn parsed<T: FromStr<Err = Error>>() {}
    fn shown<T: Display>() {}
    fn error<T: std::error::Error>() {}
    fn steps<T: Iterator<Item = Step> + Debug + Send + 'static>() {}
    let _ = [plain::<PathOptions>, plain::<TourOptions>, plain::<Question>];
    let _ = [comparable::<Board>, comparable::<Error>, comparable::<Moves>, comparable::<Rule>];
    let _ = [comparable::<TourAnswer>, comparable::<Verdict>];
    let _ = [value::<Square>, value::<Step>, value::<StepKind>, value::<Cause>];
    let _ = [value::<Status>, value::<Stats>, value::<PathCount>];
    let _ = [copied::<Moves>, copied::<Step>, copied::<Status>, copied::<Stats>];
    let _ = [key::<Square>, key::<StepKind>, key::<Cause>];
    let _ = [defaulted::<PathOptions>, defaulted::<TourOptions>, defaulted::<Question>];
    let _ = [defaulted::<Moves>, defaulted::<Rule>, defaulted::<Stats>];
    let _ = [parsed::<Square>, parsed::<Rule>, shown::<Square>, error::<Error>, steps::<Search>];

    let limits: (u32, usize) = (MAX_SIDE, MAX_TEXT_BYTES);
    assert_eq!(limits, (4096, 256 << 20));
}

#[test]
fn squares_boards_orders_and_rules() -> Outcome {
    let Square { x, y } = "E4".parse()?;
    assert_eq!((x, y), (5u32, 4u32));
    assert_eq!("5,4".parse::<Square>()?, Square { x, y });
    assert_eq!(<(u32, u32)>::from("aa10".parse::<Square>()?), (27, 10));
    assert_eq!(Square::new(5, 4).to_string(), "e4");

    let board = Board::new(5, 4)?.with_blocked([A1])?.with_blocked(squares("b2 c3"))?;
    let board = board.with_blocked(std::iter::empty())?;
    assert_eq!((board.width(), board.height(), board.free_squares()), (5, 4, 17));
    assert_eq!(
        squares("a1 b1 c3 f1").iter().map(|&at| board.is_free(at)).collect::<Vec<_>>(),
        [false, true, false, false]
    );

    let moves = [(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)];
    assert_eq!(Moves::default().as_slice(), moves);
    assert_eq!(Moves::new(&Vec::from(moves))?, Moves::KNIGHT);
    assert_eq!("Onward, -center".parse::<Rule>()?, Rule::default());
    assert_ne!("pohl random:7".parse::<Rule>()?, "pohl random:8".parse()?);
    Ok(())
}

#[test]
fn names_are_strings_of_any_kind() -> Outcome {
    let (board, h8) = (Board::new(8, 8)?, Some(Square::new(8, 8)));
    for name in ["bfs", "DP", " bidirectional ", "astar", "dfs"] {
        let options = PathOptions::new(name.parse()?);
        assert_eq!(finished(path_search(&board, A1, h8, &options)?).path()?.len(), 7, "{name}");
    }
    for name in ["backtrack", "Warnsdorff", "pruned", "blocks"] {
        let options = TourOptions::new(name.parse()?);
        assert_eq!(finished(tour_search(&Board::new(5, 5)?, A1, &options)?).path()?.len(), 25, "{name}");
    }

    // Whatever dereferences to a `str` was accepted, and need not outlive the options.
    let path = squares("a1 b3");
    macro_rules! each_kind {
        ($($text:expr),*) => {$({
            let options = PathOptions::new($text("astar").parse()?);
            assert!(path_search(&board, A1, h8, &options)?.any(|step| step.estimate.is_some()));
            let options = TourOptions::new($text("blocks").parse()?);
            assert!(tour_search(&board, A1, &options)?.any(|step| step.block.is_some()));
            let question = Question { board: Some(board.clone()), ..Question::default() };
            assert!(write_answer($text("moves").parse()?, &question, Moves::KNIGHT, &path)?.contains("a1 b3"));
            assert_eq!(solve_cases(&$text("a1 h8"))?, "6\n");
            assert_eq!(check_answer(&$text("a1 b3"), &Question::default())?.path, path);
        })*};
    }
    each_kind!(String::from, Box::<str>::from, std::borrow::Cow::<str>::from, std::rc::Rc::<str>::from);
    for name in ["bfs", "astar"].iter() {
        path_search(&board, A1, h8, &PathOptions::new(name.parse()?))?;
    }
    Ok(())
}

#[test]
fn a_path_search() -> Outcome {
    let (start, target) = (Square::new(3, 4), Square::new(2, 1));
    let mut search = path_search(&Board::new(4, 4)?, start, Some(target), &PathOptions::default())?;
    let Step { kind, square, from, value, estimate, offset, block, cause, from_target, .. } =
        search.next().unwrap();
    assert_eq!(
        (kind, square, from, value, estimate),
        (StepKind::Discover, Some(start), None::<Square>, Some(0u32), None::<u32>)
    );
    assert_eq!(
        (offset, block, cause, from_target),
        (None::<(u32, u32)>, None::<(u32, u32)>, None::<Cause>, false)
    );
    assert_eq!((search.advance(2), search.status()), (2, Status::Running));
    search.seek(1000);
    let is_found = match search.status() {
        Status::Found => true,
        Status::Running | Status::None => false,
    };
    assert!(is_found);
    let Stats { discovered, expanded, placed, backtracks, tours, hits, cuts, .. } = search.stats();
    assert_eq!([discovered, expanded, placed, backtracks, tours, hits, cuts], [13u64, 6, 0, 0, 0, 0, 0]);
    assert_eq!(search.path()?, squares("c4 d2 b1"));
    assert_eq!(search.path_to(target)?, search.path()?);
    assert_eq!(search.grid()?, [2, -1, 0, 3, 1, 2, -1, 2, -1, 1, 2, 1, 3, 2, 3, 2]);
    let PathCount { count, exponent, exact, .. } = search.count_paths(target)?.unwrap();
    assert_eq!((count, exponent, exact), (2f64, 0u32, true));
    search.seek(1);
    assert_eq!(Search::position(&search), 1);

    assert_eq!(distance(&Board::new(8, 8)?, A1, Square::new(2, 2), Moves::KNIGHT)?, Some(4));
    assert_eq!(distance(&Board::new(3, 3)?, A1, Square::new(2, 2), Moves::KNIGHT)?, None);
    Ok(())
}

#[test]
fn tours() -> Outcome {
    let options = TourOptions::default().move_order(Moves::KNIGHT).rule(Rule::default());
    let all = finished(tour_search(&Board::new(5, 5)?, A1, &options.clone().all(true))?);
    assert_eq!((all.status(), all.stats().tours), (Status::Found, 304));
    assert_eq!(finished(tour_search(&Board::new(4, 3)?, A1, &options.closed(true))?).status(), Status::None);

    let summary = |answer| match answer {
        TourAnswer::Found(grid) => Ok::<Vec<i32>, String>(grid),
        TourAnswer::None(reason) => Err(reason.to_string()),
        TourAnswer::GaveUp { budget, .. } => Err(budget.to_string()),
    };
    let mut grid = summary(find_tour(&Board::new(6, 5)?, A1, true)?).unwrap();
    assert_eq!(grid[24], 1);
    grid.sort_unstable();
    assert_eq!(grid, (1..=30).collect::<Vec<_>>());
    assert!(
        matches!(find_tour(&Board::new(4, 4)?, A1, false)?, TourAnswer::None(reason) if !reason.to_string().is_empty())
    );
    Ok(())
}

#[test]
fn values_serialise_as_they_did() -> Outcome {
    use {Cause::*, StepKind::*};
    let kinds = [
        Discover, Expand, Improve, Hit, Corner, Trace, Place, Backtrack, Prune, Tour, Lay, Join, Found,
        Exhausted,
    ];
    let names =
        "discover expand improve hit corner trace place backtrack prune tour lay join found exhausted";
    assert_eq!(json!(kinds), json!(names.split(' ').collect::<Vec<_>>()));
    let causes = [Stuck, Tried, Counted, NoWayHome, Stranded, DeadEnds, Colours];
    assert_eq!(
        json!(causes),
        json!(["stuck", "tried", "counted", "no-way-home", "stranded", "dead-ends", "colours"])
    );
    assert_eq!(json!([Status::Running, Status::Found, Status::None]), json!(["running", "found", "none"]));
    let step = tour_search(&Board::new(5, 5)?, A1, &TourOptions::default())?.nth(1);
    assert_eq!(
        to_value(step).unwrap(),
        json!({ "kind": "place", "square": [3, 2], "from": [1, 1], "value": 2 })
    );
    Ok(())
}

#[test]
fn answers_are_checked_and_written() -> Outcome {
    let board = Board::new(5, 4)?.with_blocked(squares("a4 c2"))?;
    let e4 = Some(Square::new(5, 4));
    let question = Question { board: Some(board.clone()), start: Some(A1), target: e4, closed: false };
    let walk = squares("a1 b3 d2 e4");
    for (format, file) in [
        ("grid", include_str!("samples/released/path.grid.txt")),
        ("grid0", include_str!("samples/released/path.grid0.txt")),
        ("csv", include_str!("samples/released/path.csv")),
        ("moves", include_str!("samples/released/path.moves.txt")),
        ("JSON", include_str!("samples/released/path.json")),
    ] {
        // A later release may write more, so long as both its files and the old ones open whole.
        for text in [file, &write_answer(format.parse()?, &question, Moves::KNIGHT, &walk)?] {
            let Verdict { valid, message, path, fault, board: read, target, closed, .. } =
                check_answer(text, &Question::default())?;
            assert_eq!(
                (valid, &path, fault, &read, target, closed),
                (true, &walk, None, &board, e4, false),
                "{text}"
            );
            assert_ne!(message, String::new());
        }
    }
    let wrong = check_answer("a1 b3 c4", &question)?;
    assert_eq!((wrong.valid, wrong.path, wrong.fault), (false, squares("a1 b3"), Some(Square::new(3, 4))));
    assert_eq!(solve_cases("2\n4\n3 4\n2 1\n3\n1 1\n2 2\n")?, "2\n-1\n");
    Ok(())
}

#[test]
fn errors_name_their_field() -> Outcome {
    let (board, off) = (Board::new(8, 8)?, Square::new(9, 9));
    let (paths, tours) = (PathOptions::default(), TourOptions::default());
    let question = Question { board: Some(board.clone()), ..Question::default() };
    assert_eq!(field(Board::new(0, 8)), "width");
    assert_eq!(field(Board::new(8, MAX_SIDE + 1)), "height");
    assert_eq!(field(board.clone().with_blocked([off])), "blocked");
    assert_eq!(field("?".parse::<Square>()), "square");
    assert_eq!(field("best".parse::<Rule>()), "rule");
    assert_eq!(
        field(tour_search(&board, A1, &tours.clone().move_order(Moves::new(&[(1, 2)])?))),
        "moveOrder"
    );
    assert_eq!(field(path_search(&board, off, None, &paths)), "start");
    assert_eq!(field(path_search(&board, A1, Some(off), &paths)), "target");
    assert_eq!(field(path_search(&board, A1, None, &PathOptions::new(PathAlgorithm::AStar))), "target");
    assert_eq!(field("pruned".parse::<PathAlgorithm>()), "algorithm");
    assert_eq!(field(tour_search(&board, off, &tours)), "start");
    assert_eq!(field("bfs".parse::<TourAlgorithm>()), "algorithm");
    assert_eq!(field(distance(&board, A1, off, Moves::KNIGHT)), "target");
    assert_eq!(field(find_tour(&board, off, false)), "start");
    assert_eq!(field(solve_cases("hello")), "text");
    assert_eq!(field(check_answer("hello", &question)), "text");
    assert_eq!(field("pdf".parse::<knightwalk::Format>()), "format");
    Ok(())
}
