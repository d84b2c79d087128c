//! A button, and the dialog that it opens.

use yew::prelude::*;

use super::Modal;

#[derive(Properties, PartialEq)]
pub struct DialogButtonProps {
    /// The button's `data-testid`.
    pub id: &'static str,
    /// The dialog's class.
    pub class: &'static str,
    /// The button's text, and the dialog's name.
    pub label: AttrValue,
    #[prop_or_default]
    pub is_small: bool,
    pub children: Html,
}

#[component]
pub fn DialogButton(props: &DialogButtonProps) -> Html {
    let (opener, is_open) = (use_node_ref(), use_state_eq(|| false));
    let set_open = use_callback(is_open.setter(), |wanted, is_open| is_open.set(wanted));
    html! {
        <>
            <button ref={&opener} class={classes!("button", props.is_small.then_some("small"))} type="button"
                data-testid={props.id} aria-haspopup="dialog" onclick={set_open.reform(|_| true)}>
                { &props.label }
            </button>
            <Modal class={props.class} label={&props.label} is_open={*is_open}
                on_close={set_open.reform(|()| false)} {opener}>
                { props.children.clone() }
            </Modal>
        </>
    }
}
