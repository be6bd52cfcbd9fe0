//! Text in and out. `text::page` says what each part of a paste means.

use super::input::long_text;
use crate::check::text::cases::list::CaseList;
use crate::check::text::paste::{self, Answer, BlockSummary, Choice, Outcome, Screen};
use crate::check::text::{move_order::ReadOrder, write_distances_with_moves};
use crate::error::{ErrorKind, Result};
use crate::wasm::options::Options;
use crate::wasm::squares::{Coordinates, squares_in};
use crate::wasm::{Input, problem::Setup, typed};
use crate::{AnswerKind, Notation, Question, ReadOptions, Reading, Square, WrongCell};
use js_sys::Uint16Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CheckedAnswer {
    /// The problem that it was judged on. The mode is `reading.kind`.
    setup: Setup,
    closed: bool,
    /// The piece, unless it is the knight.
    moves: Option<String>,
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
            setup: Setup::of(&verdict.board, verdict.path.first().copied(), verdict.target)?,
            closed: verdict.closed,
            moves: (!verdict.moves.is_knight()).then(|| verdict.moves.to_string()),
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
        setup: Setup,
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
            Outcome::Map { board, start, target } => Self::Map { setup: Setup::of(&board, start, target)? },
            Outcome::Answer { answer, opens } => Self::Answer { answer: CheckedAnswer::of(answer)?, opens },
            Outcome::Elsewhere { message, here, there } => {
                Self::Elsewhere { message, here: CheckedAnswer::of(here)?, there: CheckedAnswer::of(*there)? }
            }
            Outcome::Log(text) => Self::Log { text },
            Outcome::Program { move_order } => {
                Self::Program { moves: move_order.map(|order| order.as_slice().into()) }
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
    let (notation, kind) = (options.parsed("notation")?, options.parsed("kind")?);
    Ok(ReadOptions { notation, kind, layout: options.parsed("layout")?, moves: options.piece()? })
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

/// `screen` is a problem with `isTour`, `isSet` and `notation`; `choice` may have `kind`, `notation` and `layout`.
#[wasm_bindgen]
pub fn read_paste(input: &Input, screen: &Input, block: Option<usize>, choice: &Input) -> Result<Ts<Paste>> {
    let screen = Options::new(screen)?;
    let screen = Screen {
        question: screen.question()?,
        moves: screen.piece()?,
        is_tour: screen.flag("isTour")?,
        is_set: screen.flag("isSet")?,
        notation: screen.parsed("notation")?.unwrap_or_default(),
    };
    let paste::Paste { blocks, chosen, kinds, notations, outcome } =
        paste::read(&long_text("text", input)?, &screen, Choice { block, options: read_options(choice)? })?;
    typed(&Paste { blocks, chosen, kinds, notations, result: PasteResult::of(outcome)? })
}

#[wasm_bindgen]
pub fn write_answer(format: &str, problem: &Input, squares: &Uint16Array) -> Result<String> {
    let problem = Options::new(problem)?;
    format.parse::<crate::Format>()?.write_with_moves(
        &problem.question()?,
        problem.piece()?,
        &squares_in(squares)?,
    )
}

#[wasm_bindgen]
pub fn write_distances(format: &str, problem: &Input) -> Result<String> {
    let problem = Options::new(problem)?;
    write_distances_with_moves(format.parse()?, &problem.board()?, problem.square("start")?, problem.piece()?)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OrderInCode {
    /// The eight `[dx, dy]`.
    moves: Vec<(i32, i32)>,
    /// If the code has two arrays, the names of those that were taken for the rows and for the columns.
    rows_and_columns: Option<[String; 2]>,
}

/// A knight's move order as source code has it. `is_swapped` takes two arrays the other way round.
#[wasm_bindgen]
pub fn read_order_in_code(text: &str, notation: &str, is_swapped: bool) -> Result<Ts<OrderInCode>> {
    let ReadOrder { order, rows_and_columns } = ReadOrder::read(text, notation.parse()?, is_swapped)?;
    typed(&OrderInCode { moves: order.as_slice().into(), rows_and_columns })
}
