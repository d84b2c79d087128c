//! Taking a set off the shelf, and putting it back.

use super::item::Item;
use crate::features::sets::{KeptDraft, Shelved};
use crate::store::Store;

/// All that undoing a deletion needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Deleted {
    pub item: Item,
    draft: Option<KeptDraft>,
    /// When its link was put on the shelf, if it was.
    shelved_at: Option<u64>,
}

pub fn delete(item: &Item, store: &mut Store) -> Deleted {
    let draft = item.own_draft(store).inspect(|draft| draft.delete(store));
    let shelved_at = item
        .link
        .as_ref()
        .and_then(|link| Shelved::remove(store, link));
    Deleted {
        item: item.clone(),
        draft,
        shelved_at,
    }
}

/// Undoes a deletion. The set goes back to its old place.
pub fn restore(deleted: &Deleted, store: &mut Store) {
    if let Some(draft) = &deleted.draft {
        draft.restore(store);
    }
    if let (Some(link), Some(then)) = (&deleted.item.link, deleted.shelved_at) {
        Shelved::add(store, link, then);
    }
}
