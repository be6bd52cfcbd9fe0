//! The tree of a path search: on the board, and in a window of a few layers.

use super::{Entry, Flag, Level, Look, NodeState, TreeNode, TreeRequest, TreeWindow, span_around};
use crate::{Square, board::Cell, search::Tree};

/// The layers that one tree gets, and that each of a pair gets.
pub(crate) const ROWS_ALONE: usize = 7;
pub(crate) const ROWS_PAIRED: usize = 4;
/// A deep window finds the branch's neighbours by descending from this many layers above, this many nodes wide.
const LAYERS_ABOVE: usize = 1024;
const WIDTH_ABOVE: usize = 24;

impl Tree {
    #[inline]
    pub(crate) fn look(&self, cell: Cell) -> Look {
        let Some(distance) = self.number(cell) else { return Look::EMPTY };
        let links = u8::from(distance > 0) << self.arrived_by(cell);
        Look::seen(distance, links).with_if(Flag::Frontier, self.is_open(cell))
    }

    pub(crate) fn entry(&self, cell: Cell) -> Entry {
        Entry { square: self.board.square(cell), value: self.distance(cell), estimate: None }
    }

    /// A bit for each move that ends a shortest path to `cell`.
    pub(crate) fn shortest_links(&self, cell: Cell) -> u8 {
        (0..8)
            .filter(|&move_index| self.predecessor(cell, move_index).is_some())
            .fold(0, |links, move_index| links | 1 << move_index)
    }

    /// The layers around `current`, or else around `fallback`, which is in the tree as soon as anything is.
    pub(crate) fn window(
        &self,
        request: &TreeRequest,
        current: Option<Square>,
        fallback: Cell,
        rows: usize,
    ) -> TreeWindow {
        if !self.has(fallback) {
            let nodes = vec![TreeNode::new(self.board.square(fallback), None, NodeState::Untried)];
            return TreeWindow { rows, levels: vec![Level { number: 0, nodes, more: Some(0) }] };
        }
        let current = current.map(|square| self.board.cell(square)).filter(|&cell| self.has(cell));
        let focus = current.unwrap_or(fallback);
        let mut branch: Vec<Cell> = self.ancestry(focus).take(LAYERS_ABOVE + rows).collect();
        branch.reverse();
        let highest = self.distance(branch[0]);
        // The last row is kept for the children of the focus, unless the whole tree fits without it.
        let depth = self.distance(focus) as usize;
        let is_leaf = self.children(focus).next().is_none();
        let top = if is_leaf && depth < rows { 0 } else { (depth + 2).saturating_sub(rows) as u32 };

        let (mut row, mut middle, mut levels) = (vec![(branch[0], 0)], 0, Vec::new());
        for number in highest..top + rows as u32 {
            let on_branch = branch.get((number - highest) as usize).copied();
            let place = row.iter().position(|&(cell, _)| Some(cell) == on_branch);
            middle = place.unwrap_or_else(|| row.partition_point(|&(_, parent)| parent < middle));
            let kept =
                span_around(middle, if number < top { WIDTH_ABOVE } else { request.columns }, row.len());
            middle -= kept.start;
            let node = |&(cell, parent): &(Cell, usize)| {
                let state = if self.is_open(cell) { NodeState::Waiting } else { NodeState::Expanded };
                TreeNode {
                    on_branch: Some(cell) == on_branch,
                    is_current: Some(cell) == current,
                    ..TreeNode::new(self.board.square(cell), (number > top).then_some(parent), state)
                }
            };
            if number >= top {
                levels.push(Level {
                    number,
                    nodes: row[kept.clone()].iter().map(node).collect(),
                    more: None,
                });
            }
            let parents = row[kept].iter().enumerate();
            row = parents
                .flat_map(|(parent, &(cell, _))| self.children(cell).map(move |child| (child, parent)))
                .collect();
        }
        if request.counts_layers {
            self.count_the_rest(top, &mut levels);
        }
        levels.retain(|level| !level.nodes.is_empty() || level.more.is_some_and(|more| more > 0));
        TreeWindow { rows, levels }
    }

    /// In move order.
    fn children(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<'_> {
        let neighbours = (0..8).map(move |move_index| self.neighbour(cell, move_index));
        neighbours.filter(move |&next| self.has(next) && self.parent(next) == Some(cell))
    }

    fn count_the_rest(&self, top: u32, levels: &mut [Level]) {
        let mut totals = vec![0; levels.len()];
        // A wall or an unseen square has a distance beyond any layer.
        for cell in 0..self.marks.len() {
            if let Some(total) = totals.get_mut(self.distance(cell).wrapping_sub(top) as usize) {
                *total += 1;
            }
        }
        for (level, total) in levels.iter_mut().zip(totals) {
            level.more = Some(total - level.nodes.len() as u32);
        }
    }
}
