//! Why a walk can no longer become a tour, told by the simplest thing that can be seen on the board.

use super::graph::{Node, contains, toggle};
use super::{WrongMove, problem::Problem};
use crate::{NoTour, Notation, Square};

/// Why no tour goes on from a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Hopeless {
    /// The move is the start, and no tour begins there.
    NoTour,
    /// The knight has no move left.
    Stuck,
    /// An unvisited square can no longer be reached.
    CutOff {
        /// That square.
        square: Square,
    },
    /// A square has one way in and none out, so it must be last, and it cannot be.
    DeadEnd {
        /// That square.
        square: Square,
    },
    /// Two squares each have one way in and none out, and only one can be last.
    TwoDeadEnds {
        /// One of them.
        square: Square,
        /// The other.
        other: Square,
    },
    /// A closed tour can no longer end a move from its start.
    NoWayHome {
        /// The start.
        square: Square,
    },
    /// Some square is the only link between the unvisited ones, and would be needed twice.
    Bottleneck,
    /// The unvisited squares cannot all have a move in and a move out.
    Crowded,
    /// Nothing simpler shows it: an exhaustive search found no way.
    Searched,
}

impl Hopeless {
    /// The square to blame, if there is one.
    pub fn culprit(self) -> Option<Square> {
        match self {
            Self::CutOff { square }
            | Self::DeadEnd { square }
            | Self::TwoDeadEnds { square, .. }
            | Self::NoWayHome { square } => Some(square),
            Self::NoTour | Self::Stuck | Self::Bottleneck | Self::Crowded | Self::Searched => None,
        }
    }
}

impl WrongMove {
    /// The last move of a `walk` that the solver has refuted by `proof`.
    pub(crate) fn new(problem: &Problem, walk: &[Node], proof: NoTour, notation: Notation) -> Self {
        let (number, square) = (walk.len() as u32, problem.graph.squares[walk[walk.len() - 1]]);
        if number == 1 {
            return Self {
                number,
                square,
                cause: Hopeless::NoTour,
                reason: proof.sentence(problem.options.closed),
            };
        }
        let cause = visible_cause(problem, walk).unwrap_or(match proof {
            NoTour::CutSquare => Hopeless::Bottleneck,
            NoTour::Crowded => Hopeless::Crowded,
            _ => Hopeless::Searched,
        });
        let (name, effect) = (notation.name(square, &problem.board), effect(problem, cause, notation));
        Self { number, square, cause, reason: format!("Move {number}, to {name}, {effect}.") }
    }
}

/// What the move does, to follow "Move 9, to h4,".
fn effect(problem: &Problem, cause: Hopeless, notation: Notation) -> String {
    let name = |square| notation.name(square, &problem.board);
    match cause {
        Hopeless::Stuck => "leaves the knight no move".into(),
        Hopeless::CutOff { square } => {
            format!("cuts off {}: the knight can no longer reach it", name(square))
        }
        Hopeless::DeadEnd { square } => {
            let (dead_end, last) = (name(square), problem.board.free_squares());
            let but = if has_last_colour(problem, square) {
                format!("a closed tour must end one move from its start, and {dead_end} is not")
            } else {
                let (own, other) = if square.is_dark() { ("dark", "light") } else { ("light", "dark") };
                format!(
                    "every move changes colour, so move {last} is on a {other} square, and {dead_end} is {own}"
                )
            };
            format!("leaves {dead_end} one way in and no way out, so the tour must end there. But {but}")
        }
        Hopeless::TwoDeadEnds { square, other } => format!(
            "leaves {} and {} each with one way in and no way out. The tour cannot end on both",
            name(square),
            name(other)
        ),
        Hopeless::NoWayHome { square } => format!("leaves no way back to the start, {}", name(square)),
        Hopeless::Bottleneck => {
            "splits the unvisited squares into groups joined by one square, which the knight would need twice"
                .into()
        }
        Hopeless::Crowded => {
            "leaves too few moves: every unvisited square needs a way in and a way out".into()
        }
        Hopeless::Searched | Hopeless::NoTour => {
            "leads to no tour: every way to go on from there fails".into()
        }
    }
}

fn has_last_colour(problem: &Problem, square: Square) -> bool {
    (square.is_dark() == problem.start().is_dark()) == (problem.board.free_squares() % 2 == 1)
}

fn visible_cause(problem: &Problem, walk: &[Node]) -> Option<Hopeless> {
    let (graph, start, knight) = (&problem.graph, problem.start(), walk[walk.len() - 1]);
    let free = graph.unvisited(walk);
    if walk.len() < graph.len() && graph.moves(knight, &free) == 0 {
        return Some(Hopeless::Stuck);
    }
    if problem.options.closed && graph.moves(walk[0], &free) == 0 {
        return Some(Hopeless::NoWayHome { square: start });
    }

    let (mut unreached, mut stack) = (free.clone(), vec![knight]);
    while let Some(node) = stack.pop() {
        for next in graph.onward(node, &unreached) {
            toggle(&mut unreached, next);
            stack.push(next);
        }
    }
    if let Some(node) = (0..graph.len()).find(|&node| contains(&unreached, node)) {
        return Some(Hopeless::CutOff { square: graph.squares[node] });
    }

    let usable = graph.unvisited(&walk[..walk.len() - 1]);
    let is_dead_end = |&node: &Node| contains(&free, node) && graph.moves(node, &usable).count_ones() == 1;
    let dead_ends = graph.squares_of(&(0..graph.len()).filter(is_dead_end).collect::<Vec<_>>());
    let can_be_last = |square| {
        has_last_colour(problem, square) && (!problem.options.closed || start.is_knight_move_from(square))
    };
    match (dead_ends.iter().find(|&&square| !can_be_last(square)), &dead_ends[..]) {
        (Some(&square), _) => Some(Hopeless::DeadEnd { square }),
        (None, &[square, other, ..]) => Some(Hopeless::TwoDeadEnds { square, other }),
        _ => None,
    }
}
