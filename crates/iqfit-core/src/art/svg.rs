//! A drawing as an SVG image.

use alloc::string::{String, ToString};

use svg::{
    Document,
    node::element::{Path, Text, Title},
};

use super::{Drawing, Label};

impl Drawing {
    /// A whole SVG image, at 50 pixels to a cell. The title names it for screen readers.
    ///
    /// ```
    /// use iqfit_core::{Board, Theme};
    ///
    /// let image = Board::EMPTY.drawing(Theme::Light).svg("<empty>");
    /// assert!(image.starts_with("<svg") && image.contains("&lt;empty&gt;"));
    /// ```
    pub fn svg(&self, title: &str) -> String {
        let paths = self.layers.iter().map(|layer| {
            Path::new()
                .set("d", layer.outline.to_string())
                .set("fill", layer.fill.to_string())
        });
        let letters = self.labels.iter().map(|label| {
            Text::new(label.letter)
                .set("x", label.anchor.x)
                .set("y", label.anchor.y)
                .set("fill", label.fill.to_string())
        });
        let image = Document::new()
            .set("width", self.frame.width / 2.0)
            .set("height", self.frame.height / 2.0)
            .set("viewBox", self.frame.to_string())
            .set("font-family", "monospace")
            .set("font-weight", "bold")
            .set("font-size", Label::SIZE)
            .set("text-anchor", "middle")
            .add(Title::new(title.replace(is_not_for_xml, " ")));
        let image = paths.fold(image, Document::add);
        letters.fold(image, Document::add).to_string()
    }
}

/// XML has no way to escape these.
fn is_not_for_xml(found: char) -> bool {
    found.is_control() || matches!(found, '\u{fffe}' | '\u{ffff}')
}
