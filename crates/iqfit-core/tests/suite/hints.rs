//! Hints, obstacles and the mistake check say only what is true.

use iqfit_core::{
    Board, BookNumber, HintError, HintStage, Mistakes, Need, Obstacle, Placement, Technique,
};
use proptest::prelude::*;

use crate::{board, config, played, positions, solvable, ways, with};

fn without(mut board: Board, pieces: Board) -> Board {
    pieces
        .placements()
        .for_each(|piece| _ = board.remove(piece.colour()));
    board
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

#[test]
fn a_hint_accounts_for_every_viable_placement_and_speaks_of_the_picture() {
    let challenge = BookNumber::ALL[79].challenge();
    let hint = challenge.hint().unwrap();
    assert_eq!(challenge.viable(hint.cell).len(), 7);
    assert_eq!(
        HintStage::ALL.map(|stage| hint.explain(stage).to_string()),
        [
            "Look at the bottom-right corner. There are seven ways to cover it, but four fail at a \
             glance. It takes nine tries to tell which of the three left is right.",
            "Put lime there: no other piece works.",
            "Lay lime down column 8 from row 2 to 4, with a ball on its right in row 4.",
        ]
    );
}

#[test]
fn advice_mends_the_board_only_where_it_is_clear_how() {
    let (challenge, stuck) = (board("n33SS30N"), board("b00Wg80En33S"));
    assert_eq!(stuck.advice(challenge).mended, Some(board("b00Wn33SS30N")));
    assert_eq!(board("n33Sr01WS30N").advice(Board::EMPTY).mended, None);
}

proptest! {
    #![proptest_config(config(96))]

    #[test]
    fn hints_lead_to_a_win_and_their_reasons_hold(mut board in solvable(0)) {
        while let Ok(hint) = board.hint() {
            let (viable, colour) = (board.viable(hint.cell), hint.placement.colour());
            prop_assert!(viable.contains(&hint.placement));
            let (step, all) = (board.deduction().unwrap(), ways(board, hint.need));
            let open = all.len() - step.rivals.plain.len();
            prop_assert_eq!((hint.placement, hint.ways), (step.placement, all.len()));
            match hint.technique {
                Technique::OnlyCover => prop_assert_eq!(viable.len(), 1),
                Technique::OnlyPlace => prop_assert_eq!(ways(board, Need::Piece(colour)), [hint.placement]),
                Technique::Pocket { ways } => {
                    let has_pocket = |next: &Board| next.vacant().iter().any(|cell| next.viable(cell).is_empty());
                    let pockets = all.iter().map(|&way| with(board, way)).filter(has_pocket);
                    prop_assert_eq!((all.len(), pockets.count() + 1), (ways, ways));
                }
                Technique::RegionSize { ways } | Technique::NoRoom { ways } | Technique::FourDoubles { ways } => {
                    prop_assert_eq!((all.len(), open), (ways, 1));
                }
                Technique::Trial { ways, right } => {
                    let solved = all.iter().filter_map(|&way| with(board, way).solve());
                    prop_assert_eq!((open, solved.count()), (ways, right));
                }
                other => prop_assert!(false, "{:?} is not checked", other),
            }
            prop_assert_eq!(hint.technique.to_string().parse(), Ok(hint.technique));
            let [first, second, third] = HintStage::ALL.map(|stage| hint.explain(stage).to_string());
            prop_assert!(!first.contains(colour.name()) && second.contains(colour.name()));
            prop_assert!(!second.contains("ball") && third.contains("ball"));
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
            Some(Obstacle::NoRoom(piece)) => prop_assert!(!board.contains(piece) && ways(board, Need::Piece(piece)).is_empty()),
            Some(Obstacle::ForcedPocket { forced, cell }) => prop_assert!(after(forced).viable(cell).is_empty()),
            Some(Obstacle::ForcedNoRoom { forced, piece }) => prop_assert!(ways(after(forced), Need::Piece(piece)).is_empty()),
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
