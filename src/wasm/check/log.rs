//! A program's log: its findings, and its events as a source of steps.

use super::input::long_text;
use crate::check::log::{self, Remark, Trace};
use crate::wasm::{Input, options::Options, step_source::Source, typed};
use crate::{DiagnoseOptions, Finding, error::Result};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// All that a log shows, short of its events.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LogReport {
    findings: Vec<Finding>,
    /// How many events are played: all of them, or those up to the first that is wrong.
    played: usize,
    move_order: Option<Vec<(i32, i32)>>,
    last_move: Option<Remark>,
}

impl From<Trace> for LogReport {
    fn from(Trace { findings, played, move_order, last_move, .. }: Trace) -> Self {
        Self { findings, played: played.len(), move_order, last_move }
    }
}

fn replay(log: &Input, options: &Input) -> Result<Trace> {
    let options = Options::new(options)?;
    let known = DiagnoseOptions {
        kind: options.parsed("kind")?,
        start: options.optional_square("start")?,
        target: options.optional_square("target")?,
        notation: options.parsed("notation")?,
        moves: options.moves()?,
        closed: options.flag("closed")?,
    };
    let board = options.board()?;
    Ok(log::read(&long_text("log", log)?, Some(&board), &known)?.trace)
}

#[wasm_bindgen]
pub fn report_log(log: &Input, options: &Input) -> Result<Ts<LogReport>> {
    typed(&replay(log, options)?.into())
}

/// Plays a log as far as its first broken rule.
#[wasm_bindgen]
pub fn play_log(log: &Input, options: &Input) -> Result<Source> {
    super::log_player::play(replay(log, options)?)
}
