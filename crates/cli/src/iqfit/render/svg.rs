//! A board as an SVG image.

use iqfit_core::{Board, Theme};

pub fn document(board: Board) -> String {
    let title = format!("IQFit position {board}");
    board.drawing(Theme::Light).svg(&title)
}
