//! Makes a plan pleasant to watch, by small edits that each save moves.
//!
//! An edit joins two macro pushes of one block, drops one, moves one to another time, or trades two
//! holes. It is tried only if it looks shorter as the crow flies, and kept only if playing it out
//! is shorter and comes back to the plan. Unlike a beam search, this cannot lose its way.

use alloc::vec::Vec;

use crate::rules::Tile;
use crate::solver::{
    Limit,
    board::{
        floor::{Floor, Spot},
        macro_push::{Next, Route},
        position::MacroPush,
    },
    meter::Meter,
    workspace::Workspace,
};

/// The most macro pushes that lie between the two of an edit, unless they are of one block.
const REACH: usize = 10;

/// A macro push of a plan.
#[derive(Clone, Copy)]
struct PlannedPush {
    push: MacroPush,
    sinks: bool,
    /// With the walk to the block.
    moves: u32,
}

/// A change to the first of some legs and to the one at this place.
#[derive(Clone, Copy)]
enum Edit {
    /// The block goes all the way at once.
    JoinEarly(usize),
    /// The block waits, and then goes all the way.
    JoinLate(usize),
    /// The block is never touched again, so perhaps it need not be at all.
    Drop(usize),
    Delay(usize),
    Hasten(usize),
    TradeHoles(usize),
}

impl Edit {
    fn place(self) -> usize {
        let (Self::JoinEarly(place)
        | Self::JoinLate(place)
        | Self::Drop(place)
        | Self::Delay(place)
        | Self::Hasten(place)
        | Self::TradeHoles(place)) = self;
        place
    }

    fn all(legs: &[PlannedPush]) -> impl Iterator<Item = Self> + use<> {
        let first = legs[0];
        let again = legs
            .iter()
            .skip(1)
            .position(|leg| leg.push.from == first.push.to);
        let of_one_block = match again {
            _ if first.sinks => [None, None],
            Some(place) => [Self::JoinLate(place + 1), Self::JoinEarly(place + 1)].map(Some),
            None => [Some(Self::Drop(legs.len() - 1)), None],
        };
        let near = 1..legs.len().min(REACH);
        let of_two = near.flat_map(|it| [Self::TradeHoles(it), Self::Hasten(it), Self::Delay(it)]);
        of_one_block.into_iter().flatten().chain(of_two)
    }

    fn apply(self, legs: &mut Vec<PlannedPush>) {
        let (first, other) = (legs[0], legs[self.place()]);
        let mut joined = other;
        (joined.push.from, joined.push.single) = (first.push.from, false);
        match self {
            Self::JoinEarly(place) => {
                legs.remove(place);
                legs[0] = joined;
            }
            Self::JoinLate(place) => {
                legs[place] = joined;
                legs.remove(0);
            }
            Self::Drop(_) => _ = legs.remove(0),
            Self::Delay(place) => legs[..=place].rotate_left(1),
            Self::Hasten(place) => legs[..=place].rotate_right(1),
            Self::TradeHoles(place) if first.sinks && other.sinks => {
                (legs[0].push.to, legs[0].push.single) = (other.push.to, false);
                (legs[place].push.to, legs[place].push.single) = (first.push.to, false);
            }
            Self::TradeHoles(_) => {}
        }
    }
}

/// A plan that wins too, and is most likely shorter, if any edit helps within this much work.
pub(crate) fn shorten(
    plan: &[MacroPush],
    work: u64,
    space: &mut Workspace<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<MacroPush>>, Limit> {
    let pause = meter.work() + work;
    meter.claim(3 * plan.len() * size_of::<PlannedPush>())?;
    space.restart();
    let mut legs = Vec::with_capacity(plan.len());
    for &push in plan {
        let sinks = space.position.tiles[push.to] == Tile::Hole;
        let Some(leg) = play(
            PlannedPush {
                push,
                sinks,
                moves: 0,
            },
            true,
            u32::MAX,
            space,
            meter,
        )?
        else {
            return Ok(None);
        };
        legs.push(leg);
    }
    let (mut edited, mut edits) = (Vec::new(), 0);
    loop {
        let (before, mut done) = (edits, 0);
        space.restart();
        while done < legs.len() && meter.work() < pause {
            match improve(&legs[done..], &mut edited, space, meter)? {
                Some(replaced) => {
                    legs.splice(done..done + replaced, edited.drain(..));
                    edits += 1;
                }
                None => {
                    space.position.apply(legs[done].push);
                    done += 1;
                }
            }
        }
        if edits == before {
            return Ok((edits > 0).then(|| legs.iter().map(|leg| leg.push).collect()));
        }
    }
}

/// Looks for shorter legs to take the place of the first few, and tells how many those are. The
/// working position is before the first, and stays there.
fn improve(
    legs: &[PlannedPush],
    edited: &mut Vec<PlannedPush>,
    space: &mut Workspace<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<usize>, Limit> {
    let (floor, player) = (space.position.floor, space.position.player());
    for edit in Edit::all(legs) {
        // One more leg than the edit touches brings the player back to the plan.
        let old = &legs[..legs.len().min(edit.place() + 2)];
        meter.spend(old.len())?;
        edited.clear();
        edited.extend(old);
        edit.apply(edited);
        let looks_shorter = estimate(edited, player, floor) < estimate(old, player, floor);
        if looks_shorter && is_shorter(edited, old, space, meter)? {
            return Ok(Some(old.len()));
        }
    }
    Ok(None)
}

/// The moves, if nothing were in the way.
fn estimate(legs: &[PlannedPush], player: Spot, floor: &Floor) -> u32 {
    let point = |spot| {
        let cell = floor.cell(spot);
        (i32::from(cell.column()), i32::from(cell.row()))
    };
    let (mut x, mut y) = point(player);
    let moves = |PlannedPush { push, .. }: &PlannedPush| {
        let (from, to) = (point(push.from), point(push.to));
        let (across, down) = ((to.0 - from.0).signum(), (to.1 - from.1).signum());
        let pushes = from.0.abs_diff(to.0) + from.1.abs_diff(to.1);
        let walk = |across: i32, down: i32| x.abs_diff(from.0 - across) + y.abs_diff(from.1 - down);
        let (steps, last) = match (across, down) {
            (0, _) | (_, 0) => (walk(across, down), (across, down)),
            // Turning a block takes two steps.
            _ if walk(across, 0) < walk(0, down) => (walk(across, 0) + 2, (0, down)),
            _ => (walk(0, down) + 2, (across, 0)),
        };
        (x, y) = (to.0 - last.0, to.1 - last.1);
        steps + pushes
    };
    legs.iter().map(moves).sum()
}

/// Whether the new legs can be played, and come to the same as the old ones in fewer moves.
fn is_shorter(
    new: &mut [PlannedPush],
    old: &[PlannedPush],
    space: &mut Workspace<'_>,
    meter: &mut Meter<'_>,
) -> Result<bool, Limit> {
    let start = space.position.key().to_vec();
    old.iter()
        .for_each(|leg| _ = space.position.apply(leg.push));
    let (end, wins) = (space.position.key().to_vec(), space.position.needed() == 0);
    space.position.load(&start);

    let (mut allowance, mut left) = (old.iter().map(|leg| leg.moves).sum::<u32>(), new.len());
    for leg in new {
        let keeps_side = !leg.sinks || (left == 1 && !wins);
        let Some(played) = play(*leg, keeps_side, allowance, space, meter)? else {
            break;
        };
        (*leg, allowance, left) = (played, allowance - played.moves, left - 1);
    }
    let rejoins = space.position.key() == end || space.position.needed() == 0 && wins;
    space.position.load(&start);
    Ok(left == 0 && rejoins)
}

/// Makes a macro push in fewer moves than `allowance`, if it can be made, and returns it as it went. Unless
/// it `keeps_side`, its last push may come from any side.
fn play(
    leg: PlannedPush,
    keeps_side: bool,
    allowance: u32,
    space: &mut Workspace<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<PlannedPush>, Limit> {
    let MacroPush { from, to, last, .. } = leg.push;
    let position = &space.position;
    let floor = position.floor;
    let is_as_planned = position.needed() > 0
        && position.tiles[from] == Tile::Block
        && leg.sinks == (position.tiles[to] == Tile::Hole);
    if !is_as_planned {
        return Ok(None);
    }
    space.measure(meter)?;
    let mut best = None;
    if leg.push.moves_row(floor) {
        let walk = space.walk.to(floor.behind(from, last));
        let is_same = space.position.push(from, last) == Some(leg.push);
        best = walk.filter(|_| is_same).map(|steps| (steps + 1, leg.push));
    } else {
        let mut fewest_pushes = u16::MAX;
        let seek = |push: MacroPush, route: Route| {
            if route.pushes > fewest_pushes {
                return Next::Stop;
            }
            if push.to == to && (push.last == last || !keeps_side) {
                fewest_pushes = route.pushes;
                best = best.into_iter().chain([(route.moves, push)]).min();
            }
            Next::PushOn
        };
        space.push_around(from, seek, meter)?;
    }
    Ok(best
        .filter(|&(moves, _)| moves < allowance)
        .map(|(moves, push)| {
            space.position.apply(push);
            PlannedPush { push, moves, ..leg }
        }))
}
