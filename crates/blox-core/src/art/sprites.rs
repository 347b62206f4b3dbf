//! How the tiles and the player look, alone and on a map.
//!
//! They differ in shape as well as in colour: a block is square, a hole is a ring, and the player
//! has a face.

use alloc::{format, string::String, vec::Vec};

use super::{Drawing, Frame, Layer, Outline, Theme, palette::Paint};
use crate::rules::{Cell, Direction, Level, State, Status, Tile};

/// Part of a sprite, in a cell's own 100 by 100 units.
#[derive(Clone, Copy)]
enum Shape {
    /// Its left, top, width and height, and the radius of its corners.
    Slab(u16, u16, u16, u16, u16),
    /// Its centre and radius.
    Disc(u16, u16, u16),
    /// Its first point, and from there on relative SVG path data.
    Path(u16, u16, &'static str),
}

use Shape::{Disc, Path, Slab};

/// Its parts, from the back to the front.
type Sprite = &'static [(Shape, Paint)];

const SQUARE: Shape = Path(0, 0, "h100v100h-100");
const FLOOR: Sprite = &[(SQUARE, Paint::FLOOR)];
const ALTERNATE_FLOOR: Sprite = &[(SQUARE, Paint::ALTERNATE_FLOOR)];
const WALL: Sprite = &[(SQUARE, Paint::WALL)];
const WALL_FRONT: Sprite = &[(Path(0, 80, "h100v20h-100"), Paint::WALL_FRONT)];
const BLOCK: Sprite = &[
    (Slab(8, 8, 84, 86, 14), Paint::BLOCK_SHADE),
    (Slab(11, 10, 78, 73, 12), Paint::BLOCK),
    (Slab(25, 23, 50, 47, 6), Paint::BLOCK_LIGHT),
];
const HOLE: Sprite = &[
    (Disc(50, 50, 43), Paint::HOLE_RIM),
    (Disc(50, 50, 37), Paint::HOLE_SIDE),
    (Disc(50, 55, 32), Paint::HOLE),
];
const PLAYER: Sprite = &[
    (Disc(50, 52, 41), Paint::PLAYER_SHADE),
    (Disc(50, 48, 38), Paint::PLAYER),
    (Disc(37, 41, 6), Paint::FACE),
    (Disc(63, 41, 6), Paint::FACE),
];
const SMILE: Sprite = &[(Path(35, 58, "q15 12 30 0q-15 24-30 0"), Paint::FACE)];
const GRIN: Sprite = &[(Path(30, 55, "h40a20 20 0 0 1-40 0"), Paint::FACE)];
const CROSS: &str = "l5 5 5-5 3 3-5 5 5 5-3 3-5-5-5 5-3-3 5-5-5-5";
/// Small enough for the hole to show round it.
const DEAD_PLAYER: Sprite = &[
    (Disc(50, 54, 28), Paint::DEAD_PLAYER),
    (Path(34, 40, CROSS), Paint::FACE),
    (Path(56, 40, CROSS), Paint::FACE),
    (Slab(40, 65, 20, 4, 2), Paint::FACE),
];

impl Shape {
    fn path_data(self, cell: Cell) -> String {
        let [left, top] =
            [cell.column(), cell.row()].map(|it| u16::from(it) * Drawing::CELL as u16);
        match self {
            Slab(x, y, width, height, r) => {
                let (across, down, arc) =
                    (width - 2 * r, height - 2 * r, format!("a{r} {r} 0 0 1"));
                format!(
                    "M{} {}h{across}{arc} {r} {r}v{down}{arc}-{r} {r}h-{across}{arc}-{r}-{r}v-{down}{arc} {r}-{r}z",
                    left + x + r,
                    top + y,
                )
            }
            Disc(x, y, r) => Slab(x - r, y - r, 2 * r, 2 * r, r).path_data(cell),
            Path(x, y, data) => format!("M{} {}{data}z", left + x, top + y),
        }
    }
}

/// A drawing under way.
struct Canvas {
    theme: Theme,
    layers: Vec<Layer>,
}

const CORNER: Cell = Cell::new(0, 0);

impl Canvas {
    fn new(theme: Theme) -> Canvas {
        let layers = Vec::new();
        Canvas { theme, layers }
    }

    /// Each part is one layer for all the cells, so that no seam shows between neighbours.
    fn add(mut self, sprite: Sprite, cells: impl IntoIterator<Item = Cell>) -> Canvas {
        let cells = Vec::from_iter(cells);
        for (shape, paint) in sprite.iter().filter(|_| !cells.is_empty()) {
            let outline = Outline(cells.iter().map(|&cell| shape.path_data(cell)).collect());
            let fill = paint.rgb(self.theme);
            self.layers.push(Layer { outline, fill });
        }
        self
    }

    fn add_backdrop(self, level: &Level) -> Canvas {
        let is_floor = |&cell: &Cell| !matches!(level.tile(cell), Tile::Wall | Tile::Outside);
        let floor = || level.cells().filter(is_floor);
        let shows_front = |wall: &Cell| {
            let below = wall.step(Direction::Down);
            below.is_none_or(|below| level.tile(below) != Tile::Wall)
        };
        let is_odd = |cell: &Cell| cell.column() % 2 != cell.row() % 2;
        self.add(FLOOR, floor())
            .add(ALTERNATE_FLOOR, floor().filter(is_odd))
            .add(WALL, level.walls())
            .add(WALL_FRONT, level.walls().filter(shows_front))
    }

    fn add_player(self, status: Status, cell: Cell) -> Canvas {
        match status {
            Status::Died => self.add(DEAD_PLAYER, [cell]),
            Status::Won => self.add(PLAYER, [cell]).add(GRIN, [cell]),
            _ => self.add(PLAYER, [cell]).add(SMILE, [cell]),
        }
    }

    fn finish(self, columns: u8, rows: u8) -> Drawing {
        let [width, height] = [columns, rows].map(|it| f32::from(it) * Drawing::CELL);
        let frame = Frame {
            x: 0.0,
            y: 0.0,
            width,
            height,
        };
        let layers = self.layers;
        Drawing { frame, layers }
    }
}

impl Tile {
    /// This tile, one cell large. A block or a hole has no floor under it, so that it can move.
    pub fn drawing(self, theme: Theme) -> Drawing {
        let sprite = match self {
            Tile::Wall => WALL,
            Tile::Floor => FLOOR,
            Tile::Block => BLOCK,
            Tile::Hole => HOLE,
            Tile::Outside => &[],
        };
        Canvas::new(theme).add(sprite, [CORNER]).finish(1, 1)
    }
}

impl Status {
    /// The player, one cell large, with a face that shows how the game stands.
    pub fn drawing(self, theme: Theme) -> Drawing {
        Canvas::new(theme).add_player(self, CORNER).finish(1, 1)
    }
}

impl Level {
    /// What never changes: the floor and the walls. An animation moves the rest over it.
    pub fn backdrop(&self, theme: Theme) -> Drawing {
        let canvas = Canvas::new(theme).add_backdrop(self);
        canvas.finish(self.width(), self.height())
    }
}

impl State {
    /// The whole position.
    pub fn drawing(&self, theme: Theme) -> Drawing {
        Canvas::new(theme)
            .add_backdrop(self.level())
            .add(HOLE, self.holes())
            .add(BLOCK, self.blocks())
            .add_player(self.status(), self.player())
            .finish(self.level().width(), self.level().height())
    }
}
