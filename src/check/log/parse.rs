//! Reads the events of a log. An event is a line that opens with a word from the table, and then has a square.

use super::{DiagnoseOptions, Event, EventKind, LogKind, Trace};
use crate::check::lexer::{Token, Value, lines, tokens};
use crate::check::refusal::{check_length, unreadable};
use crate::check::{extent, locate};
use crate::error::{Error, ErrorKind, Result};
use crate::{Board, Notation, memory};

const MOST_LINES: usize = 2_000_000;
const TOO_LONG: &str =
    "The log is too long: the limit is 2,000,000 lines. It may stop anywhere, so give its beginning.";
const NO_EVENTS: &str = "the log has no events. Print a word and a square on each line, such as \"place 0 0\" or \
                         \"discover b3\". For square numbers, give the notation index";

/// The stems of the words for each event, in the order of [`EventKind::ALL`]. The first is the one that the manual
/// gives. Where a log has two words for one event, only the earlier counts.
const STEMS: [&[&str]; 4] = [
    &["discover", "enqueu", "push", "add"],
    &["expand", "dequeu", "poll", "pop", "remov"],
    &["plac", "push", "add", "mark", "visit"],
    &["backtrack", "undo", "unmark", "back", "pop", "remov"],
];
/// The stems that either search may print, and that so do not tell which it is.
const SHARED_STEMS: [&str; 6] = ["push", "pop", "add", "remov", "mark", "visit"];
const ENDINGS: [&str; 6] = ["", "e", "ed", "ing", "ped", "ping"];

/// A line with an event on it.
#[derive(Clone, Copy)]
struct Entry {
    stem: &'static str,
    square: Value,
    line: u32,
}

/// The event that a stem stands for, if it tells which search printed it.
fn only_meaning(stem: &str) -> Option<EventKind> {
    EventKind::ALL
        .into_iter()
        .find(|&event| STEMS[event as usize].contains(&stem) && !SHARED_STEMS.contains(&stem))
}

fn stem_of(token: Token) -> Option<&'static str> {
    let Token::Word(word) = token else { return None };
    // Nearly every log uses the manual's words, so those are tried first.
    STEMS.iter().map(|stems| &stems[0]).chain(STEMS.into_iter().flatten()).copied().find(|stem| {
        word.split_at_checked(stem.len()).is_some_and(|(own, ending)| {
            own.eq_ignore_ascii_case(stem) && Token::Word(ending).is_any(&ENDINGS)
        })
    })
}

/// The event on a line. Its word is the line's first, or the first after a label such as `Step 3:` or `DEBUG`.
fn entry(line: u32, text: &str) -> Option<Entry> {
    let mut rest = tokens(text);
    let mut may_be_next = true;
    let stem = rest.find_map(|token| {
        let stem = may_be_next.then(|| stem_of(token)).flatten();
        may_be_next = match token {
            Token::Word(_) => token.is_any(&["debug", "info", "trace", "step", "depth", "knight"]),
            _ => may_be_next || token == Token::Colon,
        };
        stem
    })?;
    // `back to a1` names the square that stays, not the one that is unmarked.
    if rest.clone().next()?.is_any(&["to"]) && only_meaning(stem) == Some(EventKind::Backtrack) {
        return None;
    }
    Some(Entry { stem, square: first_square(rest)?, line })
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
            (Token::Word(_) | Token::Open(_), _) => previous = None,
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

/// A log, replayed.
pub(crate) struct Log {
    pub kind: LogKind,
    /// `Chess` if its squares have names.
    pub notation: Notation,
    pub trace: Trace,
}

/// Reads a log and replays it: on `board`, or else on the smallest board that holds it.
pub(crate) fn read(text: &str, board: Option<&Board>, options: &DiagnoseOptions) -> Result<Log> {
    let mut entries = entries_in(text, options.notation)?;
    let kind = kind_of(&entries, options.kind)?;
    let is_used = |stem: &&str| entries.iter().any(|entry| entry.stem == *stem);
    let stems = EventKind::ALL.map(|event| {
        STEMS[event as usize].iter().copied().find(|stem| event.search() == kind && is_used(stem))
    });
    entries.retain(|entry| stems.contains(&Some(entry.stem)));
    let first = entries.first().ok_or_else(|| unreadable("log", 1, NO_EVENTS))?;
    let stated = options.notation.filter(|&notation| notation != Notation::Chess);
    let notation = if first.square.is_name() { Notation::Chess } else { stated.unwrap_or(Notation::RowCol) };
    let smallest = || {
        let (width, height) = extent(entries.iter().map(|entry| entry.square), notation);
        Board::new(width, height)
    };
    let board = board.cloned().map_or_else(smallest, Ok)?;
    let mut events = memory::reserved(entries.len())?;
    events.extend(entries.iter().filter_map(|entry| {
        let kind = EventKind::ALL[stems.iter().position(|&stem| stem == Some(entry.stem))?];
        Some(Event { kind, point: locate(entry.square, notation, &board), line: entry.line })
    }));
    if events.len() > 1 && may_be_cut_short(text, events[events.len() - 1].line, notation, &board) {
        events.pop();
    }
    let trace = super::replay(&events, &board, &options.clone().notation(stated.unwrap_or(notation)))?;
    // Only a 0 or the start bears out the default notation, and a log is not called wrong on a guess.
    let has_zero = entries.iter().any(|entry| matches!(entry.square, Value::Pair(0, _) | Value::Pair(_, 0)));
    if trace.is_wrong() && !first.square.is_name() && stated.is_none() && options.start.is_none() && !has_zero
    {
        return Err(unreadable("notation", first.line, "the log may count from 1. Give its notation"));
    }
    Ok(Log { kind, notation, trace })
}

fn entries_in(text: &str, notation: Option<Notation>) -> Result<Vec<Entry>> {
    check_length("log", text.len())?;
    if lines(text).nth(MOST_LINES).is_some() {
        return Err(Error::new(ErrorKind::TooLarge, "log", TOO_LONG.into()));
    }
    let mut entries = Vec::new();
    for entry in lines(text).filter_map(|(number, line)| entry(number, line)) {
        if entry.square.is_square() || notation == Some(Notation::Index) {
            memory::push(&mut entries, entry)?;
        }
    }
    Ok(entries)
}

/// Whether the text ends on `line`, in a number that would still fit the board with one more digit.
fn may_be_cut_short(text: &str, line: u32, notation: Notation, board: &Board) -> bool {
    let digits = &text[text.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
    let highest =
        if notation == Notation::Index { board.area() as u32 } else { board.width().max(board.height()) };
    digits.parse().is_ok_and(|number| (1..=highest / 10).contains(&number))
        && line as usize == lines(text).count()
}

/// The stated kind, unless every word that tells is of the other. With none stated, that of the first word that tells.
fn kind_of(entries: &[Entry], stated: Option<LogKind>) -> Result<LogKind> {
    let mut telling =
        entries.iter().filter_map(|entry| Some((entry.line, only_meaning(entry.stem)?.search())));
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
