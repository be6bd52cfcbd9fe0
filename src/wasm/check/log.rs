//! A program's log: its findings, and its events as a source of steps.

use super::input::long_text;
use crate::check::log::{LogReplay, replay_log};
use crate::wasm::options::Options;
use crate::wasm::{Input, run::Run, typed};
use crate::{Board, DiagnoseOptions, Finding, LogKind, Notation, Severity, Square, error::Result};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// All that a log shows, short of its events.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LogReport {
    findings: Vec<Finding>,
    kind: LogKind,
    notation: Notation,
    start: Option<Square>,
    /// The width and height of the smallest board that holds it.
    smallest_board: (u32, u32),
    /// The events that are played: all of them, or those up to the first that is wrong.
    played: usize,
    /// An order in which textbook backtracking does the same.
    move_order: Option<Vec<(i32, i32)>>,
    /// What an ending that is out by one looks like, if it looks like one.
    last_move: Option<Remark>,
}

#[derive(Serialize, Tsify)]
pub struct Remark {
    line: u32,
    message: String,
}

fn read(log: &Input, options: &Options, board: Option<&Board>) -> Result<LogReplay> {
    options.piece()?.require_knight("logs are")?;
    let mut known = DiagnoseOptions::default();
    if let Some(kind) = options.parsed("kind")? {
        known = known.kind(kind);
    }
    if let Some(notation) = options.parsed("notation")? {
        known = known.notation(notation);
    }
    if let Some(start) = options.optional_square("start")? {
        known = known.start(start);
    }
    if let Some(target) = options.optional_square("target")? {
        known = known.target(target);
    }
    replay_log(&long_text("log", log)?, board, &known)
}

fn first_wrong_event(replay: &LogReplay) -> Option<usize> {
    let mut findings = replay.findings.iter().zip(&replay.finding_events);
    findings.find(|(finding, _)| finding.severity == Severity::Wrong).map(|(_, &event)| event)
}

/// Unless it `needs_board`, a log with none is judged on the smallest that holds it.
#[wasm_bindgen]
pub fn report_log(log: &Input, options: &Input, needs_board: bool) -> Result<Ts<LogReport>> {
    let options = Options::new(options)?;
    let board = if needs_board { Some(options.board()?) } else { options.optional_board()? };
    let replay = read(log, &options, board.as_ref())?;
    typed(&LogReport {
        played: first_wrong_event(&replay).map_or(replay.events.len(), |event| event + 1),
        findings: replay.findings,
        kind: replay.kind,
        notation: replay.notation,
        start: replay.start,
        smallest_board: replay.smallest_board,
        move_order: replay.move_order.map(|order| order.moves),
        last_move: replay.last_move.map(|last| Remark { line: last.line, message: last.message }),
    })
}

/// Plays a log as far as its first broken rule.
#[wasm_bindgen]
pub fn play_log(log: &Input, options: &Input) -> Result<Run> {
    let options = Options::new(options)?;
    let board = options.board()?;
    let mut replay = read(log, &options, Some(&board))?;
    let wrong = first_wrong_event(&replay);
    replay.events.truncate(wrong.map_or(usize::MAX, |event| event + 1));
    super::log_player::play(&board, replay.events, wrong.is_none()).map(Run)
}
