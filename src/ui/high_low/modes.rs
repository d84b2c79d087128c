//! The tabs between the ways to play.

use yew::prelude::*;

use crate::link::Route;
use crate::rules::game::Game;
use crate::ui::table::Source;
use crate::ui::words::Words;

/// Only in free play.
pub fn modes(current: &Source, words: &Words) -> Option<Html> {
    let tabs = [
        (Source::Free(Game::HighLow), Route::HighLow, words.classic()),
        (Source::Liar, Route::Liar, words.liar()),
        (Source::Reverse, Route::Reverse, words.reverse()),
    ];
    current.is_free().then(|| {
        html! {
            <nav class="modes" aria-label={words.ways_to_play()}>
                for (source, route, label) in tabs {
                    <a href={route.href()} aria-current={(source == *current).then_some("page")}>
                        { label }
                    </a>
                }
            </nav>
        }
    })
}
