//! Recognises the log of a search: two lines or more with a word for an event, and a square.

use super::{Block, BlockKind, Content, Document};
use crate::check::log::outline;

pub(super) fn recognise(document: &mut Document) -> Option<Block> {
    let log = outline(document.lines())?;
    // Lines that only ever say "move" or "place" list an answer's squares too, so `answer` may see them.
    if log.has_two_events {
        document.taken.push(log.lines.clone());
    }
    Some(Block { kind: BlockKind::Log, lines: log.lines, is_sure: log.is_search, content: Ok(Content::Text) })
}
