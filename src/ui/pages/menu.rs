//! The menu. `web/first-paint.html` is its twin, shown until the app has loaded.

use yew::prelude::*;

use crate::browser::{clock, page};
use crate::link::Route;
use crate::rules::game::Game;
use crate::ui::hooks::{use_keys, use_local};
use crate::ui::markup::{El, el};
use crate::ui::names;
use crate::ui::store_handle::PageProps;
use crate::ui::widgets::{art, key_badge, link};

static GAMES: [(Game, Route, &str); 3] = [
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
    let slip = use_local(false);
    let options = slip.get().then(|| el("p.slip").text(OPTIONS));
    use_keys(Some(Callback::from(move |typed| {
        match GAMES.get((typed as usize).wrapping_sub('1' as usize)) {
            Some((_, route, _)) => page::go_to(&route.href()),
            None => slip.set(true),
        }
    })));

    let mut games = el("div.cards");
    for (place, (game, route, note)) in GAMES.iter().enumerate() {
        games = games.child(game_card(
            *game,
            route,
            Some(key_badge(place)),
            names::game(*game),
            note,
        ));
    }
    let played = props
        .store
        .read()
        .history()
        .daily(clock::today())
        .iter()
        .filter(|record| record.is_some())
        .count();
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
        .child(
            el("div.feedback")
                .announced()
                .test_id("feedback")
                .maybe(options),
        )
        .into()
}

pub fn game_card(game: Game, route: &Route, badge: Option<El>, label: &str, note: &str) -> El {
    link("a", route)
        .attr("class", format!("choice {}", game.key()))
        .child(art("svg.picture", &format!("game-{}", game.key())))
        .maybe(badge)
        .child(el("span.label").text(label))
        .child(el("span.note").text(note))
}
