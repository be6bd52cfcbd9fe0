//! The paste box: any text, read against the problem on screen.
//!
//! [`read`] changes nothing and remembers nothing. To offer "Read as", the page calls it again with the same
//! text and screen, and a [`Choice`] made from [`Paste::blocks`], [`Paste::kinds`] and [`Paste::notations`].

use super::answer;
use super::blocks::{self, Block, Found};
use super::cases::{self, Likeness, list::CaseList};
use super::check::{not_an_answer, other_judge_input};
use super::checked::Checked;
use super::judge::Grade;
use super::map::Map;
use super::question::{AnswerKind, Question, ReadOptions, Verdict};
use super::refusal::counted;
use super::shape::{self, PAIRS, Shape};
use super::terms::Terms;
use super::token::lines;
use crate::error::{Error, ErrorKind, Result};
use crate::{Board, MoveOrder, Notation, PathOptions, Square, memory, path_search};
use serde::Serialize;
use tsify::Tsify;

/// What the page is showing.
pub(crate) struct Screen {
    /// Its board must be there.
    pub question: Question,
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
    /// The same for a text whatever the screen and the choice. Two may cover the same lines.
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BlockKind {
    Grid,
    List,
    Cases,
    Map,
    Log,
    Program,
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
        there: Answer,
    },
    /// The lines of a log, with blank ones in place of those above it so that line numbers hold.
    Log(String),
    /// Source code, with the move order in it, if there is one, read in the page's notation.
    Program {
        message: String,
        move_order: Option<MoveOrder>,
    },
    /// It cannot be read so. Another block or reading may do.
    Refused(Error),
}

#[derive(Debug)]
pub(crate) struct Answer {
    pub verdict: Verdict,
    /// A shortest path between the same squares, if the answer is a longer one.
    pub shortest: Vec<Square>,
}

/// It fails only for text that no choice would help: past the limit, a damaged export, or out of memory.
pub(crate) fn read(text: &str, screen: &Screen, choice: Choice) -> Result<Paste> {
    let found = blocks::find(text)?;
    let blocks = summaries(&found);
    let chosen = match choice.block {
        Some(index) if index < blocks.len() => Ok(index),
        Some(index) => {
            return Err(Error::invalid(
                "block",
                &index,
                &format!("the text has {}", counted(blocks.len(), "block")),
            ));
        }
        None => likeliest(&found, &blocks, screen, choice),
    };
    let mut paste = Paste {
        blocks,
        chosen: chosen.clone().ok(),
        kinds: Vec::new(),
        notations: Vec::new(),
        outcome: Outcome::Log(String::new()),
    };
    paste.outcome = match chosen.and_then(|index| paste.read_block(&found, index, screen, choice)) {
        Err(error) if error.kind() == ErrorKind::OutOfMemory => return Err(error),
        outcome => outcome.unwrap_or_else(Outcome::Refused),
    };
    Ok(paste)
}

/// The grids and lists come first, so that they have the same indices as in `found`.
fn summaries(found: &Found) -> Vec<BlockSummary> {
    let ends = |lines: &std::ops::RangeInclusive<u32>| (*lines.start(), *lines.end());
    let kind = |block: &Block| {
        if matches!(block.shape, Shape::Grid | Shape::Empty) { BlockKind::Grid } else { BlockKind::List }
    };
    let others = [
        (found.cases != Likeness::None).then(|| (BlockKind::Cases, (1, lines(found.text).count() as u32))),
        found.map.as_ref().map(|(lines, _)| (BlockKind::Map, ends(lines))),
        found.log.as_ref().map(|log| (BlockKind::Log, ends(&log.lines))),
        found.program.as_ref().map(|lines| (BlockKind::Program, ends(lines))),
    ];
    let all = found.blocks.iter().map(|block| (kind(block), block.lines)).chain(others.into_iter().flatten());
    all.map(|(kind, (first_line, last_line))| {
        let lines = if first_line == last_line {
            format!("line {first_line}")
        } else {
            format!("lines {first_line}–{last_line}")
        };
        BlockSummary { kind, first_line, last_line, label: format!("{kind:?}, {lines}") }
    })
    .collect()
}

fn likeliest(found: &Found, blocks: &[BlockSummary], screen: &Screen, choice: Choice) -> Result<usize> {
    let first = |kind| blocks.iter().position(|block| block.kind == kind);
    let is_cases = choice.options.kind.is_none()
        && match found.cases {
            Likeness::Plain => !found.has_output(),
            // Two squares that are not a move are a case, unless they begin or end where the problem does.
            Likeness::Possible => {
                let squares = || shape::names(cases::input(&found.scan).values());
                let is_at = |asked: Option<Square>, own| {
                    screen.is_set && asked.is_some_and(|Square { x, y }| own == Some((x as i32, y as i32)))
                };
                !found.has_output()
                    && !shape::is_mostly_moves(squares())
                    && !is_at(screen.question.start, squares().next())
                    && !is_at(screen.question.target, squares().next_back())
            }
            Likeness::None => false,
        };
    // "To get from e2 to e4 takes 2 moves" answers a case, though it has a queue's word in it.
    let is_answered =
        || cases::read(found.text, &found.scan, None).is_ok_and(|read| read.outputs.len() == read.all.len());
    let is_log = found.log.as_ref().is_some_and(|log| log.is_search || crate::check::log::is_log(found.text))
        && choice.options.kind.is_none()
        && !(is_cases && is_answered());
    if let Some(index) =
        first(BlockKind::Log).filter(|_| is_log).or(first(BlockKind::Cases).filter(|_| is_cases))
    {
        return Ok(index);
    }
    let other = [BlockKind::Map, BlockKind::Program, BlockKind::Log].into_iter().find_map(first);
    found.answer()?.or(other).ok_or_else(|| not_an_answer(found))
}

impl Paste {
    fn read_block(
        &mut self,
        found: &Found,
        index: usize,
        screen: &Screen,
        choice: Choice,
    ) -> Result<Outcome> {
        let BlockSummary { kind, first_line, last_line, .. } = self.blocks[index];
        match (kind, &found.map) {
            (BlockKind::Cases, _) => {
                self.notations = PAIRS.into();
                let chosen = choice.options.notation;
                CaseList::of(&cases::read(found.text, &found.scan, chosen)?, chosen, screen.notation)
                    .map(Outcome::Cases)
            }
            (BlockKind::Map, Some((_, map))) => {
                map.clone().map(|Map { board, start, target }| Outcome::Map { board, start, target })
            }
            (BlockKind::Log, _) => {
                let mut log = String::new();
                log.try_reserve(found.text.len() + 1).map_err(|_| memory::out_of_memory())?;
                for (number, line) in lines(found.text).take(last_line as usize) {
                    log.extend([if number < first_line { "" } else { line }, "\n"]);
                }
                Ok(Outcome::Log(log))
            }
            (BlockKind::Program, _) => Ok(Outcome::Program {
                message: "This is a program, not an answer. Run it in the lab, or paste what it prints."
                    .into(),
                move_order: MoveOrder::find(found.text, choice.options.notation.unwrap_or(screen.notation)),
            }),
            _ => {
                let block = &found.blocks[index];
                self.kinds = vec![AnswerKind::Path, AnswerKind::Tour];
                match block.shape {
                    Shape::Grid | Shape::Empty => self.kinds.push(AnswerKind::Distances),
                    Shape::Names => self.notations.push(Notation::Chess),
                    Shape::Numbers => self.notations.push(Notation::Index),
                    _ => self.notations = PAIRS.into(),
                }
                judge(found, block, screen, choice)
            }
        }
    }
}

fn judge(found: &Found, block: &Block, screen: &Screen, choice: Choice) -> Result<Outcome> {
    let check = |question: &Question, mode| {
        let wording = choice.options.notation.unwrap_or(screen.notation);
        let mut terms = Terms::new(question, choice.options);
        (terms.mode, terms.wording, terms.usual) = (mode, wording, screen.question.board.as_ref());
        answer::check(found, block, &terms)
    };
    let own = || check(&Question::default(), None);
    let is_unchosen = choice.block.is_none() && choice.options.kind.is_none();
    let is_export = found.scan.title.is_some()
        || shape::is_bare_csv(found.text)
            && block.shape == Shape::Grid
            && own().is_ok_and(|own| own.verdict.valid);
    let mode = if screen.is_tour { AnswerKind::Tour } else { AnswerKind::Path };
    let here = (screen.is_set && !is_export).then(|| check(&screen.question, Some(mode))).transpose()?;
    let has_ends = screen.question.start.or(screen.question.target).is_some();
    let (opens, here) = (here.is_none(), here.map_or_else(own, Ok)?);
    if is_unchosen && found.may_be_input(block, &here.verdict) && (opens || !here.is_related || !has_ends) {
        return Err(other_judge_input(block.lines.0));
    }
    // With no target on screen, a tour would pass for a long path.
    let is_settled = opens || here.grade == Grade::Right || here.verdict.ambiguous;
    let there = if is_settled { None } else { own().ok() };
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
            here: Answer::of(here)?,
            there: Answer::of(there)?,
        },
        None => Outcome::Answer { answer: Answer::of(here)?, opens },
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
    fn of(Checked { verdict, grade, .. }: Checked) -> Result<Self> {
        let (Grade::Long(_), Some(&start)) = (grade, verdict.path.first()) else {
            return Ok(Self { verdict, shortest: Vec::new() });
        };
        let mut search = path_search(&verdict.board, start, verdict.target, &PathOptions::default())?;
        search.advance(u64::MAX);
        Ok(Self { shortest: search.path()?, verdict })
    }
}
