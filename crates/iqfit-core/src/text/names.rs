//! The names of colours, flips, directions, orientations and cells, and serde through such text.

use core::str::FromStr;

use crate::rules::{Cell, Colour, Direction, Flip, Orientation};

/// The text is not the name of a colour, cell, level, book number or the like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}")]
pub struct ParseNameError {
    pub(crate) expected: &'static str,
}

/// Stores a type as its `Display` text and reads it back through `FromStr`, which validates it.
macro_rules! serde_as_text {
    ($type:ty) => {
        #[cfg(feature = "serde")]
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = alloc::string::String::deserialize(deserializer)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

/// Gives an enum with `ALL` and `name` its text form. A name or its initial is read, in any case.
macro_rules! named_enum {
    ($type:ty, $expected:literal) => {
        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl core::str::FromStr for $type {
            type Err = $crate::ParseNameError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let is_named = |name: &str| {
                    text.eq_ignore_ascii_case(name) || text.eq_ignore_ascii_case(&name[..1])
                };
                let found = Self::ALL.into_iter().find(|value| is_named(value.name()));
                found.ok_or($crate::ParseNameError {
                    expected: $expected,
                })
            }
        }

        $crate::text::serde_as_text!($type);
    };
}

pub(crate) use {named_enum, serde_as_text};

named_enum!(
    Colour,
    "blue, green, indigo, lime, navy, orange, pink, red, sky or yellow"
);
named_enum!(Flip, "single or double");
named_enum!(Direction, "north, east, south or west");

impl FromStr for Cell {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let cell = match *text.as_bytes() {
            [column, row] => Cell::new(column.wrapping_sub(b'0'), row.wrapping_sub(b'0')),
            _ => None,
        };
        cell.ok_or(ParseNameError {
            expected: "a column digit 0-9 and a row digit 0-4",
        })
    }
}

serde_as_text!(Cell);

impl FromStr for Orientation {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named = |way: &Orientation| text.chars().eq([way.letter(), way.direction.letter()]);
        let found = Orientation::ALL.into_iter().find(is_named);
        found.ok_or(ParseNameError {
            expected: "a piece's letter and then N, E, S or W",
        })
    }
}
