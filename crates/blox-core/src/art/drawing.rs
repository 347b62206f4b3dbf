//! A picture as plain shapes, which any front-end can paint without knowing the game.

use alloc::{string::String, vec::Vec};
use core::fmt;

use super::Rgb;

/// Filled outlines, to be painted in order.
///
/// The origin is the top-left corner of the first cell, and y grows downwards.
///
/// ```
/// use blox_core::{Level, Rules, Theme};
///
/// let level: Level = "XXXXX\nXP*OX\nXXXXX".parse()?;
/// let drawing = level.start(Rules::SinglePush).drawing(Theme::Light);
/// assert_eq!(drawing.frame.to_string(), "0 0 500 300");
/// for layer in &drawing.layers {
///     println!(r#"<path d="{}" fill="{}"/>"#, layer.outline, layer.fill);
/// }
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    /// What holds it all.
    pub frame: Frame,
    /// From the back to the front.
    pub layers: Vec<Layer>,
}

impl Drawing {
    /// The width and height of a cell.
    pub const CELL: f32 = 100.0;
}

/// A rectangle. Its text is an SVG `viewBox`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// Its left edge.
    pub x: f32,
    /// Its top edge.
    pub y: f32,
    /// How far it reaches to the right.
    pub width: f32,
    /// How far it reaches down.
    pub height: f32,
}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} {}", self.x, self.y, self.width, self.height)
    }
}

/// An area of one colour.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// Its edge.
    pub outline: Outline,
    /// Its colour.
    pub fill: Rgb,
}

/// Closed loops, to fill or to stroke. Its text is SVG path data.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline(pub(super) String);

impl fmt::Display for Outline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
