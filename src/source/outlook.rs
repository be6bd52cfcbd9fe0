//! How a path that a learner has begun can be finished.

use crate::solver::Completion;
use crate::{Board, Error, PathOptions, Square, error::Result, path_search};

/// The shortest way to `target` that begins with `walked` and visits no square twice.
pub(crate) fn complete_path(board: &Board, walked: &[Square], target: Square) -> Result<Completion> {
    let Some((&knight, behind)) = walked.split_last() else {
        return Err(Error::invalid("moves", &"empty", "begin with the start"));
    };
    let left = board.clone().with_blocked(behind.iter().copied())?;
    let mut search = path_search(&left, knight, Some(target), &PathOptions::default())?;
    search.advance(u64::MAX);
    let rest = search.path()?;
    Ok(if rest.is_empty() {
        Completion::None("The target is out of reach.".into())
    } else {
        Completion::Found([behind, &rest].concat())
    })
}
