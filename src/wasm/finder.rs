//! The search for a tour among blocked squares, a few milliseconds at a time.

use super::queries::Completion;
use super::{Input, clock, options::Options, run::Run, squares::Coordinates, typed};
use crate::solver::{Budget, Puzzle, Verdict, find_budget, reasons::for_giving_up, slices};
use crate::{Board, Moves, Square, error::Result, wasm::step_source::Source};
use std::{pin::Pin, rc::Rc, task::Poll};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The answer, and a run that plays it if it is a tour.
type Outcome = Result<(Completion, Option<Run>)>;

/// Freeing it cancels the search.
#[wasm_bindgen]
pub struct TourFinder {
    /// Absent once it has ended.
    work: Option<Pin<Box<dyn Future<Output = Outcome>>>>,
    budget: Rc<Budget>,
    whole_budget: u32,
    run: Option<Run>,
}

/// Copying out millions of squares, and making a run of them, are long work too.
async fn find(board: Board, start: Square, closed: bool, budget: Rc<Budget>) -> Outcome {
    board.locate_free("start", start)?;
    Ok(match Puzzle::whole(&board, start, closed).solve_in_slices(&budget).await? {
        Verdict::Tour(tour) => {
            let squares = Coordinates::in_slices(&tour).await;
            let source = Source::of_walk(&board, Moves::KNIGHT, tour, true, true).await?;
            (Completion::Found { squares }, Some(Run(source)))
        }
        Verdict::Impossible(proof) => (Completion::None { reason: proof.sentence(closed) }, None),
        Verdict::Undecided => (Completion::GaveUp { reason: for_giving_up(find_budget(&board)) }, None),
    })
}

#[wasm_bindgen]
impl TourFinder {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Input) -> Result<TourFinder> {
        let options = Options::new(options)?;
        let board = options.tour_board()?;
        let whole_budget = find_budget(&board);
        let budget = Rc::new(Budget::new(whole_budget));
        let work = find(board, options.square("start")?, options.flag("closed")?, budget.clone());
        Ok(Self { work: Some(Box::pin(work)), budget, whole_budget, run: None })
    }

    /// Works for about this long. It returns the answer once, when that is known.
    pub fn work(&mut self, milliseconds: f64) -> Result<Option<Ts<Completion>>> {
        let deadline = clock::now() + milliseconds;
        while let Some(work) = &mut self.work {
            if let Poll::Ready(outcome) = slices::resume(work.as_mut()) {
                self.work = None;
                let (answer, run) = outcome?;
                self.run = run;
                return typed(&answer).map(Some);
            }
            if clock::now() >= deadline {
                break;
            }
        }
        Ok(None)
    }

    /// The share of its budget that it has used, from 0 to 1.
    pub fn spent(&self) -> f64 {
        1.0 - f64::from(self.budget.get()) / f64::from(self.whole_budget)
    }

    /// Hands over the run of the tour that it has found.
    pub fn take_run(&mut self) -> Option<Run> {
        self.run.take()
    }
}
