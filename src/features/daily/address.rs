//! Which day an address means. "Today" and "yesterday" mean other days after midnight, but a round
//! that is on the table must not change with them.

use crate::browser::{history, page};
use crate::link::{Route, When};
use crate::rules::daily::Day;

/// The same page, with a date in place of "today" or "yesterday". Other features' routes stay as
/// they are.
pub fn lasting_route(route: &Route, today: Day) -> Route {
    match *route {
        Route::Daily(when, game) => Route::Daily(When::On(when.day(today)), game),
        _ => route.clone(),
    }
}

/// Whether the page is a daily round that should stay on the table. It was at `address` on the day
/// `then`. If that address now means another day's round, this rewrites it.
pub fn keep_the_board(address: &Route, lasting: &Route, then: Day, today: Day) -> bool {
    let Route::Daily(When::On(day), game @ Some(_)) = *lasting else {
        return false;
    };
    let renamed = match day.plus(1) == today {
        true => Route::Daily(When::Yesterday, game),
        false => lasting.clone(),
    };
    let stays = [address, &renamed].contains(&&Route::parse(&page::hash()));
    if stays && then != today && address != lasting {
        history::rename(&renamed.href());
    }
    stays
}
