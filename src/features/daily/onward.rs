//! Where the way on leads from a daily round.

use yew::AttrValue;

use crate::link::{Route, When};
use crate::rules::daily::Day;
use crate::rules::game::Game;
use crate::store::History;
use crate::widgets::words::Words;

/// To the next of its day's three, or else to the day's page.
pub fn route(day: Day, game: Game, history: &History, today: Day) -> Route {
    let card = history.daily(day);
    let next = card.unfinished().next();
    // A result that was left standing for days doesn't lead into late play.
    let was_in_time = card.get(game).is_some_and(|played| !played.is_late);
    if next.is_some() && was_in_time && day < today.plus(-1) {
        return Route::TODAY;
    }
    Route::daily(day, next, today)
}

/// What that way is called.
pub fn label(onward: &Route, is_from_today: bool, words: &Words) -> AttrValue {
    match *onward {
        Route::Daily(when, Some(game)) => words.on_to_daily(game, when == When::Today),
        Route::Daily(When::Today, None) if !is_from_today => words.see_todays_three(),
        _ => words.see_your_day(),
    }
}
