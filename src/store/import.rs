//! The one way in for a file. An import deletes nothing, and brings in all that the file has and this
//! device lacks.

use std::collections::HashMap;
use std::rc::Rc;

use super::export_file::{Contents, ImportError};
use super::kind::{Arrivals, Named};
use super::save::SaveJson;
use super::{Kind, Record, Replay, Replayed, Store};
use crate::rules::game::Game;
use crate::rules::mode::Mode;

/// Written before an import and removed after it. So if it is there, only part of a file is.
const UNFINISHED: &str = "local:importing";

/// The second release exported this summary of the lessons too. It is worked out afresh.
const NO_LONGER_EXPORTED: &str = "learning";

/// What an import changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Imported {
    /// Finished rounds that were new, for each game in order.
    pub rounds: [usize; Game::ALL.len()],
    /// Rounds that had ended differently here and there. One result stands.
    pub disputed: usize,
    /// Rounds that were new or further along, and can be resumed.
    pub open_rounds: usize,
    /// A set of words that stands between two words, or at its end.
    pub place_in_a_set: bool,
    pub settings: bool,
    pub(super) arrivals: Vec<(&'static str, Arrivals)>,
}

impl Imported {
    /// What came of the entry or log with this `KEY`.
    pub fn of(&self, key: &str) -> Arrivals {
        let found = self.arrivals.iter().find(|(known, _)| *known == key);
        found
            .map(|(_, arrivals)| arrivals.clone())
            .unwrap_or_default()
    }
}

impl Store {
    /// If the store is not keeping afterwards, some of the file is only in this tab's memory.
    pub fn merge_export(
        &mut self,
        text: &str,
        kinds: &[Kind],
        replay: Replay,
    ) -> Result<Imported, ImportError> {
        let contents = Contents::read(text, replay)?;
        let mut entries = vec![Named::new(); kinds.len()];
        for (key, text) in contents
            .entries
            .into_iter()
            .filter(|(key, _)| key != NO_LONGER_EXPORTED)
        {
            let place = kinds.iter().position(|kind| key.starts_with(kind.key));
            entries[place.ok_or(ImportError::Newer)?].push((key, text));
        }
        self.catch_up();
        self.unlock();

        let was_unfinished = self.has_unfinished_import();
        self.disk.set(UNFINISHED, String::new());
        let Some(mut imported) = self.merge_rounds(contents.rounds) else {
            if !was_unfinished {
                self.forget_unfinished_import();
            }
            return Err(ImportError::NoRoom);
        };
        for (name, text) in &contents.open {
            self.merge_save(name, text, replay, &mut imported);
        }
        imported.settings = self.merge_settings(contents.settings);
        for (kind, theirs) in kinds.iter().zip(entries) {
            let arrivals = (kind.merge)(self, theirs);
            if arrivals != Arrivals::default() {
                imported.arrivals.push((kind.key, arrivals));
            }
        }
        self.disk.remove(UNFINISHED);
        Ok(imported)
    }

    /// Whether a page closed, or storage filled up, in the middle of an import.
    pub fn has_unfinished_import(&self) -> bool {
        self.disk.has(UNFINISHED)
    }

    pub fn forget_unfinished_import(&mut self) {
        self.disk.discard(UNFINISHED);
    }

    /// `None`, with nothing changed, if storage works but has no room for them.
    fn merge_rounds(&mut self, theirs: Vec<Record>) -> Option<Imported> {
        let records = self.history.records().iter();
        let ours: HashMap<_, _> = records.map(|record| (record.id, record)).collect();
        let is_disputed = |theirs: &&Record| {
            ours.get(&theirs.id)
                .is_some_and(|ours| !ours.agrees_with(theirs))
        };
        let mut imported = Imported {
            disputed: theirs.iter().filter(is_disputed).count(),
            ..Imported::default()
        };

        let mut merged = (*self.history).clone();
        merged.merge(theirs);
        let mut new = merged.records().to_vec();
        new.retain(|record| !self.history.holds(record));
        for record in new.iter().filter(|record| !ours.contains_key(&record.id)) {
            imported.rounds[record.mode.game() as usize] += 1;
        }

        // Where storage refuses even a small write, the rounds join the rest in memory.
        let was_keeping = self.is_keeping();
        if let Some(key) = self
            .add_key(&new)
            .filter(|_| was_keeping && !self.is_keeping())
        {
            self.disk.discard(&key);
            return None;
        }
        self.history = Rc::new(merged);
        Some(imported)
    }

    fn merge_save(&mut self, name: &str, text: &str, replay: Replay, imported: &mut Imported) {
        let (slot, _) = name.split_once(':').unwrap_or((name, ""));
        let is_open = SaveJson::outline(text).is_some_and(|save| save.is_open(&self.history));
        if is_open
            && self.take_in_save(slot, text)
            && let Some(save) = Replayed::by(replay, text)
        {
            if save.is_finished {
                imported.place_in_a_set |= save.mode == Mode::OwnWords;
            } else {
                imported.open_rounds += 1;
            }
        }
    }

    /// Takes only the settings that aren't chosen on this device. Returns whether there were any.
    fn merge_settings(&mut self, mut theirs: Named) -> bool {
        theirs.retain(|(name, _)| self.settings().text(name).is_none());
        for (name, text) in &theirs {
            self.keep_setting(name, text.clone());
        }
        !theirs.is_empty()
    }
}
