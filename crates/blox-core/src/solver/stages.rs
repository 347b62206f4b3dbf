//! One search from start to verdict: is it lost, some solution, a shorter one, the shortest.

use super::{
    Aim, Budget, Limit, Obstacle, Report, Verdict,
    any::{self, Finding},
    board::position::MacroPush,
    meter::Meter,
    optimal,
    workspace::{Tables, Workspace},
};
use crate::rules::{Moves, State, Status};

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
struct Best<'a> {
    state: &'a State,
    aim: Aim,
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
    let optimal = meter.best.is_some_and(|cost| cost <= lower_bound);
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
    let plan = match &best.moves {
        Some(moves) => space.plan_of(moves),
        None => match meter.stage(|meter| any::find(space, meter))? {
            Finding::Plan(plan) => plan,
            Finding::Lost(obstacle) => return Ok(Conclusion::Lost(obstacle)),
        },
    };
    best.offer(&plan, space, meter)?;
    if is_first_enough {
        return Ok(Conclusion::Won);
    }
    if best.aim != Aim::FewestPushes
        && let Some(shorter) = meter.stage(|meter| any::shorten(&plan, space, meter))?
    {
        best.offer(&shorter, space, meter)?;
    }
    if best.aim != Aim::Any {
        let aim = best.aim;
        if let Some(shortest) = meter.stage(|meter| optimal::search(aim, space, meter))? {
            best.offer(&shortest, space, meter)?;
        }
        meter.lower_bound = meter.best.unwrap_or(0);
    }
    Ok(Conclusion::Won)
}

impl Best<'_> {
    fn offer(
        &mut self,
        plan: &[MacroPush],
        space: &mut Workspace<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let moves = space.moves_of(self.state, plan, meter)?;
        let length = |moves: &Moves| (self.aim.cost(moves), moves.len());
        if (self.moves.as_ref()).is_none_or(|best| length(&moves) < length(best)) {
            (meter.best, self.moves) = (Some(self.aim.cost(&moves)), Some(moves));
        }
        Ok(())
    }
}
