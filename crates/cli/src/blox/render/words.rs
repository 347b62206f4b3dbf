//! Small pieces of English that several commands use.

use blox_core::Moves;

/// A number with its noun, such as `1 move` or `2 pushes`.
pub fn counted(count: usize, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('h') => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}

/// The length of a solution, such as `9 moves and 1 push`.
pub fn length(moves: &Moves) -> String {
    let pushes = counted(moves.pushes(), "push");
    format!("{} and {pushes}", counted(moves.len(), "move"))
}
