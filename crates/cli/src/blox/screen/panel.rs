//! The column beside the map: counts, par, what there is to say, and a legend.

use blox_core::{Game, Par, State, Win};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    text::{Line, Text},
    widgets::{Paragraph, Widget, Wrap},
};

use super::map;
use crate::screen::{FAINT, Message, Tint};

pub(super) struct Panel<'a> {
    pub game: &'a Game,
    /// The position on screen, which is not the game's while a solution is shown.
    pub state: &'a State,
    pub par: Option<Par>,
    pub best: Option<&'a Win>,
    pub message: Message,
    pub is_scrolled: bool,
}

impl Panel<'_> {
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let area = area.inner(Margin::new(1, 0));
        let area = area.centered_vertically(Constraint::Length(19));
        let heights = [
            Constraint::Length(self.counts().height().max(4) as u16),
            Constraint::Fill(1),
            Constraint::Length(if self.is_scrolled { 5 } else { 3 }),
        ];
        let [top, middle, bottom] = Layout::vertical(heights).spacing(1).areas(area);
        self.counts().render(top, buffer);
        let message = Paragraph::new(self.message.line()).wrap(Wrap { trim: true });
        message.render(middle, buffer);

        let mut legend = Text::from_iter(map::legend(self.state));
        if self.is_scrolled {
            legend.extend(
                ["Shift+arrows or the", "wheel look around."].map(|it| Line::styled(it, FAINT)),
            );
        }
        legend.render(bottom, buffer);
    }

    fn counts(&self) -> Text<'static> {
        let row = |name, moves: String, pushes: String| {
            Line::raw(format!("{name:5}{moves:>7}{pushes:>8}"))
        };
        let counts =
            |name, moves: usize, pushes: usize| row(name, moves.to_string(), pushes.to_string());
        let par = match self.par {
            Some(par) if par.optimal => counts("Par", par.moves, par.pushes),
            Some(par) => row("Par", format!("≤{}", par.moves), par.pushes.to_string()),
            None => row("Par", "?".into(), "?".into()),
        };
        let mut text = Text::from(vec![
            row("", "moves".into(), "pushes".into()).style(FAINT),
            counts("You", self.game.move_count(), self.game.push_count()),
            par,
        ]);
        if let Some(best) = self.best {
            text.push_line(counts("Best", best.moves.len(), best.moves.pushes()));
            let feats = [(best.matches_par(), "★ par"), (best.unaided, "✓ no hints")];
            let feats = feats
                .into_iter()
                .filter_map(|(is_done, feat)| is_done.then_some(feat));
            text.push_line(Line::styled(
                Vec::from_iter(feats).join("  "),
                Tint::GOOD.ink(),
            ));
        }
        text
    }
}
