//! Cases and outputs that are set among words.

use super::written::{Cases, Written, push};
use crate::check::text::scan::Scan;
use crate::check::text::token::{Kind, Token, Value, lines, tokenize};
use crate::{error::Result, memory};

/// The answers from line `first` on: the numbers of a bare line, or the last number of a sentence.
pub(super) fn printed(text: &str, first: u32) -> Result<Vec<i32>> {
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
pub(super) fn named(text: &str, scan: &Scan) -> Result<Cases> {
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
