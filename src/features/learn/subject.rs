//! What a lesson's page is for: which deck, and whether it is practised or tested.

use std::rc::Rc;

use crate::link::{Link, Route};
use crate::rules::countries::{Code, Country};
use crate::rules::hangman::Pool;
use crate::rules::learn::{Deck, Kind, Plan};
use crate::rules::sets::{Activity, WordSet};

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// The countries that the player's plan has.
    World,
    Country(Country),
    Quiz(Pool, Kind),
    Set {
        /// The id of its link.
        id: u64,
        set: Rc<WordSet>,
        is_test: bool,
        /// Its author is trying it out, so nothing is read or saved.
        is_trial: bool,
    },
}

impl Subject {
    /// From what follows `#/learn/`.
    pub fn to_learn(code: &str) -> Option<Self> {
        match code {
            "" => Some(Self::World),
            _ => Country::from_code(Code::parse(&code.to_ascii_uppercase())?).map(Self::Country),
        }
    }

    /// From what follows `#/quiz/`.
    pub fn quiz(path: &str) -> Option<Self> {
        let (pool, kind) = path.split_once('/')?;
        let pool = Pool::from_key(pool).filter(|&pool| pool != Pool::Practice)?;
        Some(Self::Quiz(pool, Kind::from_key(kind)?))
    }

    pub fn of_set(link: &Link, set: Rc<WordSet>, activity: Activity, is_trial: bool) -> Self {
        Self::Set {
            id: link.id,
            set,
            is_test: activity == Activity::Test,
            is_trial,
        }
    }

    pub fn deck(&self, plan: Plan) -> Deck {
        match *self {
            Self::World => plan.deck(),
            Self::Country(country) => Deck::of_countries(|each, _| each == country),
            Self::Quiz(pool, kind) => Deck::of_countries(|it, each| pool.holds(it) && each == kind),
            Self::Set { ref set, .. } => Deck::of_set(set.clone()),
        }
    }

    pub fn is_test(&self) -> bool {
        matches!(self, Self::Quiz(..) | Self::Set { is_test: true, .. })
    }

    pub fn is_trial(&self) -> bool {
        matches!(self, Self::Set { is_trial: true, .. })
    }

    pub fn is_set(&self) -> bool {
        matches!(self, Self::Set { .. })
    }

    /// The name that its attempt and its scores are stored under.
    pub fn key(&self) -> String {
        match self {
            Self::World => "world".into(),
            Self::Country(_) => "country".into(),
            Self::Quiz(pool, kind) => [pool.key(), kind.key()].join("/"),
            Self::Set { id, is_test, .. } => {
                let activity = if *is_test {
                    Activity::Test
                } else {
                    Activity::Practise
                };
                format!("{id:x}/{}", activity.key())
            }
        }
    }

    /// Where the back arrow leads: to this page if the player came from it, or else to the menu.
    pub fn origin(&self) -> Route {
        match self {
            Self::World | Self::Country(_) => Route::Atlas,
            Self::Quiz(..) => Route::Tests,
            Self::Set { .. } => Route::Sets,
        }
    }
}
