//! Generating and rating levels.
