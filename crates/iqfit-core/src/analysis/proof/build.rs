//! Taking a position through its steps, and writing out what the search has found.

use alloc::vec::Vec;

use super::{
    Cases, Deduction, Flaw, Proof, Refutation, Try, WhyNotError,
    search::{NO_LIMIT, Search},
};
use crate::{
    analysis::{
        DeadEnd, HintError, Need,
        need::Way,
        notes::{Notes, counts},
    },
    rules::{Board, Placement},
    solver::Uniqueness,
};

impl Board {
    /// Reasons the position through to a solution, always by the step with the least to look at.
    ///
    /// ```
    /// use iqfit_core::{Board, Detail};
    ///
    /// let proof = "b00Wn33SS30N".parse::<Board>()?.explain()?;
    /// assert_eq!(proof.steps.len(), 7);
    /// for scene in proof.steps[0].scenes(Detail::Outline) {
    ///     println!("{}\n{}\n", scene.board.picture(), scene.caption);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(self) -> Result<Proof, HintError> {
        let (mut board, mut steps) = (self, Vec::new());
        while !board.is_complete() {
            let step = Step::easiest(board)?;
            board = board.with(step.right.spot());
            steps.push(step.into_deduction());
        }
        Ok(Proof {
            position: self,
            steps,
        })
    }

    /// The next step with its proof: the first of [`Board::explain`], and what [`Board::hint`] tells.
    pub fn deduction(self) -> Result<Deduction, HintError> {
        Step::easiest(self).map(Step::into_deduction)
    }

    /// Whether the position has exactly one solution, and no step of [`Board::explain`] takes more
    /// than this many tries. A no comes far sooner than the proof would.
    ///
    /// ```
    /// use iqfit_core::Board;
    ///
    /// let challenge: Board = "n33SS30N".parse()?;
    /// let tries = challenge.explain()?.most_tries();
    /// assert!(challenge.is_fair(tries) && !challenge.is_fair(tries - 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_fair(self, most_tries: usize) -> bool {
        match self.solve_unique() {
            Uniqueness::One(solution) => self.is_fair_with(solution, most_tries),
            _ => false,
        }
    }

    /// The same, for a caller that knows the one solution.
    pub(crate) fn is_fair_with(mut self, solution: Board, most_tries: usize) -> bool {
        while !self.is_complete() {
            let (notes, mut bounded) = (Notes::of(self), Search::new());
            let right = ways_to(self, solution);
            let found = bounded.easiest_step(&notes, &right, most_tries.min(NO_LIMIT));
            if found.is_none() && !bounded.is_spent() {
                return false;
            }
            // Some step may be easy enough, but it is the one that `explain` takes that counts.
            match Step::forced(self, notes, &right) {
                Some(step) if step.tries <= most_tries => self = self.with(step.right.spot()),
                _ => return false,
            }
        }
        true
    }

    /// Why the board cannot be finished with this placement, in the fewest tries. A piece that is
    /// on the board already is taken from where it lies.
    ///
    /// ```
    /// use iqfit_core::{Board, Detail};
    ///
    /// let refutation = "n33SS30N".parse::<Board>()?.why_not("r01W".parse()?)?;
    /// let chain = refutation.scenes(Detail::Chain);
    /// assert!(chain.last().is_some_and(|scene| scene.dead_end.is_some()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn why_not(self, placement: Placement) -> Result<Refutation, WhyNotError> {
        let board = self.without(placement.colour());
        let mut after = board;
        after.place(placement)?;
        if after.solve().is_some() {
            return Err(WhyNotError::NotWrong(placement));
        }
        let (notes, way) = (Notes::of(board), Way::of(after.spot(placement.colour())));
        let then = notes.after(way);
        let by_cases = || {
            let mut search = Search::new();
            search.refute_way(&notes, way);
            Flaw::Cases(refutation(&search, &then))
        };
        Ok(Refutation {
            board,
            placement,
            flaw: then.dead_end().map_or_else(by_cases, Flaw::Plain),
        })
    }
}

/// A step that is found, but whose proof is not written out.
pub(in crate::analysis) struct Step {
    board: Board,
    pub need: Need,
    pub right: Way,
    pub tries: usize,
    pub alternatives: Vec<Way>,
    notes: Notes,
    search: Search,
}

impl Step {
    pub fn easiest(board: Board) -> Result<Step, HintError> {
        let step = common_to_all_solutions(board).and_then(|common| {
            let right = ways_to(board, common);
            match right.is_empty() {
                false => Step::forced(board, Notes::of(board), &right),
                true => Step::choice(board),
            }
        });
        step.ok_or_else(|| {
            board
                .obstacle()
                .map_or(HintError::Solved, HintError::Unsolvable)
        })
    }

    /// Every solution has all of the `right` ways.
    fn forced(board: Board, notes: Notes, right: &[Way]) -> Option<Step> {
        let mut search = Search::new();
        let (need, tries) = search.easiest_step(&notes, right, NO_LIMIT)?;
        Some(Step {
            board,
            need,
            right: *right.iter().find(|way| way.meets(need))?,
            tries,
            alternatives: Vec::new(),
            notes,
            search,
        })
    }

    /// A way that leads to a solution, at the cell with the fewest that look possible.
    fn choice(board: Board) -> Option<Step> {
        let (notes, search) = (Notes::of(board), Search::new());
        let open = search.open_ways(&notes);
        let counts = counts(&open);
        let cells = board.vacant().iter().map(Need::Cell);
        let need = cells.min_by_key(|need| counts[need.index()])?;
        let is_right = |way: &Way| way.meets(need) && board.with(way.spot()).solve().is_some();
        let mut right = open.into_iter().filter(is_right);
        Some(Step {
            board,
            need,
            right: right.next()?,
            tries: 0,
            alternatives: right.collect(),
            notes,
            search,
        })
    }

    /// For each way to meet the need that fits, its dead end if it plainly has one.
    pub fn dead_ends(&self) -> impl Iterator<Item = Option<DeadEnd>> {
        let ways = self.notes.meeting(self.need);
        ways.map(|way| self.notes.after(way).dead_end())
    }

    fn into_deduction(self) -> Deduction {
        let is_tried = |way| self.alternatives.is_empty() && way != self.right;
        Deduction {
            board: self.board,
            placement: self.right.placement(),
            rivals: cases(&self.search, &self.notes, self.need, &is_tried),
            alternatives: self
                .alternatives
                .iter()
                .map(|way| way.placement())
                .collect(),
        }
    }
}

/// The pieces that lie the same in every solution, or `None` if there is no solution.
fn common_to_all_solutions(board: Board) -> Option<Board> {
    let mut solutions = board.solutions();
    let mut common = solutions.next()?;
    while common != board
        && let Some(solution) = solutions.next()
    {
        common = common.keeping(|colour| solution.spot(colour) == common.spot(colour));
    }
    Some(common)
}

/// The ways that lead from a board to a fuller one.
fn ways_to(board: Board, fuller: Board) -> Vec<Way> {
    let added = fuller.spots().filter(|spot| !board.contains(spot.colour));
    added.map(Way::of).collect()
}

fn refutation(search: &Search, notes: &Notes) -> Cases {
    cases(search, notes, search.refuting_need(notes), &|_| true)
}

/// The ways to meet a need that plainly fail, and of the others those that are to be tried.
fn cases(search: &Search, notes: &Notes, need: Need, is_tried: &dyn Fn(Way) -> bool) -> Cases {
    let (mut plain, mut tried) = (Vec::new(), Vec::new());
    for way in notes.meeting(need) {
        let (placement, after) = (way.placement(), notes.after(way));
        if let Some(dead_end) = after.dead_end() {
            plain.push((placement, dead_end));
        } else if is_tried(way) {
            let then = refutation(search, &after);
            tried.push(Try { placement, then });
        }
    }
    tried.sort_by_cached_key(|way| way.then.tries());
    Cases { need, plain, tried }
}
