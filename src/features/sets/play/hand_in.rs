//! Handing a set in: a first name, then a link with the result of each word.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::{history, intl};
use crate::link::{Route, hand_in};
use crate::rules::sets::{HandIn, Pupil, WordSet, tidy};
use crate::widgets::hooks::use_listener;
use crate::widgets::words::use_words;
use crate::widgets::{LinkPanel, PersonField, use_reveal};

/// Whether somebody has opened the set's link again, and so may be the next pupil. Opening the link
/// that a tab already shows doesn't reload it, and only sends `popstate`.
#[hook]
pub fn use_reopened() -> bool {
    let is_reopened = use_state_eq(|| false);
    let on_reopen = use_callback(is_reopened.setter(), |_, is_reopened| {
        if !history::is_closing_a_layer() {
            is_reopened.set(true);
        }
    });
    use_listener("popstate", on_reopen);
    *is_reopened
}

#[derive(Properties, PartialEq)]
pub struct HandInProps {
    /// The id of the set's link.
    pub id: u64,
    pub set: Rc<WordSet>,
    /// The results, which have no name yet.
    pub pupil: Pupil,
}

/// The name is not kept, since the next pupil may have the same tablet.
#[component]
pub fn HandInCard(props: &HandInProps) -> Html {
    let (words, typed) = (use_words(), use_state_eq(String::new));
    let on_type = use_callback(typed.setter(), |text, typed| typed.set(text));
    let is_reopened = use_reopened();
    use_effect_with((is_reopened, typed.setter()), |(_, typed)| {
        typed.set(String::new())
    });
    let name = tidy(&intl::composed(&typed));
    let route = (!name.is_empty()).then(|| {
        let entries = props.set.entries.iter();
        Route::Results(hand_in::code(&HandIn {
            set: props.id,
            title: props.set.title.clone(),
            words: entries.map(|entry| entry.word.clone()).collect(),
            pupil: Pupil {
                name: name.clone(),
                ..props.pupil.clone()
            },
        }))
    });
    let card = use_reveal(route.is_some());
    html! {
        <section ref={card} class="card">
            <h3>{ words.hand_in() }</h3>
            <PersonField id="pupil" label={words.hand_in_name()} value={(*typed).clone()} {on_type} />
            if let Some(route) = route {
                <LinkPanel id="result-link" label={words.hand_in_link()} {route} title={name} />
            }
            <p class="note">{ words.hand_in_note() }</p>
        </section>
    }
}
