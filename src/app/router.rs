//! Shows the page that the address names, and follows the address and the date.

use std::rc::Rc;

use futures_util::FutureExt;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::loading::{PiecesProvider, now_or_later};
use super::notices::Notices;
use super::pages;
use super::visit::Page;
use crate::browser::{self, clock, events, page};
use crate::link::Route;
use crate::rules::daily::Day;
use crate::store::Store;
use crate::table::Source;
use crate::widgets::StandIn;
use crate::widgets::hooks::use_listener;
use crate::widgets::store::{StoreHandle, use_other_tabs, use_retries, use_store};

enum Content {
    Waiting,
    Missing,
    Page(Html),
}

/// What the address was found to mean.
#[derive(Clone, PartialEq)]
struct Look {
    route: Route,
    /// The same, in a form that no midnight changes. A page lasts as long as this does.
    lasting: Route,
    today: Day,
}

struct Showing {
    /// `None` before the first.
    look: Option<Look>,
    content: Content,
    /// Until then, the first paint of `index.html` stands in for the app.
    has_started: bool,
}

impl Reducible for Showing {
    type Action = (Look, Content);

    fn reduce(self: Rc<Self>, (look, content): Self::Action) -> Rc<Self> {
        Rc::new(Self {
            has_started: self.has_started || !matches!(content, Content::Waiting),
            look: Some(look),
            content,
        })
    }
}

#[component]
pub fn Router() -> Html {
    let store = use_store();
    let showing = use_reducer(|| Showing {
        look: None,
        content: Content::Waiting,
        has_started: false,
    });
    let erasures = store.erasures;
    use_retries();
    let look = use_callback(
        (store, showing.look.clone(), showing.dispatcher()),
        |(), (store, last, showing)| look_at_address(store, last.as_ref(), showing.clone()),
    );
    use_changes(&look, showing.look.as_ref().map(|look| look.today));
    use_readiness(&showing);

    html! {
        if let Some(Look { route, lasting, .. }) = showing.look.as_ref().filter(|_| showing.has_started) {
            <PiecesProvider>
                // A page starts afresh once all that it was showing has been erased.
                <div class="page" key={format!("{} {erasures}", lasting.href())}>
                    { match &showing.content {
                        Content::Waiting => html! { <StandIn key="waiting" /> },
                        Content::Missing => html! { <StandIn key="missing" on_retry={look} /> },
                        Content::Page(page) => page.clone(),
                    } }
                </div>
                <Notices route={route.clone()} />
            </PiecesProvider>
        }
    }
}

/// A daily round stays on the table until the player leaves it. When the date changes, its address
/// gives way.
fn keep_the_board(last: &Look, today: Day) -> Option<Page> {
    let Route::EditionGame(day, game) = last.lasting else {
        return None;
    };
    let renamed = if day.plus(1) == today {
        Route::Yesterday(game)
    } else {
        last.lasting.clone()
    };
    if ![&last.route, &renamed].contains(&&Route::parse(&page::hash())) {
        return None;
    }
    if last.today != today && last.route != last.lasting {
        page::rename(&renamed.href());
    }
    Some(Page::Table(Source::Daily(day, game)))
}

/// The clock, entropy and the bookmark are read here, so that no page reads them while it renders.
fn look_at_address(
    store: &StoreHandle,
    last: Option<&Look>,
    showing: UseReducerDispatcher<Showing>,
) {
    let today = clock::today();
    let kept = last.and_then(|last| keep_the_board(last, today));
    let route = Route::parse(&page::hash());
    let page = kept.unwrap_or_else(|| Page::at(&route, today, &store.read()));
    let look = Look {
        lasting: page.lasting_route().unwrap_or_else(|| route.clone()),
        route,
        today,
    };
    let content = pages::view(page, today, browser::seed(), page::bookmark())
        .map(|view| view.map_or(Content::Missing, Content::Page));
    now_or_later(content, Content::Waiting, move |content| {
        // The player may have moved on while a part was on its way.
        if look.route == Route::parse(&page::hash()) {
            showing.dispatch((look.clone(), content));
        }
    });
}

/// Looks at the start, and whenever the address may have come to mean something else.
#[hook]
fn use_changes(look: &Callback<()>, day: Option<Day>) {
    let store = use_store();
    let first_look = look.clone();
    use_effect_with((), move |()| first_look.emit(()));

    // A device that slept, or whose clock was set, may have met no midnight.
    let on_press = use_callback((look.clone(), day), |_, (look, day)| {
        if day.is_some_and(|day| day != clock::today()) {
            look.emit(());
        }
    });
    use_listener("keyup", on_press.clone());
    use_listener("click", on_press);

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
fn use_readiness(showing: &Showing) {
    let is_up = |_: &&Look| !matches!(showing.content, Content::Waiting);
    let route = showing
        .look
        .as_ref()
        .filter(is_up)
        .map(|look| look.route.clone());
    // A page may have sent the player on to another already.
    use_effect(move || {
        let is_ready = route == Some(Route::parse(&page::hash()));
        page::mark("data-ready", is_ready.then_some(""));
    });
    use_effect_with(showing.has_started, |&has_started| {
        if has_started {
            events::announce("parlour:ready");
        }
    });
}
