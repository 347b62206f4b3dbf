//! The pages of a booklet, in order: the `cover`, the `challenges`, their solutions, and any
//! `cut_outs`. Lengths are in points, from a page's top-left corner.

mod challenges;
mod cover;
mod cut_outs;

pub use self::challenges::Challenge;
use super::pdf::{Face, Page};
use crate::iqfit::positions::NOT_THE_BOOKLET;

const MARGIN: f32 = 42.0;
/// Where a page's own content starts, below its heading.
const TOP: f32 = MARGIN + 30.0;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    const fn size(self) -> [f32; 2] {
        match self {
            Paper::A4 => [595.28, 841.89],
            Paper::Letter => [612.0, 792.0],
        }
    }

    /// The width between the margins.
    const fn width(self) -> f32 {
        self.size()[0] - 2.0 * MARGIN
    }

    /// Where the content must end, above the footer.
    const fn bottom(self) -> f32 {
        self.size()[1] - MARGIN
    }

    fn blank(self) -> Page {
        Page::new(self.size())
    }

    fn headed(self, heading: &str) -> Page {
        let mut page = self.blank();
        let font = Face::Bold.sized(15.0).fitted(heading, self.width());
        page.text([MARGIN, MARGIN + 14.0], font, heading);
        page
    }
}

pub struct Booklet<'a> {
    pub title: &'a str,
    pub paper: Paper,
    pub has_our_numbers: bool,
    pub has_cut_outs: bool,
}

impl Booklet<'_> {
    pub fn pages(&self, challenges: &[Challenge]) -> Vec<Page> {
        let paper = self.paper;
        let mut pages = vec![cover::page(paper, self.title, challenges)];
        pages.extend(challenges::pages(paper, self.title, challenges));
        pages.extend(challenges::solution_pages(paper, challenges));
        for (page, number) in pages.iter_mut().zip(1..) {
            self.add_footer(page, number);
        }
        if self.has_cut_outs {
            // In duplex, odd pages are the fronts of sheets. Scissors must meet nothing on the back.
            pages.extend((pages.len() % 2 == 1).then(|| paper.blank()));
            let sheets = cut_outs::pages(paper).into_iter();
            pages.extend(sheets.flat_map(|front| [front, paper.blank()]));
        }
        pages
    }

    fn add_footer(&self, page: &mut Page, number: usize) {
        let mut text = format!("Page {number}.  Not affiliated with SmartGames.");
        if self.has_our_numbers {
            text += &format!("  Note that {NOT_THE_BOOKLET}.");
        }
        let at = [MARGIN, self.paper.bottom() + 12.0];
        page.text(at, Face::Plain.sized(8.0), &text);
    }
}
