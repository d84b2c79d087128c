//! What a table is called, and the line under its title that says what is being played.

use yew::prelude::*;

use super::seat::{Scene, Seat};
use super::{Source, word_set};
use crate::link::{Route, Shared};
use crate::rules::game::Game;
use crate::rules::round::Round;
use crate::store::Save;
use crate::ui::names;
use crate::ui::widgets::{element, text};

pub fn class(source: &Source) -> &'static str {
    match source.game() {
        Game::Hangman => "table hangman",
        Game::HighLow => "table high-low",
        Game::Rps => "table rps",
    }
}

pub fn title(source: &Source) -> &'static str {
    match source {
        Source::Liar => "High/Low: Liar",
        Source::Reverse => "High/Low: Reverse",
        Source::Daily(_, Game::Hangman) => "Daily country",
        Source::Daily(_, Game::HighLow) => "Daily number",
        Source::Daily(_, Game::Rps) => "Daily throws",
        _ => names::game(source.game()),
    }
}

pub fn context(seat: &Seat) -> Html {
    let source = &seat.source;
    match (source, source.shared(), &seat.scene) {
        (.., Scene::Goodbye | Scene::Summary(_)) => Html::default(),
        (Source::Free(Game::HighLow) | Source::Liar | Source::Reverse, ..) => modes(source),
        (Source::Daily(day, _), ..) => element(
            "p",
            "context",
            &[
                "Today’s three, number ".into(),
                html! { <span data-testid="daily-number">{ day.0.to_string() }</span> },
            ],
        ),
        (_, Some(Shared::Words(set)), Scene::Playing(save)) => word_set::context(set, save),
        (_, Some(Shared::Hangman { .. }), Scene::Playing(save)) if !is_our_country(save) => text(
            "p",
            "context",
            "A challenge. Its words were written by whoever made the link.",
        ),
        (_, Some(_), _) => text(
            "p",
            "context",
            "A friend’s challenge. See how you compare at the end.",
        ),
        _ => Html::default(),
    }
}

fn is_our_country(save: &Save) -> bool {
    matches!(&save.round, Round::Hangman(round) if round.puzzle().code.is_some() && round.puzzle().clue.is_empty())
}

fn modes(current: &Source) -> Html {
    let tab = |source: Source, route: Route, label: &str| {
        let aria_current = (source == *current).then_some("page");
        html! { <a href={route.href()} aria-current={aria_current}>{ label }</a> }
    };
    html! {
        <nav class="modes" aria-label="Ways to play">
            { tab(Source::Free(Game::HighLow), Route::HighLow, "Classic") }
            { tab(Source::Liar, Route::Liar, "Liar") }
            { tab(Source::Reverse, Route::Reverse, "Reverse") }
        </nav>
    }
}
