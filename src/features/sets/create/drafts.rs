//! Joins the editor to the stored drafts.

use yew::prelude::*;

use super::reducer::Editing;
use crate::browser::{clock, history, intl};
use crate::features::sets::KeptDraft;
use crate::features::sets::drafts::{new_drafts, read_draft};
use crate::rules::alphabet::Alphabet;
use crate::rules::list::{Draft, Reading};
use crate::store::Store;
use crate::widgets::store::{use_saving, use_store, use_stored};

/// The alphabets of this many of the author's latest sets help to guess the next one's.
const RECENT: usize = 5;

/// The author's languages: those of their latest sets, and then the browser's.
pub fn languages(drafts: &[KeptDraft]) -> Vec<Alphabet> {
    let recent = drafts.iter().take(RECENT);
    let recent = recent.map(|kept| read_draft(&kept.draft).set.alphabet);
    let mut languages = Vec::new();
    for alphabet in recent.chain(intl::alphabets()) {
        if alphabet != Alphabet::ENGLISH && !languages.contains(&alphabet) {
            languages.push(alphabet);
        }
    }
    languages
}

pub fn opened(kept: KeptDraft) -> (KeptDraft, Reading) {
    let reading = read_draft(&kept.draft);
    (kept, reading)
}

/// Puts several sets in the place of a long list. A set that it grew from stays as it was.
pub fn divide(editing: &Editing, store: &mut Store) {
    let sets = read_draft(&editing.draft).set.divided();
    new_drafts(&Vec::from_iter(sets.iter().map(Draft::of)), store);
    let origin = editing.origin.as_ref();
    undo(
        editing,
        origin.filter(|kept| read_draft(&kept.draft).is_ready()),
        store,
    );
}

/// Saves a set whose words were replaced, without the edits that were meant for the next one.
fn leave(old: &Editing, now: u64, store: &mut Store) {
    match &old.origin {
        _ if !old.is_edited => {}
        Some(origin) if origin.draft == old.settled => undo(old, Some(origin), store),
        origin => KeptDraft::keep(store, old.id, origin.as_ref(), &old.settled, now),
    }
}

/// Deletes the draft that is showing, and brings back the one that it replaced.
fn undo(editing: &Editing, origin: Option<&KeptDraft>, store: &mut Store) {
    let mut all = KeptDraft::all(store).into_iter();
    if let Some(shown) = all.find(|kept| Some(kept.id) == editing.shown_id()) {
        shown.delete(store);
    }
    if let Some(origin) = origin {
        origin.restore(store);
    }
}

/// Saves each edit, and returns the other lists that this browser holds.
#[hook]
pub fn use_drafts(editing: &Editing) -> Vec<KeptDraft> {
    let (store, last_saved) = (use_store(), use_mut_ref(|| None));
    let (saved, last_left) = (last_saved.clone(), use_mut_ref(|| None));
    let save = move |store: &mut Store, editing: &Editing| {
        let left = editing.replaced.as_ref();
        let mut now = clock::now();
        if last_left.replace(left.map(|old| old.id)) != left.map(|old| old.id)
            && let Some(old) = left
        {
            leave(old, now, store);
            // The new set is the latest, even within one millisecond.
            now += 1;
        }
        if editing.is_edited {
            let (id, origin) = (editing.id, editing.origin.as_ref());
            KeptDraft::keep(store, id, origin, &editing.draft, now);
            saved.replace(KeptDraft::all(store).into_iter().find(|kept| kept.id == id));
        }
        history::set_bookmark(editing.shown_id());
    };
    // If another tab has edited this list, both results stay. If it has deleted it, it stays deleted.
    let save_again = save.clone();
    let follow = use_callback((store, editing.clone()), move |(), (store, editing)| {
        let is_replaced = |ours: KeptDraft| {
            KeptDraft::all(&store.read())
                .iter()
                .any(|other| other.grew_from(&ours))
        };
        let ours = last_saved.borrow().clone();
        if ours.is_some_and(is_replaced) {
            store.write(|store| save_again(store, editing));
        }
    });
    use_saving(editing.clone(), follow, save);

    let drafts = use_stored((), |store, ()| KeptDraft::all(store));
    let is_other = |kept: &&KeptDraft| {
        let is_ours = kept.id == editing.id || editing.origin.as_ref() == Some(kept);
        !is_ours && !kept.draft.is_blank()
    };
    drafts.iter().filter(is_other).cloned().collect()
}
