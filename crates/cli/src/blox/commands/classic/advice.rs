//! What the hint command says.

use blox_core::{Budget, Game, Hint, HintError};

use super::MOVE_KEYS;
use crate::blox::render::words::counted;

/// A player who asks for a hint will wait a moment for one on a hard map.
const PATIENT: Budget<'static> = Budget::new().with_nodes(1_000_000);

/// The next push or the notice that the map is lost, and then par.
pub(super) fn advise(game: &mut Game) -> String {
    let hint = match game.hint(PATIENT) {
        Ok(Hint {
            direction, moves, ..
        }) => {
            let keys: Vec<_> = moves
                .directions()
                .map(|way| MOVE_KEYS[way as usize])
                .collect();
            format!(
                "Hint: push a block {}, with {}.",
                direction.name(),
                keys.join(" ")
            )
        }
        Err(HintError::Unsolvable(_)) => {
            let advice = game.outlook(PATIENT).to_string();
            advice
                .replace("Undo", "Undo (U)")
                .replace("restart", "restart (R)")
        }
        Err(_) => "No hint: a short search found no way to win.".into(),
    };
    let Some(par) = game.par(Budget::QUICK) else {
        return hint;
    };
    let caveat = if par.optimal {
        ""
    } else {
        ", or perhaps fewer"
    };
    let (par, made) = (counted(par.moves, "move"), game.move_count());
    format!("{hint}\nPar is {par}{caveat}. You have made {made}.")
}
