//! What an address means at this moment.

use super::table::Source;
use crate::link::{LinkError, Route};
use crate::rules::daily::Day;
use crate::rules::game::Game;
use crate::store::{Slot, Store};

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Menu,
    Table(Source),
    Sheet(Sheet),
    /// With the fault, where the address is a shared link.
    Nowhere(Option<LinkError>),
}

/// The pages that are neither the menu nor a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    /// With those of today's and yesterday's rounds that have a move in them.
    Daily {
        begun: Vec<Slot>,
    },
    Atlas,
    Stats,
    Settings,
    Create,
}

impl Page {
    pub fn at(route: &Route, today: Day, store: &Store) -> Self {
        let yesterday = Day(today.0 - 1);
        match *route {
            Route::Menu => Self::Menu,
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
                let slots =
                    [yesterday, today].map(|day| Game::DAILY.map(|game| Slot::Daily(day, game)));
                let begun = slots
                    .into_iter()
                    .flatten()
                    .filter(|&slot| store.is_begun(slot));
                Self::Sheet(Sheet::Daily {
                    begun: begun.collect(),
                })
            }
            Route::Play(ref code) => {
                Source::link(code).map_or_else(|error| Self::Nowhere(Some(error)), Self::Table)
            }
            Route::Atlas => Self::Sheet(Sheet::Atlas),
            Route::Stats => Self::Sheet(Sheet::Stats),
            Route::Settings => Self::Sheet(Sheet::Settings),
            Route::Create => Self::Sheet(Sheet::Create),
            Route::Unknown => Self::Nowhere(None),
        }
    }
}
