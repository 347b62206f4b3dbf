//! What the small types with a text form share.

/// The text is not a cell, direction, rule set, aim, preset, difficulty or zoom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}")]
pub struct ParseNameError {
    pub(crate) expected: &'static str,
}

/// Gives an enum with `ALL` and `name` its text form, which is read in any case.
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
                let is_named = |value: &Self| value.name().eq_ignore_ascii_case(text);
                let expected = $expected;
                Self::ALL
                    .into_iter()
                    .find(is_named)
                    .ok_or($crate::ParseNameError { expected })
            }
        }
    };
}

pub(crate) use named_enum;
