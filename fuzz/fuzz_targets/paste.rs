//! The page's paste box takes any text.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| knightwalk::assert_sound_paste(text));
