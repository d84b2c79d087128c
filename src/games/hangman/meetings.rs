//! The countries that a player has met, worked out from the finished rounds.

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

/// How a round raised its country's standing in the atlas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Discovery {
    Seen,
    /// Holds how many countries are known now.
    Known(usize),
}

impl Discovery {
    /// Ignores later rounds, so an ending says the same whenever it is shown.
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
