//! The checker: verdicts on a student's own work. Nothing outside this folder depends on it.

pub(crate) mod layout;
pub(crate) mod log;
pub(crate) mod text;
