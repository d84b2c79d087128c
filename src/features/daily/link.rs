//! Opening a link to how somebody's day went.

use yew::prelude::*;

use super::closed::Closed;
use super::page::Daily;
use crate::browser::{clock, page};
use crate::link::{Route, When, friend};
use crate::rules::daily::{Day, Friend};
use crate::rules::game::Game;
use crate::store::Store;
use crate::widgets::NotFound;
use crate::widgets::Visit;
use crate::widgets::store::use_store;

#[derive(Properties, PartialEq)]
pub struct FriendsLinkProps {
    pub day: Day,
    /// Set if the link is a challenge to one of the day's games.
    pub game: Option<Game>,
    pub code: String,
    /// A bookmark means a reload or Back, which must not bring back a friend who was removed.
    pub visit: Visit,
}

#[derive(Clone, Copy, PartialEq)]
enum Sender {
    Ourselves,
    Friend,
}

#[component]
pub fn FriendsLink(props: &FriendsLinkProps) -> Html {
    let (day, game, today) = (props.day, props.game, props.visit.today);
    let (store, sender) = (use_store(), use_state_eq(|| None));
    let read = use_memo(props.code.clone(), |code| friend::read(day, code));
    let is_in_reach = (Day::FIRST..=today.plus(1)).contains(&day);
    let (is_revisited, set_sender) = (props.visit.bookmark.is_some(), sender.setter());
    use_effect_with((read.clone(), is_in_reach), move |(read, _)| {
        let (Ok(friend), true) = (&**read, is_in_reach) else {
            return;
        };
        match (
            store.write(|store| receive(store, day, friend, is_revisited)),
            game,
        ) {
            (Sender::Friend, Some(game)) => {
                page::redirect(&Route::Daily(When::On(day), Some(game)).href())
            }
            (sender, _) => {
                page::set_bookmark(Some(friend.signature.into()));
                set_sender.set(Some(sender));
            }
        }
    });

    match (&*read, *sender) {
        (Err(error), _) => html! { <NotFound error={*error} /> },
        (Ok(_), _) if !is_in_reach => html! { <Closed {day} {today} /> },
        (Ok(_), None) => html! {},
        (Ok(_), Some(sender)) => {
            html! { <Daily {day} {today} is_own_link={sender == Sender::Ourselves} /> }
        }
    }
}

fn receive(store: &mut Store, day: Day, friend: &Friend, is_revisited: bool) -> Sender {
    if store.is_own(friend.signature, day.into()) {
        return Sender::Ourselves;
    }
    if !is_revisited || !store.has_friends(day) {
        store.keep_friend(day, friend, clock::now());
    }
    Sender::Friend
}
