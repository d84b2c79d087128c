//! Opening what a pupil handed in.

use yew::prelude::*;

use super::page::ClassPage;
use crate::browser::{clock, page, storage};
use crate::link::hand_in;
use crate::rules::sets::Filed;
use crate::widgets::NotFound;
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct HandInProps {
    pub code: String,
    /// Set after a reload or Back, which must not bring back a row that was removed.
    pub bookmark: Option<u64>,
}

#[component]
pub fn HandInPage(props: &HandInProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let read = use_memo(props.code.clone(), |code| hand_in::read(code));
    // `None` until the effect has run, and `Some(None)` if it had nothing to add.
    let filed = use_state(|| None::<Option<Filed>>);
    let (is_revisited, set_filed) = (props.bookmark.is_some(), filed.setter());
    use_effect_with(read.clone(), move |read| {
        if let Ok(hand_in) = &**read {
            let is_due = !is_revisited || !store.read().has_filed(hand_in);
            let file = || store.write(|store| store.file(hand_in, clock::now()));
            set_filed.set(Some(is_due.then(file)));
            page::set_bookmark(Some(hand_in.pupil.id()));
            storage::ask_to_persist();
        }
    });

    match (&*read, *filed) {
        (Err(error), _) => html! { <NotFound error={*error} /> },
        (Ok(_), None) => html! {},
        (Ok(hand_in), Some(filed)) => html! {
            <ClassPage set={hand_in.set} newcomer={hand_in.pupil.id()}
                news={filed.map(|filed| words.class_filed(&hand_in.pupil.name, filed))} />
        },
    }
}
