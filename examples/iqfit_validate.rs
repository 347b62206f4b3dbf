//! Validates placement strings and explains them: `cargo run --example iqfit_validate -- s90N`.

use iqfit_core::{Board, PlacementString};

fn main() {
    let mut texts: Vec<String> = std::env::args().skip(1).collect();
    if texts.is_empty() {
        texts = ["n33SS30N", "S30Nn33S", "s90N", "b00Nr10N"]
            .map(String::from)
            .into();
    }
    for text in texts {
        match text.parse::<PlacementString>() {
            Ok(string) => explain(&string),
            Err(error) => println!("{text} is malformed: {error}"),
        }
    }
}

fn explain(string: &PlacementString) {
    match Board::try_from(string) {
        Ok(_) => println!("{string} is valid:"),
        Err(error) => println!("{string} is well-formed, but {error}:"),
    }
    for placement in string.placements() {
        let piece = placement.orientation;
        let (colour, flip, direction) = (piece.colour, piece.flip, piece.direction);
        let corner = placement.corner.in_words();
        println!("  {placement}  {colour}, {flip} flip, facing {direction}, from {corner}");
    }
}
