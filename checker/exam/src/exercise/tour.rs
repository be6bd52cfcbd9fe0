//! A knight's tour of an empty board.

use super::{About, Cause, Exercise, Group};
use crate::Result;
use crate::answer::{Answer, Lie, Part, last_block};
use crate::attempt::{Attempt, Grade};
use crate::case::{Case, Point, RowCol, Shape, board, centre, corners, point, square, squares};
use crate::how::How;
use crate::move_table::{self, Step};
use crate::printed::{Printed, Written};
use crate::report::Rule;
use crate::task::Task;
use fastrand::Rng;
use knightwalk::internal::Field::{N, Start};
use knightwalk::internal::StepFault;
use knightwalk::{Board, LogKind, Moves, Notation, Square, TourAnswer, find_tour};
use serde_json::{Value, json};

/// Plain backtracking can prove that there is no tour only up to about this area. On 5×5 it places 1.8 million squares.
const MOST_EXHAUSTED_AREA: usize = 20;
/// A faulty search is followed on boards up to this area, for at most this many placements.
const MOST_FOLLOWED_AREA: usize = 64;
const MOST_PLACED: u32 = 1_000_000;

pub(super) struct Tour;

const ABOUT: About = About {
    name: "tour",
    title: "A knight's tour",
    asks: "a knight's tour from `start`, which stands on every square once: a grid of move numbers, or a list of \
           squares. If there is no tour, give none.",
    hints: [
        "Number the start, then try each empty neighbour.",
        "If a move leads nowhere, rub it out and try the next.",
    ],
    function: "knights_tour",
    fields: &[N, Start],
    needs: &[],
    layouts: &[
        "n / start",
        "n start",
        "n / ...start",
        "start",
        "...start",
        "rows cols / start",
        "rows cols start",
        "rows / cols / ...start",
        "n",
        "rows cols",
        "rows / cols",
    ],
    moves: Moves::KNIGHT,
    search: LogKind::Tour,
    groups: &[
        Group { name: "small", points: 7.0, holds: "starts that have a tour", cases: small },
        Group { name: "no-way", points: 3.0, holds: "there may be no tour", cases: no_way },
        Group { name: "large", points: 0.0, holds: "8×8, from every start", cases: large },
    ],
};

fn case(board: &Board, start: RowCol) -> Case {
    Tour.solve(board.clone(), square(board, start), None).expect("our own starts are on their boards")
}

/// A program that takes no start has one case: if any square begins a tour, a corner does.
fn from_each_start(boards: Vec<Board>, shape: &Shape) -> impl Iterator<Item = Case> {
    let count = if shape.takes_start { 100 } else { 1 };
    boards
        .into_iter()
        .flat_map(move |board| squares(&board).take(count).map(move |start| case(&board, start)))
}

fn small(shape: &Shape, _: &mut Rng) -> Vec<Case> {
    let boards = shape
        .only_board
        .clone()
        .map_or_else(|| shape.boards(&[(3, 4), (4, 3), (4, 5), (5, 5)]), |only| vec![only]);
    from_each_start(boards, shape).filter(|case| case.moves.is_some()).collect()
}

/// Many statements of the exercise promise sides from 5, so 1×1 is here too, and is left out with the rest.
fn no_way(shape: &Shape, _: &mut Rng) -> Vec<Case> {
    let sizes = [(1, 1), (2, 2), (3, 3), (3, 4), (3, 5), (4, 4)];
    let boards = shape.only_board.clone().map_or_else(|| shape.boards(&sizes), |only| vec![only]);
    let boards = boards.into_iter().filter(|board| board.area() <= MOST_EXHAUSTED_AREA).collect();
    let mut cases: Vec<_> = from_each_start(boards, shape).collect();
    if cases.iter().all(|case| case.moves.is_some()) {
        return Vec::new();
    }
    cases.push(case(&shape.board(5, 5), (0, 0)));
    cases
}

fn large(shape: &Shape, _: &mut Rng) -> Vec<Case> {
    from_each_start(Vec::from_iter(shape.only_board.is_none().then(|| board(8, 8))), shape).collect()
}

impl Exercise for Tour {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn solve(&self, board: Board, start: Square, _target: Option<Square>) -> Result<Case> {
        let has_tour = !matches!(find_tour(&board, start, false)?, TourAnswer::None(_));
        Ok(Case { moves: has_tour.then(|| board.free_squares() as u32 - 1), board, start, target: None })
    }

    /// The first corner tells counting from 0 from counting from 1, and the second a row from a column.
    fn probes(&self, shape: &Shape) -> Vec<Case> {
        let square = shape.board(5, 5);
        let [top_left, _, bottom_left, top_right] = corners(&square);
        let starts =
            [top_left, bottom_left, top_right].into_iter().take(if shape.takes_start { 3 } else { 1 });
        // A second size shows that the one which we give is used.
        let other = shape.only_board.is_none().then(|| case(&shape.board(3, 4), (0, 0)));
        starts.map(|start| case(&square, start)).chain(other).collect()
    }

    fn example(&self, shape: &Shape) -> Case {
        let board = shape.board(5, 5);
        case(&board, if shape.takes_start { corners(&board)[2] } else { (0, 0) })
    }

    fn limit_ms(&self, _case: &Case) -> u32 {
        10_000
    }

    /// Under the worst move order, plain backtracking places 100,538 squares from a corner of 5×5 and 39,339 from its
    /// centre; other starts take eight times as many. Every tour from the centre uses all eight moves.
    fn is_required(&self, Case { board, start, .. }: &Case) -> bool {
        let [top_left, _, bottom_left, _] = corners(board);
        board.area() <= MOST_EXHAUSTED_AREA
            || [top_left, bottom_left, centre(board)].map(|at| square(board, at)).contains(start)
    }

    fn parts(&self, how: &How) -> Vec<Part> {
        // A row and a column say how a grid lies. An x and a y do not, and nor does a call with no start.
        let is_settled = how.notation.is_row_first() && how.has(Start);
        let others = [Lie::RowsUp, Lie::Columns].into_iter().filter(|_| !is_settled);
        [Part::Grid(Lie::RowsDown), Part::Squares].into_iter().chain(others.map(Part::Grid)).collect()
    }

    fn expected(&self, case: &Case) -> (Value, String) {
        let amount = if case.moves.is_some() { "a" } else { "no" };
        (
            json!(case.moves.map(|_| "a tour")),
            format!("There is {amount} tour of {} from this square", case.size()),
        )
    }

    /// A tour of the board that we gave, from the square that we gave, is no accident. One from another square, or of
    /// another board, is the answer to another question.
    fn is_proof(&self, _ordinary: &[Attempt], attempts: &[&Attempt]) -> bool {
        let is_elsewhere = |attempt: &&Attempt| {
            let fault = attempt.illegal_step.filter(|_| attempt.walk.len() > 1).map(|step| step.fault);
            matches!(fault, Some(StepFault::WrongStart | StepFault::OffBoard))
        };
        attempts.iter().any(|attempt| attempt.grade == Grade::Right && attempt.walk.len() > 1)
            && !attempts.iter().any(is_elsewhere)
    }

    /// Many faults make a search give no tour at all, so such answers name none.
    fn causes(&self, attempts: &[&Attempt], how: &How, task: &Task) -> Vec<Cause> {
        let is_too_large =
            attempts.iter().any(|attempt| attempt.trial.case.board.area() > MOST_FOLLOWED_AREA);
        if is_too_large || attempts.iter().all(|attempt| attempt.legal_squares() <= 1) {
            return Vec::new();
        }
        let piece = move_table::steps(Moves::KNIGHT, how.notation);
        let gives_all = |moves: &[Step], short_by| {
            // Following a search is slow, so the walks are first checked for their length.
            let has_length = |attempt: &&Attempt| {
                [0, attempt.trial.case.board.area() - short_by].contains(&attempt.legal_squares())
            };
            attempts.iter().all(has_length)
                && attempts.iter().all(|attempt| gives(attempt, moves, short_by, how))
        };
        let mut causes = Vec::new();
        if move_table::orders(&task.code, &piece).iter().any(|order| gives_all(order, 1)) {
            let message = "Its answers are those of a search that stops one square before the end.".into();
            causes.push(Cause { rule: Rule::OffByOne, message, line: task.lines.last_move });
        }
        let has_all = !move_table::tables(&task.code, &piece, 8).is_empty();
        for table in move_table::tables(&task.code, &piece, 7)
            .into_iter()
            .filter(|table| !has_all && gives_all(table, 0))
        {
            let [first, second] =
                *piece.iter().find(|step| !table.contains(step)).expect("seven moves leave one out");
            let message =
                format!("Its answers are those of a search that never makes the move ({first}, {second}).");
            causes.push(Cause { rule: Rule::MissingMove, message, line: task.lines.moves });
        }
        causes
    }

    fn advice_on_time(&self, case: &Case) -> Option<&'static str> {
        (case.board.area() > 25).then_some(
            "Plain backtracking can take years on a board of this size. Warnsdorff's rule takes moments: go first to \
             the square with the fewest onward moves.",
        )
    }

    /// A grid whose numbers do not repeat, as those of a table of distances do; or a list of squares that fills a board.
    fn problem_in(&self, output: &Printed) -> Option<Case> {
        let block = last_block(&output.rows);
        let width = block.first().map_or(0, Vec::len);
        let grid = block
            .rchunks(if width > 2 && block.len().is_multiple_of(width) { width } else { usize::MAX })
            .next();
        let board = match grid.filter(|grid| grid.len() > 2 && width > 2) {
            Some(grid) => {
                let mut numbers: Vec<_> = grid.concat().into_iter().filter(|&number| number > 0).collect();
                numbers.sort_unstable();
                let counts_up = numbers.len() > 1 && numbers.iter().copied().eq(1..=numbers.len() as i64);
                Board::new(width as u32, grid.len() as u32).ok().filter(|_| counts_up)?
            }
            None => {
                let pair = |written: &Written| match *written {
                    Written::Pair(first, second) => (first, second),
                    Written::Name(square) => (square.y.into(), square.x.into()),
                };
                let span = |numbers: Vec<i64>| {
                    u32::try_from(numbers.iter().max()?.checked_sub(*numbers.iter().min()?)?)
                        .ok()?
                        .checked_add(1)
                };
                let (rows, columns) = output.squares.iter().map(pair).unzip();
                Board::new(span(columns)?, span(rows)?)
                    .ok()
                    .filter(|board| (12..=output.squares.len()).contains(&board.area()))?
            }
        };
        Some(case(&board, (0, 0))).filter(|case| case.moves.is_some())
    }
}

/// Whether backtracking with these moves, which stops `short_by` squares early, gives this answer.
fn gives(attempt: &Attempt, moves: &[Step], short_by: usize, how: &How) -> bool {
    let case = &attempt.trial.case;
    let start = attempt.walk.first().copied().filter(|_| !how.has(Start)).unwrap_or(point(case.start));
    let mut search =
        Backtracking { board: &case.board, notation: how.notation, moves, walk: Vec::new(), placed: 0 };
    let is_found = search.extend(start, case.board.area() - short_by);
    match attempt.answer {
        _ if search.placed > MOST_PLACED || attempt.grade == Grade::Unfinished => false,
        Answer::Walk(_) | Answer::Grid(_) => is_found && search.walk == attempt.walk,
        _ => !is_found,
    }
}

struct Backtracking<'a> {
    board: &'a Board,
    notation: Notation,
    moves: &'a [Step],
    walk: Vec<Point>,
    placed: u32,
}

impl Backtracking<'_> {
    fn extend(&mut self, (x, y): Point, length: usize) -> bool {
        let is_open = Square::at((x, y)).is_some_and(|square| self.board.is_free(square))
            && !self.walk.contains(&(x, y));
        if !is_open || self.placed > MOST_PLACED {
            return false;
        }
        self.walk.push((x, y));
        self.placed += 1;
        let (moves, notation) = (self.moves, self.notation);
        let mut steps = moves.iter().map(|&step| notation.step_of(step.into()));
        let is_found = self.walk.len() == length
            || steps.any(|(dx, dy)| self.extend((x + i64::from(dx), y + i64::from(dy)), length));
        if !is_found {
            self.walk.pop();
        }
        is_found
    }
}
