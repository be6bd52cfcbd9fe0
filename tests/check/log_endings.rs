//! Logs of programs that end too soon or too late, each against the same program without its fault.

use crate::programs::{Cell, MOVES, plus};
use knightwalk::{Board, DiagnoseOptions, LogKind, LogRule, Notation, Square, diagnose};
use std::collections::{HashSet, VecDeque};

#[derive(Clone, Copy, PartialEq, Debug)]
enum Fault {
    None,
    /// `else if` between the moves, or a `return` inside their loop.
    FirstMoveOnly,
    /// `row > 0`.
    TightBound,
    /// Returns from a full board before it unmarks.
    KeepsLastMark,
    /// Lists the free moves first, and never unmarks.
    ListsFirst,
}

struct Program {
    rows: i32,
    columns: i32,
    fault: Fault,
    marks: HashSet<Cell>,
    log: String,
}

impl Program {
    fn new(rows: i32, columns: i32, fault: Fault) -> Self {
        Self { rows, columns, fault, marks: HashSet::new(), log: String::new() }
    }

    fn onward(&self, cell: Cell) -> Vec<Cell> {
        let rows = i32::from(self.fault == Fault::TightBound)..self.rows;
        let is_free = |next: &Cell| {
            rows.contains(&next.0) && (0..self.columns).contains(&next.1) && !self.marks.contains(next)
        };
        let most = if self.fault == Fault::FirstMoveOnly { 1 } else { 8 };
        MOVES.iter().map(|&step| plus(cell, step)).filter(is_free).take(most).collect()
    }

    /// Counts all tours.
    fn backtrack(&mut self, cell: Cell, depth: i32) {
        self.marks.insert(cell);
        self.log += &format!("place {cell:?}\n");
        if self.fault == Fault::KeepsLastMark && depth == self.rows * self.columns {
            return;
        }
        for next in self.onward(cell) {
            if self.fault == Fault::ListsFirst || !self.marks.contains(&next) {
                self.backtrack(next, depth + 1);
            }
        }
        if self.fault != Fault::ListsFirst {
            self.marks.remove(&cell);
            self.log += &format!("backtrack {cell:?}\n");
        }
    }

    fn flood(&mut self, start: Cell, target: Cell) {
        let mut queue = VecDeque::from([start]);
        self.marks.insert(start);
        while let Some(cell) = queue.pop_front().filter(|_| !self.marks.contains(&target)) {
            self.log += &format!("expand {cell:?}\n");
            for next in self.onward(cell) {
                self.marks.insert(next);
                self.log += &format!("discover {next:?}\n");
                queue.push_back(next);
            }
        }
    }

    fn rules(&self, start: Cell, target: Option<Cell>) -> Vec<LogRule> {
        let square = |(row, column): Cell| Square::new(column as u32 + 1, (self.rows - row) as u32);
        let options = DiagnoseOptions::default().notation(Notation::RowCol).start(square(start));
        let options = match target {
            Some(target) => options.kind(LogKind::Path).target(square(target)),
            None => options.kind(LogKind::Tour),
        };
        let board = Board::new(self.columns as u32, self.rows as u32).unwrap();
        diagnose(&self.log, &board, &options).unwrap().findings.iter().map(|finding| finding.rule).collect()
    }
}

#[test]
fn a_tour_search_that_ends_with_tours_in_reach_is_told_why() {
    for (rows, columns, start, fault, expected) in [
        (3, 4, (1, 0), Fault::None, None),
        (3, 4, (1, 0), Fault::KeepsLastMark, Some(LogRule::NotUnmarked)),
        (5, 5, (2, 2), Fault::FirstMoveOnly, Some(LogRule::GivesUp)),
        (5, 4, (1, 0), Fault::TightBound, Some(LogRule::GivesUp)),
        // There is no tour on 4×4, so nothing is lost.
        (4, 4, (0, 0), Fault::FirstMoveOnly, None),
        (5, 5, (0, 0), Fault::ListsFirst, Some(LogRule::NotUnmarked)),
        (6, 6, (0, 0), Fault::ListsFirst, Some(LogRule::NotUnmarked)),
        (8, 8, (3, 4), Fault::ListsFirst, Some(LogRule::NotUnmarked)),
    ] {
        let mut program = Program::new(rows, columns, fault);
        program.backtrack(start, 1);
        assert_eq!(program.rules(start, None), Vec::from_iter(expected), "{fault:?} on {rows}×{columns}");
    }
}

#[test]
fn a_queue_that_empties_with_the_target_in_reach_gives_up() {
    for (side, start, target, fault, expected) in [
        (8, (0, 0), (0, 7), Fault::None, None),
        (8, (0, 0), (0, 7), Fault::TightBound, Some(LogRule::GivesUp)),
        (5, (2, 2), (0, 0), Fault::FirstMoveOnly, Some(LogRule::GivesUp)),
        (3, (0, 0), (1, 1), Fault::None, None),
    ] {
        let mut program = Program::new(side, side, fault);
        program.flood(start, target);
        assert_eq!(program.rules(start, Some(target)), Vec::from_iter(expected), "{fault:?} on {side}");
    }
}
