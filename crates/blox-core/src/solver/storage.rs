//! Where a search keeps positions: each once in a [`table`], and in a [`queue`] until its turn.

pub(super) mod queue;
pub(super) mod table;
