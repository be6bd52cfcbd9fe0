//! The proofs that there is no tour, and each in words. They name no square, because a page may use any
//! notation.

use std::fmt;

/// Why there is no tour. It prints as what follows "No tour: ".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoTour {
    /// The free squares of the two colours cannot alternate from the start.
    #[non_exhaustive]
    Colours {
        /// The number that have a1's colour.
        dark: u32,
        /// The number that have the other.
        light: u32,
        /// Whether the tour had to be closed, which needs equal numbers.
        closed: bool,
    },
    /// No sequence of moves leads to some square.
    Unreachable,
    /// A square with one move would have to be last, and cannot be.
    #[non_exhaustive]
    DeadEnd {
        /// Whether the tour had to be closed, which allows no such square.
        closed: bool,
    },
    /// The knight would have to pass through some square twice.
    CutSquare,
    /// The squares cannot all have two moves at once.
    Crowded,
    /// A closed tour has to end beside its start, and cannot.
    NoWayHome,
    /// The board is four squares across, and the tour is closed or starts on an inner line.
    FourLines,
    /// Schwenk's theorem lists the board as an exception.
    Schwenk,
    /// Every possibility has been tried.
    Exhausted,
}

impl fmt::Display for NoTour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::Colours { dark, light, closed } => {
                let (more, fewer) = (dark.max(light), dark.min(light));
                let so = match more - fewer {
                    _ if closed => "A closed tour needs the same number of each.",
                    1 => "A tour must start on the colour that has more.",
                    _ => "For a tour, the two numbers can differ by one at most.",
                };
                return write!(
                    f,
                    "every move changes colour, and there are {more} squares of one colour and {fewer} of \
                     the other. {so}"
                );
            }
            Self::Unreachable => "the knight cannot reach every square from its start.",
            Self::DeadEnd { closed: true } => "some square has only one move, but a closed tour needs a way in and a way out.",
            Self::DeadEnd { closed: false } => {
                "a square with only one move has no way out, so the tour must end there. Here there are two \
                 such squares, or one that has the wrong colour for the last move."
            }
            Self::CutSquare => {
                "one square is the only link between parts of the board, and the knight would need it twice."
            }
            Self::Crowded => {
                "every square needs a way in and a way out, and some squares share too few neighbours for that."
            }
            Self::NoWayHome => "the knight has no move that returns to its start.",
            Self::FourLines => {
                "this board is four squares across, and from its two outer lines the knight can only move to \
                 the two inner lines. So a tour that is closed, or starts on an inner line, must go inner, outer, \
                 inner, outer. Every move also changes colour, so it reaches outer squares of one colour only."
            }
            Self::Schwenk => "3×6 and 3×8 are exceptions in Schwenk's theorem. Trying every walk finds none.",
            Self::Exhausted => "every walk from this start fails.",
        })
    }
}

impl NoTour {
    /// Why a board has no tour from its start.
    pub(crate) fn sentence(self, closed: bool) -> String {
        format!("{}: {self}", if closed { "No closed tour" } else { "No tour" })
    }

    /// Why a tour that has been begun cannot be finished.
    pub(crate) fn sentence_for_walk(self) -> &'static str {
        match self {
            Self::Colours { .. } => {
                "Every move changes colour, and too many of the unvisited squares have the same colour."
            }
            Self::Unreachable => "Some unvisited square can no longer be reached.",
            Self::DeadEnd { .. } => {
                "Some unvisited square has a way in but no way out, and the tour cannot end there."
            }
            Self::CutSquare => "One square is the only link between the unvisited ones, and is needed twice.",
            Self::Crowded => "The unvisited squares can no longer all have a move in and a move out.",
            Self::NoWayHome => "The knight can no longer get back to its start.",
            _ => "Every way to go on from here fails.",
        }
    }
}

pub(crate) fn for_giving_up(budget: u32) -> String {
    format!(
        "The search gave up after looking at {budget} squares, which is its budget. A tour may still exist."
    )
}
