//! A proof on show, a picture at a time.

use alloc::vec::Vec;

use crate::analysis::Scene;

/// The scenes of a proof, and the one that the player has come to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slideshow {
    scenes: Vec<Scene>,
    index: usize,
}

impl Slideshow {
    pub(super) fn new(scenes: Vec<Scene>) -> Option<Slideshow> {
        (!scenes.is_empty()).then_some(Slideshow { scenes, index: 0 })
    }

    /// The scene to draw in place of the board.
    pub fn scene(&self) -> &Scene {
        &self.scenes[self.index]
    }

    /// Which scene that is, from 1.
    pub fn number(&self) -> usize {
        self.index + 1
    }

    /// How many scenes there are.
    pub fn count(&self) -> usize {
        self.scenes.len()
    }

    /// The show is over after its last scene.
    pub(super) fn next(self) -> Option<Slideshow> {
        let index = self.index + 1;
        (index < self.count()).then_some(Slideshow { index, ..self })
    }

    pub(super) fn previous(self) -> Slideshow {
        let index = self.index.saturating_sub(1);
        Slideshow { index, ..self }
    }
}
