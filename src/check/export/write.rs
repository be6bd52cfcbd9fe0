//! Exports. People keep them for years, so later releases must go on reading exactly these forms.
//!
//! Each text is reserved in full first, so writing to it cannot fail.

use super::json;
use crate::check::flood;
use crate::check::question::{Question, covers_most};
use crate::error::{Error, ErrorKind, Result, choose};
use crate::{Board, Moves, Square, memory};
use std::{fmt::Write, str::FromStr};

/// The forms in which an answer can be written. Each can also be parsed from its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `grid`: aligned move numbers from 1.
    Grid,
    /// `grid0`: aligned move numbers from 0.
    GridFromZero,
    /// `moves`: a title, then the squares by name.
    Moves,
    /// `csv`: move numbers from 1, between commas.
    Csv,
    /// `json`: the problem and the path.
    Json,
}

impl FromStr for Format {
    type Err = Error;
    fn from_str(name: &str) -> Result<Self> {
        let names = [
            ("grid", Self::Grid),
            ("grid0", Self::GridFromZero),
            ("moves", Self::Moves),
            ("csv", Self::Csv),
            ("json", Self::Json),
        ];
        choose("format", name, &names)
    }
}

const SQUARES_A_LINE: usize = 16;
/// More than a title or the JSON keys take.
const HEADING_BYTES: usize = 384;
const UNVISITED: u32 = u32::MAX;
const BLOCKED: u32 = u32::MAX - 1;

/// Writes a path, a tour or part of one as text that [`check_answer`](crate::check_answer) reads back.
///
/// The question must have a board; it has a target for a path, and none for a tour. The export names the piece, unless
/// that is the knight.
///
/// ```
/// use knightwalk::{Board, Format, Moves, Question, Square, write_answer};
/// let path = [Square::new(1, 1), Square::new(3, 2)];
/// let question = Question { board: Some(Board::new(3, 2)?), target: Some(path[1]), ..Question::default() };
/// assert_eq!(write_answer(Format::Grid, &question, Moves::KNIGHT, &path)?, ". . 2\n1 . .\n");
/// let list = write_answer("moves".parse()?, &question, Moves::KNIGHT, &path)?;
/// assert_eq!(list, "Knightwalk path: size 3x2 target c2\na1 c2\n");
/// # Ok::<(), knightwalk::Error>(())
/// ```
pub fn write_answer(format: Format, question: &Question, moves: Moves, path: &[Square]) -> Result<String> {
    let Some(board) = &question.board else {
        return Err(Error::new(ErrorKind::Invalid, "board", "An export needs a board.".into()));
    };
    board.check_ends(question.start, question.target)?;
    for &square in path {
        board.locate_free("path", square)?;
    }
    let listed = path.len() + board.area() - board.free_squares();
    let (width, height) = (board.width(), board.height());
    let square_bytes = digits(width as usize) + digits(height as usize) + "[,],".len();
    let bytes = match format {
        Format::Moves | Format::Json => listed.saturating_mul(square_bytes),
        _ => board.area() * (digits(path.len()).max(2) + 1),
    };
    let mut export =
        Export { text: reserved(bytes.saturating_add(HEADING_BYTES))?, format, board, question, moves };
    match format {
        Format::Json => return Ok(json::write(export.text, board, question, moves, path)),
        Format::Moves => export.moves(path),
        _ => export.grid(path)?,
    }
    Ok(export.text)
}

/// Writes the fewest moves from `start` to every square as a table that
/// [`check_answer`](crate::check_answer) reads back. `format` is [`Format::Csv`] or one of the grids.
///
/// ```
/// use knightwalk::{Board, Format, Moves, Square, write_distances};
/// let table = write_distances(Format::Grid, &Board::new(3, 2)?, Square::new(1, 1), Moves::KNIGHT)?;
/// assert_eq!(table, "Knightwalk distances: size 3x2 start a1\n. . 1\n0 . .\n");
/// # Ok::<(), knightwalk::Error>(())
/// ```
pub fn write_distances(format: Format, board: &Board, start: Square, moves: Moves) -> Result<String> {
    if matches!(format, Format::Moves | Format::Json) {
        let message = "A table of distances has no list of moves, so choose a grid or CSV as its format.";
        return Err(Error::new(ErrorKind::Invalid, "format", message.into()));
    }
    let fewest = flood(board, start, moves)?;
    let highest = fewest.iter().copied().max().unwrap_or_default() as usize;
    let text = reserved(board.area() * (digits(highest).max(2) + 1) + HEADING_BYTES)?;
    let mut export = Export { text, format, board, question: &Question::default(), moves };
    let (width, height) = (board.width(), board.height());
    let _ = write!(export.text, "Knightwalk distances: size {width}x{height} start {start}");
    export.piece();
    export.text.push('\n');
    let mut numbers = board.cells(UNVISITED, BLOCKED)?;
    for (cell, moves) in board.rows().flatten().zip(fewest).filter(|&(_, moves)| moves >= 0) {
        numbers[cell] = moves as u32;
    }
    export.rows(&numbers, highest);
    Ok(export.text)
}

fn reserved(bytes: usize) -> Result<String> {
    let mut text = String::new();
    text.try_reserve_exact(bytes).map_err(|_| memory::out_of_memory())?;
    Ok(text)
}

fn digits(number: usize) -> usize {
    number.max(1).ilog10() as usize + 1
}

struct Export<'a> {
    text: String,
    format: Format,
    board: &'a Board,
    question: &'a Question,
    moves: Moves,
}

impl Export<'_> {
    fn is_closed(&self) -> bool {
        self.question.closed && self.question.target.is_none()
    }

    fn square(&mut self, before: &str, square: Square) {
        let _ = write!(self.text, "{before}{square}");
    }

    fn ends(&mut self, start_key: &str, target_key: &str) {
        for (key, square) in [(start_key, self.question.start), (target_key, self.question.target)] {
            if let Some(square) = square {
                self.square(key, square);
            }
        }
    }

    fn piece(&mut self) {
        if !self.moves.is_knight() {
            let _ = write!(self.text, " moves {}", self.moves.to_string().replace(',', " "));
        }
    }

    fn blocked(&mut self, first: &str, between: &str) {
        let board = self.board;
        for (index, cell) in board.blocked_cells().enumerate() {
            self.square(if index == 0 { first } else { between }, board.square(cell));
        }
    }

    /// It has no commas, so that it stays one cell of a CSV file.
    fn title(&mut self) {
        let kind = match self.question.target {
            Some(_) => "path",
            None if self.is_closed() => "closed tour",
            None => "tour",
        };
        let (width, height) = (self.board.width(), self.board.height());
        let _ = write!(self.text, "Knightwalk {kind}: size {width}x{height}");
        self.ends(" start ", " target ");
        self.piece();
        if self.format == Format::Moves {
            self.blocked(" blocked ", " ");
        }
    }

    fn moves(&mut self, path: &[Square]) {
        self.title();
        for (index, &square) in path.iter().enumerate() {
            self.square(if index % SQUARES_A_LINE == 0 { "\n" } else { " " }, square);
        }
        self.text.push('\n');
    }

    /// Whether a reader would take the bare numbers for the problem that they answer.
    fn speaks_for_itself(&self, path: &[Square]) -> bool {
        let free = self.board.free_squares();
        let is_like_tour = covers_most(path.len(), free);
        match self.question.target {
            _ if path.len() < 2 || !self.moves.is_knight() => false,
            Some(target) => !is_like_tour && path.last() == Some(&target),
            None => is_like_tour && !self.is_closed(),
        }
    }

    fn grid(&mut self, path: &[Square]) -> Result<()> {
        if !self.speaks_for_itself(path) {
            self.title();
            self.text.push('\n');
        }
        let first = usize::from(self.format != Format::GridFromZero);
        let mut numbers = self.board.cells(UNVISITED, BLOCKED)?;
        // Backwards, so that a closed tour that names its start again keeps the first number there.
        for (index, &square) in path.iter().enumerate().rev() {
            numbers[self.board.cell(square)] = (first + index) as u32;
        }
        self.rows(&numbers, (first + path.len()).saturating_sub(1));
        Ok(())
    }

    /// `numbers` is by cell.
    fn rows(&mut self, numbers: &[u32], highest: usize) {
        let is_csv = self.format == Format::Csv;
        let column_width = if is_csv { 0 } else { digits(highest) };
        for row in self.board.rows() {
            for &number in &numbers[row] {
                let length = if number < BLOCKED { digits(number as usize) } else { 1 };
                (length..column_width).for_each(|_| self.text.push(' '));
                match number {
                    BLOCKED => self.text.push('#'),
                    UNVISITED => self.text.push_str(if is_csv { "-1" } else { "." }),
                    _ => drop(write!(self.text, "{number}")),
                }
                self.text.push(if is_csv { ',' } else { ' ' });
            }
            self.text.pop();
            self.text.push('\n');
        }
    }
}
