//! The crate root; its manual is the README.
//!
#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
