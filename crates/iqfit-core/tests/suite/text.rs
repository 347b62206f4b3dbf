//! Reading and writing placement strings and pictures.

use iqfit_core::{Board, BookNumber, Cell, Colour, Level, Placement, PlacementString};
use proptest::prelude::*;

use crate::{board, config, placements, positions};

const PICTURE: &str = "rrrroooopp\nryyyyopppp\nllnyybbbbg\nlnnnsbiigg\nllssssiiig";

fn complaint(text: &str) -> String {
    text.parse::<Board>().unwrap_err().to_string()
}

#[test]
fn a_picture_reads_however_it_is_typed() {
    let solution = board("b52Ng82EI63SL02Wn12So40NP60Sr00Ns23SY11N");
    assert_eq!(solution.picture().to_string(), PICTURE);
    let spaced: String = PICTURE.chars().flat_map(|letter| [letter, ' ']).collect();
    let others = ["/", "\r\n", "\n\n  ", " ", ""].map(|between| PICTURE.replace('\n', between));
    for text in others.into_iter().chain([spaced, PICTURE.to_uppercase()]) {
        assert_eq!(board(&text), solution, "{text}");
    }
}

#[test]
fn the_strict_reader_says_where_and_why() {
    for (text, expected) in [
        ("", "character 1: there is no placement"),
        (
            "x00N",
            "character 1: 'x' is not a piece; the letters are b g i l n o p r s y",
        ),
        ("b05N", "character 3: '5' is not a row; they are 0 to 4"),
        (
            "b00n",
            "character 4: 'n' is not a direction; they are N, E, S and W",
        ),
        ("b00NB02N", "character 5: blue is placed twice"),
        (
            "s23Sb00N",
            "character 5: blue must come before sky; the order is b g i l n o p r s y",
        ),
    ] {
        assert_eq!(
            text.parse::<PlacementString>().unwrap_err().to_string(),
            expected
        );
    }
}

#[test]
fn an_illegal_position_names_its_pieces() {
    assert_eq!(
        complaint("s90N"),
        "character 1: sky (s90N) hangs over the edge of the board"
    );
    assert_eq!(
        complaint("b00N r10N"),
        "character 6: red (r10N) overlaps blue (b00N) at column 1, row 0"
    );
}

#[test]
fn a_wrong_picture_names_the_colour_and_the_letter_that_was_meant() {
    assert_eq!(
        complaint(&PICTURE.replace('y', ".").replace('i', "y")),
        "yellow is wrong: the 5 'y' cells from column 6, row 3 have the shape of indigo; did you mean 'i'?"
    );
    assert!(complaint(&PICTURE.replace('n', "b")).ends_with("did you mean 'n'?"));
    assert!(complaint(&PICTURE.replacen('r', ".", 2)).starts_with("red is wrong"));
    assert!(complaint(&PICTURE.replacen('r', "", 1)).starts_with("row 0 has 9 cells"));
    assert_eq!(
        complaint(&PICTURE[11..]),
        "a picture has 5 rows, but this one has 4"
    );
}

proptest! {
    #![proptest_config(config(512))]

    #[test]
    fn a_board_survives_each_of_its_texts(board in positions(0)) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
        prop_assert_eq!(board.picture().to_string().parse(), Ok(board));
        if board != Board::EMPTY {
            let strict: PlacementString = board.to_string().parse().unwrap();
            prop_assert_eq!(strict.to_string(), board.to_string());
            prop_assert_eq!(Board::try_from(&strict), Ok(board));
            let mut words: Vec<String> = board.placements().map(|piece| piece.to_string()).collect();
            words.reverse();
            prop_assert_eq!(words.join(", ").parse(), Ok(board));
        }
    }

    #[test]
    fn a_placement_survives_its_text(placement in placements()) {
        prop_assert_eq!(placement.to_string().parse(), Ok(placement));
    }

    #[test]
    fn what_any_text_reads_as_is_valid(
        text in prop_oneof![".*", "([bgsBGSx][0-9][0-5][NESWn][ ,]?){0,4}", "([.........bgrn]{9,11}[/\n]){4,6}"],
    ) {
        match text.parse::<Board>() {
            Ok(board) => prop_assert_eq!(Board::from_placements(board.placements()), Ok(board)),
            Err(error) => prop_assert!(error.offset() <= Some(text.chars().count()), "{}", error),
        }
        if let Ok(strict) = text.parse::<PlacementString>() {
            prop_assert_eq!(&strict.to_string(), &text);
        }
        if let Ok(placement) = text.parse::<Placement>() {
            prop_assert_eq!(&placement.to_string(), &text);
        }
        _ = (text.parse::<Cell>(), text.parse::<Colour>(), text.parse::<Level>(), text.parse::<BookNumber>());
    }
}
