//! What the types with a text form share: a parse error for names, and serde through that text.

/// The text is not the name of a colour, flip, direction, cell, level or book number.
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

        $crate::rules::names::serde_as_text!($type);
    };
}

pub(crate) use {named_enum, serde_as_text};
