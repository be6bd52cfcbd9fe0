//! The numbers, squares and rows in what a program prints.

use knightwalk::Square;

/// Words with which a program says that there is no way, or no tour.
const DENIALS: [&str; 11] =
    ["no", "not", "none", "null", "false", "cannot", "impossible", "unreachable", "inf", "infinity", "n't"];
const COUNTED: [&str; 4] = ["move", "step", "hop", "jump"];
/// A prompt or a label ends with one of these.
const PROMPT_ENDS: [char; 2] = [':', '?'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Written {
    Pair(i64, i64),
    Name(Square),
}

#[derive(Clone, Debug, PartialEq)]
enum Token {
    Number(i64),
    Square(Written),
    Word(String),
    Mark(char),
}

/// A number that is no part of a square or a size.
#[derive(Debug)]
pub(crate) struct Number {
    pub value: i64,
    /// Its index in `lines`.
    pub line: usize,
    /// No prompt, label or pair holds it.
    pub stands_alone: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Printed {
    /// The lines that are not blank or part of a log, without colour codes.
    pub lines: Vec<String>,
    pub numbers: Vec<Number>,
    /// The last number that is called moves or steps.
    pub moves: Option<i64>,
    pub squares: Vec<Written>,
    /// The numbers of each line that has any, after its prompt or label.
    pub rows: Vec<Vec<i64>>,
    pub says_no: bool,
}

impl Printed {
    pub fn new(output: &str) -> Self {
        let mut printed = Self::default();
        // The rows of a list of lists are often printed on one line.
        let text = without_colours(output).replace("],", "]\n");
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            if !knightwalk::internal::is_event_line(line) {
                printed.read_line(line);
                printed.lines.push(line.trim().into());
            }
        }
        printed
    }

    /// It printed nothing, or nothing after a prompt.
    pub fn is_silent(&self) -> bool {
        self.lines.last().is_none_or(|line| line.ends_with(PROMPT_ENDS))
    }

    fn read_line(&mut self, line: &str) {
        let tokens = tokens(line);
        let row: Vec<_> = tokens[after_label(&tokens)..].iter().filter_map(Token::number).collect();
        // No row of a tour counts up by ones, so such a line numbers the columns.
        let is_heading = row.len() > 2 && row.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        // A single letter may label a row.
        let is_word = |token: &Token| matches!(token, Token::Word(word) if word.len() > 1);
        let has_words = tokens[after_label(&tokens)..].iter().any(is_word);
        if !row.is_empty() && !is_heading && !has_words {
            self.rows.push(row.clone());
        }

        let tokens = with_pairs(&tokens);
        let label_end = after_label(&tokens);
        let is_bare_pair = matches!(tokens[label_end..], [Token::Number(_), Token::Number(_)]);
        if is_bare_pair {
            self.squares.push(Written::Pair(row[0], row[1]));
        }
        for (index, token) in tokens.iter().enumerate() {
            match *token {
                Token::Square(square) => self.squares.push(square),
                Token::Word(ref word) => self.says_no |= DENIALS.contains(&word.as_str()),
                Token::Number(value) => {
                    let stands_alone = index >= label_end && !is_bare_pair;
                    self.numbers.push(Number { value, line: self.lines.len(), stands_alone });
                    if is_count(&tokens[..index], &tokens[index + 1..]) {
                        self.moves = Some(value);
                    }
                }
                Token::Mark(_) => {}
            }
        }
    }
}

impl Token {
    fn number(&self) -> Option<i64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }
}

/// Whether a number between these tokens reads as "3 moves" or "moves: 3".
fn is_count(before: &[Token], after: &[Token]) -> bool {
    let is_counted = |word: &str| COUNTED.contains(&word);
    matches!(after, [Token::Word(word), ..] if is_counted(word.trim_end_matches('s')))
        || matches!(before, [.., Token::Word(word), Token::Mark(':' | '=')] if word.strip_suffix('s').is_some_and(is_counted))
}

fn after_label(tokens: &[Token]) -> usize {
    let is_end = |token: &Token| matches!(token, Token::Mark(mark) if PROMPT_ENDS.contains(mark));
    tokens.iter().rposition(is_end).map_or(0, |index| index + 1)
}

fn without_colours(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|part| part.split_once(char::is_alphabetic).map_or("", |(_, after)| after));
    [first].into_iter().chain(rest).collect()
}

fn tokens(line: &str) -> Vec<Token> {
    let line =
        line.to_lowercase().replace(" × ", "x").replace(" x ", "x").replace('×', "x").replace("n't", " not");
    let (mut tokens, mut rest) = (Vec::new(), line.as_str());
    let length_of = |text: &str, is_part: fn(char) -> bool| text.find(|c| !is_part(c)).unwrap_or(text.len());
    let mut previous = ' ';
    while let Some(first) = rest.chars().next() {
        let sign = usize::from(first == '-' && !previous.is_ascii_digit());
        let digits = length_of(&rest[sign..], |c| c.is_ascii_digit());
        let length = if digits > 0 {
            let end = sign + length_of(&rest[sign..], |c| c.is_ascii_digit() || c == '.' || c == 'x');
            // A size or a fraction is no answer, but 3.0 is, and so is a 3 that ends a sentence.
            let number =
                rest[..end].trim_end_matches('.').parse::<f64>().ok().filter(|number| number.fract() == 0.0);
            tokens.extend(number.map(|number| Token::Number(number as i64)));
            end
        } else if first.is_ascii_alphabetic() {
            let word = &rest[..length_of(rest, |c| c.is_ascii_alphanumeric())];
            let name = word.parse::<Square>().ok().filter(|square| square.x <= 26);
            let letters = &word[..length_of(word, |c| c.is_ascii_alphabetic())];
            tokens.push(
                name.map_or_else(|| Token::Word(letters.into()), |name| Token::Square(Written::Name(name))),
            );
            if name.is_some() { word.len() } else { letters.len() }
        } else {
            tokens.extend((!first.is_whitespace()).then_some(Token::Mark(first)));
            first.len_utf8()
        };
        previous = rest[..length].chars().next_back().unwrap_or(first);
        rest = &rest[length..];
    }
    tokens
}

/// Joins two numbers into a square: in one pair of brackets, as `[1][2]`, or as `1,2` outside a longer list.
fn with_pairs(tokens: &[Token]) -> Vec<Token> {
    use Token::{Mark, Number};
    let (mut joined, mut rest) = (Vec::new(), tokens);
    while let Some(first) = rest.first() {
        let is_bracket = |token: &Token| matches!(token, Mark(mark) if "([{}])".contains(*mark));
        let length = match rest {
            [Mark('['), Number(_), Mark(']'), Mark('['), Number(_), Mark(']'), ..] => 6,
            [Mark('(' | '[' | '{'), inside @ ..] => {
                inside.iter().position(is_bracket).map_or(1, |end| end + 2)
            }
            [Number(_), Mark(','), Number(_), Mark(','), Number(_), ..] => 1,
            [Number(_), Mark(','), Number(_), ..] if joined.last() != Some(&Mark(',')) => 3,
            _ => 1,
        };
        if let [one, other] = rest[..length].iter().filter_map(Token::number).collect::<Vec<_>>()[..] {
            joined.push(Token::Square(Written::Pair(one, other)));
            rest = &rest[length..];
        } else {
            joined.push(first.clone());
            rest = &rest[1..];
        }
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::{Printed, Written::Pair};

    #[test]
    fn the_last_number_is_found_however_it_is_set_in_its_line() {
        let lines = [
            "Case 1:3",
            "3moves on 8x8",
            "Moves=3.",
            "最少3步",
            "e2 to e5: 3 (0.25s)",
            "3 on 8 × 8",
            "(1,2)->3",
        ];
        for line in lines.into_iter().chain(["3.0", "\x1b[1;32m3\x1b[0m", "Row (0-7): 3"]) {
            assert_eq!(Printed::new(line).numbers.last().map(|number| number.value), Some(3), "{line}");
        }
        assert_eq!(Printed::new("最少-1步").numbers[0].value, -1);
    }

    #[test]
    fn squares_are_found_however_they_are_written() {
        for text in [
            "(1, 2) -> (3,4)",
            "[[1, 2], [3, 4]]",
            "1,2 3,4",
            "[1][2] [3][4]",
            "1 2\n3 4",
            "{x: 1, y: 2} {x: 3, y: 4}",
        ] {
            assert_eq!(Printed::new(text).squares, [Pair(1, 2), Pair(3, 4)], "{text}");
        }
    }

    #[test]
    fn a_prompt_or_a_heading_is_no_part_of_a_grid() {
        let rows = Printed::new("Side (up to 6): 1 8 3\n+--+\n0 1 2\nB |6|-1|9|\nFound in 5 tries").rows;
        assert_eq!(rows, [[1, 8, 3], [6, -1, 9]]);
    }
}
