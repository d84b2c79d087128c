//! Taking a set off the shelf, and putting it back.

use super::item::{Item, Origin};
use crate::rules::list::Draft;
use crate::store::Store;

/// All that undoing a deletion needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Deleted {
    pub item: Item,
    draft: Draft,
    was_shelved: bool,
}

pub fn delete(item: &Item, store: &mut Store) -> Deleted {
    let draft = item.draft(store);
    if let Origin::Written(id) = item.origin {
        store.rewrite_draft(id, &Draft::default());
    }
    let was_shelved = item.id().is_some_and(|id| store.unshelve(id));
    Deleted {
        item: item.clone(),
        draft,
        was_shelved,
    }
}

/// Undoes a deletion. The set goes back to its old place.
pub fn restore(
    Deleted {
        item,
        draft,
        was_shelved,
    }: &Deleted,
    store: &mut Store,
) {
    if let Origin::Written(id) = item.origin {
        store.rewrite_draft(id, draft);
    }
    if let Some(link) = item.link.as_ref().filter(|_| *was_shelved) {
        store.shelve(link.id, &link.code, 0);
    }
}
