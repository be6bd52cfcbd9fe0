//! The Paste box: tells what a text is, and reads it against the problem on screen. It changes nothing.

#[cfg(any(test, fuzzing))]
pub(crate) mod invariants;
#[cfg(test)]
mod tests;

use super::answer::{self, Graded, Task};
use super::cases::{self, Cases};
use super::export;
use super::lexer::lines;
use super::log::{self, Log, is_event_line, may_be_log};
use super::question::{AnswerKind, Question, ReadOptions};
use super::{map, square_of};
use crate::error::{ErrorKind, Result};
use crate::{DiagnoseOptions, LogKind, Moves, Notation};

/// What the page is showing.
pub(crate) struct Screen {
    pub question: Question,
    pub moves: Moves,
    pub mode: LogKind,
    pub notation: Option<Notation>,
    /// Whether anybody has set the problem. If not, a text opens its own.
    pub is_set: bool,
    /// Whether the problem stays, even against an export.
    pub is_locked: bool,
}

pub(crate) enum Pasted {
    Program,
    Map(Question),
    Cases(Cases),
    /// If it `opens`, the problem that it was judged on replaces the one on screen.
    Answer {
        checked: Graded,
        opens: bool,
    },
    /// Its problem `opens` in the same way.
    Log {
        log: Log,
        opens: Option<Question>,
    },
}

/// `choice` is what the user chose under "Read as".
pub(crate) fn read(text: &str, screen: &Screen, choice: ReadOptions) -> Result<Pasted> {
    let choice = choice.moves(screen.moves);
    let stated = ReadOptions { notation: choice.notation.or(screen.notation), ..choice };
    let has_digits = text.bytes().any(|byte| byte.is_ascii_digit());
    if choice.layout.is_some() {
        return read_cases(text, choice, stated).map(Pasted::Cases);
    } else if let Some(export) = export::read(text)? {
        let opens = !screen.is_locked;
        let checked = answer::check(text, Some(export), screen.task(opens, stated))?;
        return Ok(Pasted::Answer { checked, opens });
    } else if let Some(checked) = csv_of_another_problem(text, screen, stated) {
        return Ok(Pasted::Answer { checked, opens: true });
    } else if lines(text).filter(|(_, line)| is_statement(line)).nth(1).is_some() {
        return Ok(Pasted::Program);
    } else if let Some(map) = (choice.kind.is_none() && !has_digits).then(|| map::read(text)).flatten() {
        // With no digit it names no square, so a large map need not be tried as anything else first.
        return map.map(Pasted::Map);
    } else if may_be_log(text) {
        match read_log(text, screen, stated.notation) {
            // `Visit a1` may list an answer's squares.
            Err(error) if error.field() == "log" && !lines(text).any(|(_, line)| is_event_line(line)) => {}
            log => return log,
        }
    }
    let opens = !screen.is_set;
    let answer = answer::check(text, None, screen.task(opens, stated));
    // A count is no more than a number, which a map or a judge's input may have too.
    let walk = answer.as_ref().ok().filter(|checked| checked.lines.is_some());
    let has_failed =
        answer.as_ref().is_err_and(|error| !matches!(error.kind(), ErrorKind::Unreadable { .. }));
    if choice.kind.is_none() && !has_failed && !walk.is_some_and(Graded::proves_itself) {
        match (read_cases(text, choice, stated), walk.is_none().then(|| map::read(text)).flatten()) {
            (Ok(cases), _) if outweighs(&cases, walk, text) => return Ok(Pasted::Cases(cases)),
            (_, Some(map)) => return map.map(Pasted::Map),
            (Err(error), _) if answer.is_err() && is_like_cases(text) => return Err(error),
            _ => {}
        }
    }
    answer.map(|checked| Pasted::Answer { checked, opens })
}

/// An exported CSV file has no title if its numbers speak for themselves, and it still opens its own problem.
fn csv_of_another_problem(text: &str, screen: &Screen, options: ReadOptions) -> Option<Graded> {
    if screen.is_locked || !text.contains(',') || !export::is_bare(text) {
        return None;
    }
    let own = answer::check(text, None, screen.task(true, options)).ok()?;
    let (Question { board, start, .. }, verdict) = (&screen.question, &own.verdict);
    let is_elsewhere = Some(&verdict.board) != board.as_ref() || verdict.path.first() != start.as_ref();
    (screen.is_set && is_elsewhere && verdict.valid && verdict.reading.notation.is_none()).then_some(own)
}

/// Whether a text that fits a judge's layout is a judge's input, though it may also read as a `walk`.
fn outweighs(cases: &Cases, walk: Option<&Graded>, text: &str) -> bool {
    let count = cases.solved.len();
    let filled = lines(text).filter(|(_, line)| line.contains(|c: char| c.is_ascii_digit())).count();
    match (cases.notation, walk) {
        _ if count == 0 => false,
        // Any two names make a case, so each must have a line of its own.
        (Notation::Chess, None) => {
            count == 1 || !cases.outputs.is_empty() || (count..2 * count).contains(&filled)
        }
        (Notation::Chess, Some(walk)) => !walk.verdict.valid && is_like_cases(text),
        // Lines of numbers, and named ones, seldom fit a layout by chance.
        _ => walk.is_none() || filled > 1 || text.contains('='),
    }
}

impl Screen {
    /// The problem and the search that a text is held to: none, if it `opens` its own.
    fn asks(&self, opens: bool) -> (Question, Option<LogKind>) {
        if opens { (Question::default(), None) } else { (self.question.clone(), Some(self.mode)) }
    }

    fn task(&self, opens: bool, options: ReadOptions) -> Task {
        let (question, mode) = self.asks(opens);
        let mode = mode.map(|mode| if mode == LogKind::Tour { AnswerKind::Tour } else { AnswerKind::Path });
        Task { mode, ..Task::new(&question, options) }
    }
}

fn read_log(text: &str, screen: &Screen, notation: Option<Notation>) -> Result<Pasted> {
    let (Question { board, start, target, closed }, kind) = screen.asks(!screen.is_set);
    let options = DiagnoseOptions { kind, start, target, notation, moves: screen.moves, closed };
    let log = match log::read(text, board.as_ref(), &options) {
        // Words such as push and pop suit either search.
        Err(error) if error.field() == "kind" => log::read(text, board.as_ref(), &options.kind(screen.mode))?,
        log => log?,
    };
    let (own, first) = (&log.trace.board, log.trace.played.first());
    let start = first.map(|first| square_of(first.event.point)).filter(|&start| own.contains(start));
    let opens = board.is_none().then(|| Question { board: Some(own.clone()), start, ..Question::default() });
    Ok(Pasted::Log { log, opens })
}

/// In the board's notation if they fit it. Cases that nothing says count from 0 do so if that makes the output right.
fn read_cases(text: &str, choice: ReadOptions, stated: ReadOptions) -> Result<Cases> {
    let cases = cases::read(text, stated).or_else(|_| cases::read(text, choice))?;
    let from_zero = if cases.notation.is_row_first() { Notation::RowCol } else { Notation::Xy0 };
    if stated.notation.is_some() || cases.outputs.is_empty() || cases.is_output_right() {
        return Ok(cases);
    }
    Ok(cases::read(text, choice.notation(from_zero)).ok().filter(Cases::is_output_right).unwrap_or(cases))
}

/// A judge's input opens with a number on a line of its own, and has no long lines.
fn is_like_cases(text: &str) -> bool {
    let mut filled = lines(text).map(|(_, line)| line.trim()).filter(|line| !line.is_empty());
    filled.next().is_some_and(|first| first.parse::<u32>().is_ok())
        && filled.map(|line| line.split_whitespace().count()).max().is_some_and(|longest| longest <= 5)
}

const KEYWORDS: [&str; 21] = [
    "def", "class", "import", "from", "return", "for", "while", "if", "else", "function", "const", "let",
    "var", "int", "bool", "void", "static", "public", "private", "using", "#include",
];

/// A line of source code opens with a keyword, and has the punctuation of a statement.
fn is_statement(line: &str) -> bool {
    let line = line.trim();
    let word = line.split([' ', '(', ':', '[', '<']).next().unwrap_or_default();
    KEYWORDS.contains(&word)
        && (line.ends_with([':', ';', '{', '>']) || line.contains('=') || matches!(word, "return" | "import"))
}
