//! optimal

pub(crate) mod a_star;
pub(crate) mod assignment;
pub(crate) mod fewest_moves;
pub(crate) mod fewest_pushes;
pub(crate) mod move_bound;
pub(crate) mod multi_push;
pub(crate) mod multipliers;
pub(crate) mod tour;
