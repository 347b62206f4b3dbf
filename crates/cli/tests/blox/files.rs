//! Level files as people bring them, and past the limits.

use crate::{CORRIDOR, ROW, reading};

#[test]
fn a_bad_level_is_reported_in_place_and_the_batch_goes_on() {
    let run = reading(
        "solve --plain",
        format!("{CORRIDOR}#####\n#+$.#\n#####\n\n{CORRIDOR}"),
    );
    assert_eq!(run.answer(), ("rR\nerror\nrR\n", 2));
    assert_eq!(
        run.err,
        "error: line 6: column 2: XSB's '+' (the player on a goal) would start the player in a hole\n"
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

    let long = |symbol: &str| symbol.repeat(2 << 20);
    let file = format!(
        "; {}\n{CORRIDOR}XXXXX\nXP*O{}\n\n{CORRIDOR}",
        long("a"),
        long("X")
    );
    let run = reading("solve --plain", file);
    assert_eq!(run.answer(), ("rR\nerror\nrR\n", 2));
    assert!(
        run.err
            .contains("line 7: column 129: the level is too large")
    );

    let run = reading("verify --plain", format!("{CORRIDOR}{}", long("r")));
    assert_eq!(run.answer(), ("error\n", 2));
    assert!(run.err.contains("too many moves"));
}

#[test]
fn verify_checks_the_solutions_in_the_file() {
    let file =
        format!("{CORRIDOR}Solution\nr l\n2r\n\nShort\nrR\n\n{CORRIDOR}rr\nBad\nru\n{CORRIDOR}");
    let answers = "won 2 1\nfailed: in solution 2, move 2 (up) is blocked\nerror\n";
    assert_eq!(reading("verify --plain", file).answer(), (answers, 2));
}

#[test]
fn titles_and_rules_survive_every_conversion() {
    let file = format!("; Apple\n; Rules: multi-push\n{ROW}; Title: Note: this\n{ROW}{CORRIDOR}");
    for form in ["--plain", "--xsb", "--xsb --plain", "--one-line"] {
        let converted = reading(&format!("show {form}"), file.clone()).out;
        assert_eq!(converted.contains("#@$$..#"), form.contains("xsb"));
        assert_eq!(reading("show --plain", converted).out, file, "{form}");
    }
    let flagged = reading("--multi-push show --plain", ROW).out;
    assert_eq!(reading("verify --plain rrr", flagged).out, "won 3 3\n");
}

#[test]
fn a_picture_holds_one_level_and_its_title_as_text() {
    let file = format!("; <b>&\n{CORRIDOR}{ROW}");
    assert_eq!(reading("show --svg", file.clone()).answer(), ("", 2));
    let picture = reading("show --svg --level 1", file).out;
    assert!(picture.starts_with("<svg") && picture.contains("&lt;b&gt;&amp;"));
}

#[test]
fn a_file_with_no_level_is_an_error() {
    let run = reading("solve --plain", "Just words\n#####");
    assert_eq!(run.answer(), ("", 2));
    assert!(run.err.contains("no level found"));
}
