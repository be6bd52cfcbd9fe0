//! Any text can be diagnosed, and its findings are in the order of their lines, one for each rule.
#![no_main]

use knightwalk::{Board, DiagnoseOptions, LogKind, Moves, Square, diagnose};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let plain = Board::new(5, 5).unwrap();
    let holed = Board::new(12, 4).and_then(|board| board.with_blocked([Square::new(3, 2)])).unwrap();
    let ends = DiagnoseOptions::default().start(Square::new(1, 4)).target(Square::new(5, 1));
    for (board, options) in [
        (&plain, DiagnoseOptions::default()),
        (&holed, ends.clone().kind(LogKind::Tour)),
        (&holed, ends.clone().kind(LogKind::Path)),
        (&holed, ends.kind(LogKind::Path).moves(Moves::GRID)),
    ] {
        let Ok(diagnosis) = diagnose(text, board, &options) else { continue };
        let findings = diagnosis.findings;
        assert!(findings.is_sorted_by_key(|finding| finding.line));
        for (index, finding) in findings.iter().enumerate() {
            assert!(findings[..index].iter().all(|earlier| earlier.rule != finding.rule));
            assert!((1..=text.split(['\n', '\r']).count()).contains(&(finding.line as usize)));
        }
    }
});
