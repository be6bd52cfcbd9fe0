//! The checker: verdicts on a student's own work. Nothing outside this folder depends on it.

#[allow(missing_docs, reason = "only the exam uses it from outside")]
pub(crate) mod layout;
mod lexer;
pub(crate) mod log;
mod point;
pub(crate) mod text;
