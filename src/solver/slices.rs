//! Long work in slices, so that a page can draw and listen in between.
//!
//! Such work is an `async fn` that waits for nothing: it only pauses, now and then. The compiler keeps its
//! place, so it reads as plain loops. Whoever polls it decides when it goes on, and cancels it by dropping it.

use crate::{error::Result, memory};
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// About how many squares are dealt with between pauses: a few milliseconds' work at most.
pub(crate) const SLICE: usize = 1 << 14;

async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }).await;
}

/// Pauses if a count of squares has passed the end of a slice in going from `before` to `after`.
pub(crate) async fn pause_between(before: usize, after: usize) {
    if before / SLICE != after / SLICE {
        pause().await;
    }
}

/// `for index in 0..length`, with pauses.
pub(crate) async fn each(length: usize, mut visit: impl FnMut(usize)) {
    let mut first = 0;
    while first < length {
        let end = length.min(first + SLICE);
        (first..end).for_each(&mut visit);
        pause_between(first, end).await;
        first = end;
    }
}

/// [`memory::filled`], with pauses: the first write to fresh memory is slow.
pub(crate) async fn filled<T: Copy>(value: T, length: usize) -> Result<Vec<T>> {
    let mut items = memory::reserved(length)?;
    for first in (0..length).step_by(SLICE) {
        items.resize(length.min(first + SLICE), value);
        pause_between(first, items.len()).await;
    }
    Ok(items)
}

/// Runs `work` to its next pause, or to its result.
pub(crate) fn resume<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

/// Runs `work` through all its pauses.
pub(crate) fn at_once<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = resume(work.as_mut()) {
            return result;
        }
    }
}
