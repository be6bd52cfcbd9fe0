//! A judge's input: for each case a board, a start and a target, and perhaps a program's output below them all.

use super::layout::{Field, Layout};
use super::lexer::{Token, Value, lines, tokens};
use super::question::ReadOptions;
use super::refusal::{board_at, check_length, error_at, size_name};
use super::{locate, name_of, square_of};
use crate::error::{Error, ErrorKind, Quoted, Result};
use crate::{Board, Moves, Notation, Square, distance, memory};

const MOST_CASES: usize = 100_000;
/// Room for the most cases, each with many blocked squares.
const MOST_ITEMS: usize = 100 * MOST_CASES;

/// The layouts that need not be given. Each may also open with a count. The last is only for squares with names.
const USUAL: [&str; 3] = ["n start target", "start target n", "start target"];

const ADVICE: &str = "Write each case as N, then x y, then x y (or N last), or as two squares such as e2 e4. For any \
                      other form, give a layout, such as count / rows cols / start / target, and for square \
                      numbers the notation index";

const TWO_LAYOUTS: &str = "two layouts fit, with different answers. Give the layout, such as n start target";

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
        Ok(read(text, self)?.answers().fold(String::new(), |all, moves| all + &moves.to_string() + "\n"))
    }
}

/// A program's layout, with the word `blocked` in place of `maze`: a count of walls, and then their squares.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CaseLayout {
    is_counted: bool,
    /// Each field comes at most once, and `n` never with `rows` and `cols`.
    fields: [Option<Field>; 5],
}

impl std::str::FromStr for CaseLayout {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refuse = |advice| Err(Error::invalid("layout", &Quoted(text), advice));
        let lower = text.to_ascii_lowercase();
        let layout: Layout = lower.replacen("blocked", Field::Maze.name(), 1).parse()?;
        if lower.contains(Field::Maze.name()) {
            return refuse("a case has no maze here, so list its walls as blocked");
        } else if layout.fields().filter(|field| field.is_square()).count() < 2 {
            return refuse("a case needs its start and its target");
        }
        let fields = std::array::from_fn(|index| layout.fields().nth(index));
        Ok(Self { is_counted: layout.is_counted, fields })
    }
}

impl CaseLayout {
    /// The notations that count from 1 and from 0. Rows come first in a square if they do in the size.
    fn notations(self) -> Vec<Notation> {
        match self.fields.iter().flatten().find(|side| matches!(side, Field::Rows | Field::Cols)) {
            Some(Field::Rows) => vec![Notation::RowCol1, Notation::RowCol],
            _ => vec![Notation::Xy, Notation::Xy0],
        }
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
    fn answers(&self) -> impl Iterator<Item = i32> {
        self.solved.iter().map(|case| case.moves)
    }

    pub fn is_output_right(&self) -> bool {
        self.answers().eq(self.outputs.iter().copied())
    }
}

/// Reads the cases by the stated layout, or else by whichever of the usual ones fit.
pub(crate) fn read(text: &str, options: ReadOptions) -> Result<Cases> {
    options.moves.require_knight("a judge's cases are")?;
    let (items, outputs) = items_in(text)?;
    let has_names = 2 * items.iter().filter(|item| item.value.is_square()).count() >= items.len();
    let mut layouts = Vec::from_iter(options.layout);
    for usual in USUAL[..if has_names { 3 } else { 2 }].iter().filter(|_| options.layout.is_none()) {
        let layout: CaseLayout = usual.parse()?;
        layouts.extend([layout, CaseLayout { is_counted: true, ..layout }]);
    }
    let breaks = items.windows(2).skip(1).filter(|two| two[0].line != two[1].line).count();
    let has_lines = options.layout.is_none() && (has_names || breaks > 0 && breaks + 2 < items.len());
    let (mut fitting, mut error, mut farthest) = (None::<Cases>, error_at(1, "there are no cases"), 0);
    for layout in layouts.into_iter().filter(|_| !items.is_empty()) {
        // Counted from 1, a square with a 0 is off the board. Only then can counting from 0 fit.
        for notation in options.numeric_notation().map_or(layout.notations(), |stated| vec![stated]) {
            let mut reader = Reader { items: &items, layout, notation, has_lines, at: 0, progress: 1 };
            match reader.cases() {
                Ok(cases) if fitting.as_ref().is_some_and(|first| !cases.answers().eq(first.answers())) => {
                    return Err(error_at(items[0].line, TWO_LAYOUTS));
                }
                Ok(cases) => {
                    fitting.get_or_insert(cases);
                    break;
                }
                Err(own) if !matches!(own.kind(), ErrorKind::Unreadable { .. }) => return Err(own),
                Err(own) if reader.progress > farthest => (error, farthest) = (own, reader.progress),
                Err(_) => {}
            }
        }
    }
    let advice = if options.layout.is_some() { "Check the layout and the notation" } else { ADVICE };
    let cases = fitting.ok_or_else(|| Error::new(error.kind(), "text", format!("{error} {advice}.")))?;
    Ok(Cases { outputs, ..cases })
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

fn too_many() -> Error {
    let message = format!("The input is too long: the limit is {MOST_CASES} cases and {MOST_ITEMS} numbers.");
    Error::new(ErrorKind::TooLarge, "text", message)
}

/// Takes the items in turn, by one layout and one notation.
struct Reader<'a> {
    items: &'a [Item],
    layout: CaseLayout,
    notation: Notation,
    /// Whether line breaks are held to. They say nothing if a layout is stated, or if numbers have none or one each.
    has_lines: bool,
    at: usize,
    /// How many items were taken and squares placed, so that the error of the reading that fitted best can be given.
    progress: usize,
}

impl Reader<'_> {
    fn cases(&mut self) -> Result<Cases> {
        let count = self.layout.is_counted.then(|| self.number()).transpose()?;
        let mut solved = Vec::new();
        while self.at < self.items.len() {
            if solved.len() == MOST_CASES {
                return Err(too_many());
            } else if self.has_lines && self.at > 0 && self.is_mid_line() {
                return Err(error_at(self.items[self.at].line, "this line has a value too many"));
            }
            memory::push(&mut solved, self.case()?)?;
        }
        if let Some(count) = count.filter(|&count| count != solved.len() as i32) {
            let cause = format_args!("the count is {count}, but the number of cases is {}", solved.len());
            return Err(error_at(self.items[0].line, cause));
        }
        let names = self.items.iter().filter(|item| item.value.is_square()).count();
        let notation = if names >= 2 * solved.len() { Notation::Chess } else { self.notation };
        Ok(Cases { solved, notation, outputs: Vec::new() })
    }

    fn case(&mut self) -> Result<SolvedCase> {
        let (mut width, mut height, mut line) = (8, 8, 1);
        let (mut start, mut target, mut walls) = (self.items[self.at], self.items[self.at], Vec::new());
        for field in self.layout.fields.into_iter().flatten() {
            match field {
                Field::Start => start = self.square()?,
                Field::Target => target = self.square()?,
                Field::Maze => {
                    (0..self.number()?).try_for_each(|_| memory::push(&mut walls, self.square()?))?
                }
                side => {
                    let length = self.number()?.max(0) as u32;
                    line = self.items[self.at - 1].line;
                    width = if side == Field::Rows { width } else { length };
                    height = if side == Field::Cols { height } else { length };
                }
            }
        }
        let (board, mut blocked) = (board_at(line, width, height)?, memory::reserved(walls.len())?);
        let (start, target) = (self.place(start, &board)?, self.place(target, &board)?);
        for wall in walls {
            blocked.push(self.place(wall, &board)?);
        }
        let board = board.with_blocked(blocked)?;
        let is_free = board.is_free(start) && board.is_free(target);
        let moves = if is_free { distance(&board, start, target, Moves::KNIGHT)? } else { None };
        Ok(SolvedCase { board, start, target, moves: moves.map_or(-1, |moves| moves as i32) })
    }

    fn place(&mut self, Item { value, line }: Item, board: &Board) -> Result<Square> {
        let notation = if value.is_name() { Notation::Chess } else { self.notation };
        let point = locate(value, notation, board);
        if board.contains(square_of(point)) {
            self.progress += 1;
            return Ok(square_of(point));
        }
        let (name, size, how) = (name_of(point, notation, board), size_name(board), notation.description());
        Err(error_at(line, format_args!("{name} is off the board, which is {size}, read as {how}")))
    }

    fn take(&mut self) -> Result<Item> {
        let incomplete = || error_at(self.items[self.at - 1].line, "this case is incomplete");
        let item = *self.items.get(self.at).ok_or_else(incomplete)?;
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
            Value::Number(_) if self.notation == Notation::Index => Ok(item),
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
}
