//! A dialog that blocks the page behind it. Escape and Back close it, and so does a tap beside it
//! or on a button marked `data-closes`.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::TapShield;
use super::hooks::use_back;
use crate::browser::{events, focus, taps};

#[derive(Properties, PartialEq)]
pub struct ModalProps {
    pub is_open: bool,
    #[prop_or_default]
    pub class: Classes,
    pub label: AttrValue,
    pub on_close: Callback<()>,
    /// Gets the focus on closing. Safari doesn't focus a tapped button, so can't restore it itself.
    #[prop_or_default]
    pub opener: NodeRef,
    /// Rendered only while the dialog is open.
    pub children: Html,
}

#[component]
pub fn Modal(props: &ModalProps) -> Html {
    let (node, opener) = (use_node_ref(), props.opener.clone());
    use_effect_with((node.clone(), props.is_open), |(node, is_open)| {
        let opened = node.cast::<HtmlDialogElement>().filter(|_| *is_open);
        if let Some(dialog) = &opened {
            _ = dialog.show_modal();
        }
        move || {
            if let Some(dialog) = opened {
                dialog.close();
                focus::move_to(&opener);
            }
        }
    });

    use_back(props.is_open, props.on_close.clone());

    let onclick = use_callback(props.on_close.clone(), |click: MouseEvent, on_close| {
        if taps::is_on_backdrop(&click) || events::within(&click, "[data-closes]").is_some() {
            on_close.emit(());
        }
    });
    // This event comes late, by when the dialog may have been opened again.
    let onclose = use_callback(props.on_close.clone(), |event: Event, on_close| {
        if !event.target_unchecked_into::<HtmlDialogElement>().open() {
            on_close.emit(());
        }
    });
    html! {
        <dialog ref={node} class={props.class.clone()} aria-label={&props.label}
            {onclick} {onclose} oncancel={props.on_close.reform(drop)}>
            if props.is_open {
                { props.children.clone() }
            }
            // The page's shield is behind the dialog, so the dialog needs its own.
            <TapShield />
        </dialog>
    }
}
