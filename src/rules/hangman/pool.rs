//! Which country comes next. There is no deck to save: the choice follows from the finished
//! rounds, so it holds across visits, tabs and imports.

use strum::IntoStaticStr;

use crate::rules::countries::{Continent, Country};
use crate::rules::rng::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Pool {
    World,
    Populous,
    Continent(Continent),
    /// Countries that were lost or needed help. Others are dealt while none of those is due.
    Practice,
}

/// One finished round on a country.
#[derive(Clone, Copy, Debug)]
pub struct Meeting {
    pub country: Country,
    /// `None` for the daily country and for challenges.
    pub pool: Option<Pool>,
    pub won_unaided: bool,
}

/// A country from this many latest rounds, in any pool, is dealt only if no other is left.
const RECENT: usize = 30;

impl Pool {
    /// In the order in which they are offered.
    pub const ALL: [Self; 9] = [
        Self::World,
        Self::Populous,
        Self::Continent(Continent::Africa),
        Self::Continent(Continent::Asia),
        Self::Continent(Continent::Europe),
        Self::Continent(Continent::NorthAmerica),
        Self::Continent(Continent::SouthAmerica),
        Self::Continent(Continent::Oceania),
        Self::Practice,
    ];

    /// Its name in routes and in storage.
    pub fn key(self) -> &'static str {
        match self {
            Self::Continent(continent) => continent.into(),
            other => other.into(),
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        (Self::ALL.into_iter()).find(|pool| pool.key().eq_ignore_ascii_case(key))
    }

    pub fn holds(self, country: Country) -> bool {
        match self {
            Self::World | Self::Practice => true,
            Self::Populous => country.is_populous(),
            Self::Continent(continent) => country.continent() == continent,
        }
    }

    /// Picks the next country. `meetings` are the player's finished rounds, oldest first.
    pub fn deal(self, meetings: &[Meeting], seed: u64) -> Option<Country> {
        self.deal_instead_of(None, meetings, seed)
    }

    /// Like [`Self::deal`], but never picks `skipped`, even if it is the only one left.
    pub fn deal_instead_of(
        self,
        skipped: Option<Country>,
        meetings: &[Meeting],
        seed: u64,
    ) -> Option<Country> {
        let (first, otherwise) = match self {
            Self::Practice => due_for_practice(meetings),
            _ => (self.not_yet_dealt(meetings), self.not_yet_dealt(&[])),
        };
        let mut waiting = [first, otherwise].into_iter().find_map(|mut countries| {
            countries.retain(|&country| Some(country) != skipped);
            (!countries.is_empty()).then_some(countries)
        })?;
        for recent in meetings.iter().rev().take(RECENT) {
            if waiting.len() > 1 {
                waiting.retain(|&country| country != recent.country);
            }
        }
        Rng::new(seed).pick(&waiting)
    }

    /// The pool's countries that haven't been dealt since the pool was last used up.
    fn not_yet_dealt(self, meetings: &[Meeting]) -> Vec<Country> {
        let mut members: Vec<_> = Country::all()
            .filter(|&country| self.holds(country))
            .collect();
        let mut dealt = [false; Country::COUNT];
        let mut dealt_count = 0;
        for meeting in meetings
            .iter()
            .filter(|meeting| meeting.pool == Some(self) && self.holds(meeting.country))
        {
            let seen = &mut dealt[meeting.country.index()];
            dealt_count += usize::from(!*seen);
            *seen = true;
            if dealt_count == members.len() {
                (dealt, dealt_count) = ([false; Country::COUNT], 0);
            }
        }
        members.retain(|country| !dealt[country.index()]);
        members
    }
}

/// A country whose last round was lost or helped.
#[derive(Clone, Copy)]
struct Miss {
    practised: u32,
    /// How many rounds the player must have finished before it returns.
    due: usize,
}

/// The countries whose last round was lost or helped.
pub fn missed(meetings: &[Meeting]) -> Vec<Country> {
    let misses = misses(meetings);
    Country::all()
        .filter(|country| misses[country.index()].is_some())
        .collect()
}

/// Returns the missed countries that are due, and as a fallback the countries that aren't missed.
fn due_for_practice(meetings: &[Meeting]) -> (Vec<Country>, Vec<Country>) {
    let misses = misses(meetings);
    let is_resting =
        |country: &Country| misses[country.index()].is_some_and(|miss| miss.due > meetings.len());
    let awake = Country::all().filter(|country| !is_resting(country));
    awake.partition(|country| misses[country.index()].is_some())
}

/// A missed country is due at once. Each miss in practice delays it: by 2, 4, 8, then 16 rounds.
fn misses(meetings: &[Meeting]) -> [Option<Miss>; Country::COUNT] {
    let mut misses = [None::<Miss>; Country::COUNT];
    for (index, meeting) in meetings.iter().enumerate() {
        let miss = &mut misses[meeting.country.index()];
        let practised =
            miss.map_or(0, |miss| miss.practised) + u32::from(meeting.pool == Some(Pool::Practice));
        let interval = if practised == 0 {
            0
        } else {
            1 << practised.min(4)
        };
        let due = index + 1 + interval;
        *miss = (!meeting.won_unaided).then_some(Miss { practised, due });
    }
    misses
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(pool: Pool, meetings: &mut Vec<Meeting>, wins: impl Fn(Country) -> bool) -> Country {
        let country = pool.deal(meetings, meetings.len() as u64).unwrap();
        let (pool, won_unaided) = (Some(pool), wins(country));
        meetings.push(Meeting {
            country,
            pool,
            won_unaided,
        });
        country
    }

    #[test]
    fn no_country_repeats_until_its_pool_is_used_up() {
        let mut meetings = Vec::new();
        for (pool, size) in [
            (Pool::World, 197),
            (Pool::Populous, 50),
            (Pool::Continent(Continent::Oceania), 14),
        ] {
            for _cycle in 0..2 {
                let mut dealt = Vec::new();
                for _ in 0..size {
                    let country = play(pool, &mut meetings, |_| true);
                    assert!(pool.holds(country) && !dealt.contains(&country));
                    dealt.push(country);
                    play(Pool::Continent(Continent::Europe), &mut meetings, |_| true);
                }
            }
        }
    }

    #[test]
    fn a_new_cycle_never_opens_with_the_country_just_played() {
        let mut meetings = Vec::new();
        for _ in 0..600 {
            play(
                Pool::Continent(Continent::SouthAmerica),
                &mut meetings,
                |_| true,
            );
        }
        assert!(
            meetings
                .windows(2)
                .all(|pair| pair[0].country != pair[1].country)
        );
    }

    #[test]
    fn a_skip_deals_another_country_even_when_it_was_the_last_one_left() {
        let mut meetings = Vec::new();
        let only_miss = play(Pool::World, &mut meetings, |_| false);
        assert_eq!(missed(&meetings), [only_miss]);
        let oceania = Pool::Continent(Continent::Oceania);
        (0..13).for_each(|_| _ = play(oceania, &mut meetings, |_| true));
        for pool in [Pool::Practice, oceania] {
            let skipped = pool.deal(&meetings, 0);
            let dealt = (0..50).map(|seed| pool.deal_instead_of(skipped, &meetings, seed));
            assert!(
                dealt
                    .into_iter()
                    .all(|next| next != skipped && pool.holds(next.unwrap()))
            );
        }
    }

    #[test]
    fn a_country_that_has_left_a_pool_does_not_use_it_up() {
        let country = Country::from_name("Nepal").unwrap();
        let mut meetings = vec![Meeting {
            country,
            pool: Some(Pool::Populous),
            won_unaided: true,
        }];
        let mut dealt: Vec<_> = (0..50)
            .map(|_| play(Pool::Populous, &mut meetings, |_| true))
            .collect();
        dealt.sort();
        dealt.dedup();
        assert_eq!(dealt.len(), 50);
    }

    #[test]
    fn a_miss_returns_at_growing_intervals_until_it_is_known() {
        let mut meetings = Vec::new();
        let missed = play(Pool::World, &mut meetings, |_| false);
        let returns: Vec<_> = (0..20)
            .filter(|_| play(Pool::Practice, &mut meetings, |country| country != missed) == missed)
            .collect();
        assert_eq!(returns, [0, 3, 8, 17]);
        while play(Pool::Practice, &mut meetings, |_| true) != missed {}
        assert!((0..20).all(|_| play(Pool::Practice, &mut meetings, |_| true) != missed));
    }
}
