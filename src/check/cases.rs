//! A judge's input: for each case a board, a start and a target, and perhaps a program's output below them all.

use super::layout::{Field, Layout};
use super::lexer::{Token, Value, lines, tokens};
use super::question::ReadOptions;
use super::refusal::{board_at, check_length, error_at, size_name};
use super::{locate, square_of};
use crate::error::{Error, ErrorKind, Quoted, Result};
use crate::{Board, Moves, Notation, Square, distance, memory};
use std::fmt::Write;

const MOST_CASES: usize = 100_000;

/// The layouts that need not be given. All but the last may also open with a count.
const USUAL: [&str; 4] = ["n start target", "start target n", "start target", "n start target blocked"];

const ADVICE: &str = "Write each case as N, then x y, then x y (or N last), or as two squares such as e2 e4. For any \
                      other form, give a layout, such as count / rows cols / start / target, and for square \
                      numbers the notation index";

/// Answers judge input: the fewest moves for each case on a line of its own, or -1 for unreachable.
///
/// A case is the knight's `x y` and the target's `x y`, with the board's side before or after them; or
/// two squares such as `e2 e4`, on 8×8. A count of the cases may come first. Squares count from 1, unless
/// there is a 0 among them. [`ReadOptions::layout`] reads any other layout.
///
/// ```
/// use knightwalk::solve_cases;
/// assert_eq!(solve_cases("2\n4\n3 4\n2 1\n3\n1 1\n2 2\n")?, "2\n-1\n");
/// assert_eq!(solve_cases("a1 h8")?, "6\n");
/// # Ok::<(), knightwalk::Error>(())
/// ```
pub fn solve_cases(text: &str) -> Result<String> {
    ReadOptions::default().solve_cases(text)
}

impl ReadOptions {
    /// [`solve_cases`] with these options.
    pub fn solve_cases(self, text: &str) -> Result<String> {
        check_length("text", text.len())?;
        let mut answers = String::new();
        for case in read(text, self)?.solved {
            let _ = writeln!(answers, "{}", case.moves);
        }
        Ok(answers)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Part {
    One(Field),
    /// A count of blocked squares, and those squares.
    Blocked,
}

/// A program's layout, with one more word: `blocked`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CaseLayout {
    is_counted: bool,
    /// Each part comes at most once, and `n` never with `rows` and `cols`.
    parts: [Option<Part>; 5],
}

impl std::str::FromStr for CaseLayout {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lower = text.to_ascii_lowercase();
        let layout: Layout = lower.replacen("blocked", " ", 1).parse()?;
        let mut parts: Vec<_> = layout.fields().map(Part::One).collect();
        if layout.fields().any(|field| field == Field::Maze) {
            return Err(Error::invalid(
                "layout",
                &Quoted(text),
                "a case has no maze here, so list its walls as blocked",
            ));
        } else if layout.fields().filter(|field| field.is_square()).count() < 2 {
            return Err(Error::invalid("layout", &Quoted(text), "a case needs its start and its target"));
        }
        if let Some((before, _)) = lower.split_once("blocked") {
            let earlier = before.split(|c: char| !c.is_ascii_alphabetic()).filter_map(Field::named).count();
            parts.insert(earlier.min(parts.len()), Part::Blocked);
        }
        Ok(Self {
            is_counted: layout.is_counted,
            parts: std::array::from_fn(|index| parts.get(index).copied()),
        })
    }
}

pub(crate) struct SolvedCase {
    pub board: Board,
    pub start: Square,
    pub target: Square,
    /// The fewest moves, or -1.
    pub moves: i32,
}

pub(crate) struct Cases {
    pub solved: Vec<SolvedCase>,
    /// `Chess` if every square has its name.
    pub notation: Notation,
    /// The answers under an `Output` heading.
    pub outputs: Vec<i32>,
}

impl Cases {
    pub fn is_output_right(&self) -> bool {
        answers(self).eq(self.outputs.iter().copied())
    }
}

/// Reads the cases by the stated layout, or else by whichever of the usual ones fit.
pub(crate) fn read(text: &str, options: ReadOptions) -> Result<Cases> {
    options.moves.require_knight("a judge's cases are")?;
    let (items, outputs) = items_in(text)?;
    let has_names = 2 * items.iter().filter(|item| item.value.is_square()).count() >= items.len();
    let mut layouts = Vec::from_iter(options.layout);
    if layouts.is_empty() {
        for usual in USUAL.iter().filter(|usual| usual.contains('n') || has_names) {
            let layout: CaseLayout = usual.parse()?;
            layouts.push(layout);
            layouts.extend((!usual.contains("blocked")).then_some(CaseLayout { is_counted: true, ..layout }));
        }
    }
    let (mut fitting, mut farthest) = (None::<Cases>, (0, error_at(1, "there are no cases")));
    for layout in layouts.into_iter().filter(|_| !items.is_empty()) {
        let mut reader = Reader::new(&items, options);
        match (reader.cases(layout), &fitting) {
            (Err(error), _) if error.kind() == ErrorKind::OutOfMemory => return Err(error),
            (Err(_), _) if options.layout.is_none() && layout.parts.contains(&Some(Part::Blocked)) => {}
            (Err(error), _) if reader.progress > farthest.0 => farthest = (reader.progress, error),
            (Ok(cases), None) => fitting = Some(cases),
            (Ok(cases), Some(first)) if !answers(&cases).eq(answers(first)) => {
                let cause =
                    "two layouts fit, with different answers. Give the layout, such as n start target";
                return Err(error_at(items[0].line, cause));
            }
            _ => {}
        }
    }
    let advice = if options.layout.is_some() { "Check the layout and the notation" } else { ADVICE };
    let error = farthest.1;
    let cases = fitting.ok_or_else(|| Error::new(error.kind(), "text", format!("{error} {advice}.")))?;
    Ok(Cases { outputs, ..cases })
}

fn answers(cases: &Cases) -> impl Iterator<Item = i32> {
    cases.solved.iter().map(|case| case.moves)
}

#[derive(Clone, Copy)]
struct Item {
    value: Value,
    line: u32,
}

/// The values of the input, and the answers below it: a bare line's numbers, or a sentence's last.
fn items_in(text: &str) -> Result<(Vec<Item>, Vec<i32>)> {
    let (mut items, mut outputs, mut section) = (Vec::new(), Vec::new(), "input");
    for (line, words) in lines(text) {
        let words = words.split("# ").next().unwrap_or_default();
        let has_word = |word: &&str| tokens(words).take(2).any(|token| token.is_any(&[word]));
        let heading = ["input", "output", "explanation"].into_iter().find(has_word);
        section = heading.filter(|_| !items.is_empty()).unwrap_or(section);
        let next = tokens(words).skip(1).map(Some).chain([None]);
        let values = tokens(words).zip(next).filter_map(|pair| match pair {
            // The 1 of `Case 1:` is part of a label.
            (Token::Value(value), next) if !matches!(next, Some(Token::Colon | Token::Equals)) => Some(value),
            _ => None,
        });
        // A line that opens with a word is a title, unless that is a label: `N = 8`, `Case 1: e2 e4`.
        let is_prose = matches!(tokens(words).next(), Some(Token::Word(_)));
        let is_title = is_prose
            && (!words.contains([':', '=', '(']) || values.clone().any(|value| value == Value::Garbled));
        if section == "input" && !is_title {
            let room = MOST_ITEMS + 1 - items.len();
            values.take(room).try_for_each(|value| memory::push(&mut items, Item { value, line }))?;
        } else if section == "output" && !(is_title && ["output", "finished", "time"].iter().any(has_word)) {
            let numbers = values.filter_map(Value::number);
            let skipped = if is_prose { numbers.clone().count().saturating_sub(1) } else { 0 };
            numbers.skip(skipped).try_for_each(|number| memory::push(&mut outputs, number))?;
        }
    }
    if items.len() > MOST_ITEMS { Err(too_many()) } else { Ok((items, outputs)) }
}

/// Room for the most cases, each with many blocked squares.
const MOST_ITEMS: usize = 100 * MOST_CASES;

fn too_many() -> Error {
    let message = format!("The input is too long: the limit is {MOST_CASES} cases and {MOST_ITEMS} numbers.");
    Error::new(ErrorKind::TooLarge, "text", message)
}

/// A case as it was written.
struct Written {
    board: Board,
    /// The start, the target, and then any blocked squares.
    squares: Vec<Item>,
}

/// Takes the items in turn, by one layout.
struct Reader<'a> {
    items: &'a [Item],
    stated: Option<Notation>,
    /// Whether line breaks are held to. They say nothing if a layout is stated, or there are none, or one after each value.
    has_lines: bool,
    at: usize,
    /// How far the layout has fitted, so that the error of the layout that fitted best can be given.
    progress: usize,
}

impl<'a> Reader<'a> {
    fn new(items: &'a [Item], options: ReadOptions) -> Self {
        let breaks = items.windows(2).skip(1).filter(|two| two[0].line != two[1].line).count();
        let has_lines = options.layout.is_none() && breaks > 0 && breaks + 2 < items.len();
        let stated = options.notation.filter(|&notation| notation != Notation::Chess);
        Self { items, stated, has_lines, at: 0, progress: 1 }
    }

    fn cases(&mut self, layout: CaseLayout) -> Result<Cases> {
        let count = layout.is_counted.then(|| self.number()).transpose()?;
        let mut written = Vec::new();
        while self.at < self.items.len() {
            if written.len() == MOST_CASES {
                return Err(too_many());
            } else if self.has_lines && self.at > 0 && self.is_mid_line() {
                return Err(self.refuse("this line has a value too many"));
            }
            memory::push(&mut written, self.case(layout)?)?;
        }
        self.progress += 1;
        if let Some(count) = count.filter(|&count| count != written.len() as i32) {
            let cause = format_args!("the count is {count}, but the number of cases is {}", written.len());
            return Err(error_at(self.items[0].line, cause));
        }
        let notation = self.notation(layout, &written);
        let mut solved = memory::reserved(written.len())?;
        for case in &written {
            self.progress += 1;
            solved.push(case.solve(notation)?);
        }
        Ok(Cases { solved, notation, outputs: Vec::new() })
    }

    /// The stated notation. Otherwise squares count from 1 unless one has a 0, and rows come first if they do in the size.
    fn notation(&self, layout: CaseLayout, written: &[Written]) -> Notation {
        let mut squares = written.iter().flat_map(|case| &case.squares).map(|item| item.value);
        if squares.clone().all(|square| matches!(square, Value::Name(..))) {
            return Notation::Chess;
        }
        let has_zero = squares.any(|square| matches!(square, Value::Pair(0, _) | Value::Pair(_, 0)));
        let first_side =
            layout.parts.iter().flatten().find(|part| matches!(part, Part::One(Field::Rows | Field::Cols)));
        self.stated.unwrap_or(match (first_side == Some(&Part::One(Field::Rows)), has_zero) {
            (true, true) => Notation::RowCol,
            (true, false) => Notation::RowCol1,
            (false, true) => Notation::Xy0,
            (false, false) => Notation::Xy,
        })
    }

    fn case(&mut self, layout: CaseLayout) -> Result<Written> {
        let (mut width, mut height, mut line) = (8, 8, 1);
        let mut squares = vec![self.items[self.at]; 2];
        for &part in layout.parts.iter().flatten() {
            match part {
                Part::One(Field::Start) => squares[0] = self.square()?,
                Part::One(Field::Target) => squares[1] = self.square()?,
                Part::Blocked => {
                    (0..self.number()?).try_for_each(|_| memory::push(&mut squares, self.square()?))?
                }
                Part::One(side) => {
                    let length = self.number()?.max(0) as u32;
                    line = self.items[self.at - 1].line;
                    width = if side == Field::Rows { width } else { length };
                    height = if side == Field::Cols { height } else { length };
                }
            }
        }
        Ok(Written { board: board_at(line, width, height)?, squares })
    }

    fn take(&mut self) -> Result<Item> {
        let item = *self.items.get(self.at).ok_or_else(|| self.refuse("this case is incomplete"))?;
        (self.at, self.progress) = (self.at + 1, self.progress + 1);
        Ok(item)
    }

    fn number(&mut self) -> Result<i32> {
        let Item { value, line } = self.take()?;
        value.number().ok_or_else(|| error_at(line, "this case needs a whole number here"))
    }

    fn square(&mut self) -> Result<Item> {
        let item = self.take()?;
        match item.value {
            Value::Name(..) => Ok(item),
            Value::Number(_) if self.stated == Some(Notation::Index) => Ok(item),
            Value::Number(first) if !self.has_lines || self.is_mid_line() => {
                Ok(Item { value: Value::pair(first, self.number()?), ..item })
            }
            _ => Err(error_at(item.line, "this case needs a whole square here")),
        }
    }

    /// Whether the next item is on the line of the one before.
    fn is_mid_line(&self) -> bool {
        self.items.get(self.at).is_some_and(|next| next.line == self.items[self.at - 1].line)
    }

    fn refuse(&self, cause: &str) -> Error {
        error_at(self.items[self.at.min(self.items.len() - 1)].line, cause)
    }
}

impl Written {
    fn solve(&self, notation: Notation) -> Result<SolvedCase> {
        let mut squares = memory::reserved(self.squares.len())?;
        for &Item { value, line } in &self.squares {
            let point = locate(value, notation, &self.board);
            if !self.board.contains(square_of(point)) {
                let (name, size) = (super::name_of(point, notation, &self.board), size_name(&self.board));
                let cause = format_args!(
                    "{name} is off the board, which is {size}, read as {}",
                    notation.description()
                );
                return Err(error_at(line, cause));
            }
            squares.push(square_of(point));
        }
        let (start, target) = (squares[0], squares[1]);
        let board = self.board.clone().with_blocked(squares.drain(2..))?;
        let is_free = board.is_free(start) && board.is_free(target);
        let moves = if is_free { distance(&board, start, target, Moves::KNIGHT)? } else { None };
        Ok(SolvedCase { board, start, target, moves: moves.map_or(-1, |moves| moves as i32) })
    }
}
