//! Handing a set in: a first name, then a link with the result of each word.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::intl;
use crate::link::{Route, hand_in};
use crate::rules::sets::{Grade, HandIn, Pupil, WordSet, tidy};
use crate::widgets::words::use_words;
use crate::widgets::{LinkPanel, PersonField, use_reveal};

#[derive(Properties, PartialEq)]
pub struct HandInProps {
    /// The id of the set's link.
    pub id: u64,
    pub set: Rc<WordSet>,
    /// The attempt's seed, which tells it from other attempts.
    pub seed: u64,
    pub grades: Vec<Grade>,
    /// Somebody has opened the set's link again.
    pub is_reopened: bool,
}

/// The name is not kept, since the next pupil may have the same tablet.
#[component]
pub fn HandInCard(props: &HandInProps) -> Html {
    let (words, typed) = (use_words(), use_state_eq(String::new));
    let on_type = use_callback(typed.setter(), |text, typed| typed.set(text));
    use_effect_with((props.is_reopened, typed.setter()), |(_, typed)| {
        typed.set(String::new())
    });
    let name = tidy(&intl::composed(&typed));
    let route = (!name.is_empty()).then(|| {
        Route::Results(hand_in::code(&HandIn {
            set: props.id,
            title: props.set.title.clone(),
            words: props
                .set
                .entries
                .iter()
                .map(|entry| entry.word.clone())
                .collect(),
            pupil: Pupil {
                name: name.clone(),
                attempt: props.seed,
                grades: props.grades.clone(),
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
