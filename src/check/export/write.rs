//! Exports. People keep them for years, so later releases must go on reading exactly these forms.
//!
//! Each text is reserved in full first, so writing to it cannot fail.

use super::json::{KNIGHT_VERSION, MOVES_VERSION};
use crate::check::flood;
use crate::check::question::{Question, covers_most};
use crate::error::{Error, ErrorKind, Result, choose};
use crate::{Board, Moves, Square, memory};
use std::fmt::{Display, Write};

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

impl std::str::FromStr for Format {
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
const UNVISITED: i32 = -1;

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
    path.iter().try_for_each(|&square| board.locate_free("path", square).map(drop))?;
    let question = &Question { closed: question.closed && question.target.is_none(), ..question.clone() };
    let kind = match question.target {
        Some(_) => "path",
        None if question.closed => "closed tour",
        None => "tour",
    };
    let title = title(kind, board, question, moves);
    match format {
        Format::Json => json(board, question, moves, path),
        Format::Moves => list(&title, board, path),
        _ => {
            let first = i32::from(format != Format::GridFromZero);
            let mut numbers = memory::filled(UNVISITED, board.area())?;
            // Backwards, so that a closed tour that names its start again keeps the first number there.
            for (index, &square) in path.iter().enumerate().rev() {
                numbers[board.reading_index(square)] = first + index as i32;
            }
            let is_plain = moves.is_knight() && speaks_for_itself(board, question, path);
            grid(Some(title).filter(|_| !is_plain), format, board, &numbers)
        }
    }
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
    let question = Question { start: Some(start), ..Question::default() };
    grid(Some(title("distances", board, &question, moves)), format, board, &flood(board, start, moves)?)
}

/// It has no commas, so that it stays one cell of a CSV file.
fn title(kind: &str, board: &Board, question: &Question, moves: Moves) -> String {
    let mut title = format!("Knightwalk {kind}: size {}x{}", board.width(), board.height());
    title.extend(question.start.map(|start| format!(" start {start}")));
    title.extend(question.target.map(|target| format!(" target {target}")));
    title.extend((!moves.is_knight()).then(|| format!(" moves {moves}").replace(',', " ")));
    title
}

/// Whether a reader would take a knight's bare numbers for the problem that they answer.
fn speaks_for_itself(board: &Board, question: &Question, path: &[Square]) -> bool {
    let is_like_tour = covers_most(path.len(), board.free_squares());
    match question.target {
        _ if path.len() < 2 => false,
        Some(target) => !is_like_tour && path.last() == Some(&target),
        None => is_like_tour && !question.closed,
    }
}

/// An empty text with room for a heading and for `bytes` more.
pub(super) fn reserved(bytes: usize) -> Result<String> {
    let mut text = String::new();
    text.try_reserve_exact(bytes.saturating_add(HEADING_BYTES)).map_err(|_| memory::out_of_memory())?;
    Ok(text)
}

fn room_for_squares(board: &Board, path: &[Square]) -> Result<String> {
    let longest = format!("[{},{}],", board.width(), board.height()).len();
    reserved((path.len() + board.area() - board.free_squares()).saturating_mul(longest))
}

fn list(title: &str, board: &Board, path: &[Square]) -> Result<String> {
    let mut text = room_for_squares(board, path)? + title;
    for (index, cell) in board.blocked_cells().enumerate() {
        let _ = write!(text, "{} {}", if index == 0 { " blocked" } else { "" }, board.square(cell));
    }
    for (index, square) in path.iter().enumerate() {
        let _ = write!(text, "{}{square}", if index % SQUARES_A_LINE == 0 { '\n' } else { ' ' });
    }
    Ok(text + "\n")
}

/// A key a line, with each list on its key's line.
fn json(board: &Board, question: &Question, moves: Moves, path: &[Square]) -> Result<String> {
    let mut text = room_for_squares(board, path)? + "{\n  \"format\": \"knightwalk\"";
    let mut key = |key: &str, value: &dyn Display| text += &format!(",\n  \"{key}\": {value}");
    key("version", &if moves.is_knight() { KNIGHT_VERSION } else { MOVES_VERSION });
    key("width", &board.width());
    key("height", &board.height());
    if !moves.is_knight() {
        key("moves", &format_args!("\"{moves}\""));
    }
    key("closed", &question.closed);
    for (name, end) in [("start", question.start), ("target", question.target)] {
        end.inspect(|Square { x, y }| key(name, &format_args!("[{x},{y}]")));
    }
    json_list(&mut text, "blocked", board.blocked_cells().map(|cell| board.square(cell)));
    json_list(&mut text, "path", path.iter().copied());
    Ok(text + "\n}\n")
}

fn json_list(text: &mut String, key: &str, squares: impl Iterator<Item = Square>) {
    let _ = write!(text, ",\n  \"{key}\": [");
    for (index, Square { x, y }) in squares.enumerate() {
        let _ = write!(text, "{}[{x},{y}]", if index == 0 { "" } else { "," });
    }
    text.push(']');
}

/// `numbers` has the top row first.
fn grid(title: Option<String>, format: Format, board: &Board, numbers: &[i32]) -> Result<String> {
    let digits = numbers.iter().fold(0, |highest, &number| number.max(highest)).to_string().len();
    let (width, unvisited, between) = if format == Format::Csv { (0, "-1", ',') } else { (digits, ".", ' ') };
    let mut text = reserved(board.area() * (digits.max(2) + 1))?;
    text.extend(title.map(|title| title + "\n"));
    for (cells, row) in board.rows().zip(numbers.chunks(board.width() as usize)) {
        for (cell, &number) in cells.zip(row) {
            let _ = match number {
                _ if board.is_blocked(cell) => write!(text, "{:>width$}{between}", '#'),
                UNVISITED => write!(text, "{unvisited:>width$}{between}"),
                _ => write!(text, "{number:>width$}{between}"),
            };
        }
        text.pop();
        text.push('\n');
    }
    Ok(text)
}
