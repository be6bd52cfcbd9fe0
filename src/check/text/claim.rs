//! Checks an answer that has no squares: the fewest moves, or that there is no path or tour.

use super::checked::Checked;
use super::context::ReadContext;
use super::judge::Grade;
use super::question::{AnswerKind, Question, Verdict};
use super::recognise::claim::Claim;
use super::refusal::{counted, error_at};
use crate::{TourAnswer, distance, error::Result, find_tour};

pub(super) fn judge(claim: Claim, line: u32, context: &ReadContext) -> Result<Checked> {
    let kind = context.options.kind.or(context.mode).unwrap_or(AnswerKind::Tour);
    let unasked =
        |what| error_at(line, format_args!("this answer has no squares, so the problem needs {what}"));
    let Question { board: Some(board), start: Some(start), target, closed } = &context.question else {
        return Err(unasked("a start"));
    };
    let name = |square| context.wording.name(square, board);
    let (valid, message) = if kind == AnswerKind::Path {
        let target = target.ok_or_else(|| unasked("a target"))?;
        let ends = format!("from {} to {}", name(*start), name(target));
        let fewest = distance(board, *start, target, context.moves)?;
        let truth = match fewest {
            Some(fewest) => format!("A shortest path {ends} has {}", counted(fewest as usize, "move")),
            None => format!("There is no path {ends}"),
        };
        match (claim, fewest) {
            (Claim::FewestMoves(said), Some(fewest)) if said != fewest => {
                (false, format!("{truth}, not {said}."))
            }
            (claim, _) => (matches!(claim, Claim::Impossible) == fewest.is_none(), format!("{truth}.")),
        }
    } else {
        let tour = if *closed { "closed tour" } else { "tour" };
        match (claim, find_tour(board, *start, *closed)?) {
            (Claim::FewestMoves(_), _) => return Err(error_at(line, "a number alone is not a tour")),
            (_, TourAnswer::Found(_)) => (false, format!("There is a {tour} from {}.", name(*start))),
            (_, TourAnswer::None(_)) => (true, format!("There is no {tour} from {}.", name(*start))),
            (_, TourAnswer::GaveUp { .. }) => {
                return Err(error_at(
                    line,
                    "this cannot be checked: our own search found no tour, nor a proof",
                ));
            }
        }
    };
    let (path, target) = (vec![*start], target.filter(|_| kind == AnswerKind::Path));
    let verdict = Verdict {
        valid,
        message,
        path,
        target,
        closed: *closed,
        ..Verdict::new(kind, None, board, context.moves)
    };
    Ok(Checked::new(verdict, if valid { Grade::Right } else { Grade::Wrong }))
}
