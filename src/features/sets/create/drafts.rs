//! Joins the editor to the stored drafts.

use yew::prelude::*;

use super::reducer::Editing;
use crate::browser::{clock, history};
use crate::features::sets::KeptDraft;
use crate::store::Store;
use crate::widgets::store::{use_saving, use_store, use_stored};

/// Saves each edit, and returns the other lists that this browser holds.
#[hook]
pub fn use_drafts(editing: &Editing) -> Vec<KeptDraft> {
    let (store, last_saved) = (use_store(), use_mut_ref(|| None));
    let saved = last_saved.clone();
    let save = move |store: &mut Store, editing: &Editing| {
        if editing.is_edited {
            let (id, origin) = (editing.id, editing.origin.as_ref());
            KeptDraft::keep(store, id, origin, &editing.draft, clock::now());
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
