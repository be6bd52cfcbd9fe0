//! Judge input gives answers, or an error with a line.
#![no_main]

use knightwalk::{ErrorKind, ReadOptions};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let usual = ReadOptions::default();
    for options in [usual, usual.layout("count / rows cols / blocked / start target").unwrap()] {
        if let Err(error) = options.solve_cases(text) {
            assert!(matches!(error.kind(), ErrorKind::Unreadable { .. } | ErrorKind::TooLarge), "{error}");
        }
    }
});
