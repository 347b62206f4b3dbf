//! Pages as a PDF file. It uses the fonts that every reader has, and holds each drawing once.

use std::collections::BTreeMap;

use encoding_rs::WINDOWS_1252;
use iqfit_core::Orientation;
use pdf_writer::{
    Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr,
    types::{LineCapStyle, LineJoinStyle},
};

use super::art::{self, LETTER_SIZE, Mark, Point};

/// Every character of the typewriter face is this wide, as a part of its size.
const TYPEWRITER_WIDTH: f32 = 0.6;
/// Drawings are stored at this many units to a cell, as some readers misdraw tiny lengths.
const UNITS: f32 = 100.0;

#[derive(Clone, Copy)]
pub enum Face {
    Plain,
    Bold,
    Typewriter,
}

impl Face {
    const ALL: [Face; 3] = [Face::Plain, Face::Bold, Face::Typewriter];

    fn name(self) -> Name<'static> {
        Name(["Helvetica", "Helvetica-Bold", "Courier-Bold"][self as usize].as_bytes())
    }
}

/// Something on a page. Places are in points from its top-left corner, and `cell` is a cell's size.
pub enum Item {
    Text {
        at: Point,
        face: Face,
        size: f32,
        text: String,
    },
    Tray {
        at: Point,
        cell: f32,
    },
    Piece {
        at: Point,
        cell: f32,
        orientation: Orientation,
    },
}

impl Item {
    pub fn text(at: Point, face: Face, size: f32, text: impl Into<String>) -> Item {
        Item::Text {
            at,
            face,
            size,
            text: text.into(),
        }
    }
}

pub type Page = Vec<Item>;

/// The drawings that pages use, by name: a piece, or the tray for `None`.
type Drawings = BTreeMap<String, Option<Orientation>>;

pub fn can_show(found: char) -> bool {
    let (_, _, is_missing) = WINDOWS_1252.encode(found.encode_utf8(&mut [0; 4]));
    !is_missing && !found.is_control()
}

pub fn write(pages: &[Page], [width, height]: Point, title: &str) -> Vec<u8> {
    let (mut pdf, mut ids) = (Pdf::new(), Ref::new(1));
    let (tree, resources) = (ids.bump(), ids.bump());
    pdf.catalog(ids.bump()).pages(tree);
    pdf.document_info(ids.bump()).title(TextStr(title));

    let (mut drawings, mut page_ids) = (Drawings::new(), Vec::new());
    for items in pages {
        let (id, content) = (ids.bump(), ids.bump());
        pdf.stream(
            content,
            &page_content(items, height, &mut drawings).finish(),
        );
        let mut page = pdf.page(id);
        page.parent(tree)
            .contents(content)
            .pair(Name(b"Resources"), resources);
        page.media_box(Rect::new(0.0, 0.0, width, height));
        page_ids.push(id);
    }
    pdf.pages(tree).count(pages.len() as i32).kids(page_ids);

    let fonts = Face::ALL.map(|face| (face.name(), ids.bump()));
    for (name, id) in fonts {
        pdf.type1_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let mut forms = Vec::new();
    for (name, piece) in &drawings {
        let (id, content) = (
            ids.bump(),
            drawing(piece.map_or_else(art::tray, art::piece)).finish(),
        );
        let mut form = pdf.form_xobject(id, &content);
        form.bbox(Rect::new(-UNITS, -UNITS, 11.0 * UNITS, 6.0 * UNITS));
        form.resources().fonts().pairs(fonts);
        forms.push((Name(name.as_bytes()), id));
    }
    let mut shared = pdf
        .indirect(resources)
        .start::<pdf_writer::writers::Resources<'_>>();
    shared.fonts().pairs(fonts);
    shared.x_objects().pairs(forms);
    shared.finish();
    pdf.finish()
}

/// A PDF measures upwards from the foot of the page, so everything is turned over here.
fn page_content(items: &[Item], height: f32, drawings: &mut Drawings) -> Content {
    let mut content = Content::new();
    for item in items {
        let ([x, y], cell, piece) = match *item {
            Item::Text {
                at: [x, y],
                face,
                size,
                ref text,
            } => {
                show(
                    &mut content,
                    face,
                    size,
                    [1.0, 0.0, 0.0, 1.0, x, height - y],
                    text,
                );
                continue;
            }
            Item::Tray { at, cell } => (at, cell, None),
            Item::Piece {
                at,
                cell,
                orientation,
            } => (at, cell, Some(orientation)),
        };
        let name = piece.map_or("tray".into(), |piece| piece.to_string());
        content
            .save_state()
            .transform([cell / UNITS, 0.0, 0.0, -cell / UNITS, x, height - y]);
        content.x_object(Name(name.as_bytes())).restore_state();
        drawings.insert(name, piece);
    }
    content
}

fn show(content: &mut Content, face: Face, size: f32, matrix: [f32; 6], text: &str) {
    content
        .begin_text()
        .set_font(face.name(), size)
        .set_text_matrix(matrix);
    content.show(Str(&WINDOWS_1252.encode(text).0)).end_text();
}

fn drawing(marks: Vec<Mark>) -> Content {
    let units = |point: Point| point.map(|along| along * UNITS);
    let mut content = Content::new();
    content
        .set_line_cap(LineCapStyle::RoundCap)
        .set_line_join(LineJoinStyle::RoundJoin);
    for mark in marks {
        match mark {
            Mark::Slab {
                corner,
                rim,
                colour,
            } => {
                let [width, height] = units(corner);
                pen(&mut content, 2.0 * rim, colour).rect(0.0, 0.0, width, height);
                content.fill_nonzero_and_stroke();
            }
            // PDF has no circles, but a very short line with round ends is one.
            Mark::Disc {
                centre,
                diameter,
                colour,
            } => {
                let [x, y] = units(centre);
                pen(&mut content, diameter, colour)
                    .move_to(x - 0.1, y)
                    .line_to(x + 0.1, y)
                    .stroke();
            }
            Mark::Bar {
                from,
                to,
                width,
                colour,
            } => {
                let ([x1, y1], [x2, y2]) = (units(from), units(to));
                pen(&mut content, width, colour)
                    .move_to(x1, y1)
                    .line_to(x2, y2)
                    .stroke();
            }
            Mark::Letter {
                anchor,
                letter,
                colour,
            } => {
                let ([x, y], size) = (units(anchor), LETTER_SIZE * UNITS);
                let upright = [1.0, 0.0, 0.0, -1.0, x - size * TYPEWRITER_WIDTH / 2.0, y];
                show(
                    pen(&mut content, 0.0, colour),
                    Face::Typewriter,
                    size,
                    upright,
                    &letter.to_string(),
                );
            }
        }
    }
    content
}

fn pen(content: &mut Content, width: f32, colour: art::Rgb) -> &mut Content {
    let [red, green, blue] = colour.map(|part| f32::from(part) / 255.0);
    content
        .set_line_width(width * UNITS)
        .set_stroke_rgb(red, green, blue)
        .set_fill_rgb(red, green, blue)
}
