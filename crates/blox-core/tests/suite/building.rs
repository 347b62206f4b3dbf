//! Editing, turning and comparing levels.

use blox_core::{
    Cell, Level, Move, Moves, Rules, Setup,
    SetupFault::{NoBlock, NoHole, NoPlayer, OpenBorder, TooLarge},
    Status, Symmetry, Tile,
};
use proptest::{prelude::*, sample::select};

use crate::maps::{cases, directions, levels, rules, walled};

fn symmetries() -> impl Strategy<Value = Symmetry> {
    select(Symmetry::ALL.as_slice())
}

/// The level amid floor on a larger sheet, with its top left corner at this column and row.
fn on_a_sheet(level: &Level, left: u8, top: u8) -> Setup {
    let mut setup = Setup::room(level.width() + 6, level.height() + 6);
    let shifted = |cell: Cell| Cell::new(cell.column() + left, cell.row() + top);
    (setup.cells()).for_each(|cell| setup.set_tile(cell, Tile::Floor));
    (level.cells()).for_each(|cell| setup.set_tile(shifted(cell), level.tile(cell)));
    setup.set_player(Some(shifted(level.player())));
    setup
}

#[test]
fn each_symmetry_does_what_its_name_says() {
    let level = walled("P*O|X  ");
    let images = [
        "P*O|X  ", "O*P|  X", "X  |P*O", "  X|O*P", "PX|* |O ", "XP| *| O", "O |* |PX", " O| *|XP",
    ];
    assert_eq!(
        Symmetry::ALL.map(|symmetry| level.transformed(symmetry)),
        images.map(walled)
    );
}

#[test]
fn different_puzzles_have_different_canonical_forms() {
    let forms = ["P*O", "P*O ", "PO*", "P*OX*", "P*OXO", "P* |  O"]
        .map(|inside| walled(inside).canonical().level().clone());
    for (place, form) in forms.iter().enumerate() {
        assert!(!forms[..place].contains(form), "{form:?}");
    }
    assert_eq!(walled("P*OX ").canonical().level(), &forms[0]);
}

#[test]
fn a_setup_lists_every_fault() {
    let faults = |setup: &Setup| setup.to_level().unwrap_err().faults;
    assert_eq!(faults(&Setup::room(0, 0)), [NoPlayer, NoBlock, NoHole]);
    assert_eq!(faults(&Setup::room(255, 255))[0], TooLarge);

    let mut setup = on_a_sheet(&walled("P* |  O"), 2, 3);
    let (door, window, stray) = (Cell::new(2, 4), Cell::new(4, 6), Cell::new(9, 8));
    setup.set_tile(door, Tile::Floor);
    setup.set_tile(window, Tile::Outside);
    setup.set_tile(stray, Tile::Block);
    assert_eq!(faults(&setup), [door, window, stray].map(OpenBorder));
}

#[test]
fn painting_over_or_cutting_off_the_player_removes_them() {
    let mut setup = Setup::from(&walled("O*P"));
    let mut cut = setup.clone();
    setup.set_tile(Cell::new(3, 1), Tile::Wall);
    cut.resize(3, 4);
    assert_eq!((setup.player(), cut.player()), (None, None));
    let column = [1, 3, 4].map(|row| cut.tile(Cell::new(2, row)));
    assert_eq!(column, [Tile::Block, Tile::Wall, Tile::Outside]);
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn rules_commute_with_every_symmetry(
        level in levels(7, 5), rules in rules(), ways in directions(), symmetry in symmetries(),
    ) {
        let image = level.transformed(symmetry);
        prop_assert_eq!(&image.transformed(symmetry.inverse()), &level);
        let (mut state, mut twin) = (level.start(rules), image.start(rules));
        for way in ways {
            prop_assert_eq!(state.move_player(way), twin.move_player(way.transformed(symmetry)));
            prop_assert_eq!(state.player().transformed(symmetry, &level), Some(twin.player()));
        }
        prop_assert_eq!(state.to_level().map(|now| now.transformed(symmetry)), twin.to_level());
    }

    #[test]
    fn every_drawing_of_a_puzzle_has_one_canonical_form(
        level in levels(7, 5), symmetry in symmetries(), left in 0..6_u8, top in 0..6_u8,
    ) {
        let other = on_a_sheet(&level, left, top).to_level()?.transformed(symmetry);
        let (one, other) = (level.canonical(), other.canonical());
        prop_assert_eq!(one.level(), other.level());
    }

    #[test]
    fn play_in_the_canonical_form_maps_back(level in levels(7, 5), rules in rules(), ways in directions()) {
        let canonical = level.canonical();
        let (mut state, mut twin) = (level.start(rules), canonical.level().start(rules));
        let moves: Moves = ways.into_iter().map(|direction| Move { direction, push: false }).collect();
        for (way, original) in moves.directions().zip(canonical.original_moves(&moves).directions()) {
            prop_assert_eq!(twin.move_player(way), state.move_player(original));
            prop_assert_eq!(canonical.original_cell(twin.player()), Some(state.player()));
            prop_assert_eq!(twin.status(), state.status());
        }
    }

    #[test]
    fn a_setup_keeps_its_coordinates(level in levels(7, 5), left in 0..6_u8, top in 0..6_u8) {
        prop_assert_eq!(&Setup::from(&level).to_level()?, &level);
        let setup = on_a_sheet(&level, left, top);
        let built = setup.to_level()?;
        prop_assert_eq!(Some(built.player()), setup.player());
        prop_assert!(built.blocks().eq(setup.cells().filter(|&cell| setup.tile(cell) == Tile::Block)));
        prop_assert_eq!(built.to_string().parse(), Ok(built));
    }

    #[test]
    fn a_position_in_play_becomes_a_level(level in levels(7, 5), ways in directions()) {
        let mut state = level.start(Rules::SinglePush);
        for way in ways {
            state.move_player(way);
            let expected = (state.status() == Status::Playing).then(|| state.to_string());
            prop_assert_eq!(state.to_level().map(|now| now.to_string()), expected);
        }
    }
}
