//! What a backtracking search shows.

use super::{Flag, Frame, Look, Outcome, Ray, Show, Structure};
use super::{Level, NodeState, TreeNode, TreeRequest, TreeWindow, span_around};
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
        let top = (stack.depth() + 2).saturating_sub(ROWS).max(1);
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
        let state = match (self.stack.depth(), self.stats().placed) {
            (0, 0) => NodeState::Untried,
            (0, _) => NodeState::Failed,
            _ => NodeState::Taken,
        };
        Level { number: 1, nodes: vec![self.node(self.stack.start, 1, None, state)], more: Some(0) }
    }

    /// The squares that were or could be move `number`, after the moves of the branch before it.
    fn choices(&self, number: usize, parent: Option<usize>, request: &TreeRequest) -> Level {
        let stack = &self.stack;
        let tried = usize::from(stack.tried_at(number - 2));
        let cells: Vec<Cell> = stack.options(number - 2).map(|(_, cell)| cell).collect();
        let node = |rank: usize| {
            let state = match rank {
                _ if rank >= tried => NodeState::Untried,
                _ if rank + 1 == tried && number <= stack.depth() => NodeState::Taken,
                _ => NodeState::Failed,
            };
            self.node(cells[rank], number, parent, state)
        };
        let nodes: Vec<TreeNode> =
            span_around(tried.saturating_sub(1), request.columns, cells.len()).map(node).collect();
        Level { number: number as u32, more: Some((cells.len() - nodes.len()) as u32), nodes }
    }
}
