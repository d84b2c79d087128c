//! The button that opens a game's options, and their panel.

use yew::prelude::*;

use crate::widgets::hooks::use_escape;
use crate::widgets::lazy::{lazy, part};
use crate::widgets::words::use_words;
use crate::widgets::{Art, Modal, SoundFields};

#[derive(Properties, PartialEq)]
pub struct OptionsProps {
    /// The CSS class that gives the panel its accent colour.
    pub class: &'static str,
    /// `None` gives only sound and vibration.
    pub fields: Option<Html>,
}

#[component]
pub fn Options(props: &OptionsProps) -> Html {
    let (words, opener, is_open) = (use_words(), use_node_ref(), use_state(|| false));
    let (opening, closing) = (is_open.clone(), is_open.setter());
    let panel = PanelProps {
        class: props.class,
        fields: props.fields.clone(),
        opener: opener.clone(),
        on_close: Callback::from(move |()| closing.set(false)),
    };
    // An open panel hears Escape itself. This is for one whose part is still on its way.
    use_escape(is_open.then(|| panel.on_close.clone()));
    html! {
        <>
            <button ref={opener} class="icon-button" type="button" data-testid="options"
                aria-haspopup="dialog" aria-label={words.options()}
                onclick={move |_| opening.set(!*opening)}>
                <Art class="icon" name="sliders" />
            </button>
            if *is_open {
                { lazy(move || options_panel(panel.clone())) }
            }
        </>
    }
}

part! { table: fn options_panel(props: PanelProps) -> Html { html! { <Panel ..props /> } } }

#[derive(Clone, Properties, PartialEq)]
struct PanelProps {
    class: &'static str,
    fields: Option<Html>,
    opener: NodeRef,
    on_close: Callback<()>,
}

#[component]
fn Panel(props: &PanelProps) -> Html {
    let words = use_words();
    html! {
        <Modal class={classes!("options-panel", props.class)} label={words.options()}
            is_open=true on_close={&props.on_close} opener={&props.opener}>
            <div class="card">
                <h2 tabindex="-1" autofocus=true>{ words.options() }</h2>
                { props.fields.clone().unwrap_or_else(|| html! { <SoundFields /> }) }
                <div class="options-end">
                    <button class="button primary" type="button" data-testid="options-done"
                        onclick={props.on_close.reform(drop)}>
                        { words.options_done() }
                    </button>
                </div>
            </div>
        </Modal>
    }
}
