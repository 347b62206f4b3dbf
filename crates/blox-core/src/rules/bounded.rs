//! What the numbers that run from 1 to a maximum have in common.

/// Gives a `struct Name(u8)` its constructor, steps and text form.
macro_rules! bounded_number {
    ($name:ident, $noun:literal, $max:literal) => {
        impl $name {
            #[doc = concat!("The lowest ", $noun, ", 1, which is also the default.")]
            pub const MIN: Self = Self(1);
            #[doc = concat!("The highest ", $noun, ", ", $max, ".")]
            pub const MAX: Self = Self($max);
            #[doc = concat!("Every ", $noun, ", from the lowest up.")]
            pub const ALL: [Self; $max] = {
                let mut all = [Self::MIN; $max];
                let mut place = 1;
                while place < $max {
                    all[place] = all[place - 1].next();
                    place += 1;
                }
                all
            };

            #[doc = concat!("This ", $noun, ", if the number is from 1 to ", $max, ".")]
            pub const fn new(number: u8) -> Option<Self> {
                match number {
                    1..=$max => Some(Self(number)),
                    _ => None,
                }
            }

            /// The number itself.
            pub const fn get(self) -> u8 {
                self.0
            }

            /// One higher, or the same at the maximum.
            #[must_use]
            pub const fn next(self) -> Self {
                if self.0 < $max {
                    Self(self.0 + 1)
                } else {
                    self
                }
            }

            /// One lower, or the same at the minimum.
            #[must_use]
            pub const fn previous(self) -> Self {
                if self.0 > 1 { Self(self.0 - 1) } else { self }
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::MIN
            }
        }

        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(&self.0, f)
            }
        }

        impl core::str::FromStr for $name {
            type Err = $crate::ParseNameError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let expected = concat!("a ", $noun, " from 1 to ", $max);
                let number = text.parse().ok().and_then(Self::new);
                number.ok_or($crate::ParseNameError { expected })
            }
        }
    };
}
