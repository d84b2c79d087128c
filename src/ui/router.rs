//! Shows the page that the address names, and follows the address and the date.

use std::rc::Rc;

use futures_util::FutureExt;
use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::hooks::use_listener;
use super::notices::Notices;
use super::pages::{PartMissing, Waiting};
use super::parts;
use super::store::{StoreHandle, use_other_tabs, use_store};
use super::visit::Page;
use crate::browser::{self, clock, events, page};
use crate::link::Route;
use crate::store::Store;

/// Lets the first page settle before the other parts are fetched.
const PRELOAD_AFTER_MS: u32 = 250;

#[derive(Clone)]
enum Content {
    Waiting,
    Missing,
    Page(Html),
}

struct Showing {
    route: Route,
    content: Content,
    /// Until then, the first paint of `index.html` stands in for the app.
    has_started: bool,
}

enum Action {
    Go(Route, Content),
    /// A part has come, or failed to, though the player may have moved on.
    Arrive(Route, Content),
}

impl Reducible for Showing {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        match action {
            Action::Arrive(route, _) if route != self.route => self,
            Action::Go(route, content) | Action::Arrive(route, content) => Rc::new(Self {
                has_started: self.has_started || !matches!(content, Content::Waiting),
                route,
                content,
            }),
        }
    }
}

#[component]
pub fn Router() -> Html {
    let store = use_store();
    let showing = use_reducer(|| Showing {
        route: Route::Menu,
        content: Content::Waiting,
        has_started: false,
    });
    let look = use_callback((store, showing.dispatcher()), |(), (store, showing)| {
        look_at_address(store, showing);
    });
    use_changes(&look);
    use_readiness(
        showing.has_started,
        matches!(showing.content, Content::Waiting),
    );

    html! {
        if showing.has_started {
            <div class="page" key={showing.route.href()}>
                { match &showing.content {
                    Content::Waiting => html! { <Waiting /> },
                    Content::Missing => html! { <PartMissing on_retry={look} /> },
                    Content::Page(page) => page.clone(),
                } }
            </div>
            <Notices route={showing.route.clone()} />
        }
    }
}

/// The clock and entropy are read here, so that no page reads them while it renders.
fn look_at_address(store: &StoreHandle, showing: &UseReducerDispatcher<Showing>) {
    let (route, today) = (Route::parse(&page::hash()), clock::today());
    let page = Page::at(&route, today, &store.read());
    let mut content = Box::pin(
        parts::view(page, today, browser::seed())
            .map(|view| view.map_or(Content::Missing, Content::Page)),
    );

    if let Some(content) = (&mut content).now_or_never() {
        return showing.dispatch(Action::Go(route, content));
    }
    showing.dispatch(Action::Go(route.clone(), Content::Waiting));
    let showing = showing.clone();
    spawn_local(async move { showing.dispatch(Action::Arrive(route, content.await)) });
}

/// Looks at the start, and whenever the address may have come to mean something else.
#[hook]
fn use_changes(look: &Callback<()>) {
    let store = use_store();
    let (first_look, history) = (look.clone(), store.history.clone());
    // A round's end is a moment to notice a date that has changed without a midnight.
    use_effect_with(history, move |_| first_look.emit(()));

    let on_hash_change = use_callback((store, look.clone()), |_, (store, look)| {
        store.write(Store::catch_up);
        look.emit(());
    });
    use_listener("hashchange", on_hash_change);
    use_other_tabs(look.clone());

    let look = look.clone();
    use_effect(move || {
        let midnight = Timeout::new(clock::until_tomorrow(), move || look.emit(()));
        move || drop(midnight)
    });
}

/// Tells the page around the app when the first page is up, and whether one is now.
#[hook]
fn use_readiness(has_started: bool, is_waiting: bool) {
    use_effect_with(is_waiting, |&is_waiting| {
        page::mark("data-ready", (!is_waiting).then_some(""))
    });
    use_effect_with(has_started, |&has_started| {
        let preload = has_started.then(|| {
            events::announce("parlour:ready");
            Timeout::new(PRELOAD_AFTER_MS, || spawn_local(parts::preload_all()))
        });
        move || drop(preload)
    });
}
