//! The countries that a player has met, as the finished rounds tell.

use crate::rules::countries::Country;
use crate::rules::hangman::{Atlas, Meeting, Pool, Standing};
use crate::rules::mode::Mode;
use crate::rules::outcome::Outcome;
use crate::store::{History, Record};

/// The rounds that were played on a country. The words of a set are never among them.
pub fn meetings(history: &History) -> Vec<Meeting> {
    history.records().iter().filter_map(meeting).collect()
}

fn meeting(record: &Record) -> Option<Meeting> {
    Some(Meeting {
        country: Country::from_code(record.country?)?,
        pool: match record.mode {
            Mode::Countries(pool) => Some(pool),
            _ => None,
        },
        won_unaided: record.outcome == Outcome::Won && !record.helped,
    })
}

/// A country's step up in the atlas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Discovery {
    Seen,
    /// With how many are known now.
    Known(usize),
}

impl Discovery {
    /// Later rounds have no part in it, so it reads the same whenever it is looked at.
    pub fn by(result: &Record, history: &History) -> Option<Self> {
        let (earlier, counted) = history.before(result);
        let latest = meeting(counted)?;
        let mut meetings: Vec<_> = earlier.iter().filter_map(meeting).collect();
        let before = Atlas::of(&meetings).standing(latest.country);
        meetings.push(latest);
        let atlas = Atlas::of(&meetings);
        match atlas.standing(latest.country) {
            after if after == before => None,
            Standing::Known => Some(Self::Known(atlas.count(Pool::World, Standing::Known))),
            Standing::Seen | Standing::Unseen => Some(Self::Seen),
        }
    }
}
