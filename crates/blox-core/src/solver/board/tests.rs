//! The solver's board against the plain rules.

use alloc::{collections::BTreeSet, vec, vec::Vec};

use super::{
    components::Components,
    floor::{Spot, WALL, spread},
    macro_push::Next,
    position::Position,
};
use crate::{
    rules::{Cell, Direction, State, Status, Tile},
    solver::{
        truth::{TRUTHS, after, meter, tables},
        workspace::Workspace,
    },
};

fn positions(each: usize) -> impl Iterator<Item = (&'static State, &'static State)> {
    let with_start = move |truth: &'static crate::solver::truth::Truth| {
        truth.sample(each).map(|state| (truth.start(), state))
    };
    TRUTHS.iter().flat_map(with_start)
}

/// The position after the player has walked behind a block and pushed it, if that can be done.
fn pushed(state: &State, block: Cell, direction: Direction) -> Option<(State, usize)> {
    let (mut state, walk) = (
        state.clone(),
        state.path_to(block.step(direction.opposite())?)?,
    );
    state.replay(&walk).unwrap();
    (state.move_player(direction).is_push()).then_some((state, walk.len() + 1))
}

#[test]
fn walks_and_pushes_agree_with_the_plain_rules() {
    for (start, state) in positions(10) {
        let mut tables = tables(start);
        let Workspace { position, walk, .. } = &mut Workspace::new(state, &mut tables);
        let (floor, key) = (position.floor, position.key().to_vec());
        walk.measure(position, &mut meter()).unwrap();
        let mut pushes = Vec::new();
        walk.list_pushes(position, &mut pushes);
        let ours = pushes.iter().map(|&(push, moves)| {
            let undo = position.apply(push);
            let next = position.key().to_vec();
            position.load(&next);
            let reached = (
                position.player(),
                position.blocks().to_vec(),
                position.tiles.to_vec(),
                moves as usize,
            );
            position.undo(undo);
            assert_eq!(position.key(), key);
            reached
        });
        let ways = state
            .blocks()
            .flat_map(|block| Direction::ALL.map(|way| (block, way)));
        let plain = ways.filter_map(|(block, way)| pushed(state, block, way));
        let plain = plain.map(|(state, moves)| {
            let position = Position::of(&state, floor);
            (
                position.player(),
                position.blocks().to_vec(),
                position.tiles.to_vec(),
                moves,
            )
        });
        let [mut ours, mut plain] = [Vec::from_iter(ours), Vec::from_iter(plain)];
        ours.sort_by_key(|it| (it.0, it.1.clone(), it.3));
        plain.sort_by_key(|it| (it.0, it.1.clone(), it.3));
        assert_eq!(ours, plain, "{state:?}");
    }
}

#[test]
fn components_agree_with_a_flood_fill() {
    for (start, state) in positions(2) {
        let tables = tables(start);
        let (floor, position) = (&tables.floor, Position::of(state, &tables.floor));
        let is_free = |spot| position.tiles[spot] == Tile::Floor;
        let flood = |from: Spot, block: Spot| {
            let (mut seen, mut queue) = (BTreeSet::from([from, block, WALL]), Vec::new());
            spread(from, &mut queue, |spot, way| {
                Some(floor.ahead(spot, way)).filter(|&next| is_free(next) && seen.insert(next))
            });
            queue
        };
        let mut components = Components::new(floor);
        components.find(floor, &[position.player()], is_free);
        for block in flood(position.player(), WALL) {
            let sides = floor.around(block).into_iter().filter(|&it| is_free(it));
            for (side, other) in sides
                .clone()
                .flat_map(|a| sides.clone().map(move |b| (a, b)))
            {
                let region = flood(side, block);
                assert_eq!(
                    components.connect(block, side, other),
                    region.contains(&other)
                );
                if block != position.player() {
                    assert_eq!(
                        components.reaches(block, side),
                        region.contains(&position.player())
                    );
                }
            }
        }
    }
}

#[test]
fn macro_pushes_are_all_that_one_block_can_do_in_the_fewest_pushes() {
    for (start, state) in positions(4).filter(|(start, _)| !start.rules().multi_push()) {
        let mut tables = tables(start);
        let space = &mut Workspace::new(state, &mut tables);
        let floor = space.position.floor;
        for block in state.blocks() {
            let mut ours = Vec::new();
            space.measure(&mut meter()).unwrap();
            let visit = |push, route: super::macro_push::Route| {
                ours.push((push, route.pushes));
                Next::PushOn
            };
            space
                .push_around(floor.spot(block), visit, &mut meter())
                .unwrap();
            let (mut plain, mut ends) = (vec![(state.clone(), block, 0)], BTreeSet::new());
            let mut done = 0;
            while let Some((state, block, pushes)) = plain.get(done).cloned() {
                done += 1;
                let is_there =
                    state.status() == Status::Playing && state.tile(block) == Tile::Block;
                for way in Direction::ALL.into_iter().filter(|_| is_there) {
                    let to = block.step(way).unwrap();
                    if let Some((next, _)) =
                        pushed(&state, block, way).filter(|_| ends.insert((to, way)))
                    {
                        plain.push((next, to, pushes + 1));
                    }
                }
            }
            assert_eq!(ours.len(), ends.len(), "{state:?}");
            for (push, pushes) in ours {
                let end = (after(state, &[push], space), floor.cell(push.to), pushes);
                assert!(plain.contains(&end), "{state:?}");
            }
        }
    }
}
