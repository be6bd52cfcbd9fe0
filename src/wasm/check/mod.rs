//! The checker's bindings.

mod log;
mod text;
