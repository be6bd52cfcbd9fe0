//! What speaks for one notation against another, when a list does not say which it is in.

use super::list::{List, Placing};
use super::question::Question;
use crate::Square;
use crate::check::point::point_of;

/// How well one way of laying a list down suits the question. Earlier fields count for more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fit {
    /// 2 if it has both of the ends that were asked, 1 if it has one, and else 0.
    pub shared_ends: u8,
    /// 2 if it begins on the start, and 1 if a move from it.
    opening: u8,
    fits: bool,
    /// Whether it counts from 0 exactly if there is a 0 in it.
    is_usual_base: bool,
    has_zero: bool,
    pub leaves_out_start: bool,
}

impl Fit {
    pub fn of(list: &List, placing: &Placing, question: &Question) -> Self {
        let (ends, fits, has_zero) = (placing.ends(list), placing.fits(list), list.has_zero());
        // Without a 0 to show it, counting from 0 is believed only if every square is then on the board.
        let is_credible = fits || has_zero || !placing.counts_from_zero();
        let is_at = |asked: Option<Square>, own| is_credible && asked.is_some() && asked.map(point_of) == own;
        let (starts, arrives) =
            (is_at(question.start, ends.map(|ends| ends.0)), is_at(question.target, ends.map(|ends| ends.1)));
        let is_tour = question.target.is_none();
        let leaves_out_start =
            question.start.is_some_and(|start| list.leaves_out(start, placing, is_tour && question.closed));
        let is_rest_of_tour = is_tour && leaves_out_start && list.len() + 1 >= placing.board.free_squares();
        Self {
            shared_ends: u8::from(starts || is_rest_of_tour) + u8::from(arrives),
            opening: if starts { 2 } else { u8::from(leaves_out_start && fits) },
            fits,
            is_usual_base: placing.counts_from_zero() == has_zero,
            has_zero,
            leaves_out_start,
        }
    }

    /// Whether it is as good as the `best`, but for the way that it counts.
    pub fn is_near(self, best: Self) -> bool {
        self >= Self { is_usual_base: false, ..best }
    }

    /// Whether nothing decides against it in favour of the `best`.
    pub fn rivals(self, best: Self) -> bool {
        let is_ruled_out =
            best.fits && !self.fits || self.has_zero && best.is_usual_base && !self.is_usual_base;
        self.shared_ends == best.shared_ends && !is_ruled_out
    }
}
