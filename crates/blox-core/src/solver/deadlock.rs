//! deadlock

pub(crate) mod corral;
pub(crate) mod stuck;
