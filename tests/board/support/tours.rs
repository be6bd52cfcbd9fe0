//! Checks on tours that share nothing with the code under test.

pub use super::is_move;
use knightwalk::{Board, Square};

pub fn squares(board: &Board) -> impl Iterator<Item = Square> + use<> {
    let (width, height) = (board.width(), board.height());
    (1..=height).rev().flat_map(move |y| (1..=width).map(move |x| Square::new(x, y)))
}

/// Panics unless `numbers` is a tour, and returns its squares in order.
pub fn check_tour(board: &Board, start: Square, closed: bool, numbers: &[i32]) -> Vec<Square> {
    let case = format!("{}x{} from {start}, closed: {closed}", board.width(), board.height());
    assert_eq!(numbers.len(), (board.width() * board.height()) as usize, "{case}");
    let unset = Square::new(0, 0);
    let mut tour = vec![unset; board.free_squares()];
    for (square, &number) in squares(board).zip(numbers) {
        if board.is_free(square) {
            assert!(std::mem::replace(&mut tour[number as usize - 1], square) == unset, "{case}");
        } else {
            assert_eq!(number, -1, "{case}");
        }
    }
    assert_eq!(tour[0], start, "{case}");
    assert!(tour.windows(2).all(|pair| is_move(pair[0], pair[1])), "{case}");
    assert!(!closed || is_move(tour[tour.len() - 1], start), "{case}");
    tour
}

/// Whether a tour exists, by trying every walk. It remembers the positions that have failed.
pub fn brute_force(board: &Board, start: Square, closed: bool) -> bool {
    struct Oracle {
        neighbours: Vec<u64>,
        endings: u64,
        failed: std::collections::HashSet<(u32, u64)>,
    }
    fn members(mut set: u64) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let member = (set != 0).then(|| set.trailing_zeros());
            set &= set.wrapping_sub(1);
            member
        })
    }
    impl Oracle {
        fn finishes(&mut self, at: u32, left: u64) -> bool {
            if left == 0 {
                return self.endings >> at & 1 == 1;
            }
            let ways = |square: u32| (self.neighbours[square as usize] & (left | 1 << at)).count_ones();
            members(left).filter(|&square| ways(square) < 2).count() < 2
                && self.failed.insert((at, left))
                && members(self.neighbours[at as usize] & left)
                    .any(|next| self.finishes(next, left ^ 1 << next))
        }
    }
    let free: Vec<Square> = squares(board).filter(|&square| board.is_free(square)).collect();
    let set = |test: &dyn Fn(Square) -> bool| -> u64 {
        free.iter().enumerate().filter(|&(_, &square)| test(square)).map(|(index, _)| 1 << index).sum()
    };
    let neighbours = free.iter().map(|&from| set(&|to| is_move(from, to))).collect();
    let endings = set(&|last| !closed || is_move(last, start));
    let first = set(&|square| square == start).trailing_zeros();
    Oracle { neighbours, endings, failed: Default::default() }.finishes(first, set(&|square| square != start))
}

/// FNV-1a, for pinning output that links depend on.
pub fn fingerprint(numbers: impl IntoIterator<Item = u32>) -> u32 {
    numbers.into_iter().fold(0x811c_9dc5, |hash, number| (hash ^ number).wrapping_mul(0x0100_0193))
}

/// A board from its rows, top first, with `#` for a hole.
pub fn drawn(drawing: &str) -> Board {
    let rows: Vec<&str> = drawing.split_whitespace().collect();
    let board = Board::new(rows[0].len() as u32, rows.len() as u32).unwrap();
    let holes: Vec<_> = squares(&board).zip(rows.concat().chars()).filter(|&(_, mark)| mark == '#').collect();
    board.with_blocked(holes.into_iter().map(|(square, _)| square)).unwrap()
}

/// A board with about `holes` holes, a start, and whether to close the tour. The colours balance, since
/// otherwise counting them would decide nearly every puzzle.
pub fn random_puzzle(
    random: &mut fastrand::Rng,
    width: u32,
    height: u32,
    holes: u32,
) -> (Board, Square, bool) {
    let board = Board::new(width, height).unwrap();
    let mut all: Vec<Square> = squares(&board).collect();
    random.shuffle(&mut all);
    let (own, other): (Vec<Square>, Vec<Square>) =
        all.iter().partition(|square| (square.x + square.y) % 2 == (all[0].x + all[0].y) % 2);
    let closed = random.u8(..3) == 0;
    let extra = usize::from(!closed && random.bool());
    let each = (own.len() - extra).min(other.len()) - holes as usize / 2;
    let holes = own[each + extra..].iter().chain(&other[each..]);
    (board.with_blocked(holes.copied()).unwrap(), all[0], closed)
}
