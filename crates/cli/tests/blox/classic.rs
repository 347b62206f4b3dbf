//! The classic game's dialogue.

use blox_core::{Difficulty, Generator, Rules};

use crate::{command, run::Run};

const MENU: &str = "Please select a difficulty - [E]ASY, [M]EDIUM, [H]ARD, or [Q]UIT: ";
const MOVE: &str = "Please enter a move - UP (W), DOWN (S), LEFT (A), RIGHT (D), or QUIT (Q): ";
const FIRST_MAP: &str = "XXXXXXX\nX     X\nX O * X\nX   P X\nX     X\nXXXXXXX\n";

/// What a game prints, given keys separated by spaces.
fn play(options: &str, keys: &str) -> String {
    let lines = keys.replace(' ', "\n") + "\n";
    let run = Run::of(command(&format!("classic {options}")).write_stdin(lines));
    assert_eq!((run.err.as_str(), run.code), ("", 0));
    run.out
}

/// What the last key of a game on the sample maps prints, up to the next prompt.
fn reply(keys: &str) -> String {
    let out = play("--levels sample/levels.txt", keys).replace(MENU, MOVE);
    let last_exchange = out.rsplit(MOVE).nth(1).unwrap();
    last_exchange.split_once('\n').unwrap().1.into()
}

#[test]
fn the_sample_run_is_printed_byte_for_byte() {
    let mut game = command("classic --levels sample/levels.txt");
    let run = Run::of(game.write_stdin(include_str!("sample/keys.txt")));
    let (introduction, dialogue) = run.out.split_at(run.out.find(MENU).unwrap());
    assert_eq!(
        (dialogue, run.code),
        (include_str!("sample/transcript.txt"), 0)
    );
    assert!(
        ["zoom", "undo", "hint"]
            .iter()
            .all(|extra| introduction.contains(extra))
    );
    assert!(introduction.lines().all(|line| line.len() < 80));
}

#[test]
fn either_case_works_and_anything_else_is_asked_again() {
    assert_eq!(reply("E D W A A"), reply("e d w a a"));
    assert!(reply("e d w a a").ends_with("You won!\n"));
    for key in ["x", "", "ww", "z9", "\u{1b}[A"] {
        assert!(reply(&format!("e {key}")).starts_with("Please enter W, S, A, D or Q"));
    }
    assert!(!play("--seed 1", "\u{1b}[2J").contains('\u{1b}'));
    assert_eq!(play("--seed 1", "0 101 x").matches(MENU).count(), 4);
}

#[test]
fn quitting_a_map_is_a_loss_and_the_end_of_input_is_not() {
    assert_eq!(reply("e q"), "You quit, so you lost this map.\n");
    assert!(play("--seed 1", "e").ends_with(&format!("X\n{MOVE}\n")));
}

#[test]
fn undo_redo_and_restart() {
    assert_eq!(reply("e d u"), FIRST_MAP);
    assert_eq!(reply("e d u y"), reply("e d"));
    assert_eq!(reply("e d w a r"), FIRST_MAP);
    assert_eq!(reply("e d w a r u"), reply("e d w a"));
    assert_eq!(
        reply("e u"),
        format!("There is nothing to undo.\n{FIRST_MAP}")
    );
}

#[test]
fn zoom_scales_the_map_and_comes_round_again() {
    let size = |map: String| (map.lines().next().unwrap().len(), map.lines().count());
    assert_eq!(size(reply("e z")), (14, 12));
    assert_eq!(size(reply("e z8 d")), (56, 48));
    assert_eq!(reply("e z z z"), FIRST_MAP);
}

#[test]
fn a_hint_comes_in_stages_with_marks_and_par_or_gives_the_notice() {
    let first = reply("e d h");
    assert!(first.starts_with("Hint: think about block A."), "{first}");
    assert!(first.contains("\nPar is 4 moves. You have made 1.\n") && first.contains("X O A X"));
    let second = reply("e d h h");
    assert!(second.starts_with("Push block A to fill hole B") && second.contains("X B A X"));
    assert!(reply("e d h h h").starts_with("Hint: push block A left. The keys are W A.\n"));
    assert!(reply("e d h h h w").contains("X O *PX"));
    let notice = reply("e w s h");
    assert!(
        notice.starts_with("This map can no longer be won"),
        "{notice}"
    );
    assert!(notice.contains("Undo (U) 2 moves"), "{notice}");
}

#[test]
fn the_level_file_starts_over_at_its_end() {
    let out = play("--levels sample/levels.txt", "e q e q e q e q h");
    assert_eq!(out.matches(FIRST_MAP).count(), 2);
}

#[test]
fn difficulty_rises_with_a_win_and_stays_after_a_death_or_at_100() {
    let steps = |out: String| -> Vec<u8> {
        assert!(!out.contains(MENU));
        out.lines()
            .filter_map(|line| line.strip_prefix("Difficulty ")?.parse().ok())
            .collect()
    };
    let win_then_die = "d w a a d d w";
    assert_eq!(
        steps(play(
            "--levels sample/levels.txt --difficulty 7",
            win_then_die
        )),
        [7, 8, 8]
    );
    assert_eq!(
        steps(play(
            "--levels sample/levels.txt --difficulty 100",
            "d w a a"
        )),
        [100, 100]
    );
}

#[test]
fn the_campaign_plays_the_generators_levels() {
    let mut generator = Generator::new(9);
    let [first, second] =
        [19, 20].map(|place| generator.generate(Difficulty::ALL[place], Rules::MultiPush));
    let keys: Vec<_> = first
        .solution
        .directions()
        .map(|way| ["a", "w", "d", "s"][way as usize])
        .collect();
    let out = play("--seed 9 --multi-push", &format!("20 {}", keys.join(" ")));
    assert!(
        out.contains(&format!("You won!\nDifficulty 21\n{}\n", second.level)),
        "{out}"
    );
}

#[test]
fn a_rules_note_is_honoured_and_announced() {
    let out = play("--levels sample/row.txt", "e d d d q");
    assert!(out.contains("Multi-push is on") && out.contains("You won!"));
}
