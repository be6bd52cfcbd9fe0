//! The ways in which a program might take its problem, likeliest first.

use crate::call::{Argument, Call};
use crate::how::{Channel, How, plain_name};
use crate::task::{Contract, Function, Task};
use knightwalk::Notation;
use knightwalk::internal::Field;

const MOST_FUNCTIONS: usize = 16;

/// How parameters that hold each field usually begin.
const NAMES: [(Field, &[&str]); 6] = [
    (Field::Start, &["start", "source", "src", "knight", "from", "origin", "begin", "init"]),
    (Field::Target, &["target", "goal", "dest", "dst", "end", "finish"]),
    (Field::Rows, &["rows", "height", "nrow", "numrow"]),
    (Field::Cols, &["cols", "columns", "width", "ncol", "numcol"]),
    (Field::N, &["size", "side", "boardsize", "dim"]),
    (Field::Maze, &["maze", "grid", "board", "mat"]),
];

fn field_named(parameter: &str) -> Option<Field> {
    match plain_name(parameter).as_str() {
        "n" => Some(Field::N),
        "h" => Some(Field::Rows),
        "w" => Some(Field::Cols),
        "to" => Some(Field::Target),
        name => NAMES
            .iter()
            .find(|(_, words)| words.iter().any(|word| name.starts_with(word)))
            .map(|&(field, _)| field),
    }
}

fn parameters(function: &Function) -> impl Iterator<Item = &String> {
    function.constructor_params.iter().flatten().chain(&function.params)
}

/// The share of a call's arguments that go to parameters of a fitting name, less the share that go to one of another.
pub(crate) fn agreement(call: &Call, function: &Function) -> f64 {
    let given: Vec<_> =
        call.arguments().flat_map(|argument| vec![argument.field(); argument.width()]).collect();
    let named =
        parameters(function).map(|name| field_named(name)).zip(&given).filter(|(name, _)| name.is_some());
    named.map(|(name, given)| if name == *given { 1.0 } else { -1.0 }).sum::<f64>() / given.len() as f64
}

/// The exercise's own function, unless the program's function of that name takes other things.
pub(crate) fn own_function(task: &Task, contract: &Contract) -> Option<How> {
    let about = contract.exercise.about();
    let is_own = |function: &&Function| {
        function.class.is_none() && plain_name(&function.name) == plain_name(about.function)
    };
    let function = task.functions.iter().find(is_own)?;
    let args = about.fields.iter().copied().map(Argument::Whole).collect();
    let call = Call { name: function.name.clone(), args, ..Call::default() };
    let is_other = |(name, &field): (&String, _)| field_named(name).is_some_and(|named| named != field);
    let fits = (function.required..=function.params.len()).contains(&about.fields.len())
        && !function.params.iter().zip(about.fields).any(is_other)
        && !function.params.iter().any(|name| is_row_name(name) || name == "x");
    fits.then(|| How {
        channel: Channel::Call(call),
        notation: contract.notation.unwrap_or(Notation::RowCol),
    })
}

pub(crate) fn layouts(contract: &Contract) -> Vec<How> {
    let texts = contract
        .exercise
        .about()
        .layouts
        .iter()
        .flat_map(|layout| [layout.to_string(), format!("count / {layout}")]);
    let channels = texts.map(|text| Channel::Input(text.parse().expect("our own layouts are well written")));
    channels.flat_map(|channel| in_each_notation(&channel, contract)).collect()
}

/// The calls to the helper functions, or else to the others.
pub(crate) fn calls(task: &Task, contract: &Contract, are_helpers: bool) -> Vec<How> {
    let functions =
        task.functions.iter().filter(|function| function.is_helper == are_helpers).take(MOST_FUNCTIONS);
    let mut calls: Vec<_> = functions
        .flat_map(|function| calls_to(function, contract).into_iter().map(move |call| (call, function)))
        .collect();
    // The answers cannot tell the start from the target, nor always rows from columns, so the parameters' names do.
    calls.sort_by(|one, other| agreement(&other.0, other.1).total_cmp(&agreement(&one.0, one.1)));
    let hows = calls.into_iter().flat_map(|(call, function)| {
        // A function that calls a coordinate a row has told us which side goes with it.
        let names_rows = contract.notation.is_none() && function.params.iter().any(|name| is_row_name(name));
        let fits = move |how: &How| !names_rows || !matches!(how.notation, Notation::Xy | Notation::Xy0);
        in_each_notation(&Channel::Call(call), contract).into_iter().filter(fits)
    });
    hows.collect()
}

fn is_row_name(name: &str) -> bool {
    let name = name.to_lowercase();
    let letters = name.trim_end_matches(|c: char| c.is_ascii_digit());
    letters.ends_with("row") || letters.ends_with("_r") || letters.len() <= 2 && letters.ends_with('r')
}

pub(crate) fn in_each_notation(channel: &Channel, contract: &Contract) -> Vec<How> {
    let how = |notation| How { channel: channel.clone(), notation };
    let (plain, about) = (how(Notation::RowCol), contract.exercise.about());
    let mut notations = vec![Notation::RowCol, Notation::RowCol1];
    // On an empty square board, no count depends on which coordinate comes first.
    if plain.has(Field::Start) && (plain.has(Field::Rows) || plain.has(Field::Maze) || about.needs.is_empty())
    {
        notations.extend([Notation::Xy0, Notation::Xy]);
    }
    if plain.has(Field::Start) {
        notations.extend([Notation::Chess, Notation::Index]);
    }
    let notations = contract.notation.map_or(notations, |stated| vec![stated]);
    notations.into_iter().map(how).filter(|how| how.flaw(contract.exercise).is_none()).collect()
}

/// Each list of arguments that fills the function's parameters, and its constructor's.
fn calls_to(function: &Function, contract: &Contract) -> Vec<Call> {
    use Field::{Cols, Maze, N, Rows, Start, Target};
    let is_named_first = |one, other| {
        let position = |field| parameters(function).position(|name| field_named(name) == Some(field));
        position(one).zip(position(other)).is_some_and(|(one, other)| one < other)
    };
    let fields = contract.exercise.about().fields;
    let sides = if is_named_first(Cols, Rows) { [Cols, Rows] } else { [Rows, Cols] };
    let ends = if is_named_first(Target, Start) { [Target, Start] } else { [Start, Target] };
    let ends = ends.into_iter().filter(|end| fields.contains(end));
    let maze = Vec::from_iter(fields.contains(&Maze).then_some(Argument::Whole(Maze)));

    let mut lists = Vec::new();
    for size in [sides.map(Argument::Whole).into(), vec![Argument::Whole(N)], Vec::new()] {
        let [whole, spread] =
            [Argument::Whole, Argument::Spread].map(|form| ends.clone().map(form).collect::<Vec<_>>());
        for squares in [whole, spread, Vec::new()] {
            for order in [
                [&size, &maze, &squares],
                [&maze, &size, &squares],
                [&maze, &squares, &size],
                [&squares, &maze, &size],
            ] {
                let list: Vec<Argument> = order.into_iter().flatten().copied().collect();
                if !list.is_empty() && !lists.contains(&list) {
                    lists.push(list);
                }
            }
        }
    }
    // A size that has a default is better given than left out.
    lists.sort_by_key(|list| std::cmp::Reverse(width(list)));

    let taken = function.constructor_params.as_ref().map_or(0, Vec::len);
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
