//! Colours and outlines, for any front-end to draw.
//!
//! `palette` holds the colours, and `sprites` the shapes of the tiles and the player, which it puts
//! together in a `drawing`: filled outlines that a browser paints in order. `svg` writes a drawing
//! as an image.

mod drawing;
mod palette;
mod sprites;
#[cfg(feature = "svg")]
mod svg;
#[cfg(test)]
mod tests;

pub use drawing::{Drawing, Frame, Layer, Outline};
pub use palette::{Rgb, Theme};
