//! Merges an exported file into the store. Except for settings and the Mind Reader's memory, the
//! result is the same in whatever order files are imported, and however often.

use std::collections::HashMap;
use std::rc::Rc;

use serde_json::Value;

use super::export::{FIELD, is_entry};
use super::export_file::{Contents, ImportError, Named};
use super::finished::Lines;
use super::save::SaveJson;
use super::{Replay, Replayed, Store};
use crate::rules::game::Game;
use crate::rules::mode::Mode;

/// What an import changed. The last four fields are filled in by the features that own that data.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Imported {
    /// Finished rounds that were new, for each game in order.
    pub rounds: [usize; Game::ALL.len()],
    /// Rounds whose result in the file differs from ours. Only one of the two is kept.
    pub disputed: usize,
    /// Rounds that were new or further along, and can be resumed.
    pub open_rounds: usize,
    /// Progress was taken for a set that is between two words, or finished.
    pub place_in_a_set: bool,
    pub settings: bool,
    /// The Mind Reader's memory changed.
    pub memory: bool,
    /// Sets of words, written or opened.
    pub sets: usize,
    /// What pupils handed in.
    pub results: usize,
    /// Sets and results that were removed here, because the other device had deleted them.
    pub deleted: usize,
    /// Answers in lessons.
    pub answers: usize,
}

impl Store {
    /// Imports a file. If [`Self::is_keeping`] is false afterwards, part of it is only in memory.
    pub fn merge_export(&mut self, bytes: &[u8], replay: Replay) -> Result<Imported, ImportError> {
        let contents = Contents::read(bytes, replay)?;
        self.catch_up();
        let mut imported = self.merge_rounds(contents.rounds)?;
        for (name, text) in &contents.open {
            self.merge_save(name, text, replay, &mut imported);
        }
        imported.memory = self.take_in_memory(&contents.memory);
        imported.settings = self.merge_settings(contents.settings);

        let unknown = contents
            .unknown
            .into_iter()
            .map(|(name, json)| ([FIELD, &name].concat(), json));
        let entries = contents
            .entries
            .into_iter()
            .filter(|(key, _)| is_entry(key));
        entries
            .chain(unknown)
            .for_each(|(key, text)| self.merge_entry(&key, text));
        Ok(imported)
    }

    fn merge_rounds(&mut self, mut theirs: Lines) -> Result<Imported, ImportError> {
        let ours: HashMap<_, _> = self
            .history
            .records()
            .iter()
            .map(|record| (record.id, record))
            .collect();
        let disputed = theirs.records.iter().filter(|record| {
            ours.get(&record.id)
                .is_some_and(|ours| !ours.agrees_with(record))
        });
        let mut imported = Imported {
            disputed: disputed.count(),
            ..Imported::default()
        };

        let mut merged = (*self.history).clone();
        merged.merge(theirs.records);
        theirs.records = merged.records().to_vec();
        theirs.records.retain(|record| !self.history.holds(record));
        for record in theirs
            .records
            .iter()
            .filter(|record| !ours.contains_key(&record.id))
        {
            imported.rounds[record.mode.game() as usize] += 1;
        }
        self.riders.sort_unstable();
        theirs
            .riders
            .retain(|rider| self.riders.binary_search(rider).is_err());

        // If storage refuses every write anyway, import into memory and don't report `NoRoom`.
        let was_keeping = !theirs.is_empty() && self.disk.takes_writes();
        if let Some(key) = self
            .write_pack(&theirs)
            .filter(|_| was_keeping && !self.is_keeping())
        {
            self.disk.remove(&key);
            return Err(ImportError::NoRoom);
        }
        self.history = Rc::new(merged);
        self.riders.append(&mut theirs.riders);
        Ok(imported)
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

    /// Keeps the copy with the later `changed` time, or in a tie the greater text. This works for
    /// any kind of entry, even one that this release doesn't know.
    fn merge_entry(&mut self, key: &str, theirs: String) {
        let changed = |text: &str| serde_json::from_str::<Value>(text).ok()?["changed"].as_u64();
        let ours = self.disk.get(key);
        if ours.is_none_or(|ours| (changed(&theirs), &theirs) > (changed(&ours), &ours)) {
            self.disk.set(key, theirs);
        }
    }
}
