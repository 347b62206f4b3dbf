//! All that a front-end needs besides drawing and storing bytes.
//!
//! A [`Game`] is a position with its history. An [`Attempt`] adds its [`Origin`], which decides
//! what comes next, and is what a [`Save`] keeps, along with each level's best [`Win`]. A
//! [`Session`] plays an attempt: it takes each [`Action`], and has a [`Message`] to show. It never
//! searches, but makes a [`Request`], which the front-end answers wherever it can afford to wait.

mod advice;
mod attempt;
mod game;
mod message;
mod replay;
mod request;
mod save;
mod send;
mod session;

pub use advice::{Outlook, WayBack};
pub use attempt::{Attempt, Origin};
pub use game::Game;
pub use message::{HOW_TO_PLAY, Message};
pub use replay::Replay;
pub use request::{Answer, Request};
pub use save::{Save, Win};
pub use session::{Action, Session};
