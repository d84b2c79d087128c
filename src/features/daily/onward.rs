//! Where the way on leads from a round that has no next one of its own.

use yew::AttrValue;

use super::Source;
use crate::link::Route;
use crate::rules::daily::Day;
use crate::rules::game::Game;
use crate::store::History;
use crate::widgets::words::Words;

/// From a daily round to the next of its day's three, and from a challenge to free play.
pub fn from(source: &Source, history: &History, today: Day) -> Route {
    let &Source::Daily(day, game) = source else {
        return match source.game() {
            Game::HighLow if source.is_liar() => Route::Liar,
            game => Route::free_play(game),
        };
    };
    let card = history.daily(day);
    let next = card.unfinished().next();
    // A result that was left standing for days doesn't lead into late play.
    let was_in_time = card.get(game).is_some_and(|played| !played.is_late);
    if next.is_some() && was_in_time && day < today.plus(-1) {
        return Route::Daily;
    }
    Route::daily(day, next, today)
}

/// What the way on from a daily round is called.
pub fn daily_label(source: &Source, history: &History, today: Day, words: &Words) -> AttrValue {
    match from(source, history, today) {
        Route::DailyGame(game) => words.on_to_daily(game, true),
        Route::EditionGame(_, game) => words.on_to_daily(game, false),
        Route::Daily if source.day() != Some(today) => words.see_todays_three(),
        _ => words.see_your_day(),
    }
}
