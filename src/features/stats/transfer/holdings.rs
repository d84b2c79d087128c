//! Imports a file, and counts the sets, class results and lesson answers that it changed.

use crate::features::sets::KeptDraft;
use crate::rules::sets::Pupil;
use crate::store::{ImportError, Imported, Replay, Store};

pub fn import(store: &mut Store, bytes: &[u8], replay: Replay) -> Result<Imported, ImportError> {
    let before = Holdings::of(store);
    let mut imported = store.merge_export(bytes, replay)?;
    Holdings::of(store).count_since(&before, &mut imported);
    Ok(imported)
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
