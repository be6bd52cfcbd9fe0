//! Reads one line of a log: a word for an event, and a square.

use super::tokens::{Token, cut};
use super::words::{Verb, Word};
use crate::Notation;

/// How a square was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Chess,
    Pair,
    /// A pair whose numbers are labelled as a row and a column.
    RowAndColumn,
    /// One number.
    Single,
}

impl Shape {
    /// Where several are as common, the later counts.
    pub const ALL: [Self; 4] = [Self::Single, Self::Chess, Self::RowAndColumn, Self::Pair];

    /// The notations that write squares so, the likeliest first.
    pub fn notations(self) -> &'static [Notation] {
        use Notation::{Chess, Index, RowCol, RowCol1, Xy, Xy0};
        match self {
            Self::Chess => &[Chess],
            Self::Single => &[Index],
            Self::RowAndColumn => &[RowCol, RowCol1],
            Self::Pair => &[RowCol, Xy, RowCol1, Xy0],
        }
    }
}

/// What a line says, before a notation gives its numbers a meaning.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ParsedEvent {
    pub verb: Verb,
    pub shape: Shape,
    pub numbers: (i32, i32),
}

/// A square among the tokens `at..end`.
#[derive(Clone, Copy)]
struct Mention {
    at: usize,
    end: usize,
    shape: Shape,
    numbers: (i32, i32),
    /// The last "from" or "to" since the square before.
    lead: Option<Word>,
}

/// Keeps its buffers from line to line.
#[derive(Default)]
pub(crate) struct LineReader {
    tokens: Vec<Token>,
    mentions: Vec<Mention>,
}

impl LineReader {
    /// The event on a line, if it has one.
    pub(crate) fn read(&mut self, line: &str) -> Option<ParsedEvent> {
        cut(line, &mut self.tokens);
        let (verb, verb_at) = self.verb()?;
        self.find_mentions();
        let Mention { at, end, shape, numbers, .. } = self.choose(verb, verb_at)?;
        let has = |tokens: &[Token], word| tokens.contains(&Token::Word(word));
        let (before, after) = (&self.tokens[..at], &self.tokens[end..]);
        let is_leaving = verb <= Verb::Pop;
        let is_refused = !is_leaving && has(&self.tokens, Word::Refusal);
        let is_report = (verb != Verb::Backtrack || shape == Shape::Single)
            && (has(before, Word::Report) || has(before, Word::Plural));
        let is_count =
            shape == Shape::Single && matches!(after, [Token::Word(Word::Plural | Word::Report), ..]);
        // "[(0, 0)]" and "(0, 0), (1, 2)" show what a whole queue or set holds.
        let is_listing = matches!(verb, Verb::Visit | Verb::Mark | Verb::Move)
            && (before.ends_with(&[Token::Open, Token::Open]) && after.starts_with(&[Token::Close; 2])
                || shape != Shape::Single && after.starts_with(&[Token::Close, Token::Open]) && {
                    matches!(after[2..], [Token::Number(_), Token::Number(_), ..])
                });
        let is_cut_short = before.last() == Some(&Token::Open) && !after.contains(&Token::Close);
        (!(is_refused || is_report || is_count || is_listing || is_cut_short)).then_some(ParsedEvent {
            verb,
            shape,
            numbers,
        })
    }

    fn verb(&self) -> Option<(Verb, usize)> {
        let tokens = &self.tokens;
        let verbs = tokens.iter().enumerate().filter_map(|(at, &token)| match token {
            // C++ adds with `push_back`.
            Token::Word(Word::Verb(Verb::Backtrack))
                if at > 0 && tokens[at - 1] == Token::Word(Word::Verb(Verb::Push)) =>
            {
                None
            }
            Token::Word(Word::Verb(verb)) => Some((verb, at)),
            _ => None,
        });
        // Words after a square, as in "place (1, 2), 7 left", count only if none stands before it.
        let square_at = (0..tokens.len())
            .find(|&at| self.square_at(at).is_some_and(|(_, shape, _)| shape != Shape::Single))
            .unwrap_or(tokens.len());
        let is_queued = |&at: &usize| {
            tokens[at] == Token::Word(Word::Queue)
                && !matches!(tokens[at + 1..], [Token::Colon, ..] | [Token::Open, Token::Open, ..])
        };
        (verbs.clone().filter(|&(_, at)| at < square_at).min())
            .or_else(|| verbs.min())
            .or_else(|| (0..square_at).find(is_queued).map(|at| (Verb::Enqueue, at)))
    }

    /// The square that begins at a token, and the token after it.
    fn square_at(&self, at: usize) -> Option<(usize, Shape, (i32, i32))> {
        use Token::{Chess, Close, Colon, Number, Open};
        let axis = |at: usize| match *self.tokens.get(at..)? {
            [Token::Word(Word::Axis { is_second, is_grid }), Number(value), ..] => {
                Some((at + 2, is_second, is_grid, value))
            }
            [Token::Word(Word::Axis { is_second, is_grid }), Colon, Number(value), ..] => {
                Some((at + 3, is_second, is_grid, value))
            }
            _ => None,
        };
        if let Some((next, is_swapped, is_grid, one)) = axis(at)
            && let Some((end, _, _, other)) = axis(next).filter(|&(_, is_second, ..)| is_second != is_swapped)
        {
            let shape = if is_grid { Shape::RowAndColumn } else { Shape::Pair };
            return Some((end, shape, if is_swapped { (other, one) } else { (one, other) }));
        }
        let label = self.tokens[..at].iter().rev().find(|&&token| token != Colon);
        let is_labelled = matches!(label, Some(Token::Word(Word::Counter | Word::Axis { .. })));
        match self.tokens[at..] {
            [Chess(x, y), ..] => Some((at + 1, Shape::Chess, (x, y))),
            [Number(_), ..] if is_labelled => None,
            [Number(first), Number(second), ..] => Some((at + 2, Shape::Pair, (first, second))),
            [Number(first), Close, Open, Number(second), Close, ..] => {
                Some((at + 4, Shape::Pair, (first, second)))
            }
            [Number(only), ..] => Some((at + 1, Shape::Single, (only, 0))),
            _ => None,
        }
    }

    fn find_mentions(&mut self) {
        self.mentions.clear();
        let (mut at, mut lead) = (0, None);
        while let Some(&token) = self.tokens.get(at) {
            if let Some((end, shape, numbers)) = self.square_at(at) {
                self.mentions.push(Mention { at, end, shape, numbers, lead: lead.take() });
                at = end;
                continue;
            }
            match token {
                Token::Word(word @ (Word::From | Word::To)) => lead = Some(word),
                Token::Word(Word::Queue | Word::Verb(_)) => lead = None,
                _ => {}
            }
            at += 1;
        }
    }

    /// The square that the verb is about.
    fn choose(&self, verb: Verb, verb_at: usize) -> Option<Mention> {
        let whole = self.mentions.iter().filter(|mention| mention.shape != Shape::Single);
        let later = |mention: &&Mention| mention.at > verb_at;
        let best = |mentions: &mut dyn Iterator<Item = &Mention>| {
            let (first, second) = (*mentions.next()?, mentions.next().copied());
            let second = second.filter(|second| match verb {
                Verb::Backtrack => first.lead == Some(Word::To) && second.lead == Some(Word::From),
                Verb::Dequeue | Verb::Pop | Verb::Expand => false,
                _ => first.lead == Some(Word::From) || first.lead.is_none() && second.lead == Some(Word::To),
            });
            // "Moves from (0, 0)" names no square that is moved to.
            second.or(Some(first).filter(|first| verb != Verb::Move || first.lead != Some(Word::From)))
        };
        if whole.clone().any(|mention| later(&mention)) {
            best(&mut whole.filter(later))
        } else if whole.clone().next().is_some() {
            best(&mut whole.into_iter())
        } else {
            // In "move 3: 17" the first number counts the moves.
            let is_ordinal = |mention: &&Mention| self.tokens.get(mention.end) == Some(&Token::Colon);
            best(&mut self.mentions.iter().filter(later).filter(|mention| !is_ordinal(mention)))
        }
    }
}

/// Whether a line says that the knight moves: `Move from a1 to b3`.
pub(crate) fn is_move_line(line: &str) -> bool {
    LineReader::default().read(line).is_some_and(|parsed| parsed.verb == Verb::Move)
}

/// Whether a line of a program's output is one of the documented print lines, such as `place 2 3`.
/// Only those four words count, since an answer may well say `move 2 3`.
pub fn is_event_line(line: &str) -> bool {
    let word = line.trim_start().split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    ["place", "backtrack", "discover", "expand"].iter().any(|known| known.eq_ignore_ascii_case(word))
        && LineReader::default().read(line).is_some()
}
