//! Reads from a program's source the tables of moves that it may use.
//!
//! A table is only ever tried in a known faulty search, and is believed if that gives all of the program's answers.
//! So a wrong reading here costs a cause, and never makes a false one.

use knightwalk::{Moves, Notation};

/// A move, in the program's own two coordinates.
pub(crate) type Step = [i32; 2];

const MOST_TABLES: usize = 12;

/// A piece's moves, in a notation's coordinates.
pub(crate) fn steps(moves: Moves, notation: Notation) -> Vec<Step> {
    moves.as_slice().iter().map(|&step| notation.step_pair(step).into()).collect()
}

/// The whole numbers from -2 to 2 in the code, in order, apart from those that are an index or a part of a name.
fn small_numbers(code: &str) -> Vec<i32> {
    let code: Vec<char> = code.chars().filter(|c| *c != ' ').collect();
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let number = |around: &[char]| match *around {
        ['[', _, ']'] => None,
        [before, digit @ '0'..='2', after] if !is_word(before) && !after.is_ascii_digit() => {
            Some((digit as i32 - '0' as i32) * if before == '-' { -1 } else { 1 })
        }
        _ => None,
    };
    code.windows(3).filter_map(number).collect()
}

/// Each run of numbers that lists `count` different moves of the piece, as pairs or as two arrays, either way round.
pub(crate) fn tables(code: &str, piece: &[Step], count: usize) -> Vec<Vec<Step>> {
    let mut tables: Vec<Vec<Step>> = Vec::new();
    for run in small_numbers(code).windows(2 * count) {
        let as_pairs = run.chunks(2).map(|pair| [pair[0], pair[1]]).collect::<Vec<_>>();
        let as_arrays = (0..count).map(|index| [run[index], run[count + index]]).collect();
        for table in [as_pairs, as_arrays] {
            let is_new_move = |(index, step)| piece.contains(step) && !table[..index].contains(step);
            if table.iter().enumerate().all(is_new_move)
                && !tables.contains(&table)
                && tables.len() < MOST_TABLES
            {
                let swapped = table.iter().map(|&[first, second]| [second, first]).collect();
                tables.extend([table, swapped]);
            }
        }
    }
    tables
}

/// The orders in which it may try all the moves. With no table, two nested loops give them in ascending order.
pub(crate) fn orders(code: &str, piece: &[Step]) -> Vec<Vec<Step>> {
    let (listed, mut ascending) = (tables(code, piece, piece.len()), piece.to_vec());
    ascending.sort_unstable();
    if listed.is_empty() { vec![ascending] } else { listed }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_table_is_read_as_pairs_or_as_two_arrays() {
        let order = vec![[0, 1], [-1, 0], [1, 0], [0, -1]];
        for code in [
            "x1 = a[0] + 20; D = [(0, 1), (-1, 0), (1, 0), (0, -1)]",
            "int dr[4] = {0, -1, 1, 0};\nint dc[4] = {1, 0, 0, -1};",
            "[{r: 0, c: +1}, {r: - 1, c: 0}, {r: 1, c: 0}, {r: 0, c: -1}]",
        ] {
            assert!(super::orders(code, &order).contains(&order), "{code}");
        }
    }
}
