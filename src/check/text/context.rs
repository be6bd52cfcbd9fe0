//! The question, and whatever else the caller, the page or the text says of how to read an answer.

use super::question::{AnswerKind, Question, ReadOptions};
use crate::{Board, Moves, Notation};

/// The problem that a text brings with it: an export's, or a map's.
#[derive(Clone)]
pub(super) struct Stated {
    pub question: Question,
    pub kind: AnswerKind,
    pub moves: Moves,
}

impl Stated {
    pub fn new(question: Question, moves: Moves) -> Self {
        let is_path = question.target.is_some() || !moves.is_knight();
        Self { question, kind: if is_path { AnswerKind::Path } else { AnswerKind::Tour }, moves }
    }
}

/// Everything that bears on how a block is read.
#[derive(Clone)]
pub(super) struct ReadContext<'a> {
    pub question: Question,
    pub moves: Moves,
    /// These bind the reading.
    pub options: ReadOptions,
    /// What a walk is, if the options do not say.
    pub mode: Option<AnswerKind>,
    /// The notation of messages. It also chooses among readings that suit the question equally.
    pub wording: Notation,
    /// The board for a list, if the question has none and the list fits it.
    pub usual: Option<&'a Board>,
    pub must_be_shortest: bool,
}

impl ReadContext<'_> {
    pub fn new(question: &Question, options: ReadOptions) -> Self {
        let is_open = question.board.is_none() && question.target.is_none() && !question.closed;
        let kind = Stated::new(question.clone(), options.moves).kind;
        Self {
            question: question.clone(),
            moves: options.moves,
            options,
            // Only the knight makes tours, so any other piece's walk is a path.
            mode: Some(kind).filter(|_| !is_open || !options.moves.is_knight()),
            wording: options.notation.unwrap_or_default(),
            usual: None,
            // A target that only the text gives says where the path goes, not that it is the best way there.
            must_be_shortest: question.target.is_some(),
        }
    }

    /// With no board asked, the text's own problem fills in the question.
    pub fn adopt(&mut self, Stated { question: own, kind, moves }: &Stated) {
        let asked = &mut self.question;
        let is_open = asked.target.is_none() && !asked.closed;
        (asked.board, asked.closed) = (own.board.clone(), asked.closed || own.closed);
        (asked.start, asked.target) = (asked.start.or(own.start), asked.target.or(own.target));
        (self.mode, self.moves) = (if is_open { Some(*kind) } else { self.mode }, *moves);
    }
}
