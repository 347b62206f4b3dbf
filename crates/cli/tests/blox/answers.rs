//! What each command prints, and its exit code.

use crate::{CORRIDOR, ROW, blox, crowd, reading};

#[test]
fn solve_prints_lurd_or_none() {
    let both = format!("{CORRIDOR}{ROW}");
    assert_eq!(
        reading("solve --plain", both.clone()).answer(),
        ("rR\nnone\n", 1)
    );
    assert_eq!(
        reading("solve --plain --multi-push", both).answer(),
        ("rR\nRRR\n", 0)
    );
    assert!(reading("solve", ROW).out.contains("It cannot be won: "));
}

#[test]
fn solve_proves_optima() {
    let lengths = |aim: &str| {
        let run = blox(&format!(
            "solve --file sample/levels.txt --level 2 --json --optimal {aim}"
        ));
        let answer = run.objects().remove(0);
        assert_eq!(
            (&answer["optimal"], &answer["title"]),
            (&true.into(), &"medium".into())
        );
        answer[aim].as_u64()
    };
    assert_eq!((lengths("moves"), lengths("pushes")), (Some(18), Some(7)));
}

#[test]
fn a_limit_that_runs_out_gives_unknown_and_the_batch_goes_on() {
    let levels = format!("{}\n{ROW}{CORRIDOR}", crowd());
    for limit in ["--timeout 0.05", "--memory 1"] {
        let run = reading(
            &format!("solve --plain --optimal moves {limit}"),
            levels.clone(),
        );
        assert_eq!(run.answer(), ("unknown\nnone\nrR\n", 3));
    }
}

#[test]
fn verify_names_the_move_that_fails() {
    for (moves, answer, code) in [
        ("RR", "won 2 1\n", 0),
        ("ru", "failed: move 2 (up) is blocked\n", 1),
        ("r", "failed: 1 hole still to fill after 1 move\n", 1),
        (
            "rrl",
            "failed: move 3 (left) comes after the end of the game\n",
            1,
        ),
        ("rx", "error\n", 2),
        ("rr rr", "won 2 1\n", 2),
    ] {
        assert_eq!(
            reading(&format!("verify --plain {moves}"), CORRIDOR).answer(),
            (answer, code)
        );
    }
}

#[test]
fn verify_reads_what_solve_prints_however_long() {
    let solutions = blox("solve --file sample/levels.txt --plain").out;
    let mut verify = crate::command("verify --file sample/levels.txt --solutions - --plain");
    let run = crate::Run::of(verify.write_stdin("lr".repeat(5000) + &solutions));
    assert_eq!((run.out.matches("won").count(), run.code), (4, 0));
}

#[test]
fn show_converts_and_zooms() {
    let xsb = "Tiny\n#####\n#@$.#\n#####";
    assert_eq!(
        reading("show --plain", xsb).answer(),
        ("; Tiny\nXXXXX\nXP*OX\nXXXXX\n\n", 0)
    );
    assert!(
        reading("show --zoom 2", xsb)
            .out
            .contains("XXPP**OOXX\nXXPP**OOXX\n")
    );
    assert_eq!(reading("show --json", xsb).objects()[0]["width"], 5);
}

#[test]
fn wrong_usage_exits_with_2() {
    for arguments in [
        "generate",
        "generate --preset easy --difficulty 3",
        "generate --difficulty 101",
        "solve --file missing.txt",
        "solve --file sample/levels.txt --timeout=-1",
        "solve --file sample/levels.txt --timeout nan",
        "solve --file sample/levels.txt --level 5",
        "show --file sample/levels.txt --zoom 9",
        "verify --file - --solutions -",
        "classic --levels sample/keys.txt",
    ] {
        let run = blox(arguments);
        assert_eq!(run.answer(), ("", 2), "{arguments}");
        assert!(run.err.starts_with("error: "), "{arguments}");
    }
}

#[test]
fn there_is_a_version_help_with_examples_and_completions() {
    assert_eq!(
        blox("--version").out,
        concat!("blox ", env!("CARGO_PKG_VERSION"), "\n")
    );
    for name in ["classic", "generate", "solve", "verify", "rate", "show"] {
        assert!(
            blox(&format!("{name} --help"))
                .out
                .contains(&format!("\n  blox {name}"))
        );
    }
    assert!(blox("completions bash").out.contains("--multi-push"));
}
