//! The menu. `web/first-paint.html` is its twin, shown until the app has loaded.

use yew::prelude::*;

use crate::browser::{clock, page};
use crate::link::Route;
use crate::rules::game::Game;
use crate::ui::hooks::use_keys;
use crate::ui::names;
use crate::ui::store_handle::PageProps;
use crate::ui::widgets::{art, element, key_badge, link, text};

const GAMES: [(Game, Route, &str); 3] = [
    (
        Game::Hangman,
        Route::Hangman,
        "Find the country, a letter at a time.",
    ),
    (
        Game::HighLow,
        Route::HighLow,
        "Find my number before your chances run out.",
    ),
    (
        Game::Rps,
        Route::Rps,
        "Take on chance, a cheat or a mind reader.",
    ),
];

const OPTIONS: &str =
    "That key is no option. Press 1 for Hangman, 2 for High/Low or 3 for Rock, Paper, Scissors.";

#[component]
pub fn Menu(props: &PageProps) -> Html {
    let slip = use_state(|| false);
    let slipped = slip.setter();
    use_keys(Some(Callback::from(move |typed| {
        match ('1'..).zip(GAMES).find(|(digit, _)| *digit == typed) {
            Some((_, (_, route, _))) => page::go_to(&route.href()),
            None => slipped.set(true),
        }
    })));

    let mut games = Vec::new();
    for (place, (game, route, note)) in GAMES.iter().enumerate() {
        games.push(html! {
            <a class={["choice ", game.key()].concat()} href={route.href()}>
                { art("picture", &["game-", game.key()].concat()) }
                { key_badge(place) }
                { text("span", "label", names::game(*game)) }
                { text("span", "note", note) }
            </a>
        });
    }
    let played = props
        .store
        .read()
        .history()
        .daily(clock::today())
        .iter()
        .flatten()
        .count();
    let daily = html! {
        <a class="today" href={Route::Daily.href()}>
            { text("b", "", "Today’s three ") }
            { text("span", "", &format!("{played} of 3 played")) }
        </a>
    };

    element(
        "main",
        "menu",
        &[
            html! { <h1 tabindex="-1">{ "Parlour" }</h1> },
            text("p", "welcome", "Welcome! Pull up a chair and pick a game."),
            element("div", "cards", &games),
            daily,
            element(
                "nav",
                "more",
                &[
                    link("", &Route::Atlas, "Atlas"),
                    link("", &Route::Stats, "Statistics"),
                    link("", &Route::Create, "Your own words"),
                    link("", &Route::Settings, "Settings"),
                ],
            ),
            html! { <div class="feedback" role="status" data-testid="feedback">{ slip.then(|| text("p", "slip", OPTIONS)) }</div> },
        ],
    )
}
