//! Where "Yes" leads from a round that has no next one of its own.

use crate::link::{Route, Shared};
use crate::rules::daily::Day;
use crate::rules::game::Game;
use crate::rules::high_low::Host;
use crate::store::History;

/// The first of today's three that is not finished.
pub fn next_daily(history: &History, today: Day) -> Option<Game> {
    let three = history.daily(today);
    Game::DAILY
        .into_iter()
        .find(|&game| three[game as usize].is_none())
}

/// Free play at the game of a link.
pub fn free_play_like(shared: &Shared) -> Route {
    match shared {
        Shared::HighLow { puzzle, .. } if puzzle.host() == Host::Honest => Route::HighLow,
        Shared::HighLow { .. } => Route::Liar,
        Shared::Hangman { .. } | Shared::Words(_) => Route::Hangman,
    }
}
