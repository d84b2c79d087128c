//! Views whose code is in another part of the download.
//!
//! A game needs its options, its sounds and its ending only after its first move. So they are in
//! the part `endings`, and a board is playable before that has arrived.

use std::any::TypeId;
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
            #[allow(unused_braces, reason = "they are the function's own")]
            let output = $body;
            Ok(output)
        }

        #[cfg(not(feature = "split"))]
        $vis async fn $name($($argument)*) -> Result<$output, wasm_split_helpers::SplitLoaderError> {
            #[allow(unused_braces, reason = "they are the function's own")]
            let output = $body;
            Ok(output)
        }
    };
}
pub(crate) use part;

pub type Fetched = Result<Html, SplitLoaderError>;

/// Shows what a [`part!`] function returns. Until its part is here, a card stands in for it.
pub fn lazy<F: Future<Output = Fetched> + 'static>(view: impl Fn() -> F + 'static) -> Html {
    lazy_view(boxed(view), TypeId::of::<F>(), false)
}

/// Like [`lazy`], for a component that draws nothing and so needs no placeholder.
pub fn lazy_unseen<F: Future<Output = Fetched> + 'static>(view: impl Fn() -> F + 'static) -> Html {
    lazy_view(boxed(view), TypeId::of::<F>(), true)
}

fn boxed<F: Future<Output = Fetched> + 'static>(view: impl Fn() -> F + 'static) -> View {
    Callback::from(move |()| Box::pin(view()) as Fetching)
}

fn lazy_view(view: View, function: TypeId, is_unseen: bool) -> Html {
    html! { <Lazy {view} {function} {is_unseen} /> }
}

type Fetching = Pin<Box<dyn Future<Output = Fetched>>>;
type View = Callback<(), Fetching>;

#[derive(Properties, PartialEq)]
struct LazyProps {
    view: View,
    /// Tells one `part!` function from another. Each waits for its part on its first call.
    function: TypeId,
    is_unseen: bool,
}

#[component]
fn Lazy(props: &LazyProps) -> Html {
    let (tries, redraw) = (use_state(|| 0), use_force_update());
    // `None` while the part is on its way. The call is made during the first render, as Yew's own
    // `use_future` does, so that a part which is already here costs no second one.
    let has_arrived = use_memo((props.function, *tries), |_| {
        let has_arrived = Rc::new(Cell::new(None));
        let news = has_arrived.clone();
        let now = now_or_later(props.view.emit(()), move |view| {
            news.set(Some(view.is_ok()));
            redraw.force_update();
        });
        has_arrived.set(now.map(|view| view.is_ok()));
        has_arrived
    });
    let on_retry = use_callback(tries, |(), tries| tries.set(**tries + 1));
    // A part that is already here answers before any timer, so no card flashes.
    let is_slow = use_elapsed(has_arrived.get().is_none().then_some(0), 0);

    match has_arrived.get() {
        Some(true) => (props.view.emit(()).now_or_never().and_then(Result::ok)).unwrap_or_default(),
        _ if props.is_unseen => html! {},
        Some(false) => html! { <Placeholder {on_retry} /> },
        None if is_slow => html! { <Placeholder /> },
        None => html! {},
    }
}

/// Returns the view if its part is here already. Otherwise it reports the view `later`.
pub fn now_or_later(mut view: Fetching, later: impl FnOnce(Fetched) + 'static) -> Option<Fetched> {
    let now = (&mut view).now_or_never();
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
    let (words, card) = (use_words(), use_node_ref());
    use_effect_with((card.clone(), props.on_retry.is_some()), |(card, _)| {
        focus::rescue(card)
    });
    html! {
        <div ref={card} class="card placeholder" tabindex="-1">
            if let Some(on_retry) = &props.on_retry {
                <Retry message={words.ending_missing()} {on_retry} />
            } else {
                <p>{ words.loading() }</p>
            }
        </div>
    }
}
