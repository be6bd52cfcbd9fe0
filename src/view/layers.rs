//! The tree of a path search, a few layers at a time.

use super::{Level, NodeState, TreeNode, TreeRequest, TreeWindow, span_around};
use crate::{Square, board::Cell, tree::Tree};

/// The layers that one tree gets, and that each of a pair gets.
pub(crate) const ROWS_ALONE: usize = 7;
pub(crate) const ROWS_PAIRED: usize = 4;
/// A deep window finds the branch's neighbours by descending from this many layers above, this many abreast.
const RUN_UP: usize = 1024;
const ABREAST: usize = 24;

impl Tree {
    /// The layers around `current`, or else around `resting`, which is in the tree as soon as anything is.
    pub(crate) fn window(
        &self,
        request: &TreeRequest,
        current: Option<Square>,
        resting: Cell,
        rows: usize,
    ) -> TreeWindow {
        if !self.has(resting) {
            let nodes = vec![TreeNode::new(self.board.square(resting), None, NodeState::Untried)];
            return TreeWindow { rows, levels: vec![Level { number: 0, nodes, more: Some(0) }] };
        }
        let held = |square: Option<Square>| {
            let cell = self.board.cell(square.filter(|&square| self.board.contains(square))?);
            self.has(cell).then_some(cell)
        };
        let current = held(current);
        let focus = held(request.around()).or(current).unwrap_or(resting);
        let mut branch: Vec<Cell> = self.ancestry(focus).take(RUN_UP + rows).collect();
        branch.reverse();
        let highest = self.distance(branch[0]);
        // The last row is kept for the children of the focus, unless the whole tree fits without it.
        let depth = self.distance(focus) as usize;
        let is_leaf = self.children(focus, request).next().is_none();
        let top = if is_leaf && depth < rows { 0 } else { (depth + 2).saturating_sub(rows) as u32 };

        let (mut row, mut middle, mut levels) = (vec![(branch[0], 0)], 0, Vec::new());
        for number in highest..top + rows as u32 {
            let on_branch = branch.get((number - highest) as usize).copied();
            let place = row.iter().position(|&(cell, _)| Some(cell) == on_branch);
            middle = place.unwrap_or_else(|| row.partition_point(|&(_, parent)| parent < middle));
            let kept = span_around(middle, if number < top { ABREAST } else { request.columns }, row.len());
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
                .flat_map(|(parent, &(cell, _))| {
                    self.children(cell, request).map(move |child| (child, parent))
                })
                .collect();
        }
        if request.counts_layers {
            self.count_the_rest(top, &mut levels);
        }
        levels.retain(|level| !level.nodes.is_empty() || level.more.is_some_and(|more| more > 0));
        TreeWindow { rows, levels }
    }

    /// In move order, which is the order in which they leave a queue; so a secret is kept by board order.
    fn children(&self, cell: Cell, request: &TreeRequest) -> impl Iterator<Item = Cell> + use<'_> {
        let mut turns = [0, 1, 2, 3, 4, 5, 6, 7];
        if request.keeps_secret {
            turns.sort_by_key(|&turn| self.neighbour(cell, turn));
        }
        let neighbours = turns.into_iter().map(move |turn| self.neighbour(cell, turn));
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
