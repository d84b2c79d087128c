//! The root component: the contexts and listeners that every page needs.

use yew::prelude::*;

use super::router::Router;
use crate::browser::{events, keys, page};
use crate::store::{Shortcuts, Theme};
use crate::widgets::TapShield;
use crate::widgets::hooks::use_listener;
use crate::widgets::store::{StoreProvider, use_store};
use crate::widgets::words::WordsProvider;

/// Runs the app in the page's `#app`.
pub fn start() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        let version = env!("CARGO_PKG_VERSION");
        page::log_error(&format!("Parlour {version} {panic}"));
        events::announce("parlour:panic");
    }));
    if let Some(root) = page::find("#app") {
        yew::Renderer::<App>::with_root(root).render();
    }
}

/// The whole of Parlour. It reads its route from the address and keeps its data in `localStorage`.
#[component]
pub fn App() -> Html {
    use_listener(
        "keydown",
        Callback::from(|event| {
            keys::stop_repeats(&event);
            keys::notice_keyboard(&event);
        }),
    );
    use_listener(
        "mousedown",
        Callback::from(|event| keys::keep_focus(&event)),
    );

    html! {
        <StoreProvider>
            <RootMarks />
            <WordsProvider>
                <Router />
                <TapShield />
            </WordsProvider>
        </StoreProvider>
    }
}

/// Puts the settings, and whether storage works, on `<html>` for the style sheets and `web/`.
#[component]
fn RootMarks() -> Html {
    let store = use_store();
    let marks = (store.settings.get(), store.settings.get(), store.is_keeping);
    use_effect_with(marks, |&(theme, Shortcuts(has_shortcuts), is_keeping)| {
        page::mark(
            "data-theme",
            (theme != Theme::System).then(|| Theme::into(theme)),
        );
        page::mark("data-shortcuts", (!has_shortcuts).then_some("off"));
        page::mark("data-unsaved", (!is_keeping).then_some(""));
    });
    html! {}
}
