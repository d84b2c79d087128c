//! Something that opens under a tap, and then comes into view.

use wasm_bindgen_futures::spawn_local;
use web_sys::Element;
use yew::prelude::*;

use super::hooks::use_on_change;
use crate::browser::scroll;

/// A reference to an element that is scrolled into view whenever `is_open` turns true.
#[hook]
pub fn use_reveal(is_open: bool) -> NodeRef {
    let node = use_node_ref();
    let opened = node.clone();
    let reveal = Callback::from(move |()| {
        let opened = opened.clone();
        if is_open {
            // It waits until Yew has drawn what is inside.
            spawn_local(async move { scroll::reveal(&opened) });
        }
    });
    use_on_change(is_open, reveal);
    node
}

#[derive(Properties, PartialEq)]
pub struct DetailsProps {
    pub summary: Html,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub starts_open: bool,
    /// Called with whether it is now open.
    #[prop_or_default]
    pub on_toggle: Callback<bool>,
    pub children: Html,
}

#[component]
pub fn Details(props: &DetailsProps) -> Html {
    let starts_open = *use_memo((), |()| props.starts_open);
    let is_open = use_state_eq(|| starts_open);
    let node = use_reveal(*is_open);
    let ontoggle = use_callback(
        (is_open.setter(), props.on_toggle.clone()),
        |toggle: Event, (is_open, on_toggle)| {
            let is_now_open = toggle
                .target_unchecked_into::<Element>()
                .has_attribute("open");
            on_toggle.emit(is_now_open);
            is_open.set(is_now_open);
        },
    );
    html! {
        <details ref={node} class={props.class.clone()} open={starts_open} {ontoggle}>
            <summary>{ props.summary.clone() }</summary>
            { props.children.clone() }
        </details>
    }
}
