//! Settles which problem a text answers: the one asked, the one it states, or the one it implies.

use super::judge::{Fault, Terms, Verdict, judge};
use super::list::{self, List};
use super::{Question, covers_most, error_at, grid, lines, placing::Placing, sheet::Sheet, size_of};
use crate::Notation;
use crate::error::Result;
use crate::{Board, Square};

/// The squares that a text gives, on the board that it was read on.
pub(super) struct Answer {
    pub squares: Vec<Square>,
    /// How many squares it meant to give; more than it does when a grid's numbering breaks off.
    pub length: usize,
    pub board: Board,
    /// What is wrong with the numbering, after the last of `squares`.
    pub fault: Option<Fault>,
    /// A sentence on how it was read, or nothing.
    pub note: &'static str,
}

/// Checks a grid of move numbers, a list of squares or an export against a question.
///
/// A wrong answer is a [`Verdict`] that names the first fault. Text that cannot be read, or can be read
/// in two ways, is an error that names the line.
///
/// ```
/// use knightwalk::{Question, check_answer};
/// let tour = check_answer("1 4 7 10\n12 9 2 5\n3 6 11 8", &Question::default())?;
/// assert!(tour.valid && tour.message.starts_with("An open tour"));
///
/// let path = check_answer("a1 -> b3 -> c4", &Question::default())?;
/// assert_eq!((path.valid, path.fault), (false, Some("c4".parse()?)));
/// # Ok::<(), knightwalk::Error>(())
/// ```
pub fn check_answer(text: &str, question: &Question) -> Result<Verdict> {
    check(&lines::read(text)?, question, None, Notation::Chess)
}

/// `asked` binds the answer. `screen` is the problem on the page, which is used only where it suits.
pub(super) fn check(
    sheet: &Sheet,
    asked: &Question,
    screen: Option<&Question>,
    notation: Notation,
) -> Result<Verdict> {
    refuse_words_at(sheet.interruption)?;
    if sheet.values.is_empty() && sheet.stated.is_none() {
        return Err(error_at(1, format_args!("there is no grid of move numbers or list of squares")));
    }
    let mut question = asked.clone();
    if let (None, Some(stated)) = (&asked.board, &sheet.stated) {
        question.board = stated.board.clone();
        question.start = asked.start.or(stated.start);
        question.target = asked.target.or(stated.target);
        question.closed |= stated.closed;
    }
    let is_given = question.board.is_some();
    let list = list::read(sheet, question.board.as_ref())?;
    let is_list = list.is_some();
    refuse_words_at(sheet.second_heading.filter(|_| !is_list))?;
    let mut answer = match list {
        Some(list) => place_list(list, sheet, &mut question, screen)?,
        None => place_grid(sheet, &mut question, screen, asked.board.is_some())?,
    };
    let board = question.board.take().unwrap_or_else(|| answer.board.clone());
    let stated = sheet.stated.as_ref().and_then(|stated| stated.board.as_ref());
    let size = size_of(stated.filter(|&stated| size_of(stated) != size_of(&board)).unwrap_or(&answer.board));
    if size != size_of(&board) {
        answer.squares.clear();
        answer.fault = Some(Fault::WrongSize(size));
    }
    let first = answer.squares.first().copied();
    let screen = screen.filter(|screen| screen.board.as_ref() == Some(&board));
    if !is_given && question.target.is_none() && !question.closed {
        // A start with no target on screen asks for a tour, however little of one the list is.
        let is_unfinished_tour =
            is_list && screen.is_some_and(|screen| screen.target.is_none() && screen.start == first);
        if is_unfinished_tour || covers_most(answer.length, board.free_squares()) {
            question.closed = screen.is_some_and(|screen| screen.start == first && screen.closed);
        } else {
            // A faulty path still needs a target: the last square that it could stand on.
            question.target = answer.squares.iter().copied().rfind(|&square| board.is_free(square));
        }
    }
    // A target that only the text gives says where the path goes, and not that it is the best way there.
    let must_be_shortest = asked.target.is_some()
        || screen.is_some_and(|screen| {
            screen.target == question.target && (screen.start.is_none() || screen.start == first)
        });
    answer.board = board;
    judge(answer, &question, Terms { is_assumed: !is_given, must_be_shortest, notation })
}

fn refuse_words_at(line: Option<u32>) -> Result<()> {
    let refusal =
        |line| error_at(line, format_args!("there are words inside the answer: give one answer alone"));
    line.map_or(Ok(()), |line| Err(refusal(line)))
}

/// With no board given, a list goes on the board that its title names, or else the one on screen.
fn place_list(
    list: List,
    sheet: &Sheet,
    question: &mut Question,
    screen: Option<&Question>,
) -> Result<Answer> {
    let titled = sheet.titled_side.and_then(|side| Board::new(side, side).ok());
    let screen = screen.filter(|screen| {
        titled.is_none() || screen.board.as_ref().map(size_of) == titled.as_ref().map(size_of)
    });
    let (board, ends) = screen.map_or((&titled, &*question), |screen| (&screen.board, screen));
    if question.board.is_none() && board.is_some() {
        let placing = Placing::best(&list, board.as_ref(), ends)?;
        if placing.suits(&list) {
            let answer = placing.apply(list);
            if let Some(screen) = screen.filter(|screen| is_attempt_at_path(&answer, screen)) {
                *question = Question { closed: question.closed, ..screen.clone() };
            }
            return Ok(answer);
        }
    }
    Ok(Placing::best(&list, question.board.as_ref(), question)?.apply(list))
}

/// Whether a list shares an end with the path that `screen` asks for, and is not plainly a tour.
fn is_attempt_at_path(answer: &Answer, screen: &Question) -> bool {
    let free = answer.board.free_squares();
    let is_from_start = screen.start.as_ref() == answer.squares.first() && !covers_most(answer.length, free);
    let is_to_target = screen.target.as_ref() == answer.squares.last() && answer.length < free;
    screen.target.is_some() && (is_from_start || is_to_target)
}

fn place_grid(
    sheet: &Sheet,
    question: &mut Question,
    screen: Option<&Question>,
    is_asked: bool,
) -> Result<Answer> {
    let answer = grid::read(sheet, question.board.as_ref())?;
    let has_size = |board: &&Board| size_of(board) == size_of(&answer.board);
    if let Some(screen) = screen.filter(|_| question.board.is_none()) {
        // A grid with gaps, for the size and start on screen, may have left out the blocked squares.
        let has_gaps = answer.length < answer.board.area() && !answer.board.has_blocked();
        let is_for_screen =
            has_gaps && screen.start.is_some() && screen.start.as_ref() == answer.squares.first();
        question.board = screen.board.as_ref().filter(has_size).filter(|_| is_for_screen).cloned();
    } else if !is_asked && question.board.as_ref().filter(has_size).is_some() {
        // The title of an exported grid leaves the blocked squares to the grid.
        question.board = None;
    }
    Ok(answer)
}
