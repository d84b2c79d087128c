//! The smallest pieces. Each `html!` element expands to its own code, so the commonest shapes
//! are written once, here, which keeps the download small.

use yew::prelude::*;

use crate::link::Route;

/// An element that needs no attribute but its class.
pub fn element(tag: &'static str, class: &'static str, children: &[Html]) -> Html {
    let class = (!class.is_empty()).then_some(class);
    html! { <@{tag} {class}>{ for children.iter().cloned() }</@> }
}

/// Likewise, holding only text.
pub fn text(tag: &'static str, class: &'static str, content: &str) -> Html {
    element(tag, class, &[content.into()])
}

pub fn link(class: &'static str, route: &Route, label: &str) -> Html {
    html! { <a {class} href={route.href()}>{ label }</a> }
}

/// `id` is its handle for tests.
pub fn button(
    class: &'static str,
    id: &'static str,
    label: &str,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! { <button type="button" {class} data-testid={id} {onclick}>{ label }</button> }
}

/// A click that sends one fixed action.
pub fn on_click<A: Clone + 'static>(send: &Callback<A>, action: A) -> Callback<MouseEvent> {
    send.reform(move |_| action.clone())
}

/// Sends the action that an event stands for, if it stands for one.
pub fn on_some<E: 'static, A: 'static>(
    send: &Callback<A>,
    action: impl Fn(E) -> Option<A> + 'static,
) -> Callback<E> {
    let send = send.clone();
    Callback::from(move |event| {
        action(event)
            .into_iter()
            .for_each(|action| send.emit(action))
    })
}

/// A decorative picture from `assets/art.svg`.
pub fn art(class: &'static str, name: &str) -> Html {
    html! { <svg {class} aria-hidden="true"><use href={["#", name].concat()} /></svg> }
}

/// Every page but the menu: the way back, the title and any tool, then the content.
pub fn frame(class: &'static str, title: &str, tool: Html, content: &[Html]) -> Html {
    html! {
        <>
            <header class="bar">
                <a class="icon-button" href="#/" aria-label="Parlour menu">{ art("icon", "back") }</a>
                <h1 tabindex="-1">{ title }</h1>
                { tool }
            </header>
            { element("main", class, content) }
        </>
    }
}
