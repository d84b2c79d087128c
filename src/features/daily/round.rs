//! The page of one of a day's three games.

use yew::prelude::*;

use super::ending::{DailyEnding, PlayedDaily};
use super::page::DayPage;
use super::saved::days;
use super::source::DailyGame;
use crate::browser::page;
use crate::link::{Route, When};
use crate::rules::daily::{Day, Timing};
use crate::rules::game::Game;
use crate::rules::playable::Playable;
use crate::store::{Record, Slot, Store};
use crate::table::{AnySource, Ended, EndingProps, Scene, Table, use_sitting};
use crate::widgets::Visit;
use crate::widgets::lazy::{lazy, part};
use crate::widgets::store::use_store;
use crate::widgets::words::{Words, use_words};

#[derive(Properties, PartialEq)]
pub struct DailyRoundProps {
    pub day: Day,
    pub visit: Visit,
}

/// The day's round. One that can't be played gives way to a day's page.
#[component]
pub fn DailyRound<G: DailyGame>(&DailyRoundProps { day, visit }: &DailyRoundProps) -> Html {
    let (store, today) = (use_store(), visit.today);
    // Once a round is on the table it stays, whatever the date does.
    let instead = use_memo((), |()| {
        day_page_instead(day, G::GAME, today, &store.read())
    });
    match *instead {
        Some(day) => lazy(move || day_page(day, today)),
        None => html! { <Round<G> {day} {visit} /> },
    }
}

/// The address "yesterday" is only for finishing what midnight interrupted.
fn day_page_instead(day: Day, game: Game, today: Day, store: &Store) -> Option<Day> {
    if !matches!(
        Route::parse(&page::hash()),
        Route::Daily(When::Yesterday, _)
    ) {
        return (!days::is_open(store, day, today)).then_some(day);
    }
    let is_left = store.is_begun(Slot::Daily(day, game))
        || days::left_from_yesterday(store, today).contains(&game);
    (!is_left).then_some(today)
}

part! { daily: fn day_page(day: Day, today: Day) -> Html { html! { <DayPage {day} {today} /> } } }

#[component]
fn Round<G: DailyGame>(&DailyRoundProps { day, visit }: &DailyRoundProps) -> Html {
    let (words, sitting) = (use_words(), use_sitting::<G>(AnySource::new(day), visit));
    let (today, takes_focus) = (visit.today, sitting.table.has_moved_on);
    let timing = match &sitting.scene {
        Scene::Playing(save) if save.round.finished() => save.timing,
        Scene::AlreadyPlayed(record) => record.timing,
        _ => sitting.timing,
    };
    let context = context(day, today, timing, &words);
    let back = Route::daily(day, None, today);
    let ending = sitting.ended().map(|Ended { save, ending }| {
        let draw = Callback::from(move |ending| {
            G::ending(Ended {
                save: save.clone(),
                ending,
            })
        });
        lazy(move || daily_ending(day, today, ending.clone(), draw.clone()))
    });
    html! {
        <Table title={words.daily_title(G::GAME)} {context} {back} ..sitting.table_props()>
            { sitting.board(G::Style::default()) }
            { ending.unwrap_or_default() }
            if let Scene::AlreadyPlayed(result) = sitting.scene {
                { lazy(move || played_daily(day, today, result, takes_focus)) }
            }
        </Table>
    }
}

fn context(day: Day, today: Day, timing: Timing, words: &Words) -> Html {
    // A day's number is its name, and so is written without separators.
    let number = html! { <span data-testid="daily-number">{ day.0 }</span> };
    let line = if timing.is_late() {
        words.daily_context_late(&number)
    } else if day == today.plus(-1) {
        words.daily_context_yesterday(&number)
    } else if day == today.plus(1) {
        words.daily_context_tomorrow(&number)
    } else {
        words.daily_context(&number)
    };
    html! { <p class="context brief">{ line }</p> }
}

part! {
    daily_ending: fn daily_ending(day: Day, today: Day, ending: EndingProps, draw: Callback<EndingProps, Html>) -> Html {
        html! { <DailyEnding {day} {today} {ending} {draw} /> }
    }
}

part! {
    daily_ending: fn played_daily(day: Day, today: Day, result: Record, takes_focus: bool) -> Html {
        html! { <PlayedDaily {day} {today} {result} {takes_focus} /> }
    }
}
