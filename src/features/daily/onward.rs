//! Where the button under a daily round's ending leads.

use yew::AttrValue;

use crate::link::{Route, When};
use crate::rules::daily::Day;
use crate::rules::game::Game;
use crate::store::History;
use crate::widgets::words::Words;

/// The day's next unfinished game, or else the day's page.
pub fn route(day: Day, game: Game, history: &History, today: Day) -> Route {
    let card = history.daily(day);
    let next = card.unfinished().next();
    // If the ending was left open for days, go to today's games and not into late play.
    let was_in_time = card.get(game).is_some_and(|played| !played.is_late);
    if next.is_some() && was_in_time && day < today.plus(-1) {
        return Route::TODAY;
    }
    Route::daily(day, next, today)
}

/// The label of the button that leads to `onward`.
pub fn label(onward: &Route, is_from_today: bool, words: &Words) -> AttrValue {
    match *onward {
        Route::Daily(when, Some(game)) => words.on_to_daily(game, when == When::Today),
        Route::Daily(When::Today, None) if !is_from_today => words.see_todays_games(),
        _ => words.see_your_day(),
    }
}
