//! board

pub(crate) mod components;
pub(crate) mod distances;
pub(crate) mod floor;
pub(crate) mod macro_push;
pub(crate) mod position;
pub(crate) mod walk;
