//! Solving and improving.

use crate::{CORRIDOR, ROW, reading};

#[test]
fn improve_shortens_a_win_and_refuses_anything_else() {
    let run = reading("improve --plain rlrlrR rl", CORRIDOR.repeat(2));
    assert_eq!((run.out.as_str(), run.code), ("rR\nerror\n", 2));
    assert!(run.err.contains("not a solution: 1 hole still to fill"));

    let run = reading("improve --optimal moves rlrR", CORRIDOR);
    assert!(
        run.out
            .contains("2 moves and 1 push, and no solution has fewer moves:\nrR\n")
    );
    assert!(run.out.contains("Yours had 4 moves and 1 push."));
}

#[test]
fn improve_takes_the_solution_and_the_rule_from_the_file() {
    let file = format!("; Rules: multi-push\n{ROW}Solution\nRlrRR\n");
    assert_eq!(reading("improve --plain", file).out, "RRR\n");
}

#[test]
fn a_lost_sokoban_level_comes_with_the_reason_why_so_many_are() {
    let sokoban = "######\n#@. $#\n######\n";
    assert!(reading("solve", sokoban).out.contains("six in ten"));
    let run = reading("solve --plain", [sokoban; 2].join("\n"));
    assert_eq!(
        (run.out.as_str(), run.err.matches("six in ten").count()),
        ("none\nnone\n", 1)
    );
}
