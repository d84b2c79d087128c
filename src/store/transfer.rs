//! Export and import: what goes into a file, and how one is merged in.

use std::rc::Rc;

use super::export_file::{Contents, ImportError};
use super::slot::OPEN;
use super::{Mode, Record, Save, Store};
use crate::rules::game::Game;
use crate::rules::playable::Playable;
use crate::rules::round::Round;

/// What an import added.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Imported {
    /// Finished rounds, for each game in order.
    pub rounds: [usize; Game::ALL.len()],
    pub open_rounds: usize,
    /// The Mind Reader's.
    pub memory: bool,
}

impl Store {
    /// The text of the file, with a line for each round.
    pub fn export(&mut self) -> String {
        self.catch_up();
        let open_round = |key: String| {
            let save = self.read_save(&key).filter(|save| self.is_open(save))?;
            Some((key.strip_prefix(OPEN)?.to_owned(), save))
        };
        let contents = Contents {
            rounds: self.history.records().to_vec(),
            open: self
                .disk
                .keys(OPEN)
                .into_iter()
                .filter_map(open_round)
                .collect(),
            memory: self.memory(),
        };
        contents.write()
    }

    /// Merges a file in. Its open rounds and its Mind Reader's memory only fill empty places.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Imported, ImportError> {
        let contents = Contents::read(bytes)?;
        self.catch_up();
        let mut imported = Imported {
            rounds: self.merge_rounds(contents.rounds)?,
            open_rounds: 0,
            memory: self.memory().is_empty() && !contents.memory.is_empty(),
        };
        for (slot, save) in &contents.open {
            let key = &format!("{OPEN}{slot}");
            let is_free = match self.read_save(key) {
                Some(ours) => !self.is_open(&ours),
                None => self.disk.get(key).is_none(),
            };
            if is_free && self.is_open(save) {
                self.disk.set(key, save.to_text());
                imported.open_rounds += 1;
            }
        }
        if imported.memory {
            self.remember(&contents.memory);
        }
        Ok(imported)
    }

    /// Whether it holds progress that no record does. A set of words does between its rounds too.
    fn is_open(&self, save: &Save<Round>) -> bool {
        match save.mode {
            Mode::OwnWords => save.round.started() || !save.earlier.is_empty(),
            _ => save.round.started() && !save.has_ended(&self.history),
        }
    }

    /// Returns how many rounds of each game were new.
    fn merge_rounds(
        &mut self,
        rounds: Vec<Record>,
    ) -> Result<[usize; Game::ALL.len()], ImportError> {
        let mut merged = (*self.history).clone();
        merged.merge(rounds);
        let mut changed = merged.records().to_vec();
        changed.retain(|record| !self.history.holds(record));
        if !changed.is_empty() {
            // Where storage refuses even a small write, the rounds join the rest in memory.
            let was_keeping = self.disk.takes_writes();
            let key = self.write_pack(&changed);
            if was_keeping && !self.is_keeping() {
                self.disk.remove(&key);
                return Err(ImportError::NoRoom);
            }
        }
        let mut added = [0_usize; Game::ALL.len()];
        for record in merged.records() {
            added[record.mode.game() as usize] += 1;
        }
        for record in std::mem::replace(&mut self.history, Rc::new(merged)).records() {
            let count = &mut added[record.mode.game() as usize];
            *count = count.saturating_sub(1);
        }
        Ok(added)
    }
}
