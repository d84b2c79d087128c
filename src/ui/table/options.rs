//! A game's options, behind one quiet control.

use yew::prelude::*;

use super::Source;
use super::seat::Action;
use crate::link::Route;
use crate::rules::game::Game;
use crate::rules::hangman::{Chances, Pool};
use crate::rules::high_low::Range;
use crate::store::{MatchLength, Setting};
use crate::ui::markup::{El, el, pair};
use crate::ui::pages::drawing_setting;
use crate::ui::store_handle::StoreHandle;
use crate::ui::widgets::{art, button, link, setting};

// Each list is in the order of its setting's values.
const POOLS: [&str; 9] = [
    "The whole world",
    "The 50 most populous",
    "Africa",
    "Asia",
    "Europe",
    "North America",
    "South America",
    "Oceania",
    "Practise my misses",
];
const RANGES: [&str; 3] = [
    "0 to 20 (5 chances)",
    "0 to 100 (7 chances)",
    "0 to 1,000 (10 chances)",
];
const LENGTHS: [&str; 6] = [
    "Usual",
    "Single round",
    "First to 3",
    "First to 10",
    "30 throws",
    "100 throws",
];

pub fn view(source: &Source, store: &StoreHandle, send: &Callback<Action>) -> Option<El> {
    let next_round =
        || el("p.note").text("Once you have made a move, changes apply from the next round.");
    let fields = el("div.stack");
    let fields = match source {
        Source::Free(Game::Hangman) => fields
            .child(setting::<Pool>(store, "What to play", &POOLS))
            .maybe((store.setting::<Pool>() == Pool::Practice).then(|| {
                el("p.note")
                    .text("Misses return at growing intervals. Other countries fill the gaps.")
            }))
            .child(setting::<Chances>(store, "Chances", Chances::NAMES))
            .child(drawing_setting(store))
            .child(next_round())
            .child(link("a", &Route::Atlas).text("Your atlas")),
        Source::Free(Game::HighLow) => fields
            .child(setting::<Range>(store, "Range", &RANGES))
            .child(next_round()),
        Source::Free(Game::Rps) => {
            fields
                .child(setting::<MatchLength>(store, "Match length", &LENGTHS))
                .child(el("p.note").text(
                    "The usual match is a single round, or 30 throws against the Mind Reader.",
                ))
                .child(next_round())
        }
        _ if source.word_set().is_some() => fields
            .child(
                el("p").text("Is somebody else playing now? This forgets how far the set had got."),
            )
            .child(
                toggle("button.button", "restart")
                    .text("Start the set again")
                    .sends(send, Action::StartSetAgain),
            ),
        _ => return None,
    };
    let panel = el("section")
        .attr(
            "class",
            format!("card options-panel {}", source.game().key()),
        )
        .attr("id", "options")
        .attr("popover", "auto")
        .label("Options")
        .child(fields)
        .child(toggle("button.button.primary", "options-done").text("Done"));
    let opener = toggle("button.icon-button", "options")
        .label("Options")
        .child(art("svg.icon", "sliders"));
    Some(pair(opener, panel))
}

/// A button that opens or closes the panel. The browser does the rest, Escape included.
fn toggle(selector: &'static str, id: &str) -> El {
    button(selector, id).attr("popovertarget", "options")
}
