//! A game's options, behind one quiet control.

use yew::prelude::*;

use super::Source;
use super::seat::Action;
use crate::link::Route;
use crate::rules::countries::Continent;
use crate::rules::game::Game;
use crate::rules::hangman::{Chances, Pool};
use crate::rules::high_low::Range;
use crate::store::{MatchLength, Setting};
use crate::ui::names;
use crate::ui::pages::drawing_setting;
use crate::ui::store_handle::StoreHandle;
use crate::ui::widgets::{art, button, element, link, on_click, setting, text};

pub fn view(source: &Source, store: &StoreHandle, send: &Callback<Action>) -> Html {
    let next_round = || {
        text(
            "p",
            "note",
            "Once you have made a move, changes apply from the next round.",
        )
    };
    let fields = match source {
        Source::Free(Game::Hangman) => vec![
            setting::<Pool>(store, "What to play", &pools()),
            setting::<Chances>(store, "Chances", Chances::NAMES),
            drawing_setting(store),
            next_round(),
            link("", &Route::Atlas, "Your atlas"),
        ],
        Source::Free(Game::HighLow) => vec![
            setting::<Range>(
                store,
                "Range",
                &[
                    "0 to 20 (5 chances)",
                    "0 to 100 (7 chances)",
                    "0 to 1,000 (10 chances)",
                ],
            ),
            next_round(),
        ],
        Source::Free(Game::Rps) => vec![
            setting::<MatchLength>(
                store,
                "Match length",
                &[
                    "Usual",
                    "Single round",
                    "First to 3",
                    "First to 10",
                    "30 throws",
                    "100 throws",
                ],
            ),
            text(
                "p",
                "note",
                "The usual match is a single round, or 30 throws against the Mind Reader.",
            ),
            next_round(),
        ],
        _ if source.word_set().is_some() => vec![
            text(
                "p",
                "",
                "Is somebody else playing now? This forgets how far the set had got.",
            ),
            button(
                "button",
                "restart",
                "Start the set again",
                on_click(send, Action::StartSetAgain),
            ),
        ],
        _ => return Html::default(),
    };
    html! {
        <>
            <button type="button" class="icon-button" popovertarget="options" aria-label="Options" data-testid="options">
                { art("icon", "sliders") }
            </button>
            <section id="options" class="card options-panel" popover="auto" aria-label="Options">
                { element("div", "stack", &fields) }
                <button type="button" class="button primary" popovertarget="options">{ "Done" }</button>
            </section>
        </>
    }
}

/// In the order of the setting's values.
fn pools() -> Vec<&'static str> {
    let mut labels = vec!["The whole world", "The 50 most populous"];
    labels.extend(Continent::ALL.map(names::continent));
    labels.push("Practise my misses");
    labels
}
