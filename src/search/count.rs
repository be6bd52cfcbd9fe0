//! Counting the shortest paths that a breadth-first search has found.

use super::{Search, Tree};
use crate::{Square, board::Cell, error::Result, memory};
use serde::Serialize;

/// A number of paths: `count × 10^exponent`. On a large board it is far beyond any machine integer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PathCount {
    /// The number itself when `exact`; otherwise from 1 up to 10, and good to about ten digits.
    pub count: f64,
    /// The power of ten; 0 when `exact`.
    pub exponent: u32,
    /// Whether the number is below 2^53, and so exact.
    pub exact: bool,
}

/// `value × HUGE^scale`, since counts also pass the range of an `f64`.
#[derive(Clone, Copy)]
struct BigCount {
    value: f64,
    scale: u32,
}

const HUGE: f64 = 1e100;

impl BigCount {
    fn plus(self, other: Self) -> Self {
        let (small, large) = if self.scale < other.scale { (self, other) } else { (other, self) };
        let rescaled = match large.scale - small.scale {
            0 => small.value,
            1 => small.value / HUGE,
            // Any smaller, and it is lost in rounding.
            _ => 0.0,
        };
        let value = large.value + rescaled;
        if value < HUGE {
            Self { value, ..large }
        } else {
            Self { value: value / HUGE, scale: large.scale + 1 }
        }
    }

    fn total(self) -> PathCount {
        let exact = self.scale == 0 && self.value < (1u64 << 53) as f64;
        let (mut count, mut exponent) = (self.value, self.scale * 100);
        while !exact && count >= 10.0 {
            (count, exponent) = (count / 10.0, exponent + 1);
        }
        PathCount { count, exponent, exact }
    }
}

/// Every shortest path to one square.
pub(crate) struct ShortestPaths {
    pub count: PathCount,
    /// Not 0 for a cell on some shortest path: one more than its place in its layer.
    places: Vec<u32>,
}

impl ShortestPaths {
    /// Walks back from `target` a layer at a time: the ways on from a square are the sum of the ways
    /// on from its neighbours in the next layer.
    pub fn new(tree: &Tree, target: Cell) -> Result<Self> {
        let mut places = memory::filled(0, tree.board.cell_count())?;
        places[target] = 1;
        let mut layer = vec![(target, BigCount { value: 1.0, scale: 0 })];
        for _ in 0..tree.distance(target) {
            layer = layer_before(&layer, tree, &mut places)?;
        }
        Ok(Self { count: layer[0].1.total(), places })
    }

    pub fn includes(&self, cell: Cell) -> bool {
        self.places[cell] != 0
    }
}

// A browser optimises wasm between calls, never during one, so the first count needs many short calls.
#[inline(never)]
fn layer_before(
    layer: &[(Cell, BigCount)],
    tree: &Tree,
    places: &mut [u32],
) -> Result<Vec<(Cell, BigCount)>> {
    let mut earlier: Vec<(Cell, BigCount)> = Vec::new();
    for &(cell, ways) in layer {
        for move_index in 0..8 {
            let Some(parent) = tree.predecessor(cell, move_index) else { continue };
            if let Some(place) = (places[parent] as usize).checked_sub(1) {
                earlier[place].1 = earlier[place].1.plus(ways);
            } else {
                memory::push(&mut earlier, (parent, ways))?;
                places[parent] = earlier.len() as u32;
            }
        }
    }
    Ok(earlier)
}

impl Search {
    /// The shortest path from the start to any square that a `bfs` search has discovered. It is empty
    /// for other squares and other algorithms.
    pub fn path_to(&self, square: Square) -> Result<Vec<Square>> {
        let cell = self.board.locate("square", square)?;
        self.machine.shortest_tree().map_or(Ok(Vec::new()), |tree| tree.path_to(cell))
    }

    /// How many shortest paths lead to a square that a `bfs` search has discovered. It is `None` for
    /// other squares and other algorithms.
    ///
    /// ```
    /// use knightwalk::{Board, PathOptions, Square, path_search};
    /// let mut flood = path_search(&Board::new(8, 8)?, Square::new(1, 1), None, &PathOptions::default())?;
    /// flood.advance(u64::MAX);
    /// assert_eq!(flood.count_paths(Square::new(8, 8))?.map(|paths| paths.count), Some(108.0));
    /// # Ok::<(), knightwalk::Error>(())
    /// ```
    pub fn count_paths(&self, square: Square) -> Result<Option<PathCount>> {
        Ok(self.shortest_paths(square)?.map(|paths| paths.count))
    }

    pub(crate) fn shortest_paths(&self, square: Square) -> Result<Option<ShortestPaths>> {
        let cell = self.board.locate("square", square)?;
        self.machine
            .shortest_tree()
            .filter(|tree| tree.has(cell))
            .map(|tree| ShortestPaths::new(tree, cell))
            .transpose()
    }
}
