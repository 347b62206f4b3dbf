//! A drawing as an SVG image.

use alloc::string::{String, ToString};

use svg::{
    Document,
    node::element::{Path, Title},
};

use super::Drawing;

impl Drawing {
    /// A whole SVG image, at 50 pixels to a cell. The title names it for screen readers.
    ///
    /// ```
    /// use blox_core::{Theme, Tile};
    ///
    /// let image = Tile::Block.drawing(Theme::Light).svg("<block>");
    /// assert!(image.starts_with("<svg") && image.contains("&lt;block&gt;"));
    /// ```
    pub fn svg(&self, title: &str) -> String {
        let paths = self.layers.iter().map(|layer| {
            Path::new()
                .set("d", layer.outline.to_string())
                .set("fill", layer.fill.to_string())
        });
        let image = Document::new()
            .set("width", self.frame.width / 2.0)
            .set("height", self.frame.height / 2.0)
            .set("viewBox", self.frame.to_string())
            .add(Title::new(title.replace(is_not_for_xml, " ")));
        paths.fold(image, Document::add).to_string()
    }
}

/// XML has no way to escape these.
fn is_not_for_xml(found: char) -> bool {
    found.is_control() || matches!(found, '\u{fffe}' | '\u{ffff}')
}
