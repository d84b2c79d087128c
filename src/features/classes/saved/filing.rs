//! Taking in hand-ins.

use std::collections::HashMap;

use super::result::{ClassResult, sheet};
use super::version::ClassSet;
use crate::rules::markbook::{Filed, latest};
use crate::rules::sets::HandIn;
use crate::store::{Kept, Store};

/// It reads each version's results once, however many hand-ins it is given.
#[derive(Default)]
pub struct Filing {
    /// By version, and then by attempt.
    held: HashMap<u64, HashMap<u64, Vec<Kept<ClassResult>>>>,
}

impl Filing {
    /// A new attempt is put in `class`. One that is here already stays where the teacher put it.
    pub fn file(
        &mut self,
        store: &mut Store,
        hand_in: &HandIn,
        class: Option<u32>,
        now: u64,
    ) -> Filed {
        let (version, pupil) = (hand_in.set.id, &hand_in.pupil);
        let attempts = self.held.entry(version).or_insert_with(|| {
            ClassSet::keep(store, &hand_in.set, now);
            let mut attempts: HashMap<_, Vec<_>> = HashMap::new();
            for kept in store.all::<ClassResult>(&format!("{version:x}:")) {
                attempts
                    .entry(kept.value.pupil.attempt_id())
                    .or_default()
                    .push(kept);
            }
            attempts
        });
        let held = attempts.entry(pupil.attempt_id()).or_default();
        let shown = latest(held.iter().cloned().filter_map(sheet).collect()).pop();
        let is_held = held.iter().any(|kept| kept.value.pupil.id() == pupil.id());
        let filed = match shown.as_ref().map(|shown| shown.pupil.progress()) {
            None => Filed::New,
            Some(progress) if progress < pupil.progress() => Filed::Improved,
            Some(progress) if progress == pupil.progress() && !is_held => Filed::Renamed,
            Some(_) => return Filed::Known,
        };
        let result = ClassResult {
            pupil: pupil.clone(),
            class: shown.as_ref().map_or(class, |shown| shown.class),
            owner: shown.as_ref().and_then(|shown| shown.owner.clone()),
        };
        // It is dated just after the result that it replaces, so that its set stays in its week.
        let (id, changed) = (
            result.id(version),
            shown.map_or(now, |shown| shown.filed.saturating_add(1)),
        );
        store.put(&id, &result, changed);
        // An earlier name is kept, so that opening its link again doesn't bring it back.
        if filed == Filed::Improved {
            held.drain(..)
                .for_each(|kept| store.delete_replaced::<ClassResult>(&kept.id));
        }
        held.push(Kept {
            id,
            value: result,
            changed,
            version: 0,
        });
        filed
    }
}
