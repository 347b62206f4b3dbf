//! Hints, obstacles and the mistake check say only what is true.

use iqfit_core::{
    Board, Cell, Colour, HintError, HintStage, Mistakes, Obstacle, Placement, Technique,
};
use proptest::prelude::*;

use crate::{board, config, played, positions, solvable};

fn with(mut board: Board, placement: Placement) -> Board {
    board.place(placement).unwrap();
    board
}

fn without(mut board: Board, pieces: Board) -> Board {
    pieces
        .placements()
        .for_each(|piece| _ = board.remove(piece.colour()));
    board
}

fn places_for(board: Board, colour: Colour) -> Vec<Placement> {
    let mut all: Vec<Placement> = Cell::ALL
        .into_iter()
        .flat_map(|cell| board.viable(cell))
        .collect();
    all.retain(|placement| placement.colour() == colour);
    all.sort();
    all.dedup();
    all
}

fn has_pocket(board: Board) -> bool {
    board
        .vacant()
        .iter()
        .any(|cell| board.viable(cell).is_empty())
}

#[test]
fn hints_follow_the_players_choice_among_twins() {
    for (played, expected) in [("b00N", "r52N"), ("b52N", "r00N")] {
        let position = board(&format!("{played}g82EI63SL02Wn12So40NP60Ss23SY11N"));
        assert_eq!(position.hint().unwrap().placement.to_string(), expected);
    }
}

#[test]
fn the_givens_tell_the_wrong_piece_from_equally_small_fixes() {
    let (challenge, stuck) = (board("n33SS30N"), board("n33Sr01WS30N"));
    assert_eq!(
        stuck.mistakes(challenge),
        Mistakes::TakeBack(vec![board("r01W")])
    );
    assert_eq!(
        stuck.mistakes(Board::EMPTY),
        Mistakes::TakeBack(["n33S", "r01W", "S30N"].map(board).into())
    );
    assert_eq!(
        board("b30N").mistakes(challenge),
        Mistakes::TakeBack(vec![board("b30N")])
    );
    assert!(matches!(stuck.mistakes(stuck), Mistakes::Hopeless(_)));
}

proptest! {
    #![proptest_config(config(96))]

    #[test]
    fn hints_lead_to_a_win_and_their_reasons_hold(mut board in solvable(0)) {
        while let Ok(hint) = board.hint() {
            let (viable, colour) = (board.viable(hint.cell), hint.placement.colour());
            prop_assert!(viable.contains(&hint.placement));
            let sound = || viable.iter().map(|&way| with(board, way)).filter(|&next| !has_pocket(next));
            match hint.technique {
                Technique::OnlyCover => prop_assert_eq!(viable.len(), 1),
                Technique::OnlyPlace => prop_assert_eq!(places_for(board, colour), [hint.placement]),
                Technique::Pocket { ways } => prop_assert_eq!((viable.len(), sound().count()), (ways, 1)),
                Technique::Trial { ways, right } => {
                    prop_assert_eq!((sound().count(), sound().filter_map(Board::solve).count()), (ways, right));
                }
                other => prop_assert!(false, "{:?} is not checked", other),
            }
            let [first, second, third] = HintStage::ALL.map(|stage| hint.explain(stage).to_string());
            let placement = hint.placement.to_string();
            prop_assert!(!first.contains(colour.name()) && second.contains(colour.name()));
            prop_assert!(!second.contains(&placement) && third.contains(&placement));
            board = with(board, hint.placement);
        }
        prop_assert_eq!(board.hint(), Err(HintError::Solved));
        prop_assert!(board.is_complete());
    }
}

proptest! {
    #![proptest_config(config(512))]

    #[test]
    fn obstacles_hold(board in positions(0)) {
        let after = |forced: Board| forced.placements().fold(board, with);
        match board.obstacle() {
            Some(Obstacle::Pocket(cell)) => prop_assert!(board.vacant().contains(cell) && board.viable(cell).is_empty()),
            Some(Obstacle::NoRoom(piece)) => prop_assert!(!board.contains(piece) && places_for(board, piece).is_empty()),
            Some(Obstacle::ForcedPocket { forced, cell }) => prop_assert!(after(forced).viable(cell).is_empty()),
            Some(Obstacle::ForcedNoRoom { forced, piece }) => prop_assert!(places_for(after(forced), piece).is_empty()),
            Some(Obstacle::TooMany(flip)) => {
                let lying_so = board.placements().filter(|piece| piece.orientation.flip == flip);
                prop_assert!(lying_so.count() > flip.per_solution());
            }
            other => prop_assert_eq!(other.is_none(), board.solve().is_some()),
        }
    }

    #[test]
    fn fixes_are_all_the_smallest_and_spare_the_givens((givens, board) in played(0)) {
        let own: Vec<Placement> = without(board, givens).placements().collect();
        let subsets = (0..1 << own.len()).map(|bits: u32| {
            Board::from_placements((0..own.len()).filter(|&n| bits >> n & 1 == 1).map(|n| own[n])).unwrap()
        });
        let mut fixes: Vec<Board> = subsets.filter(|&taken| without(board, taken).solve().is_some()).collect();
        let fewest = fixes.iter().map(|fix| fix.piece_count()).min().unwrap();
        fixes.retain(|fix| fix.piece_count() == fewest);
        let expected = if fewest == 0 { Mistakes::None } else { Mistakes::TakeBack(fixes) };
        prop_assert_eq!(board.mistakes(givens), expected);
    }
}
