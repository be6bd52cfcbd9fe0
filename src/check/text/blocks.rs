//! Stage one: finds the blocks in a text. It never looks at a problem, so a text always has the same blocks.

use super::cases::{self, Likeness};
use super::question::{Question, Verdict};
use super::refusal::{check_length, error_at};
use super::scan::{Passage, Scan, scan};
use super::shape::{self, Point, Shape, is_move};
use super::sheet::Table;
use super::title::Stated;
use super::token::{Value, lines};
use super::{json, map, source};
use crate::error::{Error, Result};
use crate::{Square, memory};
use std::ops::{Range, RangeInclusive};

/// The most grids and lists that are told apart in one text.
const MOST_BLOCKS: usize = 1000;
/// The most lines of a judge's input that are believed to be knight's moves apart by chance.
const MOST_BY_CHANCE: usize = 3;

/// A grid or a list.
pub(super) struct Block {
    pub shape: Shape,
    pub lines: (u32, u32),
    rows: Range<usize>,
    /// The first word in it that cannot be read.
    pub flaw: Option<Error>,
}

pub(super) struct Found<'a> {
    pub text: &'a str,
    pub scan: Scan,
    /// The grids and lists, in order.
    pub blocks: Vec<Block>,
    pub map: Option<(RangeInclusive<u32>, Result<map::Map>)>,
    pub log: Option<source::Log>,
    pub program: Option<RangeInclusive<u32>>,
    /// How much the data above any output looks like a judge's cases.
    pub cases: Likeness,
}

pub(super) fn find(text: &str) -> Result<Found<'_>> {
    check_length(text)?;
    let (scan, blocks) = (Scan::default(), Vec::new());
    let mut found = Found { text, scan, blocks, map: None, log: None, program: None, cases: Likeness::None };
    if let Some((question, path)) = json::read(text)? {
        return found.exported(question, &path);
    }
    map::refuse_digit_rows(text)?;
    (found.log, found.program) = (source::find_log(text), source::find_program(text));
    let map =
        map::find(text).filter(|map| !found.program.as_ref().is_some_and(|at| at.contains(map.start())));
    let log = found.log.as_ref().filter(|log| log.is_search).map(|log| log.lines.clone());
    let skipped: Vec<_> = [map.clone(), log, found.program.clone()].into_iter().flatten().collect();
    found.scan = self::scan(text, &skipped)?;
    if found.scan.title.is_some() {
        // A title has one answer under it, though that may be all dots.
        if map.is_some() {
            found.scan = self::scan(text, &[])?;
        }
        found.log = None;
    } else if let Some(lines) = map {
        let size = found.size_above(*lines.start());
        found.map = Some((lines.clone(), map::read(text, &lines, size)));
    } else {
        found.cases = cases::likeness(text, &found.scan)?;
    }
    found.cut_into_blocks()?;
    Ok(found)
}

impl Found<'_> {
    fn exported(mut self, question: Question, path: &[Square]) -> Result<Self> {
        let line = lines(self.text).find(|(_, line)| line.contains('{')).map_or(1, |(number, _)| number);
        for &Square { x, y } in path {
            self.scan.sheet.push(
                Value::Square(x.min(0xffff) as u16, y.min(0xffff) as u16),
                line,
                false,
                false,
            )?;
        }
        let rows = 0..self.scan.sheet.rows.len();
        self.blocks.push(Block { shape: Shape::Names, lines: (line, line), rows, flaw: None });
        self.scan.title = Some(Stated::from(question));
        Ok(self)
    }

    /// The rows of a block, without any count or heading.
    pub fn table(&self, block: &Block) -> Table<'_> {
        let whole = self.scan.sheet.table(block.rows.clone());
        if self.scan.title.is_some() { whole } else { shape::body(whole) }
    }

    /// Whether a block is a number and that many lines, as a judge's input is, and its moves may be chance.
    pub fn may_be_input(&self, block: &Block, Verdict { path, board, valid, .. }: &Verdict) -> bool {
        let is_corner = |&Square { x, y }: &Square| x == 1 && (y == 1 || y == board.height());
        let is_sound = *valid && (path.first().is_some_and(is_corner) || block.shape == Shape::Names);
        if path.len() > MOST_BY_CHANCE || is_sound && path.len() > 2 {
            return false;
        }
        let whole = self.scan.sheet.table(block.rows.clone());
        let lines = whole.below(1).rows.chunk_by(|one, next| one.line == next.line).count();
        matches!(block.shape, Shape::Names | Shape::Pairs | Shape::GridOrPairs)
            && whole.lone_number(0) == Some(lines as i32)
            && lines + 1 == whole.rows.len()
            && whole.below(1).each_row().all(|row| row.iter().map(|value| value.weight()).sum::<usize>() == 2)
            && !whole.rows.iter().any(|row| row.is_tuple)
    }

    /// Takes away a line that gives the size of the map below it.
    fn size_above(&mut self, map: u32) -> Option<(u32, [u32; 2])> {
        let passage = self.scan.passages.first().filter(|passage| passage.line < map)?;
        let table = self.scan.sheet.table(passage.rows.clone());
        let sides = match *table.values() {
            [Value::Number(side)] => [side as u32; 2],
            [Value::Number(one), Value::Number(other)] => [one as u32, other as u32],
            _ => return None,
        };
        Some((self.scan.passages.remove(0).line, sides))
    }

    fn cut_into_blocks(&mut self) -> Result<()> {
        let is_export = shape::is_bare_csv(self.text);
        for Passage { rows, line, flaw } in self.scan.passages.iter().take(MOST_BLOCKS) {
            let table = self.scan.sheet.table(rows.clone());
            if flaw.is_none() && source::is_move_order(table.values()) {
                let (first, last) = table.lines();
                self.program = self.program.take().or(Some(first..=last));
                continue;
            }
            let is_whole = flaw.is_some() || self.scan.title.is_some() || is_export;
            let cuts = if is_whole { Vec::new() } else { cuts(table)? };
            let starts = [0].into_iter().chain(cuts.iter().copied());
            for (start, end) in starts.zip(cuts.iter().copied().chain([rows.len()])).take(MOST_BLOCKS) {
                let part = table.part(start..end);
                let shape = match shape::shape_of(shape::body(part))? {
                    Shape::Names => Shape::Names,
                    _ if self.scan.title.is_some() && is_stated_size(part, &self.scan) => Shape::Grid,
                    shape => shape,
                };
                let lines = if part.rows.is_empty() { (*line, *line) } else { part.lines() };
                let rows = rows.start + start..rows.start + end;
                memory::push(&mut self.blocks, Block { shape, lines, rows, flaw: flaw.clone() })?;
            }
        }
        if self.blocks.is_empty() && self.scan.title.is_some() {
            self.blocks.push(Block { shape: Shape::Names, lines: (1, 1), rows: 0..0, flaw: None });
        }
        Ok(())
    }

    /// The first and last squares of a list, and how many it has.
    fn ends(&self, block: &Block) -> Option<(Point, Point, usize)> {
        ends(self.table(block), block.shape)
    }

    /// Whether a block is a board as it stands before the first move.
    fn has_only_start(&self, block: &Block) -> bool {
        let numbers = || self.table(block).values().iter().filter_map(|value| value.number());
        let counts_from_zero = || numbers().filter(|&number| number == 0).count() == 1;
        block.shape == Shape::Grid
            && numbers().filter(|&number| number > 0).nth(1).is_none()
            && numbers().all(|number| number < 1 || number == 1 && !counts_from_zero())
    }

    /// 2 for what could be an answer, 1 for a scrap such as one square, and 0 for an empty board.
    fn rank(&self, block: &Block) -> u8 {
        let size = self.table(block).values().len();
        match block.shape {
            _ if block.flaw.is_some() => 2,
            Shape::Empty => 0,
            _ if self.has_only_start(block) => 1,
            Shape::Numbers if size < 12 || self.cases == Likeness::Plain => 1,
            Shape::Grid
                if size == 1 || self.cases == Likeness::Plain && self.table(block).row(0).len() == 1 =>
            {
                1
            }
            _ if self.ends(block).is_some_and(|(.., count)| count < 2) => 1,
            _ => 2,
        }
    }

    /// Whether a grid or a list comes straight after a heading that says "output".
    pub fn has_output(&self) -> bool {
        let below =
            self.blocks.iter().find(|block| self.scan.output.is_some_and(|output| block.lines.0 >= output));
        let is_sample = self.cases != Likeness::None && self.scan.explanation.is_some();
        below.is_some_and(|block| block.flaw.is_none() && self.rank(block) == 2 && !is_sample)
    }

    /// The one block that is the answer, if any is. Several are an error.
    pub fn answer(&self) -> Result<Option<usize>> {
        let rank = |block: &Block| self.rank(block);
        // What stands above a program's output is its input.
        let is_output = |block: &Block| self.scan.output.is_some_and(|output| block.lines.0 >= output);
        let has_output = self.has_output()
            || self.scan.input.zip(self.scan.output).is_some_and(|(input, output)| input < output);
        let is_own =
            |block: &Block| (!has_output || is_output(block)) && !self.scan.is_expected(block.lines.0);
        let kept = || self.blocks.iter().enumerate().filter(|(_, block)| is_own(block));
        let size = |block: &Block| self.table(block).values().len();
        let best = kept().rev().max_by_key(|(_, block)| (rank(block), size(block)));
        let is_beside_other = self.map.is_some()
            || self.program.is_some()
            || self.log.as_ref().is_some_and(|log| log.is_search);
        let Some((index, best)) = best.filter(|(_, best)| rank(best) > u8::from(is_beside_other)) else {
            return Ok(None);
        };
        if let Some(flaw) = kept().find_map(|(_, block)| block.flaw.clone()) {
            return Err(flaw);
        }
        let own_ends = self.ends(best);
        let is_rival = |block: &Block| match (self.ends(block), own_ends) {
            // An echo of the ends of the answer, or of the start of a grid.
            (Some((first, last, ..=2)), Some((start, end, 3..)))
                if [first, last].iter().all(|point| [start, end].contains(point)) =>
            {
                false
            }
            (Some((.., ..=2)), None) => false,
            _ if block.lines < best.lines && size(block) == size(best) && self.has_only_start(block) => false,
            // It may be a piece that a line of words has cut off.
            _ if block.shape == best.shape && size(block) > 1 => true,
            (Some(_), Some(_)) => true,
            _ => {
                rank(block) == 2
                    || block.shape != Shape::Empty && size(block) > 2 && {
                        self.table(block).row(0).len() == self.table(best).row(0).len()
                    }
                    || block.shape == Shape::Empty
                        && size(block) < size(best)
                        && own_ends.is_none()
                        && size(block) > 2
            }
        };
        match kept().find(|&(other, block)| other != index && is_rival(block)) {
            Some((_, rival)) => Err(error_at(
                rival.lines.0.max(best.lines.0),
                format_args!(
                    "another {} begins: give one answer alone",
                    if own_ends.is_some() { "list" } else { "grid" }
                ),
            )),
            None => Ok(Some(index)),
        }
    }
}

fn is_stated_size(table: Table, scan: &Scan) -> bool {
    let board = scan.title.as_ref().and_then(|title| title.question.board.as_ref());
    board.is_some_and(|board| {
        table.values().len() == board.area() && table.rows.len() == board.height() as usize
    })
}

fn ends(table: Table, shape: Shape) -> Option<(Point, Point, usize)> {
    fn of(points: impl DoubleEndedIterator<Item = Point> + Clone) -> Option<(Point, Point, usize)> {
        Some((points.clone().next()?, points.clone().next_back()?, points.count()))
    }
    match shape {
        Shape::Names => of(shape::names(table.values())),
        Shape::Pairs | Shape::GridOrPairs => of(shape::pairs(table.values(), 2)),
        Shape::NumberedPairs => of(shape::pairs(table.values(), 3)),
        _ => None,
    }
}

/// The rows at which a second answer begins, with no words to announce it.
fn cuts(table: Table) -> Result<Vec<usize>> {
    let shape = shape::shape_of(shape::body(table))?;
    for spacing in [1, 0] {
        // Paragraphs first, then lines.
        let (mut parts, mut start) = (Vec::new(), 0);
        for rows in table.rows.chunk_by(|one, next| next.line <= one.line + spacing) {
            memory::push(&mut parts, start..start + rows.len())?;
            start += rows.len();
        }
        let bodies = parts.iter().map(|rows| shape::body(table.part(rows.clone())));
        let is_cut = if ends(shape::body(table), shape).is_some() {
            are_separate_lists(bodies.map(|body| ends(body, shape)))
        } else {
            bodies.clone().all(|body| is_whole_grid(body) && (spacing == 1 || body.rows.len() > 2))
        };
        if parts.len() > 1 && is_cut {
            return memory::collected(parts[1..].iter().map(|rows| rows.start));
        }
    }
    // One board straight below another: the lower is full, and the upper is full too or has no moves.
    let body = shape::body(table);
    let half = body.rows.len() / 2;
    let (upper, lower) = (body.part(0..half).values(), body.below(half).values());
    let is_blank = || upper.iter().all(|value| matches!(value, Value::Number(..2) | Value::Gap(_)));
    let is_cut = shape == Shape::Grid
        && half > 2
        && upper.len() == lower.len()
        && is_full(lower)?
        && (is_blank() || is_full(upper)?);
    Ok(if is_cut {
        vec![table.rows.partition_point(|row| row.line < body.lines().0) + half]
    } else {
        Vec::new()
    })
}

/// Whether the values number every cell of a grid.
fn is_full(values: &[Value]) -> Result<bool> {
    let moves = values.iter().filter(|value| value.number() > Some(0)).count();
    Ok(moves + 1 >= values.len() && shape::has_move_numbers(values)?)
}

/// Whether none of the lists carries on from the one before, and they are more than single moves.
fn are_separate_lists(mut lists: impl Iterator<Item = Option<(Point, Point, usize)>>) -> bool {
    let Some(Some((start, mut end, mut longest))) = lists.next() else { return false };
    lists.all(|list| {
        let Some((first, last, count @ 2..)) = list else { return false };
        let carries_on = is_move(end, first) && first != start;
        (end, longest) = (last, longest.max(count));
        !carries_on
    }) && longest > 2
}

/// Whether rows have their own first move, or none at all.
fn is_whole_grid(table: Table) -> bool {
    let mut moves = table.values().iter().filter_map(|value| value.number()).filter(|&number| number > 0);
    table.rows.len() > 1 && (moves.clone().next().is_none() || moves.any(|number| number == 1))
}
