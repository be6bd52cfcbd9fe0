//! Text in and out. `text::page` says what each part of a paste means.

use super::input::long_text;
use crate::check::text::cases::list::CaseList;
use crate::check::text::page::{self, Answer, BlockSummary, Choice, Outcome, Screen};
use crate::error::{ErrorKind, Result};
use crate::wasm::options::Options;
use crate::wasm::squares::{Coordinates, squares_in};
use crate::wasm::{Input, notation::TypedOrder, problem::Layout, typed};
use crate::{AnswerKind, MoveOrder, Notation, Question, ReadOptions, Reading, Square, WrongCell};
use js_sys::Uint16Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CheckedAnswer {
    /// The problem that it was judged on. The mode is `reading.kind`.
    layout: Layout,
    closed: bool,
    valid: bool,
    ambiguous: bool,
    message: String,
    reading: Reading,
    /// The legal part of a walk, or the start of a table.
    squares: Coordinates,
    fault: Option<Square>,
    wrong_cells: Vec<WrongCell>,
    /// A shortest path to draw beside a longer one; else empty.
    shortest: Coordinates,
}

impl CheckedAnswer {
    fn of(Answer { verdict, shortest }: Answer) -> Result<Self> {
        Ok(Self {
            layout: Layout::of(&verdict.board, verdict.path.first().copied(), verdict.target)?,
            closed: verdict.closed,
            valid: verdict.valid,
            ambiguous: verdict.ambiguous,
            message: verdict.message,
            reading: verdict.reading,
            squares: Coordinates::of(&verdict.path)?,
            fault: verdict.fault,
            wrong_cells: verdict.wrong_cells,
            shortest: Coordinates::of(&shortest)?,
        })
    }
}

#[derive(Serialize, Tsify)]
pub struct Paste {
    blocks: Vec<BlockSummary>,
    chosen: Option<usize>,
    /// The readings on offer for the chosen block.
    kinds: Vec<AnswerKind>,
    notations: Vec<Notation>,
    result: PasteResult,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PasteResult {
    Cases(CaseList),
    Map {
        layout: Layout,
    },
    /// If it `opens`, its problem replaces the one on screen. If not, leave the problem alone.
    Answer {
        answer: CheckedAnswer,
        opens: bool,
    },
    /// `here` is the verdict on the problem on screen. Offer to open `there`.
    Elsewhere {
        message: String,
        here: CheckedAnswer,
        there: CheckedAnswer,
    },
    Log {
        text: String,
    },
    Program {
        message: String,
        /// The eight `[dx, dy]`.
        moves: Option<Vec<(i32, i32)>>,
    },
    Refused {
        message: String,
        line: Option<u32>,
    },
}

impl PasteResult {
    fn of(outcome: Outcome) -> Result<Self> {
        Ok(match outcome {
            Outcome::Cases(cases) => Self::Cases(cases),
            Outcome::Map { board, start, target } => Self::Map { layout: Layout::of(&board, start, target)? },
            Outcome::Answer { answer, opens } => Self::Answer { answer: CheckedAnswer::of(answer)?, opens },
            Outcome::Elsewhere { message, here, there } => {
                Self::Elsewhere { message, here: CheckedAnswer::of(here)?, there: CheckedAnswer::of(there)? }
            }
            Outcome::Log(text) => Self::Log { text },
            Outcome::Program { message, move_order } => {
                Self::Program { message, moves: move_order.map(|order| order.moves().into()) }
            }
            Outcome::Refused(error) => {
                let line = if let ErrorKind::Unreadable { line } = error.kind() { Some(line) } else { None };
                Self::Refused { message: error.to_string(), line }
            }
        })
    }
}

fn optional(options: &Input) -> Result<Option<Options<'_>>> {
    (!options.is_undefined() && !options.is_null()).then(|| Options::new(options)).transpose()
}

fn read_options(options: &Input) -> Result<ReadOptions> {
    let Some(options) = optional(options)? else { return Ok(ReadOptions::default()) };
    Ok(ReadOptions { notation: options.parsed("notation")?, kind: options.parsed("kind")? })
}

#[wasm_bindgen]
pub fn solve_cases(input: &Input, options: &Input) -> Result<String> {
    // `texts.map(solveCases)` passes an index, which is not options.
    let options = if options.is_object() { read_options(options)? } else { ReadOptions::default() };
    options.solve_cases(&long_text("text", input)?)
}

#[wasm_bindgen]
pub fn check_answer(input: &Input, problem: &Input) -> Result<Ts<CheckedAnswer>> {
    let question = optional(problem)?.map_or(Ok(Question::default()), |problem| problem.question())?;
    let verdict = read_options(problem)?.check_answer(&long_text("text", input)?, &question)?;
    typed(&CheckedAnswer::of(Answer { verdict, shortest: Vec::new() })?)
}

/// `screen` is a problem with `isTour`, `isSet` and `notation`; `choice` may have `kind` and `notation`.
#[wasm_bindgen]
pub fn read_paste(input: &Input, screen: &Input, block: Option<usize>, choice: &Input) -> Result<Ts<Paste>> {
    let screen = Options::new(screen)?;
    let screen = Screen {
        question: screen.question()?,
        is_tour: screen.flag("isTour")?,
        is_set: screen.flag("isSet")?,
        notation: screen.parsed("notation")?.unwrap_or_default(),
    };
    let page::Paste { blocks, chosen, kinds, notations, outcome } =
        page::read(&long_text("text", input)?, &screen, Choice { block, options: read_options(choice)? })?;
    typed(&Paste { blocks, chosen, kinds, notations, result: PasteResult::of(outcome)? })
}

#[wasm_bindgen]
pub fn write_answer(format: &str, problem: &Input, squares: &Uint16Array) -> Result<String> {
    crate::write_answer(format, &Options::new(problem)?.question()?, &squares_in(squares)?)
}

#[wasm_bindgen]
pub fn write_distances(format: &str, problem: &Input) -> Result<String> {
    let problem = Options::new(problem)?;
    crate::write_distances(format.parse()?, &problem.board()?, problem.square("start")?)
}

/// A knight's move order as source code has it.
#[wasm_bindgen]
pub fn read_order_in_code(text: &str, notation: &str) -> Result<Ts<TypedOrder>> {
    TypedOrder::of(MoveOrder::read(text, notation.parse()?)?.into(), notation.parse()?)
}
