//! A program that takes no problem from us is run as it is.
//!
//! A tour that it prints is checked by itself. Any other answer is judged only on a problem that the student has set.

use super::answer::{Answer, Part, Reader, Scanned};
use super::cases::{Case, Exercise};
use super::causes::{Cause, CauseRule};
use super::grade::{Attempt, Grade, grid_text};
use super::how::{Channel, How, Origin};
use super::printed::Printed;
use super::program::End;
use super::report::{Report, Shown, Status, counted};
use super::session::{Outcome, Session};
use super::task::Task;
use super::verdict::one_square_short;
use crate::check::layout::{Field, Layout};
use crate::check::point::point_of;
use crate::{AnswerKind, Board, Notation, Question, ReadOptions, Square, Verdict};

const LIMIT_MS: u32 = 6000;
/// A shorter list of squares is likelier to be a path than a tour.
const FEWEST_TOUR_SQUARES: usize = 12;

pub(super) async fn judge(session: &mut Session<'_>) -> Outcome<Report> {
    let task = session.task;
    let scanned = Scanned::new(session.run_script(&task.input, LIMIT_MS).await?);
    let reply = &scanned.reply;
    let stated = task.problem.as_ref().map(|problem| problem.case()).transpose()?;
    let tour = printed_tour(&scanned.output);
    let has_ended = matches!(reply.end, End::Returned | End::OutOfInput);

    let report = match (task.exercise, tour) {
        (Exercise::Path, Some((_, verdict))) if verdict.valid => Report::other_exercise(Exercise::Tour),
        (Exercise::Tour, Some((text, verdict)))
            if reply.end == End::Returned || verdict.valid && reply.end != End::Error =>
        {
            of_tour(text, &verdict)
        }
        // What it does with no input, when it needs some, is no fault of its own.
        _ if reply.has_read && task.input.trim().is_empty() && !has_ended => {
            Report::no_verdict(ask(UNKNOWN_LAYOUT))
        }
        _ if !has_ended => Report::of_ending(reply, LIMIT_MS),
        _ => match stated.and_then(|case| on_stated_problem(&case, &scanned)) {
            Some(report) => report,
            None => Report::no_verdict(ask(what_is_unknown(&scanned, task))),
        },
    };
    Ok(Report { output: reply.all_output(), ..report })
}

const UNKNOWN_LAYOUT: &str = "It reads input, but in no layout that we tried. What does it read?";

fn ask(question: &str) -> String {
    format!("{question} Until that is known, there is no verdict.")
}

fn what_is_unknown(scanned: &Scanned, task: &Task) -> &'static str {
    let (reply, has_printed) = (&scanned.reply, !scanned.output.text.trim().is_empty());
    if reply.has_read && reply.end == End::OutOfInput {
        UNKNOWN_LAYOUT
    } else if has_printed && task.problem.is_some() {
        "What it printed is not one number of moves, one path or one tour. Which is its answer? Print that alone."
    } else if reply.has_read {
        "It reads input, but its answers fit no layout that we tried. What does it read, or which problem did it solve?"
    } else if task.functions.is_empty() {
        "It reads no input, and has no function that can be called from here. Which problem did it solve?"
    } else if has_printed {
        "It ran, but none of its functions answered our problems. How is it called, or which problem did it solve?"
    } else {
        "It printed nothing, and none of its functions answered our problems. How is it called?"
    }
}

/// A grid of move numbers, or any whole tour, with its check.
fn printed_tour(printed: &Printed) -> Option<(String, Verdict)> {
    let options = ReadOptions::default().kind(AnswerKind::Tour);
    let is_whole = |verdict: &Verdict| {
        verdict.valid && verdict.path.len() >= FEWEST_TOUR_SQUARES && !verdict.board.has_blocked()
    };
    if let Some(verdict) = options.check_answer(&printed.text, &Question::default()).ok().filter(is_whole) {
        let names: Vec<_> = verdict.path.iter().map(Square::to_string).collect();
        return Some((names.join(" "), verdict));
    }
    // Of several square grids in a row, the last is the program's last word.
    let width = printed.grid.first()?.len();
    let grid = printed
        .grid
        .rchunks(if printed.grid.len().is_multiple_of(width) { width } else { usize::MAX })
        .next()?;
    let board = Board::new(width as u32, grid.len() as u32).ok()?;
    let text = grid_text(grid);
    let verdict =
        options.check_answer(&text, &Question { board: Some(board), ..Question::default() }).ok()?;

    // A table of distances or of degrees repeats its numbers. So may a board with holes, marked in its own way.
    let mut numbers: Vec<_> = grid.iter().flatten().copied().filter(|&number| number > 0).collect();
    let count = numbers.len();
    numbers.sort_unstable();
    numbers.dedup();
    let start = verdict.path.first().copied().unwrap_or(Square::new(1, grid.len() as u32));
    let has_tour = Case { board: verdict.board.clone(), start, target: None }.is_solvable();
    (verdict.valid || count > 1 && numbers.len() == count && has_tour && !verdict.ambiguous)
        .then_some((text, verdict))
}

fn of_tour(text: String, verdict: &Verdict) -> Report {
    let start = verdict.path.first().copied().unwrap_or(Square::new(1, verdict.board.height()));
    let problem = Case { board: verdict.board.clone(), start, target: None }.problem();
    let shown = Shown {
        problem,
        given: None,
        expected: "a tour".into(),
        got: None,
        answer: Some(text),
        says_none: false,
    };
    let message =
        format!("It takes no problem, so only the tour that it printed is checked. {}", verdict.message);
    if verdict.valid {
        return Report { cases: 1, examples: vec![shown], ..Report::new(Status::Passed, "Passed", message) };
    }
    let cause = (verdict.path.len() + 1 == verdict.board.area()).then(one_square_short);
    Report { cases: 1, failure: Some(shown), cause, ..Report::new(Status::Failed, "Wrong answer", message) }
}

/// It gives nothing if the output is not plainly one answer.
fn on_stated_problem(case: &Case, scanned: &Scanned) -> Option<Report> {
    let printed = &scanned.output;
    let layout = Layout { is_counted: false, is_spread: false, lines: vec![vec![Field::Start]] };
    let attempt = |part, notation| {
        let how = How { channel: Channel::Input(layout.clone()), notation, origin: Origin::Stated };
        Attempt::new(case, scanned, &how, Reader::InOutput(part))
    };
    let is_path = case.target.is_some();
    let attempt = if is_path && printed.moves.is_some() {
        attempt(Part::Moves, Notation::RowCol)
    } else if is_path && printed.numbers.len() == 1 || printed.says_no && printed.numbers.is_empty() {
        attempt(if is_path { Part::FromEnd(0) } else { Part::Grid }, Notation::RowCol)
    } else {
        // A list of squares shows its own notation, by beginning on the start and ending on the target.
        let notations = [Notation::RowCol, Notation::RowCol1, Notation::Xy, Notation::Xy0];
        let ends = [Some(case.start), case.target].map(|end| end.map(point_of));
        let has_ends = |attempt: &Attempt| matches!(&attempt.answer, Answer::Walk(walk) if printed.squares.len() > 2 && [walk.first().copied(), walk.last().copied()] == ends);
        notations.into_iter().map(|notation| attempt(Part::Squares, notation)).find(has_ends)?
    };
    let shown = Shown { answer: None, ..attempt.shown(None) };
    if attempt.grade == Grade::Right {
        let truth = match (is_path, case.distance()) {
            (true, Some(moves)) => format!("the shortest way takes {}", counted(moves as usize, "move")),
            (true, None) => "there is no way".into(),
            (false, _) => "there is no tour".into(),
        };
        let message =
            format!("On the problem that you set, {truth}, as it printed. No other case was tested.");
        return Some(Report {
            cases: 1,
            examples: vec![shown],
            ..Report::new(Status::Passed, "Passed", message)
        });
    }
    let got = attempt.moves().map_or("that there is none".into(), |moves| moves.to_string());
    let mut report =
        Report::new(Status::Failed, "Wrong answer", attempt.complaint(&format!("printed {got}")));
    // Every way to a square has the same parity, so a count that is one out is no way's length.
    if attempt.moves().zip(case.distance()).is_some_and(|(claimed, fewest)| claimed.abs_diff(fewest) == 1) {
        let message =
            "Its count is out by one. The start is at 0 moves, and the move onto the target counts once.";
        report.cause = Some(Cause { rule: CauseRule::OffByOne, message: message.into(), moves: None });
    }
    (attempt.grade == Grade::Wrong).then_some(Report { cases: 1, failure: Some(shown), ..report })
}
