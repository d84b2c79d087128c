//! The store: one tab's copy of what is saved, and whether saving works.

use std::collections::HashSet;
use std::rc::Rc;

use super::disk::Disk;
use super::rider::Rider;
use super::settings::{LANGUAGE, SETTING};
use super::slot::PARKED;
use super::{History, KeyValue, Setting, Settings};
use crate::rules::language::Language;

pub struct Store {
    /// Each game and feature keeps its own keys here.
    pub disk: Disk,
    settings: Settings,
    pub(super) history: Rc<History>,
    pub(super) riders: Vec<Rider>,
    /// The keys whose lines are in `history` and `riders`.
    pub(super) keys_read: HashSet<String>,
    /// Roughly how many rounds are not yet packed. Counting keys after each round would be slow.
    pub(super) singles: usize,
    /// The keys of parked rounds, cached because listing keys is slow.
    pub(super) parked: Vec<String>,
    erasures: u32,
    /// Another tab has erased everything, and this one has saved no move since.
    pub is_blank: bool,
}

impl Store {
    /// Reads what was kept. `seed` must differ from tab to tab.
    pub fn open(storage: Box<dyn KeyValue>, seed: u64) -> Self {
        let mut store = Self {
            disk: Disk::new(storage, seed),
            settings: Settings::default(),
            history: Rc::default(),
            riders: Vec::new(),
            keys_read: HashSet::new(),
            singles: 0,
            parked: Vec::new(),
            erasures: 0,
            is_blank: false,
        };
        store.catch_up();
        store
    }

    /// Reads what other tabs have changed, and retries the writes that storage refused. Beyond
    /// that, it writes only to repair damage, or to copy a change that the first release made.
    pub fn catch_up(&mut self) {
        self.notice_erasure();
        self.disk.flush();
        let survey = self.disk.survey();
        self.read_finished(&survey);
        let setting = |key: &String| Some((key.strip_prefix(SETTING)?.into(), self.disk.get(key)?));
        self.settings = Settings(Rc::new(survey.ours.iter().filter_map(setting).collect()));
        self.parked = survey
            .ours
            .into_iter()
            .filter(|key| key.starts_with(PARKED))
            .collect();
        self.adopt(&survey.old);
    }

    /// Whether another tab has just erased everything. Whatever this one holds from before that
    /// must then be dropped, and not saved.
    pub fn notice_erasure(&mut self) -> bool {
        let was_erased = self.disk.notice_erasure();
        if was_erased {
            self.forget_all();
            self.erasures += 1;
            self.is_blank = true;
        }
        was_erased
    }

    /// How many times this tab has noticed another tab erase everything.
    pub fn erasures(&self) -> u32 {
        self.erasures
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

    pub fn choose_language(&mut self, language: Language) {
        self.keep_setting(LANGUAGE, language.tag.into());
    }

    pub fn keep_setting(&mut self, name: &str, text: String) {
        self.disk.set(&[SETTING, name].concat(), text.clone());
        let settings = Rc::make_mut(&mut self.settings.0);
        settings.retain(|(known, _)| known != name);
        settings.push((name.into(), text));
    }

    /// False while some change lives only in this tab's memory.
    pub fn is_keeping(&self) -> bool {
        self.disk.is_keeping()
    }

    pub fn has_newer_data(&self) -> bool {
        self.disk.has_newer_data()
    }

    pub fn has_damaged_data(&self) -> bool {
        self.disk.has_damaged_data()
    }

    /// All that was set aside as damaged, as the text of a file.
    pub fn damaged_data(&self) -> String {
        self.disk.damaged_data()
    }

    pub fn discard_damaged_data(&mut self) {
        self.disk.discard_damaged_data();
    }

    pub fn erase_everything(&mut self) {
        self.disk.erase();
        self.forget_all();
    }

    fn forget_all(&mut self) {
        self.forget_finished();
        self.settings = Settings::default();
        self.parked.clear();
    }
}
