//! What a backtracking search shows.

use super::{Flag, Frame, Look, Outcome, Ray, Show, Structure};
use super::{Level, NodeState, SubtreeSize, TreeNode, TreeRequest, TreeWindow, span_around};
use crate::tour::backtrack::Backtracking;
use crate::{Cause, Square, Step, StepKind, board::Cell, search::Algorithm};

/// The moves of the decision tree that are shown at once.
const ROWS: usize = 5;

impl Show for Backtracking {
    fn look(&self, cell: Cell) -> Look {
        if let Some(number) = self.stack.number(cell) {
            return Look::seen(number, u8::from(number > 1) << self.stack.arrived_by[cell]);
        }
        let is_culprit = |cause| self.stack.is_free(cell) && self.guide.is_culprit(&self.stack, cell, cause);
        Look::EMPTY.with_if(Flag::Culprit, self.cut.is_some_and(is_culprit))
    }

    fn scale(&self, _expected: u32) -> u32 {
        self.stack.board.free_squares() as u32
    }

    fn annotate(&self, step: &Step, rays: &mut [Ray]) {
        if step.kind == StepKind::Backtrack {
            let open = rays.iter_mut().filter(|ray| ray.outcome == Outcome::Open);
            return open
                .filter(|_| step.cause == Some(Cause::Tried))
                .for_each(|ray| ray.outcome = Outcome::Tried);
        }
        for (rank, (move_index, cell)) in self.stack.options(self.stack.depth() - 1).enumerate() {
            rays[move_index].scores = self.guide.scores(&self.stack, cell);
            if rank < self.stack.tried() {
                rays[move_index].outcome = Outcome::Tried;
            }
        }
    }

    fn structure(&self, _limit: usize) -> Structure {
        Structure { settled: self.stack.next_retried(0) as u32, ..Structure::default() }
    }

    fn frames(&self, limit: usize) -> Vec<Frame> {
        let stack = &self.stack;
        let frame = |depth: usize| {
            let mut tried: Vec<Square> =
                stack.options(depth).map(|(_, cell)| stack.board.square(cell)).collect();
            let left = tried.split_off(stack.tried_at(depth).into());
            Frame { square: stack.board.square(stack.cell_at(depth)), value: depth as u32 + 1, tried, left }
        };
        (0..stack.depth()).rev().take(limit).map(frame).collect()
    }

    fn trees(&self, request: &TreeRequest, _current: Option<Square>) -> Vec<TreeWindow> {
        let stack = &self.stack;
        let around = request.around().filter(|&square| stack.board.contains(square));
        let focus = around.and_then(|square| stack.number(stack.board.cell(square)));
        let top = (focus.map_or(stack.depth(), |number| number as usize) + 2).saturating_sub(ROWS).max(1);
        let mut levels: Vec<Level> = Vec::new();
        for number in (top..=stack.depth() + 1).take(ROWS) {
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
        let is_current = on_branch && number == self.stack.depth();
        TreeNode { on_branch, is_current, ..TreeNode::new(self.stack.board.square(cell), parent, state) }
    }

    fn root(&self) -> Level {
        let root = |state| self.node(self.stack.start, 1, None, state);
        let node = match (self.stack.depth(), self.stats().placed) {
            (0, 0) => root(NodeState::Untried),
            (0, placed) => TreeNode { size: Some(SubtreeSize::Exactly(placed)), ..root(NodeState::Failed) },
            _ => root(NodeState::Taken),
        };
        Level { number: 1, nodes: vec![node], more: Some(0) }
    }

    /// The squares that were or could be move `number`, after the moves of the branch before it.
    fn choices(&self, number: usize, parent: Option<usize>, request: &TreeRequest) -> Level {
        let stack = &self.stack;
        let tried = usize::from(stack.tried_at(number - 2));
        let cells: Vec<Cell> = stack.options(number - 2).map(|(_, cell)| cell).collect();
        let node = |rank: usize| {
            let node = |state| self.node(cells[rank], number, parent, state);
            if rank >= tried {
                node(NodeState::Untried)
            } else if rank + 1 == tried && number <= stack.depth() {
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
        let (stack, most) = (&self.stack, u64::from(most));
        let is_open =
            |cell| stack.is_free(cell) || stack.number(cell).is_some_and(|at| at as usize >= number);
        let (mut walk, mut placed) = (vec![(cell, 0..8)], 1);
        while placed <= most {
            let Some((top, move_indices)) = walk.last_mut() else {
                return Some(SubtreeSize::Exactly(placed));
            };
            match move_indices.map(|move_index| stack.neighbour(*top, move_index)).find(|&next| is_open(next))
            {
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
