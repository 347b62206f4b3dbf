//! Tests through the public API.

mod building;
mod exhaustive;
mod files;
mod game;
mod generator;
mod greedy;
mod hints;
mod maps;
mod rating;
mod rules;
mod solver;
mod text;
