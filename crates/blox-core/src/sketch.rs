//! A map that the generator is still working on.

use alloc::{vec, vec::Vec};

use crate::{Cell, Direction, Level, Tile, dice::Dice, grid::Grid};

/// A walled rectangle with a player, and as many blocks as holes.
#[derive(Clone)]
pub(crate) struct Sketch {
    grid: Grid,
    player: Cell,
}

impl Sketch {
    /// A room of this inner size with things dropped at random, none next to the border.
    /// There must be room for them.
    pub(crate) fn open_room(width: u8, height: u8, pairs: usize, dice: &mut Dice<'_>) -> Self {
        let mut grid = Grid::solid(width + 2, height + 2);
        let mut middle = Vec::new();
        for cell in grid.cells() {
            if (1..=width).contains(&cell.column()) && (1..=height).contains(&cell.row()) {
                grid.set(cell, Tile::Floor);
            }
            if (2..width).contains(&cell.column()) && (2..height).contains(&cell.row()) {
                middle.push(cell);
            }
        }
        for _ in 0..pairs {
            grid.set(dice.take(&mut middle), Tile::Block);
            grid.set(dice.take(&mut middle), Tile::Hole);
        }
        let player = dice.take(&mut middle);
        Self { grid, player }
    }

    pub(crate) fn pairs(&self) -> usize {
        self.grid.find(Tile::Block).count()
    }

    fn is_inside(&self, cell: Cell) -> bool {
        (1..self.grid.width() - 1).contains(&cell.column())
            && (1..self.grid.height() - 1).contains(&cell.row())
    }

    fn any_cell(&self, dice: &mut Dice<'_>) -> Cell {
        let mut inner = |size: u8| 1 + dice.below(usize::from(size) - 2) as u8;
        Cell::new(inner(self.grid.width()), inner(self.grid.height()))
    }

    fn any_holding(&self, tile: Tile, dice: &mut Dice<'_>) -> Option<Cell> {
        let count = self.grid.find(tile).count();
        self.grid.find(tile).nth(dice.below(count))
    }

    fn any_free(&self, dice: &mut Dice<'_>) -> Option<Cell> {
        self.any_holding(Tile::Floor, dice)
            .filter(|&cell| cell != self.player)
    }

    /// Builds a wall on floor or knocks one down. Like the other changes, it gives `None` when
    /// its random choice cannot be carried out, and the sketch should then be thrown away.
    pub(crate) fn flip_wall(&mut self, dice: &mut Dice<'_>) -> Option<()> {
        let cell = self.any_cell(dice);
        let touches_room = |way| self.grid.get(cell.neighbour(way)) != Tile::Wall;
        let tile = match self.grid.get(cell) {
            Tile::Floor if cell != self.player => Tile::Wall,
            Tile::Wall if Direction::ALL.into_iter().any(touches_room) => Tile::Floor,
            _ => return None,
        };
        self.grid.set(cell, tile);
        Some(())
    }

    /// Swaps a block or a hole with a neighbour or with any free cell.
    pub(crate) fn move_thing(&mut self, tile: Tile, dice: &mut Dice<'_>) -> Option<()> {
        let from = self.any_holding(tile, dice)?;
        let to = match dice.below(2) {
            0 => from.neighbour(dice.pick(&Direction::ALL)),
            _ => self.any_free(dice)?,
        };
        if !self.is_inside(to) || self.grid.get(to) == tile {
            return None;
        }
        if to == self.player {
            self.player = from;
        }
        self.grid.set(from, self.grid.get(to));
        self.grid.set(to, tile);
        Some(())
    }

    pub(crate) fn move_player(&mut self, dice: &mut Dice<'_>) -> Option<()> {
        self.player = self.any_free(dice)?;
        Some(())
    }

    pub(crate) fn add_pair(&mut self, dice: &mut Dice<'_>) -> Option<()> {
        for tile in [Tile::Block, Tile::Hole] {
            let cell = self.any_free(dice)?;
            self.grid.set(cell, tile);
        }
        Some(())
    }

    /// Walls up the floor that is cut off from the player. Gives `None` if a thing is cut off.
    pub(crate) fn tidied(&self) -> Option<Self> {
        let mut grid = Grid::solid(self.grid.width(), self.grid.height());
        let mut waiting = vec![self.player];
        while let Some(cell) = waiting.pop() {
            if grid.get(cell) != self.grid.get(cell) {
                grid.set(cell, self.grid.get(cell));
                waiting.extend(Direction::ALL.map(|way| cell.neighbour(way)));
            }
        }
        let kept = |tile| grid.find(tile).count() == self.grid.find(tile).count();
        let player = self.player;
        (kept(Tile::Block) && kept(Tile::Hole)).then_some(Self { grid, player })
    }

    /// The level, with a border no thicker than it needs.
    pub(crate) fn level(&self) -> Level {
        let tiles = [Tile::Floor, Tile::Block, Tile::Hole];
        let open = || tiles.into_iter().flat_map(|tile| self.grid.find(tile));
        let (mut left, mut top, mut right, mut bottom) = (u8::MAX, u8::MAX, 0, 0);
        for cell in open() {
            (left, right) = (left.min(cell.column()), right.max(cell.column()));
            (top, bottom) = (top.min(cell.row()), bottom.max(cell.row()));
        }
        let cropped = |cell: Cell| Cell::new(cell.column() + 1 - left, cell.row() + 1 - top);
        let mut grid = Grid::solid(right - left + 3, bottom - top + 3);
        open().for_each(|cell| grid.set(cropped(cell), self.grid.get(cell)));
        Level::from_checked(grid, cropped(self.player), Vec::new())
    }
}
