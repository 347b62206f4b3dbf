//! What the small types with a text form share.

/// The text is not that of the small value that was wanted, such as a cell or a preset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}")]
pub struct ParseNameError {
    pub(crate) expected: &'static str,
}

/// A number with its noun, such as `1 move` or `2 pushes`.
pub(crate) struct Counted(pub(crate) usize, pub(crate) &'static str);

impl core::fmt::Display for Counted {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let ending = match *self {
            Self(1, _) => "",
            Self(_, noun) if noun.ends_with('h') => "es",
            _ => "s",
        };
        write!(f, "{} {}{ending}", self.0, self.1)
    }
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
