//! What the screen needs of a save. Both cores have it, under the same names.

use serde::{Serialize, de::DeserializeOwned};

pub trait Save: Clone + Default + Serialize + DeserializeOwned + Send + 'static {
    /// All that is kept of one puzzle.
    type Attempt: Clone + PartialEq + Send + 'static;

    fn store(&mut self, attempt: &Self::Attempt);
    fn resume(&self, attempt: Self::Attempt) -> Self::Attempt;
    fn forget(&mut self, attempt: &Self::Attempt);
    fn merge(&mut self, other: Self);
    fn current(&self) -> Option<&Self::Attempt>;
    fn unfinished(&self) -> Vec<&Self::Attempt>;
    /// An attempt's title, and how many moves are made.
    fn summary(attempt: &Self::Attempt) -> (String, usize);
}

macro_rules! impl_save {
    ($($core:ident),*) => {$(
        impl Save for $core::Save {
            type Attempt = $core::Attempt;

            fn store(&mut self, attempt: &Self::Attempt) {
                self.store(attempt);
            }

            fn resume(&self, attempt: Self::Attempt) -> Self::Attempt {
                self.resume(attempt)
            }

            fn forget(&mut self, attempt: &Self::Attempt) {
                self.forget(attempt);
            }

            fn merge(&mut self, other: Self) {
                self.merge(other);
            }

            fn current(&self) -> Option<&Self::Attempt> {
                self.current()
            }

            fn unfinished(&self) -> Vec<&Self::Attempt> {
                self.unfinished().collect()
            }

            fn summary(attempt: &Self::Attempt) -> (String, usize) {
                (attempt.origin.to_string(), attempt.game.move_count())
            }
        }
    )*};
}

impl_save!(blox_core, iqfit_core);
