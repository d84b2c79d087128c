//! The root component: the contexts and listeners that every page needs.

use yew::prelude::*;

use super::router::Router;
use crate::browser::{events, keys, page, presses};
use crate::widgets::TapShield;
use crate::widgets::hooks::use_listener;
use crate::widgets::store::StoreProvider;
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
            presses::note(&event);
        }),
    );
    use_listener("pointerdown", Callback::from(|event| presses::note(&event)));
    use_listener(
        "mousedown",
        Callback::from(|event| keys::keep_focus(&event)),
    );

    html! {
        <StoreProvider>
            <WordsProvider>
                <Router />
                <TapShield />
            </WordsProvider>
        </StoreProvider>
    }
}
