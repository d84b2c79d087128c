//! Shows the page that the address names, and follows the address and the date.

use std::rc::Rc;

use futures_util::FutureExt;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::hooks::use_listener;
use super::loading::{PiecesProvider, now_or_later};
use super::notices::Notices;
use super::pages::StandIn;
use super::parts;
use super::store::{StoreHandle, use_other_tabs, use_retries, use_store};
use super::visit::Page;
use crate::browser::{self, clock, events, page};
use crate::link::Route;
use crate::rules::daily::Day;
use crate::store::Store;

enum Content {
    Waiting,
    Missing,
    Page(Html),
}

struct Showing {
    route: Route,
    /// The date that it was looked up on. `None` before the first look.
    day: Option<Day>,
    content: Content,
    /// Until then, the first paint of `index.html` stands in for the app.
    has_started: bool,
}

impl Reducible for Showing {
    type Action = (Route, Day, Content);

    fn reduce(self: Rc<Self>, (route, day, content): Self::Action) -> Rc<Self> {
        Rc::new(Self {
            has_started: self.has_started || !matches!(content, Content::Waiting),
            route,
            day: Some(day),
            content,
        })
    }
}

#[component]
pub fn Router() -> Html {
    let store = use_store();
    let showing = use_reducer(|| Showing {
        route: Route::Menu,
        day: None,
        content: Content::Waiting,
        has_started: false,
    });
    let erasures = store.erasures;
    use_retries();
    let look = use_callback((store, showing.dispatcher()), |(), (store, showing)| {
        look_at_address(store, showing.clone());
    });
    use_changes(&look, showing.day);
    use_readiness(
        showing.has_started,
        matches!(showing.content, Content::Waiting),
    );

    html! {
        if showing.has_started {
            <PiecesProvider>
                // A page starts afresh once all that it was showing has been erased.
                <div class="page" key={format!("{} {erasures}", showing.route.href())}>
                    { match &showing.content {
                        Content::Waiting => html! { <StandIn key="waiting" /> },
                        Content::Missing => html! { <StandIn key="missing" on_retry={look} /> },
                        Content::Page(page) => page.clone(),
                    } }
                </div>
                <Notices route={showing.route.clone()} />
            </PiecesProvider>
        }
    }
}

/// The clock, entropy and the bookmark are read here, so that no page reads them while it renders.
fn look_at_address(store: &StoreHandle, showing: UseReducerDispatcher<Showing>) {
    let (route, today) = (Route::parse(&page::hash()), clock::today());
    let page = Page::at(&route, today, &store.read());
    let content = parts::view(page, today, browser::seed(), page::bookmark())
        .map(|view| view.map_or(Content::Missing, Content::Page));
    now_or_later(content, Content::Waiting, move |content| {
        // The player may have moved on while a part was on its way.
        if route == Route::parse(&page::hash()) {
            showing.dispatch((route.clone(), today, content));
        }
    });
}

/// Looks at the start, and whenever the address may have come to mean something else.
#[hook]
fn use_changes(look: &Callback<()>, day: Option<Day>) {
    let store = use_store();
    let on_new_day = look.clone();
    // The first look. After it, a round's end is a moment to notice a date that has changed without
    // a midnight.
    use_effect_with(store.history.clone(), move |_| {
        if day != Some(clock::today()) {
            on_new_day.emit(());
        }
    });

    let on_hash_change = use_callback((store, look.clone()), |_, (store, look)| {
        page::mark("data-ready", None);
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

/// `data-ready` says that the address's page is up and takes keys. The event marks the first one.
#[hook]
fn use_readiness(has_started: bool, is_waiting: bool) {
    use_effect(move || page::mark("data-ready", (!is_waiting).then_some("")));
    use_effect_with(has_started, |&has_started| {
        if has_started {
            events::announce("parlour:ready");
        }
    });
}
