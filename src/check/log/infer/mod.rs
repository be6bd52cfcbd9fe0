//! Fills in what a log only implies: backtracks that were not printed, the order of a queue's events, and where
//! a later search begins. Nothing here finds fault.

pub(super) mod events;
pub(super) mod move_table;
pub(super) mod search_starts;
