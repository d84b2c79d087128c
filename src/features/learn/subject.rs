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
        link: Rc<Link>,
        set: Rc<WordSet>,
        /// Practice or a test.
        activity: Activity,
        /// Its author is trying it out, so nothing is read or saved.
        is_trial: bool,
        /// Whether to ask who is playing, if somebody has begun it.
        asks_who: bool,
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

    /// `named` is the activity that the address names. Practice by that address is the player's
    /// own, from the menu. Any other may be a class's.
    pub fn of_set(
        link: Rc<Link>,
        set: Rc<WordSet>,
        named: Option<Activity>,
        is_trial: bool,
    ) -> Self {
        Self::Set {
            activity: match named.unwrap_or(set.activity) {
                Activity::Test => Activity::Test,
                _ => Activity::Practise,
            },
            asks_who: !is_trial && named != Some(Activity::Practise),
            link,
            set,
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
        match self {
            Self::World | Self::Country(_) => false,
            Self::Quiz(..) => true,
            Self::Set { activity, .. } => *activity == Activity::Test,
        }
    }

    /// Whether its rounds are what the schedule says is due.
    pub fn is_scheduled(&self) -> bool {
        !self.is_test() && !matches!(self, Self::Country(_))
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
            Self::Set { link, activity, .. } => format!("{:x}/{}", link.id, activity.key()),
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
