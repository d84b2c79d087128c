//! What several pages do with drafts.

use super::KeptDraft;
use crate::browser::{self, clock, intl};
use crate::rules::list::{Draft, Reading};
use crate::store::Store;

/// Parses a draft, using the browser's languages to guess its alphabet.
pub fn read_draft(draft: &Draft) -> Reading {
    let composed = Draft {
        title: intl::composed(&draft.title),
        words: intl::composed(&draft.words),
        ..draft.clone()
    };
    composed.read(&intl::alphabets())
}

/// Saves a draft as a new set, with a family of its own, and returns its id.
pub fn new_draft(draft: &Draft, store: &mut Store) -> u64 {
    keep_as(browser::seed(), draft, clock::now(), store)
}

/// Like [`new_draft`], for several. The shelf will show them in this order.
pub fn new_drafts(drafts: &[Draft], store: &mut Store) {
    for (draft, time) in drafts.iter().rev().zip(clock::now()..) {
        keep_as(browser::seed(), draft, time, store);
    }
}

/// Saves a draft as a version of the set with this family, and returns its id.
pub fn keep_as(family: u64, draft: &Draft, now: u64, store: &mut Store) -> u64 {
    let draft = Draft {
        family: Some(family),
        languages: vec![read_draft(draft).set.alphabet],
        ..draft.clone()
    };
    let id = browser::seed();
    KeptDraft::keep(store, id, None, &draft, now);
    id
}
