//! Stage two: reads one block under each reading that the question leaves open, and gives one verdict.

use super::checked::Checked;
use super::context::{ReadContext, Stated};
use super::grid::Grid;
use super::judge::{self, Goal, Grade, Walk, square_of};
use super::list::{List, Placing, Room};
use super::notation_fit::Fit;
use super::question::{AnswerKind, Question, Verdict, covers_most, size_of};
use super::recognise::{Block, Content, Document, answer::Rows, map};
use super::refusal::error_at;
use super::shape::{self, Shape};
use super::sheet::Table;
use super::{claim, distances, evidence};
use crate::check::{lexer::lines, point::point_of};
use crate::{Board, Notation, Square, error::Result};

/// A path with this many moves to spare may as well be the beginning of a tour.
const WANDERING: usize = 6;

pub(super) fn check(document: &Document, block: &Block, context: &ReadContext) -> Result<Checked> {
    let (mut context, is_asked, line) =
        (context.clone(), context.question.board.is_some(), *block.lines.start());
    let map = document.blocks.iter().find_map(|block| match &block.content {
        Ok(Content::Map(map::Map { board, start, target })) => {
            let question =
                Question { board: Some(board.clone()), start: *start, target: *target, closed: false };
            Some(Stated::new(question, context.moves))
        }
        _ => None,
    });
    let stated = document.export.as_ref().or(map.as_ref());
    if let Some(stated) = stated.filter(|_| !is_asked) {
        context.adopt(stated);
    }
    if context.options.kind.or(context.mode) == Some(AnswerKind::Tour) {
        context.moves.require_knight("tours are")?;
    }
    let rows = match block.content.as_ref().map_err(Clone::clone)? {
        Content::Answer(rows) => rows,
        Content::Claim(claim) => return Ok(Checked::of(vec![claim::judge(*claim, line, &context)?], false)),
        _ => return Err(document.no_answer()),
    };
    let (is_assumed, table) =
        (context.question.board.is_none(), document.passages.sheet.table(rows.range.clone()));
    let is_declared = document.export.is_some()
        || context.options.kind.is_some()
        || !is_assumed && rows.shape == Shape::Names && !rows.has_count && table.ordinals().len() < 2;
    let reader = Reader { document, block, rows, line, table, context, is_asked };
    let readings = match stated.and_then(|stated| reader.wrong_size(stated.question.board.as_ref()?)) {
        Some(wrong) => vec![wrong],
        None => reader.readings()?,
    };
    if !is_declared && !readings.iter().any(|checked| checked.has_evidence) {
        return Err(evidence::too_little(line, rows.shape, &reader.context.moves));
    }
    Ok(Checked::of(readings, is_assumed))
}

struct Reader<'a> {
    document: &'a Document<'a>,
    block: &'a Block,
    rows: &'a Rows,
    line: u32,
    table: Table<'a>,
    context: ReadContext<'a>,
    /// Whether the board came from the question, not from the text.
    is_asked: bool,
}

impl Reader<'_> {
    /// At least one, the likeliest first.
    fn readings(&self) -> Result<Vec<Checked>> {
        let (line, shape) = (self.line, self.rows.shape);
        let wants_table = self.context.options.kind == Some(AnswerKind::Distances);
        match (shape, self.context.question.board.as_ref().map(size_of)) {
            (Shape::Empty, _) => Err(error_at(line, "this board has no moves on it")),
            (Shape::Names, _) if wants_table => {
                Err(error_at(line, "this is a list of squares, not a table of distances"))
            }
            (Shape::Grid, _) => self.grid_or_wrapped_list(),
            _ if wants_table => self.grid(),
            (Shape::GridOrPairs, Some(size)) if size == (2, self.table.rows.len() as u32) => self.grid(),
            (Shape::GridOrPairs, None) if self.context.options.notation.is_none() => Err(error_at(
                line,
                "it is ambiguous whether this is a grid two wide or a list: write squares as (x, y)",
            )),
            _ => self.list(shape),
        }
    }

    /// Rows of numbers that make no sense as a grid may be the numbers of squares, wrapped over lines.
    fn grid_or_wrapped_list(&self) -> Result<Vec<Checked>> {
        let (grid, values) = (self.grid(), self.table.values());
        let is_sound = |readings: &Vec<Checked>| {
            readings[0].verdict.reading.kind == AnswerKind::Distances || readings[0].verdict.path.len() > 3
        };
        if grid.as_ref().is_ok_and(is_sound)
            || values.len() < 12
            || !values.iter().all(|value| value.number() >= Some(0))
        {
            return grid;
        }
        self.list(Shape::Numbers)
            .ok()
            .filter(|list| list[0].verdict.path.len() * 2 > values.len())
            .map_or(grid, Ok)
    }

    fn wrong_size(&self, own: &Board) -> Option<Checked> {
        let board = self.context.question.board.as_ref().filter(|&board| size_of(board) != size_of(own))?;
        let ((own_width, own_height), (width, height)) = (size_of(own), size_of(board));
        let kind = self.context.options.kind.or(self.context.mode).unwrap_or(AnswerKind::Tour);
        let verdict = Verdict {
            message: format!(
                "The sizes differ: the answer is {own_width}×{own_height}, but the board is {width}×{height}."
            ),
            target: self.context.question.target,
            closed: self.context.question.closed,
            ..Verdict::new(kind, None, board, self.context.moves)
        };
        Some(Checked { is_related: false, ..Checked::new(verdict, Grade::Wrong) })
    }

    fn grid(&self) -> Result<Vec<Checked>> {
        let (grid, line) = (Grid::new(self.table, self.context.moves)?, self.line);
        let ReadContext { question, options, mode, wording, .. } = &self.context;
        let is_titled = self.document.export.is_some();
        let is_table = match options.kind {
            Some(kind) => kind == AnswerKind::Distances,
            None => match &self.document.export {
                Some(title) => title.kind == AnswerKind::Distances,
                None => *mode == Some(AnswerKind::Distances) || grid.is_like_distances()?,
            },
        };
        let is_digit_map = grid.numbers().all(|number| number < 2) && grid.numbers().sum::<usize>() > 1;
        if is_digit_map && !is_titled && options.kind.is_none() {
            return Err(map::drawn_in_digits(line));
        }
        let has_evidence = || evidence::bears_out_grid(&grid, &grid.moves);
        if let Some(wrong) = self.wrong_size(&grid.board) {
            return Ok(vec![Checked { has_evidence: grid.board.area() > 1 && has_evidence(), ..wrong }]);
        }
        // The title of an exported grid leaves the blocked squares to the grid.
        let board = question.board.as_ref().filter(|_| self.is_asked || !is_titled).unwrap_or(&grid.board);
        let has_own_walls = grid.board.has_blocked() && grid.board != *board;
        let mut readings = if is_table {
            let verdict = distances::judge(&grid, board, question, *wording)?;
            let is_related = question.start.is_none() || question.start == distances::origin(&grid, board);
            let grade = if verdict.valid { Grade::Right } else { Grade::Wrong };
            vec![Checked { is_related, ..Checked::new(verdict, grade) }]
        } else {
            let walk = grid.walk(board, question.start, *wording)?;
            let mut judged = self.judged(&walk, None, None)?;
            let Verdict { path, reading, message, valid, .. } = &mut judged[0].verdict;
            let stops_short = path.len() == walk.length && covers_most(path.len(), board.free_squares());
            if stops_short
                && path.len() < board.free_squares()
                && question.board.is_none()
                && reading.kind == AnswerKind::Tour
            {
                *message += " If the squares with no number are holes, write # on them.";
            }
            // A program that counts from 1, and is stuck a square short of an open tour, prints the same grid.
            if let [zero, one, .., last] = path[..]
                && (*valid && path.len() == board.free_squares() && walk.naming.first == 0)
                && (question.start.is_none() && !is_titled && !grid.moves.allows(last, zero))
            {
                let (zero, one) = (wording.name(zero, board), wording.name(one, board));
                *message += &format!(
                    " That counts from 0. If 0 marks an unvisited square, it is wrong: it starts on {one} and misses {zero}."
                );
            }
            judged
        };
        let has_evidence = question.board.is_some() || readings[0].verdict.valid || has_evidence();
        for checked in &mut readings {
            (checked.is_related, checked.has_evidence) = (checked.is_related && !has_own_walls, has_evidence);
        }
        Ok(readings)
    }

    fn list(&self, shape: Shape) -> Result<Vec<Checked>> {
        let (ReadContext { question, options, wording, usual, .. }, passages) =
            (&self.context, &self.document.passages);
        let mut list = List::read(
            self.table,
            shape,
            question.board.as_ref().map_or(0, Board::width),
            self.context.moves,
        )?;
        let (first, last) = self.block.lines.clone().into_inner();
        let own = lines(self.document.text).take(last as usize).skip(first as usize - 1);
        list.follow_back(own.map(|(_, line)| line.matches("<-").count() + line.matches('←').count()).sum());
        if let Some(start) = passages.start.filter(|_| shape != Shape::Numbers) {
            list.begin_at(start)?;
        }
        let titled = passages.side.and_then(|side| Board::new(side, side).ok());
        let room = Room { board: question.board.as_ref().or(titled.as_ref()), usual: *usual };
        let mut placings = Vec::new();
        for placing in list.placings(options.notation, room, question)? {
            placings.push((Fit::of(&list, &placing, question), placing));
        }
        // An echoed call names the ends that the program was given, unless it asked for a tour.
        let is_path =
            !self.is_asked && question.target.is_none() && !list.is_like_tour(placings[0].1.board.area());
        let call = passages.calls.iter().rfind(|call| is_path && call.line <= first);
        let ends =
            |placing: &Placing| call.map(|call| call.ends.map(|point| square_of(placing.point(point))));
        placings.retain(|(_, placing)| ends(placing).iter().flatten().all(|&end| placing.board.is_free(end)));
        if let Some(call) = call.filter(|_| placings.is_empty()) {
            return Err(error_at(call.line, "this call names a square off the board: give the problem too"));
        }
        // `Board(8, 8, 1, 1)` looks like such a call, and names no ends.
        let is_followed = |placing: &Placing| ends(placing).is_some_and(|ends| list.follows(ends, placing));
        if let Some(call) = call.filter(|_| !placings.iter().any(|(_, placing)| is_followed(placing))) {
            let cause =
                "the list shares neither end with this call: give the problem too, or leave the call out";
            return Err(error_at(call.line, cause));
        }
        // The sort keeps the order of equals, which is the order of likelihood.
        placings.sort_by_key(|(fit, placing)| std::cmp::Reverse((*fit, placing.notation == *wording)));
        let best = placings[0].0;

        let is_chosen = options.notation == Some(Notation::Index) || options.kind.is_some();
        let (moves, steps) =
            placings.iter().map(|(_, placing)| placing.count_moves(&list)).max().unwrap_or_default();
        let is_walk = moves * 2 > steps && (steps > 1 || best.shared_ends > 0) || best.shared_ends > 1;
        if shape == Shape::Numbers && !is_chosen && !is_walk {
            let cause = "this is not a grid or a list of squares: put each row or square on a line";
            return Err(error_at(first, cause));
        }
        let joins_ends = best.shared_ends + u8::from(best.leaves_out_start) > 1;
        if list.len() == 1
            && self.document.export.is_none()
            && !joins_ends
            && placings[0].1.board.free_squares() > 1
        {
            return Err(error_at(first, "one square is not an answer: give a whole path or tour"));
        }

        let is_preferred = placings[0].1.notation == *wording;
        let mut readings: Vec<Checked> = Vec::new();
        for (index, (fit, placing)) in placings.iter().enumerate() {
            // The notation in use settles a tie, and is heard even when another suits the question better.
            let is_open = fit.rivals(best)
                && !(is_preferred && *fit == best)
                && (shape != Shape::Numbers || placing.count_moves(&list).0 * 2 > moves);
            if index > 0 && !is_open && !(placing.notation == *wording && shape != Shape::Numbers) {
                continue;
            }
            let left_out = question.start.filter(|_| fit.leaves_out_start);
            let call = ends(placing);
            let left_out =
                left_out.or(call.map(|ends| ends[0]).filter(|&start| list.leaves_out(start, placing, false)));
            let judged = self.judged(&list.walk(placing, left_out, *wording)?, Some(placing), call)?;
            let is_whole = judged[0].verdict.valid && judged[0].verdict.reading.kind == AnswerKind::Tour;
            // A whole tour does not come about by misreading.
            if is_whole && (index == 0 || fit.is_near(best) && !is_preferred) {
                if placing.notation == *wording || placings.iter().all(|other| other.1.notation != *wording) {
                    return Ok(judged);
                }
                readings.clear();
            }
            readings.extend(judged);
        }
        let bears_out =
            |(_, placing): &(Fit, Placing)| evidence::bears_out_list(&list, placing, self.rows.has_count);
        let has_evidence = best.shared_ends > 0 && list.has_numbers_in_order
            || call.is_some()
            || placings.iter().any(bears_out);
        for checked in &mut readings {
            (checked.is_related, checked.has_evidence) =
                (checked.is_related || best.shared_ends > 0, has_evidence);
        }
        Ok(readings)
    }

    /// Judges a walk as what was asked, or else as what it looks like, and as the other kind too if it may be that.
    fn judged(
        &self,
        walk: &Walk,
        placing: Option<&Placing>,
        call: Option<[Square; 2]>,
    ) -> Result<Vec<Checked>> {
        let ReadContext { question, options, mode, must_be_shortest, .. } = &self.context;
        let (first, last) = (walk.points.first().copied(), walk.points.last().copied());
        let is_related = question.start.is_none() && question.target.is_none()
            || question.start.is_some_and(|start| first == Some(point_of(start)))
            || question.target.is_some_and(|target| last == Some(point_of(target)));
        // A faulty path still needs a target: the last square that it could stand on.
        let end =
            walk.points.iter().map(|&point| square_of(point)).rfind(|&square| walk.board.is_free(square));
        let judge_as = |kind| -> Result<Checked> {
            let goal = Goal {
                start: question.start.or(call.map(|ends| ends[0])),
                target: question
                    .target
                    .or(call.map(|ends| ends[1]))
                    .or(end)
                    .filter(|_| kind == AnswerKind::Path),
                closed: question.closed,
                must_be_shortest: *must_be_shortest || call.is_some(),
            };
            let (verdict, grade) = judge::judge(walk, goal, placing.map(|placing| placing.notation))?;
            let how = placing.map(Placing::description).unwrap_or_default();
            Ok(Checked { is_related, how, ..Checked::new(verdict, grade) })
        };
        if let Some(kind) = options.kind.or(*mode).or(call.map(|_| AnswerKind::Path)) {
            return Ok(vec![judge_as(kind)?]);
        }
        let is_bare_export = placing.is_none() && shape::is_bare_export(self.document.text);
        let is_like_tour =
            covers_most(walk.length, walk.board.free_squares()) || walk.length == 1 && !is_bare_export;
        let likely = judge_as(if is_like_tour { AnswerKind::Tour } else { AnswerKind::Path })?;
        let is_legal = likely.verdict.path.len() == walk.length;
        let may_be_other = match likely.grade {
            Grade::Wrong => is_like_tour && is_legal && walk.length > 1,
            Grade::Long(spare) => {
                spare >= WANDERING && !is_bare_export || judge::is_stuck(&likely.verdict.path, &walk.board)
            }
            Grade::Right => !is_like_tour && walk.length == 1,
        };
        if !may_be_other {
            return Ok(vec![likely]);
        }
        let other = judge_as(if is_like_tour { AnswerKind::Path } else { AnswerKind::Tour })?;
        // Most of a tour passes for a path only if it is a shortest one.
        Ok(if is_like_tour && other.grade != Grade::Right { vec![likely] } else { vec![likely, other] })
    }
}
