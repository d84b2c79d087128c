//! What goes into an export: all that a player has made.

use super::export_file::Contents;
use super::kind::Named;
use super::save::SaveJson;
use super::slot::{OPEN, PARKED};
use super::{Kind, Replay, Replayed, Store};

impl Store {
    /// The text of the file. Whatever is found damaged on the way is set aside.
    pub fn write_export(&mut self, kinds: &[Kind], replay: Replay) -> String {
        self.catch_up();
        let keys = kinds.iter().flat_map(|kind| (kind.check)(self)).collect();
        self.set_damage_aside();

        let mut open = self.named(self.disk.keys(OPEN), OPEN);
        open.append(&mut self.named(self.disk.keys(PARKED), PARKED));
        // A damaged save would have the whole file refused.
        open.retain(|(_, text)| {
            SaveJson::outline(text).is_some_and(|save| save.is_open(&self.history))
                && Replayed::by(replay, text).is_some()
        });
        let mut settings = self.settings().0.to_vec();
        settings.sort_unstable();
        let contents = Contents {
            rounds: self.history.records().to_vec(),
            open,
            settings,
            entries: self.named(keys, ""),
        };
        contents.write()
    }

    /// Each key without its `start`, with its text, in order.
    fn named(&self, keys: Vec<String>, start: &str) -> Named {
        let entry = |key: &String| Some((key[start.len()..].into(), self.disk.get(key)?));
        let mut named: Named = keys.iter().filter_map(entry).collect();
        named.sort_unstable();
        named
    }
}
