//! The address bar and the Back button.

use sycamore::prelude::window;

use crate::address::Visit;

pub fn current() -> Visit {
    let state = window().history().and_then(|history| history.state());
    Visit {
        address: window().location().hash().unwrap_or_default(),
        origin: state.ok().and_then(|state| state.as_string()),
    }
}

pub fn push(visit: &Visit) {
    let (state, address) = (visit.origin.as_deref().into(), Some(&*visit.address));
    _ = window()
        .history()
        .map(|it| it.push_state_with_url(&state, "", address));
}

/// Keeps the address up with a page that changes, without showing that page anew.
pub fn replace(visit: &Visit) {
    let (state, address) = (visit.origin.as_deref().into(), Some(&*visit.address));
    _ = window()
        .history()
        .map(|it| it.replace_state_with_url(&state, "", address));
}
