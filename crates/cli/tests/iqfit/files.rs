//! Lists and pictures as people save them.

use crate::{Run, SOLUTION, command, iqfit, reading};

const PICTURE: &str = "...ssss...\n....ss....\n..........\n....n.....\n...nnn....\n";

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let clean = format!("n33SS30N\n{PICTURE}{PICTURE}empty\ng82EI63SL02Ws23S\n");
    let wide = format!("\u{feff}{clean}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', " \t\n  "),
        clean.replace('\n', "\n\n"),
        clean.replace('\n', " # défi\n"),
        clean.replace('.', ". "),
        clean.trim_end().into(),
        format!("\u{feff}{clean}"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([wide]) {
        let run = reading("count --plain", &*bytes);
        assert_eq!(
            run.answer(),
            ("1\n1\n1\n301350\n2\n", 0),
            "{}",
            bytes.escape_ascii()
        );
    }
}

#[test]
fn a_bad_entry_is_named_by_its_line_and_costs_no_other() {
    let short = PICTURE.replace("..........\n", "");
    let run = reading(
        "count --plain",
        format!(
            "# mine\nn33X\n{short}\n{PICTURE}{}",
            PICTURE.replace('n', "y")
        ),
    );
    assert_eq!(run.answer(), ("error\nerror\n1\nerror\n", 2));
    for part in [
        "line 2: character 4",
        "line 3: a picture has 5 rows, but this one has 4",
        "line 13: yellow is wrong",
    ] {
        assert!(run.err.contains(part), "{}", run.err);
    }
}

#[test]
fn what_is_quoted_cannot_steer_the_terminal() {
    for arguments in ["solve", "check", "check --plain", "check --json"] {
        let run = reading(arguments, "n33S\x1b]0;title\x07");
        assert!(
            run.code > 0 && !(run.out + &run.err).contains(['\x1b', '\x07']),
            "{arguments}"
        );
    }
}

#[test]
fn our_own_output_reads_back() {
    let book = iqfit("book --plain").out;
    let as_strings = |text: String| {
        let run = reading("show --json", text);
        let position =
            |object: &serde_json::Value| format!("{}\n", object["position"].as_str().unwrap());
        String::from_iter(run.objects().iter().map(position))
    };
    for format in ["", " --plain", " --json"] {
        assert_eq!(as_strings(iqfit(&format!("book{format}")).out), book);
        let shown = reading(&format!("show{format}"), format!("{book}empty")).out;
        assert_eq!(as_strings(shown), format!("{book}empty\n"), "{format}");
    }
    assert_eq!(as_strings(iqfit("show 1 2").out).lines().count(), 2);
}

#[test]
fn the_rows_of_a_picture_may_be_arguments() {
    let rows = PICTURE.replace('\n', " ");
    assert_eq!(
        iqfit(&format!("count --plain {rows}{rows}n00S")).answer(),
        ("1\n1\n0\n", 1)
    );
}

#[test]
fn a_long_comment_is_passed_over_and_a_long_line_is_one_bad_entry() {
    let long = "b".repeat(1 << 20);
    let run = reading(
        "count --plain",
        format!("# {long}\nn00S\n{long}b\nn33SS30N"),
    );
    assert_eq!(run.answer(), ("0\nerror\n1\n", 2));
    assert!(run.err.contains("line 3: the line is longer than 1 MiB"));
}

#[test]
fn a_file_that_is_empty_missing_or_not_text_is_refused() {
    for command in ["solve", "check"] {
        let run = reading(command, "# nothing\n");
        assert!(
            run.code == 2 && run.err.contains("there is no p"),
            "{run:?}"
        );
        let run = reading(command, b"# d\xe9fis\nn33SS30N");
        assert!(run.code == 2 && run.err.contains("not UTF-8") && run.err.lines().count() == 1);
    }
    let run = Run::of(&mut command("solve --file no-such-list.txt"));
    assert!(run.code == 2 && run.err.contains("cannot read no-such-list.txt"));
}

#[test]
fn numbers_can_mean_the_users_own_list() {
    let with_book =
        |arguments, list: &str| Run::of(command(arguments).args(["--book", "-"]).write_stdin(list));
    let run = with_book("solve --plain 2 3", &format!("# mine\nn00S\n\n{PICTURE}"));
    assert_eq!(run.answer(), (&*format!("{SOLUTION}\nerror\n"), 2));
    assert!(run.err.contains("it runs from 1 to 2") && !run.err.contains("booklet"));
    assert!(
        with_book("solve 2", "n33X\nn33SS30N")
            .err
            .contains("line 1")
    );
}

#[test]
fn a_label_is_the_title_of_its_position() {
    let list = "7. n33SS30N\nn00S";
    let objects = reading("count --json", list).objects();
    assert_eq!(
        (objects[0].get("title"), objects[1].get("title")),
        (Some(&"7".into()), None)
    );
    let shown = reading("show", list).out;
    assert!(shown.starts_with("7:\n"));
    assert_eq!(reading("count --json", shown).objects(), objects);
}
