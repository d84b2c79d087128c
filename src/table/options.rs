//! The button that opens a game's options, and their panel.

use yew::prelude::*;

use crate::widgets::words::use_words;
use crate::widgets::{Art, Modal};

#[derive(Properties, PartialEq)]
pub struct OptionsProps {
    /// The CSS class that gives the panel its accent colour.
    pub class: &'static str,
    pub children: Html,
}

#[component]
pub fn Options(props: &OptionsProps) -> Html {
    let (words, opener) = (use_words(), use_node_ref());
    let is_open = use_state_eq(|| false);
    let set_open = use_callback(is_open.setter(), |wanted, is_open| is_open.set(wanted));
    html! {
        <>
            <button ref={&opener} class="icon-button" type="button" data-testid="options"
                aria-haspopup="dialog" aria-label={words.options()}
                onclick={set_open.reform(|_| true)}>
                <Art class="icon" name="sliders" />
            </button>
            <Modal class={classes!("options-panel", props.class)} label={words.options()}
                is_open={*is_open} on_close={set_open.reform(|()| false)} {opener}>
                <div class="card">
                    <h2 tabindex="-1" autofocus=true>{ words.options() }</h2>
                    { props.children.clone() }
                    <button class="button primary" type="button" data-testid="options-done"
                        onclick={set_open.reform(|_| false)}>
                        { words.options_done() }
                    </button>
                </div>
            </Modal>
        </>
    }
}
