//! Fetches the parts that the first page did without.

use futures_util::FutureExt;
use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::pages;
use crate::widgets::lazy::{Arrival, Pieces};

/// Lets the first page settle before anything else is fetched.
const BACKGROUND_AFTER_MS: u32 = 250;

/// Provides the [`Pieces`]. Once it is mounted, every part is fetched in the background.
#[component]
pub fn PiecesProvider(props: &ChildrenProps) -> Html {
    let arrival = use_state(|| Arrival::Waiting);
    let fetch = use_callback(arrival.setter(), |(), arrival| {
        let (arrival, pieces) = (arrival.clone(), pages::pieces());
        let pieces = pieces.map(|pieces| pieces.map_or(Arrival::Missing, Arrival::Here));
        now_or_later(pieces, Arrival::Waiting, move |news| arrival.set(news));
    });
    use_effect_with(fetch.clone(), |fetch| {
        let fetch = fetch.clone();
        let wait = Timeout::new(BACKGROUND_AFTER_MS, move || {
            fetch.emit(());
            spawn_local(pages::preload_pages());
        });
        move || drop(wait)
    });

    html! {
        <ContextProvider<Pieces> context={Pieces { arrival: (*arrival).clone(), fetch }}>
            { props.children.clone() }
        </ContextProvider<Pieces>>
    }
}

/// Reports the result at once if there is one, so that a part which is already here costs no frame.
/// Otherwise it reports `meanwhile` first.
pub fn now_or_later<T: 'static>(
    result: impl Future<Output = T> + 'static,
    meanwhile: T,
    report: impl Fn(T) + 'static,
) {
    let mut result = Box::pin(result);
    match (&mut result).now_or_never() {
        Some(result) => report(result),
        None => {
            report(meanwhile);
            spawn_local(async move { report(result.await) });
        }
    }
}
