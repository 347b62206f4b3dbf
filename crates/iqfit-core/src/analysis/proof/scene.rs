//! Telling a proof a picture at a time, with a caption for each.

use alloc::{format, string::String, vec::Vec};

use super::{Cases, Deduction, Flaw, Refutation, Try};
use crate::{
    analysis::{DeadEnd, Need},
    rules::{Board, Cell, CellSet, Placement},
    text::words::{self, counted, number},
};

/// One picture of a proof, for a front-end to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Scene {
    /// The position to draw, with the `laid` pieces on it.
    pub board: Board,
    /// The pieces that the proof has put down, in order. The caption speaks of the last.
    pub laid: Vec<Placement>,
    /// The cell or piece that the caption asks about next.
    pub need: Option<Need>,
    /// The ways to meet that need which the caption counts. They are not on the board.
    pub rivals: Vec<Placement>,
    /// Why this board plainly cannot be finished.
    pub dead_end: Option<DeadEnd>,
    /// What a tutor would say, in English.
    pub caption: String,
}

/// What a cell stands for in a [`Scene`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// It is the cell in question.
    Need,
    /// It is vacant, and a rival would cover it.
    Rival,
    /// It is in the pocket that cannot be filled.
    Pocket,
    /// A piece that the proof has put down covers it.
    Laid,
}

impl Scene {
    /// How to mark a cell, for a front-end that draws cell by cell.
    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        let any_covers = |pieces: &[Placement]| {
            let mut covered = pieces.iter().filter_map(|piece| piece.cells());
            covered.any(|cells| cells.contains(cell))
        };
        let pocket = self.dead_end.map_or(CellSet::EMPTY, DeadEnd::cells);
        let marks = [
            (any_covers(&self.laid), Mark::Laid),
            (pocket.contains(cell), Mark::Pocket),
            (self.need == Some(Need::Cell(cell)), Mark::Need),
            (any_covers(&self.rivals), Mark::Rival),
        ];
        let mut marks = marks.into_iter();
        marks.find_map(|(applies, mark)| applies.then_some(mark))
    }
}

/// How much of a proof to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Detail {
    /// A try gets one picture, which says where it fails.
    Outline,
    /// A try is followed along its shortest chain to a dead end.
    Chain,
    /// Every try is followed, at every depth.
    Full,
}

impl Deduction {
    /// The question, the rivals, and last the answer. Rivals that plainly fail in the same place
    /// share a picture.
    pub fn scenes(&self, detail: Detail) -> Vec<Scene> {
        let mut teller = Teller::new(self.board, detail);
        let (need, colour) = (self.rivals.need, self.placement.colour());
        let is_choice = !self.alternatives.is_empty();
        let rivals = self.rivals.placements();
        let reason = if is_choice {
            format!(
                "You have a choice: {} ways to {} lead to a solution. One is {colour},",
                number(1 + self.alternatives.len()),
                goal(need)
            )
        } else if rivals.is_empty() {
            match need {
                Need::Cell(cell) => format!("Only {colour} can cover {}:", words::cell(cell)),
                Need::Piece(_) => format!("There is only one place for {colour}:"),
            }
        } else {
            let ways = number(1 + rivals.len());
            let caption = format!("There are {ways} ways to {}. All but one fail.", goal(need));
            teller.ask(
                &[],
                need,
                [rivals, [self.placement].into()].concat(),
                caption,
            );
            teller.glance(&[], &self.rivals, "Put");
            for way in &self.rivals.tried {
                teller.follow(&[], way.placement, &way.then, "Suppose");
            }
            format!("That leaves {colour},")
        };
        let caption = format!("{reason} {}.", words::lie(self.placement));
        teller.show(&[self.placement], caption);
        teller.scenes
    }
}

impl Refutation {
    /// The wrong placement, and then what follows from it. The last caption draws the conclusion.
    pub fn scenes(&self, detail: Detail) -> Vec<Scene> {
        let mut teller = Teller::new(self.board, detail);
        match &self.flaw {
            Flaw::Plain(dead_end) => teller.fail(&[self.placement], *dead_end, "Put", 0),
            Flaw::Cases(cases) => teller.follow(&[], self.placement, cases, "Suppose"),
        }
        let colour = self.placement.colour();
        let conclusion = match (self.board.solve(), &self.flaw) {
            (None, _) => format!(" But even without {colour}, this board cannot be finished."),
            (_, Flaw::Plain(_)) => String::new(),
            (_, Flaw::Cases(_)) => format!(" Every way fails, so {colour} was wrong."),
        };
        if let Some(last) = teller.scenes.last_mut() {
            last.caption += &conclusion;
        }
        teller.scenes
    }
}

impl Cases {
    fn placements(&self) -> Vec<Placement> {
        let plain = self.plain.iter().map(|&(placement, _)| placement);
        plain
            .chain(self.tried.iter().map(|way| way.placement))
            .collect()
    }

    /// The try from which a dead end is the fewest placements away, and how many those are.
    fn shortest_chain(&self) -> Option<(&Try, usize)> {
        let length = |way: &Try| 1 + way.then.shortest_chain().map_or(0, |(_, length)| length);
        let chains = self.tried.iter().map(|way| (way, length(way)));
        chains.min_by_key(|&(_, length)| length)
    }
}

/// "cover the top-left corner", or "place green".
fn goal(need: Need) -> String {
    match need {
        Need::Cell(cell) => format!("cover {}", words::cell(cell)),
        Need::Piece(colour) => format!("place {colour}"),
    }
}

/// Collects the scenes of one proof. Each method takes the pieces that are `laid` so far.
struct Teller {
    start: Board,
    detail: Detail,
    scenes: Vec<Scene>,
}

impl Teller {
    fn new(start: Board, detail: Detail) -> Teller {
        Teller {
            start,
            detail,
            scenes: Vec::new(),
        }
    }

    fn show(&mut self, laid: &[Placement], caption: String) -> &mut Scene {
        let mut board = self.start;
        // Only a proof that was changed by hand has a piece that does not fit.
        laid.iter().for_each(|&piece| _ = board.place(piece));
        let index = self.scenes.len();
        self.scenes.push(Scene {
            board,
            laid: laid.to_vec(),
            need: None,
            rivals: Vec::new(),
            dead_end: None,
            caption,
        });
        &mut self.scenes[index]
    }

    fn ask(&mut self, laid: &[Placement], need: Need, rivals: Vec<Placement>, caption: String) {
        let scene = self.show(laid, caption);
        (scene.need, scene.rivals) = (Some(need), rivals);
    }

    /// Shows the dead end after the last piece, which so many other ways meet `alike`.
    fn fail(&mut self, laid: &[Placement], dead_end: DeadEnd, opening: &str, alike: usize) {
        let Some(colour) = laid.last().map(|piece| piece.colour()) else {
            return;
        };
        let mut caption = format!("{opening} {colour} here, and {dead_end}.");
        if alike > 0 {
            let others = counted(alike, "other way fails", "other ways fail");
            let place = if dead_end.cells().is_empty() {
                "like that"
            } else {
                "there"
            };
            caption += &format!(" And {others} {place} too.");
        }
        self.show(laid, caption).dead_end = Some(dead_end);
    }

    /// Shows the ways that plainly fail, the commonest dead end first.
    fn glance(&mut self, laid: &[Placement], cases: &Cases, opening: &str) {
        let are_alike = |one: DeadEnd, other: DeadEnd| match (one, other) {
            (DeadEnd::Pocket(one), DeadEnd::Pocket(other)) => one.is_subset(other),
            _ => one == other,
        };
        let mut rest = cases.plain.clone();
        let alike = |rest: &[(Placement, DeadEnd)], dead_end| {
            let others = rest
                .iter()
                .filter(|&&(_, other)| are_alike(dead_end, other));
            others.count()
        };
        while let Some(&(shown, dead_end)) = rest.iter().max_by_key(|way| alike(&rest, way.1)) {
            let others = alike(&rest, dead_end) - 1;
            self.fail(&[laid, &[shown]].concat(), dead_end, opening, others);
            rest.retain(|&(_, other)| !are_alike(dead_end, other));
        }
    }

    /// Tries a placement, and shows how the `cases` after it fail.
    fn follow(&mut self, laid: &[Placement], tried: Placement, cases: &Cases, opening: &str) {
        let laid = [laid, &[tried]].concat();
        let caption = format!("{opening} {} goes here. {}", tried.colour(), outlook(cases));
        self.ask(&laid, cases.need, cases.placements(), caption);
        let opening = match (cases.tried.len(), self.detail) {
            (1, _) => "So",
            (_, Detail::Chain) => "Take the one that fails soonest: suppose",
            _ => "Suppose next that",
        };
        match (self.detail, cases.shortest_chain()) {
            (Detail::Outline, _) => {}
            (Detail::Chain, Some((next, _))) => {
                self.follow(&laid, next.placement, &next.then, opening);
            }
            (Detail::Chain, None) | (Detail::Full, _) => {
                self.glance(&laid, cases, "Add");
                for next in &cases.tried {
                    self.follow(&laid, next.placement, &next.then, opening);
                }
            }
        }
    }
}

/// What becomes of the ways to meet the next need.
fn outlook(cases: &Cases) -> String {
    let (plain, tried, goal) = (cases.plain.len(), cases.tried.len(), goal(cases.need));
    let ways = counted(plain + tried, "way", "ways");
    let at_once = counted(plain, "fails", "fail");
    let later = format!("within {}", counted(cases.tries(), "try", "tries"));
    match (plain, tried) {
        (1, 0) => format!("Then there is one way to {goal}, and it fails at once."),
        (_, 0) => format!("Then there are {ways} to {goal}, and each fails at once."),
        (0, 1) => format!("Then there is one way to {goal}, and it fails {later}."),
        (0, _) => format!("Then there are {ways} to {goal}, and all fail {later}."),
        _ => format!(
            "Then there are {ways} to {goal}: {at_once} at once, and the {} {later}.",
            if tried == 1 {
                "other".into()
            } else {
                format!("other {}", number(tried))
            }
        ),
    }
}
