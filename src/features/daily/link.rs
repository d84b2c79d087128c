//! Opening a link to how somebody's day went.

use yew::prelude::*;

use super::closed::Closed;
use super::page::Daily;
use super::saved::friends::keep_friend;
use crate::browser::{clock, page};
use crate::features::duels::is_own;
use crate::link::{Route, When, friend};
use crate::rules::daily::{Day, Friend};
use crate::rules::game::Game;
use crate::widgets::NotFound;
use crate::widgets::Visit;
use crate::widgets::store::use_arrival;

#[derive(Properties, PartialEq)]
pub struct FriendsLinkProps {
    pub day: Day,
    /// Set if the link is a challenge to one of the day's games.
    pub game: Option<Game>,
    pub code: String,
    pub visit: Visit,
}

#[component]
pub fn FriendsLink(props: &FriendsLinkProps) -> Html {
    let (day, game, visit) = (props.day, props.game, props.visit);
    let is_in_reach = (Day::FIRST..=visit.today.plus(1)).contains(&day);
    match friend::read(day, &props.code) {
        Err(error) => html! { <NotFound {error} /> },
        Ok(_) if !is_in_reach => html! { <Closed {day} today={visit.today} /> },
        Ok(friend) => html! { <Received {day} {game} {friend} {visit} /> },
    }
}

#[derive(Properties, PartialEq)]
struct ReceivedProps {
    day: Day,
    game: Option<Game>,
    friend: Friend,
    visit: Visit,
}

#[component]
fn Received(props: &ReceivedProps) -> Html {
    let (day, game, friend) = (props.day, props.game, props.friend.clone());
    let arrival = use_arrival(props.visit.bookmark, move |store, is_new| {
        let is_own_link = is_own(store, friend.signature, day.into());
        let is_taken_in = is_new && !is_own_link;
        if is_taken_in {
            keep_friend(store, day, &friend, clock::now());
        }
        (is_own_link, is_taken_in)
    });
    let (is_own_link, is_taken_in) = arrival.unzip();
    // Only a link that was just opened leads on, since playing would write after an erasure too.
    let onward = game.filter(|_| is_taken_in == Some(true));
    use_effect_with(onward, move |&game| {
        if game.is_some() {
            page::redirect(&Route::Daily(When::On(day), game).href());
        }
    });
    html! {
        if let Some(is_own_link) = is_own_link.filter(|_| onward.is_none()) {
            <Daily {day} today={props.visit.today} {is_own_link} />
        }
    }
}
