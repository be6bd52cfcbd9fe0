//! What the page shows of a pasted text.

use super::{input::long_text, log::LogReport, text::CheckedAnswer};
use crate::check::answer::Graded;
use crate::check::cases::Cases;
use crate::check::paste::{self, Pasted, Screen};
use crate::wasm::squares::Coordinates;
use crate::wasm::{Input, options::Options, problem::Setup, typed};
use crate::{AnswerKind, LogKind, Moves, Notation, Question, error::Result, path::finished_bfs};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(tag = "is", rename_all = "camelCase")]
pub enum Paste {
    Program,
    Map {
        opens: OwnProblem,
    },
    Cases {
        cases: Vec<PastedCase>,
        notation: Notation,
        /// What a program printed for them.
        outputs: Vec<i32>,
    },
    Answer {
        answer: CheckedAnswer,
        /// Where it was taken from, as "lines 2–9".
        lines: Option<String>,
        /// A shortest path to draw beside a longer one, or beside a count; else empty.
        shortest: Coordinates,
        opens: Option<OwnProblem>,
    },
    Log {
        report: LogReport,
        notation: Notation,
        opens: Option<OwnProblem>,
    },
}

/// The problem that a text brings, to replace the one on screen.
#[derive(Serialize, Tsify)]
pub struct OwnProblem {
    setup: Setup,
    mode: LogKind,
    closed: bool,
    /// The piece, unless it is the knight.
    moves: Option<String>,
}

impl OwnProblem {
    fn of(question: &Question, mode: LogKind, moves: Moves) -> Result<Self> {
        let board = question.board.as_ref().expect("a text's own problem has a board");
        let (closed, moves) =
            (question.closed && mode == LogKind::Tour, (!moves.is_knight()).then(|| moves.to_string()));
        Ok(Self { setup: Setup::of(board, question.start, question.target)?, mode, closed, moves })
    }
}

#[derive(Serialize, Tsify)]
pub struct PastedCase {
    /// Its squares in the text's own notation.
    label: String,
    setup: Setup,
    /// The fewest moves, or -1.
    moves: i32,
}

fn of_cases(Cases { solved, notation, outputs }: Cases) -> Result<Paste> {
    let cases = solved.iter().map(|case| {
        let [start, target] = [case.start, case.target].map(|end| notation.name(end, &case.board));
        let setup = Setup::of(&case.board, Some(case.start), Some(case.target))?;
        Ok(PastedCase { label: format!("{start} to {target}"), setup, moves: case.moves })
    });
    Ok(Paste::Cases { cases: cases.collect::<Result<_>>()?, notation, outputs })
}

fn of_answer(graded: Graded, opens: bool) -> Result<Paste> {
    let (lacks_shortest, Graded { verdict, lines, .. }) = (graded.lacks_shortest(), graded);
    let (start, mut shortest) = (verdict.path.first().copied(), Vec::new());
    if let Some(start) = start.filter(|_| lacks_shortest) {
        shortest = finished_bfs(&verdict.board, start, verdict.target, verdict.moves)?.path()?;
    }
    let own = Question {
        board: Some(verdict.board.clone()),
        start,
        target: verdict.target,
        closed: verdict.closed,
    };
    let mode = if verdict.reading.kind == AnswerKind::Tour { LogKind::Tour } else { LogKind::Path };
    let opens = opens.then(|| OwnProblem::of(&own, mode, verdict.moves)).transpose()?;
    Ok(Paste::Answer {
        answer: CheckedAnswer::of(verdict)?,
        lines,
        shortest: Coordinates::of(&shortest)?,
        opens,
    })
}

/// `screen` is a problem with `notation`, `isSet` and `readonly`. `choice` may have `kind`, `notation` and `layout`.
#[wasm_bindgen]
pub fn read_paste(input: &Input, screen: &Input, choice: &Input) -> Result<Ts<Paste>> {
    let screen = Options::new(screen)?;
    let screen = Screen {
        question: screen.question()?,
        moves: screen.piece()?,
        mode: screen.parsed("mode")?.unwrap_or(LogKind::Path),
        notation: screen.parsed("notation")?,
        is_set: screen.flag("isSet")?,
        is_locked: screen.flag("readonly")?,
    };
    typed(&match paste::read(&long_text("text", input)?, &screen, Options::new(choice)?.reading()?)? {
        Pasted::Program => Paste::Program,
        Pasted::Map(map) => {
            // A map with no target says nothing of the mode, so that stays as it is.
            let mode = if map.target.is_some() { LogKind::Path } else { screen.mode };
            Paste::Map {
                opens: OwnProblem::of(
                    &Question { closed: screen.question.closed, ..map },
                    mode,
                    screen.moves,
                )?,
            }
        }
        Pasted::Cases(cases) => of_cases(cases)?,
        Pasted::Answer { checked, opens } => of_answer(checked, opens)?,
        Pasted::Log { log, opens } => {
            let opens = opens.map(|own| OwnProblem::of(&own, log.kind, screen.moves)).transpose()?;
            Paste::Log { report: log.trace.into(), notation: log.notation, opens }
        }
    })
}
