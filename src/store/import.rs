//! How a file is merged in. But for settings and the Mind Reader's memory, the result depends on
//! neither the order of imports nor how often each is made.

use std::collections::HashMap;
use std::rc::Rc;

use serde_json::Value;

use super::export::{FIELD, is_entry};
use super::export_file::{Contents, ImportError, Named};
use super::finished::Lines;
use super::save::SaveJson;
use super::settings::SETTING;
use super::{KeptDraft, Mode, Save, Store};
use crate::rules::game::Game;
use crate::rules::playable::Playable;
use crate::rules::round::Round;
use crate::rules::sets::Pupil;

/// What an import changed, as far as a player can see it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Imported {
    /// Finished rounds that were new, for each game in order.
    pub rounds: [usize; Game::ALL.len()],
    /// Rounds that had ended differently here and there. One result stands.
    pub disputed: usize,
    /// Rounds that were new or further along, and can be resumed.
    pub open_rounds: usize,
    /// A set of words that stands between two of them, or at its end.
    pub place_in_a_set: bool,
    /// Sets of words, written or opened.
    pub sets: usize,
    /// What pupils handed in.
    pub results: usize,
    /// Sets and results that were here, and had been deleted there since.
    pub deleted: usize,
    /// Answers in lessons.
    pub answers: usize,
    pub settings: bool,
    /// The Mind Reader's.
    pub memory: bool,
}

/// The sets, results and answers on a device.
struct Holdings {
    drafts: Vec<KeptDraft>,
    links: Vec<u64>,
    pupils: Vec<Pupil>,
    answers: usize,
}

impl Holdings {
    fn of(store: &Store) -> Self {
        Self {
            drafts: store
                .drafts()
                .into_iter()
                .filter(|kept| !kept.draft.is_blank())
                .collect(),
            links: store.shelved().iter().map(|set| set.id).collect(),
            pupils: store
                .classes()
                .into_iter()
                .flat_map(|class| class.pupils)
                .collect(),
            answers: store.answers().len(),
        }
    }

    fn count_since(&self, before: &Self, imported: &mut Imported) {
        fn added<T: PartialEq>(now: &[T], before: &[T]) -> usize {
            now.iter().filter(|held| !before.contains(held)).count()
        }
        imported.sets = added(&self.drafts, &before.drafts) + added(&self.links, &before.links);
        imported.results = added(&self.pupils, &before.pupils);
        imported.answers = self.answers.saturating_sub(before.answers);
        let is_gone = |old: &&Pupil| self.pupils.iter().all(|pupil| pupil.id() != old.id());
        imported.deleted = before.drafts.len().saturating_sub(self.drafts.len())
            + added(&before.links, &self.links)
            + before.pupils.iter().filter(is_gone).count();
    }
}

impl Store {
    /// If the store is not keeping afterwards, some of the file is only in this tab's memory.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Imported, ImportError> {
        let contents = Contents::read(bytes)?;
        self.catch_up();
        let mut imported = self.merge_rounds(contents.rounds)?;
        for (name, text) in &contents.open {
            self.merge_save(name, text, &mut imported);
        }
        imported.memory = self.take_in_memory(&contents.memory);
        imported.settings = self.merge_settings(contents.settings);

        let before = Holdings::of(self);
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
        Holdings::of(self).count_since(&before, &mut imported);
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

        // Where storage refuses even a small write, the rounds join the rest in memory.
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

    fn merge_save(&mut self, name: &str, text: &str, imported: &mut Imported) {
        let (slot, _) = name.split_once(':').unwrap_or((name, ""));
        let is_open = SaveJson::outline(text).is_some_and(|save| save.is_open(&self.history));
        if is_open
            && self.take_in_save(slot, text)
            && let Some(save) = Save::<Round>::from_text(text)
        {
            if save.round.finished() {
                imported.place_in_a_set |= save.mode == Mode::OwnWords;
            } else {
                imported.open_rounds += 1;
            }
        }
    }

    /// Only where this device has chosen none. Returns whether that changed any that is known here.
    fn merge_settings(&mut self, theirs: Named) -> bool {
        let before = self.settings();
        for (name, value) in theirs {
            let key = [SETTING, &name].concat();
            if self.disk.get(&key).is_none() {
                self.disk.set(&key, value);
            }
        }
        self.settings() != before
    }

    /// One rule for every kind of entry, so that it needn't be known: the copy that says it was
    /// `changed` later stays, and the text settles a tie.
    fn merge_entry(&mut self, key: &str, theirs: String) {
        let changed = |text: &str| serde_json::from_str::<Value>(text).ok()?["changed"].as_u64();
        let ours = self.disk.get(key);
        if ours.is_none_or(|ours| (changed(&theirs), &theirs) > (changed(&ours), &ours)) {
            self.disk.set(key, theirs);
        }
    }
}
