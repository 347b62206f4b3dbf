//! Closed curves: discs, rounded rectangles, and the edge of any set of cells.

use alloc::vec::Vec;
use core::fmt;

use super::{Drawing, Frame};
use crate::rules::{Cell, CellSet};

/// The radius of a ball, edge included.
pub(super) const BALL: f32 = 48.0;

/// A neck leaves a ball 35° to either side of the line to the next ball. These are the cosine and
/// the sine of that angle.
const NECK: (f32, f32) = (0.819_152, 0.573_576);

/// A cubic Bézier curve follows an arc of angle `a` if its control points lie `4/3 tan(a/4)` radii
/// along the tangents. These are for a quarter circle, and for the 20° between two necks.
const QUARTER_HANDLE: f32 = 0.552_285;
const BETWEEN_NECKS_HANDLE: f32 = 0.116_652;
/// How deeply a neck is pinched.
const NECK_HANDLE: f32 = 0.18;

/// A place in a [`Drawing`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

impl Point {
    pub(super) const fn new(x: f32, y: f32) -> Point {
        Point { x, y }
    }

    /// So many times `step` further on.
    pub(super) fn plus(self, times: f32, step: Point) -> Point {
        Point::new(self.x + times * step.x, self.y + times * step.y)
    }

    /// After so many clockwise quarter turns about the origin.
    fn turned(self, quarters: u8) -> Point {
        (0..quarters).fold(self, |Point { x, y }, _| Point::new(-y, x))
    }
}

impl Cell {
    /// Its middle in a [`Drawing`].
    pub fn centre(self) -> Point {
        let [x, y] = [self.column(), self.row()].map(|it| (f32::from(it) + 0.5) * Drawing::CELL);
        Point { x, y }
    }
}

/// One stroke of an [`Outline`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    /// Starts a loop here.
    Move(Point),
    /// Goes straight to here.
    Line(Point),
    /// A cubic Bézier curve: its two control points, and its end.
    Curve([Point; 3]),
    /// Ends the loop where it started.
    Close,
}

/// Closed loops, to fill or to stroke. Its text is SVG path data.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline(Vec<Segment>);

impl Outline {
    /// Its strokes, for what does not read SVG.
    pub fn segments(&self) -> &[Segment] {
        &self.0
    }

    /// A disc on each cell, moved from its middle by `offset`.
    pub(super) fn discs(cells: CellSet, offset: Point, radius: f32) -> Outline {
        let mut outline = Outline::default();
        for centre in cells.iter().map(|cell| cell.centre().plus(1.0, offset)) {
            outline.round_corners([centre; 4], radius);
        }
        outline
    }

    pub(super) fn rounded(frame: Frame, radius: f32) -> Outline {
        let (left, right) = (frame.x + radius, frame.x + frame.width - radius);
        let (top, bottom) = (frame.y + radius, frame.y + frame.height - radius);
        let corners = [(right, bottom), (left, bottom), (left, top), (right, top)];
        let mut outline = Outline::default();
        outline.round_corners(corners.map(|(x, y)| Point { x, y }), radius);
        outline
    }

    /// A loop of quarter circles about these centres, clockwise from the bottom right.
    fn round_corners(&mut self, centres: [Point; 4], radius: f32) {
        for (centre, quarter) in centres.into_iter().zip(0..) {
            let from = Point::new(radius, 0.0).turned(quarter);
            let start = centre.plus(1.0, from);
            if quarter == 0 {
                self.0.push(Segment::Move(start));
            } else if centre != centres[usize::from(quarter) - 1] {
                self.0.push(Segment::Line(start));
            }
            self.curve((centre, from), (centre, from.turned(1)), QUARTER_HANDLE);
        }
        self.0.push(Segment::Close);
    }

    /// Goes clockwise from a point on one circle to a point on the same or another, along the
    /// tangent at both. Each is given as a centre and the way from there.
    fn curve(&mut self, from: (Point, Point), to: (Point, Point), handle: f32) {
        let [start, end] = [from, to].map(|(centre, spoke)| centre.plus(1.0, spoke));
        let leaving = start.plus(handle, from.1.turned(1));
        let arriving = end.plus(-handle, to.1.turned(1));
        self.0.push(Segment::Curve([leaving, arriving, end]));
    }

    /// A ball on each cell, joined to its neighbours by necks.
    pub(super) fn joined_balls(cells: CellSet, radius: f32) -> Outline {
        // Where a neck on this side would start and end, going clockwise round the ball.
        let [before, after] = [-1.0, 1.0].map(|sign| {
            move |side| Point::new(NECK.0 * radius, sign * NECK.1 * radius).turned(side)
        });
        let mut outline = Outline::default();
        for sides in loops(cells) {
            let (first, side) = sides[0];
            let start = first.centre().plus(1.0, before(side));
            outline.0.push(Segment::Move(start));
            for (cell, side) in sides {
                let from = (cell.centre(), before(side));
                if let Some(next) = neighbour(cells, cell, side).map(Cell::centre) {
                    let neck_end = (next, after(side + 2));
                    outline.curve(from, neck_end, NECK_HANDLE);
                    outline.curve(neck_end, (next, before(side + 3)), BETWEEN_NECKS_HANDLE);
                } else {
                    outline.curve(from, (from.0, before(side + 1)), QUARTER_HANDLE);
                }
            }
            outline.0.push(Segment::Close);
        }
        outline
    }
}

impl CellSet {
    /// The edge of joined balls on these cells: the silhouette of a piece, or of a pocket.
    pub fn outline(self) -> Outline {
        Outline::joined_balls(self, BALL)
    }

    /// The edge of these cells as whole squares, in straight lines.
    pub fn border(self) -> Outline {
        let corner = |&(cell, side): &(Cell, u8)| {
            let diagonal = Point::new(0.5, 0.5).turned(side);
            cell.centre().plus(Drawing::CELL, diagonal)
        };
        let mut outline = Outline::default();
        for mut sides in loops(self) {
            sides.retain(|&(cell, side)| neighbour(self, cell, side).is_none());
            if let [first, others @ ..] = &sides[..] {
                outline.0.push(Segment::Move(corner(first)));
                outline
                    .0
                    .extend(others.iter().map(corner).map(Segment::Line));
                outline.0.push(Segment::Close);
            }
        }
        outline
    }
}

/// The cell of the set on this side. Sides count clockwise from the right, from 0 to 3.
fn neighbour(cells: CellSet, cell: Cell, side: u8) -> Option<Cell> {
    let (across, down) = [(1, 0), (0, 1), (-1, 0), (0, -1)][usize::from(side)];
    let column = cell.column().checked_add_signed(across)?;
    Cell::new(column, cell.row().checked_add_signed(down)?).filter(|&next| cells.contains(next))
}

/// Follows the edge of the set as one follows a maze's wall: clockwise round a cell, crossing to
/// each neighbour on the way. Every side of every cell falls in exactly one loop.
fn loops(cells: CellSet) -> Vec<Vec<(Cell, u8)>> {
    let (mut loops, mut is_passed) = (Vec::new(), [[false; 4]; Cell::ALL.len()]);
    for (mut cell, mut side) in cells
        .iter()
        .flat_map(|it| (0..4).map(move |side| (it, side)))
    {
        let mut sides = Vec::new();
        while !core::mem::replace(&mut is_passed[cell.index()][usize::from(side)], true) {
            sides.push((cell, side));
            (cell, side) = match neighbour(cells, cell, side) {
                Some(next) => (next, (side + 3) % 4),
                None => (cell, (side + 1) % 4),
            };
        }
        loops.extend((!sides.is_empty()).then_some(sides));
    }
    loops
}

impl fmt::Display for Outline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for segment in &self.0 {
            let (command, points) = match segment {
                Segment::Move(to) => ('M', core::slice::from_ref(to)),
                Segment::Line(to) => ('L', core::slice::from_ref(to)),
                Segment::Curve(points) => ('C', &points[..]),
                Segment::Close => ('Z', &[][..]),
            };
            write!(f, "{command}")?;
            for Point { x, y } in points {
                write!(f, " {x:.1},{y:.1}")?;
            }
        }
        Ok(())
    }
}
