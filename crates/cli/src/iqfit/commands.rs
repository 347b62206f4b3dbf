//! The commands that print lines, one file each.

pub mod book;
pub mod check;
pub mod count;
pub mod explain;
pub mod generate;
pub mod hint;
pub mod pieces;
pub mod print;
pub mod rate;
pub mod show;
pub mod solve;
pub mod viable;
pub mod why_not;
