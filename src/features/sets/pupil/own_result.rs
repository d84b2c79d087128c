//! The results of attempts that were made on this device. They outlive "Start again", so that none
//! is lost before it is handed in, and they tell a pupil's own link from one that was sent here.

use serde::{Deserialize, Serialize};

use crate::rules::sets::Pupil;
use crate::rules::sorting;
use crate::store::{Entry, Kept, Store};

/// Past this many, the oldest go, and those that were sent go first.
const MOST_KEPT: usize = 200;

/// Its id is that of the set's link and then the attempt's seed. It has no name.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct OwnResult {
    pub pupil: Pupil,
    /// The pupil has shared, copied or shown the link to these very results.
    sent: bool,
}

impl Entry for OwnResult {
    const KEY: &'static str = "local:result:";
}

impl OwnResult {
    pub fn keep(store: &mut Store, set: u64, pupil: &Pupil, is_sent: bool, now: u64) {
        let id = id(set, pupil.attempt);
        let held = store.get::<Self>(&id);
        let sent = is_sent
            || held
                .as_ref()
                .is_some_and(|held| held.sent && held.pupil == *pupil);
        store.put(
            &id,
            &Self {
                pupil: pupil.clone(),
                sent,
            },
            now,
        );
        if held.is_none() && store.ids::<Self>("").len() > MOST_KEPT {
            let oldest = store
                .all::<Self>("")
                .into_iter()
                .filter(|kept| kept.id != id);
            if let Some(oldest) = oldest.min_by_key(|kept| (!kept.value.sent, kept.changed)) {
                store.delete::<Self>(&oldest.id);
            }
        }
    }

    /// An attempt with no seed can't be told from another pupil's.
    pub fn is_here(store: &Store, set: u64, attempt: u64) -> bool {
        attempt != 0 && store.get::<Self>(&id(set, attempt)).is_some()
    }

    /// A set's other results for the `current` activity that were never sent. The latest is first.
    pub fn unsent(store: &Store, set: u64, current: &Pupil) -> Vec<Kept<Self>> {
        let mut all = store.all::<Self>(&format!("{set:x}:"));
        let is_earlier =
            |it: &Pupil| it.activity == current.activity && it.attempt != current.attempt;
        all.retain(|kept| !kept.value.sent && is_earlier(&kept.value.pupil));
        sorting::sort_by(&mut all, |one, other| other.changed.cmp(&one.changed));
        all
    }
}

fn id(set: u64, attempt: u64) -> String {
    format!("{set:x}:{attempt:x}")
}
