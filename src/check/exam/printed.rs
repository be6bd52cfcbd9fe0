//! The numbers, squares and grid in what a program prints.

use crate::Square;
use crate::check::lexer::{Kind, Token, Value, lines, tokens, without_colours};
use crate::check::log::is_event_line;
use crate::check::point::Point;

/// Words with which a program says that there is no way, or no tour.
const DENIALS: [&str; 10] =
    ["no", "not", "none", "null", "false", "cannot", "impossible", "unreachable", "inf", "infinity"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Written {
    Pair(Point),
    Name(Square),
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

/// In a sentence, a number with a full stop after it is still a number.
fn number_in(token: &Token) -> Option<i32> {
    if let Kind::Ordinal(number) = token.kind { Some(number) } else { token.number() }
}

/// Programs often leave out the space beside a number, as in `Case 1:3` or `3moves`, and the lexer would then see a
/// word. Sizes and squares, such as `8x8` and `e4`, stay whole.
fn spaced(line: &str) -> String {
    let (mut spaced, mut before) = (String::new(), ' ');
    for next in line.chars() {
        let ends_number = before.is_ascii_digit() && next.is_alphabetic() && next != 'x' && next != 'X';
        let begins_number =
            (next.is_ascii_digit() || next == '-') && before.is_alphabetic() && !before.is_ascii();
        if before == ':' || ends_number || begins_number {
            spaced.push(' ');
        }
        spaced.push(next);
        before = next;
    }
    spaced
}

impl Printed {
    pub fn new(output: &str) -> Self {
        let mut printed = Self::default();
        let mut block: Vec<Vec<i64>> = Vec::new();
        for (_, line) in lines(&without_colours(output)).filter(|(_, line)| !is_event_line(line)) {
            printed.text += line;
            printed.text.push('\n');
            let spaced = spaced(line);
            let tokens: Vec<_> = tokens(&spaced).collect();
            printed.read_line(&tokens);
            printed.says_no |= line.contains("n't") || tokens.iter().any(|token| token.is_any(&DENIALS));

            let row: Vec<i64> = tokens.iter().filter_map(number_in).map(i64::from).collect();
            let has_words = line.contains(char::is_alphabetic);
            if has_words || !row.is_empty() && block.last().is_some_and(|last| last.len() != row.len()) {
                printed.end_block(&mut block);
            }
            if !has_words && row.len() > 2 {
                block.push(row);
            }
        }
        printed.end_block(&mut block);
        printed
    }

    fn end_block(&mut self, block: &mut Vec<Vec<i64>>) {
        let rows = std::mem::take(block);
        if rows.len() > 2 {
            self.grid = rows;
        }
    }

    fn read_line(&mut self, mut rest: &[Token]) {
        while !rest.is_empty() {
            rest = &rest[self.read_item(rest)..];
        }
    }

    /// Takes in the square, size, number or word that `tokens` opens with. Returns how many tokens that is.
    fn read_item(&mut self, tokens: &[Token]) -> usize {
        let kind = |index: usize| tokens.get(index).map(|token| token.kind);
        let number = |index: usize| tokens.get(index).and_then(number_in);
        let is_any = |index: usize, words| tokens.get(index).is_some_and(|token| token.is_any(words));

        if let (Some(Kind::Open), Some(pair), Some(Kind::Close)) =
            (kind(0), number(1).zip(number(2)), kind(3))
        {
            self.squares.push(Written::Pair(pair));
            return 4;
        }
        if let Some(pair) = number(0).zip(number(1)).filter(|_| tokens[1].joint == b',') {
            self.squares.push(Written::Pair(pair));
            return 2;
        }
        if number(0).is_some() && is_any(1, &["x", "×"]) && number(2).is_some() {
            return 3;
        }
        if let Some(number) = number(0) {
            self.numbers.push(number.into());
            if is_any(1, &["move", "moves"]) {
                self.moves = Some(number.into());
            }
        } else if is_any(0, &["moves"]) && kind(1) == Some(Kind::Colon) && tokens.len() == 3 {
            self.moves = number(2).map(i64::from).or(self.moves);
        } else if let Some(square) = tokens[0].value().and_then(Value::square).filter(|square| square.x <= 26)
        {
            self.squares.push(Written::Name(square));
        }
        1
    }
}

#[cfg(test)]
mod tests {
    use super::Printed;

    #[test]
    fn the_last_number_is_found_however_it_is_set_in_its_line() {
        for line in [
            "Case 1:3",
            "3moves on 8x8",
            "Moves=3.",
            "最少3步",
            "e2 to e5: 3 (0.25s)",
            "3 on 8 × 8",
            "(1,2)->3",
        ] {
            assert_eq!(Printed::new(line).numbers.last(), Some(&3), "{line}");
        }
        assert_eq!(Printed::new("Case 1:-1\n最少-1步").numbers, [1, -1, -1]);
    }
}
