//! Text that people bring or take away: judge input, board maps, answers to check, and exports.
//!
//! Reading has two stages.
//!
//! 1. `blocks` finds what a text holds, without looking at any problem: `token` → `line` → `scan` give a
//!    `sheet` of values, `shape` tells grids from lists, and `map`, `source`, `cases` and `json` find the rest.
//! 2. `answer` reads one block under each reading that the question leaves open: `list` or `grid` lays it on
//!    a board, `evidence` weighs the ways to do so, `judge` or `distances` says whether it is right, and
//!    `checked` makes one verdict of those, unless `lookalike` doubts that a wrong one was meant as an answer.
//!
//! `check` is the public way in, and `page` the paste box's.

mod answer;
mod blocks;
pub(crate) mod cases;
mod check;
mod checked;
mod distances;
mod evidence;
mod grid;
mod json;
mod judge;
mod line;
mod list;
mod lookalike;
mod map;
#[cfg(feature = "wasm")]
mod move_order;
#[cfg(feature = "wasm")]
pub(crate) mod page;
mod question;
mod refusal;
mod scan;
mod shape;
mod sheet;
mod source;
mod terms;
#[cfg(all(test, feature = "wasm"))]
mod tests;
mod title;
mod token;
mod write;

pub use check::{check_answer, solve_cases};
pub use question::{AnswerKind, Question, ReadOptions, Reading, Verdict, WrongCell};
pub use refusal::MAX_TEXT_BYTES;
pub use write::{Format, write_answer, write_distances};
