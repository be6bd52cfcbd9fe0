//! The search for a tour among blocked squares, a few milliseconds at a time.

use super::queries::Completion;
use super::{clock, options::Options, squares::Coordinates, typed};
use crate::solver::{Budget, Puzzle, Verdict, find_budget, reasons::for_giving_up, slices};
use crate::{Board, Moves, Square, error::Result, wasm::step_source::Source};
use std::{pin::Pin, rc::Rc, task::Poll};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The answer, and a source that plays it if it is a tour.
type Outcome = Result<(Completion, Option<Source>)>;

/// Freeing it cancels the search.
#[wasm_bindgen]
pub struct TourFinder {
    work: Pin<Box<dyn Future<Output = Outcome>>>,
    budget: Rc<Budget>,
    whole_budget: u32,
    source: Option<Source>,
}

/// Copying out millions of squares, and making a source of them, are long work too.
async fn find(board: Board, start: Square, closed: bool, budget: Rc<Budget>) -> Outcome {
    board.locate_free("start", start)?;
    Ok(match Puzzle::whole(&board, start, closed).solve_in_slices(&budget).await? {
        Verdict::Tour(tour) => {
            let squares = Coordinates::in_slices(&tour).await;
            let source = Source::of_walk(&board, Moves::KNIGHT, tour, true, true).await?;
            (Completion::Found { squares }, Some(source))
        }
        Verdict::Impossible(proof) => (Completion::None { reason: proof.sentence(closed) }, None),
        Verdict::Undecided => (Completion::GaveUp { reason: for_giving_up(find_budget(&board)) }, None),
    })
}

#[wasm_bindgen]
impl TourFinder {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Options) -> Result<TourFinder> {
        let board = options.tour_board()?;
        let whole_budget = find_budget(&board);
        let budget = Rc::new(Budget::new(whole_budget));
        let work = find(board, options.square("start")?, options.flag("closed")?, budget.clone());
        Ok(Self { work: Box::pin(work), budget, whole_budget, source: None })
    }

    /// Works for about this long. Once it has answered or thrown, it must not be called again.
    pub fn work(&mut self, milliseconds: f64) -> Result<Option<Ts<Completion>>> {
        let deadline = clock::now() + milliseconds;
        while clock::now() < deadline {
            if let Poll::Ready(outcome) = slices::resume(self.work.as_mut()) {
                let (answer, source) = outcome?;
                self.source = source;
                return typed(&answer).map(Some);
            }
        }
        Ok(None)
    }

    /// The share of its budget that it has used, in whole hundredths. It gives up at 1.
    pub fn spent(&self) -> f64 {
        (100.0 - 100.0 * f64::from(self.budget.get()) / f64::from(self.whole_budget)).floor() / 100.0
    }

    /// Hands over a source that plays its tour, since making one for a large board takes long.
    pub fn take_source(&mut self) -> Option<Source> {
        self.source.take()
    }
}
