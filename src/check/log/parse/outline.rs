//! Says whether some lines are a log, without following it.

use super::line::{LineReader, Shape};
use super::words::Verb;
use crate::Notation;
use std::ops::RangeInclusive;

/// Where a log is, and what its words show.
pub(crate) struct Outline {
    pub lines: RangeInclusive<u32>,
    /// Whether it has words that only a search prints. "Move 1: a1" and "visit a1" list an answer's squares too.
    pub is_search: bool,
    /// Whether squares both come and go in it, so that it cannot be a list of squares.
    pub has_two_events: bool,
    /// The notations that can have written it.
    #[cfg_attr(not(feature = "wasm"), expect(dead_code, reason = "only the page offers a choice"))]
    pub notations: &'static [Notation],
}

/// The events that write their squares in one shape.
#[derive(Default)]
struct Tally {
    events: usize,
    /// Those with a word that only a search prints.
    of_search: usize,
    /// Whether a square leaves a branch or a queue, on any line but the first, which may be a title.
    has_leaving: bool,
    /// A bit for each verb.
    verbs: u16,
}

/// `None` if fewer than two lines are events.
pub(crate) fn outline<'a>(lines: impl Iterator<Item = (u32, &'a str)>) -> Option<Outline> {
    let (mut reader, mut tallies, mut range) = (LineReader::default(), <[Tally; 4]>::default(), None);
    for (number, line) in lines.filter(|(_, line)| line.len() < 1000 && line.contains(char::is_alphabetic)) {
        let Some(event) = reader.read(line) else { continue };
        let tally = &mut tallies[event.shape as usize];
        tally.of_search += usize::from(!matches!(event.verb, Verb::Visit | Verb::Mark | Verb::Move));
        tally.has_leaving |= tally.events > 0 && event.verb <= Verb::Pop;
        (tally.events, tally.verbs) = (tally.events + 1, tally.verbs | 1 << event.verb as u16);
        range = Some(range.map_or(number, |range: RangeInclusive<u32>| *range.start())..=number);
    }
    let shape = Shape::ALL.into_iter().max_by_key(|&shape| tallies[shape as usize].events)?;
    let tally = &tallies[shape as usize];
    // One such line may be a title, as "Knight placed at a1" is.
    let is_search = tally.of_search > 1 || tally.has_leaving;
    let has_two_events = tally.has_leaving || is_search && tally.verbs.count_ones() > 1;
    let lines = range.filter(|_| tally.events > 1)?;
    Some(Outline { lines, is_search, has_two_events, notations: shape.notations() })
}

#[cfg(test)]
mod tests {
    fn is_log(text: &str) -> bool {
        super::outline(crate::check::lexer::lines(text)).is_some_and(|log| log.is_search)
    }

    #[test]
    fn an_answer_is_not_taken_for_a_log() {
        for answer in [
            "Move 1: a1\nMove 2: b3\nMove 3: c5",
            "Move 1: a1\na1 b3 c5",
            "Knight placed at (0, 0)\n1 4 7\n6 0 2\n3 8 5",
            "move from a1 to b3\nmove from b3 to c5",
            "Knight placed at a1\nMove 1: b3\nMove 2: c5\nBacktracks: 12",
            "a1 b3 c5",
            "",
        ] {
            assert!(!is_log(answer), "{answer}");
        }
        let late = format!("{}place 0 0\nplace 2 1", "banner\n".repeat(60));
        for log in ["discover a1\rexpand a1", "move a1\nmove b3\nundo b3", &late] {
            assert!(is_log(log), "{log}");
        }
    }
}
