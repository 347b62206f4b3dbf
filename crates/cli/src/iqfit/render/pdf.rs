//! Pages as a PDF file. It uses the fonts that every reader has, and holds each picture once.
//!
//! Lengths are in points, from a page's top-left corner.

use std::collections::BTreeSet;

use encoding_rs::WINDOWS_1252;
use iqfit_core::{Board, Drawing, Label, Orientation, Outline, Point, Rgb, Segment, Theme};
use pdf_writer::{
    Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr, types::LineJoinStyle, writers::Resources,
};

pub const INK: Rgb = Rgb([0x20; 3]);
pub const WHITE: Rgb = Rgb([0xff; 3]);

/// Every character of the typewriter face is this wide, as a part of its size.
const TYPEWRITER_WIDTH: f32 = 0.6;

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

    pub const fn sized(self, size: f32) -> Font {
        Font {
            face: self,
            size,
            colour: INK,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Font {
    face: Face,
    pub size: f32,
    colour: Rgb,
}

impl Font {
    pub const fn coloured(self, colour: Rgb) -> Font {
        Font { colour, ..self }
    }

    /// A width that the text does not exceed, in any face.
    pub fn room_for(self, text: &str) -> f32 {
        let widest = |found| match found {
            'M' | 'W' | 'm' | 'w' | '@' | '%' | '\u{80}'.. => 1.0,
            'A'..='Z' | '&' => 0.78,
            _ => 0.62,
        };
        self.size * text.chars().map(widest).sum::<f32>()
    }

    /// Made smaller, if the text needs that to fit.
    pub fn fitted(self, text: &str, width: f32) -> Font {
        let size = self.size * (width / self.room_for(text)).min(1.0);
        Font { size, ..self }
    }
}

pub fn can_show(found: char) -> bool {
    let (_, _, is_missing) = WINDOWS_1252.encode(found.encode_utf8(&mut [0; 4]));
    !is_missing && !found.is_control()
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Picture {
    Tray,
    Piece(Orientation),
    /// A piece as flat squares, with straight edges for scissors.
    CutOut(Orientation),
}

impl Picture {
    fn name(self) -> String {
        match self {
            Picture::Tray => "tray".into(),
            Picture::Piece(orientation) => orientation.to_string(),
            Picture::CutOut(orientation) => format!("flat-{orientation}"),
        }
    }

    /// In the units of a [`Drawing`].
    fn content(self) -> Content {
        let drawing = match self {
            Picture::Tray => Board::EMPTY.drawing(Theme::Light),
            Picture::Piece(piece) | Picture::CutOut(piece) => piece.drawing(Theme::Light),
        };
        let mut content = Content::new();
        if let Picture::CutOut(piece) = self {
            set_pen(&mut content, piece.colour.rgb(), INK, 3.0);
            trace(&mut content, &piece.shape().border()).fill_nonzero_and_stroke();
        } else {
            for layer in &drawing.layers {
                set_fill(&mut content, layer.fill);
                trace(&mut content, &layer.outline).fill_nonzero();
            }
        }
        for label in drawing.labels {
            let font = Face::Typewriter.sized(Label::SIZE).coloured(label.fill);
            let left = label.anchor.x - font.size * TYPEWRITER_WIDTH / 2.0;
            let letter = label.letter.to_string();
            show(&mut content, [left, label.anchor.y], font, &letter);
        }
        content
    }
}

pub struct Page {
    size: [f32; 2],
    content: Content,
    pictures: BTreeSet<Picture>,
}

impl Page {
    pub fn new(size: [f32; 2]) -> Page {
        let mut content = Content::new();
        // A PDF measures upwards from the foot of the page.
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, size[1]]);
        Page {
            size,
            content,
            pictures: BTreeSet::new(),
        }
    }

    /// The text's baseline starts `at`.
    pub fn text(&mut self, at: [f32; 2], font: Font, text: &str) {
        show(&mut self.content, at, font, text);
    }

    pub fn rectangle(&mut self, [x, y]: [f32; 2], [width, height]: [f32; 2], fill: Rgb, edge: Rgb) {
        set_pen(&mut self.content, fill, edge, 1.2);
        self.content.rect(x, y, width, height);
        self.content.fill_nonzero_and_stroke();
    }

    /// The picture's first cell has its corner `at`, and is `cell` wide.
    pub fn picture(&mut self, [x, y]: [f32; 2], cell: f32, picture: Picture) {
        let scale = cell / Drawing::CELL;
        self.content
            .save_state()
            .transform([scale, 0.0, 0.0, scale, x, y])
            .x_object(Name(picture.name().as_bytes()))
            .restore_state();
        self.pictures.insert(picture);
    }
}

pub fn write(pages: Vec<Page>, title: &str) -> Vec<u8> {
    let (mut pdf, mut ids) = (Pdf::new(), Ref::new(1));
    let (tree, resources) = (ids.bump(), ids.bump());
    pdf.catalog(ids.bump()).pages(tree);
    pdf.document_info(ids.bump()).title(TextStr(title));

    let (mut pictures, mut page_ids) = (BTreeSet::new(), Vec::new());
    for page in pages {
        let (id, content, [width, height]) = (ids.bump(), ids.bump(), page.size);
        pdf.stream(content, &page.content.finish());
        pdf.page(id)
            .parent(tree)
            .contents(content)
            .media_box(Rect::new(0.0, 0.0, width, height))
            .pair(Name(b"Resources"), resources);
        pictures.extend(page.pictures);
        page_ids.push(id);
    }
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);

    let fonts = Face::ALL.map(|face| (face.name(), ids.bump()));
    for (name, id) in fonts {
        pdf.type1_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let mut forms = Vec::new();
    for picture in pictures {
        let (id, content) = (ids.bump(), picture.content().finish());
        let [left, top, right, bottom] = [-1.0, -1.0, 11.0, 6.0].map(|it| it * Drawing::CELL);
        let mut form = pdf.form_xobject(id, &content);
        form.bbox(Rect::new(left, top, right, bottom));
        form.resources().fonts().pairs(fonts);
        forms.push((picture.name(), id));
    }
    let mut shared = pdf.indirect(resources).start::<Resources<'_>>();
    shared.fonts().pairs(fonts);
    let forms = forms.iter().map(|(name, id)| (Name(name.as_bytes()), id));
    shared.x_objects().pairs(forms);
    shared.finish();
    pdf.finish()
}

/// The page is turned over, so the text is turned back.
fn show(content: &mut Content, [x, y]: [f32; 2], font: Font, text: &str) {
    set_fill(content, font.colour);
    content
        .begin_text()
        .set_font(font.face.name(), font.size)
        .set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y])
        .show(Str(&WINDOWS_1252.encode(text).0))
        .end_text();
}

fn trace<'a>(content: &'a mut Content, outline: &Outline) -> &'a mut Content {
    // More digits would only make the file larger.
    let short = |point: Point| [point.x, point.y].map(|it| (it * 10.0).round() / 10.0);
    for &segment in outline.segments() {
        match segment {
            Segment::Move(to) => content.move_to(short(to)[0], short(to)[1]),
            Segment::Line(to) => content.line_to(short(to)[0], short(to)[1]),
            Segment::Curve(points) => {
                let [[x1, y1], [x2, y2], [x, y]] = points.map(short);
                content.cubic_to(x1, y1, x2, y2, x, y)
            }
            Segment::Close => content.close_path(),
        };
    }
    content
}

fn fractions(colour: Rgb) -> [f32; 3] {
    colour.0.map(|part| f32::from(part) / 255.0)
}

fn set_fill(content: &mut Content, colour: Rgb) {
    let [red, green, blue] = fractions(colour);
    content.set_fill_rgb(red, green, blue);
}

fn set_pen(content: &mut Content, fill: Rgb, edge: Rgb, width: f32) {
    let [red, green, blue] = fractions(edge);
    set_fill(content, fill);
    content
        .set_stroke_rgb(red, green, blue)
        .set_line_width(width)
        .set_line_join(LineJoinStyle::RoundJoin);
}
