//! A judge's input: for each case a board, the knight and the target, and perhaps a program's output below.

mod case;
#[cfg(feature = "wasm")]
pub(crate) mod list;
pub(super) mod named;
mod positional;

use super::passages::Passages;
use super::question::ReadOptions;
use super::sections::{Section, Sections};
use super::sheet::Table;
use crate::check::lexer::{Kind, Token, lines, tokens};
use crate::{error::Result, memory};
use case::Cases;
pub(crate) use positional::CaseLayout;

/// All the rows above the output.
pub(super) fn input(passages: &Passages) -> Table<'_> {
    let whole = passages.sheet.whole();
    let output = passages.sections.output().map_or(u32::MAX, |(_, line)| line);
    let above = whole.rows.partition_point(|row| row.line < output);
    let has_input = passages.sections.first(Section::Input).is_some();
    if above > 0 || has_input { whole.part(0..above) } else { whole }
}

pub(super) fn read(text: &str, passages: &Passages, options: ReadOptions) -> Result<Cases> {
    options.moves.require_knight("a judge's cases are")?;
    let (table, outputs) = (input(passages), outputs(text, &passages.sections)?);
    let named = named::read(lines(text), &passages.sections)?;
    let by_position = || {
        let is_input = |line: u32| {
            line <= table.lines().1 || passages.sections.output().is_none_or(|output| line < output.1)
        };
        let flaw = passages
            .all
            .iter()
            .filter(|passage| is_input(passage.line))
            .find_map(|passage| passage.flaw.clone());
        flaw.map_or_else(|| positional::read(table, options), Err)
    };
    let cases = match options.layout {
        // The numbers of `hops(5, 44)` or `N = 8, (x1, y1) = (3, 4)` stand among words, and make no rows.
        Some(_) => {
            by_position().or_else(|error| positional::read_numbers(text, options).map_err(|_| error))?
        }
        None if named.is_empty() => by_position()?,
        None => Cases { all: named, outputs: Vec::new() },
    };
    // A heading above the cases, as in "Output of the generator", has no answers under it.
    let is_above =
        passages.sections.output().zip(cases.all.first()).is_some_and(|((_, line), case)| line < case.line());
    Ok(if is_above || outputs.is_empty() { cases } else { Cases { outputs, ..cases } })
}

/// The answers under the output's headings: the numbers of a bare line, or the last number of a sentence.
fn outputs(text: &str, sections: &Sections) -> Result<Vec<i32>> {
    let (section, mut outputs) =
        (sections.output().map_or(Section::Output, |(section, _)| section), Vec::new());
    // `Input: x = 2, y = 1 Output: 1` is two sections on one line.
    let ends_in_output =
        |line: &str| line.rsplit(':').nth(1).is_some_and(|label| label.to_lowercase().ends_with("output"));
    let is_output = |&(number, line): &(u32, &str)| match sections.of(number) {
        Some(Section::Input) => sections.is_heading(number) && ends_in_output(line),
        own => own == Some(section),
    };
    let answer_of = |token: &Token| match token.kind {
        Kind::Ordinal(number) => Some(number),
        _ if token.is_any(&["impossible", "unreachable", "none", "inf", "infinity"]) => Some(-1),
        _ => token.number(),
    };
    for (number, line) in lines(text).filter(is_output) {
        let label = tokens(line).enumerate().filter(|(_, token)| token.kind == Kind::Colon).last();
        // `Sample Output 1` holds no answer, and nor does `Process finished with exit code 0`.
        if label.is_none() && sections.is_heading(number)
            || tokens(line).any(|word| word.is_any(&["finished"]))
        {
            continue;
        }
        let rest = tokens(line).skip(label.map_or(0, |(colon, _)| colon + 1));
        let answers = rest.clone().filter_map(|token| answer_of(&token));
        let is_sentence = rest.clone().any(|token| token.is_word());
        let skipped = if is_sentence { answers.clone().count().saturating_sub(1) } else { 0 };
        answers.skip(skipped).try_for_each(|answer| memory::push(&mut outputs, answer))?;
    }
    Ok(outputs)
}
