//! Small line drawings for buttons.

use sycamore::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Icon {
    Back,
    Forward,
    Check,
    Close,
    Draw,
    File,
    Flip,
    Hint,
    Pause,
    Peek,
    Place,
    Play,
    Question,
    Redo,
    Restart,
    Share,
    Today,
    Turn,
    Undo,
    Zoom,
}

impl Icon {
    pub fn view(self) -> View {
        let strokes = self.strokes();
        view! { svg(class="icon", viewBox="0 0 24 24", aria-hidden="true") { path(d=strokes) } }
    }

    fn strokes(self) -> &'static str {
        match self {
            Icon::Back => "M15 5l-7 7 7 7",
            Icon::Forward => "M9 5l7 7-7 7",
            Icon::Check => "M4 13l5 5L20 7",
            Icon::Close => "M6 6l12 12M18 6L6 18",
            Icon::Draw => "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
            Icon::File => "M6 3h8l5 5v13H6zM13 3v6h6M9 13h7M9 17h5",
            Icon::Flip => "M12 3v18M8 7l-6 10h6zM16 7l6 10h-6z",
            Icon::Hint => "M9 17v-2a6.5 6.5 0 1 1 6 0v2zM10 21h4",
            Icon::Pause => "M8 5v14M16 5v14",
            Icon::Peek => "M2 12q10-14 20 0-10 14-20 0zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
            Icon::Place => "M12 3v12M7 10l5 5 5-5M4 20h16",
            Icon::Play => "M7 4l13 8-13 8z",
            Icon::Question => "M7 8a5 5 0 1 1 7 4.6q-2 .9-2 3.4M12 20.5v.1",
            Icon::Redo => "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4",
            Icon::Restart => "M5 5v14M19 5l-10 7 10 7z",
            Icon::Share => "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
            Icon::Today => "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
            Icon::Turn => "M20 13a8 8 0 1 1-2.5-6.8L20 9M20 3v6h-6",
            Icon::Undo => "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
            Icon::Zoom => {
                "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5L21 21M8 10.5h5M10.5 8v5"
            }
        }
    }
}
