//! Each command's answers and exit codes.

use std::{
    collections::HashSet,
    io::Read,
    process::{Command, Stdio},
};

use serde_json::json;

use crate::{Run, SOLUTION, command, iqfit, reading};

#[test]
fn check_is_strict_and_tells_malformed_from_illegal() {
    let run = iqfit("check --plain n33SS30N S30Nn33S n33s empty s90N b00Nr00N");
    let verdicts: Vec<&str> = run
        .out
        .lines()
        .map(|line| line.split(':').next().unwrap())
        .collect();
    assert_eq!(
        verdicts,
        [
            "valid",
            "malformed",
            "malformed",
            "malformed",
            "illegal",
            "illegal"
        ]
    );
    assert_eq!(run.code, 1);
    assert_eq!(iqfit("check --plain n33SS30N").answer(), ("valid\n", 0));
    assert!(
        iqfit("check b00Nr00N")
            .out
            .ends_with("  b00Nr00N\n      ^\n")
    );
}

#[test]
fn viable_lists_placements_or_an_empty_line() {
    let position = "b52Ng82EI63SL02Wn12So40NP60Ss23SY11N";
    assert_eq!(
        iqfit(&format!("viable --plain {position} 0 0")).answer(),
        ("r00N\n", 0)
    );
    assert_eq!(reading("viable --plain 9 4", position).answer(), ("\n", 0));
    assert_eq!(iqfit("viable empty 0 5").code, 2);
    assert_eq!(iqfit("viable 0 0").code, 2);
}

#[test]
fn solve_answers_in_order_with_the_highest_exit_code() {
    assert_eq!(
        iqfit("solve --plain S30n,n33s").answer(),
        (&*format!("{SOLUTION}\n"), 0)
    );
    assert_eq!(
        iqfit("solve --plain n00S n33SS30N").answer(),
        (&*format!("none\n{SOLUTION}\n"), 1)
    );
    let run = iqfit("solve --plain n33X n00S");
    assert_eq!(run.answer(), ("error\nnone\n", 2));
    assert!(run.err.ends_with("  n33X\n     ^\n"), "{}", run.err);
}

#[test]
fn solve_tells_people_of_several_solutions_and_why_there_is_none() {
    assert!(iqfit("solve n33SS30N").out.contains("the only solution"));
    assert!(
        iqfit("solve g82EI63SL02Ws23S")
            .out
            .contains("more than one solution")
    );
    assert!(
        iqfit("solve n00S")
            .out
            .contains("can cover column 0, row 0")
    );
    assert_eq!(
        iqfit("solve --json n33SS30N").objects(),
        [json!({ "position": "n33SS30N", "solution": SOLUTION, "unique": true })]
    );
}

#[test]
fn solve_all_lists_every_solution_of_one_position() {
    let run = iqfit("solve --all --plain n33S");
    let count = run.out.lines().collect::<HashSet<_>>().len();
    assert_eq!(format!("{count}\n"), iqfit("count --plain n33S").out);
    assert_eq!(
        iqfit("solve --all --json n33S").objects()[0]["solutions"],
        json!(Vec::from_iter(run.out.lines()))
    );
    assert_eq!(iqfit("solve --all --plain n00S").answer(), ("none\n", 1));
    assert_eq!(iqfit("solve --all n33S n00S").code, 2);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_iqfit"))
        .args(["solve", "--all", "--plain", "empty"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 41])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_batch_that_builds_the_atlas_counts_as_single_searches_do() {
    let positions = "empty\nn33S\nn00S\ng82EI63SL02Ws23S\nb00Ng82E\n";
    let alone: String = positions
        .lines()
        .map(|position| reading("count --plain", position).out)
        .collect();
    assert!(alone.starts_with("301350\n") && alone.contains("\n0\n2\n"));
    for jobs in [1, 3] {
        let batch = reading(
            &format!("count --plain --jobs {jobs}"),
            positions.repeat(100),
        );
        assert_eq!(batch.out, alone.repeat(100));
    }
}

#[test]
fn a_number_is_a_challenge_of_our_book_and_says_so() {
    let book = iqfit("book --plain").out;
    assert_eq!(book.lines().count(), 120);
    let run = iqfit("solve --plain 120");
    assert_eq!(
        run.out,
        reading("solve --plain", book.lines().last().unwrap()).out
    );
    assert!(run.err.contains("not the published booklet's"));
    assert!(
        iqfit("show 1")
            .out
            .contains("not the published booklet's number")
    );
    assert_eq!(
        iqfit("rate --plain 0 121 n00S").answer(),
        ("error\nerror\nnone\n", 2)
    );
}

#[test]
fn colour_is_added_to_the_letters_only_where_it_is_wanted() {
    let plain = iqfit("show n33SS30N").out;
    let coloured = Run::of(
        command("show n33SS30N")
            .env("CLICOLOR_FORCE", "1")
            .env_remove("NO_COLOR"),
    )
    .out;
    assert!(plain.contains("4  .  .  .  n  n  n  .") && !plain.contains('\x1b'));
    assert_ne!(coloured, plain);
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
}

#[test]
fn pieces_gives_each_letter_colour_and_shape() {
    assert!(
        iqfit("pieces --plain")
            .out
            .starts_with("b blue bbbb/b... BBBB/.B.B\ng green ggg/.g. GGG/GG.\n")
    );
    assert_eq!(
        iqfit("pieces --json").objects()[9]["double"],
        json!(["YYYY", "..YY"])
    );
    assert!(iqfit("pieces").out.lines().all(|line| line.len() <= 80));
}
