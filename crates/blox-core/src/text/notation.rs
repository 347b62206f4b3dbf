//! The characters that maps are drawn with.

use crate::rules::{Tile, named_enum};

/// A set of characters for maps. The walls tell them apart.
///
/// | | Wall | Floor | Block | Hole | Player |
/// |---|---|---|---|---|---|
/// | Blox | `X` | space | `*` | `O` | `P` |
/// | Sokoban | `#` | space `-` `_` | `$` `b` | `.` | `@` `p` |
/// | NetHack | `-` `\|` | `.` `<` `>` `+` | `0` `` ` `` | `^` | `@` |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// Our own.
    #[default]
    Blox,
    /// That of XSB and SOK files. A block on a goal, `*` or `B`, is a hole already filled.
    Sokoban,
    /// NetHack's screen, in ASCII or with line drawing. Items and monsters are not in the way.
    NetHack,
}

/// What one character of a map means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Glyph {
    Wall,
    Floor,
    Block,
    Hole,
    Player,
    /// Sokoban's block on a goal.
    FilledHole,
    /// Sokoban's player on a goal.
    PlayerOnGoal,
    /// NetHack's doors and stairs: floor that may stand in the outer wall.
    Door,
    /// NetHack's bars, trees and water: a wall, but not one by which to know a map.
    Barrier,
    /// An item or a monster of NetHack's, which hides what it stands on.
    Covered,
    /// A space on NetHack's screen.
    Rock,
    Unknown,
}

impl Glyph {
    #[inline]
    pub(super) fn tile(self) -> Tile {
        match self {
            Self::Wall | Self::Barrier => Tile::Wall,
            Self::Block => Tile::Block,
            Self::Hole => Tile::Hole,
            _ => Tile::Floor,
        }
    }

    pub(super) fn is_player(self) -> bool {
        matches!(self, Self::Player | Self::PlayerOnGoal)
    }
}

impl Notation {
    /// Every notation.
    pub const ALL: [Self; 3] = [Self::Blox, Self::Sokoban, Self::NetHack];

    /// The text form: `blox`, `sokoban` or `nethack`.
    pub const fn name(self) -> &'static str {
        ["blox", "sokoban", "nethack"][self as usize]
    }

    /// A sentence to add when a level that came in this notation cannot be won.
    pub const fn caveat(self) -> Option<&'static str> {
        match self {
            Self::Blox => None,
            Self::Sokoban => Some(
                "Sokoban's levels are played by Blox's rules, where a goal is a hole that cannot \
                 be crossed until it is filled; about six in ten cannot be won.",
            ),
            Self::NetHack => Some(
                "That is by pushing alone: in NetHack you can still break a boulder or make one, \
                 at a cost in Luck.",
            ),
        }
    }

    #[inline]
    pub(super) fn glyph(self, symbol: char) -> Glyph {
        use Notation::{Blox, NetHack, Sokoban};
        match (self, symbol) {
            (Blox, 'X') | (Sokoban, '#') => Glyph::Wall,
            (NetHack, '-' | '|' | '─'..='╬') => Glyph::Wall,
            (NetHack, '#' | '}') => Glyph::Barrier,
            (Blox | Sokoban, ' ') | (Sokoban, '-' | '_') | (NetHack, '.' | '·' | '∙') => {
                Glyph::Floor
            }
            (Blox, '*') | (Sokoban, '$' | 'b') | (NetHack, '0' | '`') => Glyph::Block,
            (Blox, 'O') | (Sokoban, '.') | (NetHack, '^') => Glyph::Hole,
            (Blox, 'P') | (Sokoban, '@' | 'p') | (NetHack, '@') => Glyph::Player,
            (Sokoban, '*' | 'B') => Glyph::FilledHole,
            (Sokoban, '+' | 'P') => Glyph::PlayerOnGoal,
            (NetHack, '<' | '>' | '+' | '≤' | '≥' | '▒' | '■') => Glyph::Door,
            (NetHack, ' ') => Glyph::Rock,
            // Some players draw boulders as 8; no item or monster is one.
            (NetHack, '!'..='~') if !matches!(symbol, '6'..='9') => Glyph::Covered,
            _ => Glyph::Unknown,
        }
    }

    /// Whether the character is mere space when it comes before or after a row.
    #[inline]
    pub(super) fn is_margin(self, symbol: char) -> bool {
        symbol.is_whitespace() || (self == Self::Sokoban && self.glyph(symbol) == Glyph::Floor)
    }

    /// The character that is written for a tile, or for the player if there is no tile.
    pub(super) fn symbol(self, tile: Option<Tile>) -> char {
        let symbols = match self {
            Self::Blox => return tile.map_or('P', Tile::symbol),
            Self::Sokoban => ['#', ' ', '$', '.', ' '],
            Self::NetHack => ['-', '.', '0', '^', ' '],
        };
        tile.map_or('@', |tile| symbols[tile as usize])
    }
}

named_enum!(Notation, "blox, sokoban or nethack");
