//! The checker: verdicts on a student's own work. Nothing outside this folder depends on it.

#[cfg(feature = "exam")]
pub(crate) mod exam;
pub(crate) mod layout;
mod lexer;
pub(crate) mod log;
mod point;
pub(crate) mod text;
