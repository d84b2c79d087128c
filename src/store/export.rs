//! What goes into an export: all that a player made, and all that a later release stored.

use super::disk::{DAMAGED, LOCAL};
use super::export_file::{Contents, Named};
use super::finished::{FINISHED, Lines};
use super::memory::MEMORY;
use super::save::SaveJson;
use super::settings::SETTING;
use super::slot::{ENDED, OPEN, PARKED};
use super::{Replay, Replayed, Store};

/// The prefix for fields of an imported file that we don't know. The next export writes them back.
pub(super) const FIELD: &str = "field:";

/// Whether a key is exported under `entries`. Other keys have their own section, or are left out.
pub(super) fn is_entry(key: &str) -> bool {
    let others = [
        FINISHED, OPEN, PARKED, SETTING, FIELD, ENDED, DAMAGED, LOCAL,
    ];
    key != MEMORY && !others.iter().any(|kind| key.starts_with(kind))
}

impl Store {
    /// Returns the text of the export file.
    pub fn write_export(&mut self, replay: Replay) -> String {
        self.catch_up();
        let mut keys = self.disk.keys("");
        keys.sort_unstable();
        let named = |kind: &str| -> Named {
            let entry = |key: &String| Some((key.strip_prefix(kind)?.into(), self.disk.get(key)?));
            keys.iter().filter_map(entry).collect()
        };
        let entry = |key: &String| Some((key.clone(), self.disk.get(key)?));

        let mut open = named(OPEN);
        open.append(&mut named(PARKED));
        open.retain(|(_, text)| self.is_worth_exporting(text, replay));
        let mut unknown = named(FIELD);
        unknown.retain(|(_, json)| serde_json::from_str::<serde::de::IgnoredAny>(json).is_ok());
        let contents = Contents {
            rounds: Lines {
                records: self.history.records().to_vec(),
                riders: self.riders.clone(),
            },
            open,
            memory: self.memory(),
            settings: named(SETTING),
            entries: keys
                .iter()
                .filter(|key| is_entry(key))
                .filter_map(entry)
                .collect(),
            unknown,
        };
        contents.write()
    }

    /// Only open, readable saves are exported. A damaged one would make the whole import fail.
    fn is_worth_exporting(&self, save: &str, replay: Replay) -> bool {
        SaveJson::outline(save).is_some_and(|outline| {
            outline.is_open(&self.history)
                && (outline.is_foreign() || Replayed::by(replay, save).is_some())
        })
    }
}
