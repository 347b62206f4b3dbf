//! All that a front-end needs besides drawing and storing bytes.
//!
//! A [`Game`] is a board with its history. An [`Attempt`] adds its [`Origin`], which decides what
//! comes next, and is what a [`Save`] keeps, along with each challenge's best [`Win`]. A
//! [`Session`] plays an attempt: it takes each [`Action`], moves the piece in [`Hand`], and has a
//! [`Message`] to show, or a proof as a [`Slideshow`]. It never searches, but makes a [`Request`],
//! which the front-end answers wherever it can afford to wait.

mod action;
mod attempt;
mod game;
mod hand;
mod lists;
mod message;
mod request;
mod save;
mod session;
mod slideshow;

pub use action::Action;
pub use attempt::{Attempt, Origin};
pub use game::{Game, MoveError, Status};
pub use hand::Hand;
pub use message::{HOW_TO_PLAY, Message};
pub use request::{Answer, Request};
pub use save::{Save, Win};
pub use session::Session;
pub use slideshow::Slideshow;
