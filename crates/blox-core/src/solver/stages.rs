//! One search from start to verdict: is it lost, some solution, a shorter one, the shortest.

use super::{
    Aim, Budget, Limit, Obstacle, Report, Verdict,
    any::{self, Finding},
    board::position::MacroPush,
    meter::Meter,
    optimal,
    workspace::{Tables, Workspace},
};
use crate::rules::{Moves, Rules, State, Status};

/// The work spent on shortening a first solution: about a millisecond by beam search, or, if that
/// finds nothing, so many times what the solution took. A caller's own solution gets much more.
const BEAM_WORK: u64 = 600_000;
const EDITING_EFFORT: u64 = 3;
const LEAST_EDITING_WORK: u64 = 200_000;
const IMPROVING_WORK: u64 = 20_000_000;

pub(crate) enum Task {
    Decide,
    Solve(Aim),
    /// With moves that are known to win.
    Improve(Aim, Moves),
}

/// How a search ended that had budget enough.
enum Conclusion {
    Lost(Obstacle),
    /// The best solution is as good as the task asks.
    Won,
}

/// The best solution so far.
pub(crate) struct Best<'a> {
    state: &'a State,
    pub(crate) aim: Aim,
    moves: Option<Moves>,
}

pub(crate) fn run(
    tables: &mut Option<Tables>,
    state: &State,
    task: Task,
    budget: Budget<'_>,
) -> Report {
    let meter = &mut Meter::new(budget);
    let is_first_enough = matches!(task, Task::Decide);
    let (aim, moves) = match task {
        Task::Decide => (Aim::Any, None),
        Task::Solve(aim) => (aim, None),
        Task::Improve(aim, moves) => (aim, Some(moves)),
    };
    meter.best = moves.as_ref().map(|moves| aim.cost(moves));
    let mut best = Best { state, aim, moves };
    let conclusion = search(tables, is_first_enough, &mut best, meter);
    let lower_bound = meter.lower_bound;
    let optimal = meter.is_best_proved();
    let verdict = match (conclusion, best.moves) {
        (Ok(Conclusion::Lost(obstacle)), _) => Verdict::Unsolvable(obstacle),
        (Err(limit), best) if !optimal && (aim != Aim::Any || best.is_none()) => Verdict::Unknown {
            limit,
            best,
            lower_bound,
        },
        (_, moves) => Verdict::Solved {
            moves: moves.unwrap_or_default(),
            optimal,
        },
    };
    let nodes = meter.nodes();
    Report { verdict, nodes }
}

fn search(
    tables: &mut Option<Tables>,
    is_first_enough: bool,
    best: &mut Best<'_>,
    meter: &mut Meter<'_>,
) -> Result<Conclusion, Limit> {
    let state = best.state;
    if state.status() == Status::Died {
        return Ok(Conclusion::Lost(Obstacle::Died));
    }
    if state.status() == Status::Won {
        meter.best = Some(0);
        return Ok(Conclusion::Won);
    }
    meter.claim(state.grid().area() * Workspace::BYTES_PER_CELL)?;
    let tables = match tables.take().filter(|tables| tables.serve(state)) {
        Some(kept) => tables.insert(kept),
        None => tables.insert(Tables::of(state, meter)?),
    };
    let space = &mut Workspace::new(state, tables);
    meter.lower_bound = space.position.needed();
    if let Some(moves) = &best.moves {
        let plan = space.plan_of(moves);
        best.offer(&plan, space, meter)?;
        if best.aim != Aim::FewestPushes {
            best.edit(&plan, IMPROVING_WORK, space, meter)?;
            optimal::beam::improve(IMPROVING_WORK, best, space, meter)?;
        }
    } else {
        let plan = match meter.stage(|meter| any::find(space, meter))? {
            Finding::Plan(plan) => plan,
            Finding::Lost(obstacle) => return Ok(Conclusion::Lost(obstacle)),
        };
        best.offer(&plan, space, meter)?;
        let (first, work) = (
            meter.best,
            EDITING_EFFORT * meter.work() + LEAST_EDITING_WORK,
        );
        if is_first_enough {
            return Ok(Conclusion::Won);
        } else if best.aim == Aim::Any {
            optimal::beam::improve(BEAM_WORK, best, space, meter)?;
        }
        if best.aim != Aim::FewestPushes && meter.best == first {
            best.edit(&plan, work, space, meter)?;
        }
    }
    if best.aim != Aim::Any {
        optimal::search(best, space, meter)?;
    }
    Ok(Conclusion::Won)
}

impl Best<'_> {
    /// Takes a plan that wins, if it is better.
    pub(crate) fn offer(
        &mut self,
        plan: &[MacroPush],
        space: &mut Workspace<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let moves = space.moves_of(plan, meter)?;
        self.keep(moves, meter);
        Ok(())
    }

    fn edit(
        &mut self,
        plan: &[MacroPush],
        work: u64,
        space: &mut Workspace<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let shorter = meter.stage(|meter| any::shorten(plan, work, space, meter))?;
        shorter.map_or(Ok(()), |plan| self.offer(&plan, space, meter))
    }

    /// Spends this much work on the best solution under single push, which wins under either
    /// rule. Tells whether there is no more to be had from it.
    pub(crate) fn offer_single_push(
        &mut self,
        work: u64,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        let Some(level) = self.state.to_level() else {
            return Ok(true);
        };
        let mut single = Best {
            state: &level.start(Rules::SinglePush),
            moves: None,
            ..*self
        };
        let solve = |meter: &mut Meter<'_>| search(&mut None, false, &mut single, meter);
        let conclusion = meter.aside(|meter| meter.within(work, solve));
        single
            .moves
            .into_iter()
            .for_each(|moves| self.keep(moves, meter));
        Ok(conclusion?.is_some())
    }

    fn keep(&mut self, moves: Moves, meter: &mut Meter<'_>) {
        let length = |moves: &Moves| (self.aim.cost(moves), moves.len());
        if (self.moves.as_ref()).is_none_or(|best| length(&moves) < length(best)) {
            (meter.best, self.moves) = (Some(self.aim.cost(&moves)), Some(moves));
        }
    }

    pub(crate) fn pushes(&self) -> usize {
        self.moves.as_ref().map_or(0, Moves::pushes)
    }
}
