//! Judge input.

use knightwalk::{ErrorKind, MAX_TEXT_BYTES, Notation, ReadOptions, solve_cases};

const SIZE_FIRST: &str = include_str!("../samples/cases-size-first.txt");
const SIZE_LAST: &str = include_str!("../samples/cases-size-last.txt");
const ANSWERS: &str = include_str!("../samples/cases-answers.txt");

#[test]
fn the_samples_give_their_answers_however_they_are_typed() {
    for sample in [SIZE_FIRST, SIZE_LAST] {
        for text in [
            sample.into(),
            sample.trim_end().into(),
            sample.replace('\n', "\r\n"),
            sample.replace('\n', "\r"),
            sample.replace('\n', "\n\n"),
            sample.replace('\n', " "),
            sample.replace('\n', ",,\n"),
            sample.replace(' ', "\n"),
            sample.replace(' ', "\t"),
            sample.replace(' ', "; "),
            sample.replace(' ', "\u{a0}"),
            sample.replace('4', "004"),
            sample.replace("3 4", "(3, 4)").replace("2 1", "[2,1]"),
            format!("\u{feff}{sample}"),
            format!("Test case 1:\n{sample}"),
            format!("Sample input 2\n```text\n{sample}```\n"),
            format!("Exported 2024-01-05 12:30\n{sample}"),
            format!("Input: {sample}"),
            format!("Input:\n{sample}\nOutput:\n{ANSWERS}"),
            format!("Test 1: input and output\n{sample}Sample Output 1\n{ANSWERS}"),
            sample[2..].into(),
        ] {
            assert_eq!(solve_cases(&text).as_deref(), Ok(ANSWERS), "{text:?}");
        }
    }
}

#[test]
fn other_layouts_are_read() {
    for (text, answers) in [
        ("2\n4 3 4 2 1\n8 1 1 8 7\n", "2\n5\n"),
        ("3 4 2 1 4\n1 1 8 8 8\n", "2\n6\n"),
        ("1\n8\n1 1 8 8\n", "6\n"),
        ("8 8 8 8 8", "0\n"),
        ("e2 e4\na1 b2\nA1,H8\n", "2\n4\n6\n"),
        ("2\ne2 e4\nf6 f6", "2\n0\n"),
        ("Case 1: e2 e4\nCase 2: a1 b2", "2\n4\n"),
        ("2\nCase 1:\n4\n3 4\n2 1\nCase 2:\n1\n1 1\n1 1", "2\n0\n"),
        ("1\n8 # size\n1 1 // knight\n8 8", "6\n"),
        ("1\n4096\n1 1\n4096 4096", "2730\n"),
        ("0\n", ""),
        ("start = c6, target = h1", "4\n"),
        ("Input:\nN=7\nknightPos[ ] = {2, 6}\ntargetPos[ ] = {7, 1}\nOutput:\n4", "4\n"),
        ("a1\nh8", "6\n"),
    ] {
        assert_eq!(solve_cases(text).as_deref(), Ok(answers), "{text:?}");
    }
}

#[test]
fn what_is_wrong_is_named_with_its_line() {
    for (text, line) in [
        ("", 1),
        ("2\n8\n1 1\n2 2", 1),
        ("1\ne2 e4\na1 a2", 1),
        ("1\n8\n1 1\n9 2", 4),
        ("1\r\n\r\n0 1\r\n2 8\r\n8", 4),
        ("e2 e4\ne2 i4", 2),
        ("1\n4097\n1 1\n2 2", 2),
        ("1\n3 1\n2 2\n0", 4),
        ("1\n8\n1 -1\n2 2", 3),
        ("1\n8\n1 1.5\n2 2", 3),
        ("2\n8\n1 1\n2 2\n8\n1 1\n2", 7),
        ("2\n8\n1 1\n2 2\n8\n1 1", 6),
        ("1\n8\n1 1\n4 y", 4),
        ("1\n8\n1 ?\n4 4", 3),
        ("2\nc4\nh2", 1),
        ("e2 e4\ne2 ee", 2),
        ("Blocked: c2\nPath: a1 b3 c5", 2),
        ("e2 e4\ne2 e5 e6\ne7", 2),
        // The side may be first or last, and the answers differ.
        ("1\n8 1 7 2 8", 1),
    ] {
        let error = solve_cases(text).expect_err(text);
        assert_eq!(
            (error.kind(), error.field()),
            (ErrorKind::Unreadable { line }, "text"),
            "{text:?}: {error}"
        );
    }
}

#[test]
fn there_are_limits() {
    let error = solve_cases(&"a1 b2\n".repeat(100_001)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::TooLarge);
    let too_long = String::from_utf8(vec![0; MAX_TEXT_BYTES + 1]).unwrap();
    assert!(solve_cases(&too_long).unwrap_err().to_string().contains("256 MiB"));
    assert_eq!(solve_cases(&"1 ".repeat(1 << 24)).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn any_other_form_is_refused_with_the_offer_of_a_layout_and_read_by_it() {
    for (text, layout, notation, answers) in [
        ("2,5\n7,3", "start / target", None, "3\n"),
        ("6 9 2 2 5 8", "cols rows start target", None, "3\n"),
        ("6 9 2 2 5 8", "rows cols start target", None, "3\n"),
        ("2\n3 4\n1 1 1 4\n1 9\n1 1 1 9", "count / rows cols / start target", None, "5\n-1\n"),
        ("8\n1 1\n8 8\n0", "n start target blocked", None, "6\n"),
        ("8\n0 0\n7 7\n2\n1 2\n2 1", "n start target blocked", None, "-1\n"),
        ("hops(5, 44)", "start target", Some(Notation::Index), "4\n"),
        ("3\nf2 g3 e4\nh2 b7", "blocked / start target", None, "5\n"),
    ] {
        assert!(solve_cases(text).expect_err(text).to_string().contains("layout"), "{text}");
        let options = ReadOptions::default().layout(layout).unwrap();
        let options = notation.map_or(options, |notation| options.notation(notation));
        assert_eq!(options.solve_cases(text).as_deref(), Ok(answers), "{text}");
    }
    assert!(solve_cases("start = a1, target = b3, blocked = c2").is_err());
    assert_eq!(ReadOptions::default().layout("n start").unwrap_err().field(), "layout");
    assert!(ReadOptions::default().layout("n / start / target").unwrap().solve_cases("8\n1 1\n2").is_err());
}
