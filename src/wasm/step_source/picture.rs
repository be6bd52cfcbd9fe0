//! The part of the board that is on screen, square by square or as pixels.

use super::Source;
use crate::wasm::view::{Flag, Look};
use crate::{Square, wasm::hints::start_works};
use tsify::Tsify;

/// Every `gap`th square each way, from the top left `corner`.
#[derive(Clone, Copy, Tsify)]
pub struct Region {
    pub corner: (u32, u32),
    pub columns: u32,
    pub rows: u32,
    pub gap: u32,
}

/// Pixel values, as they lie in an `ImageData`.
#[derive(Tsify)]
pub struct Colours {
    pub light: u32,
    pub dark: u32,
    pub blocked: u32,
    pub culprit: u32,
    pub frontier: u32,
    pub shortest: u32,
    /// The ramp for values, from 0 to the snapshot's `scale`.
    pub near: Vec<u32>,
    /// The same for values that count from the target.
    pub far: Vec<u32>,
}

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

    /// Each square of a region, top row first. With `starts_closed`, it flags the squares from which an
    /// open or a closed tour exists.
    pub fn looks(&self, region: Region, starts_closed: Option<bool>) -> Vec<Look> {
        let mut all = Vec::new();
        self.scan(region, |first, looks| {
            all.extend((first.x..).step_by(region.gap as usize).zip(looks).map(|(x, look)| {
                let works = |closed| start_works(&self.search.board, Square::new(x, first.y), closed);
                look.with_if(Flag::GoodStart, starts_closed.and_then(works) == Some(true))
            }));
        });
        all
    }

    /// Calls `emit` with each row of a region, a pixel a square.
    pub fn paint(&self, region: Region, colours: &Colours, mut emit: impl FnMut(&[u32])) {
        let Some(last_shade) = colours.near.len().min(colours.far.len()).checked_sub(1) else { return };
        // In fixed point, since turning a float into an index is slow in wasm.
        let shade_per_value = ((last_shade as u64) << 32).div_ceil(self.scale().max(1).into());
        let shade =
            |look: Look| (((look.value.max(0) as u64 * shade_per_value) >> 32) as usize).min(last_shade);
        let mut line = vec![0; region.columns as usize];
        self.scan(region, |first, looks| {
            let mut ground = usize::from(first.is_dark());
            for (pixel, &look) in line.iter_mut().zip(looks) {
                *pixel = match look.flags {
                    0 => [colours.light, colours.dark][ground],
                    flags if flags == Flag::Seen as u8 => colours.near[shade(look)],
                    _ if look.is(Flag::Blocked) => colours.blocked,
                    _ if look.is(Flag::Culprit) => colours.culprit,
                    _ if look.is(Flag::Shortest) => colours.shortest,
                    _ if look.is(Flag::Frontier) => colours.frontier,
                    _ => colours.far[shade(look)],
                };
                ground ^= region.gap as usize % 2;
            }
            emit(&line);
        });
    }
}
