//! The checker's bindings.

#[cfg(feature = "exam")]
mod exam;
mod input;
mod log;
mod log_player;
mod text;
