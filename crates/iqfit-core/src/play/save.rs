//! All that is kept between runs: every unfinished game, and each challenge's best win.
//!
//! Two copies of a game may run at once, so a save is made to be merged: a win only gets better,
//! and of two games of one challenge the later is kept. No clock is needed to say which that is. Each
//! store takes the next number (a Lamport timestamp), and each challenge counts the games of it that
//! have ended, so that one which has ended never comes back from an older copy.

#[cfg(feature = "serde")]
mod stored;

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use core::cmp::Reverse;

use super::{Attempt, Origin};
use crate::rules::Board;

/// The best that a player has done on one challenge, over all wins of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Win {
    /// Where the challenge came from.
    pub origin: Origin,
    /// The fewest moves of any win.
    pub moves: usize,
    /// The board at the end of that win.
    pub solution: Board,
    /// Whether it was ever won without a hint.
    pub unaided: bool,
}

impl Win {
    /// Whether each piece went straight to its place: one move for each that was not given.
    pub fn matches_par(&self, challenge: Board) -> bool {
        self.moves <= challenge.unplaced().count()
    }

    /// Such as `8 moves, matching par, without hints`.
    pub fn summary(&self, challenge: Board) -> String {
        let (moves, plural) = (self.moves, if self.moves == 1 { "" } else { "s" });
        let par = match self.matches_par(challenge) {
            true => "matching par".into(),
            false => format!("where par is {}", challenge.unplaced().count()),
        };
        let help = if self.unaided { ", without hints" } else { "" };
        format!("{moves} move{plural}, {par}{help}")
    }

    fn merge(self, other: Self) -> Self {
        let (moves, solution) = (self.moves, self.solution).min((other.moves, other.solution));
        Self {
            origin: self.origin.min(other.origin),
            moves,
            solution,
            unaided: self.unaided || other.unaided,
        }
    }
}

/// What is kept of one challenge.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
struct Entry {
    /// How many games of it were won or forgotten.
    ended: u64,
    /// The number of the store that last changed it.
    timestamp: u64,
    unfinished: Option<Attempt>,
    best: Option<Win>,
}

impl Entry {
    fn is_started(&self) -> bool {
        self.unfinished.as_ref().is_some_and(Attempt::is_started)
    }

    fn end_game(&mut self) {
        (self.ended, self.unfinished) = (self.ended.saturating_add(1), None);
    }

    fn add_win(&mut self, win: Option<Win>) {
        self.best = self.best.take().into_iter().chain(win).reduce(Win::merge);
    }

    fn merge(&mut self, mut other: Self) {
        // Merely opening a challenge in one copy must not replace the moves made in another.
        let rank = |entry: &Self| (entry.ended, entry.is_started(), entry.timestamp);
        if rank(&other) > rank(self) {
            core::mem::swap(self, &mut other);
        }
        self.timestamp = self.timestamp.max(other.timestamp);
        self.add_win(other.best);
    }
}

/// A player's games and records. With the `serde` feature it is stored in a versioned format, and
/// reading also takes either file of format 1.
///
/// ```
/// use iqfit_core::{Attempt, Origin, Save};
///
/// let new = Attempt::new(Origin::Own, "n33SS30N".parse()?);
/// let (mut save, mut attempt) = (Save::default(), new.clone());
/// attempt.game.place("b00W".parse()?)?;
/// save.store(&attempt);
/// assert_eq!(save.resume(new), attempt);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    entries: BTreeMap<Board, Entry>,
}

impl Save {
    /// Keeps an attempt as the [current](Save::current) one, or records it if it is won.
    pub fn store(&mut self, attempt: &Attempt) {
        let (game, timestamp) = (&attempt.game, self.latest().saturating_add(1));
        let entry = self.entry(game.challenge());
        entry.timestamp = timestamp;
        if attempt.is_won() {
            entry.end_game();
            entry.add_win(Some(Win {
                origin: attempt.origin.clone(),
                moves: game.move_count(),
                solution: game.board(),
                unaided: !attempt.hinted,
            }));
        } else if attempt.is_started() || !entry.is_started() {
            entry.unfinished = Some(attempt.clone());
        }
        self.drop_unstarted();
    }

    /// The unfinished game of this attempt's challenge if there is one, and else the attempt itself.
    /// Pieces that the attempt has [laid out](crate::Game::lay_out) are laid out again, on top of
    /// that game's history.
    pub fn resume(&self, attempt: Attempt) -> Attempt {
        let entry = self.entries.get(&attempt.game.challenge());
        let Some(mut left) = entry.and_then(|it| it.unfinished.clone()) else {
            return attempt;
        };
        if attempt.game.can_undo() && attempt.game.board() != left.game.board() {
            // It cannot fail, as both games have the same givens.
            _ = left.game.lay_out(attempt.game.board());
        }
        if attempt.origin != Origin::Own {
            left.origin = attempt.origin;
        }
        left
    }

    /// Drops the unfinished game of this attempt's challenge.
    pub fn forget(&mut self, attempt: &Attempt) {
        self.entry(attempt.game.challenge()).end_game();
    }

    /// Adds what another copy of the game has saved.
    pub fn merge(&mut self, other: Self) {
        for (challenge, entry) in other.entries {
            self.entry(challenge).merge(entry);
        }
        self.drop_unstarted();
    }

    /// The game that was stored last, unless it is won or forgotten.
    pub fn current(&self) -> Option<&Attempt> {
        let last = self.entries.values().max_by_key(|entry| entry.timestamp)?;
        last.unfinished.as_ref()
    }

    /// Every game that is started and not won, the latest first.
    pub fn unfinished(&self) -> impl Iterator<Item = &Attempt> {
        let started = self.entries.values().filter(|entry| entry.is_started());
        let mut started: Vec<&Entry> = started.collect();
        started.sort_by_key(|entry| Reverse(entry.timestamp));
        started.into_iter().flat_map(|entry| &entry.unfinished)
    }

    /// The best result on a challenge.
    pub fn best(&self, challenge: Board) -> Option<&Win> {
        self.entries.get(&challenge)?.best.as_ref()
    }

    /// Every challenge that was won.
    pub fn wins(&self) -> impl Iterator<Item = (Board, &Win)> {
        let entries = self.entries.iter();
        entries.filter_map(|(&challenge, entry)| Some((challenge, entry.best.as_ref()?)))
    }

    fn entry(&mut self, challenge: Board) -> &mut Entry {
        self.entries.entry(challenge).or_default()
    }

    fn latest(&self) -> u64 {
        let timestamps = self.entries.values().map(|entry| entry.timestamp);
        timestamps.max().unwrap_or(0)
    }

    /// A challenge that was only looked at is kept just while it is the current one.
    fn drop_unstarted(&mut self) {
        let latest = self.latest();
        self.entries.retain(|_, entry| {
            let is_past = entry.timestamp < latest;
            entry.unfinished.take_if(|it| is_past && !it.is_started());
            entry.unfinished.is_some() || entry.best.is_some() || entry.ended > 0
        });
    }
}
