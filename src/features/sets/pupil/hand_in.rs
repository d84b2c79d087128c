//! Handing a set in: a first name, then a link with the result of each word.

use std::rc::Rc;

use yew::prelude::*;

use super::own_result::OwnResult;
use crate::browser::{clock, intl};
use crate::link::{Link, Route, hand_in};
use crate::rules::sets::text::is_blank;
use crate::rules::sets::{HandIn, Pupil, tidy};
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;
use crate::widgets::{DialogButton, LinkPanel, PersonField, use_reveal};

#[derive(Clone, Properties, PartialEq)]
pub struct HandInProps {
    /// The set's link.
    pub link: Rc<Link>,
    /// The results, which have no name yet.
    pub pupil: Pupil,
    /// The set's author is trying it out, so they aren't kept.
    #[prop_or_default]
    pub is_trial: bool,
}

/// Keeps the results on this device, and returns a callback that notes that they were sent.
#[hook]
pub(super) fn use_own_result(props: &HandInProps) -> Callback<()> {
    let (store, set, is_trial) = (use_store(), props.link.id, props.is_trial);
    let keep = use_callback(props.pupil.clone(), move |is_sent, pupil| {
        if pupil.asked() > 0 && !is_trial {
            store.write(|store| OwnResult::keep(store, set, pupil, is_sent, clock::now()));
        }
    });
    use_effect_with(keep.clone(), |keep| keep.emit(false));
    keep.reform(|()| true)
}

/// The name is not kept, since the next pupil may have the same tablet.
#[component]
pub fn HandInCard(props: &HandInProps) -> Html {
    let (words, typed, on_share) = (
        use_words(),
        use_state_eq(String::new),
        use_own_result(props),
    );
    let on_type = use_callback(typed.setter(), |text, typed| typed.set(text));
    let name = tidy(&intl::composed(&typed));
    let route = (!is_blank(&name)).then(|| {
        Route::Results(hand_in::code(&HandIn {
            set: hand_in::version_of(&props.link),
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
                <LinkPanel id="result-link" label={words.hand_in_link()} {route} title={name} {on_share} />
            } else if !typed.trim().is_empty() {
                <p class="caution" role="status">{ words.hand_in_blank() }</p>
            }
            <p class="note">{ words.hand_in_note() }</p>
        </section>
    }
}

#[component]
pub fn HandInNow(props: &HandInProps) -> Html {
    let (words, _) = (use_words(), use_own_result(props));
    let (asked, count) = (props.pupil.asked(), props.pupil.grades.len());
    html! {
        <DialogButton id="hand-in-now" class="hand-in-dialog" label={words.hand_in_now()} is_small=true>
            <HandInCard ..props.clone() />
            <div class="card">
                <p>{ words.hand_in_so_far(asked, count) }</p>
                <button class="button" type="button" data-closes="">{ words.close() }</button>
            </div>
        </DialogButton>
    }
}
