//! Text that people bring or take away: judge input, board maps, answers to check, and exports.
//!
//! Reading has two stages.
//!
//! 1. `recognise` says what a text holds. Its recognisers stand on `line`, the grammar of one line; `passages`,
//!    which gathers lines into a `sheet` of values; and `shape`, which tells grids from lists.
//! 2. `answer` reads one block under each reading that the question leaves open: `list` or `grid` lays it on a
//!    board, `notation_fit` ranks the ways to do so, `judge`, `distances` or `claim` says whether it is right, and
//!    `checked` makes one verdict of those. `evidence` is the one rule for whether a verdict may be given at all.
//!
//! `check` is the public way in, and `paste` the paste box's.

mod answer;
pub(crate) mod cases;
mod check;
mod checked;
mod claim;
mod context;
mod distances;
mod evidence;
mod grid;
mod json;
mod judge;
mod line;
mod list;
pub(crate) mod move_order;
mod notation_fit;
mod passages;
#[cfg(feature = "wasm")]
pub(crate) mod paste;
mod question;
mod recognise;
mod refusal;
mod sections;
mod shape;
mod sheet;
mod write;

pub use check::{check_answer, solve_cases};
pub use question::{AnswerKind, Question, ReadOptions, Reading, Verdict, WrongCell};
pub use refusal::MAX_TEXT_BYTES;
#[cfg(feature = "wasm")]
pub(crate) use write::write_distances_with_moves;
pub use write::{Format, write_answer, write_distances};
