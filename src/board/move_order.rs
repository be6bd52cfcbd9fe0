//! Putting a piece's moves in another order.

use super::moves::parse_pairs;
use crate::error::{Error, Quoted, Result};
use crate::{Moves, Notation};

impl Moves {
    /// The same moves in `order`, which must list each once. An error names moves as `notation` writes them.
    pub(crate) fn reordered(&self, order: &[(i32, i32)], notation: Notation) -> Result<Self> {
        let missing = self.as_slice().iter().filter(|step| !order.contains(step));
        let missing: Vec<_> = missing.map(|&step| notation.name_move(step)).collect();
        let advice = match &missing[..] {
            [] => self.order_advice(),
            [one] => format!("the move {one} is missing"),
            several => format!("the moves {} are missing", several.join(", ")),
        };
        for (index, &step) in order.iter().enumerate() {
            let fault = match self.index_of(step) {
                None if self.is_knight() => "it is not a knight's move",
                None => "it is not one of this piece's moves",
                Some(_) if order[..index].contains(&step) => "it is listed twice",
                Some(_) => continue,
            };
            let (first, second) = notation.step_pair(step);
            let value = format_args!("{first},{second} at move {}", index + 1);
            return Err(Error::invalid("moveOrder", &value, &format!("{fault}; {advice}")));
        }
        if missing.is_empty() {
            Self::new(order)
        } else {
            let message = format!("moveOrder must list every move, but {advice}.");
            Err(Error::new(crate::ErrorKind::Invalid, "moveOrder", message))
        }
    }

    /// [`Moves::reordered`], for an attribute's `dx,dy` pairs.
    pub(crate) fn reordered_by_text(&self, text: &str) -> Result<Self> {
        self.reordered(&parse_pairs(text).ok_or_else(|| self.unreadable_order(text))?, Notation::Xy)
    }

    fn order_advice(&self) -> String {
        format!("list each of the {} moves once", if self.is_knight() { "eight knight's" } else { "piece's" })
    }

    pub(crate) fn unreadable_order(&self, text: &str) -> Error {
        Error::invalid(
            "moveOrder",
            &Quoted(text),
            &format!("{}, as pairs: {}", self.order_advice(), self.pairs()),
        )
    }
}
