//! Allocation that fails with a message. Every board on a page shares one wasm instance, so anything
//! that grows with the board is reserved here, up front, and never in the middle of a step.

use crate::error::{Error, ErrorKind, Result};

/// An empty vector with room for `capacity` items.
pub(crate) fn reserved<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map_err(|_| out_of_memory())?;
    Ok(items)
}

pub(crate) fn filled<T: Copy>(value: T, length: usize) -> Result<Vec<T>> {
    let mut items = reserved(length)?;
    items.resize(length, value);
    Ok(items)
}

pub(crate) fn collected<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    let mut all = reserved(items.len())?;
    all.extend(items);
    Ok(all)
}

/// `Vec::push`, for a vector whose final length is not known in advance.
#[inline]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    items.try_reserve(1).map_err(|_| out_of_memory())?;
    items.push(item);
    Ok(())
}

pub(crate) fn out_of_memory() -> Error {
    let advice = if cfg!(feature = "wasm") {
        "close others. A script should call dispose() on each search that it has finished with"
    } else {
        "close others"
    };
    let message = format!("Not enough memory for a board of this size: use a smaller one, or {advice}.");
    Error::new(ErrorKind::OutOfMemory, "size", message)
}
