//! Stage one: says what a text holds. To learn why a text was read as it was, start here.
//!
//! [`recognise`] asks the recognisers in this order, and each answers "not mine" (`None`), "mine" (a [`Block`])
//! or "mine, but broken here" (a block that holds an error):
//!
//! | recogniser | it knows its own by | it is |
//! |---|---|---|
//! | `export`  | our title or JSON | the whole text |
//! | `claim`   | one number, or "no tour", when a problem is given | the whole text |
//! | `program` | statements, or the arrays of moves | never sure |
//! | `log`     | a word for an event and a square on each line | sure, if only a search has those words |
//! | `map`     | rows of `.` and `#` | never sure |
//! | `cases`   | a judge's layout, or named parts | sure, unless it may be an answer |
//! | `answer`  | rows of values in the lines that are left | sure, unless it is input or was expected |
//!
//! The text is read as its first sure block, or failing that its first block. The paste box offers the others.

pub(super) mod answer;
mod cases;
pub(super) mod claim;
pub(super) mod export;
mod log;
pub(super) mod map;
mod program;

use super::context::{ReadContext, Stated};
use super::passages::Passages;
use super::refusal::{check_size, error_at};
use crate::check::lexer;
use crate::error::{Error, Result};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum BlockKind {
    Grid,
    List,
    Claim,
    Cases,
    Map,
    Log,
    Program,
}

/// Some lines of a text, and what they are. Two blocks may be two readings of the same lines.
pub(super) struct Block {
    pub kind: BlockKind,
    pub lines: RangeInclusive<u32>,
    pub is_sure: bool,
    pub content: Result<Content>,
}

pub(super) enum Content {
    Answer(answer::Rows),
    Claim(claim::Claim),
    Map(map::Map),
    /// Cases, a log or a program, which are read from the text when they are wanted.
    Text,
}

impl Block {
    pub fn is_answer(&self) -> bool {
        matches!(self.kind, BlockKind::Grid | BlockKind::List | BlockKind::Claim)
    }
}

/// A text, and all that has been recognised in it so far.
pub(super) struct Document<'a> {
    pub text: &'a str,
    pub blocks: Vec<Block>,
    /// The problem of an export.
    pub export: Option<Stated>,
    /// The rows of values in the lines that are not `taken`.
    pub passages: Passages,
    /// The lines that later recognisers do not see.
    taken: Vec<RangeInclusive<u32>>,
}

/// It fails only for a text that is past the limits, or is a damaged export.
pub(super) fn recognise<'a>(text: &'a str, context: &ReadContext) -> Result<Document<'a>> {
    check_size(text)?;
    let (blocks, taken) = Default::default();
    let mut document = Document { text, blocks, export: None, passages: Passages::default(), taken };
    if export::recognise(&mut document)? {
        return Ok(document);
    }
    if let Some(claim) = claim::recognise(text, context) {
        document.blocks.push(claim);
        return Ok(document);
    }
    for recogniser in [program::recognise, log::recognise, map::recognise] {
        let block = recogniser(&mut document);
        document.blocks.extend(block);
    }
    document.passages = Passages::read(document.lines())?;
    let answers = answer::recognise(&mut document, &context.moves)?;
    let cases = cases::recognise(&document, &answers, context)?;
    document.blocks.extend(cases.into_iter().chain(answers));
    Ok(document)
}

impl<'a> Document<'a> {
    /// The lines that no recogniser has taken.
    fn lines(&self) -> impl Iterator<Item = (u32, &'a str)> + Clone {
        lexer::lines(self.text).filter(|(number, _)| !self.taken.iter().any(|lines| lines.contains(number)))
    }

    /// The index of the block that the text is read as, among those that are `wanted`.
    pub fn main_block(&self, wanted: impl Fn(&Block) -> bool) -> Result<usize> {
        let wanted = || self.blocks.iter().enumerate().filter(|(_, block)| wanted(block));
        let mut sure = wanted().filter(|(_, block)| block.is_sure);
        let Some((index, first)) = sure.next() else {
            return wanted().next().map(|(index, _)| index).ok_or_else(|| self.no_answer());
        };
        let Some((_, second)) = sure.next().filter(|_| first.is_answer()) else { return Ok(index) };
        // A word that cannot be read may be what has cut one answer in two.
        let mut answers = wanted().filter(|(_, block)| block.is_sure && block.is_answer());
        Err(answers.find_map(|(_, block)| block.content.as_ref().err().cloned()).unwrap_or_else(|| {
            let noun = if second.kind == BlockKind::Grid { "grid" } else { "list" };
            error_at(*second.lines.start(), format_args!("another {noun} begins: give one answer alone"))
        }))
    }

    /// Says what a text with no answer in it is instead.
    pub fn no_answer(&self) -> Error {
        let other = |block: &Block| {
            let cause = match (block.kind, &block.content) {
                (_, Err(error)) => return Some(error.clone()),
                (BlockKind::Program, _) => {
                    "this is a program, not an answer: run it, and give what it prints"
                }
                (BlockKind::Log, _) => "this is the log of a search, not an answer",
                (BlockKind::Map, _) => "this is a map of a board, not an answer",
                (BlockKind::Cases, _) => "this is a judge's input, not an answer",
                _ => return None,
            };
            Some(error_at(*block.lines.start(), cause))
        };
        let nothing = || error_at(1, "there is no grid of move numbers or list of squares");
        self.blocks.iter().find_map(other).unwrap_or_else(nothing)
    }
}
