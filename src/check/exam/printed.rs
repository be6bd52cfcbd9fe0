//! The numbers, squares and grid in what a program prints.

use crate::check::log::is_event_line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Written {
    Pair(i64, i64),
    Name(crate::Square),
}

#[derive(Debug, Default)]
pub(super) struct Printed {
    /// The text, without its log lines and colour codes.
    pub text: String,
    /// The numbers that are no part of a square or a size.
    pub numbers: Vec<i64>,
    /// The last number that stands beside the word "move".
    pub moves: Option<i64>,
    pub squares: Vec<Written>,
    /// The last block of lines that each hold equally many numbers.
    pub grid: Vec<Vec<i64>>,
    pub says_no: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Number(i64),
    Word(&'a str),
    Mark(char),
}

fn without_colours(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let first = parts.next().unwrap_or_default();
    let rest =
        parts.map(|part| part.split_once(|c: char| c.is_ascii_alphabetic()).map_or("", |(_, after)| after));
    [first].into_iter().chain(rest).collect()
}

fn tokens(line: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut rest) = (Vec::new(), line.trim_start());
    while let Some(first) = rest.chars().next() {
        let is_negative = first == '-' && rest[1..].starts_with(|c: char| c.is_ascii_digit());
        let is_number = is_negative || first.is_ascii_digit();
        let continues = |c: char| {
            if is_number {
                c.is_ascii_digit()
            } else {
                first.is_alphabetic() && (c.is_alphanumeric() || c == '\'')
            }
        };
        let tail = &rest[first.len_utf8()..];
        let (text, after) = rest.split_at(rest.len() - tail.trim_start_matches(continues).len());
        tokens.push(match text.parse() {
            Ok(number) if is_number => Token::Number(number),
            _ if first.is_alphabetic() => Token::Word(text),
            _ => Token::Mark(first),
        });
        rest = after.trim_start();
    }
    tokens
}

fn square_named(word: &str) -> Option<crate::Square> {
    crate::Square::from_chess(word).filter(|square| square.x <= 26)
}

impl Printed {
    pub fn new(output: &str) -> Self {
        let mut printed = Self::default();
        let mut block: Vec<Vec<i64>> = Vec::new();
        for line in without_colours(output).lines().filter(|line| !is_event_line(line)) {
            printed.text += line;
            printed.text.push('\n');
            let tokens = tokens(line);
            printed.read_line(&tokens);

            let number = |token: &Token| if let Token::Number(number) = token { Some(*number) } else { None };
            let row: Vec<i64> = tokens.iter().filter_map(number).collect();
            let has_words = tokens.iter().any(|token| matches!(token, Token::Word(_)));
            if has_words || !row.is_empty() && block.last().is_some_and(|last| last.len() != row.len()) {
                block.clear();
            }
            if !has_words && row.len() > 2 {
                block.push(row);
                if block.len() > 2 {
                    printed.grid.clone_from(&block);
                }
            }
        }
        printed
    }

    fn read_line(&mut self, mut rest: &[Token]) {
        use Token::{Mark, Number, Word};
        let is_moves = |word: &str| word.eq_ignore_ascii_case("moves") || word.eq_ignore_ascii_case("move");
        let is_size = |word: &str| {
            word == "x" || word.strip_prefix('x').is_some_and(|side| side.parse::<u32>().is_ok())
        };
        loop {
            rest = match *rest {
                [] => return,
                [Number(first), Mark(','), Number(second), ..]
                | [Mark('(' | '['), Number(first), Number(second), Mark(')' | ']'), ..] => {
                    self.squares.push(Written::Pair(first, second));
                    &rest[3..]
                }
                [Number(_), Word("x") | Mark('×'), Number(_), ..] => &rest[3..],
                [Number(_), Word(word), ..] if is_size(word) => &rest[2..],
                [Number(number), ref after @ ..] => {
                    if matches!(after, [Word(word), ..] if is_moves(word)) {
                        self.moves = Some(number);
                    }
                    self.numbers.push(number);
                    &rest[1..]
                }
                [Word(word), ref after @ ..] => {
                    if let [Mark(':' | '='), Number(number)] = *after
                        && word.eq_ignore_ascii_case("moves")
                    {
                        self.moves = Some(number);
                    }
                    self.squares.extend(square_named(word).map(Written::Name));
                    let word = word.to_lowercase();
                    self.says_no |= word.ends_with("n't") || DENIALS.contains(&word.as_str());
                    &rest[1..]
                }
                [Mark(_), ..] => &rest[1..],
            };
        }
    }
}

const DENIALS: [&str; 10] =
    ["no", "not", "none", "null", "false", "cannot", "impossible", "unreachable", "inf", "infinity"];
