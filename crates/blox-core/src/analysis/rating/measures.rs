//! The counts that make a solution hard to think of, and the points that each is worth.

/// The counts behind a [`Rating`](crate::Rating), which describes each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Measures {
    pub(super) switches: usize,
    pub(super) routine_switches: usize,
    pub(super) tangle: usize,
    pub(super) detours: usize,
    pub(super) away_pushes: usize,
    pub(super) gates: usize,
    pub(super) turns: usize,
    pub(super) pushes: usize,
}

impl Measures {
    /// The points for everything but turns and length.
    pub(super) fn thinking(&self) -> usize {
        let switching = 7 * (self.switches - self.routine_switches) + self.routine_switches;
        // To think of a detour is hard; to go on with it is only length.
        let detouring = 4 * self.detours + self.away_pushes.min(3 * self.detours);
        switching + 3 * self.tangle + detouring + 6 * self.gates
    }

    /// See [`Rating::score`](crate::Rating::score).
    pub(crate) fn score(&self) -> usize {
        let points = self.thinking() + self.turns.min(6) + (self.pushes / 10).min(3);
        points.saturating_sub(3).max(1)
    }

    /// The measures of this solution and then that of another room, to which its last push opens
    /// the way.
    pub(crate) fn followed_by(self, next: Self) -> Self {
        Self {
            switches: self.switches + next.switches,
            routine_switches: self.routine_switches + next.routine_switches,
            tangle: self.tangle.max(next.tangle),
            detours: self.detours + next.detours,
            away_pushes: self.away_pushes + next.away_pushes,
            gates: self.gates + 1 + next.gates,
            turns: self.turns.max(next.turns),
            pushes: self.pushes + next.pushes,
        }
    }
}
