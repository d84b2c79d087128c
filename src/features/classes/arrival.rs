//! Opening the link that a pupil handed in.

use yew::prelude::*;

use super::saved::Filing;
use super::set_page::SetPage;
use crate::browser::{clock, storage};
use crate::features::sets::OwnResult;
use crate::link::{Route, hand_in};
use crate::rules::sets::HandIn;
use crate::widgets::store::{use_arrival, use_store};
use crate::widgets::words::use_words;
use crate::widgets::{Frame, LinkPanel, NotFound};

#[derive(Properties, PartialEq)]
pub struct HandInProps {
    pub code: String,
    pub bookmark: Option<u64>,
}

/// On the device that made the link, it is the pupil who has opened it, unless they say otherwise.
#[component]
pub fn HandInPage(&HandInProps { ref code, bookmark }: &HandInProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let read = use_memo(code.clone(), |code| hand_in::read(code));
    let is_own = use_state(|| {
        let is_own = |it: &HandIn| OwnResult::is_here(&store.read(), it.set.id, it.pupil.attempt);
        bookmark.is_none() && (*read).as_ref().is_ok_and(is_own)
    });
    let on_take = use_callback(is_own.setter(), |_, is_own| is_own.set(false));
    match &*read {
        Err(error) => html! { <NotFound error={*error} /> },
        Ok(hand_in) if *is_own => html! {
            <Frame title={words.hand_in()}>
                <main class="sheet hangman" data-testid="own-result">
                    <section class="card">
                        <h2>{ words.own_result(&hand_in.pupil.name) }</h2>
                        <LinkPanel id="result-link" label={words.hand_in_link()}
                            route={Route::Results(code.clone())} title={hand_in.pupil.name.clone()} />
                    </section>
                    <button class="quiet" type="button" data-testid="take-own" onclick={on_take}>
                        { words.own_result_teacher() }
                    </button>
                </main>
            </Frame>
        },
        Ok(hand_in) => html! { <Arrival hand_in={hand_in.clone()} {bookmark} /> },
    }
}

#[derive(Properties, PartialEq)]
struct ArrivalProps {
    hand_in: HandIn,
    bookmark: Option<u64>,
}

#[component]
fn Arrival(ArrivalProps { hand_in, bookmark }: &ArrivalProps) -> Html {
    let brought = hand_in.clone();
    let filed = use_arrival(*bookmark, move |store, is_new| {
        is_new.then(|| {
            storage::ask_to_persist();
            Filing::default().file(store, &brought, None, clock::now())
        })
    });
    html! {
        if let Some(filed) = filed {
            <SetPage set={hand_in.set.id} newcomer={hand_in.pupil.attempt_id()} {filed} />
        }
    }
}
