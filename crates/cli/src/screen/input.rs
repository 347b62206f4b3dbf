//! The terminal's events, reduced to what the games care about.

pub use blox_core::Direction as Arrow;
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;
use tui_input::InputRequest;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// In lower case, unless text is being typed.
    Letter(char),
    Arrow(Arrow),
    /// The wheel, or an arrow with Shift.
    Scroll(Arrow),
    Enter,
    Escape,
    Tab,
    BackTab,
    /// Backspace, and also Delete unless text is being typed.
    Erase,
    /// A key for editing a line, such as Home or Ctrl-U.
    Edit(InputRequest),
    Interrupt,
    Paste(String),
    Point(Position),
    Click(Position),
    Release(Position),
    RightClick,
}

impl Input {
    pub fn from_event(event: Event) -> Option<Input> {
        match event {
            Event::Key(key) if !key.is_release() => Input::from_key(key),
            Event::Mouse(mouse) => Input::from_mouse(mouse),
            Event::Paste(text) => Some(Input::Paste(text)),
            _ => None,
        }
    }

    fn from_key(key: KeyEvent) -> Option<Input> {
        let arrow = match key.modifiers {
            KeyModifiers::SHIFT => Input::Scroll,
            _ => Input::Arrow,
        };
        Some(match key.code {
            KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => match letter {
                'a' => Input::Edit(InputRequest::GoToStart),
                'c' => Input::Interrupt,
                'e' => Input::Edit(InputRequest::GoToEnd),
                'h' => Input::Erase,
                'j' => Input::Enter,
                'k' => Input::Edit(InputRequest::DeleteTillEnd),
                'u' => Input::Edit(InputRequest::DeleteLine),
                'w' => Input::Edit(InputRequest::DeletePrevWord),
                _ => return None,
            },
            KeyCode::Char(letter) => Input::Letter(letter),
            KeyCode::Left => arrow(Arrow::Left),
            KeyCode::Up => arrow(Arrow::Up),
            KeyCode::Right => arrow(Arrow::Right),
            KeyCode::Down => arrow(Arrow::Down),
            KeyCode::Enter => Input::Enter,
            KeyCode::Esc => Input::Escape,
            KeyCode::Tab => Input::Tab,
            KeyCode::BackTab => Input::BackTab,
            KeyCode::Backspace => Input::Erase,
            KeyCode::Delete => Input::Edit(InputRequest::DeleteNextChar),
            KeyCode::Home => Input::Edit(InputRequest::GoToStart),
            KeyCode::End => Input::Edit(InputRequest::GoToEnd),
            _ => return None,
        })
    }

    fn from_mouse(mouse: MouseEvent) -> Option<Input> {
        let place = Position::new(mouse.column, mouse.row);
        Some(match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Input::Click(place),
            MouseEventKind::Down(MouseButton::Right) => Input::RightClick,
            MouseEventKind::Up(MouseButton::Left) => Input::Release(place),
            MouseEventKind::Moved | MouseEventKind::Drag(_) => Input::Point(place),
            MouseEventKind::ScrollUp => Input::Scroll(Arrow::Up),
            MouseEventKind::ScrollDown => Input::Scroll(Arrow::Down),
            MouseEventKind::ScrollLeft => Input::Scroll(Arrow::Left),
            MouseEventKind::ScrollRight => Input::Scroll(Arrow::Right),
            MouseEventKind::Down(_) | MouseEventKind::Up(_) => return None,
        })
    }

    /// The input as a command: case makes no difference, Space is Enter, and Delete is Backspace.
    pub fn as_command(&self) -> Input {
        match self {
            Input::Letter(' ') => Input::Enter,
            Input::Letter(letter) => Input::Letter(letter.to_ascii_lowercase()),
            Input::Edit(InputRequest::DeleteNextChar) => Input::Erase,
            other => other.clone(),
        }
    }

    /// Whether the player meant it, and did not just move the mouse or let go of its button.
    pub fn is_deliberate(&self) -> bool {
        !matches!(self, Input::Point(_) | Input::Release(_))
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind::{Press, Release, Repeat};

    use super::*;

    #[test]
    fn a_key_counts_when_pressed_or_held_and_not_when_released() {
        let key = |kind| KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind);
        let inputs = [Press, Repeat, Release].map(|kind| Input::from_event(Event::Key(key(kind))));
        assert_eq!(inputs, [Some(Input::Enter), Some(Input::Enter), None]);
    }
}
