//! Cases whose parts have names: `N = 7, knightPos = {2, 6}, targetPos = {7, 1}`, `start = c6, target = h1`, or
//! `x = 6, y = 3` from the origin of an unbounded board.

use super::case::{Case, Place, Size, push};
use crate::check::lexer::{Kind, Token, Value, tokens};
use crate::check::text::sections::{Section, Sections};
use crate::error::Result;

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Side,
    Start,
    Target,
    X,
    Y,
    Blocked,
}

const KEYS: [(Key, &[&str]); 6] = [
    (Key::Side, &["n", "size", "boardsize", "board_size"]),
    (Key::Start, &["knight", "knightpos", "knight_pos", "start", "src", "source", "from"]),
    (Key::Target, &["target", "targetpos", "target_pos", "end", "dest", "destination", "goal", "to"]),
    (Key::X, &["x"]),
    (Key::Y, &["y"]),
    (Key::Blocked, &["blocked", "walls", "obstacles"]),
];

/// `key = values`. Three values are enough to show that there are too many.
struct Part {
    key: Key,
    values: Vec<Value>,
    line: u32,
}

/// A case ends where one of its keys comes again. Blocked squares need a layout, so a text with any has no such cases.
pub(crate) fn read<'a>(
    lines: impl Iterator<Item = (u32, &'a str)>,
    sections: &Sections,
) -> Result<Vec<Case>> {
    let (mut cases, mut parts) = (Vec::new(), Vec::<Part>::new());
    let is_input = |number| sections.of(number) != Some(Section::Explanation);
    let keyed = lines.filter(|&(number, line)| line.contains(['=', ':']) && is_input(number));
    for part in keyed.flat_map(|(number, line)| parts_of(line, number)) {
        if part.key == Key::Blocked && !part.values.is_empty() {
            return Ok(Vec::new());
        }
        if parts.iter().any(|earlier| earlier.key == part.key) {
            match case_of(&parts) {
                Some(case) => {
                    push(&mut cases, case)?;
                    parts.clear();
                }
                None => parts.retain(|earlier| earlier.key != part.key),
            }
        }
        parts.push(part);
    }
    case_of(&parts).map(|case| push(&mut cases, case)).transpose()?;
    Ok(cases)
}

fn parts_of(text: &str, line: u32) -> impl Iterator<Item = Part> {
    let key_of = |token: &Token| KEYS.iter().find(|(_, names)| token.is_any(names)).map(|&(key, _)| key);
    let mut rest = tokens(text);
    std::iter::from_fn(move || {
        loop {
            let key = rest.find_map(|token| key_of(&token))?;
            // `knight position:` and `knightPos[] =`.
            let is_suffix = |token: &Token| {
                matches!(token.kind, Kind::Open | Kind::Close) || token.is_any(&["pos", "position"])
            };
            let mut after = rest.clone().skip_while(is_suffix);
            if after.next().is_none_or(|colon| colon.kind != Kind::Colon) {
                continue;
            }
            let own = after.take_while(|token| {
                !matches!(token.kind, Kind::Word | Kind::Colon) && key_of(token).is_none()
            });
            let values = own.filter_map(|token| match token.kind {
                Kind::Size(width, height) if width == height => Some(Value::Number(width.into())),
                _ => token.value(),
            });
            return Some(Part { key, values: values.take(3).collect(), line });
        }
    })
}

fn case_of(parts: &[Part]) -> Option<Case> {
    let part = |key| parts.iter().find(|part| part.key == key);
    let number = |key| part(key).and_then(|part| Some((part.values.first()?.number()?, part.line)));
    let place = |key| {
        let Part { values, line, .. } = part(key)?;
        match values[..] {
            [Value::Number(x), Value::Number(y), ..] => Some(Place::pair((x, y), *line)),
            [Value::Square(x, y), ..] => Some(Place::name(x, y, *line)),
            _ => None,
        }
    };
    let ends = place(Key::Start).zip(place(Key::Target));
    let (size, ends) = match (number(Key::Side), ends, number(Key::X).zip(number(Key::Y))) {
        (Some((side, line)), Some(ends), _) => (Some(Size::square(side, line)), ends),
        (None, Some(ends), _) if ends.0.is_name && ends.1.is_name => {
            (Some(Size::chessboard(ends.0.line)), ends)
        }
        (None, _, Some(((x, line), (y, _)))) => {
            (None, (Place::pair((0, 0), line), Place::pair((x, y), line)))
        }
        _ => return None,
    };
    Some(Case { size, start: ends.0, target: ends.1, blocked: Vec::new() })
}
