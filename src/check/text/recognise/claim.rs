//! Recognises an answer with no squares in it: the number of moves, or that there is no way.

use super::{Block, BlockKind, Content};
use crate::Notation;
use crate::check::lexer::{Kind, Token, Value, lines, tokens};
use crate::check::text::{AnswerKind, context::ReadContext};

/// "Solution does not exist" is a claim. A longer line may be a program's complaint.
const MOST_WORDS: usize = 6;

#[derive(Clone, Copy)]
pub(crate) enum Claim {
    FewestMoves(u32),
    /// `-1`, `no tour`, `unreachable`.
    Impossible,
}

pub(super) fn recognise(text: &str, ReadContext { question, options, .. }: &ReadContext) -> Option<Block> {
    question.board.as_ref().filter(|_| options.kind != Some(AnswerKind::Distances))?;
    let mut lines = lines(text).filter(|(_, line)| tokens(line).next().is_some());
    let ((number, line), None) = (lines.next()?, lines.next()) else { return None };
    let words: Vec<Token> = tokens(line).take(MOST_WORDS + 1).collect();
    let has = |any: &[&str]| words.iter().any(|word| word.is_any(any));
    let is_phrase = words.len() <= MOST_WORDS && words.iter().all(|word| word.kind == Kind::Word);
    let is_denial = has(&["impossible", "unreachable"])
        || has(&["no", "not"]) && has(&["tour", "path", "route", "solution", "possible", "reachable"]);
    let may_be_count = question.target.is_some() && options.notation != Some(Notation::Index);
    let claim = match words[..] {
        [Token { kind: Kind::Value(Value::Number(-1)), .. }] => Claim::Impossible,
        [only] if may_be_count && !is_phrase => Claim::FewestMoves(only.number()?.try_into().ok()?),
        _ if is_phrase && is_denial => Claim::Impossible,
        _ => return None,
    };
    let content = Ok(Content::Claim(claim));
    Some(Block { kind: BlockKind::Claim, lines: number..=number, is_sure: true, content })
}
