//! One verdict from those of the readings that are left, and how it opens and ends.

use super::judge::Grade;
use super::question::{AnswerKind, Verdict, size_of};

/// A verdict under one reading.
pub(super) struct Checked {
    pub verdict: Verdict,
    pub grade: Grade,
    /// Whether it has the size of the board, and begins or ends where the question does.
    pub is_related: bool,
    /// Whether most of the text bears this reading out.
    pub has_evidence: bool,
    /// How it took numbers, or nothing.
    pub how: String,
}

impl Checked {
    pub fn new(verdict: Verdict, grade: Grade) -> Self {
        Self { verdict, grade, is_related: true, has_evidence: true, how: String::new() }
    }

    /// The first of some readings, with its whole message: ambiguous, if another has a different grade.
    pub fn of(mut readings: Vec<Self>, is_assumed: bool) -> Self {
        let mut checked = readings.remove(0);
        let grade = std::mem::discriminant(&checked.grade);
        match readings.iter().find(|other| std::mem::discriminant(&other.grade) != grade) {
            Some(other) => {
                let message =
                    format!("Ambiguous. {} {}", checked.as_one_of_two(other), other.as_one_of_two(&checked));
                checked.verdict = Verdict { valid: false, ambiguous: true, message, ..checked.verdict };
            }
            None => checked.verdict.message = checked.as_the_only(is_assumed),
        }
        checked
    }

    fn opening(&self) -> &'static str {
        match (self.verdict.valid, self.grade) {
            (false, _) => "Wrong.",
            (true, Grade::Right) => "Right.",
            (true, _) => "Right as a path, but not the shortest.",
        }
    }

    fn kind(&self) -> &'static str {
        match self.verdict.reading.kind {
            AnswerKind::Path => "a path",
            AnswerKind::Tour => "a tour",
            AnswerKind::Distances => "a table of distances",
        }
    }

    fn as_the_only(&self, is_assumed: bool) -> String {
        let Verdict { message, board, .. } = &self.verdict;
        let mut message = format!("{} {message}", self.opening());
        if is_assumed {
            let ((width, height), walls) =
                (size_of(board), if board.has_blocked() { " with blocked squares" } else { "" });
            message += &format!(" Assumed: {} on the {width}×{height} board{walls}.", self.kind());
        }
        if !self.how.is_empty() {
            message += &format!(" Read as {}.", self.how);
        }
        message
    }

    fn as_one_of_two(&self, other: &Self) -> String {
        let how = if self.how == other.how { self.kind() } else { &self.how };
        format!("Read as {how}: {} {}", self.opening().to_lowercase(), self.verdict.message)
    }
}
