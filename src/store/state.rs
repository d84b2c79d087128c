//! What one tab holds of all that is kept, and how storage is faring.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use super::disk::Disk;
use super::settings::SETTING;
use super::{History, KeyValue, Setting, Settings};

pub struct Store {
    pub(super) disk: Disk,
    settings: Settings,
    pub(super) history: Rc<History>,
    /// The digests of the keys whose lines are in `history`.
    pub(super) keys_read: HashSet<u64>,
    pub(super) damage: RefCell<Vec<Damage>>,
    /// How many erasures by other tabs the fields above have followed.
    erasures: u32,
}

/// A key that a reader found damaged. Reading changes nothing, so it waits for the next write.
pub(super) struct Damage {
    pub key: String,
    pub text: String,
    /// What could still be read of it, which takes its place.
    pub rest: Option<String>,
}

impl Store {
    /// Reads what was kept. `seed` must differ from tab to tab. Then see [`Self::has_old_data`].
    pub fn open(storage: Box<dyn KeyValue>, seed: u64) -> Self {
        let mut store = Self {
            disk: Disk::new(storage, seed),
            settings: Settings::default(),
            history: Rc::default(),
            keys_read: HashSet::new(),
            damage: RefCell::default(),
            erasures: 0,
        };
        store.catch_up();
        store
    }

    /// Takes in what other tabs have done, and tries again to write what storage has refused.
    pub fn catch_up(&mut self) {
        self.disk.survey();
        self.read_again();
    }

    /// Only tries those writes again.
    pub fn retry(&mut self) {
        self.disk.flush();
    }

    /// Makes a change, and then sees to what it may have come across: damage, or an erasure.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let result = change(self);
        self.set_damage_aside();
        if self.erasures != self.disk.erasures {
            self.read_again();
        }
        result
    }

    /// After another tab's erasure nothing is written until this says that the player has acted.
    pub fn unlock(&mut self) {
        self.disk.is_locked = false;
    }

    pub fn erase_everything(&mut self) {
        self.disk.erase();
        self.forget_history();
        self.catch_up();
    }

    pub(super) fn read_again(&mut self) {
        if self.erasures != self.disk.erasures {
            self.erasures = self.disk.erasures;
            self.forget_history();
        }
        self.read_finished();
        let setting = |key: &String| Some((key[SETTING.len()..].into(), self.disk.get(key)?));
        self.settings = Settings(Rc::new(
            self.disk.keys(SETTING).iter().filter_map(setting).collect(),
        ));
        self.set_damage_aside();
    }

    pub(super) fn forget_history(&mut self) {
        self.history = Rc::default();
        self.keys_read.clear();
    }

    pub fn history(&self) -> &Rc<History> {
        &self.history
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn choose<S: Setting>(&mut self, value: S) {
        self.keep_setting(S::NAME, value.text());
    }

    /// Leaves a setting as if the player had never chosen it.
    pub fn forget_choice<S: Setting>(&mut self) {
        self.disk.discard(&[SETTING, S::NAME].concat());
        Rc::make_mut(&mut self.settings.0).retain(|(known, _)| known != S::NAME);
    }

    pub(super) fn keep_setting(&mut self, name: &str, text: String) {
        self.disk.set(&[SETTING, name].concat(), text.clone());
        let settings = Rc::make_mut(&mut self.settings.0);
        settings.retain(|(known, _)| known != name);
        settings.push((name.into(), text));
    }

    /// A random name that no other tab will make.
    pub fn new_name(&mut self) -> String {
        self.disk.new_name()
    }

    /// It is another number whenever what is stored may have changed.
    pub fn revision(&self) -> u32 {
        self.disk.revision
    }

    /// How often another tab has erased everything.
    pub fn erasures(&self) -> u32 {
        self.disk.erasures
    }

    /// False while some change lives only in this tab's memory.
    pub fn is_keeping(&self) -> bool {
        self.disk.is_keeping()
    }

    pub fn has_newer_data(&self) -> bool {
        self.disk.has_newer_data
    }
}
