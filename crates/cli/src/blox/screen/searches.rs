//! Answers a session's requests, each on a thread of its own.

use blox_core::{Answer, Request, Session};

use crate::screen::Job;

#[derive(Default)]
pub(super) struct Searches(Vec<(Request, Job<Answer>)>);

impl Searches {
    /// Hands over the answers that are ready, starts what is newly wanted and abandons what no
    /// longer is. Tells whether any search was under way.
    pub fn tick(&mut self, session: &mut Session) -> bool {
        let was_busy = !self.0.is_empty();
        for (request, job) in &mut self.0 {
            if let Some(answer) = job.take() {
                session.receive(request, answer);
            }
        }
        let wanted: Vec<Request> = session.requests().collect();
        self.0
            .retain(|(request, job)| job.is_pending() && wanted.contains(request));
        for request in wanted {
            if self.0.iter().all(|(running, _)| *running != request) {
                let carried = request.clone();
                let job = Job::start(move |stop| carried.answer(&|| stop.is_asked()));
                self.0.push((request, job));
            }
        }
        was_busy || !self.0.is_empty()
    }
}
