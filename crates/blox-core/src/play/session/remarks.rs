//! What a session has to say, and the cells that it speaks of.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use super::{
    Session,
    help::{Help, Stage},
};
use crate::{
    analysis::Mark,
    play::{Message, Outlook, message::goal},
    rules::{Cell, Counted, Status},
    solver::Obstacle,
};

impl Session {
    /// What there is to say now. Unasked, it points out only what anyone can see.
    pub fn message(&self) -> Message {
        Message::Plain(match (self.game().status(), &self.help, &self.outlook) {
            (Status::Won, ..) => return Message::Good(self.congratulations()),
            (Status::Died, ..) => {
                return Message::Bad("You died! Undo takes the step back.".into());
            }
            _ if self.excuse.is_some() => self.excuse.unwrap_or_default().into(),
            (_, Some(Help::Outlook), Some(outlook)) => match outlook {
                Outlook::Winnable(_) => return Message::Good(outlook.to_string()),
                Outlook::Lost(..) => return Message::Bad(outlook.to_string()),
                Outlook::Unknown(_) => outlook.to_string(),
            },
            (_, Some(Help::Hint(Stage::Block, ..)), _) => {
                "Hint: think about block A. Ask again for what to do with it.".into()
            }
            (_, Some(Help::Hint(Stage::Reason, purpose, _)), _) => {
                format!("{} Ask again for the next push.", purpose.sentence)
            }
            (_, Some(Help::Hint(Stage::Push, _, push)), _) => {
                format!("Hint: push block A {}.", push.direction.name())
            }
            (_, Some(Help::Replay(replay)), _) => {
                let (shown, length) = (replay.shown(), replay.moves().len());
                let paused = if replay.is_paused() && shown < length {
                    " Paused."
                } else {
                    ""
                };
                format!("The best solution known: move {shown} of {length}.{paused}")
            }
            (_, Some(Help::Picked(_)), _) => "Now choose the square or hole to send it to.".into(),
            (_, Some(Help::Awaited(_) | Help::Outlook), _) => "Thinking...".into(),
            (_, None, _) if self.stuck_block.is_some() => {
                let advice = if self.game().push_count() > 0 {
                    " Undo, or restart."
                } else {
                    ""
                };
                return Message::Bad(format!(
                    "The block marked ! can never reach a hole.{advice}"
                ));
            }
            (_, None, _) => goal(self.game().state()),
        })
    }

    /// The cells to mark on the map, each at most once. The [message](Session::message) names them.
    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        let mut marks = match (&self.help, &self.outlook) {
            (Some(Help::Hint(Stage::Block, purpose, _)), _) => vec![(purpose.block, Mark::Subject)],
            (Some(Help::Hint(stage, purpose, _)), _) => {
                let reason = purpose.marks.iter().filter(|_| *stage == Stage::Reason);
                let ends = [
                    (purpose.block, Mark::Subject),
                    (purpose.target, Mark::Target),
                ];
                ends.into_iter().chain(reason.copied()).collect()
            }
            (Some(Help::Picked(routes)), _) => {
                let destinations = routes.destinations().map(|cell| (cell, Mark::Destination));
                destinations.chain([(routes.block, Mark::Picked)]).collect()
            }
            (
                Some(Help::Outlook),
                Some(Outlook::Lost(
                    Obstacle::StuckBlock(cell) | Obstacle::UnreachableHole(cell),
                    _,
                )),
            ) => vec![(*cell, Mark::Stuck)],
            (Some(_), _) => Vec::new(),
            (None, _) => Vec::from_iter(self.stuck_block.map(|cell| (cell, Mark::Stuck))),
        };
        marks.sort_by_key(|&(cell, _)| cell);
        marks.dedup_by_key(|&mut (cell, _)| cell);
        marks
    }

    fn congratulations(&self) -> String {
        let game = self.game();
        let (moves, pushes) = (
            Counted(game.move_count(), "move"),
            Counted(game.push_count(), "push"),
        );
        let matches_par = self.par.is_some_and(|par| game.move_count() <= par.moves);
        let praise = match (matches_par, self.attempt.hinted) {
            (true, false) => " That matches par, without hints.",
            (true, true) => " That matches par.",
            (false, false) => " And without hints.",
            (false, true) => "",
        };
        format!("You won, in {moves} and {pushes}!{praise}")
    }
}
