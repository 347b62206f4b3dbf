//! `blox play`.

use blox_core::{Difficulty, Direction, Generator, Rules};
use insta::assert_snapshot;

use crate::{BLOX, CORRIDORS, DOWN, Home, LEFT, RIGHT, UP};

const ROOM: &str = "; Room\nXXXXXXXX\nX      X\nX P O  X\nX  *   X\nX      X\nXXXXXXXX\n";

#[test]
fn a_win_takes_the_campaign_up_and_giving_up_does_not() {
    let home = Home::new();
    let mut game = home.play(BLOX, &["--seed", "3"]);
    assert_snapshot!("blox_menu", game.text());
    game.press("\r").see("difficulty 1");
    let puzzle = Generator::new(3).generate(Difficulty::MIN, Rules::SinglePush);
    let arrow = |direction: Direction| [LEFT, UP, RIGHT, DOWN][direction as usize];
    game.press(&puzzle.solution.directions().map(arrow).collect::<String>());
    game.see("You won").press("\r").see("difficulty 2");
    game.press("n")
        .press("m")
        .see("<    2    >")
        .press("q")
        .finish();
    let mut game = home.play(BLOX, &[]);
    game.press("m").see("<    2    >").click_on("Past levels");
    game.see("without hints").press("\r").see("difficulty 1");
    game.see("You        0").see("✓ no hints");
}

#[test]
fn death_and_a_lost_map_are_told_and_undone() {
    let home = Home::new();
    let mut game = home.play(BLOX, &["--file", &home.write("room.txt", ROOM)]);
    assert_snapshot!("blox_start", game.see("Par        5       2").text());
    game.press("dd")
        .see("You died!")
        .press("u")
        .see("You        1       0");
    assert_snapshot!("blox_lost", game.press("S").see("marked !").text());
    game.press("c").see("hole. Undo 1");
    game.press("r")
        .see("You        0       0")
        .press("u")
        .see("marked !");
    game.press("uu")
        .see("You        0       0")
        .press("y")
        .see("You        1");
    assert_eq!(game.press("q").finish(), 0);
    game.see("; Level 1 of room.txt: Room\nXXXXXXXX\nX      X\nX P O  X\n");
}

#[test]
fn a_hint_shows_the_way_and_watching_wins_nothing() {
    let home = Home::new();
    let mut game = home.play(BLOX, &["--file", &home.write("room.txt", ROOM)]);
    game.see("Par        5")
        .press("v")
        .see("move 5 of 5")
        .see("0 blocks");
    game.press(LEFT).see("move 4 of 5").see("Paused");
    game.press("\r").see("move 5 of 5");
    game.press("d").see("1 block").see("You        0");
    assert_snapshot!("blox_hint", game.press("hhh").see("push block A").text());
    assert!(!game.text().contains("Best"));
}

#[test]
fn with_spare_blocks_the_goal_is_to_fill_the_holes() {
    let home = Home::new();
    let file = home.write("spare.txt", "XXXXXXX\nX*P *OX\nXXXXXXX");
    let mut game = home.play(BLOX, &["--file", &file]);
    game.see("Fill every hole; 1 block")
        .press("dd")
        .see("You won");
}

#[test]
fn a_click_walks_round_holes_and_two_send_a_block() {
    let home = Home::new();
    let mut game = home.play(BLOX, &["--file", &home.write("room.txt", ROOM)]);
    let (left, top) = game.press("--").find(":)· ()");
    let cell = |column: usize, row: usize| (left + 2 * column - 4, top + row - 2);
    let mut click = |(column, row), expected: &str| _ = game.click(column, row).see(expected);
    click(cell(4, 2), "no safe way");
    click(cell(5, 2), "You        5       0");
    click(cell(2, 3), "You       11       0");
    click(cell(3, 3), "Now choose");
    click(cell(4, 2), "You won, in 15 moves");
}

#[test]
fn a_large_map_scrolls_with_the_player() {
    let (wall, floor) = ("X".repeat(100), " ".repeat(95));
    let home = Home::new();
    let file = home.write("long.txt", &format!("{wall}\nXP{floor}*OX\n{wall}"));
    let mut game = home.play(BLOX, &["--file", &file]);
    assert!(!game.see("look around").text().contains("[]()"));
    game.press(&"d".repeat(95)).see(":)[]()");
}

#[test]
fn a_file_is_played_in_order_and_its_bad_levels_and_titles_do_no_harm() {
    let home = Home::new();
    let text = format!(
        "XXXX\nX*OX\nXXXX\n\n{}",
        CORRIDORS.replace("One", "\x1b]0;x\x07")
    );
    let mut game = home.play(BLOX, &["--file", &home.write("all.txt", &text)]);
    game.see("Left out 1 bad level, from line 1")
        .press("\r")
        .see("Level 2");
    game.press("dd\r")
        .see("Level 3 of all.txt: Two")
        .press("ddd\r");
    game.click_on("Your levels").see("2 of 2 solved");
    assert!(!game.bytes.contains(&7));
}

#[test]
fn multi_push_is_a_choice() {
    let home = Home::new();
    let file = home.write("row.txt", "XXXXXXX\nXP**OOX\nXXXXXXX");
    let mut game = home.play(BLOX, &["--file", &file]);
    game.press("dc")
        .see("cannot be won")
        .press("m")
        .click_on("Multi-push");
    game.click_on("Your levels").press("ddd").see("You won");
}

#[test]
fn a_rules_note_holds_for_its_level_alone() {
    let home = Home::new();
    let rows = "; Rules: multi-push\nXXXXXXX\nXP**OOX\nXXXXXXX\n\nXXXXXXX\nXOO**PX\nXXXXXXX";
    let file = home.write("rows.txt", rows);
    let mut game = home.play(BLOX, &["--file", &file, "--level", "1"]);
    game.press("ddd").see("You won").press("\r").see("Level 2");
    assert!(!game.text().contains("Multi-push"));
}

#[test]
fn a_pasted_nethack_screen_is_played() {
    let home = Home::new();
    let mut game = home.play(BLOX, &[]);
    game.click_on("Open a file").see("paste a level");
    game.press("\x1b[200~  ------\r  |@%0^|\r  ------\x1b[201~\r");
    game.see("Free play").press("dd").see("You won");
}

#[test]
fn the_daily_level_comes_from_its_date_alone() {
    let home = Home::new();
    let mut game = home.play(BLOX, &["--daily", "2030-12-30", "--seed", "5"]);
    game.see("Daily level, 2030-12-30");
    let puzzle = Generator::daily("2030-12-30".parse().unwrap(), Rules::SinglePush);
    let arrow = |direction: Direction| [LEFT, UP, RIGHT, DOWN][direction as usize];
    game.press(&puzzle.solution.directions().map(arrow).collect::<String>());
    game.see("You won").press("m").see("✓ ");
}
