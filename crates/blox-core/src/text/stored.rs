//! The `serde` feature: values are stored in their text forms, and checked on reading.

/// With the `serde` feature, stores types as their `Display` and reads them by `FromStr`.
macro_rules! stored_as_text {
    ($($name:ty),*) => {$(
        #[cfg(feature = "serde")]
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = <alloc::string::String as serde::Deserialize>::deserialize(deserializer)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    )*};
}

/// With the `serde` feature, stores each `bounded_number!` as its number.
macro_rules! stored_as_number {
    ($($name:ty),*) => {$(
        #[cfg(feature = "serde")]
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_u8(self.get())
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let number = <u8 as serde::Deserialize>::deserialize(deserializer)?;
                alloc::format!("{number}").parse().map_err(serde::de::Error::custom)
            }
        }
    )*};
}

#[cfg(feature = "serde")]
mod forms {
    use alloc::vec::Vec;

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use crate::{
        rules::{Cell, Direction, Level, Move, Moves, Rules, State, Status, Symmetry},
        text::{Notation, Zoom},
    };

    stored_as_text!(
        Cell, Direction, Level, Move, Moves, Notation, Rules, Status, Symmetry
    );
    stored_as_number!(Zoom);

    /// A position's text would lose its level, its rules, and the hole under a dead player.
    #[derive(Serialize, Deserialize)]
    #[serde(rename = "State")]
    struct StoredState {
        level: Level,
        rules: Rules,
        player: Cell,
        blocks: Vec<Cell>,
        holes: Vec<Cell>,
    }

    impl Serialize for State {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let stored = StoredState {
                level: self.level().clone(),
                rules: self.rules(),
                player: self.player(),
                blocks: self.blocks().collect(),
                holes: self.holes().collect(),
            };
            stored.serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for State {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let stored = StoredState::deserialize(deserializer)?;
            let start = stored.level.start(stored.rules);
            let state = start.rearranged(stored.player, &stored.blocks, &stored.holes);
            state.ok_or_else(|| {
                D::Error::custom("the player, blocks and holes do not fit the level")
            })
        }
    }
}
