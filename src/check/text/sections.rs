//! The headings of a judge's sample or a test's report, which say whose data follows.

use super::line::{Line, coordinates};
use crate::{error::Result, memory};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Section {
    Input,
    /// What the program printed.
    Output,
    /// What it should have printed.
    Expected,
    Explanation,
}

/// A line with one of these words opens that section. Of several, the first listed counts.
const HEADINGS: [(Section, &[&str]); 4] = [
    (Section::Input, &["input", "stdin"]),
    (Section::Expected, &["expected"]),
    (Section::Output, &["output", "stdout", "got", "actual", "received"]),
    (Section::Explanation, &["explanation", "note"]),
];

/// Each heading, with its line.
#[derive(Default)]
pub(super) struct Sections(Vec<(u32, Section)>);

impl Sections {
    pub fn note(&mut self, line: &Line) -> Result<()> {
        let has = |words| line.tokens.iter().any(|token| token.is_word() && token.is_any(words));
        // `Expected moves: 2` and `Got 3 moves` remark on an answer, and head nothing.
        let is_remark = coordinates(&line.tokens) == 1 && !has(&["input", "output"]);
        match HEADINGS.into_iter().find(|(_, words)| has(words)) {
            Some((section, _)) if !is_remark => memory::push(&mut self.0, (line.number, section)),
            _ => Ok(()),
        }
    }

    /// The section that a line is in; `None` above the first heading.
    pub fn of(&self, line: u32) -> Option<Section> {
        self.0[..self.0.partition_point(|&(heading, _)| heading <= line)].last().map(|&(_, section)| section)
    }

    pub fn is_heading(&self, line: u32) -> bool {
        self.0.binary_search_by_key(&line, |&(heading, _)| heading).is_ok()
    }

    pub fn first(&self, wanted: Section) -> Option<u32> {
        self.0.iter().find(|&&(_, section)| section == wanted).map(|&(line, _)| line)
    }

    /// The section that holds the output to check, and its first line. What was expected stands in for it.
    pub fn output(&self) -> Option<(Section, u32)> {
        [Section::Output, Section::Expected]
            .into_iter()
            .find_map(|section| Some((section, self.first(section)?)))
    }
}
