//! Checks a log's events against what every right search does. `branch` follows a tour, `queue` a search for a path,
//! and `layers` one that prints only one of its two events. The other files each weigh the evidence for a rule.

pub(super) mod branch;
mod expansions;
mod gives_up;
pub(super) mod layers;
pub(super) mod queue;
mod skipped_moves;
pub(super) mod stale_marks;
