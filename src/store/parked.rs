//! Parked rounds: they came from another device or release while their slot was busy, and wait.

use super::save::SaveJson;
use super::slot::{OPEN, PARKED};
use super::{Save, Slot, Store, Stored};

impl Store {
    /// The parked round to resume once the slot's own round is over.
    pub fn next_parked<R: Stored>(&self, slot: Slot) -> Option<Save<R>> {
        let saves = self
            .parked_in(slot)
            .into_iter()
            .filter_map(|key| self.read_save::<R>(&key));
        saves
            .filter(|save| slot.fits(save.mode) && !save.has_ended(&self.history))
            .min_by_key(|save| save.id)
    }

    /// Whether the slot has a round to resume, parked or not. It is quick, as it replays no moves.
    pub fn is_waiting(&self, slot: Slot) -> bool {
        let keys = self.parked_in(slot).into_iter().chain([slot.key()]);
        keys.filter_map(|key| self.disk.get(&key))
            .any(|text| SaveJson::outline(&text).is_some_and(|save| save.is_open(&self.history)))
    }

    pub(super) fn parked_in(&self, slot: Slot) -> Vec<String> {
        self.disk.keys(&format!("{PARKED}{}:", slot.name()))
    }

    /// Merges in a save from another device or release, and returns whether it was kept. Of two
    /// copies of one round, the one further along stays. A different round is parked if need be.
    pub(super) fn take_in_save(&mut self, slot: &str, text: &str) -> bool {
        let Some(theirs) = SaveJson::outline(text) else {
            return false;
        };
        let (key, parked_key) = ([OPEN, slot].concat(), parked_key(slot, theirs.id));
        let held = self.disk.get(&key).unwrap_or_default();
        let ours = SaveJson::outline(&held);
        let is_same = |ours: &SaveJson<_>| {
            ours.id == theirs.id || (ours.is_of_a_set() && theirs.is_of_a_set())
        };
        let is_further_than = |rival: &str| {
            // In a tie the greater text wins, so that the order of merging doesn't matter.
            let reach = SaveJson::outline(rival).map(|rival| rival.reach());
            (Some(theirs.reach()), text) > (reach, rival)
        };

        let place = match (ours, self.disk.get(&parked_key)) {
            (Some(ours), _) if is_same(&ours) && !ours.is_untouched() => {
                is_further_than(&held).then_some(key)
            }
            (_, Some(parked)) => is_further_than(&parked).then_some(parked_key),
            (Some(ours), None) if ours.is_open(&self.history) => {
                theirs.is_open(&self.history).then_some(parked_key)
            }
            (Some(_), None) => Some(key),
            (None, None) => {
                self.set_aside(&key);
                Some(key)
            }
        };
        place.map(|key| self.disk.set(&key, text.into())).is_some()
    }

    /// Drops the parked copy of the round `id`, which is now in the slot, and any that have ended.
    pub(super) fn tidy_parked<R: Stored>(&mut self, slot: Slot, id: u64) {
        for key in self.parked_in(slot) {
            let text = self.disk.get(&key).unwrap_or_default();
            match Save::<R>::from_text(&text).filter(|save| slot.fits(save.mode)) {
                Some(save) if save.id == id || save.has_ended(&self.history) => {
                    self.disk.remove(&key)
                }
                Some(_) => {}
                None => self.set_aside(&key),
            }
        }
    }
}

fn parked_key(slot: &str, id: u64) -> String {
    format!("{PARKED}{slot}:{id:x}")
}
