//! The problems that we set. They are written as (row, column) from 0.

use super::how::{How, Origin};
use crate::check::layout::Field;
use crate::error::Result;
use crate::{Board, Square};
use serde::{Deserialize, Serialize};

const RANDOM_CASES: usize = 32;
/// As many as 5×5 has.
const RANDOM_STARTS: usize = 13;
/// Every pair of squares is tried only on boards up to this area.
const MOST_PAIRED_AREA: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Exam"))]
#[serde(rename_all = "lowercase")]
pub enum Exercise {
    #[default]
    Path,
    Tour,
}

impl Exercise {
    pub(super) fn other(self) -> Self {
        if self == Self::Path { Self::Tour } else { Self::Path }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Case {
    pub board: Board,
    pub start: Square,
    /// A tour has none.
    pub target: Option<Square>,
}

/// A case as it crosses to the page.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Exam"))]
pub struct Problem {
    pub width: u32,
    pub height: u32,
    pub start: (u32, u32),
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<(u32, u32)>,
    /// Only a problem that the student has set has any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub blocked: Vec<(u32, u32)>,
}

impl Problem {
    pub(super) fn case(&self) -> Result<Case> {
        let square = |(x, y)| Square::new(x, y);
        let board =
            Board::new(self.width, self.height)?.with_blocked(self.blocked.iter().copied().map(square))?;
        let (start, target) = (square(self.start), self.target.map(square));
        board.check_ends(Some(start), target)?;
        Ok(Case { board, start, target })
    }
}

type RowCol = (u32, u32);

impl Case {
    pub fn new(board: &Board, start: RowCol, target: Option<RowCol>) -> Self {
        let square = |(row, column): RowCol| Square::new(column + 1, board.height() - row);
        Self { board: board.clone(), start: square(start), target: target.map(square) }
    }

    pub fn size(&self) -> String {
        format!("{}×{}", self.board.width(), self.board.height())
    }

    /// The fewest moves to the target, if there is a way.
    pub fn distance(&self) -> Option<u32> {
        crate::distance(&self.board, self.start, self.target?, crate::Moves::KNIGHT).ok()?
    }

    pub fn is_solvable(&self) -> bool {
        match self.target {
            Some(_) => self.distance().is_some(),
            None => {
                matches!(crate::find_tour(&self.board, self.start, false), Ok(crate::TourAnswer::Found(_)))
            }
        }
    }

    pub fn problem(&self) -> Problem {
        let blocked = self.board.blocked_cells().map(|cell| self.board.square(cell).into()).collect();
        let (width, height) = (self.board.width(), self.board.height());
        Problem { width, height, start: self.start.into(), target: self.target.map(Square::into), blocked }
    }
}

pub(super) fn board(rows: u32, columns: u32) -> Board {
    Board::new(columns, rows).expect("our own boards have sides within the limit")
}

fn squares(board: &Board) -> impl Iterator<Item = RowCol> + Clone + use<> {
    let (rows, columns) = (board.height(), board.width());
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
}

fn corners(board: &Board) -> [RowCol; 4] {
    let (bottom, right) = (board.height() - 1, board.width() - 1);
    [(0, 0), (bottom, right), (bottom, 0), (0, right)]
}

fn centre(board: &Board) -> RowCol {
    ((board.height() - 1) / 2, board.width() / 2)
}

fn to_every_square(board: &Board, starts: impl IntoIterator<Item = RowCol>) -> Vec<Case> {
    let from = |start| squares(board).map(move |target| Case::new(board, start, Some(target)));
    starts.into_iter().flat_map(from).collect()
}

fn random_square(board: &Board, random: &mut fastrand::Rng) -> RowCol {
    (random.u32(..board.height()), random.u32(..board.width()))
}

/// The few problems on which each way of running a program is tried. The quickest come first.
pub(super) fn probes(exercise: Exercise, how: &How, fixed: &Board) -> Vec<Case> {
    let sized = |rows, columns| match (how.has(Field::Rows), how.has(Field::N)) {
        (true, _) => board(rows, columns),
        (_, true) => board(rows, rows),
        _ => fixed.clone(),
    };
    if exercise == Exercise::Tour {
        // A corner looks the same however the grid is turned, so only the centre shows that the start is used.
        let square = sized(5, 5);
        let mut probes = vec![Case::new(&square, (0, 0), None)];
        probes.extend(how.has(Field::Start).then(|| Case::new(&square, centre(&square), None)));
        probes.extend(how.has(Field::Rows).then(|| Case::new(&board(3, 4), (0, 0), None)));
        return probes;
    }
    // A negative number counts from the far edge. A corner and its diagonal neighbour are four moves apart only
    // where the board really ends, so those probes tell counting from 0 from counting from 1, and show that a
    // size which we give is used.
    let probes: [(u32, u32, [i32; 4]); 10] = [
        (8, 8, [1, 0, 2, 2]),
        (6, 7, [-2, 1, -2, 3]),
        (8, 8, [3, 3, 4, 3]),
        (8, 8, [0, 0, 1, 1]),
        (6, 7, [-1, -1, -2, -2]),
        (5, 8, [0, -1, 2, -2]),
        (7, 5, [-1, 0, -3, 2]),
        (8, 8, [2, -3, -3, 2]),
        (6, 8, [1, 1, 1, -1]),
        (8, 8, [-1, 1, 0, -1]),
    ];
    let probe =
        |(rows, columns, [start_row, start_column, target_row, target_column]): (u32, u32, [i32; 4])| {
            let board = sized(rows, columns);
            let at = |row: i32, column: i32| {
                (row.rem_euclid(board.height() as i32) as u32, column.rem_euclid(board.width() as i32) as u32)
            };
            Case::new(&board, at(start_row, start_column), Some(at(target_row, target_column)))
        };
    probes.map(probe).into()
}

/// Cases on which to record a program. Where it can, the first starts off the diagonal, to tell a row from a column.
pub(super) fn examples(exercise: Exercise, how: &How, fixed: &Board) -> Vec<Case> {
    let probes = probes(exercise, how, fixed);
    match exercise {
        Exercise::Path => vec![probes[9].clone(), probes[7].clone()],
        Exercise::Tour if how.has(Field::Start) && how.takes_size() => {
            [(4, 0), (2, 2), (0, 0)].map(|start| Case::new(&board(5, 5), start, None)).into()
        }
        Exercise::Tour => probes[..1].into(),
    }
}

/// The cases that decide the verdict, smallest first.
pub(super) fn main_cases(exercise: Exercise, how: &How, fixed: &Board, seed: u32) -> Vec<Case> {
    let mut random = fastrand::Rng::with_seed(seed.into());
    let mut cases = match exercise {
        Exercise::Path if how.takes_size() => paths_on_many_boards(how.has(Field::Rows), &mut random),
        Exercise::Path => paths_on_one_board(fixed, &mut random),
        Exercise::Tour => tours(how, fixed),
    };
    if exercise == Exercise::Path {
        cases.extend(probes(exercise, how, fixed));
    }
    // Other statements of the exercise seldom allow a board on which the knight cannot move.
    let is_tiny = |case: &Case| how.takes_size() && case.board.width().min(case.board.height()) < 3;
    cases.retain(|case| how.origin == Origin::Exercise || !is_tiny(case));
    if how.takes_size() {
        cases.sort_by_key(|case| case.board.area());
    } else {
        cases.sort_by_cached_key(Case::distance);
    }
    distinct(cases)
}

fn distinct(cases: Vec<Case>) -> Vec<Case> {
    let mut kept = Vec::new();
    for case in cases {
        if !kept.contains(&case) {
            kept.push(case);
        }
    }
    kept
}

fn paths_on_many_boards(is_oblong: bool, random: &mut fastrand::Rng) -> Vec<Case> {
    // Each of the eight moves is the only shortest way between two squares of 3×3.
    let mut cases = to_every_square(&board(3, 3), squares(&board(3, 3)));
    let oblong: &[_] = if is_oblong { &[(3, 5), (5, 3), (4, 7), (7, 4)] } else { &[] };
    for &(rows, columns) in [(1, 1), (2, 2), (4, 4), (5, 5), (8, 8)].iter().chain(oblong) {
        let board = board(rows, columns);
        cases.extend(to_every_square(&board, corners(&board).into_iter().take(2)));
    }
    for _ in 0..RANDOM_CASES {
        let rows = random.u32(5..=10);
        let board = board(rows, if is_oblong { random.u32(5..=10) } else { rows });
        cases.push(Case::new(&board, random_square(&board, random), Some(random_square(&board, random))));
    }
    cases
}

fn paths_on_one_board(board: &Board, random: &mut fastrand::Rng) -> Vec<Case> {
    let mut cases = Vec::new();
    if board.area() <= MOST_PAIRED_AREA {
        cases = to_every_square(board, corners(board).into_iter().chain([centre(board)]));
    }
    // A formula is likeliest to be wrong beside a corner, at either end of the path.
    for corner in corners(board) {
        let is_near = |&(row, column): &RowCol| row.abs_diff(corner.0).max(column.abs_diff(corner.1)) <= 2;
        for near in squares(board).filter(is_near) {
            cases.extend([Case::new(board, near, Some(corner)), Case::new(board, corner, Some(near))]);
        }
    }
    for _ in 0..RANDOM_CASES {
        cases.push(Case::new(board, random_square(board, random), Some(random_square(board, random))));
    }
    cases
}

/// Under the worst move order, plain backtracking places 100,538 squares from a corner of 5×5 and 39,339 from its
/// centre; other starts take eight times as many. Every tour from the centre uses all eight moves.
fn tours(how: &How, fixed: &Board) -> Vec<Case> {
    if !how.takes_size() {
        return vec![Case::new(fixed, (0, 0), None)];
    }
    let oblong: &[_] = if how.has(Field::Rows) { &[(3, 4), (4, 3), (3, 5), (4, 5)] } else { &[] };
    let sizes = [(1, 1), (2, 2), (3, 3), (4, 4), (5, 5)].iter().chain(oblong);
    let mut cases: Vec<_> =
        sizes.map(|&(rows, columns)| Case::new(&board(rows, columns), (0, 0), None)).collect();
    if how.has(Field::Start) {
        let starts = [(3, (1, 1)), (4, (1, 2)), (5, (4, 0)), (5, (2, 2))];
        cases.extend(starts.map(|(side, start)| Case::new(&board(side, side), start, None)));
    }
    cases
}

/// Cases that a right program may be too slow for, or have too small an array for. A wrong answer still fails.
pub(super) fn hard_cases(exercise: Exercise, how: &How) -> Vec<Case> {
    match exercise {
        Exercise::Path if !how.takes_size() => Vec::new(),
        Exercise::Path => {
            let mut cases = vec![Case::new(&board(30, 30), (0, 29), Some((28, 2)))];
            if how.origin == Origin::Exercise {
                cases.push(Case::new(&board(200, 200), (199, 0), Some((0, 199))));
            }
            cases
        }
        Exercise::Tour if !how.has(Field::Start) => vec![Case::new(&board(6, 6), (0, 0), None)],
        Exercise::Tour => Vec::new(),
    }
}

/// Starts from which there is a tour, in a random order.
pub(super) fn random_starts(how: &How, fixed: &Board, seed: u32) -> Vec<Case> {
    let board = if how.takes_size() { board(5, 5) } else { fixed.clone() };
    let mut starts: Vec<_> = squares(&board).take(MOST_PAIRED_AREA).collect();
    fastrand::Rng::with_seed(seed.into()).shuffle(&mut starts);
    let cases = starts.into_iter().map(|start| Case::new(&board, start, None));
    cases.filter(Case::is_solvable).take(RANDOM_STARTS).collect()
}

/// A tour of 8×8, which does not affect the verdict. From here, the textbook's order takes 3×10¹⁷ placements.
pub(super) fn further_goal() -> Case {
    Case::new(&board(8, 8), (4, 3), None)
}

pub(super) fn from_origin() -> Vec<Case> {
    to_every_square(&board(5, 5), [(0, 0)])
}

pub(super) fn every_pair(board: &Board) -> Vec<Case> {
    if board.area() > MOST_PAIRED_AREA { Vec::new() } else { to_every_square(board, squares(board)) }
}
