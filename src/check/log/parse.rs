//! Reads the events of a log. An event is a line that opens with a word from the table, and then has a square.

use super::{DiagnoseOptions, Event, EventKind, LogKind, Trace};
use crate::check::lexer::{Token, Value, lines, tokens};
use crate::check::refusal::{check_length, unreadable};
use crate::check::{extent, locate};
use crate::error::{Error, ErrorKind, Result};
use crate::{Board, Notation, memory};
use EventKind::{Backtrack, Discover, Expand, Place};

const MOST_LINES: usize = 2_000_000;

/// The stem of each word, and what it means in a path's log and in a tour's. Where a log has two words for one event,
/// only the earlier counts. The first four are those that the manual gives.
const WORDS: [(&str, Option<EventKind>, Option<EventKind>); 16] = [
    ("discover", Some(Discover), None),
    ("expand", Some(Expand), None),
    ("plac", None, Some(Place)),
    ("backtrack", None, Some(Backtrack)),
    ("enqueu", Some(Discover), None),
    ("dequeu", Some(Expand), None),
    ("poll", Some(Expand), None),
    ("undo", None, Some(Backtrack)),
    ("unmark", None, Some(Backtrack)),
    ("back", None, Some(Backtrack)),
    ("push", Some(Discover), Some(Place)),
    ("pop", Some(Expand), Some(Backtrack)),
    ("add", Some(Discover), Some(Place)),
    ("remov", Some(Expand), Some(Backtrack)),
    ("mark", None, Some(Place)),
    ("visit", None, Some(Place)),
];
const ENDINGS: [&str; 6] = ["", "e", "ed", "ing", "ped", "ping"];

/// A line with an event on it.
#[derive(Clone, Copy)]
struct Entry {
    /// An index into [`WORDS`].
    word: usize,
    square: Value,
    line: u32,
}

impl Entry {
    fn meaning(self, kind: LogKind) -> Option<EventKind> {
        let (_, in_path, in_tour) = WORDS[self.word];
        if kind == LogKind::Path { in_path } else { in_tour }
    }

    /// The only search that has this word, if only one does. A path's log may well say `mark` or `visit` too.
    fn search(&self) -> Option<LogKind> {
        match WORDS[self.word] {
            ("mark" | "visit", ..) => None,
            (_, Some(only), None) | (_, None, Some(only)) => Some(only.search()),
            _ => None,
        }
    }
}

fn word_of(token: Token) -> Option<usize> {
    let Token::Word(word) = token else { return None };
    WORDS.iter().position(|(stem, ..)| {
        word.split_at_checked(stem.len()).is_some_and(|(own, ending)| {
            own.eq_ignore_ascii_case(stem) && Token::Word(ending).is_any(&ENDINGS)
        })
    })
}

/// The event on a line. Its word is the line's first, or the first after a label such as `Step 3:` or `DEBUG`.
fn entry(line: u32, text: &str) -> Option<Entry> {
    let mut rest = tokens(text);
    let mut may_be_next = true;
    let word = rest.find_map(|token| {
        let word = word_of(token).filter(|_| may_be_next);
        match token {
            Token::Word(_) => {
                may_be_next = token.is_any(&["debug", "info", "trace", "step", "depth", "knight"])
            }
            _ => may_be_next |= token == Token::Colon,
        }
        word
    })?;
    // `back to a1` names the square that stays, not the one that is unmarked.
    let is_return = WORDS[word].1.is_none() && WORDS[word].2 == Some(Backtrack);
    if is_return && rest.clone().next()?.is_any(&["to"]) {
        return None;
    }
    Some(Entry { word, square: first_square(rest)?, line })
}

/// The first name, or two numbers with nothing but a label between them. Failing those, one number.
fn first_square<'a>(tokens: impl Iterator<Item = Token<'a>>) -> Option<Value> {
    let (mut first, mut previous) = (None, None);
    for token in tokens {
        match (token, previous) {
            (Token::Value(name @ Value::Name(..)), _) => return Some(name),
            (Token::Value(Value::Number(second)), Some(first)) => return Some(Value::pair(first, second)),
            (Token::Value(Value::Number(number)), None) => {
                (first, previous) = (first.or(Some(number)), Some(number))
            }
            (Token::Word(_), _) if token.is_any(&["y", "j", "c", "col", "column"]) => {}
            (Token::Word(_) | Token::Open { .. }, _) => previous = None,
            _ => {}
        }
    }
    first.map(Value::Number)
}

/// Whether a line of a program's output is one of the manual's print lines, such as `place 2 3`.
pub fn is_event_line(line: &str) -> bool {
    let is_listed =
        tokens(line).next().is_some_and(|word| word.is_any(&["discover", "expand", "place", "backtrack"]));
    is_listed && entry(0, line).is_some()
}

/// Whether a text has two events with whole squares, or one of the manual's print lines.
pub(crate) fn may_be_log(text: &str) -> bool {
    let mut events =
        lines(text).filter_map(|(number, line)| entry(number, line)).filter(|entry| entry.square.is_square());
    events.nth(1).is_some() || lines(text).any(|(_, line)| is_event_line(line))
}

/// At least one event, before a board gives its numbers a meaning.
pub(crate) struct Log {
    pub kind: LogKind,
    /// `Chess` if its squares have names.
    pub notation: Notation,
    entries: Vec<Entry>,
    /// The number that the text ends in, if that is part of its last event. It may have been cut short.
    open_number: Option<u32>,
}

impl Log {
    pub fn read(text: &str, options: &DiagnoseOptions) -> Result<Self> {
        check_length("log", text.len())?;
        if lines(text).nth(MOST_LINES).is_some() {
            let message = "The log is too long: the limit is 2,000,000 lines. It may stop anywhere, so give its beginning.";
            return Err(Error::new(ErrorKind::TooLarge, "log", message.into()));
        }
        let mut entries = Vec::new();
        for entry in lines(text).filter_map(|(number, line)| entry(number, line)) {
            if entry.square.is_square() || options.notation == Some(Notation::Index) {
                memory::push(&mut entries, entry)?;
            }
        }
        let kind = kind_of(&entries, options.kind)?;
        let word_for = |event| {
            entries.iter().filter(|entry| entry.meaning(kind) == Some(event)).map(|entry| entry.word).min()
        };
        let words = EventKind::ALL.map(word_for);
        entries.retain(|entry| words.contains(&Some(entry.word)));
        let Some(first) = entries.first() else {
            let cause = "the log has no events. Print a word and a square on each line, such as \"place 0 0\" \
                         or \"discover b3\". For square numbers, give the notation index";
            return Err(unreadable("log", 1, cause));
        };
        let has_names = matches!(first.square, Value::Name(..));
        let stated = options.notation.filter(|&notation| notation != Notation::Chess);
        let notation = if has_names { Notation::Chess } else { stated.unwrap_or(Notation::RowCol) };
        let digits = &text[text.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
        let is_last = entries.last().is_some_and(|last| last.line as usize == lines(text).count());
        Ok(Self { kind, notation, open_number: digits.parse().ok().filter(|_| is_last), entries })
    }

    /// The smallest board that holds the log.
    pub fn smallest_board(&self) -> Result<Board> {
        let (width, height) = extent(self.entries.iter().map(|entry| entry.square), self.notation);
        Board::new(width, height)
    }

    pub fn replay(&self, board: &Board, options: &DiagnoseOptions) -> Result<Trace> {
        let mut events = memory::reserved(self.entries.len())?;
        events.extend(self.entries.iter().filter_map(|entry| {
            let point = locate(entry.square, self.notation, board);
            Some(Event { kind: entry.meaning(self.kind)?, point, line: entry.line })
        }));
        let longest = board.width().max(board.height());
        let highest = if self.notation == Notation::Index { board.area() as u32 } else { longest };
        if events.len() > 1 && self.open_number.is_some_and(|number| (1..=highest / 10).contains(&number)) {
            events.pop();
        }
        let wording = options.notation.filter(|_| self.notation == Notation::Chess).unwrap_or(self.notation);
        let trace = super::replay(&events, board, &options.clone().notation(wording))?;
        // Only a 0 or the start bears out the default notation, and a log is not called wrong on a guess.
        let tells = |entry: &Entry| matches!(entry.square, Value::Pair(0, _) | Value::Pair(_, 0));
        let is_guess = self.notation == Notation::RowCol && options.notation != Some(Notation::RowCol);
        if trace.is_wrong() && is_guess && options.start.is_none() && !self.entries.iter().any(tells) {
            return Err(unreadable(
                "notation",
                events[0].line,
                "the log may count from 1. Give its notation",
            ));
        }
        Ok(trace)
    }
}

/// The stated kind, unless every word that tells is of the other. With none stated, that of the first word that tells.
fn kind_of(entries: &[Entry], stated: Option<LogKind>) -> Result<LogKind> {
    let mut telling = entries.iter().filter_map(|entry| Some((entry.line, entry.search()?)));
    match (stated, telling.clone().next()) {
        (Some(stated), Some((line, _))) if telling.all(|(_, own)| own != stated) => {
            let (own, asked) = if stated == LogKind::Path { ("tour", "path") } else { ("path", "tour") };
            Err(unreadable("kind", line, format_args!("this is the log of a {own}, not of a {asked}")))
        }
        (Some(kind), _) | (None, Some((_, kind))) => Ok(kind),
        (None, None) if entries.is_empty() => Ok(LogKind::Path),
        _ => Err(unreadable("kind", entries[0].line, "these words suit a path and a tour. Say which it is")),
    }
}
