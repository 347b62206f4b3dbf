//! Generating and rating challenges.
