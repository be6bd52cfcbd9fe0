//! Whether one answer to one case is right.

use super::answer::{Answer, Reader, Scanned};
use super::cases::Case;
use super::how::{How, Origin};
use super::program::{End, Reply};
use crate::check::layout::Field;
use crate::check::point::{Point, point_of};
use crate::{AnswerKind, Notation, Question, ReadOptions, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grade {
    Right,
    Wrong,
    /// It gave no answer, because of an error or a limit.
    Unfinished,
    /// Nobody has said what it should do here.
    Unjudged,
}

/// One case, and what the program made of it.
#[derive(Clone, Debug)]
pub(super) struct Attempt {
    pub case: Case,
    pub reply: Reply,
    pub answer: Answer,
    /// The check of a walk or a grid.
    pub verdict: Option<Verdict>,
    /// That walk or grid, as the board can replay it.
    pub text: Option<String>,
    pub grade: Grade,
}

impl Attempt {
    pub fn new(case: &Case, scanned: &Scanned, how: &How, reader: Reader) -> Self {
        let answer = match reader.read(scanned, case, how.notation) {
            Answer::Walk(walk) if how.origin != Origin::Exercise => Answer::Walk(from_start(walk, case)),
            answer => answer,
        };
        let (text, verdict) = check(&answer, case, how).unzip();
        let mut attempt = Self {
            case: case.clone(),
            reply: scanned.reply.clone(),
            answer,
            verdict,
            text,
            grade: Grade::Wrong,
        };
        attempt.grade =
            if case.target.is_some() { attempt.grade_path(how.origin) } else { attempt.grade_tour(how) };
        attempt
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.grade, Grade::Wrong | Grade::Unfinished)
    }

    /// Asking for more input after an answer is no error.
    fn is_finished(&self) -> bool {
        self.reply.end == End::Returned || self.reply.end == End::OutOfInput && self.answer != Answer::Nothing
    }

    /// The number of moves that it claims; `None` for no way. A number beyond the board's area stands for infinity.
    pub fn moves(&self) -> Option<u32> {
        let count = match &self.answer {
            &Answer::Number(number) => u32::try_from(number).ok(),
            Answer::Walk(walk) => Some(walk.len() as u32 - 1),
            _ => None,
        };
        count.filter(|&count| (count as usize) < self.case.board.area().max(64))
    }

    /// Whether it may be the length of some knight's walk to the target, if not of the shortest.
    pub fn may_be_a_way(&self) -> bool {
        let is_longer =
            |(claimed, fewest): (u32, u32)| claimed > fewest && (claimed - fewest).is_multiple_of(2);
        self.grade != Grade::Unfinished
            && (!self.has_failed() || self.moves().zip(self.case.distance()).is_some_and(is_longer))
    }

    pub fn says_none(&self) -> bool {
        matches!(self.answer, Answer::Nothing | Answer::Number(-1))
    }

    pub fn is_one_square_short(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| verdict.path.len() + 1 == self.case.board.free_squares())
    }

    fn is_valid(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| verdict.valid)
    }

    fn grade_path(&self, origin: Origin) -> Grade {
        let fewest = self.case.distance();
        let is_right = match (&self.answer, fewest) {
            (&Answer::Number(number), Some(fewest)) => number == i64::from(fewest),
            (_, Some(_)) => self.is_valid(),
            (&Answer::Number(number), None) if origin == Origin::Exercise => number == -1,
            (answer, None) => {
                self.moves().is_none() && (*answer != Answer::Other || origin != Origin::Exercise)
            }
        };
        // Other statements of the exercise promise that there is a way, or that the two squares differ.
        let is_unstated = match fewest {
            None => {
                origin == Origin::Trial && self.verdict.as_ref().is_none_or(|verdict| verdict.path.len() < 2)
            }
            Some(0) => origin != Origin::Exercise && self.is_finished() && self.answer == Answer::Nothing,
            Some(_) => false,
        };
        match (self.is_finished(), is_right) {
            (true, true) => Grade::Right,
            _ if is_unstated => Grade::Unjudged,
            (true, false) => Grade::Wrong,
            (false, _) => Grade::Unfinished,
        }
    }

    fn grade_tour(&self, how: &How) -> Grade {
        // A program that goes on to look for every tour may run out of time after its first.
        if self.is_valid() && self.reply.end != End::Error {
            return Grade::Right;
        }
        let (has_tour, is_own) = (self.case.is_solvable(), how.origin == Origin::Exercise);
        let says_none = self.says_none();
        let is_finished = matches!(self.reply.end, End::Returned | End::OutOfInput);
        // On an odd board only half the squares begin a tour, so a program that picks its own may rightly find none.
        let may_lack_tour = !how.has(Field::Start) && how.takes_size() && self.case.board.area() % 2 == 1;
        match (is_finished, has_tour) {
            (true, false) if says_none => Grade::Right,
            // Many programs print their board as it stands, whether or not they have filled it.
            (_, false) if !is_own => Grade::Unjudged,
            (true, true) if says_none && may_lack_tour => Grade::Unjudged,
            (true, _) => Grade::Wrong,
            (false, _) => Grade::Unfinished,
        }
    }
}

/// Programs also list a path backwards, or leave out the square that the knight is on already.
fn from_start(mut walk: Vec<Point>, case: &Case) -> Vec<Point> {
    let start = point_of(case.start);
    let Some(target) = case.target.map(point_of) else { return walk };
    if walk.first() == Some(&target) && start != target {
        walk.reverse();
    }
    if !walk.contains(&start) && walk.last() == Some(&target) {
        walk.insert(0, start);
    }
    walk
}

fn transposed(grid: &[Vec<i64>]) -> Vec<Vec<i64>> {
    (0..grid[0].len()).map(|column| grid.iter().map(|row| row[column]).collect()).collect()
}

/// The ways in which a grid may lie on the board, top row first.
fn orientations(grid: &[Vec<i64>], case: &Case, how: &How) -> Vec<Vec<Vec<i64>>> {
    let mut grid = grid.to_vec();
    if grid.iter().any(|row| row.is_empty() || row.len() != grid[0].len()) {
        return Vec::new();
    }
    // A program that counts from 1 may leave row 0 and column 0 unused.
    if grid.len() > 1 && (grid.len() - 1) * (grid[0].len() - 1) == case.board.area() {
        grid = grid[1..].iter().map(|row| row[1..].to_vec()).collect();
    }
    let upside_down = |grid: &[Vec<i64>]| grid.iter().rev().cloned().collect::<Vec<_>>();
    let mut all = vec![grid.clone(), upside_down(&transposed(&grid)), upside_down(&grid), transposed(&grid)];
    if how.origin == Origin::Exercise && how.notation.is_row_first() {
        all.truncate(1);
    }
    all.retain(|grid| (grid.len() as u32, grid[0].len() as u32) == (case.board.height(), case.board.width()));
    all
}

pub(super) fn grid_text(grid: &[Vec<i64>]) -> String {
    let line = |row: &Vec<i64>| row.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
    grid.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// The notation in which an answer is written out. An index cannot name a square that is off the board.
pub(super) fn pair_notation(notation: Notation) -> Notation {
    if notation == Notation::Index { Notation::RowCol } else { notation }
}

/// Has the reader of pasted answers check a walk or a grid, so that both give the same verdict.
fn check(answer: &Answer, case: &Case, how: &How) -> Option<(String, Verdict)> {
    let notation = pair_notation(how.notation);
    let texts = match answer {
        Answer::Grid(grid) => orientations(grid, case, how).iter().map(|grid| grid_text(grid)).collect(),
        Answer::Walk(walk) => {
            let name = |&(x, y): &Point| {
                let (first, second) = notation.pair((x.into(), y.into()), &case.board);
                format!("({first}, {second})")
            };
            vec![walk.iter().map(name).collect::<Vec<_>>().join(" ")]
        }
        _ => Vec::new(),
    };
    let start = Some(case.start).filter(|_| how.has(Field::Start));
    let question = Question { board: Some(case.board.clone()), start, target: case.target, closed: false };
    let kind = if case.target.is_some() { AnswerKind::Path } else { AnswerKind::Tour };
    let options = ReadOptions::default().notation(notation).kind(kind);
    let checked = texts
        .into_iter()
        .filter_map(|text| options.check_answer(&text, &question).ok().map(|verdict| (text, verdict)));
    checked.min_by_key(|(_, verdict)| (!verdict.valid, std::cmp::Reverse(verdict.path.len())))
}
