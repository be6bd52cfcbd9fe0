//! The question, and whatever else the caller or the page says of how to read an answer.

use super::question::{AnswerKind, Question, ReadOptions};
use super::title::Stated;
use crate::{Board, Notation};

/// Everything that bears on how a block is read.
#[derive(Clone)]
pub(super) struct Terms<'a> {
    pub question: Question,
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

impl Terms<'_> {
    pub fn new(question: &Question, options: ReadOptions) -> Self {
        let is_tour = question.target.is_none() && (question.board.is_some() || question.closed);
        Self {
            question: question.clone(),
            options,
            mode: if is_tour { Some(AnswerKind::Tour) } else { question.target.map(|_| AnswerKind::Path) },
            wording: options.notation.unwrap_or_default(),
            usual: None,
            // A target that only the text gives says where the path goes, not that it is the best way there.
            must_be_shortest: question.target.is_some(),
        }
    }

    /// With no board asked, the text's own problem fills in the question.
    pub fn adopt(&mut self, Stated { question: own, kind }: &Stated) {
        let asked = &mut self.question;
        (asked.board, asked.closed) = (own.board.clone(), asked.closed || own.closed);
        (asked.start, asked.target) = (asked.start.or(own.start), asked.target.or(own.target));
        self.mode = self.mode.or(Some(*kind));
    }
}
