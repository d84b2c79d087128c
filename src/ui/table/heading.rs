//! What a table is called, and the line under its title that says what is being played.

use super::seat::{Scene, Seat};
use super::{Source, word_set};
use crate::link::{Route, Shared};
use crate::rules::game::Game;
use crate::rules::round::Round;
use crate::store::{Save, Slot};
use crate::ui::markup::{El, el};
use crate::ui::names;
use crate::ui::widgets::link;

pub fn selector(source: &Source) -> &'static str {
    match source.game() {
        Game::Hangman => "main.table.hangman",
        Game::HighLow => "main.table.high-low",
        Game::Rps => "main.table.rps",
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

pub fn context(seat: &Seat) -> Option<El> {
    let (source, line) = (&seat.source, el("p.context"));
    Some(match (source, source.shared(), &seat.scene) {
        (.., Scene::Goodbye | Scene::Summary(_)) => return None,
        (Source::Free(Game::HighLow) | Source::Liar | Source::Reverse, ..) => modes(source.slot()),
        (Source::Daily(day, _), ..) => line
            .text("The daily three, number ")
            .child(el("span").test_id("daily-number").text(day.0.to_string())),
        (_, Some(Shared::Words(set)), Scene::Playing(save)) => word_set::context(set, save),
        (_, Some(Shared::Hangman { .. }), Scene::Playing(save)) if !is_our_country(save) => {
            line.text("A challenge. Its words were written by whoever made the link.")
        }
        (_, Some(_), _) => line.text("A friend’s challenge. See how you compare at the end."),
        _ => return None,
    })
}

fn is_our_country(save: &Save) -> bool {
    matches!(&save.round, Round::Hangman(round) if round.puzzle().code.is_some())
}

fn modes(current: Slot) -> El {
    let tab = |slot: Slot, route: &Route, label: &str| {
        link("a", route)
            .attr_if(slot == current, "aria-current", "page")
            .text(label)
    };
    el("nav.modes")
        .label("Ways to play")
        .child(tab(Slot::Free(Game::HighLow), &Route::HighLow, "Classic"))
        .child(tab(Slot::Liar, &Route::Liar, "Liar"))
        .child(tab(Slot::Reverse, &Route::Reverse, "Reverse"))
}
