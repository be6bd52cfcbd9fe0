//! The ways in which a program prints its lines.

use super::{Cell, Line, Problem};
use fastrand::Rng;
use knightwalk::{LogKind, Notation};

const TOUR_WORDS: [(&str, &str); 5] = [
    ("place", "backtrack"),
    ("Visiting", "Backtracking from"),
    ("mark:", "unmark:"),
    ("push", "pop"),
    ("Knight placed at", "UNDO"),
];
const QUEUE_WORDS: [(&str, &str); 4] =
    [("discover", "expand"), ("Enqueued", "Dequeued"), ("push", "pop"), ("add to queue:", "poll:")];
const PAIRS: [&str; 8] = ["(A, B)", "A B", "A,B", "[A][B]", "[ A, B ]", "x=A y=B", "{ x: A, y: B }", "(A,B)"];
const LINES: [&str; 7] =
    ["W S", "IW S", "N: W S", "Step N: W S", "W S depth D", "[N] W S, dist=D", "DEBUG - W S (move D)"];

#[derive(Debug)]
pub struct Style {
    pub notation: Notation,
    words: (&'static str, &'static str),
    pair: &'static str,
    line: &'static str,
    ending: &'static str,
    title: &'static str,
}

impl Style {
    /// Chess names and indices cannot name every square off the board, so `stays_on_board` allows them.
    pub fn random(rng: &mut Rng, kind: LogKind, stays_on_board: bool) -> Self {
        use Notation::{Chess, Index, RowCol, RowCol1, Xy, Xy0};
        let notation =
            [RowCol, RowCol1, Xy, Xy0, Chess, Index][rng.usize(..if stays_on_board { 6 } else { 4 })];
        let is_labelled = matches!(notation, RowCol | RowCol1) && rng.u8(..4) == 0;
        Self {
            notation,
            words: *rng.choice(if kind == LogKind::Tour { &TOUR_WORDS[..] } else { &QUEUE_WORDS }).unwrap(),
            pair: if is_labelled { "row A col B" } else { rng.choice(PAIRS).unwrap() },
            line: rng.choice(LINES).unwrap(),
            ending: if rng.bool() { "\n" } else { "\r\n" },
            title: rng.choice(["", "\u{feff}Knight's moves on a 5x5 board", "Enter the size: 8 8"]).unwrap(),
        }
    }

    /// The first line of the text is a title, so the event at index i is on line i + 2.
    pub fn print(&self, lines: &[Line], problem: &Problem) -> String {
        let mut text = format!("{}{}", self.title, self.ending);
        for (index, line) in lines.iter().enumerate() {
            for (at, letter) in self.line.char_indices() {
                let is_field =
                    at > 7 || !self.line.starts_with("DEBUG") && !self.line[at..].starts_with("Step");
                match letter {
                    'W' => text += if line.is_in { self.words.0 } else { self.words.1 },
                    'S' if is_field => text += &self.name(line.cell, problem),
                    'I' => text += &"| ".repeat(line.depth),
                    'N' => text += &index.to_string(),
                    'D' if is_field => text += &line.depth.to_string(),
                    _ => text.push(letter),
                }
            }
            text += self.ending;
        }
        text
    }

    fn name(&self, (row, column): Cell, problem: &Problem) -> String {
        let (first, second) = match self.notation {
            Notation::Chess => return format!("{}{}", (b'a' + column as u8) as char, problem.rows - row),
            Notation::Index => return (row * problem.columns + column).to_string(),
            Notation::RowCol => (row, column),
            Notation::RowCol1 => (row + 1, column + 1),
            Notation::Xy => (column + 1, problem.rows - row),
            _ => (column, problem.rows - row - 1),
        };
        self.pair.replace('A', &first.to_string()).replace('B', &second.to_string())
    }
}
