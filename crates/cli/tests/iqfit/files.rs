//! Lists and pictures as people save them.

use crate::{Run, SOLUTION, command, reading};

const PICTURE: &str = "...ssss...\n....ss....\n..........\n....n.....\n...nnn....\n";

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let clean = format!("n33SS30N\n{PICTURE}{PICTURE}empty\ng82EI63SL02Ws23S\n");
    let wide = format!("\u{feff}{clean}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let latin_comment = [b"# d\xe9fis\n", clean.as_bytes()].concat();
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', " \t\n  "),
        clean.replace('\n', "\n\n"),
        clean.replace('\n', " # défi\n"),
        clean.replace('.', ". "),
        clean.trim_end().into(),
        format!("\u{feff}{clean}"),
    ];
    for bytes in texts
        .map(String::into_bytes)
        .into_iter()
        .chain([wide, latin_comment])
    {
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
fn an_overlong_line_and_a_missing_file_are_refused() {
    let run = reading("solve", "b".repeat(5_000));
    assert!(run.code == 2 && run.err.contains("line 1 is longer than 4096 bytes"));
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
