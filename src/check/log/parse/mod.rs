//! Reads a whole log, and settles what its words mean in this kind of search.

pub(super) mod line;
pub(super) mod outline;
mod tokens;
mod words;

use self::line::{LineReader, ParsedEvent, Shape};
use self::words::Verb;
use crate::check::log::LogKind;
use crate::error::{Error, ErrorKind, Quoted, Result};
use crate::memory;

const MOST_LINES: usize = 2_000_000;
const MOST_BYTES: usize = 200_000_000;

/// What happens to a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Onto the branch, or into the queue.
    In,
    /// The same, unless the program then turned the square down.
    Try,
    Out,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub action: Action,
    pub numbers: (i32, i32),
    pub line: u32,
}

/// At least one entry, all written in one shape.
pub(crate) struct Log {
    pub kind: LogKind,
    pub shape: Shape,
    pub entries: Vec<Entry>,
    /// The last line, if the text ends in a digit, so that its number may have been cut short.
    pub open_line: Option<u32>,
}

impl Log {
    pub(crate) fn read(text: &str, kind: Option<LogKind>) -> Result<Self> {
        let ending = if text.contains('\n') { '\n' } else { '\r' };
        if text.len() > MOST_BYTES || text.split_terminator(ending).nth(MOST_LINES).is_some() {
            let message = "The log is too long: the limit is 2,000,000 lines and 200 MB. \
                           A log may stop anywhere, so give its beginning.";
            return Err(Error::new(ErrorKind::TooLarge, "log", message.into()));
        }
        let (mut reader, mut lines, mut last_line) = (LineReader::default(), Vec::new(), 0);
        for (line, words) in (1..).zip(text.split(ending)) {
            if let Some(parsed) = reader.read(words) {
                memory::push(&mut lines, (line, parsed))?;
            }
            last_line = line;
        }
        // On its own, an unfinished line with one number may be half of a pair.
        if matches!(lines[..], [(line, ParsedEvent { shape: Shape::Single, .. })] if line == last_line) {
            lines.clear();
        }
        let shape = usual_shape(&lines);
        lines.retain(|(_, parsed)| parsed.shape == shape || is_pair(parsed.shape) && is_pair(shape));
        let verbs = Verbs(lines.iter().fold(0, |all, (_, parsed)| all | 1 << parsed.verb as u16));
        let kind = kind.unwrap_or_else(|| verbs.kind(&lines));
        let mut entries = memory::reserved(lines.len())?;
        entries.extend(lines.iter().filter_map(|&(line, ParsedEvent { verb, numbers, .. })| {
            Some(Entry { action: verbs.action(verb, kind)?, numbers, line })
        }));
        if let Some(error) = verbs.mismatch(kind, &lines) {
            return Err(error);
        }
        if entries.is_empty() {
            return Err(no_events(text, ending));
        }
        let open_line = text.ends_with(|c: char| c.is_ascii_digit()).then_some(last_line);
        Ok(Self { kind, shape, entries, open_line })
    }
}

fn is_pair(shape: Shape) -> bool {
    matches!(shape, Shape::Pair | Shape::RowAndColumn)
}

/// A program writes its squares in one way, so lines in another are some other output.
fn usual_shape(lines: &[(u32, ParsedEvent)]) -> Shape {
    let count = |shape: &Shape| lines.iter().filter(|(_, parsed)| parsed.shape == *shape).count();
    Shape::ALL.into_iter().max_by_key(count).unwrap_or(Shape::Pair)
}

/// The verbs that a log uses, a bit for each. A vague word gives way to an exact one.
#[derive(Clone, Copy)]
struct Verbs(u16);

impl Verbs {
    fn any(self, verbs: &[Verb]) -> bool {
        verbs.iter().any(|&verb| self.0 >> verb as u16 & 1 == 1)
    }

    fn kind(self, lines: &[(u32, ParsedEvent)]) -> LogKind {
        // A queue's first square leaves it while later ones wait, but a branch is left from its tip.
        let mut first_in =
            lines.iter().take_while(|(_, parsed)| !matches!(parsed.verb, Verb::Pop | Verb::Expand));
        let (first, count) = (first_in.next(), first_in.count() + 1);
        let is_first = |(_, parsed): &(u32, ParsedEvent)| {
            first.is_some_and(|(_, first)| first.numbers == parsed.numbers)
        };
        let leaves_at_once = first.is_none() || lines.get(count).is_some_and(is_first);
        let is_tour = self.any(&[Verb::Backtrack, Verb::Place]);
        let has_two_words = self.any(&[Verb::Push]) && self.any(&[Verb::Visit]) && !self.any(&[Verb::Pop]);
        if self.any(&[Verb::Enqueue, Verb::Dequeue]) || !is_tour && (leaves_at_once || has_two_words) {
            LogKind::Path
        } else {
            LogKind::Tour
        }
    }

    /// A refusal for a log whose words are plainly those of the other kind of search.
    fn mismatch(self, kind: LogKind, lines: &[(u32, ParsedEvent)]) -> Option<Error> {
        let (of_queue, of_branch) = ([Verb::Enqueue, Verb::Dequeue], [Verb::Backtrack, Verb::Place]);
        let (own, other, message) = match kind {
            LogKind::Path => (of_queue, of_branch, "backtracking, not of a queue: diagnose it as a tour"),
            LogKind::Tour => (of_branch, of_queue, "a queue, not of backtracking: diagnose it as a path"),
        };
        let &(line, _) = lines.iter().find(|(_, parsed)| other.contains(&parsed.verb))?;
        let message = format!("Line {line} is from a log of {message}.");
        (!self.any(&own)).then(|| Error::new(ErrorKind::Unreadable { line }, "kind", message))
    }

    fn action(self, verb: Verb, kind: LogKind) -> Option<Action> {
        use Verb::{Backtrack, Dequeue, Enqueue, Expand, Mark, Move, Place, Pop, Push, Try, Visit};
        let first = |verbs: &[Verb]| verbs.iter().copied().find(|&verb| self.any(&[verb]));
        if kind == LogKind::Tour {
            return match verb {
                Backtrack | Pop => Some(Action::Out),
                Place | Push | Visit | Mark | Move | Expand => Some(Action::In),
                Try => first(&[Place, Push, Visit, Mark, Move, Expand]).is_none().then_some(Action::Try),
                Enqueue | Dequeue => None,
            };
        }
        let joins = first(&[Enqueue, Push]);
        let leaves = first(&[Dequeue, Pop, Expand, Visit, Move]).or(joins.and(first(&[Try])));
        match verb {
            Enqueue | Push => Some(Action::In),
            _ if Some(verb) == leaves => Some(Action::Out),
            _ if joins.is_some() => None,
            _ => [Visit, Mark, Move, Try]
                .into_iter()
                .find(|&vague| self.any(&[vague]) && Some(vague) != leaves)
                .filter(|&vague| vague == verb)
                .map(|_| if verb == Try && leaves.is_none() { Action::Try } else { Action::In }),
        }
    }
}

fn no_events(text: &str, ending: char) -> Error {
    let mut lines = (1..).zip(text.split(ending).map(|line| line.trim_start_matches('\u{feff}').trim()));
    let advice = "Print a word and a square on each line, such as \"place (0, 0)\" and \
                  \"backtrack (2, 1)\" for a tour, or \"discover b3\" and \"expand b3\" for a queue.";
    let (line, cause) = match lines.find(|(_, words)| !words.is_empty()) {
        Some((line, words)) => {
            (line, format!("No line of the log is an event: line {line} is {}.", Quoted(words)))
        }
        None => (1, "The log is empty.".into()),
    };
    Error::new(ErrorKind::Unreadable { line }, "log", format!("{cause} {advice}"))
}
