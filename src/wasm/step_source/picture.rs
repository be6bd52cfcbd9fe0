//! The part of the board that is on screen, square by square or as pixels.

use super::Source;
use crate::wasm::view::{Flag, Look};
use crate::wasm::{Input, hints::start_works, options, options::Options, typed};
use crate::{Square, error::Result};
use js_sys::{Int32Array, Uint8Array, Uint32Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Every `gap`th square each way, from the top left `corner`.
#[derive(Clone, Copy, Tsify)]
pub struct Region {
    pub corner: (u32, u32),
    pub columns: u32,
    pub rows: u32,
    pub gap: u32,
}

impl Region {
    fn read(region: &Ts<Self>) -> Result<Self> {
        let fields: Options = region.js_value().unchecked_into();
        let [columns, rows, gap] = ["columns", "rows", "gap"].map(|name| fields.number(name));
        Ok(Self { corner: fields.square("corner")?.into(), columns, rows, gap })
    }
}

/// An entry in each for every square of a region, top row first.
#[derive(Serialize, Tsify)]
pub struct Looks {
    /// The distance or move number, or -1.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    values: Int32Array,
    /// The square's `Flag`s, added up.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    flags: Uint8Array,
    /// A bit for each of the `Directions` in which a line leaves the square.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    links: Uint8Array,
}

/// The `[dx, dy]` that the bits of a square's links, and of its legal moves, stand for.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Directions {
    /// The piece's moves. A link is one of these, arriving at its square.
    moves: Vec<(i32, i32)>,
    /// The same for a square that was reached from the target.
    from_target: Vec<(i32, i32)>,
}

#[wasm_bindgen]
impl Source {
    /// Calls `visit` with each row of a region that is on the board, and the row's first square.
    fn scan(&self, region: Region, mut visit: impl FnMut(Square, &[Look])) {
        let Region { corner: (left, top), columns, rows, gap } = region;
        let (board, machine) = (&self.search.board, &self.search.machine);
        let mut looks = vec![Look::EMPTY; columns as usize];
        for y in (0..rows).map(|row| top.wrapping_sub(row * gap)) {
            let (first, last) =
                (Square::new(left, y), Square::new(left + columns.saturating_sub(1) * gap, y));
            if !board.contains(first) || !board.contains(last) {
                return;
            }
            let cells = (board.cell(first)..).step_by(gap as usize);
            self.view().look_along(board.cell(first), gap as usize, &mut looks);
            if board.has_blocked() {
                for (_, look) in cells.clone().zip(&mut looks).filter(|&(cell, _)| board.is_blocked(cell)) {
                    *look = Look::EMPTY.with(Flag::Blocked);
                }
            }
            if let Some((shortest, tree)) = self.shortest.as_ref().zip(machine.shortest_tree()) {
                for (cell, look) in cells.zip(&mut looks).filter(|&(cell, _)| shortest.includes(cell)) {
                    *look = Look { links: tree.shortest_links(cell), ..look.with(Flag::Shortest) };
                }
            }
            visit(first, &looks);
        }
    }

    pub fn directions(&self) -> Result<Ts<Directions>> {
        let moves = self.moves;
        typed(&Directions { moves: moves.as_slice().into(), from_target: moves.reversed().as_slice().into() })
    }

    /// Marks every shortest path to a square, or none.
    pub fn mark_shortest(&mut self, square: Option<Input>) -> Result<()> {
        self.shortest = None;
        if let Some(square) = square {
            self.shortest = self.search.shortest_paths(options::square("square", &square)?)?;
        }
        Ok(())
    }

    /// With `starts_closed`, it flags the squares from which an open or a closed tour exists.
    pub fn looks(&self, region: Ts<Region>, starts_closed: Option<bool>) -> Result<Ts<Looks>> {
        let region = Region::read(&region)?;
        let (mut values, mut flags, mut links) = (Vec::new(), Vec::new(), Vec::new());
        self.scan(region, |first, looks| {
            for (x, look) in (first.x..).step_by(region.gap as usize).zip(looks) {
                let works = |closed| start_works(&self.search.board, Square::new(x, first.y), closed);
                values.push(look.value);
                flags.push(look.with_if(Flag::GoodStart, starts_closed.and_then(works) == Some(true)).flags);
                links.push(look.links);
            }
        });
        typed(&Looks { values: values[..].into(), flags: flags[..].into(), links: links[..].into() })
    }

    /// For each square of a region, top row first, a bit for each of the piece's moves that lands on a free square.
    pub fn legal_moves(&self, region: Ts<Region>) -> Result<Vec<u8>> {
        let Region { corner: (left, top), columns, rows, gap } = Region::read(&region)?;
        let (board, moves) = (&self.search.board, self.moves.as_slice());
        let moves_from = |square: Square| {
            let is_move = |&index: &usize| {
                let landing = board.shifted(square, moves[index]);
                board.is_free(square) && landing.is_some_and(|landing| board.is_free(landing))
            };
            (0..moves.len()).filter(is_move).fold(0, |bits, index| bits | 1 << index)
        };
        let row = |row: u32| {
            (0..columns).map(move |column| Square::new(left + column * gap, top.wrapping_sub(row * gap)))
        };
        Ok((0..rows).flat_map(row).map(moves_from).collect())
    }

    /// A pixel for each square of a region, top row first. `colours` has the values as they lie in an `ImageData`.
    pub fn pixels(&self, region: Ts<Region>, colours: &Options) -> Result<Uint32Array> {
        let region = Region::read(&region)?;
        let [light, dark, blocked, culprit, frontier, shortest] =
            ["light", "dark", "blocked", "culprit", "frontier", "shortest"].map(|name| colours.number(name));
        let (near, far) = (colours.numbers("near"), colours.numbers("far"));
        let (last_shade, scale) = (near.len().min(far.len()) - 1, self.view().scale(self.expected_length));
        let (image, mut filled) = (Uint32Array::new_with_length(region.columns * region.rows), 0);
        // In fixed point, since turning a float into an index is slow in wasm.
        let shade_per_value = ((last_shade as u64) << 32).div_ceil(scale.max(1).into());
        let shade =
            |look: Look| (((look.value.max(0) as u64 * shade_per_value) >> 32) as usize).min(last_shade);
        let mut line = vec![0; region.columns as usize];
        self.scan(region, |first, looks| {
            let mut ground = usize::from(first.is_dark());
            for (pixel, &look) in line.iter_mut().zip(looks) {
                *pixel = match look.flags {
                    0 => [light, dark][ground],
                    flags if flags == Flag::Seen as u8 => near[shade(look)],
                    _ if look.is(Flag::Blocked) => blocked,
                    _ if look.is(Flag::Culprit) => culprit,
                    _ if look.is(Flag::Shortest) => shortest,
                    _ if look.is(Flag::Frontier) => frontier,
                    _ => far[shade(look)],
                };
                ground ^= region.gap as usize % 2;
            }
            image.subarray(filled, filled + region.columns).copy_from(&line);
            filled += region.columns;
        });
        Ok(image)
    }
}
