//! The commands that print lines, one file each.

pub mod classic;
pub mod generate;
pub mod improve;
pub mod rate;
pub mod search;
pub mod show;
pub mod solve;
pub mod verify;
