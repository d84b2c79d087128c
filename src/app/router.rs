//! Shows the page that the address names, and follows the address and the date.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::marks::use_marks;
use super::notices::notices;
use super::pages;
use crate::browser::{self, clock, events, history, page};
use crate::features::daily;
use crate::link::Route;
use crate::rules::daily::Day;
use crate::store::Store;
use crate::widgets::hooks::use_listener;
use crate::widgets::lazy::{Fetched, now_or_later};
use crate::widgets::store::{use_other_tabs, use_store, use_upkeep};
use crate::widgets::words::use_words;
use crate::widgets::{Visit, page_loading, page_missing, place};

enum Content {
    Waiting,
    Missing,
    Page(Html),
}

/// The result of one look at the address and the date.
#[derive(Clone, PartialEq)]
struct Look {
    route: Route,
    /// `route` with "today" replaced by a date. The page stays mounted while this is unchanged.
    lasting: Route,
    today: Day,
}

struct Showing {
    /// `None` until the address is first read.
    look: Option<Look>,
    content: Content,
    /// Whether any page has been shown. Until then, the first paint in `index.html` stays up.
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
    let (store, words) = (use_store(), use_words());
    let showing = use_reducer(|| Showing {
        look: None,
        content: Content::Waiting,
        has_started: false,
    });
    use_upkeep();
    use_marks();
    let (last, dispatcher) = (showing.look.clone(), showing.dispatcher());
    let look = Callback::from(move |()| look_at_address(last.as_ref(), dispatcher.clone()));
    use_changes(&look, showing.look.as_ref().map(|look| look.today));
    use_readiness(&showing);

    html! {
        if let Some(Look { route, lasting, .. }) = showing.look.as_ref().filter(|_| showing.has_started) {
            // The key remounts the page when another tab erases everything.
            <div class="page" key={format!("{} {}", lasting.href(), store.erasures)}>
                { match &showing.content {
                    Content::Waiting => page_loading(&words),
                    Content::Missing => page_missing(&look, &store, &words),
                    Content::Page(page) => page.clone(),
                } }
            </div>
            { notices(route, &store, &words) }
        }
    }
}

/// The clock, entropy and the bookmark are read here, and handed to the page.
fn look_at_address(last: Option<&Look>, showing: UseReducerDispatcher<Showing>) {
    let visit = new_visit();
    let today = visit.today;
    let kept =
        last.filter(|last| daily::keep_the_board(&last.route, &last.lasting, last.today, today));
    let route = Route::parse(&page::hash());
    let lasting = match kept {
        Some(last) => last.lasting.clone(),
        None => daily::lasting_route(&route, today),
    };
    let view = Box::pin(pages::view(lasting.clone(), visit));
    let look = Look {
        route,
        lasting,
        today,
    };
    let content = |view: Fetched| view.map_or(Content::Missing, Content::Page);
    let (awaited, later) = (look.clone(), showing.clone());
    let now = now_or_later(view, move |view| {
        // The player may have moved on while a part was on its way.
        if awaited.route == Route::parse(&page::hash()) {
            later.dispatch((awaited, content(view)));
        }
    });
    showing.dispatch((look, now.map_or(Content::Waiting, content)));
}

fn new_visit() -> Visit {
    Visit {
        today: clock::today(),
        seed: browser::seed(),
        bookmark: history::bookmark(),
    }
}

/// Calls `look` at the start, and whenever the address, the date or another tab's data changes.
#[hook]
fn use_changes(look: &Callback<()>, day: Option<Day>) {
    let store = use_store();
    let first_look = look.clone();
    use_effect_with((), move |()| first_look.emit(()));

    // If the device slept or its clock was changed, the midnight timer may not have fired.
    let look_again = look.clone();
    let on_press = Callback::from(move |_| {
        if day.is_some_and(|day| day != clock::today()) {
            look_again.emit(());
        }
    });
    use_listener("keyup", on_press.clone());
    use_listener("click", on_press);

    let on_hash_change = look.reform(move |_| {
        page::mark("data-ready", None);
        place::note_move();
        store.write(Store::catch_up);
        // Following a link is an act of the player's, even if it began outside the page.
        store.write(Store::unlock);
    });
    use_listener("hashchange", on_hash_change);
    use_other_tabs(look.clone());

    let look = look.clone();
    use_effect(move || {
        let midnight = Timeout::new(clock::until_tomorrow(), move || look.emit(()));
        move || drop(midnight)
    });
}

/// Sets `data-ready` while the address's page is up. Sends `parlour:ready` for the first page.
#[hook]
fn use_readiness(showing: &Showing) {
    let is_up = |_: &&Look| !matches!(showing.content, Content::Waiting);
    let route = showing
        .look
        .as_ref()
        .filter(is_up)
        .map(|look| look.route.clone());
    // The page may already have redirected to another address.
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
