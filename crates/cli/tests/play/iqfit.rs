//! `iqfit play`.

use insta::assert_snapshot;
use iqfit_core::{Board, Colour, Flip, Placement};

use crate::{DOWN, Home, IQFIT, LEFT, RIGHT, UP, pty::Pty};

const CHALLENGE: &str = "n33SS30N";

/// Picks a piece, turns it, and walks it from the top left corner to its place.
fn lay(game: &mut Pty, piece: Placement) {
    let keys = [
        piece.colour().letter().to_string(),
        "f".repeat(usize::from(piece.orientation.flip == Flip::Double)),
        "t".repeat(piece.orientation.direction as usize),
        LEFT.repeat(9) + &UP.repeat(4),
        RIGHT.repeat(piece.corner.column().into()) + &DOWN.repeat(piece.corner.row().into()),
    ];
    game.press(&keys.concat()).press("\r");
}

#[test]
fn the_keyboard_alone_wins_and_the_book_marks_it() {
    let home = Home::new();
    let mut game = home.play(IQFIT, &[]);
    assert_snapshot!("iqfit_menu", game.text());
    game.press("\r")
        .see("0 of 120")
        .press(DOWN)
        .press(DOWN)
        .press("\r");
    assert_snapshot!("iqfit_start", game.see("Number 25").text());

    let challenge = iqfit_core::BookNumber::new(25).unwrap().challenge();
    let solution = challenge.solve().unwrap();
    for piece in solution
        .placements()
        .filter(|it| !challenge.contains(it.colour()))
    {
        lay(&mut game, piece);
    }
    assert_snapshot!("iqfit_won", game.see("Solved!").text());
    game.press("\r")
        .see("Number 26")
        .press("m")
        .press(DOWN)
        .press("\r");
    assert_snapshot!("iqfit_book", game.see("25★").text());
}

#[test]
fn the_mouse_alone_picks_turns_places_and_takes_back() {
    let home = Home::new();
    let mut game = home.play(IQFIT, &["b00Wg60SI10Sl03Sn33SO52Np12NR80ES30N"]);
    // Yellow must lie to the south, and its third ball is in column 8, row 4.
    let (column, row) = (1 + 8 * 6 + 2, 2 + 4 * 3 + 1);
    game.click_on("y█y")
        .see("Holding yellow")
        .click(column, row);
    game.see("it overlaps").press(&"\x1b[<2;1;1M".repeat(2));
    game.see("it fits").click(column, row).see("Solved!");
    game.click_on("U undo").see("Moves: 0");
}

#[test]
fn hints_come_in_steps_and_the_check_finds_the_wrong_piece() {
    let home = Home::new();
    let mut game = home.play(IQFIT, &[CHALLENGE]);
    game.press("n").see("navy piece is given");
    lay(&mut game, "r01W".parse().unwrap());
    game.press("k").see("Solutions left: 0");
    game.press("h").see("cannot be finished");
    assert_snapshot!(
        "iqfit_mistake",
        game.press("c").see("Take back red.").text()
    );
    game.press("\x7f").see("Solutions left: 1");
    game.press("u")
        .see("Solutions left: 0")
        .press("e")
        .see("Moves: 2");
    game.press("h").see("Look at").press("h").see("there:");
    assert_snapshot!("iqfit_hint", game.press("h").see("Lay ").text());
    game.press("\r").press(&"hhh\r".repeat(7)).see("Solved!");
    assert_eq!(game.press("q").finish(), 0);
    game.see("iqfit play n33SS30N");
}

#[test]
fn nine_pieces_that_fill_the_board_do_not_win() {
    fn fill(board: Board) -> Option<Board> {
        let Some(cell) = board.vacant().first() else {
            return Some(board);
        };
        let is_large =
            |it: &Placement| it.orientation.flip == Flip::Double || board.piece_count() == 8;
        board
            .viable(cell)
            .into_iter()
            .filter(is_large)
            .find_map(|piece| {
                fill(Board::from_placements(board.placements().chain([piece])).unwrap())
            })
    }
    let mut board = fill(Board::EMPTY).unwrap();
    let last = Colour::ALL
        .into_iter()
        .find_map(|it| board.remove(it))
        .unwrap();
    let home = Home::new();
    let mut game = home.play(IQFIT, &[&board.to_string()]);
    lay(game.see("no solution"), last);
    assert!(!game.see("is left over").text().contains("Solved"));
}

#[test]
fn a_pasted_picture_and_a_typed_path_open() {
    let home = Home::new();
    let list = home.write("mine.txt", "n33SS30N\nempty\n");
    let mut game = home.play(IQFIT, &[]);
    game.click_on("Your own")
        .press("n33SX\r")
        .see("character 5");
    game.press(&"\x7f".repeat(5));
    game.press("\x1b[200~...ssss...\r....ss....\r..........\r....n.....\r...nnn....\r\x1b[201~\r");
    game.see("[n]")
        .press("m")
        .click_on("Your own")
        .press(&list)
        .press("\r");
    game.see("0 of 2")
        .press(RIGHT)
        .press("\r")
        .see("Number 2 in mine.txt");
}

#[test]
fn a_hint_unfolds_its_proof_and_why_not_follows_a_wrong_piece() {
    let home = Home::new();
    let mut game = home.play(IQFIT, &["80"]);
    assert_snapshot!("iqfit_proof", game.press("hhhh").see("Picture 1 of").text());
    assert_snapshot!("iqfit_pocket", game.press("\r").see("Picture 2 of").text());
    game.press(LEFT)
        .see("Picture 1 of")
        .click_on("Esc back")
        .see("Holding lime");
    game.press("w").see("lime is right there").press("\x7f");
    lay(&mut game, "g73S".parse().unwrap());
    game.press("w")
        .see("Picture 1 of 4")
        .see("Suppose green goes here");
    game.press(&RIGHT.repeat(3)).see("green was wrong");
}

#[test]
fn the_player_says_which_pieces_of_a_stuck_board_were_given() {
    let home = Home::new();
    let mut game = home.play(IQFIT, &["n33Sr01WS30N"]);
    game.see("press V")
        .press("vnsrr")
        .see("Which pieces")
        .press("\r");
    game.see("yours to move").press("c").see("Take back red.");
    assert_eq!(game.press("q").finish(), 0);

    let mut game = home.play(IQFIT, &["b01Wn33SS30N", "--given", "ns"]);
    game.press("c").see("Take back blue.");
    // The game that was left on these givens is still there, under it.
    game.press("uuc").see("Take back red.");
}

#[test]
fn the_daily_challenge_is_marked_once_it_is_solved() {
    let home = Home::new();
    let mut game = home.play(IQFIT, &["--daily"]);
    // A starter has at most four pieces to place, and an Enter after the win would go on.
    for moves in 1..=4 {
        let page = game.press("hhh\r").see(&format!("Moves: {moves}")).text();
        if page.contains("Solved!") {
            break;
        }
    }
    game.see("The starter challenge of 2").see("matching par.");
    game.press("m").see("starter >  solved");
}
