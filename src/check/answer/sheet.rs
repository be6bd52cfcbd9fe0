//! Finds the values of a text, and gathers them into blocks.
//!
//! The values of a row are its squares or, failing those, its numbers and marks. A row is a line, or one inner list
//! of a list of lists. A block is a run of rows with the same words and, unless they hold squares, equally many values.

use crate::check::lexer::{Token, Value, lines, tokens};
use crate::error::{Error, ErrorKind, Result};
use crate::memory;
use std::ops::Range;

/// More than a move number and two coordinates for each square of the largest board.
const MOST_VALUES: usize = 3 * 4096 * 4096 + (1 << 20);

const MOVE_WORDS: [&str; 5] = ["moves", "steps", "jumps", "hops", "distance"];

/// With "no" or "not", or by themselves, these say that there is no way.
const PATH_WORDS: [&str; 8] =
    ["path", "route", "tour", "solution", "possible", "reachable", "impossible", "unreachable"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Names,
    Pairs,
    Numbers,
}

#[derive(Clone)]
pub(super) struct Block {
    pub form: Form,
    /// Indices into [`Sheet::values`].
    pub values: Range<usize>,
    /// How many values its first row has.
    pub width: usize,
    pub words: Words,
    /// Whether it stands before a colon or is an echoed call: `From a1 to c5:`, `solve([0, 0], [3, 3])`.
    pub is_title: bool,
    /// Whether a row has more in it than the values that were taken, or may not belong.
    pub has_leftovers: bool,
    pub is_backwards: bool,
}

/// What the words of a row say.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Words {
    hash: u32,
    pub count: u32,
    has_label: bool,
    /// Whether a number beside them is a count, and whether that is surely of moves and not of squares.
    says_count: bool,
    says_moves: bool,
    says_fewest: bool,
    says_no: bool,
    says_path: bool,
    /// What a test expected, an error or a queue is not the program's answer.
    is_aside: bool,
}

/// A number of moves that the text states; -1 for "no path".
#[derive(Clone, Copy)]
pub(super) struct Count {
    pub number: i32,
    pub line: u32,
    /// If not, it may count the squares.
    pub is_of_moves: bool,
    /// A count that is called the fewest cannot be a count of something else.
    pub is_fewest: bool,
}

pub(super) struct RowStart {
    pub value: usize,
    pub line: u32,
}

#[derive(Default)]
pub(super) struct Sheet {
    pub values: Vec<Value>,
    pub rows: Vec<RowStart>,
    pub blocks: Vec<Block>,
    pub counts: Vec<Count>,
}

impl Sheet {
    /// Reads the lines below the first `skipped`. Whatever stands above a heading `Output` is the input, and is not read.
    pub fn read(text: &str, skipped: usize) -> Result<Self> {
        let is_heading = |line| {
            let mut tokens = tokens(line);
            tokens.next().is_some_and(|word| word.is_any(&["output"]))
                && matches!(tokens.next(), None | Some(Token::Colon))
        };
        let heading = lines(text).position(|(_, line)| is_heading(line)).unwrap_or(0);
        let mut reader = Reader::default();
        for (number, line) in lines(text).skip(skipped.max(heading)) {
            reader.read_line(number, line)?;
        }
        reader.end_row(false)?;
        let mut sheet = reader.sheet;
        // A number that stands alone is a count too.
        for block in sheet.blocks.iter().filter(|block| block.words.count == 0) {
            if let [Value::Number(number)] = *sheet.values_of(block) {
                let line = sheet.line_of(block.values.start);
                memory::push(
                    &mut sheet.counts,
                    Count { number, line, is_of_moves: false, is_fewest: false },
                )?;
            }
        }
        Ok(sheet)
    }

    pub fn values_of(&self, block: &Block) -> &[Value] {
        &self.values[block.values.clone()]
    }

    pub fn line_of(&self, value: usize) -> u32 {
        self.rows[self.rows.partition_point(|row| row.value <= value) - 1].line
    }

    /// The lines that hold a block, as "line 3" or "lines 2–9".
    pub fn lines_of(&self, Block { values, .. }: &Block) -> String {
        match (self.line_of(values.start), self.line_of(values.end - 1)) {
            (first, last) if first == last => format!("line {first}"),
            (first, last) => format!("lines {first}–{last}"),
        }
    }
}

impl Words {
    /// One stray word may be a mistyped value. A label or a phrase is not.
    pub fn is_prose(self) -> bool {
        self.has_label || self.count > 1
    }

    fn add(&mut self, word: &str) {
        let is_any = |words| Token::Word(word).is_any(words);
        let mix = |hash: u32, letter: u8| hash.wrapping_mul(31).wrapping_add(letter.into());
        self.hash = word.bytes().map(|letter| letter.to_ascii_lowercase()).fold(self.hash, mix);
        self.count += 1;
        self.says_moves |= is_any(&MOVE_WORDS);
        self.says_count |=
            self.says_moves || is_any(&["length", "answer", "output", "minimum", "dist", "cost"]);
        self.says_fewest |= is_any(&["min", "minimum", "fewest", "shortest"]);
        self.says_no |= is_any(&["no", "not", "impossible", "unreachable"]);
        self.says_path |= is_any(&PATH_WORDS);
        self.is_aside |= is_any(&["expected", "error", "exception", "queue", "frontier"]);
    }
}

struct Bracket {
    /// The index in the row of its first value.
    start: usize,
    is_round: bool,
    is_call: bool,
    has_inner: bool,
}

/// The row that is being read.
#[derive(Default)]
struct Row {
    values: Vec<Value>,
    words: Words,
    brackets: Vec<Bracket>,
    count: Option<i32>,
    has_leftovers: bool,
    is_backwards: bool,
}

#[derive(Default)]
struct Reader {
    sheet: Sheet,
    row: Row,
    line: u32,
    /// Whether a title or a line of words has come since the last row.
    is_parted: bool,
}

impl Reader {
    fn read_line(&mut self, number: u32, line: &str) -> Result<()> {
        let (rows, mut previous) = (self.sheet.rows.len(), None);
        self.line = number;
        for token in tokens(line) {
            self.read_token(token, previous.replace(token))?;
        }
        // Node and numpy wrap a long inner list over several lines.
        if self.row.brackets.last().is_some_and(|open| !open.is_round && !open.has_inner) {
            return Ok(());
        }
        let has_words = self.row.words.count > 0;
        self.end_row(false)?;
        self.is_parted |= has_words && self.sheet.rows.len() == rows;
        Ok(())
    }

    fn read_token(&mut self, token: Token, previous: Option<Token>) -> Result<()> {
        let row = &mut self.row;
        let follows_number = matches!(previous, Some(Token::Value(Value::Number(_))));
        let is_outside = row.brackets.is_empty();
        match token {
            Token::Value(_) if self.sheet.values.len() + row.values.len() == MOST_VALUES => {
                let message = format!("The text has more than {MOST_VALUES} numbers, which no board holds.");
                return Err(Error::new(ErrorKind::TooLarge, "text", message));
            }
            Token::Value(value) => memory::push(&mut row.values, value)?,
            Token::Word(word) => {
                row.words.add(word);
                let is_one_move = previous == Some(Token::Value(Value::Number(1)))
                    && row.values.len() > 1
                    && token.is_any(&["move", "step"]);
                if is_one_move || follows_number && token.is_any(&MOVE_WORDS) {
                    row.words.says_moves = true;
                    row.count = row.values.pop().and_then(Value::number);
                }
            }
            Token::Open(mark) => {
                let (is_round, is_call) = (mark == b'(', matches!(previous, Some(Token::Word(_))));
                let bracket = Bracket { start: row.values.len(), is_round, is_call, has_inner: false };
                memory::push(&mut row.brackets, bracket)?;
            }
            // `3.`, `3)` and `3:` number a move, and the `x` of `x = 3` is a label too.
            Token::FullStop | Token::Close(b')') if follows_number && is_outside => {
                row.values.pop();
            }
            Token::Colon | Token::Equals if previous == Some(Token::Value(Value::Cross)) => {
                row.values.pop();
            }
            Token::Colon => {
                if follows_number {
                    row.values.pop();
                }
                // A square before any colon but a label's is a key, as in a map of parents.
                let is_key = !follows_number && row.values.last().is_some_and(|last| last.is_square());
                row.has_leftovers |= is_key && !row.words.says_count && !row.is_in_label();
                return self.end_label();
            }
            Token::Close(_) => return self.close_bracket(),
            Token::BackArrow => row.is_backwards = true,
            Token::FullStop | Token::Equals => {}
        }
        Ok(())
    }

    /// A few values among the words before a row's first colon are a title.
    fn end_label(&mut self) -> Result<()> {
        let is_label = self.row.is_in_label();
        let Row { values, words, .. } = &mut self.row;
        words.has_label |= is_label;
        let is_title = is_label && (1..=4).contains(&values.len()) && !words.is_aside;
        if is_title {
            // The words go on to label what follows, as in `Fewest moves from a1 to h8: 6`.
            let words = *words;
            self.end_row(true)?;
            self.row.words = words;
        }
        Ok(())
    }

    fn close_bracket(&mut self) -> Result<()> {
        let row = &mut self.row;
        let Some(Bracket { start, is_round, is_call, has_inner }) = row.brackets.pop() else { return Ok(()) };
        if let Some(outer) = row.brackets.last_mut() {
            outer.has_inner = true;
        }
        let inside = &row.values[start.min(row.values.len())..];
        // Lisp writes a pair as `(0 . 4)`.
        let is_pair = inside.len() == 2 || is_round && matches!(inside, [_, Value::Blank, _]);
        // A call has few arguments, and looking no further keeps the time linear however deep the brackets go.
        let squares = inside.iter().take(8).filter(|value| value.is_square()).count();
        // A spreadsheet may write -1 as `(1)`.
        row.has_leftovers |= is_round && !is_call && start > 0 && matches!(inside, [Value::Number(_)]);
        if is_pair && let [Value::Number(first), .., Value::Number(second)] = *inside {
            row.values.truncate(start);
            row.values.push(Value::pair(first, second));
        } else if is_call && is_round && has_inner && squares == 2 {
            self.end_row(true)?;
        } else if !is_call && squares == 0 && inside.len() > 1 && !row.words.is_aside {
            let values = memory::collected(row.values.drain(start..))?;
            self.end_row(false)?;
            self.row.values = values;
            self.end_row(false)?;
        }
        Ok(())
    }

    fn end_row(&mut self, is_title: bool) -> Result<()> {
        let mut row = std::mem::take(&mut self.row);
        if let Some(number) = row.take_count(is_title) {
            let Words { says_moves: is_of_moves, says_fewest: is_fewest, .. } = row.words;
            let count = Count { number, line: self.line, is_of_moves, is_fewest };
            memory::push(&mut self.sheet.counts, count)?;
        }
        // The `x` of the heading `x,y` and the `#` of `# Tour` are no cells.
        let is_mark = |value: &Value| matches!(value, Value::Blank | Value::Wall | Value::Cross);
        let is_heading = row.is_in_label() && row.values.iter().all(is_mark);
        if row.values.is_empty() || row.words.is_aside || is_heading {
            return Ok(());
        }
        let form = row.keep_one_form();
        let Row { values, words, has_leftovers, is_backwards, .. } = row;
        let Sheet { values: all, rows, blocks, .. } = &mut self.sheet;
        let (range, width) = (all.len()..all.len() + values.len(), values.len());
        memory::push(rows, RowStart { value: range.start, line: self.line })?;
        all.try_reserve(width).map_err(|_| memory::out_of_memory())?;
        all.extend(values);
        let touches_previous = !std::mem::replace(&mut self.is_parted, is_title) && !is_title;
        let carries_on = |block: &&mut Block| {
            // A label need not be repeated on the lines that a long answer runs on to.
            let has_same_words = block.words == words || words.count == 0 && block.width > 2;
            touches_previous
                && has_same_words
                && block.form == form
                && (form != Form::Numbers || block.width == width)
        };
        let Some(block) = blocks.last_mut().filter(carries_on) else {
            let block = Block { form, values: range, width, words, is_title, has_leftovers, is_backwards };
            return memory::push(blocks, block);
        };
        block.values.end = range.end;
        // The labelled line may be no part of what follows it, so together they must prove themselves right.
        block.has_leftovers |= has_leftovers || block.words != words;
        block.is_backwards |= is_backwards;
        Ok(())
    }
}

impl Row {
    /// Whether it has had words, and no colon yet.
    fn is_in_label(&self) -> bool {
        self.brackets.is_empty() && self.words.count > 0 && !self.words.has_label
    }

    /// Takes out the count in `6 moves`, `Minimum steps: 6`, `(2, [a1, b3, c5])` or `No path`.
    fn take_count(&mut self, is_title: bool) -> Option<i32> {
        let Self { values, words, .. } = self;
        let squares = values.iter().filter(|value| value.is_square()).count();
        let has_one_number = !is_title && values.iter().filter_map(|value| value.number()).count() == 1;
        if words.says_no && words.says_path && squares <= 2 {
            values.clear();
            // In a longer phrase, the "no" may be about something else.
            self.count = Some(-1).filter(|_| words.count as usize <= 4 + squares && !words.has_label);
        } else if has_one_number && (words.says_count || words.count == 0 && squares > 2) {
            self.count = self.count.or(values.iter().find_map(|value| value.number()));
            values.retain(|value| value.number().is_none());
        }
        // Beside one square, a count is that square's own distance.
        self.count.filter(|&count| !words.is_aside && (squares != 1 || count == -1))
    }

    /// Keeps the names or the pairs, unless the row is mostly numbers.
    fn keep_one_form(&mut self) -> Form {
        let names = self.values.iter().filter(|value| value.is_name()).count();
        let pairs = self.values.iter().filter(|value| value.is_square()).count() - names;
        let squares = names.max(pairs);
        if 2 * squares < self.values.len() - names - pairs {
            return Form::Numbers;
        }
        let is_cut_short = squares > 1 && self.values.last().is_some_and(|last| last.number().is_some());
        let is_mixed = names.min(pairs) > 0 && names != pairs;
        self.has_leftovers |= is_cut_short || is_mixed || self.values.contains(&Value::Garbled);
        self.values.retain(|value| value.is_square() && value.is_name() == (names >= pairs));
        if names >= pairs { Form::Names } else { Form::Pairs }
    }
}
