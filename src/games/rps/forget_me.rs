//! What the Mind Reader remembers, and the way to clear it.

use yew::prelude::*;

use crate::browser::focus;
use crate::store::Store;
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;

#[component]
pub fn ForgetMe() -> Html {
    let (store, words) = (use_store(), use_words());
    let status = use_node_ref();
    let onclick = use_callback((store.clone(), status.clone()), |_, (store, status)| {
        store.write(Store::forget_me);
        // The button goes, so the focus moves to the words that say so.
        focus::move_to(status);
    });
    html! {
        <div class="forget">
            <p ref={status} role="status" tabindex="-1">{ words.remembered(store.remembered) }</p>
            if store.remembered > 0 {
                <button class="quiet" type="button" data-testid="forget" {onclick}>
                    { words.forget_me() }
                </button>
            }
        </div>
    }
}
