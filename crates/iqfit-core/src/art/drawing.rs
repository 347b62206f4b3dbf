//! A picture as plain shapes, which any front-end can paint without knowing the game.

use alloc::vec::Vec;
use core::fmt;

use super::{Outline, Point, Rgb};

/// Filled outlines and then letters, to be painted in order.
///
/// The origin is the top-left corner of the first cell, and y grows downwards.
///
/// ```
/// use iqfit_core::{Board, Theme};
///
/// let drawing = "n33SS30N".parse::<Board>()?.drawing(Theme::Light);
/// assert_eq!(drawing.frame.to_string(), "-20 -20 1040 540");
/// for layer in &drawing.layers {
///     println!(r#"<path d="{}" fill="{}"/>"#, layer.outline, layer.fill);
/// }
/// assert_eq!(drawing.labels.len(), 10);
/// # Ok::<(), iqfit_core::ParseBoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    /// What holds it all.
    pub frame: Frame,
    /// From the back to the front.
    pub layers: Vec<Layer>,
    /// They tell the pieces apart without colour.
    pub labels: Vec<Label>,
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

/// The letter on a ball, for a bold typewriter face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label {
    /// The middle of its baseline.
    pub anchor: Point,
    /// The piece's letter, in the case that tells its flip.
    pub letter: char,
    /// Its colour.
    pub fill: Rgb,
}

impl Label {
    /// The size of the font.
    pub const SIZE: f32 = 52.0;
}
