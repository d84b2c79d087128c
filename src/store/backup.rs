//! When to offer the player a backup.

use super::Store;
use super::disk::LOCAL;

impl Store {
    /// How many rounds there were at the last export, or when an offer was last turned down.
    pub fn backed_up(&self) -> Option<usize> {
        self.disk.get(&key())?.parse().ok()
    }

    pub fn note_backup(&mut self) {
        let rounds = self.history.records().len();
        self.disk.set(&key(), rounds.to_string());
    }
}

fn key() -> String {
    [LOCAL, "backup"].concat()
}
