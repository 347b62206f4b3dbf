//! The `serde` form of a rating.

use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::Rating;

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Rating", 7)?;
        fields.serialize_field("score", &self.score())?;
        fields.serialize_field("switches", &self.switches())?;
        fields.serialize_field("routine_switches", &self.routine_switches())?;
        fields.serialize_field("tangle", &self.tangle())?;
        fields.serialize_field("away_pushes", &self.away_pushes())?;
        fields.serialize_field("gates", &self.gates())?;
        fields.serialize_field("pushes", &self.solution().pushes())?;
        fields.end()
    }
}
