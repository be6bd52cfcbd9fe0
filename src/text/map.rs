//! A board drawn in characters: `.` for a free square, `#` or `*` for a blocked one, and letters.

use super::refusal::{board_at, error_at, uneven};
use super::token::{lines, plain};
use crate::error::Result;
use crate::{Board, Square, memory};
use std::ops::RangeInclusive;

const LEGEND: &str = "a map has . for free, # for blocked, K for the knight and T for the target";
const KNIGHTS: &[u8] = b"kns@";
const TARGETS: &[u8] = b"tegdf";

#[derive(Clone)]
pub(super) struct Map {
    pub board: Board,
    pub start: Option<Square>,
    pub target: Option<Square>,
}

/// The marks of a line in lower case, without spaces, commas, quotes and borders.
fn marks(line: &str) -> impl Iterator<Item = u8> + Clone {
    let plain = |mark| if matches!(mark, '♘' | '♞') { b'k' } else { plain(mark).to_ascii_lowercase() };
    line.chars().map(plain).filter(|mark| mark.is_ascii_alphanumeric() || b".#*@?".contains(mark))
}

fn is_terrain(mark: u8) -> bool {
    b".#*x".contains(&mark)
}

fn is_piece(mark: u8) -> bool {
    KNIGHTS.contains(&mark) || TARGETS.contains(&mark)
}

/// A row with a wrong letter is still a row, so that it is reported and not skipped as a title.
fn is_row(line: &str) -> bool {
    let others = || marks(line).filter(|&mark| !is_terrain(mark));
    !marks(line).any(|mark| mark.is_ascii_digit())
        && (others().count() * 2 <= marks(line).count() || others().count() <= 2 && others().all(is_piece))
}

/// The lines of the first map. Grids have rows of dots too, so a map needs a knight, or no numbers beside it.
pub(super) fn find(text: &str) -> Option<RangeInclusive<u32>> {
    let mut all = lines(text).filter(|(_, line)| marks(line).next().is_some()).peekable();
    let mut above = "";
    while let Some((first, line)) = all.next() {
        if !is_row(line) {
            above = line;
            continue;
        }
        let has = |line: &str, wanted: &[u8]| marks(line).any(|mark| wanted.contains(&mark));
        let (mut last, width) = (first, marks(line).count());
        let (mut has_knight, mut has_free) = (has(line, KNIGHTS), has(line, b"."));
        loop {
            // Below a knight, a line as wide as the map is a damaged row if it is half terrain or rows follow.
            let is_followed = all.clone().nth(1).is_some_and(|(_, next)| is_row(next));
            let is_damaged = |line| {
                marks(line).count() == width
                    && (is_followed || marks(line).filter(|&mark| is_terrain(mark)).count() * 2 >= width)
            };
            let Some((number, line)) =
                all.next_if(|(_, line)| is_row(line) || has_knight && is_damaged(line))
            else {
                break;
            };
            (last, has_knight, has_free) =
                (number, has_knight || has(line, KNIGHTS), has_free || has(line, b"."));
        }
        if has_knight && (has_free || last > first) {
            return Some(first..=last);
        }
        let has_digits = |line: &str| line.contains(|mark: char| mark.is_ascii_digit());
        let is_cell =
            |line: &str| has(line, b".#*") || line.contains('-') || matches!(line.trim(), "0" | "1");
        let is_in_grid = has_digits(above) && (is_cell(above) || above.to_lowercase().contains("knightwalk"));
        if has_free && last > first && !is_in_grid && !all.clone().any(|(_, line)| has_digits(line)) {
            return Some(first..=last);
        }
        above = line;
    }
    None
}

/// Refuses rows of digits that are run together, as in `100`, `0-0`, `000`: each puzzle has its own code.
pub(super) fn refuse_digit_rows(text: &str) -> Result<()> {
    let is_drawn = |line: &str| line.len() > 2 && line.bytes().all(|mark| b"0123456789-.#".contains(&mark));
    let mut all =
        lines(text).map(|(number, line)| (number, line.trim())).filter(|(_, line)| !line.is_empty());
    let Some((first, top)) = all.by_ref().take(3).find(|(_, line)| is_drawn(line)) else { return Ok(()) };
    let mut rows = all.map(|(_, line)| line).chain([top]);
    if rows.clone().all(|row| is_drawn(row) && row.len() == top.len())
        && rows.clone().count() > 2
        && rows.any(|row| row.contains("00") && row.starts_with(['0', '-', '.', '#']))
    {
        return Err(drawn_in_digits(first));
    }
    Ok(())
}

pub(super) fn drawn_in_digits(line: u32) -> crate::Error {
    error_at(line, format_args!("this looks like a board drawn in digits, not an answer: {LEGEND}"))
}

/// Reads the map that [`find`] found. `sides` are the numbers on the line above it, if it gives a size.
pub(super) fn read(text: &str, at: &RangeInclusive<u32>, sides: Option<(u32, [u32; 2])>) -> Result<Map> {
    let rows = lines(text).filter(|(number, line)| at.contains(number) && marks(line).next().is_some());
    let mut counts = [0_usize; 128];
    rows.clone().flat_map(|(_, line)| marks(line)).for_each(|mark| counts[usize::from(mark)] += 1);
    let has_any = |marks: &[u8]| marks.iter().any(|&mark| counts[usize::from(mark)] > 0);
    // With none of the usual letters for a target, any other that is there once is the target.
    let is_spare = |&mark: &u8| counts[usize::from(mark)] == 1 && !KNIGHTS.contains(&mark);
    let spare = (b'a'..=b'z').find(is_spare).filter(|_| !has_any(TARGETS));

    let width = rows.clone().next().map_or(0, |(_, line)| marks(line).count());
    let board = board_at(*at.start(), width as u32, rows.clone().count() as u32)?;
    let (mut blocked, mut start, mut target) = (Vec::new(), None, None);
    for (y, (number, line)) in (1..=board.height()).rev().zip(rows) {
        for (x, mark) in (1..).zip(marks(line)) {
            let (piece, name) = match mark {
                b'.' => continue,
                _ if KNIGHTS.contains(&mark) => (&mut start, "knight"),
                _ if TARGETS.contains(&mark) || spare == Some(mark) => (&mut target, "target"),
                _ if is_terrain(mark) => {
                    memory::push(&mut blocked, Square::new(x, y))?;
                    continue;
                }
                _ => return Err(error_at(number, format_args!("{LEGEND}, but no \"{}\"", char::from(mark)))),
            };
            if piece.replace(Square::new(x, y)).is_some() {
                return Err(error_at(
                    number,
                    format_args!("there is a second {name}; write # for a blocked square"),
                ));
            }
        }
        if marks(line).count() != width {
            return Err(uneven(number, marks(line).count(), width));
        }
    }
    let (width, height) = (board.width(), board.height());
    if let Some((line, _)) = sides.filter(|&(_, sides)| sides != [width, height] && sides != [height, width])
    {
        return Err(error_at(line, format_args!("this is not the size of the map, {width}×{height}")));
    }
    Ok(Map { board: board.with_blocked(blocked)?, start, target })
}
