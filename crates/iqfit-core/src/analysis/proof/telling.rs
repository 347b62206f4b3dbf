//! Telling a proof a picture at a time, with a caption for each.

use alloc::{format, string::String, vec::Vec};

use super::{Cases, Deduction, Detail, Flaw, Refutation, Scene, Try};
use crate::{
    analysis::{DeadEnd, Need},
    rules::{Board, Placement},
    text::words::{self, counted, number},
};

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
            for failure in self.rivals.failures() {
                teller.fail(&[], failure, "Put");
            }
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
            &Flaw::Plain(dead_end) => {
                let (placement, alike) = (self.placement, 0);
                teller.fail(
                    &[],
                    Failure {
                        placement,
                        dead_end,
                        alike,
                    },
                    "Put",
                );
            }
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

    /// The ways that plainly fail, in groups with the same dead end, the largest first.
    fn failures(&self) -> impl Iterator<Item = Failure> {
        let shows = |shown: DeadEnd, other: DeadEnd| match (shown, other) {
            (DeadEnd::Pocket(shown), DeadEnd::Pocket(other)) => shown.is_subset(other),
            _ => shown == other,
        };
        let mut rest = self.plain.clone();
        core::iter::from_fn(move || {
            let group = |&(placement, dead_end): &(Placement, DeadEnd)| {
                let alike = rest.iter().filter(|way| shows(dead_end, way.1)).count() - 1;
                Failure {
                    placement,
                    dead_end,
                    alike,
                }
            };
            let largest = rest.iter().map(group).max_by_key(|group| group.alike)?;
            rest.retain(|way| !shows(largest.dead_end, way.1));
            Some(largest)
        })
    }

    /// The try from which a dead end is the fewest placements away, and how many those are.
    fn shortest_chain(&self) -> Option<(&Try, usize)> {
        let length = |way: &Try| 1 + way.then.shortest_chain().map_or(0, |(_, length)| length);
        let chains = self.tried.iter().map(|way| (way, length(way)));
        chains.min_by_key(|&(_, length)| length)
    }
}

/// A way that plainly fails, and how many others fail alike.
#[derive(Clone, Copy)]
struct Failure {
    placement: Placement,
    dead_end: DeadEnd,
    alike: usize,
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

    fn fail(&mut self, laid: &[Placement], failure: Failure, opening: &str) {
        let Failure {
            placement,
            dead_end,
            alike,
        } = failure;
        let mut caption = format!("{opening} {} here, and {dead_end}.", placement.colour());
        if alike > 0 {
            let others = counted(alike, "other way fails", "other ways fail");
            let place = if dead_end.cells().is_empty() {
                "like that"
            } else {
                "there"
            };
            caption += &format!(" And {others} {place} too.");
        }
        self.show(&[laid, &[placement]].concat(), caption).dead_end = Some(dead_end);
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
            (Detail::Chain, None) => {
                if let Some(commonest) = cases.failures().next() {
                    let opening = if cases.plain.len() == 1 {
                        "Put"
                    } else {
                        "For one, put"
                    };
                    self.fail(
                        &laid,
                        Failure {
                            alike: 0,
                            ..commonest
                        },
                        opening,
                    );
                }
            }
            (Detail::Full, _) => {
                for failure in cases.failures() {
                    self.fail(&laid, failure, "Add");
                }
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
