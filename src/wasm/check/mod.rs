//! The checker's bindings.

mod exam;
mod input;
mod log;
mod log_player;
mod text;
