//! Colours and outlines, for any front-end to draw.
//!
//! `outline` traces the edge of any set of cells, and `palette` holds the colours. `pieces` puts
//! them together as the tray and glossy balls, in a `drawing`: filled outlines and letters, which
//! a browser or a PDF paints in order. `svg` writes a drawing as an image.

mod drawing;
mod outline;
mod palette;
mod pieces;
#[cfg(feature = "svg")]
mod svg;
#[cfg(test)]
mod tests;

pub use drawing::{Drawing, Frame, Label, Layer};
pub use outline::{Outline, Point, Segment};
pub use palette::{Rgb, Theme};
