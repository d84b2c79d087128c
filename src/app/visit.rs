//! What an address means at this moment.

use crate::link::Route;
use crate::rules::daily::Day;
use crate::rules::game::Game;
use crate::store::{Slot, Store};
use crate::table::Source;

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    /// With the slots in which a round is under way.
    Menu {
        waiting: Vec<Slot>,
    },
    Table(Source),
    /// A table, if its code can be read.
    Link {
        code: String,
        is_trial: bool,
    },
    Sheet(Sheet),
    Annex(Annex),
    Nowhere,
}

/// The pages that one player has beside the menu and the games.
#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Daily(Day),
    /// A day that is still to come, or before the first.
    Closed(Day),
    /// With what its address holds.
    Friend(Day, Option<Game>, String),
    Stats {
        is_for_transfer: bool,
    },
    Settings,
}

/// The pages for learners, for teachers, and for two sides.
#[derive(Clone, Debug, PartialEq)]
pub enum Annex {
    Atlas,
    Learn,
    Shelf,
    Create(Start),
    /// With the code of what a pupil handed in.
    HandIn(String),
    Class(u64),
    Two,
    TwoGame(Game),
    /// With what its address holds.
    Teams(String),
}

/// The list that the page for writing one opens on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    Latest,
    Blank,
    Draft(u64),
}

impl Page {
    pub fn at(route: &Route, today: Day, store: &Store) -> Self {
        let yesterday = today.plus(-1);
        match *route {
            Route::Menu => Self::Menu {
                waiting: waiting(today, store),
            },
            Route::Hangman => Self::Table(Source::Free(Game::Hangman)),
            Route::HighLow => Self::Table(Source::Free(Game::HighLow)),
            Route::Liar => Self::Table(Source::Liar),
            Route::Reverse => Self::Table(Source::Reverse),
            Route::Rps => Self::Table(Source::Free(Game::Rps)),
            Route::DailyGame(game) => Self::Table(Source::Daily(today, game)),
            Route::Yesterday(game)
                if store.is_begun(Slot::Daily(yesterday, game))
                    || store.left_from_yesterday(today).contains(&game) =>
            {
                Self::Table(Source::Daily(yesterday, game))
            }
            Route::Daily | Route::Yesterday(_) => Self::Sheet(Sheet::Daily(today)),
            Route::Edition(day) | Route::EditionGame(day, _) if !store.is_open(day, today) => {
                Self::Sheet(Sheet::Closed(day))
            }
            Route::Edition(day) => Self::Sheet(Sheet::Daily(day)),
            Route::EditionGame(day, game) => Self::Table(Source::Daily(day, game)),
            Route::Friend(day, game, ref code) => {
                Self::Sheet(Sheet::Friend(day, game, code.clone()))
            }
            Route::Play(ref code) | Route::Try(ref code) => Self::Link {
                code: code.clone(),
                is_trial: matches!(route, Route::Try(_)),
            },
            Route::Two => Self::Annex(Annex::Two),
            Route::TwoGame(game) => Self::Annex(Annex::TwoGame(game)),
            Route::Teams(ref words) => Self::Annex(Annex::Teams(words.clone())),
            Route::Atlas => Self::Annex(Annex::Atlas),
            Route::Learn => Self::Annex(Annex::Learn),
            Route::Stats | Route::Transfer => Self::Sheet(Sheet::Stats {
                is_for_transfer: *route == Route::Transfer,
            }),
            Route::Settings => Self::Sheet(Sheet::Settings),
            Route::Sets => Self::Annex(Annex::Shelf),
            Route::Create => Self::Annex(Annex::Create(Start::Latest)),
            Route::NewSet => Self::Annex(Annex::Create(Start::Blank)),
            Route::Draft(id) => Self::Annex(Annex::Create(Start::Draft(id))),
            Route::Results(ref code) => Self::Annex(Annex::HandIn(code.clone())),
            Route::Class(set) => Self::Annex(Annex::Class(set)),
            Route::Unknown => Self::Nowhere,
        }
    }

    /// The address that means this page on any date, where others may mean it too.
    pub fn lasting_route(&self) -> Option<Route> {
        match *self {
            Self::Table(Source::Daily(day, game)) => Some(Route::EditionGame(day, game)),
            Self::Sheet(Sheet::Daily(day)) => Some(Route::Edition(day)),
            _ => None,
        }
    }
}

/// The slots in which a round is under way, and those that would save yesterday.
fn waiting(today: Day, store: &Store) -> Vec<Slot> {
    let free = Game::ALL.map(Slot::Free).into_iter();
    let todays = Game::DAILY.map(|game| Slot::Daily(today, game));
    let yesterdays = store.left_from_yesterday(today).into_iter();
    (free.chain([Slot::Liar, Slot::Reverse]).chain(todays))
        .filter(|&slot| store.is_waiting(slot))
        .chain(yesterdays.map(|game| Slot::Daily(today.plus(-1), game)))
        .collect()
}
