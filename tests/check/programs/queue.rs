//! Breadth-first search, in many of the ways that it is written.

use super::{Bug, Cell, Line, Problem, is_move, move_table, plus};
use fastrand::Rng;
use std::collections::{HashSet, VecDeque};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Never,
    OnExpansion,
    OnDiscovery,
    /// Returns before the target is queued or printed.
    BeforeDiscovery,
}

#[derive(Clone, Debug)]
pub struct Program {
    bug: Option<Bug>,
    moves: Vec<Cell>,
    shuffles: bool,
    pub exit: Exit,
    /// Takes a layer at a time, in any order.
    pub shuffles_layers: bool,
    /// Keeps within four squares of the box round the start and the target.
    pub keeps_near: bool,
    /// With marking on dequeue: whether a second copy is printed as it leaves.
    prints_copies: bool,
}

impl Program {
    pub fn new(rng: &mut Rng, bug: Option<Bug>) -> Self {
        Self {
            bug,
            moves: move_table(rng, bug),
            shuffles: rng.u8(..4) == 0,
            exit: [Exit::Never, Exit::OnExpansion, Exit::OnDiscovery, Exit::BeforeDiscovery][rng.usize(..4)],
            shuffles_layers: bug != Some(Bug::Stack) && rng.u8(..3) == 0,
            keeps_near: bug.is_none() && rng.u8(..3) == 0,
            prints_copies: rng.bool(),
        }
    }

    /// At most `cap` lines.
    pub fn run(&self, problem: &Problem, rng: &mut Rng, cap: usize) -> Vec<Line> {
        let Problem { start, target, .. } = *problem;
        let marks_late = self.bug == Some(Bug::MarksOnDequeue);
        let mut lines = vec![Line { is_in: true, cell: start, depth: 0, is_faulty: false }];
        let (mut queue, mut marks) = (VecDeque::from([(start, 0)]), HashSet::new());
        let (mut queued, mut layer, mut moves) = (HashSet::from([start]), 0, self.moves.clone());
        let is_near = |at: i32, one: i32, other: i32| (one.min(other) - 4..=one.max(other) + 4).contains(&at);
        'search: while lines.len() < cap {
            if self.shuffles_layers && queue.front().is_some_and(|&(_, depth)| depth > layer) {
                rng.shuffle(queue.make_contiguous());
            }
            let next = if self.bug == Some(Bug::Stack) { queue.pop_back() } else { queue.pop_front() };
            let Some((cell, depth)) = next else { break };
            layer = depth;
            let is_copy = !marks.insert(problem.slot(cell, self.bug).unwrap()) && marks_late;
            if !is_copy || self.prints_copies {
                let is_faulty = self.bug == Some(Bug::Stack) && queue.iter().any(|&(_, other)| other < depth);
                lines.push(Line { is_in: false, cell, depth, is_faulty });
            }
            if cell == target && self.exit != Exit::Never {
                break;
            } else if is_copy {
                continue;
            }
            if self.shuffles {
                rng.shuffle(&mut moves);
            }
            for next in moves.iter().map(|&step| plus(cell, step)) {
                let Some(slot) = problem.slot(next, self.bug).filter(|slot| !marks.contains(slot)) else {
                    continue;
                };
                if self.keeps_near
                    && !(is_near(next.0, start.0, target.0) && is_near(next.1, start.1, target.1))
                {
                    continue;
                } else if next == target && self.exit == Exit::BeforeDiscovery {
                    break 'search;
                } else if !marks_late {
                    marks.insert(slot);
                }
                let is_faulty = !queued.insert(next) || !is_move(cell, next) || !problem.is_free(next);
                lines.push(Line { is_in: true, cell: next, depth: depth + 1, is_faulty });
                queue.push_back((next, depth + 1));
                if next == target && self.exit == Exit::OnDiscovery {
                    break 'search;
                }
            }
        }
        lines.truncate(cap);
        lines
    }
}
