//! The ways in which a program might take its problem, likeliest first.

use super::call::{Argument, Call};
use super::cases::Exercise;
use super::how::{Channel, How, Origin, filled};
use super::task::{Function, Task};
use crate::Notation;
use crate::check::layout::Field;
use crate::error::Result;

const MOST_FUNCTIONS: usize = 16;

const PATH_LAYOUTS: [&str; 15] = [
    "start target",
    "n / start / target",
    "start / target",
    "n / start target",
    "n start target",
    "rows cols / start / target",
    "rows cols / start target",
    "rows cols start target",
    "start / target / n",
    "start target n",
    "start target / n",
    "rows / cols / start / target",
    "...start / ...target",
    "n / ...start / ...target",
    "rows / cols / ...start / ...target",
];

const TOUR_LAYOUTS: [&str; 11] = [
    "n / start",
    "n start",
    "n / ...start",
    "rows cols / start",
    "rows cols start",
    "rows / cols / ...start",
    "n",
    "rows cols",
    "rows / cols",
    "start",
    "...start",
];

/// The exercise's own function, unless the program's function of that name takes other things.
pub(super) fn own_signature(task: &Task) -> Result<Option<How>> {
    let mut fields = vec![Field::N, Field::Start];
    fields.extend((task.exercise == Exercise::Path).then_some(Field::Target));
    let fits = |function: &&Function| {
        let names: Vec<_> = function.params.iter().map(|name| name.to_lowercase().replace('_', "")).collect();
        let is_size = |name: &String| ["n", "size", "boardsize"].contains(&name.as_str());
        let is_row = |name: &String| ["x", "r", "row"].contains(&name.trim_start_matches("start"));
        function.class.is_none()
            && Some(&function.name) == task.own_function.as_ref()
            && (function.required..=names.len()).contains(&fields.len())
            && !names[1..].iter().any(is_size)
            && !is_row(&names[1])
    };
    let Some(function) = task.functions.iter().find(fits) else { return Ok(None) };
    let call = Call {
        name: function.name.clone(),
        args: fields.into_iter().map(Argument::Whole).collect(),
        ..Call::default()
    };
    let notation = filled(&task.notation).map_or(Ok(Notation::RowCol), str::parse)?;
    Ok(Some(How { channel: Channel::Call(call), notation, origin: Origin::Exercise }))
}

/// The candidates in groups. A later group is tried only if no candidate of an earlier one stands out.
pub(super) fn candidates(task: &Task, exercise: Exercise, reads_input: bool) -> Result<Vec<Vec<How>>> {
    let stated = filled(&task.notation).map(str::parse::<Notation>).transpose()?;
    let mut groups = Vec::new();
    if reads_input {
        let layouts: &[&str] = if exercise == Exercise::Path { &PATH_LAYOUTS } else { &TOUR_LAYOUTS };
        for layout in layouts {
            for text in [layout.to_string(), format!("count / {layout}")] {
                groups.push(in_each_notation(&Channel::Input(text.parse()?), exercise, stated));
            }
        }
        return Ok(groups);
    }
    for is_helper in [false, true] {
        let functions = task.functions.iter().filter(|function| function.is_helper == is_helper);
        let mut group = Vec::new();
        for function in functions.take(MOST_FUNCTIONS) {
            // A function that calls a coordinate a row has told us which side goes with it.
            let names_rows = function.params.iter().any(|name| is_row_name(name));
            let all = calls(function, exercise)
                .into_iter()
                .flat_map(|call| in_each_notation(&Channel::Call(call), exercise, stated));
            group.extend(all.filter(|how| {
                stated.is_some() || !names_rows || !matches!(how.notation, Notation::Xy | Notation::Xy0)
            }));
        }
        groups.push(group);
    }
    Ok(groups)
}

/// A call with the target's two numbers alone, for each function that takes two values.
pub(super) fn target_only(task: &Task) -> impl Iterator<Item = How> {
    let takes_two = |function: &&Function| function.params.len() == 2 && !function.is_helper;
    task.functions.iter().filter(takes_two).take(MOST_FUNCTIONS).map(|function| {
        let call = Call {
            class: function.class.clone(),
            constructor_args: function.constructor_params.as_ref().map(|_| Vec::new()),
            name: function.name.clone(),
            args: vec![Argument::Spread(Field::Target)],
        };
        How { channel: Channel::Call(call), notation: Notation::RowCol, origin: Origin::Trial }
    })
}

fn is_row_name(name: &str) -> bool {
    let name = name.to_lowercase();
    let letters = name.trim_end_matches(|c: char| c.is_ascii_digit());
    letters.ends_with("row") || letters.ends_with("_r") || letters.len() <= 2 && letters.ends_with('r')
}

pub(super) fn in_each_notation(channel: &Channel, exercise: Exercise, stated: Option<Notation>) -> Vec<How> {
    let how = |notation| How { channel: channel.clone(), notation, origin: Origin::Trial };
    let plain = how(Notation::RowCol);
    let mut notations = vec![Notation::RowCol, Notation::RowCol1];
    // On a square board, no answer depends on which coordinate comes first.
    if plain.has(Field::Rows) && plain.has(Field::Start) {
        notations.extend([Notation::Xy0, Notation::Xy]);
    }
    if plain.has(Field::Start) {
        notations.extend([Notation::Chess, Notation::Index]);
    }
    let notations = stated.map_or(notations, |stated| vec![stated]);
    notations.into_iter().map(how).filter(|how| how.flaw(exercise).is_none()).collect()
}

/// Each list of arguments that fills the function's parameters, and its constructor's.
fn calls(function: &Function, exercise: Exercise) -> Vec<Call> {
    let taken = function.constructor_params.as_ref().map_or(0, Vec::len);
    let names: Vec<_> = function
        .constructor_params
        .iter()
        .flatten()
        .chain(&function.params)
        .map(|name| name.to_lowercase())
        .collect();
    let first_of =
        |words: &[&str]| names.iter().position(|name| words.iter().any(|word| name.starts_with(word)));
    let comes_first = |one: &[&str], other: &[&str]| {
        first_of(one).zip(first_of(other)).is_some_and(|(one, other)| one < other)
    };

    // The answers cannot tell these orders from the usual ones, so the parameters' names do.
    let mut sides = vec![Argument::Whole(Field::Rows), Argument::Whole(Field::Cols)];
    if comes_first(&["w", "cols", "columns"], &["h", "rows"]) {
        sides.reverse();
    }
    let mut ends = vec![Field::Start];
    if exercise == Exercise::Path {
        let is_target_first =
            comes_first(&["target", "goal", "dest", "end"], &["start", "source", "src", "knight"]);
        ends.insert(usize::from(!is_target_first), Field::Target);
    }

    let mut squares: Vec<Vec<_>> =
        [Argument::Whole, Argument::Spread].map(|form| ends.iter().copied().map(form).collect()).into();
    squares.extend((exercise == Exercise::Tour).then(Vec::new));
    let mut lists = Vec::new();
    for size in [sides, vec![Argument::Whole(Field::N)], Vec::new()] {
        for squares in &squares {
            for list in [[&size[..], squares].concat(), [squares, &size[..]].concat()] {
                if !list.is_empty() && !lists.contains(&list) {
                    lists.push(list);
                }
            }
        }
    }
    // A size that has a default is better given than left out.
    lists.sort_by_key(|list| std::cmp::Reverse(width(list)));

    let call = |list: Vec<Argument>| {
        let split = (0..=list.len()).find(|&count| width(&list[..count]) == taken)?;
        let (first, rest) = list.split_at(split);
        (function.required..=function.params.len()).contains(&width(rest)).then(|| Call {
            class: function.class.clone(),
            constructor_args: function.constructor_params.as_ref().map(|_| first.to_vec()),
            name: function.name.clone(),
            args: rest.to_vec(),
        })
    };
    lists.into_iter().filter_map(call).collect()
}

fn width(arguments: &[Argument]) -> usize {
    arguments.iter().map(|argument| argument.width()).sum()
}
