//! Cases as the page lists them, each with our answer beside the program's.

use super::case::{self, Cases, Place};
use crate::check::text::{refusal::counted, shape::PAIRS};
use crate::{Notation, Square, error::Result, memory};
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CaseList {
    /// How many there are, how they were counted, and how any output compares.
    pub message: String,
    pub notation: Notation,
    /// Whether counting from 0 would give other answers, and nothing says which is meant.
    pub ambiguous: bool,
    pub cases: Vec<Case>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Case {
    /// The case in the text's own coordinates.
    pub label: String,
    /// An unbounded case is given a board with room to spare.
    pub width: u32,
    pub height: u32,
    pub start: Square,
    pub target: Square,
    pub blocked: Vec<Square>,
    /// Missing if the target cannot be reached.
    pub moves: Option<u32>,
    /// If the list is ambiguous and this case differs, its answer counting from 0; -1 for unreachable.
    pub moves_from_zero: Option<i32>,
    /// What the program printed, and whether that is our answer. Neither is called wrong while both may be.
    pub output: Option<i32>,
    pub is_right: Option<bool>,
}

impl CaseList {
    pub(in crate::check::text) fn of(
        read: &Cases,
        chosen: Option<Notation>,
        on_screen: Notation,
    ) -> Result<Self> {
        // The page's notation counts if the cases make sense in it.
        let preferred =
            Some(on_screen).filter(|notation| PAIRS.contains(notation) && read.solve(*notation).is_ok());
        let asked = chosen.or(preferred);
        let notation = read.counting(asked);
        let is_absolute = read.are_absolute();
        let is_open = asked.is_none() && matches!(notation, Notation::Xy | Notation::RowCol1) && !is_absolute;
        let zero_based = if notation.is_row_first() { Notation::RowCol } else { Notation::Xy0 };
        let from_zero = is_open.then(|| read.solve(zero_based).ok()).flatten().unwrap_or_default();
        let mut cases = memory::reserved(read.all.len())?;
        for (index, (written, moves)) in read.all.iter().zip(read.solve(notation)?).enumerate() {
            let ((board, start, target), number) =
                (written.place(notation)?, |moves: Option<u32>| moves.map_or(-1, |moves| moves as i32));
            let (ours, output) = (number(moves), read.outputs.get(index).copied());
            let moves_from_zero =
                from_zero.get(index).map(|&other| number(other)).filter(|&other| other != ours);
            let is_right = output
                .filter(|&output| moves_from_zero.is_none_or(|other| output != other && output != ours));
            cases.push(Case {
                label: written.label(notation),
                width: board.width(),
                height: board.height(),
                start,
                target,
                blocked: board.blocked_cells().map(|cell| board.square(cell)).collect(),
                moves,
                moves_from_zero,
                output,
                is_right: is_right.map(|output| output == ours),
            });
        }
        let doubtful = cases
            .iter()
            .enumerate()
            .find_map(|(index, case)| Some((index + 1, case.moves, case.moves_from_zero?)));
        let mut message = comparison(&cases, read.outputs.len(), doubtful.is_some());
        if let Some((number, moves, other)) = doubtful {
            let moves = moves.map_or(-1, i64::from);
            message += &format!(
                " Nothing says how squares count, so from 1 was assumed: case {number} is {moves} counting from 1, but {other} counting from 0."
            );
        } else if !is_absolute {
            message += &format!(" Read as {}.", notation.description());
        }
        Ok(Self { message, notation, ambiguous: doubtful.is_some(), cases })
    }
}

fn comparison(cases: &[Case], outputs: usize, is_ambiguous: bool) -> String {
    let count = counted(cases.len(), "case");
    let mut wrong = cases.iter().enumerate().filter(|(_, case)| case.is_right == Some(false));
    match wrong.next() {
        _ if outputs == 0 => format!("{count}."),
        Some((index, case)) => format!(
            "Wrong. The output differs from ours in {} of {count}. Case {} is {}, not {}.",
            wrong.count() + 1,
            index + 1,
            case.moves.map_or(-1, i64::from),
            case.output.unwrap_or_default(),
        ),
        None if outputs != cases.len() => {
            format!("Wrong. The output has {} for {count}.", counted(outputs, "answer"))
        }
        None if is_ambiguous => format!("Ambiguous. The output for {count} depends on how squares count."),
        None => format!("Right. The output agrees with ours in {count}."),
    }
}

impl Cases {
    /// Whether their squares mean the same under any notation.
    pub(crate) fn are_absolute(&self) -> bool {
        self.all.iter().all(|case| case.start.is_name && case.target.is_name || !case.is_bounded())
    }
}

impl case::Case {
    /// The case in the text's own words.
    fn label(&self, notation: Notation) -> String {
        let name = |place: Place| match place.point {
            (x, y) if place.is_name => Square::new(x as u32, y as u32).to_string(),
            (number, _) if notation == Notation::Index && self.is_bounded() => number.to_string(),
            (x, y) => format!("({x}, {y})"),
        };
        let board = self.size.map_or("no edges".into(), |size| format!("{}×{}", size.width, size.height));
        format!("{board}, {} to {}", name(self.start), name(self.target))
    }
}
