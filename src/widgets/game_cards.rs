//! The games to choose from, by tap, click or number key.

use yew::prelude::*;

use crate::browser::keys::Shortcut;
use crate::browser::page;
use crate::link::Route;
use crate::rules::game::Game;
use crate::widgets::hooks::use_shortcuts;
use crate::widgets::{Art, key_badge};

#[derive(Properties, PartialEq)]
pub struct GameCardProps {
    pub game: Game,
    pub route: Route,
    pub label: AttrValue,
    pub note: AttrValue,
    /// Replaces the badge with the card's number key.
    #[prop_or_default]
    pub badge: Option<Html>,
    /// A mark for the card's corner.
    #[prop_or_default]
    pub mark: Option<Html>,
    /// Goes under the card's note.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn GameCard(props: &GameCardProps) -> Html {
    let game = props.game;
    html! {
        <a class={classes!("choice", game.key())} href={props.route.href()}>
            <Art class="picture" name={format!("game-{}", game.key())} />
            { props.badge.clone().unwrap_or_else(|| key_badge(game as usize)) }
            <span class="label">{ &props.label }</span>
            <span class="note">{ &props.note }{ props.children.clone() }</span>
            { props.mark.clone() }
        </a>
    }
}

#[derive(Properties, PartialEq)]
pub struct NumberKeysProps {
    pub routes: Vec<Route>,
    /// The message to show when any other key is pressed.
    pub options: AttrValue,
}

#[component]
pub fn NumberKeys(props: &NumberKeysProps) -> Html {
    let wrong_key = use_state_eq(|| false);
    let on_key = use_callback(
        (props.routes.clone(), wrong_key.setter()),
        |typed: Shortcut, (routes, wrong_key)| match ('1'..='9')
            .zip(routes)
            .find(|&(digit, _)| typed.is(digit))
        {
            Some((_, route)) => page::go_to(&route.href()),
            None => wrong_key.set(true),
        },
    );
    use_shortcuts(on_key);
    html! {
        <div class="feedback" role="status" data-testid="feedback">
            if *wrong_key {
                <p class="slip">{ &props.options }</p>
            }
        </div>
    }
}
