//! Views whose code is in another part of the download.
//!
//! A game needs its options, its sounds and its ending only after its first move. So they are in
//! the part `endings`, and a board is playable before that has arrived.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;

use futures_util::FutureExt;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::SplitLoaderError;
use yew::prelude::*;

use super::Retry;
use super::hooks::use_elapsed;
use super::words::use_words;
use crate::browser::focus;

/// Puts a function in a part, with all the code that only it reaches. That makes it `async` and
/// fallible: a call first fetches the part. Without the `split` feature it is ready at once.
macro_rules! part {
    ($part:ident: $vis:vis fn $name:ident($($argument:tt)*) -> $output:ty $body:block) => {
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        $vis fn $name($($argument)*) -> Result<$output, wasm_split_helpers::SplitLoaderError> {
            Ok($body)
        }

        #[cfg(not(feature = "split"))]
        $vis async fn $name($($argument)*) -> Result<$output, wasm_split_helpers::SplitLoaderError> {
            Ok($body)
        }
    };
}
pub(crate) use part;

pub type Fetched = Result<Html, SplitLoaderError>;

/// Shows what a [`part!`] function returns. Until its part is here, a card stands in for it.
pub fn lazy<F: Future<Output = Fetched> + 'static>(view: impl Fn() -> F + 'static) -> Html {
    lazy_view(
        Callback::from(move |()| Box::pin(view()) as Fetching),
        false,
    )
}

/// Like [`lazy`], for a component that draws nothing and so needs no placeholder.
pub fn lazy_unseen<F: Future<Output = Fetched> + 'static>(view: impl Fn() -> F + 'static) -> Html {
    lazy_view(Callback::from(move |()| Box::pin(view()) as Fetching), true)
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
    let (fetched, tries) = (use_state(|| None), use_state(|| 0));
    let setter = fetched.setter();
    use_effect_with((props.view.clone(), *tries), move |(view, _)| {
        let is_outdated = Rc::new(Cell::new(false));
        let outdate = is_outdated.clone();
        now_or_later(view.emit(()), move |view| {
            if !is_outdated.get() {
                setter.set(Some(view));
            }
        });
        move || outdate.set(true)
    });
    let on_retry = use_callback((fetched.setter(), tries), |(), (fetched, tries)| {
        fetched.set(None);
        tries.set(**tries + 1);
    });
    // A part that is already here answers before any timer, so no card flashes.
    let is_slow = use_elapsed(fetched.is_none().then_some(0), 0);

    match &*fetched {
        Some(Ok(view)) => view.clone(),
        _ if props.is_unseen => html! {},
        Some(Err(_)) => html! { <Placeholder {on_retry} /> },
        None if is_slow => html! { <Placeholder /> },
        None => html! {},
    }
}

/// Calls `report` at once if the part is already here, so that no frame is lost, and otherwise when
/// the fetch ends. Returns whether it was at once.
pub fn now_or_later(mut view: Fetching, report: impl FnOnce(Fetched) + 'static) -> bool {
    match (&mut view).now_or_never() {
        Some(view) => {
            report(view);
            true
        }
        None => {
            spawn_local(async move { report(view.await) });
            false
        }
    }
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
    let (words, card) = (use_words(), use_node_ref());
    use_effect_with((card.clone(), props.on_retry.is_some()), |(card, _)| {
        focus::rescue(card)
    });
    html! {
        <div ref={card} class="card placeholder" tabindex="-1">
            if let Some(on_retry) = &props.on_retry {
                <Retry message={words.piece_missing()} {on_retry} />
            } else {
                <p>{ words.loading() }</p>
            }
        </div>
    }
}
