//! What an address means at this moment.

use super::table::Source;
use crate::link::Route;
use crate::rules::daily::Day;
use crate::rules::game::Game;
use crate::store::{Slot, Store};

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
    /// With those of today's and yesterday's rounds that have a move in them.
    Daily {
        begun: Vec<Slot>,
    },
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
        let yesterday = Day(today.0 - 1);
        let daily_slots = [yesterday, today]
            .into_iter()
            .flat_map(|day| Game::DAILY.map(|game| Slot::Daily(day, game)));
        match *route {
            Route::Menu => {
                let free = Game::ALL
                    .map(Slot::Free)
                    .into_iter()
                    .chain([Slot::Liar, Slot::Reverse]);
                let slots = free.chain(daily_slots);
                Self::Menu {
                    waiting: slots.filter(|&slot| store.is_waiting(slot)).collect(),
                }
            }
            Route::Hangman => Self::Table(Source::Free(Game::Hangman)),
            Route::HighLow => Self::Table(Source::Free(Game::HighLow)),
            Route::Liar => Self::Table(Source::Liar),
            Route::Reverse => Self::Table(Source::Reverse),
            Route::Rps => Self::Table(Source::Free(Game::Rps)),
            Route::DailyGame(game) => Self::Table(Source::Daily(today, game)),
            Route::Yesterday(game) if store.is_begun(Slot::Daily(yesterday, game)) => {
                Self::Table(Source::Daily(yesterday, game))
            }
            Route::Daily | Route::Yesterday(_) => {
                let begun = daily_slots.filter(|&slot| store.is_begun(slot));
                Self::Sheet(Sheet::Daily {
                    begun: begun.collect(),
                })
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
}
