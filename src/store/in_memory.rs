//! Storage for tests.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{KeyValue, Refused};

/// Storage that lasts as long as its clones, which share it as tabs share a browser's.
#[derive(Clone, Default)]
pub struct InMemory {
    entries: Rc<RefCell<BTreeMap<String, String>>>,
    room: Rc<Cell<Option<usize>>>,
}

impl InMemory {
    /// Refuses whatever would take it past this size. `None` lifts the limit.
    pub fn limit_to(&self, room: Option<usize>) {
        self.room.set(room);
    }

    /// Counts keys as well as values, as browsers do.
    pub fn size(&self) -> usize {
        let entries = self.entries.borrow();
        entries
            .iter()
            .map(|(key, value)| key.len() + value.len())
            .sum()
    }

    pub fn entries(&self) -> BTreeMap<String, String> {
        self.entries.borrow().clone()
    }

    /// Writes without checking the limit, so that a test can plant any data.
    pub fn put(&self, key: &str, value: &str) {
        self.entries.borrow_mut().insert(key.into(), value.into());
    }
}

impl KeyValue for InMemory {
    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        if let Some(room) = self.room.get() {
            let freed = self.get(key).map_or(0, |old| key.len() + old.len());
            if self.size() - freed + key.len() + value.len() > room {
                return Err(Refused);
            }
        }
        self.put(key, value);
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }
}
