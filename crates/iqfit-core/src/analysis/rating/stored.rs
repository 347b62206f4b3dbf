//! The `serde` form of a rating.

use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::Rating;

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Rating", 3)?;
        fields.serialize_field("level", &self.level())?;
        fields.serialize_field("score", &self.score())?;
        fields.serialize_field("steps", &self.steps())?;
        fields.end()
    }
}
