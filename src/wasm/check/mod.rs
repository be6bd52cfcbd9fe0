//! The checker's bindings.

mod input;
mod log;
mod log_player;
mod paste;
mod text;
