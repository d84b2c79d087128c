//! What stands on the shelf.

use crate::features::sets::drafts::read_draft;
use crate::link::{Link, Shared};
use crate::rules::countries::Lexicon;
use crate::rules::list::Draft;
use crate::rules::sets::{Attempt, WordSet, starters};
use crate::store::{Slot, Store};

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
            let progress = link
                .as_ref()
                .and_then(|link| store.progress_in(Slot::Link(link.id)));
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
        for kept in store.drafts().iter().filter(|kept| !kept.draft.is_blank()) {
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
        for shelved in store.shelved() {
            if items.iter().all(|item| item.id() != Some(shelved.id))
                && let Ok(link) = Link::read(&shelved.code)
                && let Some(set) = link.word_set().cloned()
            {
                items.push(item(Origin::Linked, set, Some(link), shelved.changed));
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

    /// The item's own draft if it has one, or else a new draft made from its set.
    pub fn draft(&self, store: &Store) -> Draft {
        let kept = store
            .drafts()
            .into_iter()
            .find(|kept| self.origin == Origin::Written(kept.id));
        kept.map_or_else(|| Draft::of(&self.set), |kept| kept.draft)
    }
}
