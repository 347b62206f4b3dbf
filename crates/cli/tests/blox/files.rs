//! Level files as people bring them, and past the limits.

use crate::{CORRIDOR, reading};

#[test]
fn a_bad_level_is_reported_in_place_and_the_batch_goes_on() {
    let run = reading(
        "solve --plain",
        format!("{CORRIDOR}#####\n#@*.#\n#####\n\n{CORRIDOR}"),
    );
    assert_eq!(run.answer(), ("rR\nerror\nrR\n", 2));
    assert_eq!(
        run.err,
        "error: line 6: column 3: XSB's '*' (a block on a goal) has no meaning in Blox\n"
    );
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    let clean = format!("; Café\n{CORRIDOR}; Über\n{CORRIDOR}");
    let windows = format!("\u{feff}{}", clean.trim_end().replace('\n', "  \r\n"));
    let wide: Vec<_> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let expected = reading("show --plain", clean.clone());
    assert_eq!(expected.out, clean);
    assert_eq!(reading("show --plain", windows), expected);
    assert_eq!(reading("show --plain", wide), expected);
}

#[test]
fn a_title_cannot_reach_the_terminal() {
    let level = format!("; a\u{1b}]0;b\u{7}\u{202e}\"c\n{CORRIDOR}");
    for format in ["show --plain", "show --json", "solve", "rate"] {
        let out = reading(format, level.clone()).out;
        assert!(
            out.contains("a]0;b") && !out.contains(['\u{1b}', '\u{7}', '\u{202e}']),
            "{out}"
        );
    }
}

#[test]
fn input_past_a_limit_is_refused_with_the_cause() {
    let huge = format!("{}\n", "X".repeat(3000)).repeat(3000);
    let run = reading("solve --plain", huge);
    assert_eq!(run.answer(), ("error\n", 2));
    assert!(run.err.contains("128 columns by 128 rows"));

    let run = reading("solve --plain", format!("{CORRIDOR}{}", "X".repeat(10_000)));
    assert_eq!(run.answer(), ("rR\n", 2));
    assert!(run.err.contains("line 5 is longer than 4096 bytes"));
}

#[test]
fn a_file_with_no_level_is_an_error() {
    let run = reading("solve --plain", "xxxxx\nxp*ox\nxxxxx");
    assert_eq!(run.answer(), ("", 2));
    assert!(run.err.contains("no level found"));
}
