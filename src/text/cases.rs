//! Judge input: for each case a board, the knight and the target, and perhaps a program's output below.

use super::refusal::{board_at, error_at, stray};
use super::scan::Scan;
use super::shape::{self, Point, has_move_numbers};
use super::sheet::Table;
use super::token::{Kind, Token, Value, lines, tokenize};
use crate::error::{Error, Result};
use crate::{Board, MAX_SIDE, Notation, Square, distance, memory};

const MOST_CASES: usize = 100_000;
const ADVICE: &str = "Write each as N, then x y, then x y (or N last), or as two squares such as e2 e4";
const INCOMPLETE: &str = "this case is incomplete";
/// Squares round an unbounded problem's ends, which is more than any shortest path strays.
const MARGIN: i32 = 4;

/// A case as it was written.
#[derive(Clone, Default)]
pub(super) struct Written {
    /// The side of the board and its line; `None` if the board is unbounded.
    size: Option<(i32, u32)>,
    /// The start, the target, then any blocked squares, each with its line.
    pub points: Vec<(Point, u32)>,
    is_named: bool,
}

/// A case on its board, with its answer: `None` if the target cannot be reached.
pub(super) struct Solved {
    #[cfg(feature = "wasm")]
    pub problem: (Board, Square, Square),
    pub moves: Option<u32>,
}

#[derive(Default)]
pub(super) struct Cases {
    pub all: Vec<Written>,
    /// The numbers that were printed for them.
    pub outputs: Vec<i32>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Likeness {
    None,
    /// Two squares a line, which may as well be moves.
    Possible,
    /// It is meant as cases, though it may have a fault.
    Plain,
}

/// Where a case keeps the side of its board.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    SizeFirst,
    SizeLast,
    Chess,
}

/// All the data above the output.
pub(super) fn input(scan: &Scan) -> Table<'_> {
    let rows = &scan.sheet.rows;
    let output = scan
        .output
        .filter(|&output| rows.first().is_some_and(|row| row.line < output) || scan.input.is_some());
    scan.sheet.table(0..rows.partition_point(|row| output.is_none_or(|output| row.line < output)))
}

pub(super) fn likeness(text: &str, scan: &Scan) -> Result<Likeness> {
    if !named(text, scan)?.all.is_empty() {
        return Ok(Likeness::Plain);
    }
    let table = input(scan);
    let count = table.lone_number(0);
    let body = table.below(usize::from(count.is_some()));
    let (values, rows) = (body.values(), body.rows.len());
    let is_counted = count == Some(rows as i32);
    let is_readable = || read(text, scan, None).and_then(|cases| cases.solve(cases.counting(None))).is_ok();
    let is_plain = if values.is_empty() || values.len() > 8 * MOST_CASES {
        false
    } else if values.iter().all(|value| value.square().is_some()) {
        let is_chain = rows > 1 && values[1..].chunks_exact(2).all(|link| link[0] == link[1]);
        let moves = body.each_row().filter(|row| shape::is_mostly_moves(shape::names(row))).count();
        return Ok(match body.all_rows(|length| length == 2) && !is_chain {
            true if is_counted || rows > 1 && moves * 2 <= rows => Likeness::Plain,
            true => Likeness::Possible,
            false => Likeness::None,
        });
    } else if body.all_rows(|length| length == 5) {
        // A 5 above five rows of five may as well be the size of a grid.
        !(rows > 2 && has_move_numbers(values)?)
            && (is_counted && rows != 5 || rows > MAX_SIDE as usize || is_readable())
    } else {
        // Lines of one number among pairs. One at the top or the bottom may be the length of a list.
        let is_inside = (1..table.rows.len() - 1).any(|row| table.lone_number(row).is_some())
            || count.is_some_and(|count| rows as i64 == 3 * i64::from(count))
                && table.lone_number(rows).is_some();
        let has_pairs = table.each_row().any(|row| matches!(row.len(), 2 | 4));
        let is_one_passage =
            scan.passages.iter().filter(|passage| passage.rows.start < table.rows.len()).count() == 1;
        is_inside && has_pairs && is_one_passage && table.all_rows(|length| matches!(length, 1 | 2 | 4))
            || !(table.all_rows(|length| length == 2)
                || count.is_none() && rows > 1 && body.all_rows(|length| length > 2))
                && is_readable()
    };
    Ok(if is_plain { Likeness::Plain } else { Likeness::None })
}

pub(super) fn read(text: &str, scan: &Scan, notation: Option<Notation>) -> Result<Cases> {
    let cases = named(text, scan)?;
    if !cases.all.is_empty() {
        return Ok(cases);
    }
    let table = input(scan);
    let is_input = |line: u32| scan.output.is_none_or(|output| line < output) || table.lines().1 >= line;
    if let Some(flaw) =
        scan.passages.iter().filter(|passage| is_input(passage.line)).find_map(|p| p.flaw.clone())
    {
        return Err(flaw);
    }
    if table.rows.is_empty() {
        return Err(error_at(1, format_args!("there are no cases. {ADVICE}")));
    }
    let outputs = match scan.output.filter(|&output| output > table.lines().1) {
        Some(output) => printed(text, output)?,
        None => Vec::new(),
    };
    let error = match positional(table, notation) {
        Ok(all) => {
            let cases = Cases { all, outputs: outputs.clone() };
            match cases.all.iter().find_map(|case| case.place(cases.counting(notation)).err()) {
                Some(error) => error,
                None => return Ok(cases),
            }
        }
        Err(error) if error.to_string().contains(INCOMPLETE) => slip(text, table.lines()).unwrap_or(error),
        Err(error) => error,
    };
    // The output may follow with no heading, a line for each case that was counted.
    let count = table.lone_number(0).map_or(0, |count| count.max(0) as usize);
    let (above, below) = (table.rows.len().saturating_sub(count), table.rows.len());
    let below: Option<Vec<i32>> = (above..below).map(|row| table.lone_number(row)).collect();
    match (below, positional(table.part(0..above), notation), with_blocked(table)) {
        (Some(outputs), Ok(all), _) if all.len() == count && count > 0 => Ok(Cases { all, outputs }),
        (.., Some(case)) => Ok(Cases { all: vec![case], outputs }),
        _ => Err(error),
    }
}

/// The first word that stands where a value would, on a short line among the cases or just below them.
fn slip(text: &str, (first, last): (u32, u32)) -> Option<Error> {
    let is_heading = |word: &str| ["case", "test", "output"].iter().any(|own| own.eq_ignore_ascii_case(word));
    lines(text).take(last as usize + 1).skip(first as usize).find_map(|(number, line)| {
        let mut words = line.split_whitespace();
        let is_short = words.clone().nth(2).is_none() && !line.contains([':', '#', '`', '/']);
        let is_value = is_short && !words.clone().any(is_heading);
        let word = words.find(|word| word.chars().all(|letter| letter.is_alphabetic() || letter == '?'));
        word.filter(|_| is_value).map(|word| stray(number, word))
    })
}

/// The answers from line `first` on: the numbers of a bare line, or the last number of a sentence.
fn printed(text: &str, first: u32) -> Result<Vec<i32>> {
    let (mut outputs, mut tokens) = (Vec::new(), Vec::new());
    for (number, line) in lines(text).skip(first as usize - 1) {
        tokenize(line, &mut tokens)?;
        if tokens.iter().any(|token| token.is_any(&["explanation", "input", "note", "finished", "expected"]))
            && number > first
        {
            break;
        }
        let label = tokens.iter().rposition(|token| token.kind == Kind::Colon).map(|colon| colon + 1);
        let Some(label) = label.or((number > first).then_some(0)) else { continue };
        let answers = tokens[label..].iter().filter_map(answer_of);
        let is_sentence = tokens[label..].iter().any(|token| token.kind == Kind::Word);
        let skipped = if is_sentence { answers.clone().count().saturating_sub(1) } else { 0 };
        answers.skip(skipped).try_for_each(|answer| memory::push(&mut outputs, answer))?;
    }
    Ok(outputs)
}

fn answer_of(token: &Token) -> Option<i32> {
    let is_unreachable = token.is_any(&["impossible", "unreachable", "none", "inf", "infinity"]);
    if let Kind::Ordinal(number) = token.kind {
        Some(number)
    } else {
        token.number().or(is_unreachable.then_some(-1))
    }
}

/// Cases whose parts have names: `N = 7, knightPos = {2, 6}, targetPos = {7, 1}`, or `x = 6, y = 3`.
fn named(text: &str, scan: &Scan) -> Result<Cases> {
    const KEYS: [&[&str]; 6] = [
        &["n", "size", "boardsize"],
        &["knight", "knightpos", "start", "src", "source", "from"],
        &["target", "targetpos", "end", "dest", "destination", "goal", "to"],
        &["x"],
        &["y"],
        &["output"],
    ];
    let (mut cases, mut tokens) = (Cases::default(), Vec::new());
    let mut fields: [Vec<(Value, u32)>; 6] = Default::default();
    let (mut word, mut key, mut lone_points) = (None, None, 0);
    for (number, line) in lines(text) {
        if key != Some(5) && !line.contains(['=', ':']) && !line.to_ascii_lowercase().contains("output") {
            continue;
        }
        tokenize(line, &mut tokens)?;
        for token in &tokens {
            match (token.kind, KEYS.iter().position(|names| token.is_any(names))) {
                (_, Some(5)) => (word, key) = (Some(5), Some(5)),
                (_, found @ Some(_)) => (word, key) = (found, None),
                (Kind::Word, _) if token.is_any(&["pos", "position"]) => {}
                _ if key == Some(5) && answer_of(token).is_some() => {
                    if cases.outputs.len() + 1 == cases.all.len() {
                        memory::push(&mut cases.outputs, answer_of(token).unwrap_or_default())?;
                    }
                    key = None;
                }
                (Kind::Word, _) => (word, key) = (None, None),
                (Kind::Colon, _) => key = word.take().inspect(|&key| fields[key].clear()),
                (Kind::Value(value), _) => key.into_iter().for_each(|key| {
                    if fields[key].len() < 3 {
                        fields[key].push((value, number));
                    }
                }),
                (Kind::Size(width, height), _) if key == Some(0) && width == height => {
                    fields[0] = vec![(Value::Number(width as i32), number)];
                }
                _ => {}
            }
            let point = |key: usize| match fields[key][..] {
                [(Value::Number(x), line), (Value::Number(y), _)] => Some(((x, y), line)),
                [(Value::Square(x, y), line)] => Some(((x.into(), y.into()), line)),
                _ => None,
            };
            let single =
                |key: usize| fields[key].first().and_then(|&(value, line)| Some((value.number()?, line)));
            let case = match (single(0), point(1).zip(point(2)), single(3).zip(single(4))) {
                (size @ Some(_), Some((start, target)), _) => {
                    Written { size, points: vec![start, target], is_named: fields[1].len() == 1 }
                }
                (None, _, Some(((x, line), (y, _)))) => {
                    lone_points += 1;
                    Written { size: None, points: vec![((0, 0), line), ((x, y), line)], is_named: false }
                }
                _ => continue,
            };
            push(&mut cases.all, case)?;
            (fields, key) = (Default::default(), None);
        }
        key = key.filter(|&key| key == 5);
    }
    // Several `x = 1, y = 2` with no output are the squares of a list.
    let is_list =
        lone_points > 1 && (scan.input.is_none() || cases.outputs.is_empty() && scan.output.is_some());
    Ok(if is_list { Cases::default() } else { cases })
}

fn push(cases: &mut Vec<Written>, case: Written) -> Result<()> {
    if cases.len() == MOST_CASES {
        return Err(error_at(case.points[0].1, format_args!("the limit is {MOST_CASES} cases")));
    }
    memory::push(cases, case)
}

/// One case of N, the start, the target, a count of blocked squares, and those squares.
fn with_blocked(table: Table) -> Option<Written> {
    let table = table.below(usize::from(table.lone_number(0) == Some(1) && table.lone_number(1).is_some()));
    let (size, count) = (table.lone_number(0)?, table.lone_number(3)?);
    let point = |row: usize| match *table.row(row) {
        [Value::Number(x), Value::Number(y)] => Some(((x, y), table.rows[row].line)),
        _ => None,
    };
    let points: Vec<_> =
        [1, 2].into_iter().chain(4..table.rows.len().min(MOST_CASES)).map(point).collect::<Option<_>>()?;
    (size > 1 && count as usize == table.rows.len() - 4).then(|| Written {
        size: Some((size, table.lines().0)),
        points,
        is_named: false,
    })
}

/// The cases of the layout that makes sense of the most values.
fn positional(table: Table, notation: Option<Notation>) -> Result<Vec<Written>> {
    let values = table.values();
    if shape::names(values).count() * 2 > values.len() {
        return laid_out(table, Layout::Chess, notation).map_err(|(_, error)| error);
    }
    match (laid_out(table, Layout::SizeFirst, notation), laid_out(table, Layout::SizeLast, notation)) {
        (Ok(first), Ok(last)) => {
            let (first, last) =
                (Cases { all: first, outputs: Vec::new() }, Cases { all: last, outputs: Vec::new() });
            // Counting from 0 is considered only if neither layout makes sense from 1.
            let (one, other) = (first.counting(notation), last.counting(notation));
            if one != other {
                return Ok(if one == Notation::Xy { first.all } else { last.all });
            }
            let answers = first.solve(one)?.into_iter().zip(last.solve(other)?);
            match answers.zip(&first.all).find(|((one, other), _)| one.moves != other.moves) {
                Some((_, case)) => Err(error_at(
                    case.points[0].1,
                    "it is ambiguous whether N is first or last: put N on a line of its own",
                )),
                None => Ok(first.all),
            }
        }
        (Ok(all), _) | (_, Ok(all)) => Ok(all),
        (Err(first), Err(last)) => Err(if last.0 > first.0 { last.1 } else { first.1 }),
    }
}

/// An error comes with how far reading got.
fn laid_out(
    table: Table,
    layout: Layout,
    notation: Option<Notation>,
) -> std::result::Result<Vec<Written>, (usize, Error)> {
    let (values, rows) = (table.values(), table.rows.len());
    let is_single = layout == Layout::Chess || notation == Some(Notation::Index);
    let step = if is_single { 1 } else { 2 };
    let length = 2 * step + usize::from(layout != Layout::Chess);
    let has_count = match (layout, values.len() % length) {
        _ if values.is_empty() => false,
        (Layout::Chess, _) | (_, 1) => values[0].number().is_some(),
        (_, 0) if rows == values.len() => false,
        (Layout::SizeFirst, _) if matches!(table.row(1).len(), 2 | 4) => false,
        _ => table.lone_number(0).is_some(),
    };
    // Line breaks say nothing when there are none, or one after every number.
    let is_stream = rows <= 1 + usize::from(table.lone_number(0).is_some()) || rows == values.len();
    let is_together = |index: usize| table.row_of(index) == table.row_of(index + 1);
    let wrong = |index: usize, wanted: &str| {
        let cause = match values.get(index) {
            Some(value) if !wanted.is_empty() => format!("this case has \"{value}\" where it needs {wanted}"),
            _ => INCOMPLETE.into(),
        };
        error_at(table.line_of(index), format_args!("{cause}. {ADVICE}"))
    };
    let number = |index: usize| {
        values.get(index).and_then(|value| value.number()).ok_or_else(|| wrong(index, "a number"))
    };
    let point = |index: usize| {
        let point = match layout {
            Layout::Chess => shape::names(values.get(index..=index).unwrap_or_default())
                .next()
                .ok_or_else(|| wrong(index, "a square"))?,
            _ if is_single => (number(index)?, 0),
            _ if is_stream || is_together(index) => (number(index)?, number(index + 1)?),
            _ => return Err(wrong(index, "")),
        };
        Ok((point, table.line_of(index)))
    };
    let mut cases = Cases::default();
    for first in (usize::from(has_count)..values.len()).step_by(length) {
        let (size_at, start_at) =
            if layout == Layout::SizeFirst { (first, first + 1) } else { (first + 2 * step, first) };
        if !is_stream && first > 0 && is_together(first - 1) {
            return Err((4 * first, wrong(first, "a new line")));
        }
        if layout == Layout::Chess && !is_stream && !is_together(first) {
            return Err((4 * first, wrong(first, "")));
        }
        let start = point(start_at).map_err(|error| (4 * first, error))?;
        let target = point(start_at + step).map_err(|error| (4 * first + 1, error))?;
        let size = if layout == Layout::Chess {
            8
        } else {
            number(size_at).map_err(|error| (4 * first + 2, error))?
        };
        let case = Written {
            size: Some((size, table.line_of(size_at))),
            points: vec![start, target],
            is_named: layout == Layout::Chess,
        };
        let case = Cases { all: vec![case], outputs: Vec::new() };
        case.all[0].place(case.counting(notation)).map_err(|error| (4 * first + 3, error))?;
        case.all
            .into_iter()
            .try_for_each(|case| push(&mut cases.all, case))
            .map_err(|error| (usize::MAX, error))?;
    }
    match values
        .first()
        .and_then(|count| count.number())
        .filter(|&count| has_count && count as usize != cases.all.len())
    {
        Some(count) => {
            let cause = format_args!("the count is {count}, but the number of cases is {}", cases.all.len());
            Err((usize::MAX, error_at(table.line_of(0), cause)))
        }
        None => Ok(cases.all),
    }
}

impl Cases {
    /// How the squares count: as `asked`, or from 1 unless there is a 0 among them.
    pub fn counting(&self, asked: Option<Notation>) -> Notation {
        let mut points = self.all.iter().filter(|case| case.size.is_some()).flat_map(|case| &case.points);
        let usual = if points.any(|&((x, y), _)| x == 0 || y == 0) { Notation::Xy0 } else { Notation::Xy };
        asked.filter(|&asked| asked != Notation::Chess).unwrap_or(usual)
    }

    pub fn solve(&self, notation: Notation) -> Result<Vec<Solved>> {
        let mut all = memory::reserved(self.all.len())?;
        for case in &self.all {
            let (board, start, target) = case.place(notation)?;
            let is_free = board.is_free(start) && board.is_free(target);
            let moves = if is_free { distance(&board, start, target)? } else { None };
            all.push(Solved {
                #[cfg(feature = "wasm")]
                problem: (board, start, target),
                moves,
            });
        }
        Ok(all)
    }
}

impl Written {
    /// Whether its squares mean the same under any notation.
    #[cfg(feature = "wasm")]
    pub fn is_absolute(&self) -> bool {
        self.is_named || self.size.is_none()
    }

    /// The case in the text's own words.
    #[cfg(feature = "wasm")]
    pub fn label(&self, notation: Notation) -> String {
        let name = |index: usize| match self.points[index].0 {
            (x, y) if self.is_named => Square::new(x as u32, y as u32).to_string(),
            (number, _) if notation == Notation::Index && self.size.is_some() => number.to_string(),
            (x, y) => format!("({x}, {y})"),
        };
        let board = self.size.map_or("no edges".into(), |(side, _)| format!("{side}×{side}"));
        format!("{board}, {} to {}", name(0), name(1))
    }

    fn place(&self, notation: Notation) -> Result<(Board, Square, Square)> {
        let Some((side, line)) = self.size else {
            let ((x, y), line) = self.points[1];
            let reach = x.unsigned_abs().max(y.unsigned_abs()).saturating_add(2 * MARGIN as u32 + 1);
            let board = board_at(line, reach, reach)?;
            let start = Square::new((MARGIN + 1 - x.min(0)) as u32, (MARGIN + 1 - y.min(0)) as u32);
            return Ok((
                board,
                start,
                Square::new(start.x.wrapping_add_signed(x), start.y.wrapping_add_signed(y)),
            ));
        };
        let board = board_at(line, side.max(0) as u32, side.max(0) as u32)?;
        let notation = if self.is_named { Notation::Xy } else { notation };
        let mut squares = memory::reserved(self.points.len())?;
        for &((x, y), line) in &self.points {
            let least = i32::from(matches!(notation, Notation::Xy | Notation::RowCol1));
            let (point, cause) = match notation {
                Notation::Index => (Notation::index_point(x.into(), &board), format!("{x} is off the board")),
                _ => (
                    notation.point((x.into(), y.into()), &board),
                    format!(
                        "({x}, {y}) is off the board, where x and y run from {least} to {}",
                        side - 1 + least
                    ),
                ),
            };
            squares.push(
                Square::at(point)
                    .filter(|&square| board.contains(square))
                    .ok_or_else(|| error_at(line, cause))?,
            );
        }
        Ok((board.with_blocked(squares[2..].iter().copied())?, squares[0], squares[1]))
    }
}
