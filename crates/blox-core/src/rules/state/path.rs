//! Walking to a cell without pushing anything or falling in.

use alloc::{vec, vec::Vec};

use crate::rules::{Cell, Direction, Move, Moves, State, Status, Tile};

impl State {
    /// A shortest walk to a cell that keeps clear of blocks and holes, if there is one and the
    /// game goes on.
    ///
    /// ```
    /// use blox_core::{Cell, Level, Rules};
    ///
    /// let level: Level = "XXXXXX\nXPO *X\nX    X\nXXXXXX".parse()?;
    /// let state = level.start(Rules::SinglePush);
    /// assert_eq!(state.path_to(Cell::new(3, 1)).unwrap().to_string(), "drru");
    /// assert_eq!(state.path_to(Cell::new(2, 1)), None);
    /// # Ok::<(), blox_core::ParseLevelError>(())
    /// ```
    pub fn path_to(&self, goal: Cell) -> Option<Moves> {
        if self.status() != Status::Playing || self.tile(goal) != Tile::Floor {
            return None;
        }
        if goal == self.player() {
            return Some(Moves::new());
        }
        // Spreading from the goal leaves each cell with its next step, so nothing is reversed.
        let grid = self.grid();
        let mut towards_goal = vec![None; grid.area()];
        let mut queue = Vec::with_capacity(64);
        queue.push(goal);
        let mut done = 0;
        while towards_goal[grid.index(self.player())].is_none() {
            let cell = *queue.get(done)?;
            done += 1;
            for direction in Direction::ALL {
                let next = cell.neighbour(direction);
                let step = &mut towards_goal[grid.index(next)];
                if step.is_none() && next != goal && grid.get(next) == Tile::Floor {
                    *step = Some(direction.opposite());
                    queue.push(next);
                }
            }
        }
        let mut cell = self.player();
        let steps = core::iter::from_fn(|| {
            let direction = towards_goal[grid.index(cell)]?;
            cell = cell.neighbour(direction);
            Some(Move {
                direction,
                push: false,
            })
        });
        Some(steps.collect())
    }

    /// A shortest walk to behind a block, and then one push of it.
    pub(crate) fn path_to_push(&self, block: Cell, direction: Direction) -> Option<Moves> {
        let mut moves = self.path_to(block.neighbour(direction.opposite()))?;
        moves.push(Move {
            direction,
            push: true,
        });
        Some(moves)
    }
}
