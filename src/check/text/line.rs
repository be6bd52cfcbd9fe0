//! The grammar of one line: `label: data remark`.
//!
//! Words and colons cut a line into runs of values, and the longest run is its data. A word that recurs on the
//! line is part of the way the data is printed, and cuts nothing: `Node(1, 1), Node(2, 3)`.

use crate::check::lexer::{Kind, Token, Value, tokens};
use crate::check::point::Point;
use crate::{error::Result, memory};
use std::ops::Range;

/// Two squares: the least that can be an answer, and so the least that is data whatever its label.
const LEAST_DATA: usize = 4;
/// A word that is part of the format comes again within this many words.
const FORMAT_WORDS: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Class<'a> {
    /// Nothing, a border, or brackets alone.
    Blank,
    Prose,
    /// Too little under a label to be data by itself, such as `Start: (0, 0)`.
    Note,
    Data,
    /// Data with this word in among it.
    Damaged(&'a str),
}

pub(super) struct Line<'a> {
    pub number: u32,
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    pub class: Class<'a>,
    /// The longest run of values.
    run: Range<usize>,
    /// A call that the line repeats, which is not among `tokens`.
    pub call: Option<Call>,
}

/// `knightMoves([0, 0], [1, 2])` or `path(8, a1, b3)`.
#[derive(Clone, Copy)]
pub(super) struct Call {
    pub line: u32,
    pub ends: [Point; 2],
    pub side: Option<u32>,
}

pub(super) fn values<'a>(tokens: &'a [Token]) -> impl Iterator<Item = Value> + Clone + 'a {
    tokens.iter().filter_map(Token::value)
}

pub(super) fn coordinates(tokens: &[Token]) -> usize {
    values(tokens).map(Value::coordinates).sum()
}

impl<'a> Line<'a> {
    /// `in_column` says that a lone `4.3` is a pair, as the other lines of the text are like it.
    pub fn read(number: u32, text: &'a str, in_column: bool) -> Result<Self> {
        let mut all = Vec::new();
        tokens(text).try_for_each(|token| memory::push(&mut all, token))?;
        let mut tokens = split_dotted_pairs(all, in_column)?;
        resolve_punctuation(&mut tokens);
        let call = take_call(&mut tokens, number);
        let format = format_words(&tokens);
        let run = longest_run(&tokens, &format);
        let mut line = Self { number, text, tokens, class: Class::Blank, run, call };
        line.class = line.classify();
        Ok(line)
    }

    fn classify(&mut self) -> Class<'a> {
        let (before, rest) = self.tokens.split_at(self.run.start);
        let (run, after) = rest.split_at(self.run.len());
        let has_label = self.call.is_some() || !before.is_empty();
        let is_rule = matches!(run, [only] if only.text.len() > 2 && only.text.starts_with(['#', '*']));
        if values(run).next().is_none() || is_rule {
            return if has_label || !after.is_empty() { Class::Prose } else { Class::Blank };
        }
        // The `(2 moves)` or `, 2 steps` after a list counts it, and is no part of it.
        let count = match run {
            [.., last, count] if !after.is_empty() && count.number().is_some() => {
                let is_set_off =
                    matches!(last.kind, Kind::Open | Kind::Close | Kind::Value(Value::Square(..)));
                usize::from(is_set_off && after[0].separators == 0)
            }
            _ => 0,
        };
        let data = &run[..run.len() - count];
        let (size, is_keyed) =
            (coordinates(data), before.last().is_some_and(|last| last.kind == Kind::Colon));
        let is_closed = matches!(data.last().map(|last| last.kind), Some(Kind::Open | Kind::Close));
        // A remark opens with a real word. One with squares in it must be set off, or it may be the list's own end.
        let is_remark = match after {
            [] => true,
            [word, ..] if is_like_number(word) && !is_closed => false,
            // Half of a pair: `(three, 5)`, `(3, five)`.
            [_, Token { separators: 1.., .. }, Token { kind: Kind::Close, .. }, ..]
            | [Token { separators: 1.., .. }, Token { kind: Kind::Close, .. }, ..]
                if !is_closed || data.last().is_some_and(|last| last.kind == Kind::Open) =>
            {
                false
            }
            [_, Token { kind: Kind::Colon, .. }, ..] => is_closed || size >= LEAST_DATA,
            _ if size < LEAST_DATA => is_closed,
            [word, rest @ ..] => {
                coordinates(after) < 2
                    && (is_closed || word.text.len() > 1 && (count > 0 || !rest.is_empty()))
            }
        };
        let is_label = is_keyed || coordinates(before) == 0 && !before.last().is_some_and(is_like_number);
        if !is_label || !is_remark {
            return stray_word(&self.tokens).map_or(Class::Prose, Class::Damaged);
        }
        let opens_brackets = data.iter().filter(|token| token.kind == Kind::Open).count()
            > data.iter().filter(|token| token.kind == Kind::Close).count();
        // `Shortest path from a1 to c5` is a sentence.
        let is_sentence = !is_keyed && size <= 5 && data.iter().any(|token| token.kind == Kind::To);
        self.run.end -= count;
        if size == 0 && (has_label || !after.is_empty()) {
            Class::Prose
        } else if !has_label
            || size >= LEAST_DATA && !is_sentence
            || opens_brackets && after.is_empty() && size > 1
        {
            Class::Data
        } else {
            Class::Note
        }
    }

    /// The tokens that hold its values. Where words stand between the coordinates, as in `row 1, col 2`, no run
    /// has most of them, and the line up to its last bracket does.
    pub fn data(&self) -> &[Token<'a>] {
        let run = &self.tokens[self.run.clone()];
        let is_whole = self.class == Class::Data || 2 * coordinates(run) > coordinates(&self.tokens);
        let end = self
            .tokens
            .iter()
            .rposition(|token| token.kind == Kind::Close)
            .map_or(self.tokens.len(), |close| close + 1);
        if is_whole { run } else { &self.tokens[..end] }
    }

    /// The number that the line gives to its item, as in `Step 3:`, if that is not among its data.
    pub fn ordinal(&self) -> Option<i32> {
        let label = &self.tokens[..self.run.start];
        let ordinal = label.iter().rev().find_map(|token| match token.kind {
            Kind::Ordinal(number) => Some(number),
            _ => None,
        });
        ordinal.filter(|_| !std::ptr::eq(self.data().as_ptr(), self.tokens.as_ptr()))
    }

    pub fn has_label(&self) -> bool {
        self.run.start > 0 || self.call.is_some()
    }

    /// The word before the colon that the data follows.
    pub fn key(&self) -> Option<&Token<'a>> {
        match &self.tokens[..self.run.start] {
            [.., key, colon] if colon.kind == Kind::Colon => Some(key),
            _ => None,
        }
    }

    /// Whether both have values among the same words, as lines from one print statement do. Single letters are
    /// all alike, since they name the rows of a grid.
    pub fn is_like(&self, other: &Self) -> bool {
        fn words<'a>(line: &'a Line) -> impl Iterator<Item = &'a str> {
            let words = line.tokens[..line.run.end].iter().filter(|token| token.is_word());
            words.map(|word| if word.text.len() == 1 { "" } else { word.text })
        }
        let has_values = |line: &Self| values(&line.tokens[line.run.clone()]).next().is_some();
        has_values(self) && has_values(other) && words(self).next().is_some() && words(self).eq(words(other))
    }
}

/// `6O` or `3.5`: more likely a mistyped number than a label.
pub(super) fn is_like_number(token: &Token) -> bool {
    token.kind == Kind::Word && token.text.starts_with(|first: char| first.is_ascii_digit())
}

/// The first word after any label, if the line has too many values to be a sentence.
fn stray_word<'a>(tokens: &[Token<'a>]) -> Option<&'a str> {
    let label = tokens.iter().rposition(|token| token.kind == Kind::Colon);
    let rest = &tokens[label.map_or(0, |colon| colon + 1)..];
    let mut words = rest.iter().filter(|token| token.is_word());
    let (word, others) = (words.next()?, words.count());
    let size = coordinates(rest) + usize::from(is_like_number(word));
    let least = if label.is_none() && others == 0 { 2 } else { 2 * (others + 3) };
    (size >= least).then_some(word.text)
}

/// The words that recur among values, with a label's colon or a value straight after each.
fn format_words<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    let leads =
        |pair: &&[Token]| pair[0].kind == Kind::Word && !pair[1].is_word() && !is_like_number(&pair[0]);
    let words: Vec<_> = tokens.windows(2).filter(leads).take(FORMAT_WORDS).map(|pair| pair[0].text).collect();
    words.iter().copied().filter(|word| words.iter().filter(|other| word == *other).count() > 1).collect()
}

/// The run with the most coordinates, and then the most values. What stands before a colon is a label.
fn longest_run(tokens: &[Token], format: &[&str]) -> Range<usize> {
    let is_format = |token: &Token| format.contains(&token.text);
    let cuts = |index: usize| match tokens.get(index) {
        None => true,
        // In `1: a1, 2: b3` and `{x: 0, y: 0}` the colons are part of the format.
        Some(Token { kind: Kind::Colon, .. }) => match tokens[..index] {
            [.., word, Token { kind: Kind::Ordinal(_), .. }] if word.is_word() => !is_format(&word),
            [.., Token { kind: Kind::Ordinal(_), .. }] => false,
            [.., word] => !is_format(&word),
            [] => true,
        },
        Some(token) => token.is_word() && !is_format(token),
    };
    let (mut longest, mut most, mut start) = (0..0, (0, 0), 0);
    for end in (0..=tokens.len()).filter(|&index| cuts(index)) {
        let size = (coordinates(&tokens[start..end]), values(&tokens[start..end]).count());
        let is_label = tokens.get(end).is_some_and(|cut| cut.kind == Kind::Colon);
        if !is_label && (size > most || size == most && size.0 == 1 || end == tokens.len() && start == 0) {
            (longest, most) = (start..end, size);
        }
        start = end + 1;
    }
    longest
}

/// Settles the tokens that only their neighbours explain, and drops any `# comment`.
fn resolve_punctuation(tokens: &mut Vec<Token>) {
    use Kind::{Close, Colon, Open, Ordinal, Word};
    let (mut kept, mut depth, mut was_dotted) = (0, 0, false);
    for index in 0..tokens.len() {
        let (mut token, next) = (tokens[index], tokens.get(index + 1).map(|next| next.kind));
        let is_comment = token.text == "#" && next == Some(Word) || token.kind == Word && token.joint == b'#';
        if is_comment && kept > 0 {
            break;
        }
        // numpy prints `[1. 60. 39.]`.
        let is_float = was_dotted || matches!(next, None | Some(Ordinal(_) | Close));
        was_dotted = matches!(token.kind, Ordinal(_));
        match (token.kind, &mut tokens[..kept]) {
            (Ordinal(number), _) if is_float => token.kind = Kind::Value(Value::Number(number)),
            // `x = 3`.
            (Colon, [.., key]) if key.is_any(&["x"]) => key.kind = Word,
            // `Step 3:`, but not the end of `from 1 1 to 3 5:`.
            (Colon, [.., other, _]) if other.number().is_some() && other.joint != b'\0' && next.is_none() => {
            }
            (Colon, [.., last]) => last.kind = last.number().map_or(last.kind, Ordinal),
            (Open, _) => depth += 1,
            // `3)`.
            (Close, [.., last]) if depth == 0 && token.text == ")" && last.number().is_some() => {
                last.kind = last.number().map_or(last.kind, Ordinal);
                continue;
            }
            // Brackets round one cell, as in `[ 1][60]`, group nothing.
            (Close, [.., open @ Token { kind: Open, .. }, cell]) if cell.value().is_some() => {
                let joint = if open.joint == 0 { b']' } else { open.joint };
                *open = Token { joint, separators: open.separators, ..*cell };
                (kept, depth) = (kept - 1, depth - 1);
                continue;
            }
            // Lisp's `(0 . 4)`.
            (Close, [.., Token { text: "(", .. }, _, dot @ Token { text: ".", .. }, second]) => {
                *dot = *second;
                (kept, depth) = (kept - 1, depth - 1);
            }
            (Close, _) => depth = 0.max(depth - 1),
            _ => {}
        }
        tokens[kept] = token;
        kept += 1;
    }
    tokens.truncate(kept);
}

/// Takes away the line's first call, and all before it, if its arguments are two squares and perhaps a side.
fn take_call(tokens: &mut Vec<Token>, line: u32) -> Option<Call> {
    let open = tokens.iter().position(|token| token.kind == Kind::Open)?;
    if !tokens[..open].last()?.is_word() || tokens[open].text != "(" || tokens[open].joint != 0 {
        return None;
    }
    let (mut depth, mut numbers, mut bare) = (0, Vec::new(), Vec::new());
    let close = tokens[open..].iter().position(|token| {
        depth += i32::from(token.kind == Kind::Open) - i32::from(token.kind == Kind::Close);
        match token.value() {
            Some(Value::Square(x, y)) => numbers.extend([i32::from(x), i32::from(y)]),
            Some(Value::Number(number)) => {
                bare.extend((depth == 1).then_some(numbers.len()));
                numbers.push(number);
            }
            _ => {}
        }
        depth == 0 || numbers.len() > 5
    })?;
    let side = match bare[..] {
        [index] if numbers.len() == 5 => Some(numbers.remove(index).unsigned_abs()),
        _ => None,
    };
    let [x, y, to_x, to_y] = numbers[..] else { return None };
    tokens.drain(..=open + close);
    Some(Call { line, ends: [(x, y), (to_x, to_y)], side })
}

/// The two numbers of `4.3` or `4:3`.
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

/// `4.3 2.2 4.1` is three pairs, if the line has no other numbers and they are not all whole.
fn split_dotted_pairs(tokens: Vec<Token<'_>>, in_column: bool) -> Result<Vec<Token<'_>>> {
    let label = tokens.iter().take_while(|token| token.value().is_none() && !is_like_number(token)).count();
    let pairs = &tokens[label..];
    let is_list = || pairs.len() > 1 && pairs.iter().any(Token::is_word) || in_column && label == 0;
    if !(pairs.iter().all(|token| halves(token.text).is_some()) && is_list()) {
        return Ok(tokens);
    }
    let mut split = memory::collected(tokens[..label].iter().copied())?;
    for token in pairs {
        for (half, joint) in halves(token.text).into_iter().flatten().zip([b' ', b'.']) {
            memory::push(&mut split, Token { kind: Kind::Value(Value::Number(half)), joint, ..*token })?;
        }
    }
    Ok(split)
}
