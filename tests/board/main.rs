//! The board's half of the crate, by subject. It needs no feature.

mod blocks;
mod bulk_advance;
mod find_tour;
mod forecast;
mod moves;
mod paths;
mod puzzles;
mod registry;
mod seeking;
mod support;
mod tours;
