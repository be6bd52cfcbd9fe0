//! Recognises and reads a board drawn in characters: `.` for a free square, `#` or `*` for a blocked one, and letters.

use super::{Block, BlockKind, Content, Document};
use crate::check::lexer::{lines, plain, tokens};
use crate::check::text::refusal::{board_at, error_at, uneven};
use crate::error::Result;
use crate::{Board, Square, memory};
use std::ops::RangeInclusive;

const LEGEND: &str = "a map has . for free, # for blocked, K for the knight and T for the target";
const KNIGHTS: &[u8] = b"kns@";
const TARGETS: &[u8] = b"tegdf";
const TERRAIN: &[u8] = b".#*x";
const DIGITS: &[u8] = b"0123456789";

#[derive(Clone)]
pub(crate) struct Map {
    pub board: Board,
    pub start: Option<Square>,
    pub target: Option<Square>,
}

#[inline]
fn as_mark(character: char) -> u8 {
    if matches!(character, '♘' | '♞') { b'k' } else { plain(character).to_ascii_lowercase() }
}

/// Spaces, commas, quotes and borders are not marks.
#[inline]
fn is_mark(mark: u8) -> bool {
    matches!(mark, b'.' | b'#' | b'*' | b'@' | b'?') || mark.is_ascii_alphanumeric()
}

fn marks(line: &str) -> impl Iterator<Item = u8> {
    line.chars().map(as_mark).filter(|&mark| is_mark(mark))
}

/// How often each mark occurs. A map can have millions, so they are counted once and not searched.
struct Tally {
    counts: [usize; 128],
    total: usize,
}

impl Tally {
    // A browser optimises wasm between calls, so the loop over a line's marks must be a call of its own.
    #[inline(never)]
    fn of(line: &str) -> Self {
        let mut counts = [0; 128];
        line.chars().for_each(|character| counts[usize::from(as_mark(character))] += 1);
        (0..).zip(&mut counts).filter(|&(mark, _)| !is_mark(mark)).for_each(|(_, count)| *count = 0);
        Self { total: counts.iter().sum(), counts }
    }

    fn count(&self, marks: &[u8]) -> usize {
        marks.iter().map(|&mark| self.counts[usize::from(mark)]).sum()
    }

    fn has(&self, marks: &[u8]) -> bool {
        self.count(marks) > 0
    }

    fn is_half_terrain(&self) -> bool {
        self.count(TERRAIN) * 2 >= self.total
    }

    /// A row with a wrong letter is still a row, so that it is reported and not skipped as a title.
    fn is_row(&self) -> bool {
        let pieces = self.count(KNIGHTS) + self.count(TARGETS);
        !self.has(DIGITS)
            && (self.is_half_terrain() || pieces <= 2 && pieces + self.count(TERRAIN) == self.total)
    }
}

fn has_digits(line: &str) -> bool {
    line.bytes().any(|mark| mark.is_ascii_digit())
}

pub(super) fn recognise(document: &mut Document) -> Option<Block> {
    let (lines, content) = match digit_rows(document.text) {
        Some(lines) => (lines.clone(), Err(drawn_in_digits(*lines.start()))),
        None => {
            let (rows, size) = find(document)?;
            let first = size.map_or(*rows.start(), |(line, _)| line);
            (first..=*rows.end(), read(document.text, &rows, size).map(Content::Map))
        }
    };
    document.taken.push(lines.clone());
    Some(Block { kind: BlockKind::Map, lines, is_sure: false, content })
}

/// A line that gives a map's size, and its two sides in either order.
type SizeLine = (u32, [u32; 2]);

/// The rows of the first map. Grids have rows of dots too, so a map needs a knight, or no numbers beside it.
fn find(document: &Document) -> Option<(RangeInclusive<u32>, Option<SizeLine>)> {
    let mut all = document.lines().filter(|(_, line)| marks(line).next().is_some()).peekable();
    let as_row = |line| (!has_digits(line)).then(|| Tally::of(line)).filter(Tally::is_row);
    let last_digits = all.clone().filter(|(_, line)| has_digits(line)).last();
    let size = all
        .clone()
        .find(|(_, line)| has_digits(line))
        .and_then(|(number, line)| Some((number, size_of(line)?)));
    while let Some((first, line)) = all.next() {
        let Some(top) = as_row(line) else { continue };
        let (mut last, mut has_knight, mut has_free) = (first, top.has(KNIGHTS), top.has(b"."));
        while let Some(&(number, line)) = all.peek() {
            let row = Tally::of(line);
            // Below a knight, a line as wide as the map is a damaged row if it is half terrain or rows follow.
            let is_followed = || all.clone().nth(1).is_some_and(|(_, next)| as_row(next).is_some());
            let is_damaged =
                || has_knight && row.total == top.total && (row.is_half_terrain() || is_followed());
            if !row.is_row() && !is_damaged() {
                break;
            }
            (last, has_knight, has_free) =
                (number, has_knight || row.has(KNIGHTS), has_free || row.has(b"."));
            all.next();
        }
        let is_grid_row =
            |line: &str| line.contains(['.', '#', '*', '-']) || matches!(line.trim(), "0" | "1");
        let is_in_grid = || last_digits.is_some_and(|(number, line)| number > last || is_grid_row(line));
        if has_knight && (has_free || last > first) || has_free && last > first && !is_in_grid() {
            return Some((first..=last, size.filter(|&(line, _)| line < first)));
        }
    }
    None
}

/// The sides on a line such as `8` or `3 4`.
fn size_of(line: &str) -> Option<[u32; 2]> {
    let numbers: Option<Vec<_>> = tokens(line).take(3).map(|token| Some(token.number()? as u32)).collect();
    match numbers?[..] {
        [side] => Some([side; 2]),
        [one, other] => Some([one, other]),
        _ => None,
    }
}

/// Rows of digits that are run together, as in `100`, `0-0`, `000`. Each puzzle has its own code for these.
fn digit_rows(text: &str) -> Option<RangeInclusive<u32>> {
    let is_drawn = |line: &str| line.len() > 2 && line.bytes().all(|mark| b"0123456789-.#".contains(&mark));
    let mut all =
        lines(text).map(|(number, line)| (number, line.trim())).filter(|(_, line)| !line.is_empty());
    let (first, top) = all.by_ref().take(3).find(|(_, line)| is_drawn(line))?;
    let mut rows = all.map(|(_, line)| line).chain([top]);
    let is_map = rows.clone().all(|row| is_drawn(row) && row.len() == top.len())
        && rows.clone().count() > 2
        && rows.any(|row| row.contains("00") && row.starts_with(['0', '-', '.', '#']));
    is_map.then(|| first..=lines(text).count() as u32)
}

pub(crate) fn drawn_in_digits(line: u32) -> crate::Error {
    error_at(line, format_args!("this looks like a board drawn in digits, not an answer: {LEGEND}"))
}

fn read(text: &str, at: &RangeInclusive<u32>, sides: Option<SizeLine>) -> Result<Map> {
    let rows = lines(text).filter(|(number, line)| at.contains(number) && marks(line).next().is_some());
    let width = rows.clone().next().map_or(0, |(_, line)| marks(line).count());
    let board = board_at(*at.start(), width as u32, rows.clone().count() as u32)?;
    let mut drawing =
        Drawing { spare: spare_letter(rows.clone().map(|(_, line)| line)), ..Drawing::default() };
    for (y, (number, line)) in (1..=board.height()).rev().zip(rows) {
        let length = drawing.add_row(y, number, line)?;
        if length != width {
            return Err(uneven(number, length, width));
        }
    }
    let (width, height) = (board.width(), board.height());
    if let Some((line, _)) = sides.filter(|&(_, sides)| sides != [width, height] && sides != [height, width])
    {
        return Err(error_at(line, format_args!("this is not the size of the map, {width}×{height}")));
    }
    Ok(Map { board: board.with_blocked(drawing.blocked)?, start: drawing.start, target: drawing.target })
}

/// With none of the usual letters for a target, any other that is there once is the target.
fn spare_letter<'a>(rows: impl Iterator<Item = &'a str>) -> Option<u8> {
    let mut all = Tally::of("");
    for row in rows.map(Tally::of) {
        all.counts.iter_mut().zip(row.counts).for_each(|(sum, count)| *sum += count);
    }
    let is_spare = |&mark: &u8| all.count(&[mark]) == 1 && !KNIGHTS.contains(&mark);
    (b'a'..=b'z').find(is_spare).filter(|_| !all.has(TARGETS))
}

#[derive(Default)]
struct Drawing {
    spare: Option<u8>,
    blocked: Vec<Square>,
    start: Option<Square>,
    target: Option<Square>,
}

impl Drawing {
    /// Returns the row's length. It is a call of its own for the same reason as [`Tally::of`].
    #[inline(never)]
    fn add_row(&mut self, y: u32, number: u32, line: &str) -> Result<usize> {
        let mut x = 0;
        for mark in marks(line) {
            x += 1;
            let (piece, name) = match mark {
                b'.' => continue,
                _ if self.spare == Some(mark) => (&mut self.target, "target"),
                _ if TERRAIN.contains(&mark) => {
                    memory::push(&mut self.blocked, Square::new(x, y))?;
                    continue;
                }
                _ if KNIGHTS.contains(&mark) => (&mut self.start, "knight"),
                _ if TARGETS.contains(&mark) => (&mut self.target, "target"),
                _ => return Err(error_at(number, format_args!("{LEGEND}, but no \"{}\"", char::from(mark)))),
            };
            if piece.replace(Square::new(x, y)).is_some() {
                return Err(error_at(
                    number,
                    format_args!(
                        "there is a second {name}: write K for the knight, T for the target and # for a blocked square"
                    ),
                ));
            }
        }
        Ok(x as usize)
    }
}
