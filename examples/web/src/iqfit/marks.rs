//! What is drawn over the board: the marks of a hint or a check, a ghost, and a proof's scene.

use iqfit_core::{CellSet, DeadEnd, Need, Placement, Scene, Session};
use sycamore::prelude::*;

use super::{laid, silhouette, table::Table};

/// Any more outlines than this would be a tangle, so only the cells that they reach are shown.
const MOST_RIVALS: usize = 5;

impl Table {
    pub fn marks(self) -> View {
        let marked = self.watch(Session::marked);
        let ghost = self.watch(Session::ghost);
        let scene = self.watch(|it| it.slideshow().map(|show| show.scene().clone()));
        let ghost = move || {
            ghost
                .get()
                .map(|it| view! { g(class="ghost") { (laid(it)) } })
        };
        View::from(move || match scene.get_clone() {
            Some(scene) => scene_marks(&scene),
            None => (mark(marked.get()), ghost()).into(),
        })
    }
}

/// The one cell that a hint asks about, or the pieces that the check found.
fn mark(cells: CellSet) -> View {
    match cells.len() {
        1 => signs("marked", "?", cells),
        _ => silhouette("marked", cells),
    }
}

fn scene_marks(scene: &Scene) -> View {
    let cells = |placement: &Placement| placement.cells().unwrap_or_default();
    let rival = |placement: &Placement| {
        let tint = format!("color: {}", placement.colour().rgb());
        let outline = silhouette("rival", cells(placement));
        view! { g(style=tint) { (outline) } }
    };
    let last = scene.laid.last().map(|it| silhouette("laid", cells(it)));
    let pocket = scene.dead_end.map_or(CellSet::EMPTY, DeadEnd::cells);
    let need = match scene.need {
        Some(Need::Cell(cell)) => cell.into(),
        _ => CellSet::EMPTY,
    };
    let rivals = match scene.rivals.len() {
        ..=MOST_RIVALS => Vec::from_iter(scene.rivals.iter().map(rival)).into(),
        _ => {
            let reach = scene
                .rivals
                .iter()
                .fold(CellSet::EMPTY, |all, it| all | cells(it));
            signs("reach", "·", reach & !need)
        }
    };
    let (pocket, need) = (signs("pocket", "×", pocket), mark(need));
    (rivals, last, pocket, need).into()
}

/// An outline with a sign in each cell, so that it does not rest on colour.
fn signs(class: &'static str, sign: &'static str, cells: CellSet) -> View {
    let label = |cell: iqfit_core::Cell| {
        let [x, y] = [cell.centre().x, cell.centre().y].map(|it| it.to_string());
        view! { text(class="sign", x=x, y=y) { (sign) } }
    };
    (
        silhouette(class, cells),
        Vec::from_iter(cells.iter().map(label)),
    )
        .into()
}
