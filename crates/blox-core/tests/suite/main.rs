//! Tests of everything but the solver's search, through the public API.

mod game;
mod generator;
mod greedy;
mod hints;
mod maps;
mod rating;
mod rules;
mod text;
