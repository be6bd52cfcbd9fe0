//! Tells data from prose on one line.
//!
//! Words cut a line into clauses, each a label and the values after it. The clause with the most values is
//! the line's data, if the others are set off from it by colons or brackets.

use super::token::{Kind, Token, Value};
use crate::error::Result;
use crate::memory;
use std::ops::Range;

/// Words that programs print among the squares of a list.
const FILLERS: [&str; 29] = [
    "to", "then", "x", "y", "r", "c", "row", "col", "column", "move", "step", "np", "numpy", "int8", "int16",
    "int32", "int64", "point", "pos", "position", "square", "cell", "uint8", "float64", "node", "coord",
    "array", "java", "awt",
];

#[derive(Clone, Default)]
pub(super) struct Clause<'a> {
    /// The first and last words of its label.
    pub label: Option<(&'a str, &'a str)>,
    pub tokens: Range<usize>,
    /// Whether a colon ends the label.
    is_keyed: bool,
    /// Whether the label is a function's name, as in `knightMoves([0, 0], [1, 2])`.
    pub is_call: bool,
    has_fillers: bool,
    pub values: usize,
    /// Its numbers and squares, with a square counted as two.
    pub weight: usize,
}

pub(super) enum Line<'a> {
    /// Nothing, or a border.
    Blank,
    Prose,
    Data(Clause<'a>),
    /// A label with little after it, such as `Start: (0, 0)`: data only if the next line is like it.
    Note(Clause<'a>),
    /// Data with this word in among it.
    Mistyped(&'a str),
}

/// Irons out the punctuation that only a token's neighbours explain. `depth` brackets are open already.
pub(super) fn tidy(tokens: &mut Vec<Token>, mut depth: usize) {
    let is_dotted = |token: &Token| matches!(token.kind, Kind::Ordinal(_));
    let mut kept = 0_usize;
    let mut was_dotted = false;
    for index in 0..tokens.len() {
        let (mut token, next) = (tokens[index], tokens.get(index + 1).copied());
        let is_float = depth > 0 || was_dotted || next.is_none_or(|next| is_dotted(&next));
        was_dotted = is_dotted(&token);
        match (token.kind, &mut tokens[..kept]) {
            (Kind::Ordinal(number), _) if is_float => token.kind = Kind::Value(Value::Number(number)),
            (Kind::Colon, [.., key]) if key.is_any(&["x"]) => key.kind = Kind::Word,
            (Kind::Open { .. }, _) => depth += 1,
            (Kind::Close, [.., last]) if depth == 0 && token.text == ")" => {
                last.kind = last.number().map_or(last.kind, Kind::Ordinal);
                continue;
            }
            // Brackets round one cell, as in `[ 1][60]`, group nothing.
            (Kind::Close, [.., open @ Token { kind: Kind::Open { .. }, .. }, cell])
                if cell.value().is_some() =>
            {
                let joint = if open.joint == 0 { b']' } else { open.joint };
                *open = Token { joint, separators: open.separators, ..*cell };
                (kept, depth) = (kept - 1, depth.saturating_sub(1));
                continue;
            }
            // Lisp's `(0 . 4)`.
            (Kind::Close, [.., Token { kind: Kind::Open { is_round: true }, .. }, _, dot, second])
                if dot.text == "." =>
            {
                *dot = *second;
                (kept, depth) = (kept - 1, depth.saturating_sub(1));
            }
            (Kind::Close, _) => depth = depth.saturating_sub(1),
            _ => {}
        }
        tokens[kept] = token;
        kept += 1;
    }
    tokens.truncate(kept);
    drop_length(tokens);
}

/// The `in 2 moves` of `a1 b3 c5 in 2 moves`. After only two squares it answers a judge's case.
fn drop_length(tokens: &mut Vec<Token>) {
    let [before @ .., count, unit] = &tokens[..] else { return };
    let list = before.iter().rposition(|token| token.kind != Kind::Word).map_or(0, |last| last + 1);
    let squares = before[..list].iter().rev().take_while(|token| token.kind != Kind::Word);
    let weight: usize = squares.filter_map(Token::value).map(Value::weight).sum();
    let is_set_off = list < before.len() || before.last().is_some_and(|last| last.number().is_none());
    if count.number().is_some() && unit.is_any(&["moves", "steps", "jumps"]) && is_set_off && weight >= 6 {
        tokens.truncate(list);
    }
}

fn halves(word: &str) -> Option<[i32; 2]> {
    let (first, second) = word.split_once(['.', ':'])?;
    Some([first.parse().ok()?, second.parse().ok()?])
}

/// Whether the lines with numbers are mostly one pair such as `4.3` each, and so not timings or decimals.
pub(super) fn is_dotted_column<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let (mut pairs, mut others, mut has_fraction) = (0, 0, false);
    for line in lines.filter(|line| line.contains(|mark: char| mark.is_ascii_digit())) {
        match halves(line.trim()) {
            Some([_, second]) => (pairs, has_fraction) = (pairs + 1, has_fraction || second != 0),
            None => others += 1,
        }
    }
    has_fraction && pairs > others.max(1)
}

/// `4.3 2.2 4.1` is three pairs, if the line has no other numbers and they are not all whole. One alone is
/// a pair only `in_column`.
pub(super) fn split_dotted_pairs<'a>(tokens: &mut Vec<Token<'a>>, in_column: bool) -> Result<()> {
    let halves = |token: &Token| halves(token.text);
    let label = tokens.iter().take_while(|token| token.value().is_none() && halves(token).is_none()).count();
    let pairs = &tokens[label..];
    let is_list = pairs.len() > 1 && !pairs.iter().all(|token| token.number().is_some());
    if !(is_list || in_column && label == 0) || !pairs.iter().all(|token| halves(token).is_some()) {
        return Ok(());
    }
    let mut split = memory::collected(tokens[..label].iter().copied())?;
    for token in pairs {
        for (half, joint) in halves(token).into_iter().flatten().zip([b' ', b'.']) {
            memory::push(&mut split, Token { kind: Kind::Value(Value::Number(half)), joint, ..*token })?;
        }
    }
    *tokens = split;
    Ok(())
}

fn is_word(token: &Token) -> bool {
    matches!(token.kind, Kind::Word | Kind::Size(..))
}

/// `6O` or `3.5`: more likely a mistyped number than a label.
fn is_like_number(token: &Token) -> bool {
    token.kind == Kind::Word && token.text.starts_with(|first: char| first.is_ascii_digit())
}

pub(super) fn clauses<'a>(tokens: &mut [Token<'a>]) -> Result<Vec<Clause<'a>>> {
    let (mut all, mut clause) = (Vec::new(), Clause::default());
    let (mut was_filler, mut depth) = (false, 0_i32);
    for index in 0..tokens.len() {
        let token = tokens[index];
        let is_inside = clause.values > 0 || clause.is_keyed || clause.label.is_none() && index > 0;
        let is_filler = token.kind == Kind::Word && is_inside && token.is_any(&FILLERS);
        let previous = index.checked_sub(1).map(|previous| tokens[previous]);
        let mut next = None;
        depth += i32::from(matches!(token.kind, Kind::Open { .. })) - i32::from(token.kind == Kind::Close);
        match token.kind {
            _ if is_filler => clause.has_fillers = true,
            Kind::Value(value) => {
                (clause.values, clause.weight) = (clause.values + 1, clause.weight + value.weight());
            }
            Kind::Word | Kind::Size(..) if clause.values > 0 || clause.is_keyed => {
                next = Some(Clause { label: Some((token.text, token.text)), ..Clause::default() });
            }
            Kind::Word | Kind::Size(..) => {
                clause.label = Some((clause.label.map_or(token.text, |label| label.0), token.text));
            }
            Kind::Open { is_round: true } if token.joint == 0 && clause.values == 0 && !was_filler => {
                clause.is_call |= previous.is_some_and(|previous| is_word(&previous));
            }
            // What follows a call is its result.
            Kind::Close if depth == 0 && clause.is_echo() => {
                next = Some(Clause { label: Some(("", "")), is_keyed: true, ..Clause::default() });
            }
            Kind::Close if depth == 0 => clause.is_call = false,
            Kind::Colon if was_filler => {}
            Kind::Colon => match previous.and_then(|previous| previous.number()) {
                // `Step 3:` and `3:` number what follows.
                Some(number) if clause.values == 1 || clause.is_keyed || clause.label.is_none() => {
                    tokens[index - 1].kind = Kind::Ordinal(number);
                    (clause.values, clause.weight) = (clause.values - 1, clause.weight - 1);
                    clause.is_keyed = true;
                }
                _ if clause.values == 0 => clause.is_keyed = true,
                _ => {
                    let label = clause.label.or(Some(("", "")));
                    next = Some(Clause { label, is_keyed: true, ..Clause::default() });
                }
            },
            _ => {}
        }
        if let Some(next) = next {
            memory::push(&mut all, std::mem::replace(&mut clause, next))?;
            clause.tokens.start = index;
        }
        (clause.tokens.end, was_filler) = (index + 1, is_filler);
    }
    memory::push(&mut all, clause)?;
    Ok(all)
}

impl Clause<'_> {
    /// Whether it is a call with the two ends of a path, and perhaps the side of the board.
    pub fn is_echo(&self) -> bool {
        self.is_call && !self.has_fillers && matches!(self.weight, 4 | 5)
    }

    /// Whether it is the first square of a list that goes on below: `Path: a1`.
    pub fn opens_list(&self) -> bool {
        let is_title =
            |key: &str| ["path", "tour", "route"].iter().any(|word| word.eq_ignore_ascii_case(key));
        self.is_keyed && self.weight == 2 && self.label.is_some_and(|(_, key)| is_title(key))
    }

    fn stands_alone(&self) -> bool {
        let Some((_, key)) = self.label else { return true };
        let is_sentence = self.has_fillers && !self.is_keyed && self.weight < 6;
        self.weight >= 4 && !is_sentence && !self.is_echo()
            || self.is_keyed && key.eq_ignore_ascii_case("input")
    }
}

pub(super) fn classify<'a>(tokens: &[Token<'a>], clauses: &[Clause<'a>]) -> Line<'a> {
    let has_words = tokens.iter().any(is_word);
    let is_rule = matches!(tokens, [only] if only.text.len() > 2 && only.text.starts_with(['#', '*']));
    let heaviest = (0..clauses.len()).max_by_key(|&index| (!clauses[index].is_echo(), clauses[index].weight));
    let index = heaviest.unwrap_or_default();
    let (mut data, next) = (clauses[index].clone(), clauses.get(index + 1));
    // `{(0, 0): None, (1, 2): (0, 0)}` is a table of parents or distances, and no part of it is a path.
    let is_entry = |pair: &[Clause]| pair[0].weight == 2 && tokens[pair[1].tokens.start].kind == Kind::Colon;
    let is_in_braces = tokens.iter().any(|token| token.text == "{");
    if clauses.get(..2).is_some_and(is_entry) && (clauses[0].label.is_none() || is_in_braces) {
        return Line::Prose;
    }
    if is_rule || data.values == 0 || has_words && data.weight == 0 && !data.is_keyed {
        return if has_words { Line::Prose } else { Line::Blank };
    }
    let own = &tokens[data.tokens.clone()];
    let mut is_set_off = next.is_none_or(|next| next.is_keyed && next.label != data.label);
    if next.is_some() {
        // A remark: `# size`, `(6 moves)`, or anything after the closing bracket. But not `(3, five)`.
        let remark = match own {
            _ if tokens.get(data.tokens.end - 1..data.tokens.end + 3).and_then(as_pair).is_some() => None,
            [.., Token { kind: Kind::Close, .. }] => Some(0),
            [.., Token { kind: Kind::Open { .. } | Kind::Value(Value::Wall), .. }] => Some(1),
            [.., Token { kind: Kind::Open { .. } | Kind::Close, .. }, _]
                if tokens[data.tokens.end].separators == 0 =>
            {
                Some(1)
            }
            _ => None,
        };
        if let Some(length) = remark {
            data.weight -=
                own[own.len() - length..].iter().filter_map(Token::value).map(Value::weight).sum::<usize>();
            data.tokens.end -= length;
            is_set_off = data.weight > 0;
        }
    }
    let before = index.checked_sub(1).map(|before| &clauses[before]);
    let follows_values = before.is_some_and(|before| before.weight > 0) && !data.is_keyed;
    let opens_badly = !data.is_keyed && own.first().is_some_and(is_like_number);
    if is_set_off && !follows_values && !opens_badly {
        return if data.stands_alone() { Line::Data(data) } else { Line::Note(data) };
    }
    match stray_word(tokens, clauses) {
        Some(word) => Line::Mistyped(word),
        None if data.stands_alone() && is_set_off && data.weight >= 6 => Line::Data(data),
        None if data.weight >= 2 && next.is_none() => Line::Note(data),
        None => Line::Prose,
    }
}

/// The first word among the values, if there are too many of those for the line to be a sentence.
fn stray_word<'a>(tokens: &[Token<'a>], clauses: &[Clause<'a>]) -> Option<&'a str> {
    let first = tokens.iter().position(|token| token.value().is_some() || is_like_number(token))?;
    let mut strays = tokens[first..].iter().filter(|token| is_word(token));
    let (word, words) = (strays.next()?, 1 + strays.count());
    let values = tokens.iter().filter_map(Token::value).filter(|value| value.weight() > 0).count();
    let weight: usize = clauses.iter().map(|clause| clause.weight).sum();
    let most_values = match (tokens[..first].iter().any(is_word), words) {
        // `Path: a1 b3 zz c5`, but not `Tour 2 of 304`
        (true, 1) if weight >= 6 && clauses[0].is_keyed => 1,
        (true, _) => tokens.iter().filter(|token| is_word(token)).count() + 2,
        // `e2 ee` and `3 5x`, but not `6 moves`
        (false, 1) => usize::from(weight < 2 && !is_like_number(word)),
        // `8 by 8 board`
        (false, _) => 2 * words,
    };
    (values > most_values).then_some(word.text)
}

/// The two halves of `(3, 5)`, whatever they are.
fn as_pair<'a, 'b>(tokens: &'b [Token<'a>]) -> Option<&'b [Token<'a>]> {
    match tokens {
        [Token { kind: Kind::Open { .. }, .. }, _, second, Token { kind: Kind::Close, .. }]
            if second.separators > 0 =>
        {
            Some(&tokens[1..3])
        }
        _ => None,
    }
}

/// In a row of a spreadsheet, the first cell such as `(1)` or `1-`, which may be negative or only decorated.
pub(super) fn odd_negative(line: &str) -> Option<&str> {
    let is_odd = |cell: &&str| {
        let digits = cell.strip_suffix('-').or_else(|| cell.strip_prefix('(')?.strip_suffix(')'));
        digits.is_some_and(|digits| digits.parse::<u32>().is_ok())
    };
    let mut cells = line.split([',', ';', '\t']).map(|cell| cell.trim_matches([' ', '"', '\u{feff}']));
    // Before a tab, it may be the number of an item.
    let odd = cells.clone().skip(usize::from(line.contains('\t'))).find(is_odd)?;
    cells.clone().nth(1)?;
    cells.all(|cell| is_odd(&cell) || matches!(cell, "" | "#") || cell.parse::<i32>().is_ok()).then_some(odd)
}

/// The word in a line such as `3b` or `l 5` that stands where the square after the one `above` would.
pub(super) fn slip<'a>(tokens: &[Token<'a>], above: &[Value]) -> Option<&'a str> {
    let word = match (above, tokens) {
        ([Value::Square(..)], [word]) if word.text.len() == 2 && is_like_number(word) => word,
        ([_, _], [word, number]) if word.is_any(&["l", "i", "o"]) && number.number().is_some() => word,
        _ => return None,
    };
    (word.kind == Kind::Word).then_some(word.text)
}

/// For a line such as `n/a,4`, which may be a row with a bad cell: its number of cells, and the bad one.
pub(super) fn as_bad_row<'a>(tokens: &[Token<'a>]) -> Option<(usize, &'a str)> {
    let tokens = as_pair(tokens).unwrap_or(tokens);
    let is_bare = tokens.iter().all(|token| token.kind == Kind::Word || token.value().is_some());
    let word = tokens.iter().rfind(|token| is_word(token)).filter(|_| is_bare)?;
    let cells = match tokens[1..].iter().filter(|token| token.separators > 0).count() {
        0 if tokens.len() > 2 && tokens.iter().filter(|token| is_word(token)).count() == 1 => tokens.len(),
        0 => return None,
        separators => separators + 1,
    };
    tokens.iter().any(|token| token.number().is_some()).then_some((cells, word.text))
}
