//! A day's page: its three games, the score, friends, the streak and the calendar.

use yew::prelude::*;

use super::calendar::Calendar;
use super::closed::Closed;
use super::friends::Friends;
use super::saved::days;
use super::saved::friends::friends;
use super::sharing::Sharing;
use super::streak::{rescue, streak_figures};
use super::trail::trail;
use crate::browser::intl::{DateStyle, Joint};
use crate::link::Route;
use crate::rules::daily::{Day, Scorecard, Timing};
use crate::rules::game::Game;
use crate::store::{Slot, Store};
use crate::widgets::Frame;
use crate::widgets::guard::Guard;
use crate::widgets::place::use_place;
use crate::widgets::store::{use_store, use_stored};
use crate::widgets::words::{Words, use_words};
use crate::widgets::{GameCard, NumberKeys};

#[derive(Properties, PartialEq)]
pub struct DayPageProps {
    pub day: Day,
    pub today: Day,
}

#[derive(Properties, PartialEq)]
pub struct DailyProps {
    pub day: Day,
    pub today: Day,
    /// The player came by a link that they had sent.
    #[prop_or_default]
    pub is_own_link: bool,
}

/// The day's page, or a notice that the day can't be played.
#[component]
pub fn DayPage(&DayPageProps { day, today }: &DayPageProps) -> Html {
    match *use_stored((day, today), |store, _| days::is_open(store, day, today)) {
        true => html! { <Daily {day} {today} /> },
        false => html! { <Closed {day} {today} /> },
    }
}

#[component]
pub fn Daily(props: &DailyProps) -> Html {
    let (store, words, &DailyProps { day, today, .. }) = (use_store(), use_words(), props);
    use_place();
    let friends = use_stored(day, |store, &day| friends(store, day));
    let card = store.history.daily(day);
    let (title, back) = if day == today {
        (words.todays_games(), Route::Menu)
    } else {
        (words.dates(DateStyle::Long)(day).into(), Route::TODAY)
    };
    let number = html! { <b data-testid="daily-number">{ day.0 }</b> };
    let routes = Game::DAILY.map(|game| Route::daily(day, Some(game), today));
    html! {
        <Frame {title} {back}>
            <main class={classes!("sheet", "daily", card.is_complete().then_some("complete"))}>
                <p class="edition">
                    { words.daily_edition(&number) }{ " " }
                    { standing(day, today, card, &store.read(), &words) }
                </p>
                if props.is_own_link {
                    <p class="news" data-testid="own-link">{ words.own_link() }</p>
                }
                if day == today {
                    { rescue(&days::left_from_yesterday(&store.read(), today), &words) }
                } else if !store.history.daily(today).is_complete() {
                    <a class="to-today" href={Route::TODAY.href()}>{ words.see_todays_games() }</a>
                }
                if !card.is_complete() && !friends.is_empty() {
                    <p class="news" data-testid="friends-waiting">
                        { words.daily_friends_waiting(&words.list(&words.friend_names(&friends), Joint::And)) }
                    </p>
                }
                if card.is_complete() {
                    if !friends.is_empty() {
                        <Friends {day} ours={card} {friends} />
                    }
                    <Sharing {day} {today} {card} />
                }
                <div class="cards">
                    for (game, route) in Game::DAILY.into_iter().zip(routes.clone()) {
                        { game_card(game, route, card, store.read().is_begun(Slot::Daily(day, game)), &words) }
                    }
                </div>
                <NumberKeys routes={Vec::from(routes)} options={words.daily_keys()} />
                <section class="card days" aria-label={words.calendar()}>
                    { streak_figures(days::streak(&store.read(), today), &words) }
                    <Calendar {day} {today} />
                </section>
                <Guard />
            </main>
        </Frame>
    }
}

/// The sentence that says whether this day is finished, and whether it adds to the streak.
fn standing(day: Day, today: Day, card: Scorecard, store: &Store, words: &Words) -> AttrValue {
    match days::timing(store, day, today) {
        _ if card.is_complete() && card.is_late() => words.played_late(),
        _ if card.is_complete() => words.daily_finished(),
        Timing::Early => words.daily_early(),
        Timing::OnTime if day == today => words.daily_to_go(),
        Timing::OnTime if !card.is_late() => words.daily_still_counts(),
        Timing::OnTime | Timing::Late => words.daily_late(),
    }
}

fn game_card(game: Game, route: Route, card: Scorecard, is_begun: bool, words: &Words) -> Html {
    let played = card.get(game);
    let note = match played {
        Some(played) => words.played(played),
        None if is_begun => words.daily_under_way(),
        None => words.daily_invitation(game),
    };
    let badge = played.map(|played| {
        html! { <span class="done">{ words.daily_points(played.points()) }{ " " }</span> }
    });
    html! {
        <GameCard {game} {route} label={words.daily_card(game)} {note} {badge}>
            { played.map(|played| trail(played.trail)) }
        </GameCard>
    }
}
