//! A game's save in local storage, which every tab shares.
//!
//! Each change first merges in what is stored, so text that cannot be read is never overwritten.

use serde::{Serialize, de::DeserializeOwned};
use sycamore::prelude::*;
use web_sys::{Storage, StorageEvent};

/// Both cores' `Save`.
pub trait Save: Clone + Default + PartialEq + Serialize + DeserializeOwned + 'static {
    /// Its key in the storage, and its game's name.
    const NAME: &str;

    fn merge(&mut self, other: Self);
}

impl Save for iqfit_core::Save {
    const NAME: &str = "IQFit";

    fn merge(&mut self, other: Self) {
        self.merge(other);
    }
}

impl Save for blox_core::Save {
    const NAME: &str = "Blox";

    fn merge(&mut self, other: Self) {
        self.merge(other);
    }
}

pub struct Store<S: 'static> {
    pub save: Signal<S>,
    /// Whether the storage last took the save.
    pub is_saving: Signal<bool>,
    /// The stored text that is merged in already, and need not be read again.
    known: Signal<Option<String>>,
    notice: Signal<Option<String>>,
}

impl<S> Clone for Store<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S> Copy for Store<S> {}

impl<S: Save> Store<S> {
    /// Reads the save, and follows what other tabs do to it. Trouble is told in `notice`.
    pub fn open(notice: Signal<Option<String>>) -> Store<S> {
        let store = Store {
            save: create_signal(S::default()),
            is_saving: create_signal(true),
            known: create_signal(None),
            notice,
        };
        store.report(store.read());
        super::listen(&window(), "storage", move |event: &StorageEvent| {
            if event.key() == Some(key::<S>()) {
                store.report(store.follow_other_tab());
            }
        });
        store
    }

    /// Changes the save and stores it. If that fails, the change lasts until the tab is closed.
    pub fn change(self, change: impl FnOnce(&mut S)) {
        let read = self.read();
        self.save.update(change);
        self.report(read.and_then(|_| self.write()));
    }

    /// Two tabs can write at the same moment. The one whose part was lost puts it back.
    fn follow_other_tab(self) -> Result<(), String> {
        let Some(found) = self.read()? else {
            return Ok(());
        };
        let mut merged = found.clone();
        merged.merge(self.save.get_clone_untracked());
        if merged == found {
            Ok(())
        } else {
            self.write()
        }
    }

    /// Merges in what is stored, and returns that if it is new.
    fn read(self) -> Result<Option<S>, String> {
        let text = storage()?.get_item(&key::<S>()).map_err(|_| REFUSED)?;
        let is_new = |text: &String| self.known.with_untracked(|it| it.as_ref() != Some(text));
        let Some(text) = text.filter(is_new) else {
            return Ok(None);
        };
        let unreadable = |fault| format!("the stored games are left as they are, as {fault}");
        let found: S = serde_json::from_str(&text).map_err(unreadable)?;
        self.known.set(Some(text));
        self.save.update(|save| save.merge(found.clone()));
        Ok(Some(found))
    }

    fn write(self) -> Result<(), String> {
        let text = self.save.with_untracked(serde_json::to_string);
        let text = text.map_err(|error| error.to_string())?;
        let full = |_| "this browser's storage is full";
        storage()?.set_item(&key::<S>(), &text).map_err(full)?;
        self.known.set(Some(text));
        Ok(())
    }

    fn report<T>(self, result: Result<T, String>) {
        let was_saving = self.is_saving.replace(result.is_ok());
        if let (true, Err(cause)) = (was_saving, result) {
            let notice = format!("{} is not being saved: {cause}. You can play on.", S::NAME);
            self.notice.set(Some(notice));
        }
    }
}

const REFUSED: &str = "this browser refuses storage";

fn storage() -> Result<Storage, String> {
    window()
        .local_storage()
        .ok()
        .flatten()
        .ok_or(REFUSED.into())
}

fn key<S: Save>() -> String {
    format!("blox-iqfit/{}", S::NAME)
}
