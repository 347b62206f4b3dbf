//! All that is kept between runs: every unfinished game, each level's best win, and the campaign.
//!
//! Two copies of a game may run at once, so a save is made to be merged: a win only gets better,
//! and of two games of one level the later is kept. No clock is needed to say which that is. Each
//! store takes the next number (a Lamport timestamp), and each level counts the games of it that
//! have ended, so that one which has ended never comes back from an older copy.

#[cfg(feature = "serde")]
mod stored;

use alloc::{
    collections::BTreeMap,
    string::{String, ToString},
    vec::Vec,
};
use core::{cmp::Reverse, fmt};

use super::{Attempt, Origin};
use crate::{
    analysis::Difficulty,
    rules::{Counted, Level, Moves, Rules},
};

/// The best that a player has done on one level, over all wins of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Win {
    /// Where the level came from.
    pub origin: Origin,
    /// The shortest win.
    pub moves: Moves,
    /// The fewest moves that a search has found to win the level.
    pub par: Option<usize>,
    /// Whether it was ever won without a hint.
    pub unaided: bool,
}

impl Win {
    /// Whether the shortest win is as short as par.
    pub fn matches_par(&self) -> bool {
        self.par.is_some_and(|par| self.moves.len() <= par)
    }

    fn merge(self, other: Self) -> Self {
        let length = |moves: &Moves| (moves.len(), moves.pushes());
        Self {
            origin: self.origin.min(other.origin),
            moves: core::cmp::min_by_key(self.moves, other.moves, length),
            par: self.par.into_iter().chain(other.par).min(),
            unaided: self.unaided || other.unaided,
        }
    }
}

impl fmt::Display for Win {
    /// Such as `24 moves, matching par, without hints`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Counted(self.moves.len(), "move").fmt(f)?;
        match self.par {
            Some(_) if self.matches_par() => f.write_str(", matching par")?,
            Some(par) => write!(f, ", where par is {par}")?,
            None => {}
        }
        f.write_str(if self.unaided { ", without hints" } else { "" })
    }
}

/// What is kept of one level under one rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
struct Entry {
    level: Level,
    rules: Rules,
    /// How many games of it were won or forgotten.
    ended: u64,
    /// The number of the store that last changed it.
    timestamp: u64,
    unfinished: Option<Attempt>,
    best: Option<Win>,
}

impl Entry {
    fn new(level: Level, rules: Rules) -> Self {
        Self {
            level,
            rules,
            ended: 0,
            timestamp: 0,
            unfinished: None,
            best: None,
        }
    }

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
        // Merely opening a level in one copy must not replace the moves made in another.
        let rank = |entry: &Self| (entry.ended, entry.is_started(), entry.timestamp);
        if rank(&other) > rank(self) {
            core::mem::swap(self, &mut other);
        }
        self.timestamp = self.timestamp.max(other.timestamp);
        self.add_win(other.best);
    }
}

/// A level's text and the name of its rules.
type Key = (String, &'static str);

/// A player's games and records. With the `serde` feature it is stored in a versioned format, and
/// reading also takes either file of format 1.
///
/// ```
/// use blox_core::{Attempt, Direction, Origin, Rules, Save};
///
/// let level = "XXXXXX\nXP *OX\nXXXXXX".parse()?;
/// let new = Attempt::new(Origin::Own { title: None }, level, Rules::SinglePush);
/// let (mut save, mut attempt) = (Save::default(), new.clone());
/// attempt.game.move_player(Direction::Right);
/// save.store(&attempt);
/// assert_eq!(save.resume(new), attempt);
/// # Ok::<(), blox_core::ParseLevelError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    /// The difficulty that comes next, without multi-push and with it.
    campaign: [Difficulty; 2],
    entries: BTreeMap<Key, Entry>,
}

impl Save {
    /// Keeps an attempt as the [current](Save::current) one, or records it if it is won.
    pub fn store(&mut self, attempt: &Attempt) {
        let (game, timestamp) = (&attempt.game, self.latest().saturating_add(1));
        let entry = self.entry(game.level(), game.rules());
        entry.timestamp = timestamp;
        if attempt.is_won() {
            entry.end_game();
            entry.add_win(Some(Win {
                origin: attempt.origin.clone(),
                moves: game.moves(),
                par: attempt.par,
                unaided: !attempt.hinted,
            }));
            if let Some(Origin::Campaign(next)) = attempt.next() {
                let reached = &mut self.campaign[usize::from(game.rules().multi_push())];
                *reached = next.max(*reached);
            }
        } else if attempt.is_started() || !entry.is_started() {
            entry.unfinished = Some(attempt.clone());
        }
        self.drop_unstarted();
    }

    /// The unfinished game of this attempt's level if there is one, and else the attempt itself.
    pub fn resume(&self, attempt: Attempt) -> Attempt {
        let (level, rules) = (attempt.game.level(), attempt.game.rules());
        let entry = self.entries.get(&key(level, rules));
        match (entry.and_then(|it| it.unfinished.clone()), &attempt.origin) {
            (None, _) => attempt,
            (Some(left), Origin::Own { .. }) => left,
            (Some(left), _) => Attempt {
                origin: attempt.origin,
                ..left
            },
        }
    }

    /// Drops the unfinished game of this attempt's level.
    pub fn forget(&mut self, attempt: &Attempt) {
        let game = &attempt.game;
        self.entry(game.level(), game.rules()).end_game();
    }

    /// Adds what another copy of the game has saved.
    pub fn merge(&mut self, other: Self) {
        self.campaign = [0, 1].map(|rule| self.campaign[rule].max(other.campaign[rule]));
        other.entries.into_values().for_each(|it| self.add(it));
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

    /// The best result on a level.
    pub fn best(&self, level: &Level, rules: Rules) -> Option<&Win> {
        self.entries.get(&key(level, rules))?.best.as_ref()
    }

    /// Every level that was won under these rules.
    pub fn wins(&self, rules: Rules) -> impl Iterator<Item = (&Level, &Win)> {
        let entries = self.entries.values().filter(move |it| it.rules == rules);
        entries.filter_map(|entry| Some((&entry.level, entry.best.as_ref()?)))
    }

    /// The campaign's levels that were won, from the easiest, each as a new attempt at it.
    pub fn past_campaign(&self, rules: Rules) -> Vec<(Difficulty, Attempt, &Win)> {
        let wins = self
            .wins(rules)
            .filter_map(|(level, win)| match win.origin {
                Origin::Campaign(difficulty) => Some((
                    difficulty,
                    Attempt::new(win.origin.clone(), level.clone(), rules),
                    win,
                )),
                _ => None,
            });
        let mut past: Vec<_> = wins.collect();
        past.sort_by_key(|&(difficulty, ..)| difficulty);
        past
    }

    /// The difficulty that the campaign has come to.
    pub fn campaign(&self, rules: Rules) -> Difficulty {
        self.campaign[usize::from(rules.multi_push())]
    }

    fn entry(&mut self, level: &Level, rules: Rules) -> &mut Entry {
        let entry = self.entries.entry(key(level, rules));
        entry.or_insert_with(|| Entry::new(level.clone(), rules))
    }

    fn add(&mut self, entry: Entry) {
        self.entry(&entry.level, entry.rules).merge(entry);
    }

    fn latest(&self) -> u64 {
        let timestamps = self.entries.values().map(|entry| entry.timestamp);
        timestamps.max().unwrap_or(0)
    }

    /// A level that was only looked at is kept just while it is the current one.
    fn drop_unstarted(&mut self) {
        let latest = self.latest();
        self.entries.retain(|_, entry| {
            let is_past = entry.timestamp < latest;
            entry.unfinished.take_if(|it| is_past && !it.is_started());
            entry.unfinished.is_some() || entry.best.is_some() || entry.ended > 0
        });
    }
}

fn key(level: &Level, rules: Rules) -> Key {
    (level.to_string(), rules.name())
}
