//! The root: it opens the store, follows the route and the other tabs, and shows one page.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::hooks::{Effect, use_delay, use_listener, use_render_count, use_watch};
use super::store_handle::{StoreHandle, use_store};
use super::table::{Source, Table};
use super::{notices, pages};
use crate::browser::{clock, events, keys, page};
use crate::link::Route;
use crate::rules::daily::Day;
use crate::rules::game::Game;
use crate::rules::rng::digest;
use crate::store::{Shortcuts, Slot, Theme};
use crate::ui::markup::{El, el, pair};

/// The whole of Parlour. It reads its route from the address and keeps its data in `localStorage`.
#[component]
pub fn App() -> Html {
    let store = use_store();
    use_outside_changes(&store);
    use_root_marks(&store);
    use_listener(
        "keydown",
        Callback::from(|event| keys::stop_repeats(&event)),
    );
    use_listener(
        "mousedown",
        Callback::from(|event| keys::keep_focus(&event)),
    );

    let route = Route::parse(&page::hash());
    let address = digest(route.href().as_bytes()) as u32;
    use_watch(address, Box::new(arrive));
    use_watch(
        0,
        Box::new(|| {
            page::mark("data-ready", Some(""));
            events::announce("parlour:ready");
        }),
    );

    let page = el("div.page").key(address).child(view(&route, &store));
    let notices = el("div.notices")
        .announced()
        .maybe(notices::view(&store.read(), &route));
    pair(page, notices).into()
}

fn view(route: &Route, store: &StoreHandle) -> El {
    let store = store.clone();
    let today = clock::today();
    let yesterday = Day(today.0 - 1);
    let source = match *route {
        Route::Hangman => Source::Free(Game::Hangman),
        Route::HighLow => Source::Free(Game::HighLow),
        Route::Liar => Source::Liar,
        Route::Reverse => Source::Reverse,
        Route::Rps => Source::Free(Game::Rps),
        Route::DailyGame(game) => Source::Daily(today, game),
        Route::Yesterday(game) if store.read().is_begun(Slot::Daily(yesterday, game)) => {
            Source::Daily(yesterday, game)
        }
        Route::Play(ref code) => match Source::link(code) {
            Ok(source) => source,
            Err(error) => return pages::lost::bad_link(error),
        },
        Route::Daily | Route::Yesterday(_) => return pages::daily::view(&store.read(), today),
        Route::Menu => return pages::menu::view(&store.read(), today),
        Route::Atlas => return html! { <pages::AtlasPage {store} /> }.into(),
        Route::Stats => return pages::stats::view(store),
        Route::Settings => return html! { <pages::Settings {store} /> }.into(),
        Route::Create => return html! { <pages::Create {store} /> }.into(),
        Route::Unknown => return pages::lost::unknown_route(),
    };
    html! { <Table {store} {source} /> }.into()
}

/// Names the tab after the page's heading, and moves focus there.
fn arrive() {
    let heading = page::find("h1").and_then(|heading| heading.text_content());
    match heading.filter(|heading| heading != "Parlour") {
        Some(heading) => page::arrive(&(heading + " · Parlour")),
        None => page::arrive("Parlour"),
    }
}

/// Renders again when the address, the date or another tab's data has changed.
#[hook]
fn use_outside_changes(store: &StoreHandle) {
    let store = store.clone();
    let catch_up = Callback::from(move |()| store.write().catch_up());
    let on_event = catch_up.reform(|_| ());
    use_listener("hashchange", on_event.clone());
    // A page that was hidden or frozen may have missed both midnight and `storage` events.
    use_listener("visibilitychange", on_event.clone());
    use_listener("pageshow", on_event);

    // Another tab's one move can be many `storage` events, so wait for the last of them.
    let waiting = use_mut_ref(|| None);
    let soon = catch_up.clone();
    use_listener(
        "storage",
        Callback::from(move |_| {
            let soon = soon.clone();
            let effect: Effect = Box::new(move || soon.emit(()));
            waiting.replace(Some(Timeout::new(10, effect)));
        }),
    );

    let render = use_render_count();
    use_delay(
        render,
        clock::until_tomorrow(),
        Box::new(move || catch_up.emit(())),
    );
}

/// Shows the settings, and whether storage works, to the style sheets and the scripts in `web/`.
#[hook]
fn use_root_marks(store: &StoreHandle) {
    let store = store.clone();
    let render = use_render_count();
    use_watch(
        render,
        Box::new(move || {
            page::mark(
                "data-theme",
                match store.setting() {
                    Theme::System => None,
                    Theme::Light => Some("light"),
                    Theme::Dark => Some("dark"),
                },
            );
            page::mark(
                "data-shortcuts",
                (store.setting::<Shortcuts>() == Shortcuts::Off).then_some("off"),
            );
            page::mark("data-unsaved", (!store.read().is_keeping()).then_some(""));
        }),
    );
}
