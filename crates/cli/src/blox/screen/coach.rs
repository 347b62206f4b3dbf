//! The searches that run beside a game: par, and a way to win from the position on screen.

use blox_core::{Budget, Game, Hint, HintError, Moves, Par, Progress};

use crate::screen::{Job, Stop};

/// Some seconds of search at most.
const NODES: u64 = 5_000_000;
const MEMORY: usize = 200 << 20;

/// What is known about one position.
#[derive(Debug)]
pub(super) struct Outlook {
    /// The next push, and the whole way to win.
    pub way_on: Result<(Hint, Moves), HintError>,
    /// How many moves to undo, if the game is lost.
    pub way_back: Option<usize>,
}

pub(super) struct Coach {
    pub par: Option<Par>,
    par_job: Job<Option<Par>>,
    /// Whether the quick search for par has been followed by a thorough one.
    is_thorough: bool,
    pub outlook: Option<Outlook>,
    /// Also gives back its copy of the game, which now remembers the solution.
    outlook_job: Job<(Game, Outlook)>,
}

impl Coach {
    pub fn new(game: &Game) -> Coach {
        Coach {
            par: None,
            par_job: seek_par(game, NODES / 100),
            is_thorough: false,
            outlook: None,
            outlook_job: look(game),
        }
    }

    /// Starts over for a new position.
    pub fn follow(&mut self, game: &Game) {
        (self.outlook, self.outlook_job) = (None, look(game));
        self.outlook_job.wait_briefly();
    }

    /// Takes in what is ready, and tells whether anything was not before. `game` must be as
    /// [`Coach::follow`] last saw it.
    pub fn tick(&mut self, game: &mut Game) -> bool {
        let was_busy = self.outlook_job.is_pending() || self.par_job.is_pending();
        if let Some(par) = self.par_job.take() {
            self.par = par;
            if !self.is_thorough && par.is_none_or(|par| !par.optimal) {
                (self.par_job, self.is_thorough) = (seek_par(game, NODES), true);
            }
        }
        if let Some((wiser, outlook)) = self.outlook_job.take() {
            (*game, self.outlook) = (wiser, Some(outlook));
        }
        was_busy
    }
}

fn seek_par(game: &Game, nodes: u64) -> Job<Option<Par>> {
    search(game, nodes, |game, budget| game.par(budget))
}

fn look(game: &Game) -> Job<(Game, Outlook)> {
    search(game, NODES, |mut game, budget| {
        let way_on = game
            .hint(budget)
            .and_then(|hint| Ok((hint, game.solution(budget)?)));
        let is_lost = matches!(way_on, Err(HintError::Unsolvable(_)));
        let way_back = is_lost.then(|| game.way_back(Budget::QUICK)).flatten();
        (game, Outlook { way_on, way_back })
    })
}

fn search<T: Send + 'static>(game: &Game, nodes: u64, work: fn(Game, Budget<'_>) -> T) -> Job<T> {
    let game = game.clone();
    Job::start(move |stop: Stop| {
        let is_unwanted = |_: Progress| stop.is_asked();
        let budget = Budget::new().with_nodes(nodes).with_memory(MEMORY);
        work(game, budget.with_cancel(&is_unwanted))
    })
}
