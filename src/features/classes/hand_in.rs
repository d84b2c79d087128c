//! Opening what a pupil handed in.

use yew::prelude::*;

use super::page::ClassPage;
use super::saved::file;
use crate::browser::{clock, storage};
use crate::link::hand_in;
use crate::widgets::NotFound;
use crate::widgets::store::use_arrival;

#[derive(Properties, PartialEq)]
pub struct HandInProps {
    pub code: String,
    pub bookmark: Option<u64>,
}

#[component]
pub fn HandInPage(props: &HandInProps) -> Html {
    let read = use_memo(props.code.clone(), |code| hand_in::read(code));
    let brought = (*read).clone().ok();
    let filed = use_arrival(props.bookmark, move |store, is_new| {
        let hand_in = brought.filter(|_| is_new)?;
        storage::ask_to_persist();
        Some(file(store, &hand_in, clock::now()))
    });

    match (&*read, filed) {
        (Err(error), _) => html! { <NotFound error={*error} /> },
        (Ok(_), None) => html! {},
        (Ok(hand_in), Some(filed)) => html! {
            <ClassPage set={hand_in.set} newcomer={hand_in.pupil.id()} {filed} />
        },
    }
}
