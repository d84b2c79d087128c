//! Storage for tests.

use std::cell::RefCell;
use std::rc::Rc;

use super::{KeyValue, Refused};

/// Storage that lasts as long as its clones, which share it as tabs share a browser's.
#[derive(Clone)]
pub struct InMemory {
    entries: Rc<RefCell<Vec<(String, String)>>>,
    room: usize,
}

impl InMemory {
    /// Holds values of up to `room` bytes in all.
    pub fn with_room(room: usize) -> Self {
        let entries = Rc::default();
        Self { entries, room }
    }

    /// The same entries under another limit.
    pub fn resized(&self, room: usize) -> Self {
        let entries = self.entries.clone();
        Self { entries, room }
    }
}

impl KeyValue for InMemory {
    fn keys(&self) -> Vec<String> {
        self.entries
            .borrow()
            .iter()
            .map(|(key, _)| key.clone())
            .collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        let entries = self.entries.borrow();
        entries
            .iter()
            .find(|entry| entry.0 == key)
            .map(|entry| entry.1.clone())
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        let others: usize = self
            .entries
            .borrow()
            .iter()
            .filter(|entry| entry.0 != key)
            .map(|entry| entry.1.len())
            .sum();
        if others + value.len() > self.room {
            return Err(Refused);
        }
        self.remove(key);
        self.entries.borrow_mut().push((key.into(), value.into()));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().retain(|entry| entry.0 != key);
    }
}
