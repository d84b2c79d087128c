//! What one round added to all that came before it.

use super::{History, Record, Tally};
use crate::rules::hangman::{Atlas, Pool, Standing};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Earned {
    pub score: Option<Feat>,
    /// In a mode that has streaks, unless it was late: the streak after the round, and the best until then.
    pub streak: Option<(Feat, u32)>,
    pub discovery: Option<Discovery>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Feat {
    pub value: u32,
    /// It beat an earlier best. The very first of its kind had none to beat.
    pub is_new_best: bool,
}

/// A country's step up in the atlas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Discovery {
    Seen,
    /// With how many are known now.
    Known(usize),
}

impl Earned {
    /// Later rounds have no part in it, so it reads the same whenever it is looked at.
    pub fn by(result: &Record, history: &History) -> Self {
        let records = history.records();
        let place = records.iter().rposition(|record| record.id == result.id);
        let earlier = &records[..place.unwrap_or(records.len())];
        let counted = place.map_or(result, |place| &records[place]);

        let before = Tally::of_mode_among(earlier, result.mode);
        let mut after = before.clone();
        after.add(counted);
        let feat = |value, best| Feat {
            value,
            is_new_best: best > 0 && value > best,
        };
        Self {
            score: result.score().map(|score| Feat {
                value: score,
                ..feat(after.best_score, before.best_score)
            }),
            streak: (result.mode.has_streak() && !counted.timing.is_late())
                .then(|| (feat(after.streak, before.best_streak), after.best_streak)),
            discovery: discovery(counted, earlier),
        }
    }
}

fn discovery(record: &Record, earlier: &[Record]) -> Option<Discovery> {
    let meeting = record.meeting()?;
    let country = meeting.country;
    let mut meetings: Vec<_> = earlier.iter().filter_map(Record::meeting).collect();
    let before = Atlas::of(&meetings).standing(country);
    meetings.push(meeting);
    let atlas = Atlas::of(&meetings);
    match atlas.standing(country) {
        after if after == before => None,
        Standing::Known => Some(Discovery::Known(atlas.count(Pool::World, Standing::Known))),
        Standing::Seen | Standing::Unseen => Some(Discovery::Seen),
    }
}
