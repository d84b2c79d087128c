//! The menu. `web/first-paint.html` is its twin, shown until the app has loaded.

use super::game_cards;
use crate::link::Route;
use crate::rules::daily::Day;
use crate::rules::game::Game;
use crate::store::Store;
use crate::ui::markup::{El, el};
use crate::ui::names;
use crate::ui::widgets::{key_badge, link};

static ROUTES: [Route; 3] = [Route::Hangman, Route::HighLow, Route::Rps];

const NOTES: [&str; 3] = [
    "Find the country, a letter at a time.",
    "Find my number before your chances run out.",
    "Take on chance, a cheat or a mind reader.",
];

const OPTIONS: &str =
    "That key is no option. Press 1 for Hangman, 2 for High/Low or 3 for Rock, Paper, Scissors.";

pub fn view(store: &Store, today: Day) -> El {
    let mut games = el("div.cards");
    for (place, &game) in Game::ALL.iter().enumerate() {
        games = games.child(game_cards::card(
            game,
            &ROUTES[place],
            key_badge(place),
            names::game(game),
            NOTES[place],
        ));
    }
    let played = store.history().daily(today).iter().flatten().count();
    let daily = link("a.today", &Route::Daily)
        .child(el("b").text("Today’s three "))
        .child(el("span").text(format!("{played} of 3 played")));
    let more = el("nav.more")
        .child(link("a", &Route::Atlas).text("Atlas"))
        .child(link("a", &Route::Stats).text("Statistics"))
        .child(link("a", &Route::Create).text("Your own words"))
        .child(link("a", &Route::Settings).text("Settings"));

    el("main.menu")
        .child(el("h1").takes_focus(false).text("Parlour"))
        .child(el("p.welcome").text("Welcome! Pull up a chair and pick a game."))
        .child(games)
        .child(daily)
        .child(more)
        .child(game_cards::keys(&ROUTES, OPTIONS))
}
