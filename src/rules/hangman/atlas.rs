//! What a player's past rounds say about each country.

use super::{Meeting, Pool};
use crate::rules::countries::Country;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Unseen,
    Seen,
    /// Won without help. A later loss doesn't take that away.
    Known,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Atlas([Standing; Country::COUNT]);

impl Atlas {
    pub fn of(meetings: &[Meeting]) -> Self {
        let mut standings = [Standing::Unseen; Country::COUNT];
        for meeting in meetings {
            let earned = if meeting.won_unaided {
                Standing::Known
            } else {
                Standing::Seen
            };
            let standing = &mut standings[meeting.country.index()];
            *standing = earned.max(*standing);
        }
        Self(standings)
    }

    pub fn standing(&self, country: Country) -> Standing {
        self.0[country.index()]
    }

    /// How many of a pool's countries have this standing.
    pub fn count(&self, pool: Pool, standing: Standing) -> usize {
        let counts = |&country: &Country| pool.holds(country) && self.standing(country) == standing;
        Country::all().filter(counts).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_country_goes_from_unseen_to_seen_to_known_and_never_back() {
        let country = Country::from_name("Peru").unwrap();
        let meetings = [false, true, false].map(|won_unaided| Meeting {
            country,
            pool: None,
            won_unaided,
        });
        let after = |rounds| Atlas::of(&meetings[..rounds]).standing(country);
        use Standing::*;
        assert_eq!([0, 1, 2, 3].map(after), [Unseen, Seen, Known, Known]);
        assert_eq!(Atlas::of(&meetings).count(Pool::World, Unseen), 196);
    }
}
