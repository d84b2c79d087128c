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

/// Saves a draft beside the others, and returns its new id.
pub fn new_draft(draft: &Draft, store: &mut Store) -> u64 {
    let id = browser::seed();
    KeptDraft::keep(store, id, None, draft, clock::now());
    id
}
