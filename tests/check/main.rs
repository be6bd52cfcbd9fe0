//! The checker, through the crate's public interface.

mod answers;
mod cases;
mod evidence;
mod exports;
mod generated;
mod logs;
mod programs;
