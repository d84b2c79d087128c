//! What stands on the shelf.

use std::collections::HashSet;

use crate::features::sets::drafts::read_draft;
use crate::features::sets::{KeptDraft, SavedDraft, Shelved};
use crate::link::{Link, Shared};
use crate::rules::countries::Lexicon;
use crate::rules::list::Draft;
use crate::rules::sets::{Attempt, Progress, WordSet, starters};
use crate::store::{Entry, Imported, Slot, Store};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// Written on this device. Holds the draft's id.
    Written(u64),
    /// Only its link is here.
    Linked,
    Starter,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub origin: Origin,
    pub set: WordSet,
    /// `None` while its draft has a fault.
    pub link: Option<Link>,
    /// `None` until the set has been played here.
    pub attempt: Option<Attempt>,
    pub changed: u64,
}

impl Item {
    /// Every draft, starter and linked set. A draft whose link is also shelved is listed once.
    pub fn all(store: &Store, lexicon: &Lexicon) -> Vec<Self> {
        let item = |origin, set: WordSet, link: Option<Link>, changed| {
            let progress = link.as_ref().and_then(|link| progress_in(store, link));
            let attempt = progress.map(|progress| Attempt::at(&set, &progress));
            Self {
                origin,
                set,
                link,
                attempt,
                changed,
            }
        };
        let link_to = |set: &WordSet| Link::new(Shared::Words(set.clone()));

        let mut items = Vec::new();
        for kept in KeptDraft::all(store)
            .iter()
            .filter(|kept| !kept.draft.is_blank())
        {
            let reading = read_draft(&kept.draft);
            let link = reading.is_ready().then(|| link_to(&reading.set));
            items.push(item(
                Origin::Written(kept.id),
                reading.set,
                link,
                kept.changed,
            ));
        }
        for set in starters(lexicon) {
            let link = link_to(&set);
            items.push(item(Origin::Starter, set, Some(link), 0));
        }
        let listed: HashSet<_> = items.iter().filter_map(Self::id).collect();
        for kept in store.all::<Shelved>("") {
            let link = kept.value.link;
            if !listed.contains(&link.id)
                && let Some(set) = link.word_set().cloned()
            {
                items.push(item(Origin::Linked, set, Some(link), kept.changed));
            }
        }
        items
    }

    pub fn id(&self) -> Option<u64> {
        self.link.as_ref().map(|link| link.id)
    }

    /// A key that is unique on the shelf.
    pub fn key(&self) -> String {
        match self.origin {
            Origin::Written(draft) => format!("draft-{draft}"),
            Origin::Linked | Origin::Starter => format!("link-{}", self.id().unwrap_or_default()),
        }
    }

    pub fn own_draft(&self, store: &Store) -> Option<KeptDraft> {
        let mut drafts = KeptDraft::all(store).into_iter();
        drafts.find(|kept| self.origin == Origin::Written(kept.id))
    }

    /// The item's own draft if it has one, or else a new draft made from its set.
    pub fn draft(&self, store: &Store) -> Draft {
        self.own_draft(store)
            .map_or_else(|| Draft::of(&self.set), |kept| kept.draft)
    }
}

/// How far the player has got in a set, if they have begun it.
fn progress_in(store: &Store, link: &Link) -> Option<Progress> {
    store.outline(Slot::Link(link.id), |save| {
        save.progress()
            .filter(|progress| save.step > 0 || !progress.earlier.is_empty())
    })
}

/// How many items on the shelf an import brought. So a draft and its link count as one.
pub fn count_imported(imported: &Imported, store: &Store, lexicon: &Lexicon) -> usize {
    let ids = |key| HashSet::<String>::from_iter(imported.of(key).ids);
    let (drafts, links) = (ids(SavedDraft::KEY), ids(Shelved::KEY));
    if drafts.is_empty() && links.is_empty() {
        return 0;
    }
    let is_new = |item: &Item| match (item.origin, item.id()) {
        (Origin::Written(id), _) => drafts.contains(&format!("{id:x}")),
        (Origin::Linked, Some(id)) => links.contains(&format!("{id:x}")),
        _ => false,
    };
    Item::all(store, lexicon).into_iter().filter(is_new).count()
}
