//! The paste box: any text, read against the problem on screen.
//!
//! [`read`] changes nothing and remembers nothing. To offer "Read as", the page calls it again with the same
//! text and screen, and a [`Choice`] made from [`Paste::blocks`], [`Paste::kinds`] and [`Paste::notations`].

#[cfg(any(test, fuzzing))]
pub(crate) mod invariants;
#[cfg(test)]
mod tests;

use super::answer;
use super::cases::{self, list::CaseList};
use super::checked::Checked;
use super::context::ReadContext;
use super::judge::Grade;
use super::move_order::ReadOrder;
use super::question::{AnswerKind, Question, ReadOptions, Verdict};
pub(crate) use super::recognise::BlockKind;
use super::recognise::{Block, Content, Document, map::Map, recognise};
use super::refusal::counted;
use super::shape::{self, PAIRS, Shape};
use crate::check::{lexer::lines, log};
use crate::error::{Error, ErrorKind, Result};
use crate::{Board, Moves, Notation, PathOptions, Square, memory, path_search};
use serde::Serialize;
use tsify::Tsify;

/// What the page is showing.
pub(crate) struct Screen {
    /// Its board must be there.
    pub question: Question,
    pub moves: Moves,
    pub is_tour: bool,
    /// Whether the user has set a problem at all. If not, an answer opens on its own.
    pub is_set: bool,
    /// It words the messages, and chooses among readings that suit the problem equally.
    pub notation: Notation,
}

/// What the user chose under "Read as". Whatever is set here is obeyed.
#[derive(Clone, Copy, Default)]
pub(crate) struct Choice {
    /// An index into [`Paste::blocks`].
    pub block: Option<usize>,
    pub options: ReadOptions,
}

pub(crate) struct Paste {
    /// Two may cover the same lines.
    pub blocks: Vec<BlockSummary>,
    /// `None` if there are none, or the user must choose.
    pub chosen: Option<usize>,
    /// What the chosen block can be read as. The reading that was used is in the outcome.
    pub kinds: Vec<AnswerKind>,
    pub notations: Vec<Notation>,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BlockSummary {
    pub kind: BlockKind,
    pub first_line: u32,
    pub last_line: u32,
    /// Such as "Grid, lines 2–9".
    pub label: String,
}

#[derive(Debug)]
pub(crate) enum Outcome {
    Cases(CaseList),
    Map {
        board: Board,
        start: Option<Square>,
        target: Option<Square>,
    },
    /// A verdict to show. If it `opens`, its problem replaces the one on screen; if not, it is that problem.
    Answer {
        answer: Answer,
        opens: bool,
    },
    /// It plainly answers another problem: show `here`, and offer to open `there`.
    Elsewhere {
        message: String,
        here: Answer,
        there: Box<Answer>,
    },
    /// The lines of a log, with blank ones in place of those above it so that line numbers hold.
    Log(String),
    /// Source code, with the move order in it, if there is one, read in the page's notation.
    Program {
        move_order: Option<Moves>,
    },
    /// It cannot be read so. Another block or reading may do.
    Refused(Error),
}

#[derive(Debug)]
pub(crate) struct Answer {
    pub verdict: Verdict,
    /// A shortest path between the same squares, if the answer is a longer one or has no squares.
    pub shortest: Vec<Square>,
}

/// It fails only for text that no choice would help: past the limit, a damaged export, or out of memory.
pub(crate) fn read(text: &str, screen: &Screen, choice: Choice) -> Result<Paste> {
    let context = screen.context(screen.is_set.then_some(&screen.question), choice);
    let document = recognise(text, &context)?;
    let chosen = match choice.block {
        Some(index) if index < document.blocks.len() => Ok(index),
        Some(_) => Err(Error::new(ErrorKind::Invalid, "block", "The text has no such part.".into())),
        None => document.main_block(|block| block.is_answer() || choice.options.kind.is_none()),
    };
    let read = |index: usize| (Some(index), read_block(&document, &document.blocks[index], screen, choice));
    let (mut chosen, mut outcome) = chosen.map_or_else(|error| (None, Err(error)), read);
    // Two squares on a line are a judge's case, unless something shows that they are an answer.
    let cases = document.blocks.iter().position(|block| block.kind == BlockKind::Cases);
    let is_unchosen = choice.block.is_none() && choice.options.kind.is_none();
    if let Some(cases) = cases
        .filter(|_| is_unchosen && chosen.is_some_and(|index| lacks_evidence(&document, index, &context)))
    {
        (chosen, outcome) = read(cases);
    }
    let outcome = match outcome {
        Err(error) if error.kind() == ErrorKind::OutOfMemory => return Err(error),
        outcome => outcome.unwrap_or_else(Outcome::Refused),
    };
    let (kinds, notations) =
        chosen.map(|index| choices(&document, &document.blocks[index], screen, choice)).unwrap_or_default();
    Ok(Paste { blocks: document.blocks.iter().map(summary).collect(), chosen, kinds, notations, outcome })
}

impl Screen {
    /// The context for this problem, or with none, for whatever problem an answer is for.
    fn context(&self, question: Option<&Question>, choice: Choice) -> ReadContext<'_> {
        let context =
            ReadContext::new(question.unwrap_or(&Question::default()), choice.options.moves(self.moves));
        let mode = if self.is_tour { AnswerKind::Tour } else { AnswerKind::Path };
        ReadContext {
            mode: question.map(|_| mode).or(context.mode),
            wording: choice.options.notation.unwrap_or(self.notation),
            usual: self.question.board.as_ref(),
            ..context
        }
    }
}

fn lacks_evidence(document: &Document, index: usize, context: &ReadContext) -> bool {
    let block = &document.blocks[index];
    block.kind == BlockKind::List
        && !answer::check(document, block, context).is_ok_and(|checked| checked.has_evidence)
}

fn summary(Block { kind, lines, .. }: &Block) -> BlockSummary {
    let (first_line, last_line) = lines.clone().into_inner();
    let lines = if first_line == last_line {
        format!("line {first_line}")
    } else {
        format!("lines {first_line}–{last_line}")
    };
    let noun = if *kind == BlockKind::Claim { "Answer".into() } else { format!("{kind:?}") };
    BlockSummary { kind: *kind, first_line, last_line, label: format!("{noun}, {lines}") }
}

/// The kinds and notations in which a block could have been written.
fn choices(
    document: &Document,
    block: &Block,
    screen: &Screen,
    choice: Choice,
) -> (Vec<AnswerKind>, Vec<Notation>) {
    let is_grid = block.kind == BlockKind::Grid;
    let kinds = [
        (AnswerKind::Path, true),
        (AnswerKind::Tour, screen.moves.is_knight()),
        (AnswerKind::Distances, is_grid),
    ];
    let kinds = kinds.into_iter().filter_map(|(kind, is_possible)| is_possible.then_some(kind)).collect();
    match (&block.content, block.kind) {
        _ if document.export.is_some() => Default::default(),
        (Ok(Content::Answer(rows)), _) => match rows.shape {
            Shape::Grid | Shape::Empty | Shape::Names | Shape::Numbers => (kinds, Vec::new()),
            _ => (kinds, PAIRS.into()),
        },
        (_, BlockKind::Cases) => {
            let fits = |&notation: &Notation| {
                let cases = cases::read(document.text, &document.passages, choice.options.notation(notation));
                cases.is_ok_and(|cases| {
                    !cases.are_absolute() && cases.all.iter().all(|case| case.place(notation).is_ok())
                })
            };
            (Vec::new(), PAIRS.into_iter().chain([Notation::Index]).filter(fits).collect())
        }
        (_, BlockKind::Log) => (
            Vec::new(),
            log::outline(lines(document.text)).map(|log| log.notations.into()).unwrap_or_default(),
        ),
        _ => Default::default(),
    }
}

fn read_block(document: &Document, block: &Block, screen: &Screen, choice: Choice) -> Result<Outcome> {
    let notation = choice.options.notation;
    match (block.content.as_ref().map_err(Clone::clone)?, block.kind) {
        (Content::Map(map), _) => {
            let Map { board, start, target } = map.clone();
            Ok(Outcome::Map { board, start, target })
        }
        (_, BlockKind::Cases) => {
            let cases = cases::read(document.text, &document.passages, choice.options.moves(screen.moves))?;
            CaseList::of(&cases, notation, screen.notation).map(Outcome::Cases)
        }
        (_, BlockKind::Log) => {
            screen.moves.require_knight("logs are")?;
            let mut log = String::new();
            log.try_reserve(document.text.len() + 1).map_err(|_| memory::out_of_memory())?;
            for (number, line) in lines(document.text).take(*block.lines.end() as usize) {
                log.extend([if block.lines.contains(&number) { line } else { "" }, "\n"]);
            }
            Ok(Outcome::Log(log))
        }
        (_, BlockKind::Program) => {
            let found = ReadOrder::find(document.text, notation.unwrap_or(screen.notation));
            Ok(Outcome::Program {
                move_order: found.map(|found| found.order).filter(|_| screen.moves.is_knight()),
            })
        }
        _ => judge(document, block, screen, choice),
    }
}

fn judge(document: &Document, block: &Block, screen: &Screen, choice: Choice) -> Result<Outcome> {
    let check = |question| answer::check(document, block, &screen.context(question, choice));
    let is_export = document.export.is_some()
        || shape::is_bare_csv(document.text)
            && block.kind == BlockKind::Grid
            && check(None).is_ok_and(|own| own.verdict.valid);
    let opens = !screen.is_set || is_export;
    let here = check((!opens).then_some(&screen.question))?;
    let is_claim = block.kind == BlockKind::Claim;
    // With no target on screen, a tour would pass for a long path.
    let is_settled = opens || is_claim || here.grade == Grade::Right || here.verdict.ambiguous;
    let there = if is_settled { None } else { check(None).ok() };
    let is_elsewhere = |there: &Checked| {
        let (asked, own) = (&here.verdict, &there.verdict);
        let is_whole = own.valid && own.reading.kind != AnswerKind::Path;
        let is_same = asked.board == own.board && asked.reading.kind == own.reading.kind;
        !here.is_related || is_whole && !is_same
    };
    Ok(match there.filter(is_elsewhere) {
        Some(there) => Outcome::Elsewhere {
            message: format!(
                "This seems to answer another problem: {}.",
                problem_of(&there.verdict, screen.notation)
            ),
            here: Answer::of(here, false)?,
            there: Box::new(Answer::of(there, false)?),
        },
        None => Outcome::Answer { answer: Answer::of(here, is_claim)?, opens },
    })
}

fn problem_of(verdict: &Verdict, notation: Notation) -> String {
    let board: &Board = &verdict.board;
    let end = |word, square: Option<&Square>| {
        square.map(|&square| format!(" {word} {}", notation.name(square, board)))
    };
    let ends: String = [end("from", verdict.path.first()), end("to", verdict.target.as_ref())]
        .into_iter()
        .flatten()
        .collect();
    let kind = match verdict.reading.kind {
        AnswerKind::Path => "a path",
        AnswerKind::Tour => "a tour",
        AnswerKind::Distances => "distances",
    };
    let walls = counted(board.area() - board.free_squares(), "blocked square");
    format!("{kind}{ends} on {}×{}, with {walls}", board.width(), board.height())
}

impl Answer {
    fn of(Checked { verdict, grade, .. }: Checked, is_claim: bool) -> Result<Self> {
        let is_wanted = matches!(grade, Grade::Long(_)) || is_claim && verdict.target.is_some();
        let Some(&start) = verdict.path.first().filter(|_| is_wanted) else {
            return Ok(Self { verdict, shortest: Vec::new() });
        };
        let options = PathOptions::default().moves(verdict.moves);
        let mut search = path_search(&verdict.board, start, verdict.target, &options)?;
        search.advance(u64::MAX);
        Ok(Self { shortest: search.path()?, verdict })
    }
}
