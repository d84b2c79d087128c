//! How much a player has to lose, now and at their last backup.

use crate::store::{Entry, Store, Text, Work};

/// How much there is to lose, in rounds.
pub fn work(store: &Store, kinds: &[Work]) -> usize {
    let others: usize = kinds.iter().map(|work| work(store)).sum();
    store.history().records().len() + others
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Backup {
    /// The [`work`] at the last export or the last "Not now", less what has been deleted since.
    pub covers: usize,
    /// The work when it was last counted. A lower count shows a deletion.
    counted: usize,
}

impl Backup {
    /// Whatever was deleted is taken to be old, so that deleting never puts off the next reminder.
    pub fn recounted(self, work: usize) -> Self {
        let deleted = self.counted.saturating_sub(work);
        Self {
            covers: self.covers.saturating_sub(deleted),
            counted: work,
        }
    }
}

impl Entry for Backup {
    const KEY: &'static str = "local:backup";
}

/// "260 300", or one number for both.
impl Text for Backup {
    fn read(text: &str) -> Option<Self> {
        let (covers, counted) = text.split_once(' ').unwrap_or((text, text));
        Some(Self {
            covers: covers.parse().ok()?,
            counted: counted.parse().ok()?,
        })
    }

    fn write(&self, _changed: u64) -> String {
        format!("{} {}", self.covers, self.counted)
    }
}

pub fn note_backup(store: &mut Store, kinds: &[Work]) {
    let work = work(store, kinds);
    let backup = Backup {
        covers: work,
        counted: work,
    };
    store.put("", &backup, 0);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn new_work_in_the_place_of_old_is_in_no_backup() {
        let weeks = [260, 300, 260, 300];
        let exported = Backup::read("300").unwrap();
        let backup = weeks.into_iter().fold(exported, Backup::recounted);
        assert_eq!(backup.covers, 220);
        assert_eq!(Backup::read(&backup.write(0)), Some(backup));
    }
}
