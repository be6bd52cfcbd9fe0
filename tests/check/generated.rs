//! Right and wrong answers in many shapes and notations. None may get a false verdict.

use fastrand::Rng;
use knightwalk::{
    AnswerKind, Board, Moves, Notation, Question, ReadOptions, Square, check_answer, solve_cases,
};
use pathfinding::prelude::{bfs, dijkstra_all};

type Point = (i32, i32);

const NOTATIONS: [Notation; 6] =
    [Notation::Chess, Notation::Xy, Notation::Xy0, Notation::RowCol, Notation::RowCol1, Notation::Index];

fn square((x, y): Point) -> Square {
    Square::new(x.max(0) as u32, y.max(0) as u32)
}

fn onward((x, y): Point, board: &Board) -> Vec<Point> {
    let steps = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];
    steps.iter().map(|(dx, dy)| (x + dx, y + dy)).filter(|&point| board.is_free(square(point))).collect()
}

fn anywhere(random: &mut Rng, board: &Board) -> Point {
    (random.i32(1..=board.width() as i32), random.i32(1..=board.height() as i32))
}

fn listed(random: &mut Rng, walk: &[Point], board: &Board, notation: Notation) -> String {
    let (width, height) = (board.width() as i32, board.height() as i32);
    let form = ["(A, B)", "[A,B]", "A/B", "(A . B)", "A,B", "[A][B]", "(np.int64(A), np.int64(B))"]
        [random.usize(..7)];
    let pair =
        |first: i32, second: i32| form.replace('A', &first.to_string()).replace('B', &second.to_string());
    let name = |&(x, y): &Point| match notation {
        Notation::Chess => square((x, y)).to_string(),
        Notation::Xy => pair(x, y),
        Notation::Xy0 => pair(x - 1, y - 1),
        Notation::RowCol => pair(height - y, x - 1),
        Notation::RowCol1 => pair(height - y + 1, x),
        _ => ((height - y) * width + x - 1).to_string(),
    };
    let names: Vec<_> = walk.iter().map(name).collect();
    let numbered = |form: &str| {
        (1..).zip(&names).map(|(n, name)| form.replace('N', &n.to_string()) + name + "\n").collect()
    };
    let list: String = match random.u8(..6) {
        0 => names.join(" -> "),
        1 => names.join("\n"),
        2 => numbered("N. "),
        3 => numbered("Step N: "),
        4 if notation != Notation::Index => names.windows(2).map(|step| step.join(" -> ") + "\n").collect(),
        _ => names.join(" "),
    };
    let around =
        [("", ""), ("Found it!\n", "\nDone in 0.2 s"), ("Input:\n8\nOutput:\n", "")][random.usize(..3)];
    format!("{}{list}{}", around.0, around.1)
}

/// With the notation given the verdict is exact. Without, it may be ambiguous or refused, but never false.
fn assert_judged(text: &str, question: &Question, notation: Notation, is_right: bool) -> bool {
    let told = ReadOptions::default().notation(notation).check_answer(text, question);
    let told = told.unwrap_or_else(|error| panic!("{text}\n{error}"));
    assert_eq!((told.valid, told.ambiguous), (is_right, false), "{text}\n{question:?}\n{}", told.message);
    assert!(told.message.starts_with(if is_right { "Right." } else { "Wrong." }));
    let Some(verdict) = check_answer(text, question).ok().filter(|verdict| !verdict.ambiguous) else {
        return false;
    };
    assert_eq!(verdict.valid, is_right, "{text}\n{question:?}\n{notation:?}\n{}", verdict.message);
    true
}

#[test]
fn paths_get_no_false_verdict() {
    let (mut random, mut all, mut decided) = (Rng::with_seed(1), 0, 0);
    for _ in 0..5000 {
        let board = Board::new(random.u32(2..14), random.u32(2..14)).unwrap();
        let walls: Vec<_> = (0..random.u8(..4)).map(|_| square(anywhere(&mut random, &board))).collect();
        let board = board.with_blocked(walls).unwrap();
        let (start, target) = (anywhere(&mut random, &board), anywhere(&mut random, &board));
        let path = bfs(&start, |&point| onward(point, &board), |&point| point == target);
        let Some(mut walk) = path.filter(|path| path.len() > 3 && board.is_free(square(start))) else {
            continue;
        };
        let (fault, inner) = (random.u8(..6), random.usize(1..walk.len() - 1));
        match fault {
            0 => drop(walk.remove(inner)),
            1 => walk[inner].0 += if walk[inner].0 > 1 { -1 } else { 1 },
            2 => walk.extend_from_within(walk.len() - 2..),
            _ => {}
        }
        let question = Question {
            board: Some(board.clone()),
            start: Some(square(start)),
            target: Some(square(target)),
            closed: false,
        };
        let notation = NOTATIONS[random.usize(..6)];
        let text = listed(&mut random, &walk, &board, notation);
        let grid = drawn(&mut random, &board, |point| walk.iter().position(|&other| other == point));
        if fault > 2 || fault == 0 {
            assert_judged(&grid, &question, notation, fault > 2);
        }
        all += 1;
        decided += usize::from(assert_judged(&text, &question, notation, fault > 2));
    }
    assert!(all > 1000 && decided * 100 > all * 90, "{decided} of {all}");
}

/// By Warnsdorff's rule, with random ties; it may get stuck.
fn wander(random: &mut Rng, board: &Board) -> Vec<Point> {
    let mut walk = vec![anywhere(random, board)];
    loop {
        let free = |point| onward(point, board).into_iter().filter(|next| !walk.contains(next));
        let Some(next) = free(walk[walk.len() - 1]).min_by_key(|&next| (free(next).count(), random.u8(..)))
        else {
            return walk;
        };
        walk.push(next);
    }
}

fn drawn(random: &mut Rng, board: &Board, number: impl Fn(Point) -> Option<usize>) -> String {
    let (between, open, close) =
        [(" ", "", ""), (", ", "[", "]"), (" | ", "| ", " |"), ("\t", "", "")][random.usize(..4)];
    let gap = ["-1", ".", "None"][random.usize(..3)];
    let row = |y| {
        let cells: Vec<_> = (1..=board.width() as i32)
            .map(|x| number((x, y)).map_or(gap.into(), |n| n.to_string()))
            .collect();
        format!("{open}{}{close}\n", cells.join(between))
    };
    ["", "1\n", "Solution:\n"][random.usize(..3)].to_owned()
        + &(1..=board.height() as i32).rev().map(row).collect::<String>()
}

#[test]
fn tours_get_no_false_verdict() {
    let mut random = Rng::with_seed(2);
    for _ in 0..1500 {
        let board = Board::new(random.u32(3..10), random.u32(4..10)).unwrap();
        let mut walk = wander(&mut random, &board);
        if walk.len() < 6 {
            continue;
        }
        let (fault, inner) = (random.u8(..4), random.usize(1..walk.len() - 1));
        match fault {
            0 => walk.swap(inner, inner + 1),
            1 => walk.truncate(walk.len() - 2),
            _ => {}
        }
        let is_right = fault > 1 && walk.len() == board.free_squares();
        let question =
            Question { board: Some(board.clone()), start: Some(square(walk[0])), ..Question::default() };
        let (notation, first) = (NOTATIONS[random.usize(..6)], random.usize(..2));
        let grid =
            drawn(&mut random, &board, |point| Some(first + walk.iter().position(|&other| other == point)?));
        for text in [listed(&mut random, &walk, &board, notation), grid] {
            assert_judged(&text, &question, notation, is_right);
            // With no problem, a tour may lack a reading, and part of one may be a tour of a smaller board or a path.
            if let Some(alone) =
                check_answer(&text, &Question::default()).ok().filter(|alone| !alone.ambiguous)
            {
                let is_tour = alone.valid && alone.path.len() == board.free_squares();
                assert_eq!(is_tour, is_right, "{text}\n{}", alone.message);
            }
        }
    }
}

#[test]
fn tables_of_any_size_and_piece_get_no_false_verdict() {
    let mut random = Rng::with_seed(3);
    for _ in 0..5000 {
        let board = Board::new(random.u32(1..10), random.u32(1..10)).unwrap();
        let start = anywhere(&mut random, &board);
        let walls: Vec<_> = (0..random.u8(..4)).map(|_| anywhere(&mut random, &board)).collect();
        let board = board.with_blocked(walls.into_iter().filter(|&wall| wall != start).map(square)).unwrap();
        let moves = [Moves::KNIGHT, Moves::KNIGHT, Moves::GRID, Moves::KING][random.usize(..4)];
        let onward = |&(x, y): &Point| {
            let next = moves.as_slice().iter().map(move |(dx, dy)| ((x + dx, y + dy), 1));
            next.filter(|&(point, _)| board.is_free(square(point))).collect::<Vec<_>>()
        };
        let fewest = dijkstra_all(&start, onward);
        let spoilt =
            Some(anywhere(&mut random, &board)).filter(|point| fewest.contains_key(point) && random.bool());
        let number = |point| {
            let moves = if point == start { 0 } else { fewest.get(&point)?.1 };
            Some(moves + 2 * usize::from(spoilt == Some(point)))
        };
        let text = drawn(&mut random, &board, number);
        let options = ReadOptions::default().moves(moves);
        let question =
            Question { board: Some(board.clone()), start: Some(square(start)), ..Question::default() };
        // A number above a single column is one more value of it, and only two numbers make a row of two.
        if board.width() == 1 && text.starts_with("1\n")
            || board.width() == 2 && text.contains('[') && text.contains(['.', 'N'])
        {
            continue;
        }
        let told = options.kind(AnswerKind::Distances).check_answer(&text, &question);
        let told = told.unwrap_or_else(|error| panic!("{text}{error}"));
        let found: Vec<_> = told.wrong_cells.iter().map(|cell| cell.square).collect();
        assert_eq!((told.valid, found), (spoilt.is_none(), Vec::from_iter(spoilt.map(square))), "{text}");
        // Unless it is told, a table in which no distance repeats may as well be a numbered walk.
        if let Some(untold) = options.check_answer(&text, &question).ok().filter(|untold| !untold.ambiguous) {
            let is_walk = untold.valid && untold.reading.kind != AnswerKind::Distances;
            assert!(untold.valid == spoilt.is_none() || is_walk, "{text}{}", untold.message);
        }
    }
}

#[test]
fn a_zero_makes_every_case_count_from_zero() {
    assert_eq!(solve_cases("2\n8\n1 1\n2 2\n8\n0 0\n1 1").as_deref(), Ok("2\n4\n"));
    assert_eq!(
        ReadOptions::default().notation(Notation::Index).solve_cases("1\n8\n0 9").as_deref(),
        Ok("4\n")
    );
}
