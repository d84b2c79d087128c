//! What the Mind Reader remembers, and the way to clear it.

use yew::prelude::*;

use super::Memory;
use crate::browser::focus;
use crate::widgets::store::{use_store, use_stored};
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct ForgetMeProps {
    /// Called after forgetting, which also changes saved matches, so that a table can reread them.
    #[prop_or_default]
    pub on_forget: Callback<()>,
}

#[component]
pub fn ForgetMe(props: &ForgetMeProps) -> Html {
    let (store, words, status) = (use_store(), use_words(), use_node_ref());
    let (remembered, can_forget) = *use_stored((), |store, ()| {
        (Memory::of(store).0.len(), Memory::is_any(store))
    });
    let handles = (store, status.clone(), props.on_forget.clone());
    let onclick = use_callback(handles, |_, (store, status, on_forget)| {
        store.write(Memory::forget);
        on_forget.emit(());
        // The button goes, so the focus moves to the words that say so.
        focus::move_to(status);
    });
    html! {
        <div class="forget">
            <p ref={status} role="status" tabindex="-1">{ words.remembered(remembered) }</p>
            if can_forget {
                <button class="quiet" type="button" data-testid="forget" {onclick}>
                    { words.forget_me() }
                </button>
            }
        </div>
    }
}
