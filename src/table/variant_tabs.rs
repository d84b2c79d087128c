//! The tabs between a game's classic rules and its variants.

use yew::prelude::*;

use crate::link::Route;
use crate::rules::game::{Game, Variant};
use crate::store::Slot;
use crate::widgets::store::use_store;
use crate::widgets::waiting_mark;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct VariantTabsProps {
    pub game: Game,
    #[prop_or_default]
    pub current: Option<Variant>,
}

#[component]
pub fn VariantTabs(&VariantTabsProps { game, current }: &VariantTabsProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let tab = |variant: Option<Variant>| {
        let (route, slot, label) = match variant {
            Some(it) => (
                Route::Variant(it),
                Slot::Variant(it),
                words.variant_name(it),
            ),
            None => (Route::Game(game), Slot::Free(game), words.classic()),
        };
        html! {
            <a href={route.href()} aria-current={(variant == current).then_some("page")}>
                { label }
                if variant != current && store.read().is_waiting(slot) {
                    { waiting_mark(&words) }
                }
            </a>
        }
    };
    html! {
        <nav class="modes" aria-label={words.ways_to_play()}>
            { tab(None) }
            { for game.variants().map(Some).map(tab) }
        </nav>
    }
}
