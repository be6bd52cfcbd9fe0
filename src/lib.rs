//! Step-wise, rewindable searches for a knight's shortest path and a knight's tour.
//!
//! [`path_search`] and [`tour_search`] start a [`Search`], an iterator of steps that can also seek.
//! [`distance`] and [`find_tour`] give the answer alone.
//!
//! ```
//! use knightwalk::{Board, PathOptions, path_search};
//! let mut search = path_search(&Board::new(8, 8)?, "a1".parse()?, Some("h8".parse()?), &PathOptions::default())?;
//! search.advance(u64::MAX);
//! assert_eq!(search.path()?.len() - 1, 6);
//! # Ok::<(), knightwalk::Error>(())
//! ```

#![warn(missing_docs)]
// What the canvas and panels read has no caller without the bindings; the wasm build still checks it.
#![cfg_attr(not(feature = "wasm"), allow(dead_code, unused_imports))]

mod board;
mod error;
mod memory;
mod moves;
mod notation;
mod path;
mod search;
mod square;
mod text;
mod tour;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::{Board, MAX_SIDE};
pub use error::{Error, ErrorKind};
pub use moves::MoveOrder;
pub use notation::Notation;
pub use path::{PathCount, PathOptions, distance, path_search};
pub use search::{Cause, Search, Stats, Status, Step, StepKind};
pub use square::Square;
pub use text::*;
pub use tour::*;
