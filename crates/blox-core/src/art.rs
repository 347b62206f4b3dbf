//! Colours and outlines, for any front-end to draw.
