//! A set that is opened goes on the shelf, where the menu finds what is due.

use std::rc::Rc;

use yew::prelude::*;

use super::Shelved;
use crate::browser::clock;
use crate::link::Link;
use crate::table::LinkProps;
use crate::widgets::lazy::{lazy_unseen, part};
use crate::widgets::store::use_store;

/// It draws nothing. A set that was deleted meanwhile comes back whenever `is_started` changes.
pub fn shelving(opened: &LinkProps, is_started: bool) -> Html {
    let props = ShelvingProps {
        link: opened.link.clone(),
        is_started,
    };
    html! {
        if !opened.is_trial {
            { lazy_unseen(move || shelve(props.clone())) }
        }
    }
}

part! { set_ending: fn shelve(props: ShelvingProps) -> Html { html! { <Shelving ..props /> } } }

#[derive(Clone, Properties, PartialEq)]
struct ShelvingProps {
    link: Rc<Link>,
    is_started: bool,
}

#[component]
fn Shelving(props: &ShelvingProps) -> Html {
    let store = use_store();
    use_effect_with(props.clone(), move |props| {
        store.write(|store| Shelved::add(store, &props.link, clock::now()));
    });
    html! {}
}
