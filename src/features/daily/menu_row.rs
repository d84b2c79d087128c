//! The menu's row for today's games, with the streak.

use yew::prelude::*;

use super::saved::days;
use crate::link::Route;
use crate::rules::daily::Day;
use crate::widgets::store::{use_store, use_stored};
use crate::widgets::words::use_words;
use crate::widgets::{RowLink, waiting_mark};

#[derive(Properties, PartialEq)]
pub struct DailyRowProps {
    pub today: Day,
}

#[component]
pub fn DailyRow(&DailyRowProps { today }: &DailyRowProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let (streak, is_waiting) = *use_stored(today, |store, &today| {
        (
            days::streak(store, today).current,
            days::is_waiting(store, today),
        )
    });
    let card = store.history.daily(today);
    let note = match card.played().count() {
        0 if streak == 0 && !is_waiting => words.menu_daily_note(),
        _ if card.is_complete() => words.menu_daily_done(),
        played => words.menu_played_today(played),
    };
    html! {
        <RowLink id="menu-daily" route={Route::TODAY} picture="calendar" label={words.todays_games()} {note}>
            if is_waiting {
                { waiting_mark(&words) }
            }
            if streak > 0 {
                <span class="badge" data-testid="menu-streak">
                    { words.menu_streak() }{ " " }<b>{ words.digits(streak) }</b>
                </span>
            }
        </RowLink>
    }
}
