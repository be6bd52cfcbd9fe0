//! Quick answers for a page: whether a problem has a tour, and how a learner's walk can be finished.

use crate::solver::construction::Construction;
use crate::solver::{Puzzle, Verdict, existence, finish_walk};
use crate::{Board, NoTour, Square, error::Result};
use serde::Serialize;
use tsify::Tsify;

/// Small enough to spend after every move.
pub(crate) const COMPLETION_BUDGET: u32 = 1_000_000;
const OBSTACLE_BUDGET: u32 = 100_000;

/// A proof that there is no tour.
#[derive(Serialize, Tsify)]
pub struct Obstacle {
    pub reason: String,
    /// The free dark (a1's colour) and light squares, when counting them is the proof.
    pub colours: Option<[u32; 2]>,
}

/// A proof quick enough to look for after every edit. On an empty board it is exact; with blocked
/// squares, finding none does not promise a tour.
pub(crate) fn obstacle(board: &Board, start: Square, closed: bool) -> Result<Option<Obstacle>> {
    board.locate_free("start", start)?;
    let proof = if !board.has_blocked() {
        existence::obstacle(board, start, closed)
    } else if let Verdict::Impossible(proof) =
        Puzzle::whole(board, start, closed).solve(&mut { OBSTACLE_BUDGET })?
    {
        Some(proof)
    } else {
        None
    };
    Ok(proof.map(|proof| Obstacle {
        reason: proof.sentence(closed),
        colours: if let NoTour::Colours { dark, light, .. } = proof { Some([dark, light]) } else { None },
    }))
}

/// Whether a tour starts from `start`, in constant time; unknown with blocked squares.
pub(crate) fn start_works(board: &Board, start: Square, closed: bool) -> Option<bool> {
    (!board.has_blocked())
        .then(|| board.contains(start) && existence::obstacle(board, start, closed).is_none())
}

/// Finishes the tour that begins with `walked`, a legal walk of one square or more.
pub(crate) fn complete_tour(
    board: &Board,
    walked: &[Square],
    closed: bool,
    mut budget: u32,
) -> Result<Verdict> {
    if walked.len() == 1 && start_works(board, walked[0], closed) == Some(true) {
        return Ok(Verdict::Tour(Construction::new(board, walked[0])?.path(board.area(), &|_| true)?));
    }
    finish_walk(board, walked, closed, &mut budget)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::tests::squares;
    use crate::{TourAnswer, board::moves::KNIGHT_MOVES, find_tour};

    fn onward(board: &Board, walked: &[Square]) -> Vec<Square> {
        let landings = KNIGHT_MOVES.iter().filter_map(|&step| board.shifted(walked[walked.len() - 1], step));
        landings.filter(|square| board.is_free(*square) && !walked.contains(square)).collect()
    }

    fn is_finished(board: &Board, walked: &[Square], closed: bool) -> bool {
        walked.len() == board.free_squares()
            && (!closed || walked[0].is_knight_move_from(walked[walked.len() - 1]))
    }

    /// Checks the completion of every walk that begins with `walked`, and says whether one is a tour.
    fn check_completions(board: &Board, walked: &mut Vec<Square>, closed: bool) -> bool {
        let mut can_finish = is_finished(board, walked, closed);
        for next in onward(board, walked) {
            walked.push(next);
            can_finish |= check_completions(board, walked, closed);
            walked.pop();
        }
        match complete_tour(board, walked, closed, COMPLETION_BUDGET).unwrap() {
            Verdict::Tour(tour) => {
                assert!(tour.starts_with(walked) && is_finished(board, &tour, closed));
                assert!(
                    (walked.len()..tour.len()).all(|next| onward(board, &tour[..next]).contains(&tour[next]))
                );
            }
            Verdict::Impossible(reason) => assert!(!can_finish, "{walked:?}: {reason}"),
            Verdict::Undecided => panic!("gave up on {walked:?}"),
        }
        can_finish
    }

    #[test]
    fn every_walk_on_small_boards_is_completed_or_refuted() {
        let holed = |width, height, x, y| Board::new(width, height)?.with_blocked([Square::new(x, y)]);
        for board in
            [Board::new(1, 1), Board::new(3, 4), Board::new(5, 4), holed(3, 3, 2, 2), holed(3, 7, 2, 4)]
        {
            let board = board.unwrap();
            for closed in [false, true] {
                for &start in &squares(&board)[..board.free_squares().min(6)] {
                    check_completions(&board, &mut vec![start], closed);
                }
            }
        }
    }

    #[test]
    fn a_learner_on_a_chessboard_always_gets_an_answer() {
        let (board, mut random) = (Board::new(8, 8).unwrap(), fastrand::Rng::with_seed(6));
        for game in 0..200 {
            let mut walked = vec![Square::new(random.u32(1..=8), random.u32(1..=8))];
            // The learner wanders, and takes back each move that spoils the tour.
            while walked.len() < 64 {
                walked.push(random.choice(onward(&board, &walked)).unwrap());
                match complete_tour(&board, &walked, game % 2 == 0, COMPLETION_BUDGET).unwrap() {
                    Verdict::Tour(_) => {}
                    Verdict::Impossible(_) => drop(walked.pop()),
                    Verdict::Undecided => panic!("gave up on {walked:?}"),
                }
            }
        }
    }

    #[test]
    fn quick_answers_agree_with_find_tour() {
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..3000 {
            let board = Board::new(random.u32(1..=9), random.u32(1..=9)).unwrap();
            let mut free = squares(&board);
            random.shuffle(&mut free);
            let board = board.with_blocked(free[1..].iter().copied().take(random.usize(..4))).unwrap();
            let (start, closed) = (free[0], random.bool());
            let reason = match find_tour(&board, start, closed).unwrap() {
                TourAnswer::None(reason) => Some(reason.sentence(closed)),
                _ => None,
            };
            assert_eq!(
                start_works(&board, start, closed),
                (!board.has_blocked()).then_some(reason.is_none())
            );
            assert_eq!(obstacle(&board, start, closed).unwrap().map(|found| found.reason), reason);
        }
    }

    #[test]
    fn a_colour_proof_comes_with_its_counts() {
        let colours = |board: &Board| obstacle(board, Square::new(1, 2), false).unwrap().unwrap().colours;
        assert_eq!(colours(&Board::new(5, 5).unwrap()), Some([13, 12]));
        assert_eq!(colours(&Board::new(4, 4).unwrap()), None);
        let corners = [Square::new(1, 1), Square::new(8, 8)];
        assert_eq!(colours(&Board::new(8, 8).unwrap().with_blocked(corners).unwrap()), Some([30, 32]));
    }
}
