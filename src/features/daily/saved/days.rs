//! What the saves and the history together say about a day's three games.

use super::friends::has_friends;
use crate::rules::daily::{self, Day, Streak, Timing};
use crate::rules::game::Game;
use crate::store::{Outline, Slot, Store};

/// Whether a move made today in one of `day`'s games is early, on time or late.
pub fn timing(store: &Store, day: Day, today: Day) -> Timing {
    let has_move_in_time = |save: Outline| save.step > 0 && save.timing() != Some(Timing::Late);
    let was_begun_in_time = day.plus(1) == today
        && (store.history().daily(day).played().any(|one| !one.is_late)
            || has_save(store, day, has_move_in_time));
    Timing::of(day, today, was_begun_in_time)
}

/// Yesterday's unfinished games, if finishing them today would still count for the streak.
pub fn left_from_yesterday(store: &Store, today: Day) -> Vec<Game> {
    let yesterday = today.plus(-1);
    let card = store.history().daily(yesterday);
    if card.is_late() || timing(store, yesterday, today).is_late() {
        return Vec::new();
    }
    card.unfinished().collect()
}

/// Whether one of today's games is under way, or yesterday's can still be finished in time.
pub fn is_waiting(store: &Store, today: Day) -> bool {
    let is_waiting = |&game: &Game| store.is_waiting(Slot::Daily(today, game));
    Game::DAILY.iter().any(is_waiting) || !left_from_yesterday(store, today).is_empty()
}

/// The streak of days. It is not broken while yesterday's games can still be finished in time.
pub fn streak(store: &Store, today: Day) -> Streak {
    let days = store.history().complete_days();
    let mut streak = daily::streak(&days, today);
    if !left_from_yesterday(store, today).is_empty() {
        streak.current = streak
            .current
            .max(daily::streak(&days, today.plus(-1)).current);
    }
    streak
}

/// The streak as it stood on `day`. A day that was finished early has not joined it yet.
pub fn streak_to_share(store: &Store, day: Day, today: Day) -> u32 {
    if day < today {
        daily::streak(&store.history().complete_days(), day).current
    } else {
        streak(store, today).current
    }
}

/// Whether a day can be played. Tomorrow opens once a friend has sent a link to it. A day that was
/// dealt here stays open, even if the clock is set back.
pub fn is_open(store: &Store, day: Day, today: Day) -> bool {
    day == today
        || (Day::FIRST..today).contains(&day)
        || (day == today.plus(1) && has_friends(store, day))
        || has_save(store, day, |_| true)
        || store.history().daily(day).played().next().is_some()
}

fn has_save(store: &Store, day: Day, fits: fn(Outline) -> bool) -> bool {
    let is_its = |game| store.outline(Slot::Daily(day, game), |save| Some(fits(save)));
    Game::DAILY
        .into_iter()
        .any(|game| is_its(game) == Some(true))
}

/// Deletes finished and untouched saves that are two or more days older than `just_played`. The
/// history holds all that is still shown of them.
pub fn drop_old_saves(store: &mut Store, just_played: Day) {
    store.drop_saves(|save| save.day.is_some_and(|day| Day(day) < just_played.plus(-1)));
}
