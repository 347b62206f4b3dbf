//! Proofs hold, are as small as can be, and can be told in pictures.

use iqfit_core::{
    Board, BookNumber, Cases, CellSet, Colour, DeadEnd, Deduction, Detail, Flaw, Flip, HintError,
    Level, Mark, Need, Orientation, Placement, Uniqueness, WhyNotError,
};
use proptest::prelude::*;

use crate::{board, config, placements, solvable, ways, with};

fn needs(board: Board) -> impl Iterator<Item = Need> {
    let cells = board.vacant().into_iter().map(Need::Cell);
    cells.chain(board.unplaced().map(Need::Piece))
}

fn lying(board: Board, flip: Flip) -> usize {
    let pieces = board.placements();
    pieces
        .filter(|piece| piece.orientation.flip == flip)
        .count()
}

fn has_flips_in_excess(board: Board) -> bool {
    (Flip::ALL.into_iter()).any(|flip| lying(board, flip) > flip.per_solution())
}

fn regions(mut cells: CellSet) -> Vec<CellSet> {
    let mut regions = Vec::new();
    while let Some(first) = cells.first() {
        let (mut region, mut next) = (vec![first], 0);
        cells = cells - first.into();
        while let Some(&at) = region.get(next) {
            for cell in cells {
                if cell.column().abs_diff(at.column()) + cell.row().abs_diff(at.row()) == 1 {
                    region.push(cell);
                    cells = cells - cell.into();
                }
            }
            next += 1;
        }
        regions.push(region.into_iter().collect());
    }
    regions
}

fn adds_up(pieces: &[Colour], size: usize) -> bool {
    let Some((&first, rest)) = pieces.split_first() else {
        return size == 0;
    };
    let single = Orientation::from(first).shape().len();
    let mut sizes = [0, single, single + 1].into_iter();
    sizes.any(|balls| balls <= size && adds_up(rest, size - balls))
}

/// The definition of "plainly wrong", without a thought for speed.
fn is_plainly_lost(board: Board) -> bool {
    let pieces: Vec<Colour> = board.unplaced().collect();
    let is_unmet =
        |need| (ways(board, need).iter()).all(|&way| has_flips_in_excess(with(board, way)));
    (regions(board.vacant()).iter()).any(|region| !adds_up(&pieces, region.len()))
        || needs(board).any(is_unmet)
}

fn check_dead_end(board: Board, dead_end: DeadEnd) {
    let holds = match dead_end {
        DeadEnd::Pocket(cells) => {
            let is_stranded = |cell| board.viable(cell).is_empty();
            !cells.is_empty() && cells.is_subset(board.vacant()) && cells.iter().all(is_stranded)
        }
        DeadEnd::Region(cells) => {
            let pieces: Vec<Colour> = board.unplaced().collect();
            regions(board.vacant()).contains(&cells) && !adds_up(&pieces, cells.len())
        }
        DeadEnd::NoRoom(piece) => {
            !board.contains(piece) && ways(board, Need::Piece(piece)).is_empty()
        }
        DeadEnd::TooMany(flip) => lying(board, flip) > flip.per_solution(),
        DeadEnd::WrongFlip(need, flip) => {
            needs(board).any(|open| open == need)
                && lying(board, flip) == flip.per_solution()
                && (ways(board, need).iter()).all(|way| way.orientation.flip == flip)
        }
        _ => false,
    };
    assert!(holds, "{board}: {dead_end:?}");
}

/// Checks that the cases fail as they say, and returns the ways that they leave out.
fn unrefuted(board: Board, cases: &Cases) -> Vec<Placement> {
    assert!(needs(board).any(|need| need == cases.need));
    let mut left = ways(board, cases.need);
    let mut strike_out = |way| left.remove(left.iter().position(|&one| one == way).unwrap());
    for &(way, dead_end) in &cases.plain {
        check_dead_end(with(board, strike_out(way)), dead_end);
    }
    for way in &cases.tried {
        assert_eq!(
            unrefuted(with(board, strike_out(way.placement)), &way.then),
            []
        );
    }
    left
}

fn check_step(step: &Deduction) {
    let mut right = unrefuted(step.board, &step.rivals);
    if !step.alternatives.is_empty() {
        right.retain(|&way| with(step.board, way).solve().is_some());
    }
    let mut claimed = [&step.alternatives[..], &[step.placement]].concat();
    claimed.sort();
    assert_eq!(right, claimed);
}

/// Whether some need of a lost position can be refuted in so many tries, by trying everything.
fn fewest_tries(board: Board, limit: usize) -> Option<usize> {
    let refute = |need| {
        let mut after: Vec<Board> = ways(board, need)
            .iter()
            .map(|&way| with(board, way))
            .collect();
        after.retain(|&next| !is_plainly_lost(next));
        let start = Some(after.len()).filter(|&count| count <= limit)?;
        (after.iter()).try_fold(start, |sum, &next| {
            Some(sum + fewest_tries(next, limit - sum)?)
        })
    };
    needs(board).filter_map(refute).min()
}

#[test]
fn the_book_is_proved_step_by_step_and_fairness_agrees() {
    for number in BookNumber::ALL.into_iter().step_by(3) {
        let challenge = number.challenge();
        let proof = challenge.explain().unwrap();
        let end = proof.steps.iter().fold(challenge, |board, step| {
            assert_eq!((step.board, step.alternatives.len()), (board, 0));
            check_step(step);
            let hint = board.hint().unwrap();
            assert_eq!(
                (hint.placement, hint.tries),
                (step.placement, step.rivals.tries())
            );
            with(board, step.placement)
        });
        assert!(end.is_complete());
        let most = proof.most_tries();
        for limit in [0, most.saturating_sub(1), most, 12, usize::MAX] {
            assert_eq!(challenge.is_fair(limit), most <= limit, "{number}: {limit}");
        }
    }
}

#[test]
fn a_search_that_stops_comparing_still_gives_a_proof() {
    let challenge = board("g01Wo81E");
    let step = challenge.deduction().unwrap();
    check_step(&step);
    let tries = step.rivals.tries();
    assert!(tries > 200 && challenge.is_fair(tries) && !challenge.is_fair(tries - 1));
}

#[test]
fn a_starter_of_the_book_opens_without_a_try() {
    let starters = BookNumber::ALL.into_iter();
    for number in starters.filter(|number| number.level() == Level::Starter) {
        assert_eq!(number.challenge().hint().unwrap().tries, 0, "{number}");
    }
}

#[test]
fn several_solutions_are_a_choice_and_none_is_an_error() {
    let twins = board("g82EI63SL02Ws23S");
    let steps = twins.explain().unwrap().steps;
    let choices = steps.iter().filter(|step| !step.alternatives.is_empty());
    let chosen: Vec<Colour> = choices.map(|step| step.placement.colour()).collect();
    assert!(matches!(chosen[..], [Colour::Blue | Colour::Red]));
    assert!(!twins.is_fair(usize::MAX) && !board("n00S").is_fair(usize::MAX));
    assert!(matches!(
        board("n00S").explain(),
        Err(HintError::Unsolvable(_))
    ));
}

#[test]
fn a_pocket_is_pointed_at() {
    let refutation = Board::EMPTY.why_not("n00S".parse().unwrap()).unwrap();
    let [scene] = &refutation.scenes(Detail::Chain)[..] else {
        panic!("one picture shows it");
    };
    assert_eq!(
        scene.caption,
        "Put navy here, and no piece can cover the top-left corner."
    );
    let marks = ["00", "10", "20"].map(|cell| scene.mark(cell.parse().unwrap()));
    assert_eq!(marks, [Some(Mark::Pocket), Some(Mark::Laid), None]);
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn any_position_is_explained(board in solvable(2)) {
        let proof = board.explain().unwrap();
        prop_assert_eq!(proof.steps.len(), board.unplaced().count());
        for step in &proof.steps {
            check_step(step);
            let scenes = step.scenes(Detail::Full);
            prop_assert_eq!(scenes.last().unwrap().board, with(step.board, step.placement));
            if step.alternatives.is_empty() {
                let tries = scenes.iter().filter(|scene| scene.need.is_some() && !scene.laid.is_empty());
                prop_assert_eq!(tries.count(), step.rivals.tries());
            }
        }
        let is_unique = matches!(board.solve_unique(), Uniqueness::One(_));
        prop_assert_eq!(board.is_fair(proof.most_tries()), is_unique);
    }

    #[test]
    fn why_not_refutes_what_is_wrong(mut board in solvable(3), stray in placements()) {
        board.remove(stray.colour());
        prop_assert_eq!(
            matches!(board.why_not(stray), Err(WhyNotError::DoesNotFit(_))),
            { board }.place(stray).is_err()
        );
        for way in ways(board, Need::Piece(stray.colour())) {
            let after = with(board, way);
            let Ok(refutation) = board.why_not(way) else {
                prop_assert!(after.solve().is_some());
                continue;
            };
            prop_assert_eq!(matches!(refutation.flaw, Flaw::Plain(_)), is_plainly_lost(after));
            match &refutation.flaw {
                Flaw::Plain(dead_end) => check_dead_end(after, *dead_end),
                Flaw::Cases(cases) => prop_assert_eq!(unrefuted(after, cases), []),
            }
            let end = refutation.scenes(Detail::Chain).pop().unwrap();
            check_dead_end(end.board, end.dead_end.unwrap());
        }
    }
}

#[test]
fn no_refutation_has_fewer_tries() {
    let mut compared = 0;
    for number in &BookNumber::ALL[48..84] {
        let proof = number.challenge().explain().unwrap();
        let steps = proof
            .steps
            .iter()
            .filter(|step| step.board.piece_count() >= 4);
        for (step, way) in
            steps.flat_map(|step| step.rivals.tried.iter().map(move |way| (step, way)))
        {
            let tries = way.then.tries();
            assert_eq!(
                fewest_tries(with(step.board, way.placement), tries),
                Some(tries)
            );
            compared += tries;
        }
    }
    assert!(compared >= 5, "{compared}");
}

#[cfg(feature = "serde")]
#[test]
fn what_is_serialized_reads_back() {
    fn reads_back<T>(value: T)
    where
        T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug,
    {
        let text = serde_json::to_string(&value).unwrap();
        assert_eq!(serde_json::from_str::<T>(&text).unwrap(), value);
    }
    let challenge = BookNumber::ALL[79].challenge();
    let proof = challenge.explain().unwrap();
    reads_back(proof.steps[0].scenes(Detail::Full));
    reads_back(proof);
    reads_back(challenge.why_not("g73S".parse().unwrap()).unwrap());
    for position in ["n33Sr01WS30N", "n00S", "n33SS30N", crate::NINE].map(board) {
        reads_back((
            position.hint(),
            position.obstacle(),
            position.advice(position),
        ));
        reads_back(position.advice(Board::EMPTY));
    }
}
