//! Tasks on web workers. A task that nobody waits for any more is stopped by ending its worker.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo_events::EventListener;
use js_sys::Array;
use serde::de::DeserializeOwned;
use sycamore::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};

use crate::{app::App, task::Task};

thread_local! {
    /// Workers whose task is done, and which have the program loaded.
    static IDLE: RefCell<Vec<Worker>> = RefCell::default();
}

/// A task under way. Dropping it abandons the task.
struct Job {
    /// Empty once the task is done.
    worker: Rc<Cell<Option<Worker>>>,
    _listeners: [EventListener; 2],
}

impl Job {
    fn start<T: DeserializeOwned>(
        task: &Task,
        scope: NodeHandle,
        then: impl FnOnce(T) + 'static,
    ) -> Result<Job, JsValue> {
        let idle = IDLE.with_borrow_mut(Vec::pop);
        let worker = idle.map_or_else(|| Worker::new("worker.js"), Ok)?;
        let script = super::linked_files("link[rel=modulepreload]").pop();
        let task = serde_json::to_string(task).ok();
        worker.post_message(&Array::of3(
            &script.into(),
            &wasm_bindgen::module(),
            &task.into(),
        ))?;

        let busy = Rc::new(Cell::new(Some(worker.clone())));
        let done = Rc::clone(&busy);
        let on_result = EventListener::once(&worker, "message", move |event| {
            IDLE.with_borrow_mut(|idle| idle.extend(done.take()));
            let text = event.unchecked_ref::<MessageEvent>().data().as_string();
            let result = serde_json::from_str(&text.unwrap_or_default());
            scope.run_in(|| result.map_or_else(|_| complain(), then));
        });
        let on_error = EventListener::once(&worker, "error", move |_| scope.run_in(complain));
        Ok(Job {
            worker: busy,
            _listeners: [on_result, on_error],
        })
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.worker.take().iter().for_each(Worker::terminate);
    }
}

fn complain() {
    let notice = "A search could not be run. Reloading the page may help.";
    App::get().notice.set(Some(notice.into()));
}

/// Performs a task, unless the current view or effect ends first.
pub fn run<T: DeserializeOwned>(task: &Task, then: impl FnOnce(T) + 'static) {
    match Job::start(task, use_current_scope(), then) {
        Ok(job) => on_cleanup(|| drop(job)),
        Err(_) => on_mount(complain),
    }
}

/// Answers a session's requests as they come, and abandons those that it no longer makes.
pub fn answer<R: Clone + PartialEq + 'static, A: DeserializeOwned>(
    requests: impl Fn() -> Vec<R> + 'static,
    task: fn(R) -> Task,
    receive: impl Fn(&R, A) + Copy + 'static,
) {
    let (scope, mut jobs) = (use_current_scope(), Vec::<(R, Option<Job>)>::new());
    create_effect(move || {
        let wanted = requests();
        jobs.retain(|(request, _)| wanted.contains(request));
        for request in wanted {
            if jobs.iter().all(|(running, _)| *running != request) {
                let asked = request.clone();
                let job = Job::start(&task(request.clone()), scope, move |it| receive(&asked, it));
                jobs.push((request, job.map_err(|_| on_mount(complain)).ok()));
            }
        }
    });
}
