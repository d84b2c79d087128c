//! Views whose code is in another part of the download.
//!
//! A game needs its options, its sounds and its ending only after its first move. So they are in
//! parts that follow the board, which is playable before they have arrived.

use std::pin::Pin;

use futures_util::FutureExt;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::SplitLoaderError;
use yew::prelude::*;

pub(crate) use super::part::part;
use super::retry;
use super::store::use_store;
use super::words::use_words;
use crate::browser::focus;

pub type Fetched = Result<Html, SplitLoaderError>;

/// Shows what a [`part!`] function returns. Until its part is here, a card stands in for it.
pub fn lazy<F: Future<Output = Fetched> + 'static>(view: impl Fn() -> F + 'static) -> Html {
    lazy_view(boxed(view), false)
}

/// Like [`lazy`], for a component that draws nothing and so needs no placeholder.
pub fn lazy_unseen<F: Future<Output = Fetched> + 'static>(view: impl Fn() -> F + 'static) -> Html {
    lazy_view(boxed(view), true)
}

fn boxed<F: Future<Output = Fetched> + 'static>(view: impl Fn() -> F + 'static) -> View {
    Callback::from(move |()| Box::pin(view()) as Fetching)
}

fn lazy_view(view: View, is_unseen: bool) -> Html {
    html! { <Lazy {view} {is_unseen} /> }
}

type Fetching = Pin<Box<dyn Future<Output = Fetched>>>;
type View = Callback<(), Fetching>;

#[derive(Properties, PartialEq)]
struct LazyProps {
    view: View,
    is_unseen: bool,
}

#[component]
fn Lazy(props: &LazyProps) -> Html {
    let has_failed = use_state(|| false);
    // The call is made while rendering, as Yew's own `use_future` does, so that a part which is
    // already here costs no second render.
    let news = has_failed.setter();
    let fetch = || now_or_later(props.view.emit(()), move |view| news.set(view.is_err()));
    match (!*has_failed).then(fetch) {
        Some(Some(Ok(view))) => view,
        _ if props.is_unseen => html! {},
        Some(None) => html! { <Placeholder /> },
        _ => html! { <Placeholder on_retry={Callback::from(move |()| has_failed.set(false))} /> },
    }
}

/// Returns the view if its part is here already. Otherwise it reports the view `later`.
pub fn now_or_later(mut view: Fetching, later: impl FnOnce(Fetched) + 'static) -> Option<Fetched> {
    // A function's first call takes one more poll, to hear the page's answer. A view calls up to two.
    let now = (0..3).find_map(|_| (&mut view).now_or_never());
    if now.is_none() {
        spawn_local(async move { later(view.await) });
    }
    now
}

#[derive(Properties, PartialEq)]
struct PlaceholderProps {
    /// Set once the part has failed to arrive.
    #[prop_or_default]
    on_retry: Option<Callback<()>>,
}

/// The card takes the focus when the focused button disappears, on the board or in the card.
#[component]
fn Placeholder(props: &PlaceholderProps) -> Html {
    let (store, words, card) = (use_store(), use_words(), use_node_ref());
    use_effect_with((card.clone(), props.on_retry.is_some()), |(card, _)| {
        focus::rescue(card)
    });
    html! {
        <div ref={card} class="card placeholder" tabindex="-1">
            if let Some(on_retry) = &props.on_retry {
                { retry(words.ending_missing(), on_retry, &store, &words) }
            } else {
                <p>{ words.loading() }</p>
            }
        </div>
    }
}
