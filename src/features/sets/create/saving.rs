//! Saves the draft as it is edited.

use yew::prelude::*;

use super::reducer::Editing;
use crate::browser::{clock, page};
use crate::features::sets::saved::KeptDraft;
use crate::store::Store;
use crate::widgets::store::{use_other_tabs, use_store};

/// Returns the other lists that this browser holds.
#[hook]
pub fn use_saving(editing: &Editing) -> Vec<KeptDraft> {
    let store = use_store();
    let kept = use_state_eq(Vec::new);
    let erasures = *use_state(|| store.erasures);
    // Saves each edit, and saves again if another tab has replaced this draft. If another tab has
    // erased everything, the page is about to start afresh, so nothing is saved.
    let keep = use_callback(
        (store, editing.clone(), kept.setter()),
        move |is_new: bool, (store, editing, kept)| {
            kept.set(store.write(|store| {
                store.notice_erasure();
                let is_gone =
                    |store: &Store| store.drafts().iter().all(|kept| kept.id != editing.id);
                if editing.is_edited && store.erasures() == erasures && (is_new || is_gone(store)) {
                    store.keep_draft(
                        editing.id,
                        editing.origin.as_ref(),
                        &editing.draft,
                        clock::now(),
                    );
                }
                store.drafts()
            }));
        },
    );
    use_other_tabs(keep.reform(|()| false));
    use_effect_with(editing.clone(), move |editing| {
        keep.emit(true);
        page::set_bookmark(editing.shown_id());
    });

    let is_other = |kept: &&KeptDraft| {
        let is_ours = kept.id == editing.id || editing.origin.as_ref() == Some(kept);
        !is_ours && !kept.draft.is_blank()
    };
    kept.iter().filter(is_other).cloned().collect()
}
