//! What a backtracking search shows.

use super::backtrack::Backtracking;
use crate::view::{Entry, Flag, Look, Outcome, Ray, Shelf, Show, Structure};
use crate::view::{Level, NodeState, SubtreeSize, TreeNode, TreeRequest, TreeWindow, span_around};
use crate::{Cause, Square, Step, StepKind, board::Cell, search::Algorithm};

/// The moves of the decision tree that are shown at once.
const ROWS: usize = 5;

impl Show for Backtracking {
    fn look(&self, cell: Cell) -> Look {
        if let Some(number) = self.trail.number(cell) {
            return Look::seen(number, u8::from(number > 1) << self.trail.direction_back(cell));
        }
        let is_blamed = |cause| self.trail.is_free(cell) && self.guide.blames(&self.trail, cell, cause);
        Look::EMPTY.with_if(Flag::Culprit, self.ending.is_some_and(is_blamed))
    }

    fn scale(&self) -> u32 {
        self.trail.board.free_squares() as u32
    }

    fn annotate(&mut self, step: &Step, rays: &mut [Ray]) {
        if step.kind == StepKind::Backtrack {
            let open = rays.iter_mut().filter(|ray| ray.outcome == Outcome::Open);
            return open
                .filter(|_| step.cause == Some(Cause::Tried))
                .for_each(|ray| ray.outcome = Outcome::Tried);
        }
        // The scores are those that the choice was made on, so look from the square before.
        let Some(placed) = self.trail.top() else { return };
        self.leave();
        for (rank, (turn, cell)) in self.trail.options(self.trail.depth() - 1).enumerate() {
            rays[turn].scores = self.guide.scores(&self.trail, cell);
            if rank + 1 < self.trail.tried() {
                rays[turn].outcome = Outcome::Tried;
            }
        }
        self.enter(placed);
    }

    fn structure(&self, limit: usize) -> Structure {
        let trail = &self.trail;
        let entry = |(depth, cell): (usize, Cell)| Entry {
            square: trail.board.square(cell),
            value: depth as u32 + 1,
            estimate: None,
        };
        let mut entries: Vec<Entry> =
            trail.cells().enumerate().skip(trail.depth().saturating_sub(limit)).map(entry).collect();
        entries.reverse();
        let stack = Shelf::top(trail.depth() as u32, entries);
        Structure { settled: trail.next_unusual(0) as u32, ..stack.into() }
    }

    fn trees(&self, request: &TreeRequest, _current: Option<Square>) -> Vec<TreeWindow> {
        let trail = &self.trail;
        let around = request.around().filter(|&square| trail.board.contains(square));
        let focus = around.and_then(|square| trail.number(trail.board.cell(square)));
        let top = (focus.map_or(trail.depth(), |number| number as usize) + 2).saturating_sub(ROWS).max(1);
        let mut levels: Vec<Level> = Vec::new();
        for number in (top..=trail.depth() + 1).take(ROWS) {
            let parent = levels.last().and_then(|above| above.nodes.iter().position(|node| node.on_branch));
            levels.push(if number == 1 { self.root() } else { self.choices(number, parent, request) });
        }
        levels.retain(|level| !level.nodes.is_empty());
        vec![TreeWindow { rows: ROWS, levels }]
    }
}

impl Backtracking {
    fn node(&self, cell: Cell, number: usize, parent: Option<usize>, state: NodeState) -> TreeNode {
        let on_branch = state == NodeState::Taken;
        let is_current = on_branch && number == self.trail.depth();
        TreeNode { on_branch, is_current, ..TreeNode::new(self.trail.board.square(cell), parent, state) }
    }

    fn root(&self) -> Level {
        let root = |state| self.node(self.trail.start, 1, None, state);
        let node = match (self.trail.depth(), self.stats().placed) {
            (0, 0) => root(NodeState::Untried),
            (0, placed) => TreeNode { size: Some(SubtreeSize::Exactly(placed)), ..root(NodeState::Failed) },
            _ => root(NodeState::Taken),
        };
        Level { number: 1, nodes: vec![node], more: Some(0) }
    }

    /// The squares that were or could be move `number`, after the moves of the branch before it.
    fn choices(&self, number: usize, parent: Option<usize>, request: &TreeRequest) -> Level {
        let trail = &self.trail;
        let tried = usize::from(trail.tried_at(number - 2));
        let told = if request.keeps_secret { tried } else { usize::MAX };
        let cells: Vec<Cell> = trail.options(number - 2).take(told).map(|(_, cell)| cell).collect();
        let node = |rank: usize| {
            let node = |state| self.node(cells[rank], number, parent, state);
            if rank >= tried {
                node(NodeState::Untried)
            } else if rank + 1 == tried && number <= trail.depth() {
                node(NodeState::Taken)
            } else {
                TreeNode {
                    size: self.size(cells[rank], number, request.most_counted),
                    ..node(NodeState::Failed)
                }
            }
        };
        let nodes: Vec<TreeNode> =
            span_around(tried.saturating_sub(1), request.columns, cells.len()).map(node).collect();
        Level { number: number as u32, more: Some((cells.len() - nodes.len()) as u32), nodes }
    }

    /// A search that prunes nothing has placed one square for each walk that has `cell` as move `number`.
    fn size(&self, cell: Cell, number: usize, most: u32) -> Option<SubtreeSize> {
        let (trail, most) = (&self.trail, u64::from(most));
        let is_open =
            |cell| trail.is_free(cell) || trail.number(cell).is_some_and(|at| at as usize >= number);
        let (mut walk, mut placed) = (vec![(cell, 0..8)], 1);
        while placed <= most {
            let Some((top, turns)) = walk.last_mut() else { return Some(SubtreeSize::Exactly(placed)) };
            match turns.map(|turn| trail.neighbour(*top, turn)).find(|&next| is_open(next)) {
                None => walk.truncate(walk.len() - 1),
                Some(next) if walk.iter().any(|(cell, _)| *cell == next) => {}
                Some(next) => {
                    walk.push((next, 0..8));
                    placed += 1;
                }
            }
        }
        (most > 0).then_some(SubtreeSize::Over(most))
    }
}
