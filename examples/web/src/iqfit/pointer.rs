//! Taps and drags, of a mouse or a finger, as actions.

use iqfit_core::{Action, Cell, Placement};

use super::{
    layout::{self, Layout},
    table::{Held, Table},
};

/// How far a pointer moves before a press is a drag, in the picture's units.
const SLACK: f32 = 24.0;
/// How far above a finger a piece from the tray is carried, so that the finger does not hide it.
const FINGER_LIFT: f32 = 110.0;

/// A pointer that went down on a piece, and is still down.
#[derive(Clone, Copy, Debug)]
pub struct Press {
    start: (f32, f32),
    /// From the pointer to the piece's grip.
    offset: (f32, f32),
    /// Whether the piece was in hand already, so that a tap turns it.
    was_held: bool,
}

impl Table {
    pub fn press(self, layout: &Layout, point: (f32, f32), is_finger: bool) -> Option<Press> {
        if self.read(|it| it.slideshow().is_some()) {
            self.apply(Action::NextScene);
            return None;
        }
        let (hand, board) = self.read(|it| (it.hand(), it.game().board()));
        let (offset, was_held) = if let Some(cell) = layout::cell_at(point) {
            let was_held = self.held.get() == Held::OnBoard && covers(hand.placement(), cell);
            if !was_held {
                self.touch(cell)?;
            }
            let grip = self.read(|it| it.hand().cursor.centre());
            ((grip.x - point.0, grip.y - point.1), was_held)
        } else {
            let colour = layout.piece_at(point).filter(|&it| !board.contains(it))?;
            self.held.set(Held::InTray);
            self.apply(Action::Pick(colour));
            let lift = if is_finger { FINGER_LIFT } else { 0.0 };
            (
                (0.0, -lift),
                hand.piece.is_some_and(|it| it.colour == colour),
            )
        };
        Some(Press {
            start: point,
            offset,
            was_held,
        })
    }

    /// Lifts the piece on a cell, or puts the piece in hand there. Gives `Some` if one is then held.
    fn touch(self, cell: Cell) -> Option<()> {
        let (hand, under) = self.read(|it| (it.hand(), it.game().board().placement_at(cell)));
        self.held.set(Held::OnBoard);
        if let Some(under) = under {
            self.apply(Action::Cancel);
            self.apply(Action::Pick(under.colour()));
        } else {
            self.apply(Action::Point(cell));
            hand.piece?;
            self.apply(Action::PlaceOrLift);
        }
        self.read(|it| it.hand().piece).map(|_| ())
    }

    pub fn drag(self, Press { start, offset, .. }: Press, (x, y): (f32, f32)) {
        let is_dragging = matches!(self.held.get(), Held::Dragged(_));
        if is_dragging || (x - start.0).hypot(y - start.1) > SLACK {
            let grip = (x + offset.0, y + offset.1);
            let (column, row) = layout::in_cells(grip);
            self.held.set(Held::Dragged(grip));
            self.apply(Action::Drag { column, row });
        }
    }

    /// A piece that does not fit where it is dropped stays there in hand, to be turned.
    pub fn release(self, press: Press) {
        match self.held.get() {
            Held::Dragged(grip) if layout::is_near_board(grip) => {
                self.held.set(Held::OnBoard);
                if self.read(|it| it.hand().piece.is_some()) {
                    self.apply(Action::PlaceOrLift);
                }
            }
            Held::Dragged(_) => self.held.set(Held::InTray),
            _ if press.was_held => self.apply(Action::TurnOrFlip),
            _ => {}
        }
    }
}

fn covers(placement: Option<Placement>, cell: Cell) -> bool {
    placement
        .and_then(Placement::cells)
        .is_some_and(|cells| cells.contains(cell))
}
