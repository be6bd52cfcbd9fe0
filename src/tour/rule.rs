//! How `warnsdorff` and `pruned` rank moves.

use crate::board::square::{unsigned, words};
use crate::error::{Error, Quoted, Result, choose};
use std::str::FromStr;

const MOST_KEYS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    Onward,
    Pohl,
    Centre,
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key {
    pub measure: Measure,
    pub largest_first: bool,
    pub seed: u32,
}

/// Up to four keys by which to rank moves, each breaking the ties of those before it; the move order
/// breaks the last. The smallest score goes first, or the largest after a `-`.
///
/// | key | score of a move to a square |
/// |---|---|
/// | `onward` | its moves to unvisited squares |
/// | `pohl` | the sum of those squares' onward moves |
/// | `centre` | its distance from the centre of the board |
/// | `random`, `random:7` | a number fixed by the seed, the square and the move number |
///
/// ```
/// use knightwalk::Rule;
/// assert_eq!("Onward, -center".parse(), Ok(Rule::default()));
/// assert!("luck".parse::<Rule>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule(pub(super) Vec<Key>);

impl Default for Rule {
    /// Of the rules in benches/rules.rs, this one most often finishes with no backtrack.
    fn default() -> Self {
        let key = |measure, largest_first| Key { measure, largest_first, seed: 0 };
        Self(vec![key(Measure::Onward, false), key(Measure::Centre, true)])
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let advice =
            "list one to four of onward, pohl, centre and random:SEED, with a - before any to reverse it";
        let refuse = || Error::invalid("rule", &Quoted(text), advice);
        let mut keys = Vec::new();
        for word in words(text) {
            keys.push(parse_key(word).filter(|_| keys.len() < MOST_KEYS).ok_or_else(refuse)?);
        }
        if keys.is_empty() { Err(refuse()) } else { Ok(Self(keys)) }
    }
}

fn parse_key(word: &str) -> Option<Key> {
    const MEASURES: [(&str, Measure); 5] = [
        ("onward", Measure::Onward),
        ("pohl", Measure::Pohl),
        ("centre", Measure::Centre),
        ("center", Measure::Centre),
        ("random", Measure::Random),
    ];
    let (word, largest_first) = unsigned(word);
    let mut parts = word.split([':', '=']);
    let measure = choose("rule", parts.next()?, &MEASURES).ok()?;
    let seed =
        parts.next().map_or(Some(0), |seed| seed.parse().ok().filter(|_| measure == Measure::Random))?;
    parts.next().is_none().then_some(Key { measure, largest_first, seed })
}
