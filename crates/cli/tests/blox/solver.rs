//! Solving and improving.
