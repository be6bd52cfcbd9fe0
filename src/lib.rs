//! Step-wise, rewindable searches for a knight's shortest path and a knight's tour.
//!
//! [`path_search`] and [`tour_search`] start a [`Search`], an iterator of steps that can also seek.
//! [`distance`] and [`find_tour`] give the answer alone. A path search takes any other [`Moves`] too.
//!
//! ```
//! use knightwalk::{Board, PathOptions, path_search};
//! let mut search = path_search(&Board::new(8, 8)?, "a1".parse()?, Some("h8".parse()?), &PathOptions::default())?;
//! search.advance(u64::MAX);
//! assert_eq!(search.path()?.len() - 1, 6);
//! # Ok::<(), knightwalk::Error>(())
//! ```

#![warn(missing_docs)]
// Some helpers serve only the page or only the checker, so only the whole build can tell what is unused.
#![cfg_attr(not(all(feature = "wasm", feature = "check")), allow(dead_code, unused_imports))]

mod board;
#[cfg(feature = "check")]
mod check;
mod error;
mod forecast;
mod memory;
mod path;
mod search;
mod solver;
mod tour;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::moves::Moves;
pub use board::notation::Notation;
pub use board::square::Square;
pub use board::{Board, MAX_SIDE};
#[cfg(all(fuzzing, feature = "wasm", feature = "check"))]
#[doc(hidden)]
pub use check::paste::invariants::assert_sound_paste;
#[cfg(feature = "check")]
pub use check::{
    answer::check_answer,
    cases::solve_cases,
    export::{Format, write_answer, write_distances},
    log::{DiagnoseOptions, Diagnosis, Finding, LogKind, LogRule, Severity, diagnose},
    question::{AnswerKind, Question, ReadOptions, Reading, Verdict, WrongCell},
    refusal::MAX_TEXT_BYTES,
};
pub use error::{Error, ErrorKind};
pub use forecast::{Forecast, ForecastOptions, Hopeless, MOST_PLACED, WrongMove, forecast};
pub use path::{PathAlgorithm, PathOptions, distance, path_search};
pub use search::step::{Cause, Stats, Status, Step, StepKind};
pub use search::{Ability, PathCount, Search};
pub use solver::{NoTour, TourAnswer, find_tour};
pub use tour::{Rule, TourAlgorithm, TourOptions, tour_search};

/// What the exam of programs, in `checker/`, shares with the board. It is no public interface.
#[cfg(feature = "check")]
#[doc(hidden)]
pub mod internal {
    pub use crate::board::walk::{IllegalStep, StepFault, WalkRules};
    pub use crate::check::layout::{Field, Layout};
    pub use crate::check::log::{Event, EventKind, diagnose_events, is_event_line};
    pub use crate::check::refusal::counted;
    pub use crate::error::{Quoted, choose};
}
