//! Reads a board that is drawn in characters.

use super::lexer::{lines, plain};
use super::question::Question;
use super::refusal::{board_at, error_at};
use crate::{Square, error::Result, memory};

/// An `x` may be a wall or the target. It marks its line as a row, so that the map is refused and not cut short.
const TERRAIN: &[u8] = b".#*x";
const STARTS: &[u8] = b"ksn@";
const TARGETS: &[u8] = b"tegdf";
const LEGEND: &str =
    "a map has . for a free square, # for a wall, one K for the start and one T for the target";

/// The marks of a line, in lower case. Spaces, commas, quotes and borders are none.
fn marks(line: &str) -> impl Iterator<Item = u8> + Clone {
    let mark = |character| {
        if matches!(character, '♘' | '♞') { b'k' } else { plain(character).to_ascii_lowercase() }
    };
    line.chars()
        .map(mark)
        .filter(|mark| matches!(mark, b'.' | b'#' | b'*' | b'@' | b'?' | b'a'..=b'z' | b'0'..=b'9'))
}

/// A row is half terrain, not counting a start and a target. So one with a wrong letter is reported, not skipped.
// A browser optimises wasm between calls, so the loop over a long line must be a call of its own.
#[inline(never)]
fn is_row(line: &str) -> bool {
    let (mut terrain, mut ends, mut all) = (0, 0, 0);
    for mark in marks(line) {
        terrain += usize::from(TERRAIN.contains(&mark));
        ends += usize::from(mark != b'.' && (STARTS.contains(&mark) || TARGETS.contains(&mark)));
        all += 1;
    }
    terrain > 0 && 2 * terrain + ends.min(2) >= all
}

/// The problem that a text draws, from its first row to its last. It is `None` if the text draws none.
///
/// Grids have rows of dots too, so a map must have a start unless the text has no digits at all.
pub(super) fn read(text: &str) -> Option<Result<Question>> {
    if !text.chars().any(|character| matches!(plain(character), b'.' | b'#' | b'*')) {
        return None;
    }
    let mut rows = lines(text).filter(|(_, line)| is_row(line));
    let (first, top) = rows.next()?;
    let last = rows.last().map_or(first, |(number, _)| number);
    let drawn = lines(text).take(last as usize).skip(first as usize - 1);
    let drawn = drawn.filter(|(_, line)| marks(line).next().is_some());
    let has = |wanted: &[u8]| {
        drawn.clone().any(|(_, line)| is_row(line) && marks(line).any(|mark| wanted.contains(&mark)))
    };
    let is_map = if text.contains(|c: char| c.is_ascii_digit()) {
        has(STARTS) && !marks(top).any(|mark| mark.is_ascii_digit()) && (first < last || has(TARGETS))
    } else {
        first < last || has(STARTS)
    };
    is_map.then(|| draw(drawn.clone(), first, marks(top).count() as u32))
}

/// `first` is the line of the top row, and `width` its length.
fn draw<'a>(rows: impl Iterator<Item = (u32, &'a str)> + Clone, first: u32, width: u32) -> Result<Question> {
    let board = board_at(first, width, rows.clone().count() as u32)?;
    let (mut question, mut walls) = (Question::default(), Vec::new());
    for (y, (number, line)) in (1..=board.height()).rev().zip(rows) {
        let length = marks(line).count() as u32;
        if length != width {
            let cause = format_args!("this row's length is {length}, where the first's is {width}");
            return Err(error_at(number, cause));
        }
        for (x, mark) in (1..).zip(marks(line)).filter(|&(_, mark)| mark != b'.') {
            let square = Square::new(x, y);
            match mark {
                b'#' | b'*' => memory::push(&mut walls, square)?,
                _ if STARTS.contains(&mark) && question.start.is_none() => question.start = Some(square),
                _ if TARGETS.contains(&mark) && question.target.is_none() => question.target = Some(square),
                _ => {
                    return Err(error_at(
                        number,
                        format_args!("{LEGEND}, but mark {x} is \"{}\"", mark as char),
                    ));
                }
            }
        }
    }
    Ok(Question { board: Some(board.with_blocked(walls)?), ..question })
}
