//! The tabs between the ways to play.

use yew::prelude::*;

use crate::link::Route;
use crate::rules::game::Game;
use crate::table::Source;
use crate::widgets::store::use_store;
use crate::widgets::waiting_mark;
use crate::widgets::words::use_words;

/// Only in free play.
pub fn modes(current: &Source) -> Option<Html> {
    current
        .is_free()
        .then(|| html! { <Modes current={current.clone()} /> })
}

#[derive(Properties, PartialEq)]
struct ModesProps {
    current: Source,
}

#[component]
fn Modes(ModesProps { current }: &ModesProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let tabs = [
        (Source::Free(Game::HighLow), Route::HighLow, words.classic()),
        (Source::Liar, Route::Liar, words.liar()),
        (Source::Reverse, Route::Reverse, words.reverse()),
    ];
    html! {
        <nav class="modes" aria-label={words.ways_to_play()}>
            for (source, route, label) in tabs {
                <a href={route.href()} aria-current={(source == *current).then_some("page")}>
                    { label }
                    if source != *current && store.read().is_waiting(source.slot()) {
                        { waiting_mark(&words) }
                    }
                </a>
            }
        </nav>
    }
}
